# Tests of your rules, which `tilekit test` runs. Each plays a few moves and says what must follow.
format: 1
kind: tests
tests:
  - name: Seat 1 begins
    moves: []   # one to a line, such as "- TILE 1,0 r0"
    expect: {to_move: 1}
