# Tests of your rules, which `tilekit test` runs. Each plays a few moves and says what must follow.
#
# "straight 1,0 r0 track" lays a straight one cell east of the middle, not turned, and claims its
# track. x grows to the east, y to the south, and r1 is one step clockwise.
format: 2
kind: tests
tests:
  - name: A line from town to town scores 1 a tile, with both towns
    moves:
      - straight 1,0 r0 track
      - straight 0,0 r0
      - straight -1,0 r0
    expect: {scores: [5, 0]}

  - name: A ticket pays nothing if its towns aren't linked
    cards: [east, north]
    moves:
      - straight 1,0 r0
    at_end:
      points: {ticket: [0, 0]}
