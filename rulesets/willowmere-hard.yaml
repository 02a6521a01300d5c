# Willowmere for a player who has learned it: the same rules, and a higher goal. It is our own.
#
# Shows a variant that changes one param.
format: 2
kind: ruleset
name: Willowmere, Hard
extends: willowmere

author: the tilekit project
version: 1.0

params:
  goal: 339
