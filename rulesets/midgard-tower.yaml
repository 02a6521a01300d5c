# Midgard Roads with towers, from which followers are taken prisoner.
#
# Shows a game that takes in an add-on. Its rules are in addons/tower.yaml.
format: 2
kind: ruleset
name: Midgard Roads with the tower
extends: midgard
with: [tower]
