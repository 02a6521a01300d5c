# Midgard Roads with a dragon that everyone steers, a fairy, portals and a princess.
#
# Shows a game that takes in an add-on. Its rules are in addons/dragon.yaml.
format: 2
kind: ruleset
name: Midgard Roads with the princess and the dragon
extends: midgard
with: [dragon]

author: the tilekit project
version: 1.0
credit: The rules are those of Carcassonne with The Princess & the Dragon, by Klaus-Jürgen Wrede.
playing_time: 60 minutes
pitch: >-
  Build a land of roads and forts, with a dragon loose in it. Everyone has a hand in where it flies,
  and only the fairy keeps an adventurer safe.

says:
  setup:
    - Each player takes the adventurers of one colour, who are their followers.
    - Put the dragon and the fairy beside the map. Nobody owns them.
    - Start the map with the tile in the picture.
    - Put the tiles that have a dragon mark aside, face down. They sleep until the first volcano.
    - Shuffle the other tiles into a face-down pile.
