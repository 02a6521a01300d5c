# Run these with `tilekit test midgard-taverns`. The start tile at 0,0 has a fort to the north,
# and a road from east to west.
format: 2
kind: tests

tests:
  - name: A finished road with a tavern scores 2 a tile
    example: true
    moves:
      - TO 1,0 r0 road
      - A 2,0 r1
      - A -1,0 r3
    expect: {scores: [8, 0]}

  - name: A finished fort with a citadel scores 3 a tile and 3 a flag
    moves:
      - TA 0,-1 r0 fort
      - E 1,-1 r3
      - E -1,-1 r1
      - F 0,-2 r1
      - E 0,-3 r2
    expect: {scores: [21, 0]}

  - name: Unfinished, either scores nothing
    moves:
      - TO 1,0 r0 road
      - TA 0,-1 r0 fort
    at_end: {scores: [0, 0]}

  - name: Without them, roads and forts score as ever
    moves:
      - U 1,0 r0 road
      - E 0,-1 r2 fort
    at_end: {scores: [2, 4]}

  - name: A champion counts as two
    example: true
    moves:
      - N 0,-1 r2 champion:fort
      - D 1,0 r0 fort
      - N 1,-1 r3
    expect:
      scores: [8, 0]
      in_hand: {champion: [1, 1], adventurer: [7, 7]}

  - name: Each player has one champion
    moves:
      - U 1,0 r0 champion:road
      - U 2,0 r0
    refused: B 0,1 r0 champion:dungeon
    because: no champion left

  - name: Six can play
    players: 6
    moves:
      - E 0,-1 r2 fort
    expect: {scores: [4, 0, 0, 0, 0, 0]}
