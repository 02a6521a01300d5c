# Midgard Wardens for a team that has learned it: the same rules, and higher goals. They are our own.
#
# Shows a variant that changes only params.
format: 2
kind: ruleset
name: Midgard Wardens, Hard
extends: midgard-wardens

author: the tilekit project
version: 1.0

params:
  goal_for_2: 321
  goal_for_3: 403
  goal_for_4: 447
