# Midgard Roads with titles for the greatest fort and the longest road.
#
# Shows a game that takes in an add-on. Its rules are in addons/king.yaml.
format: 2
kind: ruleset
name: Midgard Roads with the king and the robber baron
extends: midgard
with: [king]

author: the tilekit project
version: 1.0
credit: The rules are those of Carcassonne with King & Robber, by Klaus-Jürgen Wrede.
playing_time: 40 minutes
pitch: >-
  Build a land of roads and forts. Finish the greatest fort and you are king, or the longest road
  and you are the robber baron, until someone outdoes you.

says:
  setup:
    - Each player takes the adventurers of one colour.
    - Start the map with the tile in the picture.
    - Shuffle the other tiles into a face-down pile.
    - At first nobody is the king or the robber baron.
