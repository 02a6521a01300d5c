# Two to four Wardens hold Midgard together, and win or lose as one. These rules are our own.
#
# A claim is an oath: whatever you claim and fail to finish costs the team points. The goal
# is too high to reach on safe claims alone, so how many oaths dare you swear?
#
# Shows a team's goal that depends on the player count, `pays: everyone`, penalties, and
# params that `tilekit tune` can set.
format: 1
kind: ruleset
name: Midgard Wardens
extends: midgard
players: {min: 2, max: 4}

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
    pays: everyone
    finished: tiles
    at_end: -2 * open_ends
  fort:
    pays: everyone
    finished: 2 * tiles + 2 * flag
    at_end: -breach * open_ends
  dungeon:
    pays: everyone
    finished: 9
    at_end: around - 8   # 1 lost for each empty cell around it
  field:
    pays: everyone
    at_end: touching(fort, finished) + 2 * touching_symbols(flag, finished)

# All win if their scores add up to this.
winner:
  team: goal_for_2 if players == 2 else goal_for_3 if players == 3 else goal_for_4

# `tilekit balance` says whether the game still meets this.
targets:
  team_win_rate: {min: 45, max: 55}
