# Tests of the rules, which `tilekit test` runs.
# The river leaves the mere to the E. Its other sides are meadow.
format: 2
kind: tests
tests:
  - name: The river must match
    example: true
    refused: pasture 1,0 r0
    because: must match

  - name: Other sides need not, but then they score nothing
    moves:
      - grove -1,0 r0
    expect: {scores: [0]}

  - name: Three matching sides and no mismatch earn 3 more
    example: true
    moves:
      - pond 0,-1 r2
      - pond -1,1 r5
      - pasture -1,0 r0
    expect:
      points: {matches: [5], snug: [3]}   # 1 + 1 + 3 sides

  - name: A mismatch closes a wood, which scores 2 a tile for each pine
    example: true
    moves:
      - grove -1,0 r0
      - copse 0,-1 r2
      - pasture -1,1 r0
    expect:
      points: {wood: [4]}

  - name: The longest finished river scores 3 a tile, at the end
    moves:
      - reach 1,0 r0
      - pond 2,0 r0
    expect:
      points: {river: [0]}
    at_end:
      points: {river: [9]}

  - name: The rim of the valley finishes a river, and no tile may go beyond it
    moves:
      - reach 1,0 r0
      - reach 2,0 r0
      - ford 3,0 r0
      - ford 4,0 r0
    refused: pond 5,0 r0
    because: off the board
    at_end:
      points: {river: [15]}
