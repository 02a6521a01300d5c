# Run these with `tilekit test windpaths`. The board runs from 0,0 to 5,5, and the shore lies round
# it. T4 carries every wind straight across, and T1 turns every wind back.
format: 2
kind: tests

tests:
  - name: The first kite has 48 places on the shore
    expect: {to_move: 1, choices: 48}

  - name: Each seat takes the next three tiles as it puts its kite down
    players: 3
    pile: [T1, T2, T3, T4, T5, T6, T7, T8, T9]
    moves: ["do place wind@S1 2,-1", "do place wind@S1 3,-1"]
    expect: {stacks: {hand: [[T1, T2, T3], [T4, T5, T6], []]}, choices: 46}

  - name: Two kites can't start on one wind
    moves: ["do place wind@S1 2,-1"]
    refused: do place wind@S1 2,-1
    because: not among the choices

  - name: A tile goes in front of the mover's own kite
    moves: ["do place wind@S1 2,-1", "do place wind@S1 3,-1"]
    refused: T4 3,0 r0
    because: must go onto 2,0

  - name: A kite follows its wind to the end, where its next tile goes
    example: true
    moves: ["do place wind@S1 2,-1", "do place wind@S1 4,-1", "T4 2,0 r0", "T9 4,0 r0", "T23 2,1 r0"]
    expect: {to_move: 2, out: []}

  - name: Nobody may fly to the shore while another tile would do
    example: true
    pile: [T1, T4, T9, T2, T3, T5]
    moves: ["do place wind@S1 2,-1", "do place wind@S1 4,-1"]
    expect: {choices: 2}
    refused: T1 2,0 r0

  - name: Where every tile leads to the shore one must be laid, and the last kite wins
    set: [tiles.T1.count=3]
    pile: [T1, T1, T1, T2, T3, T5]
    moves: ["do place wind@S1 2,-1", "do place wind@S1 4,-1", "T1 2,0 r0"]
    expect: {out: [1], winners: [2]}

  - name: Two kites may face one cell, and a tile moves them both
    example: true
    moves: ["do place wind@S2 0,-1", "do place wind@S1 0,-1", "T34 0,0 r0"]
    expect: {out: [2], winners: [1]}

  - name: Kites that meet are both out, and the last to go share the win
    set: [tiles.T1.count=3]
    pile: [T1, T1, T1, T2, T3, T5]
    moves: ["do place wind@S1 2,-1", "do place wind@S2 2,-1", "T1 2,0 r0"]
    expect: {out: [1, 2], winners: [1, 2]}

  - name: When every tile is laid, the kites in the air share the win
    set: [tiles.T4.count=6]
    pile: [T4, T4, T4, T4, T4, T4]
    moves:
      ["do place wind@S1 2,-1", "do place wind@S1 4,-1",
       "T4 2,0 r0", "T4 4,0 r0", "T4 2,1 r0", "T4 4,1 r0", "T4 2,2 r0", "T4 4,2 r0"]
    expect: {out: [], winners: [1, 2]}

  - name: The mover draws, and the first to find the pile empty takes the vane
    pile: [T4, T2, T3, T9, T5, T6, T7]
    moves: ["do place wind@S1 2,-1", "do place wind@S1 4,-1", "T4 2,0 r0", "T9 4,0 r0", "T7 2,1 r1"]
    expect: {stacks: {hand: [[T2, T3], [T5, T6]]}, counters: {vane: [2]}}

  - name: A seat that is out returns its tiles, the vane's holder draws, and the turn passes it by
    players: 3
    pile: [T34, T1, T2, T3, T5, T6, T7, T8, T9]
    moves: ["do place wind@S2 0,-1", "do place wind@S1 0,-1", "do place wind@S1 4,-1", "T34 0,0 r0"]
    expect: {out: [2], sizes: {hand: [3, 0, 3], pile: [2]}, counters: {vane: [0]}, to_move: 3}

  - name: The vane passes from a seat that is out, and on round those who are short of tiles
    players: 3
    pile: [T4, T1, T2, T9, T5, T6, T34, T7, T8]
    moves:
      ["do place wind@S1 0,-1", "do place wind@S1 4,-1", "do place wind@E1 -1,1",
       "T4 0,0 r0", "T9 4,0 r0", "T34 0,1 r0"]
    expect: {out: [1], stacks: {hand: [[], [T5, T6, T1], [T7, T8, T2]]}, counters: {vane: [0]}}
