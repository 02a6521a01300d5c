# Tests of your rules, which `tilekit test` runs. Each plays a few moves and says what must follow.
#
# "wood 1,0 r0" lays a wood one cell east of the mover's own home, not turned. x grows to the
# east, and y to the south.
format: 2
kind: tests
tests:
  - name: A region scores its tiles times its stars, and a goal what its card says
    cards: [forester, angler]
    pile: [star-wood, lake, lake, field, wood, lake]
    moves:
      - star-wood 1,0 r0
      - lake 1,0 r0
      - field 2,0 r0   # seat 2 picks first in the second lap
      - wood 2,0 r0
    at_end:
      points: {regions: [2, 0], goal: [2, 1]}

  - name: The first pick passes on after each lap
    moves:
      - wood 1,0 r0
      - lake 1,0 r0
    expect: {to_move: 2}
