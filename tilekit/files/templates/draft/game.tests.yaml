# Tests of your rules, which `tilekit test` runs. Each plays a few moves and says what must follow.
#
# "plain-wood 1,0 r0" lays a wood one cell east of the mover's own home, not turned. x grows to the
# east, and y to the south.
format: 2
kind: tests
tests:
  - name: A region scores its tiles times its stars, and a goal what its card says
    cards: [forester, angler]
    pile: [star-wood, plain-lake, plain-lake, plain-field, plain-wood, plain-lake]
    moves:
      - star-wood 1,0 r0
      - plain-lake 1,0 r0
      - plain-field 2,0 r0   # seat 2 picks first in the second lap
      - plain-wood 2,0 r0
    at_end:
      points: {regions: [2, 0], goal: [2, 1]}

  - name: The first pick passes on after each lap
    moves:
      - plain-wood 1,0 r0
      - plain-lake 1,0 r0
    expect: {to_move: 2}
