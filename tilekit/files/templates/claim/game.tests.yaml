# Tests of your rules, which `tilekit test` runs. Each plays a few moves and says what must follow.
#
# "wall -1,0 r0 town" lays the tile called wall one cell west of the start, not turned, and
# claims its town. x grows to the east, y to the south, and r1 is one step clockwise.
format: 1
kind: tests
tests:
  - name: A finished town scores 2 a tile
    moves:
      - wall -1,0 r0 town
    expect: {scores: [4, 0]}

  - name: A meadow can't be laid against a road
    refused: wall 1,0 r0
    because: must match
