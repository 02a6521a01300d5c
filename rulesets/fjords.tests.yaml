# Run these with `tilekit test fjords`. The start tiles lie at 0,0, at -1,1 and at 0,1, and all
# three share one farmland. x grows to the east, and y to the south-east.
format: 2
kind: tests

tests:
  - name: A tile must touch at least two others
    example: true
    refused: FFFFFF 0,2 r0
    because: must touch 2

  - name: The terrain must match along every touching side
    refused: FFFFFF 1,0 r0
    because: must match

  - name: The sea may not cut land off
    example: true
    moves:
      - FFSSSS 1,0 r3
      - FSSSSS 1,-1 r4
    refused: FFFSSS 2,-1 r0
    because: stay connected

  - name: A tile that fits nowhere is set aside, and may be laid once it fits
    pile: [FSSSSS, FFSSSS, FFFFFF]
    moves:
      - FFSSSS 1,0 r3
      - FSSSSS 1,-1 r4
    expect: {to_move: 1}

  - name: Nobody has to lay a face-up tile
    pile: [FSSSSS, FFSSSS, FFFFFF, FFFFFF]
    moves:
      - FFSSSS 1,0 r3
      - draw
      - FFFFFF -1,2 r0
    expect: {to_move: 1}

  - name: A drawn tile that fits must be laid
    pile: [FSSSSS, FFSSSS, FFFFFF, FFFFFF]
    moves:
      - FFSSSS 1,0 r3
      - draw
    refused: FSSSSS 1,-1 r4

  - name: A farm may share its farmland with another
    moves:
      - FFFFFF -1,2 r0 farmland
      - FFFFFF 0,2 r0 farmland
    expect:
      in_hand: {farm: [3, 3]}

  - name: If the last tile was laid, the other player takes land first
    pile: [FFFFFF, FFFFFF, FFMMMM]
    moves:
      - FFFFFF -1,2 r0 farmland
      - FFFFFF 0,2 r0 farmland
      - FFMMMM -1,0 r3
    expect: {to_move: 2}

  - name: If the last tile was set aside, whoever drew it takes land first
    pile: [FFFFFF, FFFFFF, MMMMMM]
    moves:
      - FFFFFF -1,2 r0 farmland
      - FFFFFF 0,2 r0 farmland
    expect: {to_move: 1}

  - name: A field must join one's own farm or field
    moves:
      - FFFFFF -1,2 r0 farmland
    refused: field 0,0
    because: joins none

  - name: Each field scores 1, a farm nothing, and a player who can't place is skipped
    example: true
    moves:
      - FFFFFF -1,2 r0 farmland
      - FFFFFF 0,2 r0 farmland
      - field 0,1
      - field -1,1
      - field 0,0
    at_end:
      scores: [3, 0]
      in_hand: {field: [17, 20]}

  - name: The round's loser starts the next
    moves:
      - FFFFFF -1,2 r0
      - FFFFFF 0,2 r0 farmland
      - field 0,1
      - field -1,2
      - field -1,1
      - field 0,0
    at_end: {scores: [0, 4], to_move: 1}

  - name: After a drawn round, the other player starts
    moves:
      - FFFFFF -1,2 r0
    at_end: {scores: [0, 0], to_move: 2}

  - name: On a tie, more rounds won decides
    rounds:
      - moves:   # 2 to 1
          - FFFFFF -1,2 r0 farmland
          - FFMMMM -1,0 r3 farmland
          - field 0,1
          - field -1,1
          - field 0,0
      - moves:   # 0 to 4
          - FFFFFF -1,2 r0 farmland
          - FFFFFF 0,2 r0
          - field 0,1
          - field 0,2
          - field -1,1
          - field 0,0
      - moves:   # 3 to 0
          - FFFFFF -1,2 r0 farmland
          - field 0,1
          - field -1,1
          - field 0,0
    at_end: {scores: [5, 5], winners: [1]}

  - name: If the rounds won are tied too, the game is drawn
    rounds:
      - moves: ["FFFFFF -1,2 r0"]
      - moves: ["FFFFFF -1,2 r0"]
      - moves: ["FFFFFF -1,2 r0"]
    at_end: {winners: [1, 2]}
