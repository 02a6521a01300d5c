# Midgard Roads with goods to collect, a builder who earns a second turn, and a pig.
#
# Shows a game that takes in an add-on. Its rules are in addons/builders.yaml.
format: 2
kind: ruleset
name: Midgard Roads with traders and builders
extends: midgard
with: [builders]
