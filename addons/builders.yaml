# Traders and builders, for Midgard Roads: goods in the forts, a builder who earns a second turn,
# and a pig who fattens a field.
#
# Shows pieces that may only go to certain places, a word of one's own, and an extra turn.
format: 2
kind: addon
name: Traders and builders
tileset: midgard-builders

features:
  fort: {goods: [wine, grain, cloth]}

# With no strength, neither is a follower, and neither counts in a majority.
pieces:
  builder: {count: 1, strength: 0, goes_on: [road, fort], where: feature.held and feature.unfinished}
  pig:     {count: 1, strength: 0, goes_on: [field], where: feature.held}

words:
  feature.held: pieces(mine, follower)

rules:
  second_turn:
    says: When you extend the road or fort that has your builder, take one more turn.
    after: lay
    if: my.builder.feature in tile.features and not in_extra_turn
    do: extra_turn

  # Only other add-ons can take a follower away from them.
  left_alone:
    says: A builder or pig goes home when its owner has no follower left on that feature.
    may_be_idle: true
    after: move
    by: seats
    if: my.builder.placed and not my.builder.feature.held or my.pig.placed and not my.pig.feature.held
    do:
      - {move: my.builder, to: home, if: not my.builder.feature.held}
      - {move: my.pig, to: home, if: not my.pig.feature.held}

scoring:
  pig:
    says: If you score a field that has your pig, it scores 1 more for each finished fort.
    feature: field
    if: pieces(pig)
    at_end: touching(fort, finished)
  wine:
    says: &most For each kind of goods, whoever has collected most, and at least one, scores 10.
    goods: wine
    at_end: 10
  grain: {says: *most, goods: grain, at_end: 10}
  cloth: {says: *most, goods: cloth, at_end: 10}
