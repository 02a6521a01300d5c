# Run these with `tilekit test midgard-builders`. The start tile at 0,0 has a fort to the north,
# and a road from east to west.
format: 2
kind: tests

tests:
  - name: The builder joins his own adventurer, and gives nothing in that turn
    moves:
      - U 1,0 r0 road
      - B 0,1 r0
      - U 2,0 r0 builder:road
    expect:
      in_hand: {builder: [0, 1]}
      to_move: 2

  - name: A rival's adventurer is no company for the builder
    moves:
      - U 1,0 r0 road
    refused: U 2,0 r0 builder:road
    because: may only go where

  - name: The builder can't go on a feature that the new tile has finished
    moves:
      - G 0,-1 r1 fort
      - U 1,0 r0
    refused: E 0,-2 r2 builder:fort
    because: may only go where

  - name: The builder can't go on a field
    moves:
      - B 0,1 r0 field
      - U 1,0 r0
    refused: B 0,2 r0 builder:field
    because: no builder can go on the field

  - name: The builder doesn't count towards a majority
    moves:
      - U 1,0 r0 road
      - U 1,1 r0 road
      - V 2,0 r0 builder:road
      - V 2,1 r1
    at_end: {points: {road: [5, 5]}}

  - name: Extending the builder's road gives a second tile
    example: true
    moves:
      - U 1,0 r0 road
      - A -1,0 r3
      - U 2,0 r0 builder:road
      - B 0,1 r0
      - U 3,0 r0
    expect: {to_move: 1}

  - name: Extending the builder's fort does too
    moves:
      - G 0,-1 r1 fort
      - U 1,0 r0
      - F 0,-2 r1 builder:fort
      - U 2,0 r0
      - F 0,-3 r1
    expect: {to_move: 1}

  - name: A tile elsewhere gives none
    moves:
      - U 1,0 r0 road
      - A -1,0 r3
      - U 2,0 r0 builder:road
      - B 0,1 r0
      - B 0,2 r0
    expect: {to_move: 2}

  - name: A rival who extends the builder's road gets none
    moves:
      - U 1,0 r0 road
      - A -1,0 r3
      - U 2,0 r0 builder:road
      - U 3,0 r0
    expect: {to_move: 1}

  - name: The second tile never gives a third
    moves:
      - U 1,0 r0 road
      - A -1,0 r3
      - U 2,0 r0 builder:road
      - B 0,1 r0
      - U 3,0 r0
      - U 4,0 r0
    expect: {to_move: 2}

  - name: A tile that finishes the feature is scored, sends the builder home, and gives a second
    moves:
      - U 1,0 r0 road
      - A -1,0 r3
      - U 2,0 r0 builder:road
      - B 0,1 r0
      - A 3,0 r1
    expect:
      scores: [5, 0]
      in_hand: {builder: [1, 1], adventurer: [7, 7]}
      to_move: 1

  - name: The builder who came home may go out again with the second tile
    moves:
      - G 0,-1 r1 fort
      - B -1,-1 r0
      - U 1,0 r0 road
      - A -1,0 r3
      - U 2,0 r0 builder:road
      - B 0,1 r0
      - A 3,0 r1
      - F 0,-2 r1 builder:fort
    expect:
      in_hand: {builder: [0, 1]}
      to_move: 2

  - name: With an empty pile there is no second tile, and the game just ends
    moves:
      - U 1,0 r0 road
      - A -1,0 r3
      - U 2,0 r0 builder:road
      - B 0,1 r0
      - U 3,0 r0
    at_end: {scores: [5, 0], winners: [1]}

  - name: Goods go to whoever finishes the fort, and add nothing to its points
    example: true
    moves:
      - B15 0,-1 r1 fort
      - E 0,-2 r2
    expect:
      counters: {wine: [0, 1]}
      scores: [6, 0]
    at_end: {points: {wine: [0, 10], grain: [0, 0], cloth: [0, 0]}}

  - name: A fort with no piece gives a token for each of its goods
    moves:
      - B02 0,-1 r2
      - B01 1,-1 r0
      - B11 1,-2 r2
      - E 2,-2 r3
    at_end: {points: {wine: [0, 10], grain: [0, 10], cloth: [0, 10]}}

  - name: An unfinished fort gives no goods, and no token scores nothing
    moves:
      - B15 0,-1 r1 fort
    at_end:
      counters: {wine: [0, 0]}
      scores: [2, 0]

  - name: Only the most tokens score
    moves:
      - B15 0,-1 r1
      - B02 0,-2 r2
      - U 1,0 r0
      - E 1,-2 r3
      - E 0,1 r2
      - B18 0,2 r1
      - E 0,3 r0
    at_end:
      counters: {wine: [1, 2]}
      points: {wine: [0, 10]}

  - name: All who tie for the most tokens get 10
    moves:
      - B15 0,-1 r1
      - E 0,-2 r2
      - E 0,1 r2
      - B02 0,2 r0
      - E -1,2 r1
    at_end: {points: {wine: [10, 10]}}

  - name: The pig adds 1 for each finished fort, and stays to the end
    example: true
    moves:
      - E 0,-1 r2 field
      - E 0,-2 r0
      - E 0,-3 r2
      - U 1,0 r0
      - B -1,-1 r0 pig:field
    expect: {in_hand: {pig: [0, 1]}}
    at_end: {points: {field: [6, 0], pig: [2, 0]}}

  - name: The pig doesn't count towards a majority, and pays its owner in a tie
    moves:
      - E 0,-1 r2 field
      - U 1,0 r0 field@N
      - B 1,-1 r0 pig:field
    at_end: {points: {field: [3, 3], pig: [1, 0]}}

  - name: An outnumbered seat may place its pig, and gets nothing
    moves:
      - E 0,-1 r2 field
      - U 1,0 r0 field@N
      - B 0,-2 r0
      - V 0,1 r0 field@N
      - A 2,0 r1
      - B 1,-1 r0
      - B -1,-1 r0 pig:field
    at_end: {points: {field: [0, 3], pig: [0, 0]}}

  - name: The pig needs an adventurer of its own seat on the field
    moves:
      - B 0,1 r0 field
    refused: B 0,2 r0 pig:field
    because: may only go where

  - name: The pig can't go on a road
    moves:
      - U 1,0 r0 road
      - B 0,1 r0
    refused: U 2,0 r0 pig:road
    because: no pig can go on the road

  - name: A field that reaches no side can be claimed
    moves:
      - B03 0,-1 r0 field#1
    at_end: {points: {field: [3, 0]}}

  - name: A builder goes home when another add-on takes his adventurer away
    set: ["with=[builders, dragon]"]
    moves:
      - G 0,-1 r1 fort
      - B 0,1 r0
      - F 0,-2 r1 builder:fort
      - D20 0,-3 r2
      - do princess fort 0,-1
    expect: {in_hand: {builder: [1, 1], adventurer: [7, 7]}}
