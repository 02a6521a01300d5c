format: 2
kind: ruleset
extends: base
with: [census]
