# Allotment: buy beds from a market, and fit them into a plot of your own. The game is ours.
#
# Teaches a printed board for each seat, a market with a price for skipping, counters on tiles,
# public objectives, covering a tile, and scoring by groups, lines, neighbours and rank.
format: 2
kind: ruleset
name: Allotment
tileset: allotment
players: {min: 2, max: 4}

author: the tilekit project
version: 1.0
playing_time: 30 minutes
pitch: >-
  Sixteen squares, six crops and a market that never has quite what you want. Pay to jump the queue
  or pocket what others paid, and have the best plot on show day.

says:
  setup:
    - Each player takes a plot, a spade and {purse} coins.
    - Shuffle the objectives, and turn up three for everyone. The rest are not used.
    - Shuffle the beds, and deal a market of one more than there are players, in a line.
  laying: >-
    A bed goes on an empty square of your own plot, beside your shed or another bed. Sides needn't
    match. “Beside” never means diagonally.
  end: >-
    A player whose plot is full takes no more turns. When all are full, score them. The highest
    total wins, and a tie goes to whoever has more coins. If that ties too, share the win.

params: {purse: 3, short_row: 8, long_row: 13}

board:
  each: seat
  x: [0, 3]
  y: [0, 3]
  printed:
    - shed 0,0 r0

counters:
  coins:  {each: seat, start: purse, says: Coins pay for skipping beds in the market.}
  spades: {each: seat, start: 1, says: Your spade lets you dig over one bed.}
  tips:   {each: tile, tokens: 0, says: Tips are the coins that lie on a bed in the market.}

stacks:
  market: {slots: players + 1, closes_up: true}
  barrow: {}
  show:   {holds: cards}

words:
  cell.fenced: x == 0 or x == 3 or y == 0 or y == 3
  cell.corner: (x == 0 or x == 3) and (y == 0 or y == 3)
  cell.by_shed: around.shed

decks:
  objectives: {back: {colour: "#a8442e", text: Objective}}

cards:
  objectives:
    bee_water:
      title: Water for the Bees
      art: bee
      says: "{points} for each hive that is beside a pond."
      values: {points: 4, worth: points * count(bed for bed in board.cells(hive) if bed.neighbours(pond))}
    companions:
      title: Good Companions
      art: carrot
      says: "{points} for each carrot bed that is beside beans."
      values: {points: 2, worth: points * count(bed for bed in board.cells(carrot) if bed.neighbours(bean))}
    border:
      title: Herbaceous Border
      art: flower
      says: "{points} for each flower bed on the edge of your plot."
      values: {points: 2, worth: "points * board.cells(flower, fenced)"}
    corners:
      title: Four Corners
      art: brick
      says: "{points} for each different crop in the corners of your plot."
      values: {points: 2, worth: "points * board.cells(corner, not shed).tile.kind"}
    centrepiece:
      title: Centrepiece
      art: hive
      says: "{points} for each pond or hive on the four middle squares of your plot."
      values: {points: 3, worth: points * (board.cells(not fenced).pond + board.cells(not fenced).hive)}
    variety:
      title: A Bit of Everything
      art: apple
      says: "{points} if you grow all six crops."
      values: {points: 7, worth: points if board.tiles(not shed).kind == 6 else 0}
    glut:
      title: Glut
      art: sack
      says: "{points} for each bed of the crop that you have most of."
      values: {points: 1, worth: points * max(board.tiles(crop) for crop in board.tiles(not shed).kind)}
    bean_poles:
      title: Bean Poles
      art: bean
      says: "{points} for each bean bed in your longest straight line of two or more."
      values: {points: 2, worth: points * max(run for run in lines(board.cells(bean)))}
    posies:
      title: Posies
      art: heart
      says: "{points} for each flower bed that is beside no other flowers."
      values: {points: 2, worth: points * count(bed for bed in board.cells(flower) if not bed.neighbours(flower))}
    downwind:
      title: Downwind
      art: spade
      says: "{points} for each compost heap on the edge of your plot."
      values: {points: 3, worth: points * board.cells(fenced).compost}
    doorstep:
      title: By the Shed Door
      art: house
      says: "{points} for each flower bed or pond on the three squares around your shed."
      values: {points: 3, worth: "points * (board.cells(flower, by_shed) + board.cells(pond, by_shed))"}
    thrift:
      title: Thrift
      art: coin
      says: "{points} for each coin that you have left, besides what coins always score."
      values: {points: 2, worth: points * my.coins}

setup:
  - {draw: 3, from: objectives, to: show}
  - {draw: players + 1, to: market}

phases:
  season:
    says: >-
      Buy a bed from the market, and plant it in your plot. Then slide the market up, and add a new
      bed at its far end.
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
  beans:
    says: Your largest group of beans, joined side to side, scores 2 a bed.
    for: me
    at_end: 2 * max(patch.cells for patch in board.features(bean))
  carrots:
    says: >-
      Each straight line of three carrot beds, across or down, scores {short_row}, and each of four
      scores {long_row}. A bed may count both ways.
    for: me
    at_end: sum(by_table(row, [0, 0, short_row, long_row]) for row in lines(board.cells(carrot)))
  hives:
    says: Each hive scores 2 for each flower bed beside it.
    for: board.cells(hive)
    at_end: 2 * neighbours(flower)
  ponds:
    says: Each pond scores 1 for each different kind of tile beside it. The shed and ponds count too.
    for: board.cells(pond)
    at_end: count(neighbours.tile.kind)
  compost:
    says: Each compost heap scores 1 for each bean or carrot bed around it, diagonals too.
    for: board.cells(compost)
    at_end: around.bean + around.carrot
  flowers:
    says: >-
      The most flower beds score 6, and the second most 3, if you have any. Tied players add up the
      prizes of their places and share them, rounding down.
    rank: board.cells(flower)
    prizes: [6, 3]
  coins:
    says: Every two coins that you have left score 1.
    for: me
    at_end: coins // 2
  objectives:
    says: Everyone scores each of the three objectives.
    for: show
    at_end: worth

majority: {ties: split}
winner: {ties: [my.coins, shared]}

targets:
  seat_advantage: {max: 4}
  tie_rate: {max: 3}
  share:
    objectives: {min: 25, max: 40}
    beans:   {min: 8}
    carrots: {min: 8}
    hives:   {min: 8}
    ponds:   {min: 8}
    compost: {min: 8}
