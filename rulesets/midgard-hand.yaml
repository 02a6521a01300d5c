# Midgard Roads with less luck: each player holds three tiles, hidden from the others.
#
# Shows the smallest kind of variant. `extends` brings in a whole game, and this file
# says only what differs.
format: 2
kind: ruleset
name: Midgard Roads with a hand of three
extends: midgard

author: the tilekit project
version: 1.0
credit: A variant of Carcassonne, by Klaus-Jürgen Wrede.
playing_time: 40 minutes
pitch: >-
  Build a land of roads, forts and dungeons from a hand of three tiles. Hold back the one that
  finishes your fort, or the one that ruins a rival's.

phases:
  build:
    draw: {hand: 3}   # lay any one of them, then draw back up to three
