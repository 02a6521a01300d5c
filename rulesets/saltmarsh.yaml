# Saltmarsh: wall in salt pans between the tides, and sell what they yield. The game is ours.
#
# Teaches goods that are spent on contract cards, a secret objective, events in the pile, an extra
# turn, and an action in place of the claim.
format: 2
kind: ruleset
name: Saltmarsh
tileset: saltmarsh
players: {min: 2, max: 4}

author: the tilekit project
version: 1.0
playing_time: 40 minutes
pitch: >-
  Wall in salt pans, set eel traps and watch for birds, before the tide comes in. Whoever closes a pan
  takes its harvest, so it often pays to finish a rival's.

says:
  setup:
    - >-
      Each player takes five workers, a foreman and a boat. Put the goods within reach. There are as
      many as the pans show, so they can't run out.
    - Start the map with the tile in the picture, on which four creeks end.
    - >-
      Shuffle the contracts, and turn up three as the orders. Deal each player an objective, to keep
      secret, and put the rest in the box.
    - >-
      Shuffle the other tiles, with the three tides, into a face-down pile. Turn up three in a line,
      as the market. If one is a tide, put it in the box and turn up another.
    - With three or four players, they start with 1, 0, 2 and 3 points, in the order of turns.
  turn:
    - Lay one of the three face-up tiles.
    - You may put one of your pieces on it, on a feature that has nobody on it yet.
    - Score whatever is now finished. If you finished a pan, take the goods it shows, whoever scored it.
    - You may fill a contract.
    - Close up the market and turn up a new tile at its far end, so that the oldest is first.
  laying:
    - A tile must touch the map, and all the sides that touch must match.
  end: >-
    The game ends when the pile and the market are empty, or when the pile is empty and no tile of
    the market fits. Count all that scores at the end. The highest total wins, and a tie is shared.

params: {monopoly: 5, basket: 4}

pieces:
  worker:  {count: 5, says: "A worker claims a pan, a creek, a hide or a marsh."}
  foreman: {count: 1, strength: 2, says: "The foreman goes wherever a worker may. It counts as two for a majority, but earns no more."}
  boat:    {count: 1, goes_on: [creek], says: "The boat counts as a worker, but goes only on a creek."}

features:
  pan:   {finished: closed, goods: [salt, samphire, oyster]}
  creek: {finished: closed}
  hide:  {finished: surrounded}
  marsh: {finished: never}

stacks:
  orders: {holds: cards, slots: 3}
  filled: {each: seat, holds: cards}
  secret: {each: seat, holds: cards, seen_by: owner}

decks:
  contracts:  {back: {colour: "#8a6a3a", text: Contract}}
  objectives: {back: {colour: "#2f5f8f", text: Objective}}

cards:
  contracts:
    inn:
      title: The Ferry Inn
      art: tankard
      says: Hand in 2 salt and 1 oyster, and score {price}.
      count: 2
      symbols: [salt, salt, oyster]
      values: {price: 7}
    pickler:
      title: The Pickler
      art: barrel
      says: Hand in 1 salt and 1 samphire, and score {price}.
      count: 2
      symbols: [salt, samphire]
      values: {price: 5}
    fishmonger:
      title: The Fishmonger
      art: fish
      says: Hand in 1 samphire and 1 oyster, and score {price}.
      count: 2
      symbols: [samphire, oyster]
      values: {price: 5}
    smokehouse:
      title: The Smokehouse
      art: house
      says: Hand in 3 salt, and score {price}.
      count: 2
      symbols: [salt, salt, salt]
      values: {price: 8}
    greengrocer:
      title: The Greengrocer
      art: apple
      says: Hand in 2 samphire, and score {price}.
      count: 2
      symbols: [samphire, samphire]
      values: {price: 5}
    oyster_bar:
      title: The Oyster Bar
      art: ship
      says: Hand in 2 oysters, and score {price}.
      count: 2
      symbols: [oyster, oyster]
      values: {price: 6}
    hall:
      title: Supper at the Hall
      art: castle
      says: Hand in 1 salt, 2 samphire and 1 oyster, and score {price}.
      count: 2
      symbols: [salt, samphire, samphire, oyster]
      values: {price: 11}
  objectives:
    merchant:
      title: The Merchant
      art: coin
      says: "{points} for each contract that you have filled."
      values: {points: 3, worth: points * my.filled}
    hoarder:
      title: The Hoarder
      art: sack
      says: "{points} for each token of the one kind of goods that you have most of at the end."
      values: {points: 2, worth: "points * max(my.salt, my.samphire, my.oyster)"}
    grazier:
      title: The Grazier
      art: sheep
      says: "{points} for each marsh that you have a piece on at the end."
      values: {points: 2, worth: points * my.pieces.feature(marsh)}
    eel_catcher:
      title: The Eel Catcher
      art: eel
      says: "{points} for each eel trap in the unfinished creeks that you have a piece on at the end."
      values: {points: 4, worth: points * my.pieces.feature(creek).eel_trap}
    birdwatcher:
      title: The Birdwatcher
      art: bird
      says: "{points} for each of your pieces that stands on a tile with birds at the end."
      values: {points: 2, worth: points * my.pieces.cell(bird)}
    waller:
      title: The Sea Waller
      art: brick
      says: "{points} for each tile of the unfinished pans that you have a piece on at the end."
      values: {points: 1, worth: points * my.pieces.feature(pan).tiles}

