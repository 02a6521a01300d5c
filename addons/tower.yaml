# The tower, for Midgard Roads: raise a tower, and take a follower prisoner from it.
#
# Shows counters on the board, a count that depends on the players, captured pieces, and actions
# of several steps.
format: 2
kind: addon
name: The tower
tileset: midgard-tower

params: {ransom_price: 3}

stacks:
  prison: {each: seat, holds: pieces}

counters:
  floors: {each: seat, icon: tower, start: "by_table(players, [10, 10, 9, 7, 6, 5])"}
  height: {each: segment, tokens: 0}

rules:
  add_floor:
    says: >-
      Instead of claiming, add a floor to an open tower. You may then capture a follower in line
      with it, as far off as it is high. If you and its owner then hold each other's, swap one each.
    instead_of: claim
    if: my.floors
    do:
      - {choose: site, from: "board.segments(tower, free)"}
      - {add: -1, to: my.floors}
      - {add: 1, to: site.height}
      - choose: victim
        from: board.pieces(follower)
        where: in_line(victim.cell, site.cell) and distance(victim.cell, site.cell) <= site.height
        optional: true
      - if: victim.mine or victim.owner.prison(mine)
        do:
          - {move: first(victim.owner.prison(mine)), to: home}
          - {move: victim, to: home}
        else: {move: victim, to: my.prison}

  guard:
    says: Instead of claiming, put a follower on an open tower that has a floor.
    instead_of: claim
    do:
      - place: my.pieces(home, follower)
        onto: board.segments(tower, free, height)

  ransom:
    says: As your turn begins, you may pay a captor {ransom_price} points to free one follower.
    before: turn
    optional: true
    do:
      - {choose: captive, from: rivals.prison(mine)}
      - {score: -ransom_price}
      - {score: ransom_price, by: "[seat for seat in rivals if captive in seat.prison]"}
      - {move: captive, to: home}
