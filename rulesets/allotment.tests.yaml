# Each player's shed is at 0,0 of their own plot, which runs to 3,3.
format: 2
kind: tests

tests:
  # The plot and the market
  - name: Each player plants in a plot of their own
    moves:
      - do bed tile bean in slot 1
      - bean 1,0 r0
      - do bed tile pond in slot 1
      - pond 1,0 r0
    expect: {to_move: 1}

  - name: A plot is four squares wide, with the shed in its corner
    moves:
      - do bed tile bean in slot 1
    refused: bean -1,0 r0

  - name: The market has one bed more than there are players, and is refilled at its far end
    players: 3
    pile: [bean, carrot, flower, pond, hive, compost]
    moves:
      - do bed tile carrot in slot 2
      - carrot 1,0 r0
    expect:
      stacks: {market: [bean, flower, pond, hive]}

  - name: Skipping two beds costs two coins, and whoever takes one of them gets its coin
    pile: [bean, carrot, flower, pond, hive]
    moves:
      - do bed tile flower in slot 3
      - flower 1,0 r0
      - do bed tile bean in slot 1
      - bean 1,0 r0
    expect:
      counters: {coins: [1, 4]}

  - name: Nobody can skip more beds than they have coins
    set: [params.purse=1]
    pile: [bean, carrot, flower, pond]
    expect: {choices: 2}

  # Digging over
  - name: A bed that is dug over no longer counts
    pile: [bean, bean, carrot]
    moves:
      - do bed tile bean in slot 1
      - bean 1,0 r0
      - do bed tile bean in slot 1
      - bean 1,0 r0
      - do bed tile carrot in slot 1
      - do dig_over carrot 1,0 r0
    expect:
      counters: {spades: [0, 1]}
    at_end:
      points: {beans: [0, 2]}

  - name: You can dig over only once
    pile: [bean, bean, carrot, bean, pond, pond, hive]
    moves:
      - do bed tile bean in slot 1
      - bean 1,0 r0
      - do bed tile bean in slot 1
      - bean 1,0 r0
      - do bed tile carrot in slot 1
      - do dig_over carrot 1,0 r0
      - do bed tile bean in slot 1
      - bean 2,0 r0
      - do bed tile pond in slot 1
    refused: do dig_over pond 1,0 r0

  - name: The shed can't be dug over
    moves:
      - do bed tile bean in slot 1
    refused: do dig_over bean 0,0 r0

  - name: Three objectives are turned up
    cards: [glut, thrift, posies]
    expect:
      stacks: {show: [glut, thrift, posies]}
      sizes: {objectives: [9]}

  # Scoring. From here on there is no market and only one objective, so each move is a bed.
  - name: The most flowers score 6, and the second most 3
    players: 3
    set: &no_market
      - "setup=[{draw: 1, from: objectives, to: show}]"
      - "phases.season.turn=[{draw: 1, to: barrow}, {lay: barrow}]"
      - players.min=1
    moves: ["flower 1,0 r0", "flower 1,0 r0", "bean 1,0 r0", "bean 2,0 r0", "flower 2,0 r0"]
    at_end:
      points: {flowers: [3, 6, 0]}

  - name: Two who tie for the most flowers share both prizes
    players: 2
    set: *no_market
    moves: ["flower 1,0 r0", "flower 1,0 r0"]
    at_end:
      points: {flowers: [4, 4]}

  - name: Four carrots in a line score 13, and two nothing
    players: 1
    set: *no_market
    moves: ["carrot 1,0 r0", "carrot 1,1 r0", "carrot 1,2 r0", "carrot 1,3 r0", "carrot 2,0 r0"]
    at_end:
      points: {carrots: [13]}

  - &full_plot
    name: A full plot ends the game, and each crop scores in its own way
    players: 1
    set: *no_market
    cards: [glut]
    moves: [
      # The shed is here.
                        "flower 1,0 r0",  "hive 2,0 r0",   "pond 3,0 r0",
      "pond 0,1 r0",    "hive 1,1 r0",    "flower 2,1 r0", "bean 3,1 r0",
      "carrot 0,2 r0",  "carrot 1,2 r0",  "carrot 2,2 r0", "bean 3,2 r0",
      "bean 0,3 r0",    "compost 1,3 r0", "flower 2,3 r0", "bean 3,3 r0",
    ]
    expect:
      points: {beans: [6], carrots: [8], hives: [8], ponds: [5], compost: [4], coins: [1]}
      winners: [1]

  - <<: *full_plot
    name: Glut counts the four beds of beans
    expect: {points: {objectives: [4]}}
  - <<: *full_plot
    name: Water for the Bees counts both hives
    cards: [bee_water]
    expect: {points: {objectives: [8]}}
  - <<: *full_plot
    name: Good Companions counts the carrots at each end of the row
    cards: [companions]
    expect: {points: {objectives: [4]}}
  - <<: *full_plot
    name: Herbaceous Border leaves out the flowers in the middle
    cards: [border]
    expect: {points: {objectives: [4]}}
  - <<: *full_plot
    name: Four Corners counts the beans once, and not the shed
    cards: [corners]
    expect: {points: {objectives: [4]}}
  - <<: *full_plot
    name: Centrepiece counts one hive and no pond
    cards: [centrepiece]
    expect: {points: {objectives: [3]}}
  - <<: *full_plot
    name: A Bit of Everything pays for all six crops
    cards: [variety]
    expect: {points: {objectives: [7]}}
  - <<: *full_plot
    name: Bean Poles counts the line of three
    cards: [bean_poles]
    expect: {points: {objectives: [6]}}
  - <<: *full_plot
    name: Downwind counts the heap by the fence
    cards: [downwind]
    expect: {points: {objectives: [3]}}
  - <<: *full_plot
    name: By the Shed Door counts a flower bed and a pond
    cards: [doorstep]
    expect: {points: {objectives: [6]}}
  - <<: *full_plot
    name: Thrift counts the three coins
    cards: [thrift]
    expect: {points: {objectives: [6]}}

  - name: Posies leaves out two flower beds that lie side by side
    players: 1
    set: *no_market
    cards: [posies]
    moves: ["flower 1,0 r0", "flower 2,0 r0", "flower 0,1 r0"]
    at_end: {points: {objectives: [2]}}

  - name: A Bit of Everything pays nothing for five crops and the shed
    players: 1
    set: *no_market
    cards: [variety]
    moves: ["bean 1,0 r0", "carrot 2,0 r0", "flower 3,0 r0", "pond 0,1 r0", "hive 1,1 r0"]
    at_end: {points: {objectives: [0]}}

  - name: How the crops of a full plot score
    example: true
    set: [players.min=1]
    players: 1
    pile:
      [flower, hive, pond, pond, hive, flower, bean, carrot, carrot, carrot, bean, bean, compost,
       flower, bean]
    moves:
      [do bed slot 1, "flower 1,0 r0", do bed slot 1, "hive 2,0 r0",
       do bed slot 1, "pond 3,0 r0", do bed slot 1, "pond 0,1 r0",
       do bed slot 1, "hive 1,1 r0", do bed slot 1, "flower 2,1 r0",
       do bed slot 1, "bean 3,1 r0", do bed slot 1, "carrot 0,2 r0",
       do bed slot 1, "carrot 1,2 r0", do bed slot 1, "carrot 2,2 r0",
       do bed slot 1, "bean 3,2 r0", do bed slot 1, "bean 0,3 r0",
       do bed slot 1, "compost 1,3 r0", do bed slot 1, "flower 2,3 r0",
       do bed slot 1, "bean 3,3 r0"]
    at_end:
      points: {beans: [6], carrots: [8], hives: [8], ponds: [5], compost: [4]}
