# No game to play for fun: it uses every key, step and event, and census.yaml every word.
format: 2
kind: ruleset
name: Kept game
author: tilekit
version: "2"
date: Second release
pitch: Every key of the second format.
playing_time: 5 minutes
credit: Made for the tests.
contact: See the README.
notes: [Talk as much as you like.]
says:
  setup: Set the table.
  turn: [Draw a tile., Lay it.]
  laying: Towns and lanes must match.
  end: The most points win.

tileset: tiles
tiles:
  bend: {count: was + players - 2, values: {cost: 3}}
  ford: {edges: [grass, lane, grass, lane], segments: [lane: [E, W]]}
  nook: {corners: [grass, grass, pond, pond]}
players: {min: 2, max: 3}
params: {wage: 2}

board:
  x: [-2, 2]
  y: [-2, 2]
  rim: verge
  printed: ["verge 2,2 r0"]

pieces:
  walker: {count: 5 - players, values: {weight: 2}, says: "Walkers earn {wage}."}
  mayor:  {count: 1, strength: 1 + feature.flag, stays: true, goes_on: [town], where: feature.pieces < 2}
  ghost:  {each: table, count: 1, icon: swirl}
  deer:   {each: table, count: 2}
  fox:    {each: table, count: 1}

features:
  lane: {finished: closed}
  town: {finished: closed, goods: [flag]}
  well: {finished: surrounded}

counters:
  coins:  {each: seat, start: 1 + players, max: 9, tokens: 12, icon: coin, says: Coins buy cards.}
  clock:  {each: table, holds: number, shown: false}
  wear:   {each: tile}
  dust:   {each: cell}
  sheep:  {each: segment}
  age:    {each: piece}
  stamps: {each: card}
  reeve:  {holds: seat}
  latest: {holds: tile}
  lair:   {holds: cell}
  fold:   {holds: segment}
  hero:   {holds: piece}
  prize:  {holds: card}

dice:
  weather: {faces: [0, 1, 1, 3]}

cards:
  quests:
    hermit:
      count: players
      title: The Hermit
      says: "{price} coin. It pays for your pieces at home."
      art: mark.svg
      symbols: [herb]
      values: {price: 1, worth: my.pieces(home)}
    herald: {count: 3, art: crown, symbols: [flag, flag], values: {price: 2, worth: 4}}
decks:
  quests: {size: mini, back: {colour: "#402020", text: Quest, art: mark.svg}}

stacks:
  stall:  {each: table, holds: cards, slots: 2, closes_up: true, seen_by: all}
  wallet: {each: seat, holds: cards, seen_by: owner}
  shelf:  {holds: tiles, sorted_by: tile.cost}
  sack:   {holds: pieces, bag: true}
  pen:    {each: seat, holds: pieces}
  vault:  {seen_by: nobody}

words:
  crowded: board.pieces > 3
  feature.contested: holders > 1
  near(a, b): distance(a, b) <= 1
  seat.on(kind): pieces.feature(kind)

setup:
  - gate 0,0 r0
  - {move: "[deer, fox]", to: sack}
  - {shuffle: quests}
  - {draw: 2, from: quests, to: stall}
  - {draw: 2, to: shelf}
  - {draw: 1, to: vault}

phases:
  shop:
    says: The poorest shops first.
    order: "[most(-s.coins * s.slot for s in seats), seats]"
    laps: 1
    turn:
      - {roll: weather}
      - {one_of: [buy, hunt]}
      - {place: my.pen, onto: board.segments(town), optional: true}
  build:
    do: lay_tiles
    must_match: [town, lane]
    min_matches: 1
    wild: [pond]
    claim: {pieces: [walker], features: [lane, town, well]}
  rebuild:
    until: clock >= 2 * players
    turn:
      - {add: 1, to: clock}
      - {one_of: [extend, cover, shove, twist, raze, sell]}
      - {claim: any, onto: board.segments(lane), where: feature.unfinished, avoid: cell.dust}
      - settle

