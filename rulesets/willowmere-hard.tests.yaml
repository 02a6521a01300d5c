# The rules that it shares with Willowmere are tested there.
format: 2
kind: tests
tests:
  - name: The score that wins Willowmere is not enough
    set: ["start_points=[193]"]
    moves:
      - grove -1,0 r0
    at_end: {scores: [193], winners: []}
