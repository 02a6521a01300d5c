# A quiet game for one: lay out a valley of woods, wheat and villages along a river.
# This game is our own.
#
# Only the river has to match. Any other side may meet anything, but a side that matches
# scores, and one that doesn't closes the features on both sides of it. So you choose when
# to stop growing a wood and cash it in. What is still open at the end scores nothing.
#
# Shows a solo game with no pieces, `must_match`, rows that score the tile just `laid`,
# `pays: finisher`, and a board with bounds.
format: 2
kind: ruleset
name: Willowmere
tileset: willowmere
players: {min: 1, max: 1}

author: the tilekit project
version: 1.0
playing_time: 20 minutes
pitch: >-
  A quiet game for one. Lay out a valley of woods, wheat and villages along a river, and choose when
  to stop growing each and cash it in.

says:
  turn:
    - Lay one of the two tiles in your hand.
    - Score its matching sides, and whatever it has finished.
    - Draw a tile.
  laying:
    - A tile must touch another, and river must meet river.
    - >-
      Other sides may meet anything. A side that doesn't match closes what lies on both sides of it,
      and so does the rim of the board.

params:
  goal: 193

# The valley is four rings of cells around the mere. Its rim closes whatever reaches it.
board: {radius: 4}

features:
  wood:    {finished: closed}
  wheat:   {finished: closed}
  village: {finished: closed}
  river:   {finished: closed}

setup:
  - mere 0,0 r0

phases:
  grow:
    do: lay_tiles
    draw: {hand: 2}
    must_match: [river]

scoring:
  matches:
    says: Score 1 for each side of the new tile that matches its neighbour.
    laid: matches
  snug:
    says: Score 3 more if it touches three or more tiles, and matches them all.
    laid: 3 if matches >= 3 and matches == neighbours else 0
  wood:
    says: Score twice its tiles, times its pines.
    pays: finisher
    finished: 2 * tiles * pine
  wheat:
    says: Score twice its tiles, times its ears.
    pays: finisher
    finished: 2 * tiles * ear
  village:
    says: A village of three or more tiles scores 2 a tile.
    pays: finisher
    finished: 2 * tiles if tiles >= 3 else 0
  river:
    says: At the end, your longest finished river scores 3 a tile.
    pays: finisher
    finished: 3 * tiles
    largest: tiles

# A team of one.
winner: {team: goal}

targets:
  team_win_rate: {min: 45, max: 55}
