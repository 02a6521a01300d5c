# Midgard Roads with titles for the greatest fort and the longest road.
#
# Shows a game that takes in an add-on. Its rules are in addons/king.yaml.
format: 2
kind: ruleset
name: Midgard Roads with the king and the robber baron
extends: midgard
with: [king]
