# Midgard Roads with gardens, and an abbot who may leave his site early.
#
# Shows a game that takes in an add-on. Its rules are in addons/abbot.yaml.
format: 2
kind: ruleset
name: Midgard Roads with the abbot
extends: midgard
with: [abbot]

author: the tilekit project
version: 1.0
credit: The rules are those of Carcassonne with The Abbot, by Klaus-Jürgen Wrede.
playing_time: 40 minutes
pitch: >-
  Build a land of roads, forts and gardens. Your abbot scores for all that grows up round him, and
  you choose when he has seen enough.
