format: 1
kind: ruleset
extends: base
tiles: {bend: {count: 3}, no: {group: early}}
scoring: {mason: null}
