# Run these with `tilekit test midgard`. The start tile at 0,0 has a fort to the north, a road
# from east to west, and a field to the south. x grows to the east, and y to the south.
format: 2
kind: tests

tests:
  - name: A tile must touch another
    refused: U 2,0 r0
    because: must touch

  - name: Every touching side must match
    example: true
    refused: U 0,-1 r0
    because: must match

  - name: A tile that fits nowhere leaves the game, and the same player draws again
    pile: [E, C, U, V]
    moves:
      - E 0,-1 r2
      - U 1,0 r0 road
    expect:
      in_hand: {adventurer: [7, 6]}
      to_move: 1

  - name: Nobody may claim a feature on which someone stands
    example: true
    moves:
      - U 1,0 r0 road
    refused: U -1,0 r0 road
    because: already stands

  - name: A player with no adventurer left can't claim
    set: [pieces.adventurer.count=1]
    moves:
      - U 1,0 r0 road
      - U 2,0 r0
    refused: B 0,1 r0 dungeon
    because: no adventurer left

  - name: A road whose ends both stop scores 1 a tile
    example: true
    moves:
      - W 1,0 r0 road@W
      - A -1,0 r3
    expect:
      scores: [3, 0]
      in_hand: {adventurer: [7, 7]}

  - name: A road that loops is finished
    moves:
      - V 0,1 r3 road
      - V 1,1 r0
      - V 1,2 r1
      - V 0,2 r2
    expect: {scores: [4, 0]}

  - name: A tile counts once, though the road runs through it twice
    moves:
      - W 0,1 r0 road@E
      - V 1,1 r0
      - V 1,2 r1
      - V 0,2 r2
    expect: {scores: [4, 0]}

  - name: A fort closed and claimed in one turn returns its Knight
    moves:
      - E 0,-1 r2 fort
    expect:
      scores: [4, 0]
      in_hand: {adventurer: [7, 7]}

  - name: A finished fort scores 2 a tile and 2 a flag
    example: true
    moves:
      - F 0,-1 r1 fort
      - E 0,-2 r2
    expect:
      points: {fort: [8, 0]}

  - name: Everyone tied for most takes the full points, and a tie is a shared win
    moves:
      - N 0,-1 r2 fort
      - D 1,0 r0 fort
      - N 1,-1 r3
    expect: {scores: [8, 8]}
    at_end: {winners: [1, 2]}

  - name: Two Knights take a fort from one, and all three go home
    example: true
    moves:
      - N 0,-1 r2 fort
      - D 1,0 r0 fort
      - U 2,0 r0
      - E 2,-1 r3 fort
      - R 1,-1 r2
    expect:
      scores: [0, 10]
      in_hand: {adventurer: [7, 7]}

  - name: A dungeon with eight tiles around it scores 9
    moves:
      - B 0,1 r0 dungeon
      - U 1,0 r0
      - U -1,0 r0
      - B 1,1 r0
      - B -1,1 r0
      - B 0,2 r0
      - E 1,2 r2
      - E -1,2 r2
    expect:
      scores: [9, 0]
      in_hand: {adventurer: [7, 7]}

  - name: Unfinished features score only at the end, and for less
    players: 3
    moves:
      - U 1,0 r0 road
      - F 0,-1 r1 fort
      - B 0,1 r0 dungeon
    expect: {scores: [0, 0, 0]}
    at_end:
      points: {road: [2, 0, 0], fort: [0, 3, 0], dungeon: [0, 0, 3]}
      winners: [2, 3]

  - name: A Hunter stays to the end, and scores 3 for a finished fort
    example: true
    moves:
      - E 0,-1 r2 field
    expect:
      scores: [0, 0]
      in_hand: {adventurer: [6, 7]}
    at_end: {scores: [3, 0]}

  - name: An unfinished fort brings a Hunter nothing
    moves:
      - U 1,0 r0 field@N
    at_end: {scores: [0, 0]}
