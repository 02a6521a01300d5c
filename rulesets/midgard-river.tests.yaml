# Run these with `tilekit test midgard-river`. The spring at 0,0 flows to the east.
format: 2
kind: tests

tests:
  - name: A river tile must continue the river
    example: true
    refused: straight 0,1 r0
    because: continue the river

  - name: A bend may turn the other way from the bend before it
    moves:
      - bend 1,0 r0
      - bend 1,1 r2
    expect: {to_move: 1}

  - name: A bend may not turn the same way, even after a straight
    example: true
    moves:
      - bend 1,0 r0
      - straight 1,1 r1
    refused: bend 1,2 r1
    because: alternate

  - name: A river can't be claimed
    refused: straight 1,0 r0 river
    because: can be claimed

  - name: A river parts the fields on its banks
    moves:
      - bridge 1,0 r1
      - straight 2,0 r0 field@N
      - straight 3,0 r0 field@S
    expect:
      in_hand: {adventurer: [6, 6]}

  - name: The start tile goes into the pile, which so has all four of D
    moves:
      - lake 1,0 r0
      - D 0,-1 r0 road
      - D 1,-1 r0
      - D 2,-1 r0
      - D 3,-1 r0
    at_end: {scores: [0, 4]}

  - name: A fort on a river tile scores as any other
    moves:
      - two-forts 1,0 r0 fort@N
      - lake 2,0 r0
      - E 1,-1 r2
    expect: {scores: [4, 0]}
