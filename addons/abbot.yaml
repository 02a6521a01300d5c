# The abbot, for Midgard Roads: a piece for dungeons and gardens, who may leave early.
#
# Shows an action in place of the claim, and counts that build on what they were.
format: 2
kind: addon
name: The abbot
tileset: midgard-abbot

# Each garden tile takes the place of one plain copy.
tiles:
  E: {count: was - 1}
  H: {count: was - 1}
  I: {count: was - 1}
  M: {count: was - 1}
  N: {count: was - 1}
  R: {count: was - 1}
  U: {count: was - 1}
  V: {count: was - 1}

features:
  garden: {finished: surrounded}

pieces:
  abbot: {count: 1, goes_on: [dungeon, garden]}

rules:
  recall:
    says: Instead of claiming, take your abbot back from an unfinished site, and score it as it stands.
    instead_of: claim
    if: my.abbot.feature.unfinished
    do: {cash_in: my.abbot.feature}

scoring:
  garden:
    finished: 9
    at_end: 1 + around
