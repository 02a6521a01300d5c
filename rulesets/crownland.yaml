# Crownland plays by the rules of Kingdomino by Bruno Cathala, with both of its bonuses.
#
# Teaches a board for each seat, a span, tiles of two cells, a wild terrain, a draft that decides
# the order of turns, a bag, and tie-breaks.
format: 2
kind: ruleset
name: Crownland
tileset: crownland
players: {min: 2, max: 4}

params: {central_keep: 10, full_realm: 5}

board: {each: seat, span: [5, 5]}
tiles:
  keep: {count: players}
pieces:
  king: {count: 2 if players == 2 else 1}

stacks:
  fist:     {holds: pieces, bag: true}
  queue:    {holds: pieces}
  next_row: {sorted_by: number}
  this_row: {}

words:
  kings: 4 if players == 2 else players

setup:
  - keep 0,0 r0
  - {draw: pile - 12 * players, to: box}
  - {move: seating.king, to: fist}
  - {draw: kings, from: fist, to: queue}
  - {draw: kings, to: next_row}

phases:
  opening:
    says: In the order that the kings were drawn, put each on a free domino.
    laps: 1
    order: queue
    turn:
      - {place: first(queue), onto: next_row(free)}
  building:
    says: >-
      From the lowest number up, lay the domino under your king, or discard it if it fits nowhere.
      Then put that king on a free domino of the next row.
    do: lay_tiles
    order: this_row.pieces
    must_match: []
    min_matches: 1
    wild: [keep]
    turn:
      - {lay: first(this_row), else: {move: first(this_row), to: box}}
      - {place: my.king(home), onto: next_row(free)}

rules:
  new_row:
    says: When every king has moved, deal a new row.
    after: lap
    do:
      - {move: next_row, to: this_row}
      - {draw: kings, to: next_row}

scoring:
  estates: {for: board.features(crown), at_end: cells * crown}
  central_keep:
    for: me
    if: not [c for c in board.cells if c.x > 2 or c.x < -2 or c.y > 2 or c.y < -2]
    at_end: central_keep
  full_realm: {for: me, if: board.cells == 25, at_end: full_realm}

winner:
  ties: [max(estate.cells for estate in board.features), board.cells.crown, shared]
