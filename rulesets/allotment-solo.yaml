# Allotment for one, against a score. The game is ours.
#
# Teaches a solo mode: a goal in place of rivals, and a table in place of a prize by rank.
format: 2
kind: ruleset
extends: allotment
name: Allotment for One
players: {min: 1, max: 1}

author: the tilekit project
version: 1.0
playing_time: 15 minutes

says:
  end: >-
    When your plot is full, score it. With {goal} points you win a bronze rosette. With 6 more it is
    a silver one, and with 12 more a gold one.

params: {goal: 46}

scoring:
  flowers: null
  flower_show:
    says: Three or four flower beds score 3, and five or more score 6.
    for: me
    at_end: by_table(board.cells(flower), [0, 0, 3, 3, 6])

winner: {team: goal, ties: null}

targets:
  seat_advantage: null
  tie_rate: null
  team_win_rate: {min: 40, max: 60}
