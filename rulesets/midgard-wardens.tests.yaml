# Tests of the rules, which `tilekit test` runs.
format: 2
kind: tests
tests:
  - name: An unfinished fort costs 3 for each gap in its wall
    example: true
    moves:
      - R 0,-1 r2 fort
    at_end: {scores: [-6, 0]}

  - name: An unfinished road costs 2 for each open end
    moves:
      - U 1,0 r0 road
    at_end: {scores: [-4, 0]}

  - name: An unfinished dungeon costs 1 for each empty cell around it
    moves:
      - B 0,1 r0 dungeon
    at_end: {scores: [-7, 0]}

  - name: What nobody claimed costs nothing
    moves:
      - R 0,-1 r2
    at_end: {scores: [0, 0]}

  - name: Two Wardens who join their roads both score the whole loop
    example: true
    moves:
      - V 1,0 r0 road
      - U 0,1 r0 road
      - V -1,1 r2
      - V -1,0 r3
      - V 1,1 r1
    expect: {scores: [6, 6]}

  - name: A Hunter scores 1 for a finished fort and 2 for its flag
    moves:
      - F 0,-1 r1
      - E 0,-2 r2 field
    at_end: {scores: [0, 3]}

  - name: All win when their scores add up to the goal
    set: [params.goal_for_2=4]
    moves:
      - E 0,-1 r2 fort
    at_end: {winners: [1, 2]}

  - name: All lose when they fall short
    set: [params.goal_for_2=5]
    moves:
      - E 0,-1 r2 fort
    at_end: {winners: []}
