# The keys that base.yaml can't have beside its own.
format: 2
kind: ruleset
tileset: tiles
tiles: {verge: {count: 0}, gate: {count: 2 * players}}
players: {min: 2, max: 2}
board: {each: seat, radius: 2, span: [4, 3]}
setup: ["gate 0,0 r0"]
phases:
  build:
    do: lay_tiles
    min_neighbours: 0
    laps: 3
    turn: [{draw: 1, to: my.row}, {lay: my.row}]
stacks:
  row: {each: seat}
scoring:
  own:    {for: board.cells, at_end: owner.slot + x}
  shared: {for: seats.board.cells, at_end: 1 + neighbours, pays: team}
winner: {team: 10 * players}
