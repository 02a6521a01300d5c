# Two to four merchants open trails across a desert, and raise walled towns along them.
# This game is our own.
#
# A town's points go to whoever has most traders in it, but its goods go to whoever lays
# the tile that closes its wall. So it can pay to finish a rival's town.
#
# Shows goods, a bonus for the largest feature, a race to a score, and points that make up
# for a late seat.
format: 1
kind: ruleset
name: Saffron Road
tileset: saffron-road
players: {min: 2, max: 4}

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
    pays: everyone   # caravans share a trail
    finished: 2 * tiles
    at_end: tiles
  town:
    finished: tiles * (1 + pieces)   # 2 a tile with one Merchant, 3 a tile with two
    at_end: tiles
  well:
    finished: 8
    at_end: around
  great_road:   # paid once, at the end, for the longest trail that a Caravan finished
    feature: trail
    pays: everyone
    finished: 6
    largest: tiles
  saffron: {goods: saffron, at_end: monopoly}
  silk:    {goods: silk,    at_end: monopoly}
  salt:    {goods: salt,    at_end: monopoly}

majority: {ties: split}

start_points: [0, 2, 2, 3]

# The game ends when someone has this many points, or else when the tiles run out.
end: {score: 90 - 12 * players}

targets:
  seat_advantage: {max: 3}
