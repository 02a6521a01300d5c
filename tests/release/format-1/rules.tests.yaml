format: 1
kind: tests
tests:
  - name: A closed town pays its holder, and its wine goes to the finisher
    players: 2
    set: [rounds.count=1]
    moves:
      - no 0,-1 r2 town
    expect:
      scores: [6, 1]   # 2 tiles and 1 wine, and 1 for a tile that matches; seat 2 starts with 1
      in_hand: {walker: [4, 4]}
      to_move: 2
    at_end:
      points: {cellar: [5, 0]}
      winners: [1]
  - name: Lanes must match
    refused: no 1,0 r0
    because: must match
