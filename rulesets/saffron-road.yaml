# Two to four merchants open trails across a desert, and raise walled towns along them.
# This game is our own.
#
# A town's points go to whoever has most traders in it, but its goods go to whoever lays
# the tile that closes its wall. So it can pay to finish a rival's town.
#
# Shows goods, a bonus for the largest feature, a race to a score, and points that make up
# for a late seat.
format: 2
kind: ruleset
name: Saffron Road
tileset: saffron-road
players: {min: 2, max: 4}

author: the tilekit project
version: 1.0
playing_time: 35 minutes
pitch: >-
  Open trails across the desert, and raise walled towns along them. A town's points go to whoever
  has most traders in it, but its goods go to whoever closes its wall.

params:
  monopoly: 10   # for the most of one kind of goods

pieces:
  trader: {count: 5}

features:
  trail: {role: Caravan, finished: closed}
  town:  {role: Merchant, finished: closed, goods: [saffron, silk, salt]}
  well:  {role: Keeper, finished: surrounded}

setup:
  - caravanserai 0,0 r0

phases:
  travel:
    do: lay_tiles
    draw: {market: 3}
    claim:
      pieces: [trader]
      features: [trail, town, well]

scoring:
  trail:
    says: Everyone on a finished trail scores 2 a tile. Unfinished at the end, it scores 1 a tile.
    pays: everyone   # caravans share a trail
    finished: 2 * tiles
    at_end: tiles
  town:
    says: >-
      Whoever has most Merchants in a finished town scores, for each of its tiles, 1 more than they
      have Merchants there. Unfinished at the end, it scores 1 a tile.
    finished: tiles * (1 + pieces)   # 2 a tile with one Merchant, 3 a tile with two
    at_end: tiles
  well:
    says: A finished well scores 8. Unfinished at the end, it scores 1 for each tile around it.
    finished: 8
    at_end: around
  great_road:
    says: >-
      Keep a note of the longest trail that is finished with a Caravan on it. At the end, everyone
      who was on it scores 6, and no more if several tie.
    feature: trail
    pays: everyone
    finished: 6
    largest: tiles
  saffron:
    says: &monopoly For each kind of goods, whoever has collected most, and at least one, scores {monopoly}.
    goods: saffron
    at_end: monopoly
  silk: {says: *monopoly, goods: silk, at_end: monopoly}
  salt: {says: *monopoly, goods: salt, at_end: monopoly}

majority: {ties: split}

start_points: [0, 2, 2, 3]

# The game ends when someone has this many points, or else when the tiles run out.
end: {score: 90 - 12 * players}

targets:
  seat_advantage: {max: 3}
