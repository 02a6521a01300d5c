# Run these with `tilekit test midgard-abbot`. The start tile at 0,0 has a fort to the north,
# and a road from east to west.
format: 2
kind: tests

tests:
  - name: An unfinished garden scores 1, and 1 for each tile around it
    moves:
      - EG 0,-1 r2 abbot:garden
      - U 1,0 r0
    expect: {in_hand: {abbot: [0, 1], adventurer: [7, 7]}}
    at_end: {points: {garden: [3, 0]}}

  - name: A surrounded garden scores 9, and the abbot goes home
    moves:
      - EG 0,1 r2 abbot:garden
      - U 1,0 r0
      - U -1,0 r0
      - B 1,1 r0
      - B -1,1 r0
      - B 1,2 r0
      - B -1,2 r0
      - E 0,2 r0
    expect:
      points: {garden: [9, 0]}
      in_hand: {abbot: [1, 1]}

  - name: On a dungeon the abbot scores as an adventurer would
    moves:
      - B 0,1 r0 abbot:dungeon
      - U 1,0 r0
    at_end: {points: {dungeon: [3, 0], garden: [0, 0]}}

  - name: An adventurer can't go on a garden
    refused: EG 0,-1 r2 garden
    because: no adventurer can go on the garden

  - name: The abbot goes nowhere but on a dungeon or a garden
    refused: UG 1,0 r0 abbot:road
    because: no abbot can go on the road

  - name: Each seat has one abbot
    moves:
      - B 0,1 r0 abbot:dungeon
      - U 1,0 r0
    refused: EG 0,-1 r2 abbot:garden
    because: no abbot left

  - name: A garden doesn't occupy the field round it
    moves:
      - EG 0,-1 r2 abbot:garden
      - B 0,-2 r0 field
    at_end: {points: {field: [0, 3]}}

  - name: A recalled abbot scores at once, and the new tile counts
    example: true
    moves:
      - B 0,1 r0 abbot:dungeon
      - U 1,0 r0
      - U -1,0 r0
      - do recall
    expect:
      points: {dungeon: [4, 0]}
      in_hand: {abbot: [1, 1]}
    at_end: {scores: [4, 0]}

  - name: He may be recalled from anywhere, and with no adventurer in supply
    set: [pieces.adventurer.count=1]
    moves:
      - U 1,0 r0 road
      - U 2,0 r0
      - EG 0,1 r2 abbot:garden
      - U 3,0 r0
      - U 4,0 r0
      - do recall
    expect: {points: {garden: [3, 0]}}

  - name: The site that he left pays nobody when it is finished
    moves:
      - EG 0,1 r2 abbot:garden
      - U 1,0 r0
      - U -1,0 r0
      - do recall
      - B 1,1 r0
      - B -1,1 r0
      - B 1,2 r0
      - B -1,2 r0
      - E 0,2 r0
    at_end: {scores: [4, 0]}

  - name: He can't be recalled when the new tile has finished his site, and scores 9
    moves:
      - EG 0,1 r2 abbot:garden
      - U 1,0 r0
      - U -1,0 r0
      - B 1,1 r0
      - B -1,1 r0
      - B 1,2 r0
      - B -1,2 r0
      - U 2,0 r0
      - E 0,2 r0
    refused: do recall
    because: not on offer
    expect: {points: {garden: [9, 0]}}

  - name: Recalling takes the place of a claim
    moves:
      - B 0,1 r0 abbot:dungeon
      - U 1,0 r0
      - U -1,0 r0 road
    refused: do recall

  - name: Nobody recalls a rival's abbot
    moves:
      - B 0,1 r0 abbot:dungeon
      - U 1,0 r0
    refused: do recall
    because: not on offer
