# The rules. Change anything, save, and run `tilekit check` to see whether it still works.
format: 1
kind: ruleset
name: My game
tileset: square.yaml
players: {min: 2, max: 4}

# What each player has to claim features with.
pieces:
  scout: {count: 4}

# A feature is all the joined segments of one terrain. It is `closed` when it has no open side.
features:
  road: {finished: closed}
  town: {finished: closed}

# On the table before play: the tile called start, at x=0, y=0, not turned.
setup:
  - start 0,0 r0

# On your turn, draw a tile and lay it so that all its sides match. Then you may put a scout
# on its road or town, if nobody is there yet.
phases:
  build:
    do: lay_tiles
    claim:
      pieces: [scout]
      features: [road, town]

# Whoever has most scouts on a feature scores it when it is `finished`, and the scouts go
# home. What is still held when the tiles run out scores `at_end`. In these formulas `tiles`
# is the size of the feature, and a symbol's name is how many of them it has.
scoring:
  road:
    finished: tiles
    at_end: tiles
  town:
    finished: 2 * tiles + 3 * coin
    at_end: tiles
