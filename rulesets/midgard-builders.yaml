# Midgard Roads with goods to collect, a builder who earns a second turn, and a pig.
#
# Shows a game that takes in an add-on. Its rules are in addons/builders.yaml.
format: 2
kind: ruleset
name: Midgard Roads with traders and builders
extends: midgard
with: [builders]

author: the tilekit project
version: 1.0
credit: The rules are those of Carcassonne with Traders & Builders, by Klaus-Jürgen Wrede.
playing_time: 50 minutes
pitch: >-
  Build a land of roads and forts, and trade in wine, grain and cloth. Goods go to whoever closes a
  wall, so it can pay to finish a rival's fort.
