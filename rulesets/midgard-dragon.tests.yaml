# Run these with `tilekit test midgard-dragon`. The start tile at 0,0 has a fort to the north,
# and a road from east to west.
format: 2
kind: tests

tests:
  - name: No dragon tile is drawn before a volcano has been laid
    pile: [D16, U, V]
    moves:
      - U 1,0 r0
    refused: D16 2,0 r0
    because: no tile D16

  - name: The first volcano brings the dragon tiles into the pile
    pile: [D16, D01, U]
    moves:
      - D01 0,1 r0
      - D16 1,0 r0
    expect: {to_move: 2}

  - name: Nothing is put on a volcano just laid
    refused: D01 0,1 r0 field
    because: the dragon's tile

  - name: The fairy may still be moved after a volcano
    moves:
      - U 1,0 r0 road
      - U 2,0 r0
      - D01 0,1 r0
      - do call_fairy road 1,0
      - U 3,0 r0
    expect: {points: {fairy_turn: [1, 0]}}

  - name: The dragon flies to each new volcano, and eats nobody on the way
    example: true
    moves:
      - D01 0,1 r0
      - U 1,0 r0 road
      - D17 2,0 r0
      - D16 3,0 r0
      - do prey 3,0
    expect:
      in_hand: {adventurer: [7, 6]}
      to_move: 1

  - name: Whoever laid the dragon tile moves the dragon first, and the next seat second
    players: 3
    moves:
      - D01 0,1 r0
      - D16 1,0 r0
      - do prey 0,0
    expect: {to_move: 3}

  - name: A hunt has six moves, sends home whoever it meets, and doesn't change whose turn is next
    players: 4
    moves:
      - D17 1,0 r0
      - U 2,0 r0
      - U 3,0 r0
      - U 4,0 r0
      - U 5,0 r0
      - U 6,0 r0
      - U 7,0 r0 road
      - U 8,0 r0 field@N
      - D16 -1,0 r0
      - do prey 2,0
      - do prey 3,0
      - do prey 4,0
      - do prey 5,0
      - do prey 6,0
      - do prey 7,0
    expect:
      in_hand: {adventurer: [7, 7, 7, 6]}
      scores: [0, 0, 0, 0]
      to_move: 2

  - name: Nobody may pass in a hunt
    moves:
      - D01 0,1 r0
      - D16 1,0 r0
    refused: pass
    because: decide on prey

  - name: The dragon doesn't move diagonally
    moves:
      - D01 0,1 r0
      - D16 1,0 r0
    refused: do prey 1,0
    because: not among the choices

  - name: The dragon moves only onto a tile
    moves:
      - D01 0,1 r0
      - D16 1,0 r0
    refused: do prey 0,2
    because: not among the choices

  - name: The dragon never goes back, not even to where it started
    moves:
      - D01 0,1 r0
      - D16 1,0 r0
      - do prey 0,0
    refused: do prey 0,1
    because: not among the choices

  - name: A dead end stops the hunt, and the next one starts from there afresh
    moves:
      - D01 0,1 r0
      - D16 1,0 r0
      - do prey 0,0
      - do prey 1,0
      - D14 2,0 r0
      - do prey 0,0
      - do prey 0,1
    expect: {to_move: 2}

  - name: The dragon hunts before finished features score, and eats its mover's adventurer too
    moves:
      - A 1,0 r1 road
      - D01 2,0 r0
      - D07 -1,0 r0
      - do prey 1,0
      - do prey 0,0
      - do prey -1,0
    expect:
      scores: [0, 0]
      in_hand: {adventurer: [7, 7]}

  - name: The fairy keeps the dragon off her tile, so a hunt may have no move
    moves:
      - U 1,0 r0 road
      - D17 2,0 r0
      - B 0,1 r0
      - do call_fairy road 1,0
      - D16 -1,0 r0
    expect:
      in_hand: {adventurer: [6, 7]}
      to_move: 1

  - name: The fairy gives 1 as her adventurer's turn begins, but not once the pile is empty
    moves:
      - U 1,0 r0 road
      - U 2,0 r0
      - U 3,0 r0
      - do call_fairy road 1,0
      - U 4,0 r0
    expect: {points: {fairy_turn: [1, 0]}}
    at_end: {points: {fairy_turn: [0, 0], road: [5, 0], fairy_feature: [3, 0]}}

  - name: The fairy goes only to one's own adventurer
    moves:
      - U 1,0 r0 road
      - B 0,1 r0 dungeon
      - U 2,0 r0
    refused: do call_fairy dungeon 0,1
    because: not among the choices

  - name: The fairy can't be moved to the adventurer that she is with
    moves:
      - U 1,0 r0 road
      - U 2,0 r0
      - U 3,0 r0
      - do call_fairy road 1,0
      - U 4,0 r0
      - U 5,0 r0
    refused: do call_fairy road 1,0
    because: not on offer

  - name: A portal leads to the fairy's tile, and she may go to the newcomer there
    moves:
      - U 1,0 r0 road
      - U 2,0 r0
      - U 3,0 r0
      - do call_fairy road 1,0
      - U 4,0 r0
      - D08 5,0 r0
      - do portal field@N 1,0
      - B 0,1 r0
      - A -1,0 r3
      - do call_fairy field@N 1,0
    expect: {points: {road: [7, 0], fairy_feature: [0, 0]}}
    at_end: {points: {fairy_feature: [3, 0]}}

  - name: Moved to a feature that the new tile has finished, the fairy pays in that turn
    moves:
      - G 0,-1 r1 fort
      - U 1,0 r0
      - E 0,-2 r2
      - do call_fairy fort 0,-1
    expect: {points: {fort: [6, 0], fairy_feature: [3, 0]}}

  - name: The fairy pays 3 without the majority, and on a field that is worth nothing
    moves:
      - U 1,0 r0 field@N
      - V 0,1 r0 field@N
      - G 0,-1 r1
      - do call_fairy field@N 1,0
      - B -1,-1 r0 field
      - A 2,0 r1
      - U -1,0 r0
    at_end: {points: {field: [0, 0], fairy_feature: [3, 0]}}

  - name: When her adventurer leaves, the fairy pays nothing, even to one who comes later
    moves:
      - G 0,-1 r1 fort
      - U 1,0 r0
      - U 2,0 r0
      - do call_fairy fort 0,-1
      - D20 0,-2 r2
      - do princess fort 0,-1
      - D08 3,0 r0
      - do portal fort 0,-1
      - B 0,1 r0
      - B 0,2 r0
    at_end: {points: {fairy_turn: [0, 0], fairy_feature: [0, 0], fort: [3, 0]}}

  - name: Left alone, the fairy still guards her tile
    moves:
      - G 0,-1 r1 fort
      - U 1,0 r0
      - U 2,0 r0
      - do call_fairy fort 0,-1
      - D20 0,-2 r2
      - do princess fort 0,-1
      - D01 -1,-1 r0
      - U -1,0 r0
      - D16 3,0 r0
    refused: do prey 0,-1
    because: not among the choices

  - name: A portal lets an adventurer go on any tile
    moves:
      - B 0,1 r0
      - D08 1,0 r0
      - do portal dungeon 0,1
    at_end: {points: {dungeon: [0, 3]}}

  - name: Without a portal he can't
    moves:
      - B 0,1 r0
      - U 1,0 r0
    refused: do portal dungeon 0,1
    because: tile.portal is 0

  - name: A portal doesn't lead to a feature that has a piece
    moves:
      - G 0,-1 r1 fort
      - D08 1,0 r0
    refused: do portal fort 0,0
    because: not among the choices

  - name: A portal doesn't lead to the dragon's tile
    moves:
      - D01 0,1 r0
      - D08 1,0 r0
    refused: do portal field 0,1
    because: not among the choices

  - name: A portal doesn't lead to a finished feature, even one that its own tile has just finished
    moves:
      - A -1,0 r3
      - D08 1,0 r0
    refused: do portal road 0,0
    because: not among the choices

  - name: On the portal's own tile, a finished feature may be claimed as ever
    moves:
      - A -1,0 r3
      - D08 1,0 r0 road@W
    expect: {scores: [0, 3]}

  - name: A field is never finished, so a portal leads to one that is shut in
    moves:
      - D10 0,-1 r2
      - D08 1,0 r0
      - do portal field#1 0,-1
    at_end: {points: {field: [0, 3]}}

  - name: The princess sends an adventurer home with no points, even from a fort just finished
    example: true
    moves:
      - G 0,-1 r1 fort
      - D09 0,-2 r2
      - do princess fort 0,-1
    expect:
      scores: [0, 0]
      in_hand: {adventurer: [7, 7]}

  - name: She may send one's own
    moves:
      - G 0,-1 r1 fort
      - U 1,0 r0
      - D20 0,-2 r2
      - do princess fort 0,-1
    expect: {in_hand: {adventurer: [7, 7]}}

  - name: She need not send anyone
    moves:
      - G 0,-1 r1 fort
      - D09 0,-2 r2
    expect: {scores: [6, 0]}

  - name: After the princess, no piece is placed
    moves:
      - G 0,-1 r1 fort
      - D20 0,-2 r2
      - do princess fort 0,-1
    refused: do claim adventurer on fort 0,-2

  - name: The other fort on the princess's tile is not hers
    moves:
      - G 0,-1 r1 fort
      - D10 0,-2 r0
    refused: do princess fort 0,-1
    because: not on offer

  - name: The open field of D10 borders the princess's fort, and not the other
    moves:
      - D10 0,-1 r0 field@W
      - E 1,-1 r3
    at_end: {points: {field: [0, 0]}}