rules:
  buy:
    says: Buy a card, or two.
    do:
      repeat: any
      do:
        - {choose: offer, from: stall, where: offer.slot <= 2, avoid: offer.stamps, optional: true}
        - {spend: offer.price, from: my.coins}
        - {move: offer, to: my.wallet}
        - {add: 1, to: offer.stamps}
        - {set: prize, to: offer}
        - {draw: 1, from: quests, to: stall}
  hunt:
    do:
      - {draw: 1, from: sack, to: my.pen}
      - {choose: bid, from: "[1, 2]"}
      - {add: bid + weather, to: my.coins}
  extend:
    do: [{lay: shelf, onto: board.spaces, where: tile.cell.x < 2, avoid: tile.cell.y < 0}, claim]
  cover:
    do: {lay: shelf, over: board.cells, keeps: [lane], else: {score: -1}}
  shove:
    do:
      - {choose: goal, from: latest.spaces}
      - {slide: latest, to: goal}
  twist: {do: {rotate: latest}}
  raze:  {do: [{remove: latest, to: shelf}, {set: latest, to: first(board.tiles(gate))}]}
  sell:  {do: {cash_in: my.on(lane), pay: 2 * was}}

  haunt:
    instead_of: claim
    do:
      - {place: ghost, onto: board.pieces(mine), where: piece is ghost, avoid: cell.dust > 1,
         else: {place: ghost, onto: tile.cell}}
      - {set: lair, to: ghost.cell}
  skip:    {instead_of: lay, if: my.coins > 5, do: {spend: 4, from: my.coins}}
  stray:   {instead_of: place, do: {score: 1}}
  herd:    {after: turn, if: my.pen and tile, optional: true, do: {place: my.pen, onto: tile.segments}}
  no_bend: {forbids: lay, if: tile is bend and tile.cell.y == -2, may_be_idle: true}
  no_lair: {forbids: claim, if: "near(cell, lair) and feature is well", may_be_idle: true}
  no_pond: {forbids: place, if: segment is pond, may_be_idle: true}

  dawn:    {before: turn, do: {score: in_extra_turn}}
  muster:  {before: lap, do: {set: reeve, to: first(most(s.score for s in seats))}}
  tithe:   {after: lap, by: seats, if: me == reeve, do: {score: 1}}
  omen:    {after: draw, if: drawn is mere and not in_extra_turn, do: extra_turn}
  survey:  {before: [turn, settle], do: {score: crowded}}
  mark:
    after: lay
    do:
      - {set: latest, to: tile}
      - {add: 1, to: tile.wear}
      - {for: spot, in: tile.around, where: spot is lane, add: 1, to: spot.dust}
  honour:
    after: [claim, place]
    do:
      - {set: hero, to: piece}
      - {set: fold, to: segment}
      - {add: 1, to: piece.age}
      - {add: 1 + cell.dust, to: segment.sheep}
      - {score: feature.contested + piece.weight}
  porter:  {after: move, do: {score: 1}}
  shear:   {before: settle, do: {score: sum(fold.feature.segments.sheep) % 3}}
  feast:   {before: finish, do: {score: feature.pieces}}
  masonry: {after: finish, says: "Finish a town for {wage}.", if: feature is town, do: {score: wage}}
  recall:  {after: settle, if: hero.age > 1, do: [{move: hero, to: home}, {set: hero, to: nothing}]}
  windfall: {after: score, if: points == 3, do: {add: 1, to: my.coins}}
  closing:
    before: end
    do:
      - {repeat: 3, in_turn: true, score: 1, row: alms}
      - {while: my.coins > 6, do: [{add: -2, to: my.coins}, {score: 1, row: alms}]}
      - {by: rivals, if: prize in my.wallet, score: 2, else: {score: -1}}
      - {move: vault, to: box}
  tally: {after: end, do: {score: box + latest.wear}}
  last_word:
    after: turn
    if: clock >= 3
    do:
      - {if: weather == 0 and my.slot == 1, end: phase}
      - {if: weather == 3 and my.slot == 1, end: round}
      - {if: weather == 3 and my.slot == 2, end: game}
      - {if: my.slot == 3, out: me}
      - {if: my.coins == 9, win: me}

scoring:
  ways:    {feature: [lane, town], if: tiles > 1, finished: 2 * tiles, at_end: tiles, says: Two a tile.}
  wells:   {feature: any, if: feature is well, at_end: around}
  beside:  {feature: lane, at_end: touching_symbols(flag) + touching(grass)}
  errands: {for: my.wallet, at_end: worth + flag}
  richest: {rank: my.coins, prizes: [5, 2 if players > 2 else 0]}

winner: {ties: [my.coins, shared]}
