# Run these with `tilekit test midgard-tower`. The start tile at 0,0 has a fort to the north,
# and a road from east to west.
format: 2
kind: tests

tests:
  - name: With 2 players, each has 10 floors
    players: 2
    expect: {counters: {floors: [10, 10]}}

  - name: With 3 players, each has 9 floors
    players: 3
    expect: {counters: {floors: [9, 9, 9]}}

  - name: With 4 players, each has 7 floors
    players: 4
    expect: {counters: {floors: [7, 7, 7, 7]}}

  - name: With 5 players, each has 6 floors
    players: 5
    expect: {counters: {floors: [6, 6, 6, 6, 6]}}

  - name: A floor goes on any open tower after any tile, and towers never score
    moves:
      - T02 0,1 r0
      - do add_floor 0,1
      - U 1,0 r0
      - do add_floor 0,1
    at_end:
      counters: {floors: [9, 9]}
      scores: [0, 0]

  - name: With no floor left, nobody builds
    set: [counters.floors.start=1]
    moves:
      - T02 0,1 r0
      - do add_floor 0,1
      - U 1,0 r0
      - U 2,0 r0
    refused: do add_floor 0,1
    because: my.floors is 0

  - name: A floor takes the place of a claim
    moves:
      - T02 0,1 r0 field
    refused: do add_floor 0,1

  - name: A piece on another segment of its tile leaves a tower open, and is in its reach
    moves:
      - T03 0,1 r0 dungeon
      - U 1,0 r0
      - do add_floor 0,1
      - do victim dungeon 0,1
    at_end:
      in_hand: {adventurer: [6, 7]}
      scores: [0, 0]

  - name: No adventurer goes on a tower without a floor
    moves:
      - T02 0,1 r0
    refused: do guard tower 0,1
    because: not on offer

  - name: An adventurer on a tower scores nothing, and closes it to floors
    moves:
      - T02 0,1 r0
      - do add_floor 0,1
      - U 1,0 r0
      - do guard tower 0,1
      - U 2,0 r0
    refused: do add_floor 0,1
    at_end:
      in_hand: {adventurer: [7, 6]}
      scores: [0, 0]

  - name: A tower holds one adventurer
    moves:
      - T02 0,1 r0
      - do add_floor 0,1
      - U 1,0 r0
      - do guard tower 0,1
      - U 2,0 r0
    refused: do guard tower 0,1

  - name: A captured guard leaves his tower open, at the same height
    moves:
      - T02 0,1 r0
      - do add_floor 0,1
      - U 1,0 r0
      - do guard tower 0,1
      - T03 0,2 r0
      - do add_floor 0,2
      - do victim tower 0,1
      - U 2,0 r0
      - do guard tower 0,1
    expect: {in_hand: {adventurer: [7, 5]}}

  - name: With nobody in reach, the turn just ends
    moves:
      - T02 0,1 r0
      - do add_floor 0,1
    refused: do victim dungeon 0,1
    expect: {to_move: 2}

  - name: Capturing is optional
    moves:
      - B 0,1 r0 dungeon
      - T02 0,2 r0
      - do add_floor 0,2
      - pass
    at_end: {points: {dungeon: [3, 0]}}

  - name: A tower reaches no further than it is high
    moves:
      - B 0,1 r0 dungeon
      - B 0,2 r0 dungeon
      - T02 0,3 r0
      - do add_floor 0,3
    refused: do victim dungeon 0,1
    because: not among the choices

  - name: A tower doesn't reach diagonally
    moves:
      - U 1,0 r0 road
      - T03 0,1 r0 dungeon
      - B 0,2 r0
      - do add_floor 0,1
      - B 0,3 r0
      - do add_floor 0,1
    refused: do victim road 1,0
    because: not among the choices

  - name: A tower reaches over an empty cell
    example: true
    moves:
      - B 0,1 r0 dungeon
      - U 1,0 r0
      - U 2,0 r0
      - T02 2,1 r0
      - do add_floor 2,1
      - U 3,0 r0
      - do add_floor 2,1
      - do victim dungeon 0,1
    expect: {in_hand: {adventurer: [7, 7]}}

  - name: An empty cell counts as distance
    moves:
      - B 0,1 r0 dungeon
      - U 1,0 r0
      - U 2,0 r0
      - T02 2,1 r0
      - do add_floor 2,1
    refused: do victim dungeon 0,1

  - name: Another tower blocks nothing
    moves:
      - B 0,1 r0 dungeon
      - T02 0,2 r0
      - do add_floor 0,2
      - T03 0,3 r0
      - do add_floor 0,3
      - U 1,0 r0
      - do add_floor 0,3
      - do victim dungeon 0,1
    at_end: {scores: [0, 0]}

  - name: One's own adventurer goes home
    moves:
      - B 0,1 r0 dungeon
      - U 1,0 r0
      - T02 0,2 r0
      - do add_floor 0,2
      - do victim dungeon 0,1
    expect: {in_hand: {adventurer: [7, 7]}}

  - name: A prisoner can't be used, and is worth nothing at the end
    set: [pieces.adventurer.count=1]
    moves:
      - B 0,1 r0 dungeon
      - T02 0,2 r0
      - do add_floor 0,2
      - do victim dungeon 0,1
    refused: U 1,0 r0 road
    because: no adventurer left
    at_end: {scores: [0, 0]}

  - name: A finished feature scores without the captured piece
    moves:
      - G 0,-1 r1 fort
      - T01 0,-2 r2
      - do add_floor 0,-2
      - do victim fort 0,-1
    expect: {scores: [0, 0]}

  - name: Two seats that hold each other's adventurers swap one each at once
    moves:
      - B 0,1 r0 dungeon
      - T02 0,2 r0
      - do add_floor 0,2
      - do victim dungeon 0,1
      - U 1,0 r0
      - B 0,3 r0 dungeon
      - U 2,0 r0
      - do add_floor 0,2
      - do victim dungeon 0,3
    expect: {in_hand: {adventurer: [7, 7]}}

  - name: Only those two seats are compared
    players: 3
    moves:
      - B 0,1 r0 dungeon
      - T02 0,2 r0
      - do add_floor 0,2
      - do victim dungeon 0,1
      - B 0,3 r0 dungeon
      - U 1,0 r0
      - do add_floor 0,2
      - do victim dungeon 0,3
    expect: {in_hand: {adventurer: [6, 7, 6]}}

  - name: A ransom pays the captor 3, and frees an adventurer for that very turn
    set: [pieces.adventurer.count=1]
    moves:
      - B 0,1 r0 dungeon
      - T02 0,2 r0
      - do add_floor 0,2
      - do victim dungeon 0,1
      - do ransom
      - U 1,0 r0 road
    expect:
      scores: [-3, 3]
      in_hand: {adventurer: [0, 1]}

  - name: The ransom goes to the captor alone
    players: 3
    moves:
      - B 0,1 r0 dungeon
      - T02 0,2 r0
      - do add_floor 0,2
      - do victim dungeon 0,1
      - U 1,0 r0
      - do ransom
    expect: {points: {ransom: [-3, 3, 0]}}

  - name: One ransom is paid in a turn
    moves:
      - B 0,1 r0 dungeon
      - T02 0,2 r0
      - do add_floor 0,2
      - do victim dungeon 0,1
      - B 0,3 r0 dungeon
      - U 1,0 r0
      - do add_floor 0,2
      - do victim dungeon 0,3
      - do ransom
    refused: do ransom
    expect: {in_hand: {adventurer: [6, 7]}}

  - name: With no prisoner there is no ransom
    moves:
      - U 1,0 r0 road
    refused: do ransom
    because: not on offer
