# Midgard Roads with gardens, and an abbot who may leave his site early.
#
# Shows a game that takes in an add-on. Its rules are in addons/abbot.yaml.
format: 2
kind: ruleset
name: Midgard Roads with the abbot
extends: midgard
with: [abbot]
