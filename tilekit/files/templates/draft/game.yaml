# The rules. Change anything, save, and run `tilekit check` to see whether it still works.
format: 2
kind: ruleset
name: My game
tileset: square.yaml
players: {min: 2, max: 4}

# Everyone builds a map of their own, round a tile called home. It must fit in four columns and
# four rows, wherever they lie.
board: {each: seat, span: [4, 4]}
tiles:
  home: {count: players}

# A stack is a place for tiles or cards. The row lies face up, and only you see your goal.
stacks:
  row:  {}
  goal: {each: seat, holds: cards, seen_by: owner}

# A counter remembers a number or, as here, a thing.
counters:
  first_pick: {holds: seat}

# A deck. In a card's formula, `board` is the map of whoever scores it.
cards:
  goals:
    farmer:   {title: Farmer, says: 1 for each field., values: {worth: board.cells(field)}}
    forester: {title: Forester, says: 1 for each wood., values: {worth: board.cells(wood)}}
    angler:   {title: Angler, says: 1 for each lake., values: {worth: board.cells(lake)}}
    dreamer:  {title: Dreamer, says: 1 for each star., values: {worth: board.cells.star}}

# Before play: each map's first tile, and then some steps.
setup:
  - home 0,0 r0
  - {by: seating, draw: 1, from: goals, to: my.goal}
  - {set: first_pick, to: me}

# A lap is one turn each, in this `order`. With `must_match: []`, any sides may meet.
phases:
  draft:
    says: Take a tile from the row, and lay it beside your others.
    do: lay_tiles
    laps: 12
    order: first_pick.seats
    must_match: []
    turn:
      - lay: row

# A rule says when it happens, and what to do. `says` is your sentence for the players.
rules:
  deal:
    says: Before each lap, deal a row of one more tile than there are players.
    before: lap
    do: {draw: players + 1, to: row}
  clear:
    says: After each lap, discard the tile that is left. The next player now picks first.
    after: lap
    do:
      - {move: row, to: box}
      - {set: first_pick, to: first_pick.next}

# At the end, each of these rows pays `at_end` for every item of its `for`.
scoring:
  regions: {for: board.features(star), at_end: cells * star}
  goal:    {for: my.goal, at_end: worth}
