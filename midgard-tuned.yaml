# Written by tilekit tune. Measured with greedy bots, on 20 fresh games:
#   seat_advantage with 2 players: 12.5 percentage points (0.0 to 29.7), wanted at most 3
format: 1
kind: ruleset
name: 'Midgard Roads, tuned'
extends: midgard

tiles:
  A: {count: 2}
