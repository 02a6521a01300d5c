# Midgard Roads with a dragon that everyone steers, a fairy, portals and a princess.
#
# Shows a game that takes in an add-on. Its rules are in addons/dragon.yaml.
format: 2
kind: ruleset
name: Midgard Roads with the princess and the dragon
extends: midgard
with: [dragon]
