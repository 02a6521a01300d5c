# The rules. Change anything, save, and run `tilekit check` to see whether it still works.
format: 2
kind: ruleset
name: My game
tileset: square.yaml
players: {min: 2, max: 4}

# Three rings of cells round 0,0, with four towns printed on them.
board:
  radius: 3
  printed:
    - ash 2,0 r0
    - birch 0,2 r0
    - cedar -2,0 r0
    - damson 0,-2 r0

# What each player has to claim a line with. A line is `closed` when it has no open end.
pieces:
  driver: {count: 3}
features:
  track: {finished: closed}

# Words of your own, for any formula. `reach` follows track and stations from one town.
words:
  railway: "[board.segments(track), board.segments(station)]"
  linked(a, b): any(stop is b for stop in reach(board.cells(a).segments(station), railway).cell)

# A deck, and a place for each player's card that only they can see.
cards:
  tickets:
    east:  {title: Ash to Birch, says: 6 if they are linked., values: {worth: "6 * linked(ash, birch)"}}
    south: {title: Birch to Cedar, says: 6 if they are linked., values: {worth: "6 * linked(birch, cedar)"}}
    west:  {title: Cedar to Damson, says: 6 if they are linked., values: {worth: "6 * linked(cedar, damson)"}}
    north: {title: Damson to Ash, says: 6 if they are linked., values: {worth: "6 * linked(damson, ash)"}}
stacks:
  ticket: {each: seat, holds: cards, seen_by: owner}

setup:
  - {by: seating, draw: 1, from: tickets, to: my.ticket}

# `continue` makes each new tile carry on track that is there already.
phases:
  build:
    says: Lay one of your three tiles so that it extends a line. You may put a driver on it.
    do: lay_tiles
    draw: {hand: 3}
    continue: {terrain: track}
    claim: {pieces: [driver], features: [track]}

# Whoever has most drivers on a line scores it when it is finished. Tickets are shown at the end.
scoring:
  track:  {finished: tiles + 2 * coin}
  ticket: {for: my.ticket, at_end: worth}
