format: 2
kind: tests

tests:
  - name: A card costs its price, and the stall closes up
    example: true
    cards: [herald, hermit, hermit, herald, herald]
    shuffles: [[2, 1, 3, 4, 5]]
    draws: [1]
    moves:
      - do buy
      - do offer card hermit in slot 1
    at_once:
      counters: {coins: [2, 3], clock: [0]}
      stacks: {stall: [herald, hermit], wallet: [[hermit], []]}
      choices: 3
      out: []
      to_move: 1

  - name: A hunt takes a piece from the sack, and pays the bid and the weather
    rounds:
      - cards: [hermit, hermit, herald, herald, herald]
        shuffles: [[1, 2, 3, 4, 5]]
        draws: [3, fox, 0]
        moves:
          - do hunt
          - do bid 2
          - pass
    expect:
      counters: {coins: [8, 3]}
      stacks: {pen: [[fox], []]}
      sizes: {sack: [2], quests: [3]}
      to_move: 2
