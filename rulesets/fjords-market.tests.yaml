# Tests of the rules, which `tilekit test` runs.
format: 1
kind: tests
tests:
  - name: Only the four face-up tiles are on offer
    pile: [MMMMMM, FSSSSS, FFFFMM, FFFFFF, FFFFFS]
    refused: FFFFFS 1,0 r0
    because: has no tile FFFFFS

  - name: The next player may take the tile that fills the gap
    pile: [MMMMMM, FSSSSS, FFFFMM, FFFFFF, FFFFFS]
    moves:
      - FFFFFF -1,2 r0
      - FFFFFS 1,0 r0 farmland
    expect:
      in_hand: {farm: [4, 3]}

  - name: A player with no farm takes no land
    players: 4
    moves:
      - FFFFFF -1,2 r0 farmland
      - FFFFFS 1,0 r0
      - field 0,1
      - field -1,1
      - field 0,0
      - field 1,0
    at_end:
      points: {fields: [4, 0, 0, 0]}
