# Tests of the rules, which `tilekit test` runs.
# The caravanserai has a town to the NE, and trails to the SE and W.
format: 2
kind: tests
tests:
  - name: A town with one Merchant scores 2 a tile
    example: true
    moves:
      - outpost 1,-1 r3 town
    expect:
      points: {town: [4, 0]}

  - name: The goods go to whoever closes the wall, and the points to the Merchant
    example: true
    moves:
      - saffron-street 1,-1 r2 town
      - outpost 2,-2 r3
    at_end:
      points: {town: [6, 0], saffron: [0, 10], silk: [0, 0]}

  - name: An unfinished town scores 1 a tile, and keeps its goods
    moves:
      - saffron-street 1,-1 r2 town
    at_end:
      points: {town: [2, 0], saffron: [0, 0]}

  - name: Every finished trail scores, but only the longest is the great road
    moves:
      - oasis -1,0 r3 trail
      - straight 0,1 r1 trail
      - oasis 0,2 r1
    expect:
      points: {trail: [4, 6], great_road: [0, 0]}
    at_end:
      points: {great_road: [0, 6]}

  - name: An unfinished well scores 1 for each tile around it
    example: true
    moves:
      - well 1,0 r0 well
      - outpost 1,-1 r3
    at_end:
      points: {well: [2, 0]}

  - name: Reaching the score ends the game at once
    set: [end.score=4]
    moves:
      - outpost 1,-1 r3 town
    expect: {winners: [1]}
