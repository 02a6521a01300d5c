# Allotment for one, against a score. The game is ours.
#
# Teaches a solo mode: a goal in place of rivals, and a table in place of a prize by rank.
format: 2
kind: ruleset
extends: allotment
name: Allotment for One
players: {min: 1, max: 1}

params: {bronze: 45, silver: 52, gold: 60}

phases:
  season:
    says: >-
      Buy one of the two beds in the market, and plant it on an empty square of your plot, beside
      your shed or another bed. Then slide the market up, and add a new bed. When your plot is full,
      {bronze} points earn a bronze rosette, {silver} a silver one and the win, and {gold} a gold one.

scoring:
  flowers: null
  flower_show: {for: me, at_end: "by_table(board.cells(flower), [0, 0, 3, 3, 6])"}

winner: {team: silver, ties: null}
