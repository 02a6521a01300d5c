# Allotment: buy beds from a market, and fit them into a plot of your own. The game is ours.
#
# Teaches a printed board for each seat, a market with a price for skipping, counters on tiles,
# public objectives, covering a tile, and scoring by groups, lines, neighbours and rank.
format: 2
kind: ruleset
name: Allotment
tileset: allotment
players: {min: 2, max: 4}

params: {purse: 3}

board:
  each: seat
  x: [0, 3]
  y: [0, 3]
  printed:
    - shed 0,0 r0

counters:
  coins:  {each: seat, start: purse}
  spades: {each: seat, start: 1}
  tips:   {each: tile}   # the coins that lie on a bed in the market

stacks:
  market: {slots: players + 1, slides: true}
  barrow: {}
  show:   {holds: cards}

words:
  cell.fenced: x == 0 or x == 3 or y == 0 or y == 3
  cell.corner: (x == 0 or x == 3) and (y == 0 or y == 3)

cards:
  objectives:
    bee_water:
      title: Water for the Bees
      says: "{each} for each hive that is beside a pond."
      values: {each: 3, worth: each * count(bed for bed in board.cells(hive) if bed.neighbours(pond))}
    companions:
      title: Good Companions
      says: "{each} for each carrot bed that is beside beans."
      values: {each: 2, worth: each * count(bed for bed in board.cells(carrot) if bed.neighbours(bean))}
    border:
      title: Herbaceous Border
      says: "{each} for each flower bed on the edge of your plot."
      values: {each: 2, worth: "each * board.cells(flower, fenced)"}
    corners:
      title: Four Corners
      says: "{each} for each different crop in the corners of your plot."
      values: {each: 2, worth: "each * board.cells(corner, not shed).tile.kind"}
    centrepiece:
      title: Centrepiece
      says: "{each} for each pond or hive on the four middle squares of your plot."
      values:
        each: 3
        worth: each * (board.cells(pond, not fenced) + board.cells(hive, not fenced))
    variety:
      title: A Bit of Everything
      says: "{prize} if you grow all six crops."
      values: {prize: 7, worth: prize if board.tiles(not shed).kind == 6 else 0}
    glut:
      title: Glut
      says: "{each} for each bed of the crop that you have most of."
      values: {each: 1, worth: each * max(board.tiles(crop) for crop in board.tiles(not shed).kind)}
    bean_poles:
      title: Bean Poles
      says: "{each} for each bean bed in your longest straight line of two or more."
      values: {each: 2, worth: each * max(run for run in lines(board.cells(bean)))}
    posies:
      title: Posies
      says: "{each} for each flower bed that is beside no other flowers."
      values: {each: 2, worth: each * count(bed for bed in board.cells(flower) if not bed.neighbours(flower))}
    downwind:
      title: Downwind
      says: "{each} for each compost heap on the edge of your plot."
      values: {each: 3, worth: "each * board.cells(compost, fenced)"}
    doorstep:
      title: By the Shed Door
      says: "{each} for each flower bed or pond on the three squares around your shed."
      values:
        each: 3
        worth: each * (board.cells(shed).around(flower) + board.cells(shed).around(pond))
    thrift:
      title: Thrift
      says: "{each} more for each coin that you have left."
      values: {each: 1, worth: each * my.coins}

setup:
  - {draw: 3, from: objectives, to: show}
  - {draw: players + 1, to: market}

phases:
  season:
    says: >-
      Buy a bed from the market, and plant it on an empty square of your plot, beside your shed or
      another bed. Sides needn't match. Then slide the market up, and add a new bed at its far end.
      The game ends when every plot is full.
    do: lay_tiles
    must_match: []
    order: "[seat for seat in seats if seat.board.cells < 16]"
    turn:
      - buy
      - lay: barrow
      - {draw: 1, to: market}

rules:
  buy:
    says: >-
      The first bed in the market is free. To take a later one, put one of your coins on each bed
      that you skip. You keep any coins that lie on the bed that you take.
    do:
      - {choose: bed, from: market}
      - {spend: bed.slot - 1, from: my.coins}
      - {for: skipped, in: market, where: skipped.slot < bed.slot, add: 1, to: skipped.tips}
      - {add: bed.tips, to: my.coins}
      - {set: bed.tips, to: 0}
      - {move: bed, to: barrow}
  dig_over:
    says: >-
      Once in the game, you may give up your spade to plant the new bed on top of one of your others,
      which no longer counts. You will need one more turn to fill your plot.
    instead_of: lay
    if: my.spades
    do:
      - {lay: barrow, over: board.cells(not shed)}
      - {add: -1, to: my.spades}

scoring:
  beans:   {for: me, at_end: 2 * max(patch.cells for patch in board.features(bean))}
  carrots: {for: me, at_end: "sum(by_table(row, [0, 1, 9, 13]) for row in lines(board.cells(carrot)))"}
  hives:   {for: board.cells(hive), at_end: 2 * neighbours(flower)}
  ponds:   {for: board.cells(pond), at_end: count(neighbours.tile.kind)}
  compost: {for: board.cells(compost), at_end: around(bean) + around(carrot)}
  flowers: {rank: board.cells(flower), prizes: [6, 3]}
  coins:   {for: me, at_end: coins // 2}
  objectives: {for: show, at_end: worth}

majority: {ties: split}
winner: {ties: [my.coins, shared]}
