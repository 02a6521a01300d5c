# The rules that it shares with Midgard Wardens are tested there.
format: 2
kind: tests
tests:
  - name: The total that wins Midgard Wardens is not enough
    set: ["start_points=[178]"]
    moves:
      - E 0,-1 r2 fort
    at_end: {scores: [182, 0], winners: []}
