# Windpaths plays by the rules of Tsuro by Tom McMurchie.
#
# Teaches places on the rim, pieces that travel, a choice that must be avoided, seats that go out,
# and a game with no points at all.
format: 2
kind: ruleset
name: Windpaths
tileset: windpaths
players: {min: 2, max: 8}

author: the tilekit project
version: 1.0
credit: The rules are those of Tsuro, by Tom McMurchie.
playing_time: 15 minutes
pitch: >-
  Every tile that you lay carries your kite along a new wind, and any rival's that it touches. The
  sky fills, the winds tangle, and the last kite in the air wins.

says:
  setup:
    - Put the board in the middle. The houses round its rim are the shore. Each player takes a kite.
    - Shuffle the tiles into a face-down pile.
  turn:
    - Lay one of your tiles on the empty square in front of your kite.
    - Move every kite that it touches along its wind, as far as that goes.
    - Draw a tile, if the pile has one.
  laying:
    - You may turn the tile any way.
    - >-
      You may not lead your own kite to the shore, or into another kite, unless every tile of yours
      would, however you turned it.
  end:
    - >-
      The game ends when only one kite is left in the air, and it wins. If the tiles run out first,
      all who are still in share the win. If the last kites all land at once, they share it.

board: {x: [0, 5], y: [0, 5], rim: shore}
pieces:
  kite: {count: 1}
stacks:
  hand: {each: seat, seen_by: owner}
counters:
  vane: {icon: pennant, holds: seat}

words:
  seat.grounded: not kite.feature.open_ends
  piece.overtaken: not segment.open_ends
  seat.short: hand < 3

phases:
  launch:
    says: Put your kite on a free wind at the shore, and take three tiles.
    laps: 1
    turn:
      - {place: my.kite, onto: "board.segments(wind, free)"}
      - {draw: 3, to: my.hand}
  flight:
    says: >-
      Lay a tile in front of your kite, and draw. You may not lead your kite to the shore unless
      every tile would. The last kites in the air win.
    do: lay_tiles
    until: seats <= 1 or not (pile or seats.hand)
    turn:
      - {lay: my.hand, onto: my.kite.segment.spaces, avoid: my.grounded}
      - {if: not pile and not vane, set: vane, to: me}
      - {draw: 1, to: my.hand}
      - landing
      - drifting
      - catching_up

rules:
  landing:
    says: >-
      If your wind leads to the shore, or into another kite, you are out, and your tiles are
      shuffled into the pile.
    if: seats(grounded)
    do:
      - {move: seats(grounded).hand, to: pile}
      - {shuffle: pile}
      - {out: seats(grounded)}
      - {move: seating(out).kite, to: home}
      - {if: vane.out, set: vane, to: first(vane.rivals(short))}
  drifting:
    says: Every kite follows its wind as far as it goes.
    do:
      - for: flier
        in: board.pieces(overtaken)
        move: flier
        to: first(flier.feature.ends)
  catching_up:
    says: >-
      Whoever first finds the pile empty takes the vane. When there are tiles again, its holder
      draws, and passes it to the next player who has fewer than three.
    if: vane and pile
    do:
      - while: vane and pile
        do:
          - {draw: 1, to: vane.hand}
          - {set: vane, to: first(vane.rivals(short))}
