# The princess and the dragon, for Midgard Roads: a dragon that everyone steers, a fairy who keeps
# it off, portals, and a princess who sends a knight home.
#
# Shows neutral pieces, a stack, a rule that forbids, and decisions out of turn.
format: 2
kind: addon
name: The princess and the dragon
tileset: midgard-dragon

params: {hunt_moves: 6, fairy_gift: 1, fairy_bonus: 3}

pieces:
  dragon: {each: table, count: 1, icon: claw}
  fairy:  {each: table, count: 1, icon: star}

stacks:
  asleep: {seen_by: nobody}

counters:
  scorched: {each: cell, tokens: 0}

words:
  piece.charmed: pieces(fairy)

setup:
  - {move: pile(dragon_mark), to: asleep}

rules:
  fairy_turn:
    says: Score {fairy_gift} if the fairy is with your follower as your turn begins.
    before: turn
    if: fairy.carrier.mine and not in_extra_turn
    do: {score: fairy_gift}

  eruption:
    says: The dragon flies to a new volcano. The first one brings the dragon's tiles into the pile.
    after: lay
    if: tile.volcano
    do:
      - {move: dragon, to: tile}
      - if: asleep
        do: [{move: asleep, to: pile}, {shuffle: pile}]

  lair:
    says: Nobody may put a piece on the dragon's tile.
    forbids: claim
    if: cell == dragon.cell

  portal:
    says: A portal lets you claim an unfinished feature on any other tile.
    instead_of: claim
    if: tile.portal
    do:
      - claim: my.pieces(follower, home)
        onto: board.segments
        where: feature.unfinished and cell != tile.cell

  call_fairy:
    says: Instead of claiming, move the fairy to one of your followers.
    instead_of: claim
    do: {place: fairy, onto: "my.pieces(placed, follower, free)"}

  princess:
    says: Lay a princess, and instead of claiming you may send home one follower from her fort.
    instead_of: claim
    if: tile.princess
    do:
      - {choose: knight, from: tile.segments(princess).feature.pieces(follower)}
      - {move: knight, to: home}

  hunt:
    says: >-
      Lay a dragon mark, and before scoring all take turns to move the dragon a tile, {hunt_moves}
      times in all, never back and never to the fairy. Whoever it meets goes home.
    before: settle
    if: tile.dragon_mark
    do:
      - repeat: hunt_moves
        in_turn: true
        do:
          - {set: dragon.cell.scorched, to: 1}
          - {choose: prey, from: dragon.cell.neighbours, where: not prey.scorched and prey != fairy.cell}
          - {move: dragon, to: prey}
          - {move: prey.pieces(owner), to: home}
      - {set: board.cells.scorched, to: 0}

scoring:
  fairy_feature:
    says: >-
      When the feature of the follower who has the fairy is scored, that follower's owner scores
      {fairy_bonus}, with or without the majority.
    feature: any
    pays: everyone
    if: pieces(charmed)
    finished: fairy_bonus
    at_end: fairy_bonus
