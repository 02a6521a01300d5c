# The office is at 0,0. Brigg is three cells east of it, and Elsdon three cells west.
format: 2
kind: tests

tests:
  # The board and the track
  - name: Each player starts with three tiles and two tickets, and the mailbags are in the towns
    players: 3
    expect:
      sizes: {hand: [3, 3, 3], wallet: [2, 2, 2], van: [0, 0, 0]}

  - name: No tile goes on a lake
    refused: straight 1,1 r0

  - name: Track can't run into a lake
    refused: curve 1,0 r1

  - name: Track can't run into the fells
    refused: curve 3,-1 r5

  - name: A tile can't block the office's track with moor
    example: true
    refused: hairpin 1,0 r5

  - name: A tile must extend a line
    refused: straight 2,-1 r0

  # Lines
  - name: A finished line scores 1 a tile, with its stations, and 2 a halt
    example: true
    moves:
      - straight-halt 1,0 r0 track
      - straight 2,0 r0
    expect:
      points: {lines: [6, 0]}
      in_hand: {postman: [3, 3]}

  - name: A line that has a postman can't be claimed
    moves:
      - straight 1,0 r0 track
    refused: straight 2,0 r0 track

  - name: Two postmen whose lines are joined both score in full
    example: true
    moves:
      - curve 1,0 r3 track
      - curve 3,-1 r1 track
      - curve 2,-1 r0
    expect:
      points: {lines: [5, 5]}

  - name: The longest line earns 5, and an unfinished one nothing
    moves:
      - straight 1,0 r0 track
      - terminus -1,0 r3 track
      - straight 2,0 r0
      - straight 0,1 r1 track
    at_end:
      points: {lines: [4, 4], longest_line: [5, 0]}

  # Mailbags and tickets
  - name: The first mailbag scores 5 and the second 4, for whoever makes the link
    moves:
      - straight 1,0 r0
      - straight 2,0 r0
      - straight -1,0 r0
      - straight 0,1 r1
      - straight-halt -2,0 r0
    expect:
      points: {mailbags: [4, 5]}
      sizes: {van: [1, 1]}

  - name: The mail goes through other towns, so one tile can bring in two bags
    example: true
    moves:
      - straight 3,-1 r1
      - straight 3,-2 r1
      - straight 1,0 r0
      - straight 2,0 r0
    expect:
      points: {mailbags: [0, 9]}

  - name: A ticket scores its fare if its towns are linked, and otherwise loses it
    example: true
    cards: [ashby_brigg, brigg_elsdon, ashby_colne, colne_dent]
    moves:
      - straight 3,-1 r1
      - straight 3,-2 r1
    at_end:
      points: {tickets: [-2, -11]}

  - name: The game ends when the last town is linked
    set: [tiles.straight.count=20]
    moves: [
      "straight 1,0 r0", "straight 2,0 r0", "straight -1,0 r0", "straight -2,0 r0",
      "straight 0,1 r1", "straight 0,2 r1", "straight 0,-1 r1", "straight 0,-2 r1",
      "straight 1,-1 r2", "straight 2,-2 r2", "straight -1,1 r2", "straight -2,2 r2",
    ]
    expect:
      points: {mailbags: [0, 16]}
      winners: [2]

  - name: The game ends when the tiles run out
    cards: [ashby_brigg, brigg_colne, colne_dent, ashby_dent]
    pile: [straight, straight, straight-halt, straight, straight, straight-halt]
    moves: [
      "straight 1,0 r0", "straight -1,0 r0", "straight 0,1 r1", "straight 0,-1 r1",
      "straight-halt 1,-1 r2", "straight-halt -1,1 r2",
    ]
    expect: {scores: [-10, -12], winners: [1]}

  # Upgrades
  - name: An upgrade keeps the postman, and its branch must be closed too
    moves:
      - straight 1,0 r0 track
      - do upgrade left-points 1,0 r0
      - straight 2,0 r0
    expect:
      points: {lines: [0, 0]}
      in_hand: {postman: [2, 3]}

  - name: An upgrade keeps the old track and its postman
    example: true
    moves:
      - straight 1,0 r0 track
      - do upgrade left-points 1,0 r0
    expect:
      in_hand: {postman: [2, 3]}

  - name: An upgrade must keep all the track
    moves:
      - straight 1,0 r0
    refused: do upgrade fan 1,0 r3

  - name: Only a junction can be an upgrade
    moves:
      - straight 1,0 r0
    refused: do upgrade straight-halt 1,0 r0

  - name: A line that has scored and gains a branch may be claimed, and scores again
    moves:
      - straight 1,0 r0 track
      - straight 2,0 r0
      - do upgrade left-points 1,0 r0
      - terminus 2,-1 r5 track
    expect:
      points: {lines: [4, 7]}
