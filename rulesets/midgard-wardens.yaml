# Two to four Wardens hold Midgard together, and win or lose as one. These rules are our own.
#
# A claim is an oath: whatever you claim and fail to finish costs the team points. The goal
# is too high to reach on safe claims alone, so how many oaths dare you swear?
#
# Shows a team's goal that depends on the player count, `pays: everyone`, penalties, and
# params that `tilekit tune` can set.
format: 2
kind: ruleset
name: Midgard Wardens
extends: midgard
players: {min: 2, max: 4}

author: the tilekit project
version: 1.0
credit: It builds on Carcassonne, by Klaus-Jürgen Wrede.
playing_time: 40 minutes
pitch: >-
  Hold Midgard together, and win or lose as one. Every claim is an oath, and what you fail to finish
  costs the team. Safe claims won't reach the goal, so how many oaths dare you swear?

params:
  goal_for_2: 182
  goal_for_3: 200
  goal_for_4: 214
  breach: 3   # the cost of each gap in a fort's wall

pieces:
  adventurer: {count: 4}

# Every Warden on a feature scores it in full, so it pays to join two claims into one.
# Every Warden on it pays the penalty, too.
scoring:
  road:
    says: >-
      Everyone on a finished road scores 1 a tile. At the end, everyone on an unfinished one loses 2
      for each open end.
    pays: everyone
    finished: tiles
    at_end: -2 * open_ends
  fort:
    says: >-
      Everyone on a finished fort scores 2 for each tile and each flag. At the end, everyone on an
      unfinished one loses {breach} for each gap in its wall.
    pays: everyone
    finished: 2 * tiles + 2 * flag
    at_end: -breach * open_ends
  dungeon:
    says: >-
      A finished dungeon scores 9. At the end, an unfinished one loses 1 for each empty space around
      it.
    pays: everyone
    finished: 9
    at_end: around - 8   # 1 lost for each empty cell around it
  field:
    says: >-
      Everyone on a field scores 1 for each finished fort that it borders, and 2 for each flag in
      those forts.
    pays: everyone
    at_end: touching(fort, finished) + 2 * touching_symbols(flag, finished)

# All win if their scores add up to this.
winner:
  team: goal_for_2 if players == 2 else goal_for_3 if players == 3 else goal_for_4

# `tilekit balance` says whether the game still meets this.
targets:
  team_win_rate: {min: 45, max: 55}
