# Tests of the rules, which `tilekit test` runs.
# Hands are dealt a tile at a time, so with this pile seat 1 holds U, V and E.
format: 1
kind: tests
tests:
  - name: Any tile in the hand may be laid
    pile: [U, B, V, C, E, X, A]
    moves:
      - E 0,-1 r2 fort
    expect: {scores: [4, 0]}

  - name: A tile in another hand may not
    pile: [U, B, V, C, E, X, A]
    refused: B 0,1 r0
    because: has no tile B

  - name: A laid tile is replaced from the pile
    pile: [U, B, V, C, E, X, A]
    moves:
      - E 0,-1 r2
      - B 0,1 r0
      - A 0,2 r0 dungeon
    expect:
      in_hand: {adventurer: [6, 7]}

  - name: Play goes on after the pile is empty, until the hands are too
    pile: [U, B, E]
    moves:
      - U 1,0 r0 road
      - B 0,1 r0
      - E 0,-1 r2 fort
    expect: {scores: [6, 0], winners: [1]}   # a fort of 4, and an unfinished road of 2
