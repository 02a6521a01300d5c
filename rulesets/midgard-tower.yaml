# Midgard Roads with towers, from which followers are taken prisoner.
#
# Shows a game that takes in an add-on. Its rules are in addons/tower.yaml.
format: 2
kind: ruleset
name: Midgard Roads with the tower
extends: midgard
with: [tower]

author: the tilekit project
version: 1.0
credit: The rules are those of Carcassonne with The Tower, by Klaus-Jürgen Wrede.
playing_time: 55 minutes
pitch: >-
  Build a land of roads and forts, and raise towers over it. The higher a tower, the further it
  reaches to take a rival's adventurer prisoner.

says:
  setup:
    - Each player takes the adventurers of one colour, who are their followers.
    - Each takes 10 floors if two are playing, 9 if three, 7 if four and 6 if five.
    - Start the map with the tile in the picture.
    - Shuffle the other tiles into a face-down pile.
