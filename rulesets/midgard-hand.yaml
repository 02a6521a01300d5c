# Midgard Roads with less luck: each player holds three tiles, hidden from the others.
#
# Shows the smallest kind of variant. `extends` brings in a whole game, and this file
# says only what differs.
format: 1
kind: ruleset
name: Midgard Roads with a hand of three
extends: midgard

phases:
  build:
    draw: {hand: 3}   # lay any one of them, then draw back up to three