setup:
  - crossways 0,0 r0
  - {draw: 3, from: contracts, to: orders}
  - {by: seating, draw: 1, from: objectives, to: my.secret}

phases:
  reclaim:
    says: >-
      Lay one of the three face-up tiles. You may put one of your pieces on it, on a feature that has
      nobody on it yet. Whatever is now finished scores for whoever has most pieces on it, in full for
      each tied player, and those pieces go home. If you finished a pan, take the goods that it shows,
      whoever scored it. You may fill a contract. Then turn up a new tile.
    do: lay_tiles
    draw: {market: 3}
    claim: {pieces: [worker, foreman]}

rules:
  pumping:
    says: When you lay a windpump, take another turn after this one, even if this is an extra turn.
    after: lay
    if: tile.windpump
    do: extra_turn
  recall:
    says: Instead of putting a piece down, you may take one of yours back. It scores nothing.
    instead_of: claim
    do:
      - {choose: labourer, from: my.pieces(placed)}
      - {move: labourer, to: home}
  sell:
    says: >-
      After scoring, you may fill one of the three face-up contracts. Hand in the goods that it shows,
      score its price and keep the card. Then turn up another, if any are left. Orders never expire.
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
      the pieces on it go home. Put the tide in the box, and turn up another tile if there is one. A
      tide is never laid, and counts even as the last tile of the pile.
    after: draw
    if: drawn is tide
    do:
      - {cash_in: "board.features(creek, unfinished)", pay: was // 2}
      - {move: drawn, to: box}

scoring:
  pan:
    says: >-
      A pan is finished when marsh encloses it all round, and scores 2 a tile. At the end, an
      unfinished one scores 1 a tile.
    finished: 2 * tiles
    at_end: tiles
  creek:
    says: >-
      A creek ends at a ring of houses, a jetty or a pool. It is finished when it has two ends or is a loop,
      and scores 1 a tile and 1 an eel trap. At the end, an unfinished one scores the same.
    finished: tiles + eel_trap
    at_end: tiles + eel_trap
  hide:
    says: >-
      A hide scores 1 for each bird on the eight tiles around it, when they are all there, or else at
      the end.
    finished: around.bird
    at_end: around.bird
  marsh:
    says: >-
      Creeks and pans part one marsh from another. At the end, a marsh scores 3 for each finished pan
      that it touches.
    at_end: 3 * touching(pan, finished)
  most_salt:
    says: &monopoly >-
      At the end, for each kind of goods, whoever has most left scores {monopoly}. You need at least
      one. Tied players each score in full.
    goods: salt
    at_end: monopoly
  most_samphire:
    says: *monopoly
    goods: samphire
    at_end: monopoly
  most_oysters:
    says: *monopoly
    goods: oyster
    at_end: monopoly
  baskets:
    says: >-
      Each set of one salt, one samphire and one oyster that you have left scores {basket}. Goods
      are not used up by scoring at the end.
    for: me
    at_end: basket * min(salt, samphire, oyster)
  objective:
    says: At the end, show your objective and score it.
    for: my.secret
    at_end: worth

# With more than two, the second seat does best, so the others start ahead of it.
start_points: [1 if players > 2 else 0, 0, 2, 3]

targets:
  seat_advantage: {max: 4}
  tie_rate: {max: 4}
  share:
    pan:       {min: 15, max: 30}
    creek:     {min: 15, max: 30}
    marsh:     {min: 10, max: 25}
    contracts: {min: 8}
    hide:      {min: 5}
