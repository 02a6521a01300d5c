# Run these with `tilekit test crownland`. Each seat's keep lies at its own 0,0. A domino's second
# half lies to the east of its first at r0, and then to the south, the west and the north.
format: 2
kind: tests

tests:
  - name: Two players use 24 dominoes and four kings
    expect: {sizes: {next_row: [4], pile: [20], queue: [4]}}

  - name: Three players use 36 dominoes and three kings
    players: 3
    expect: {sizes: {next_row: [3], pile: [33], queue: [3]}}

  - name: Four players use all 48 dominoes and four kings
    players: 4
    expect: {sizes: {next_row: [4], pile: [44], queue: [4]}}

  - name: A row comes from the front of the pile, and is sorted by number
    pile: [D30, D4, D48, D17, D1]
    expect: {stacks: {next_row: [D4, D17, D30, D48]}}

  - name: The kings pick their first dominoes in the order that they are drawn
    draws: [seat 2's king, seat 2's king, seat 1's king, seat 1's king]
    moves: [do place D1]
    expect: {to_move: 2, choices: 3}

  - name: A domino takes one king
    moves: [do place D1]
    refused: do place D1
    because: not among the choices

  - name: The king on the lowest number goes first, and unlike halves fit round the keep in 24 ways
    draws: &by_turns [seat 1's king, seat 2's king, seat 1's king, seat 2's king]
    moves: [do place D20, do place D13, do place D30, do place D40]
    expect: {to_move: 2, choices: 24}

  - name: Like halves fit round the keep in 12 ways
    moves: [do place D1, do place D2, do place D3, do place D4]
    expect: {choices: 12}

  - name: After laying, a king picks from the new row
    pile: [D1, D2, D3, D4, D8, D7, D6, D5]
    draws: *by_turns
    moves: [do place D1, do place D2, do place D3, do place D4, "D1 1,0 r0"]
    expect: {to_move: 1, choices: 4, stacks: {next_row: [D5, D6, D7, D8]}}

  - name: Each seat lays in its own realm, and in the last row nobody picks
    pile: [D1, D2, D3, D4]
    draws: *by_turns
    moves: [do place D1, do place D2, do place D3, do place D4, "D1 1,0 r0", "D2 1,0 r0"]
    expect: {to_move: 1, stacks: {this_row: [D3, D4]}}

  - name: A domino that fits must be laid
    moves: [do place D1, do place D2, do place D3, do place D4]
    refused: pass
    because: has to lay

  - name: A domino must touch the keep or its own land
    example: true
    pile: [D1, D2, D3, D4]
    draws: *by_turns
    moves: [do place D1, do place D2, do place D3, do place D4, "D1 1,0 r0", "D2 1,0 r0"]
    refused: D3 1,1 r0
    because: must match

  - name: One matching side is enough, and an estate scores its cells times its crowns
    pile: [D1, D2, D19, D24]
    draws: *by_turns
    moves:
      [do place D1, do place D2, do place D19, do place D24,
       "D1 1,0 r0", "D2 1,0 r0", "D19 1,1 r0", "D24 2,1 r2"]
    at_end: {points: {estates: [3, 1]}}

  - name: Each estate scores its squares times its crowns, and the lake has no crown
    example: true
    set: [players.min=1]
    pile: [D19, D1, D24, D3, D21, D7, D47]
    moves:
      [do place, "D19 1,0 r0", do place, "D1 0,1 r0", do place, "D24 2,1 r1",
       do place, "D3 1,-1 r0", do place, "D21 1,2 r2", do place, "D7 -1,0 r1",
       do place, "D47 0,-1 r2"]
    at_end: {points: {estates: [16], central_keep: [10]}}

  - name: The keep joins nothing
    pile: [D1, D2, D19, D20]
    draws: *by_turns
    moves:
      [do place D1, do place D2, do place D19, do place D20,
       "D1 1,0 r0", "D2 1,0 r0", "D19 -1,0 r2", "D20 1,1 r0"]
    at_end: {points: {estates: [1, 3]}}

  - name: The keep may lie anywhere, but scores 10 only if no square is over two away from it
    example: true
    pile: [D1, D3, D13, D17]
    draws: *by_turns
    moves:
      [do place D1, do place D3, do place D13, do place D17,
       "D1 1,0 r0", "D3 1,0 r0", "D13 3,0 r0", "D17 -1,0 r2"]
    at_end: {points: {central_keep: [0, 10], full_realm: [0, 0]}}

  - name: The realm must fit in 5 by 5
    set: [players.min=1]
    moves: [do place D1, "D1 1,0 r0", do place D2, "D2 3,0 r0", do place D3]
    refused: D3 -1,0 r1
    because: must fit in 5 by 5

  - name: A domino that fits nowhere is discarded, and its king still picks
    set: ["board.span=[3, 1]"]
    pile: [D1, D2, D3, D4, D5, D6, D7, D8]
    draws: *by_turns
    moves:
      [do place D1, do place D2, do place D3, do place D4,
       "D1 1,0 r0", do place D5, "D2 1,0 r0", do place D6]
    expect: {stacks: {box: [D3]}, to_move: 1, choices: 2}

  - name: A realm of 25 cells scores 5
    set: [players.min=1, tiles.D1.count=12]
    pile: [D1, D1, D1, D1, D1, D1, D1, D1, D1, D1, D1, D1]
    moves:
      [do place, "D1 1,0 r0", do place, "D1 -2,0 r0",
       do place, "D1 -2,1 r1", do place, "D1 -1,1 r1", do place, "D1 0,1 r1",
       do place, "D1 1,1 r1", do place, "D1 2,1 r1",
       do place, "D1 -2,-2 r1", do place, "D1 -1,-2 r1", do place, "D1 0,-2 r1",
       do place, "D1 1,-2 r1", do place, "D1 2,-2 r1"]
    at_end: {points: {full_realm: [5], central_keep: [10]}}

  - name: A tie goes to the largest estate, with or without crowns
    pile: [D1, D3, D7, D17]
    draws: *by_turns
    moves:
      [do place D1, do place D3, do place D7, do place D17,
       "D1 1,0 r0", "D3 1,0 r0", "D7 0,1 r0", "D17 1,1 r0"]
    at_end: {scores: [10, 10], winners: [2]}

  - name: Then it goes to the most crowns
    pile: [D1, D2, D19, D48]
    set: ["scoring.estates.at_end=0"]
    draws: *by_turns
    moves:
      [do place D1, do place D2, do place D19, do place D48,
       "D1 1,0 r0", "D2 1,0 r0", "D19 -1,0 r2", "D48 -1,0 r2"]
    at_end: {scores: [10, 10], winners: [2]}
