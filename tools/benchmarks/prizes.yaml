# A planted fault for Midgard Roads: one card outweighs the rest of its deck.
format: 2
kind: addon
cards:
  prizes:
    crown: {values: {worth: 60}}
    cup: {values: {worth: 3}}
    ring: {values: {worth: 4}}
    coin: {values: {worth: 2}}
stacks:
  offer: {holds: cards}
  won: {each: seat, holds: cards}
setup: [{draw: 4, from: prizes, to: offer}]
rules:
  reward:
    after: lay
    if: tile is E
    do: [{choose: prize, from: offer}, {move: prize, to: my.won}]
scoring:
  prizes: {for: my.won, at_end: worth}
