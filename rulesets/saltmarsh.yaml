# Saltmarsh: wall in salt pans between the tides, and sell what they yield. The game is ours.
#
# Teaches goods that are spent on contract cards, a secret objective, events in the pile, an extra
# turn, and an action in place of the claim.
format: 2
kind: ruleset
name: Saltmarsh
tileset: saltmarsh
players: {min: 2, max: 4}

params: {monopoly: 5, basket: 4}

pieces:
  worker:  {count: 5}
  foreman: {count: 1, strength: 2}
  boat:    {count: 1, goes_on: [creek]}

features:
  pan:   {finished: closed, goods: [salt, samphire, oyster]}
  creek: {finished: closed}
  hide:  {finished: surrounded}
  marsh: {finished: never}

stacks:
  orders: {holds: cards, slots: 3}
  filled: {each: seat, holds: cards}
  secret: {each: seat, holds: cards, seen_by: owner}

cards:
  contracts:
    inn:
      title: The Ferry Inn
      says: Hand in 2 salt and 1 oyster, and score {price}.
      count: 2
      symbols: [salt, salt, oyster]
      values: {price: 7}
    pickler:
      title: The Pickler
      says: Hand in 1 salt and 1 samphire, and score {price}.
      count: 2
      symbols: [salt, samphire]
      values: {price: 5}
    fishmonger:
      title: The Fishmonger
      says: Hand in 1 samphire and 1 oyster, and score {price}.
      count: 2
      symbols: [samphire, oyster]
      values: {price: 5}
    smokehouse:
      title: The Smokehouse
      says: Hand in 3 salt, and score {price}.
      count: 2
      symbols: [salt, salt, salt]
      values: {price: 8}
    greengrocer:
      title: The Greengrocer
      says: Hand in 2 samphire, and score {price}.
      count: 2
      symbols: [samphire, samphire]
      values: {price: 5}
    oyster_bar:
      title: The Oyster Bar
      says: Hand in 2 oysters, and score {price}.
      count: 2
      symbols: [oyster, oyster]
      values: {price: 6}
    hall:
      title: Supper at the Hall
      says: Hand in 1 salt, 2 samphire and 1 oyster, and score {price}.
      count: 2
      symbols: [salt, samphire, samphire, oyster]
      values: {price: 11}
  objectives:
    merchant:
      title: The Merchant
      says: "{each} for each contract that you have filled."
      values: {each: 2, worth: each * my.filled}
    hoarder:
      title: The Hoarder
      says: "{each} for each of the goods that you have left."
      values: {each: 1, worth: each * (my.salt + my.samphire + my.oyster)}
    grazier:
      title: The Grazier
      says: "{each} for each marsh that you have a piece on at the end."
      values: {each: 2, worth: each * my.pieces.feature(marsh)}
    eel_catcher:
      title: The Eel Catcher
      says: "{each} for each eel trap in the unfinished creeks that you have a piece on at the end."
      values: {each: 2, worth: each * my.pieces.feature(creek).eel_trap}
    birdwatcher:
      title: The Birdwatcher
      says: "{each} for each bird on the tiles that your pieces stand on at the end."
      values: {each: 1, worth: each * my.pieces.cell.bird}
    waller:
      title: The Sea Waller
      says: "{each} for each tile of the unfinished pans that you have a piece on at the end."
      values: {each: 1, worth: each * my.pieces.feature(pan).tiles}

setup:
  - sluice 0,0 r0
  - {draw: 3, from: contracts, to: orders}
  - {by: seating, draw: 1, from: objectives, to: my.secret}

phases:
  reclaim:
    says: >-
      Take one of the three face-up tiles, and lay it so that all the sides that touch match. You may
      put a worker or your foreman on its pan, creek, hide or marsh, or your boat on its creek, if
      nobody is on that feature yet. Score whatever is finished. If you finished a pan, take the goods
      that it shows, whoever scored it. Then turn up a new tile. The game ends with the last tile.
    do: lay_tiles
    draw: {market: 3}
    claim: {pieces: [worker, foreman]}

rules:
  pumping:
    says: When you lay a windpump, take another turn after this one.
    after: lay
    if: tile.windpump
    do: extra_turn
  recall:
    says: Instead of putting a piece down, you may take one of yours back. It scores nothing.
    instead_of: claim
    do:
      - {choose: hand, from: my.pieces(placed)}
      - {move: hand, to: home}
  sell:
    says: >-
      After scoring, you may fill one of the three face-up contracts. Hand in the goods that it shows,
      score its price and keep the card. Then turn up another.
    after: settle
    optional: true
    do:
      - {choose: order, from: orders}
      - {spend: order.salt, from: my.salt}
      - {spend: order.samphire, from: my.samphire}
      - {spend: order.oyster, from: my.oyster}
      - {score: order.price, row: contracts}
      - {move: order, to: my.filled}
      - {draw: 1, from: contracts, to: orders}
  high_tide:
    says: >-
      When a tide is turned up, each unfinished creek scores half its points, rounded down, and all
      the pieces on it go home. Put the tide in the box, and turn up another tile.
    after: draw
    if: drawn is tide
    do:
      - {cash_in: "board.features(creek, unfinished)", pay: was // 2}
      - {move: drawn, to: box}

scoring:
  pan:   {finished: 2 * tiles, at_end: tiles}
  creek: {finished: tiles + eel_trap, at_end: tiles + eel_trap}
  hide:  {finished: around.bird, at_end: around.bird}
  marsh: {at_end: "3 * touching(pan, finished)"}
  most_salt:     {goods: salt, at_end: monopoly}
  most_samphire: {goods: samphire, at_end: monopoly}
  most_oysters:  {goods: oyster, at_end: monopoly}
  baskets:   {for: me, at_end: "basket * min(salt, samphire, oyster)"}
  objective: {for: my.secret, at_end: worth}
