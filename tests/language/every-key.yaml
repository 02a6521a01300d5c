# No game to play for fun: it uses every key of the rule language at least once.
format: 2
kind: ruleset
extends: midgard
with: [king]

params: {price: 2}
tiles:
  U: {count: was - players}
start_points: [0, price]
rounds: {count: 4 // players + 1}

pieces:
  adventurer: {count: 9 - players}
  mayor: {count: 1, strength: feature.flag, goes_on: [fort], where: feature.free}
  ghost: {each: table, count: 2}

counters:
  coins: {each: seat, start: price * players}
  loot: {each: cell}
  target: {holds: cell}

stacks:
  hand: {each: seat, seen_by: owner}
  jail: {holds: pieces}

words:
  seat.rich: coins >= 5
  near(a, b): distance(a, b) <= 2

setup:
  - D 0,0 r0
  - {draw: 2, to: my.hand, by: seats}
  - {shuffle: pile}

phases:
  build:
    unplayable: null
    until: not pile
    turn:
      - {lay: my.hand, where: tile.neighbours <= 3, else: {move: first(my.hand), to: box}}
      - claim
      - settle
      - {one_of: [haunt, bribe], optional: true}
      - {draw: 1, from: pile, to: my.hand}
  market:
    says: Each may sell up, at {price} points a coin.
    laps: 1
    turn:
      - {do: sell, optional: true}

rules:
  haunt:
    do:
      - place: ghost
        onto: board.cells
        where: near(cell, tile.cell) and cell.free
      - {add: 1, to: tile.cell.loot}
  bribe:
    if: my.rich
    do:
      - choose: victim
        from: board.pieces(follower, not mine)
      - {move: victim, to: jail}
      - {add: -price, to: my.coins}
      - extra_turn
  sell:
    do:
      - {score: price * my.coins, row: sales}
      - {set: my.coins, to: 0}
  no_crowding:
    forbids: [claim, place]
    if: cell.around.pieces > 4
  retire:
    says: Cash in a road for double.
    instead_of: claim
    do:
      - {choose: way, from: my.pieces.feature(road)}
      - {cash_in: way, pay: 2 * was}
  parachute:
    instead_of: claim
    if: tile is B
    do:
      - {claim: my.pieces(home), onto: board.segments(road), where: feature.unfinished}
  tithe:
    after: score
    by: rivals
    optional: true
    if: points > 8
    do:
      - for: spot
        in: board.cells
        where: spot.loot
        do: [{add: spot.loot, to: my.coins}, {set: target, to: spot}]
      - {while: my.coins > 9, repeat: 3, in_turn: true, add: -1, to: my.coins}
  amnesty:
    before: end
    do:
      - do: [{choose: freed, from: jail}, {move: freed, to: home}]
      - if: max(s.score for s in seats) > 300
        end: game
        else: {score: "by_table(my.coins, [1, 3, 6])", by: "[me, mover]"}

scoring:
  haunted: {feature: [road, fort], if: cells.pieces(ghost), finished: -price}
  hoard: {for: board.cells(loot), if: target == cell, at_end: loot}
