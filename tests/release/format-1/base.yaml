format: 1
kind: ruleset
name: Kept rules
description: With rules.yaml, uses nearly every key of a ruleset in format 1.
tileset: [tiles, more-tiles.yaml]
players: {min: 2, max: 3}
params: {bonus: 4}
pieces:
  walker: {count: 4}
  giant:  {count: 1, strength: 2}
  hut:    {count: 3}
features:
  lane:  {finished: closed, role: Carter}
  town:  {finished: closed, goods: [wine]}
  well:  {finished: surrounded}
  grass: {finished: never}
board: {x: [-3, 3], y: [-3, 3], radius: 3}
setup:
  - gate 0,0 r0
pile: [early]
phases:
  build:
    do: lay_tiles
    min_neighbours: 1
    unplayable: set_aside
    draw: {hand: 2}
    must_match: [lane]
    keep_connected: [grass, lane, town]
    continue: {terrain: lane, bends: any}
    claim: {pieces: [walker, giant], features: [lane, town, well, grass], only_unclaimed: false}
  settle: {do: spread, piece: hut, over: grass, from: [walker, hut]}
scoring:
  lane:    {finished: tiles * pieces, at_end: tiles - open_ends, pays: everyone}
  town:    {finished: 2 * tiles + wine, at_end: tiles}
  well:    {finished: 9, at_end: around}
  grass:
    at_end: touching(town, finished) + touching_symbols(wine)
  mason:   {feature: town, finished: 1, pays: finisher}
  longest: {feature: lane, at_end: bonus, largest: tiles}
  huts:    {piece: hut, each: 1 + mark}
  fit:     {laid: 1 if matches == neighbours else 0}
  cellar:  {goods: wine, at_end: bonus + wine}
majority: {ties: split}
start_points: [0, 1]
rounds: {count: 2, starts: loser}
end: {score: 100 * players}
winner: {ties: [rounds_won, shared]}
targets:
  seat_advantage: {max: 5}
  share: {town: {min: 1, max: 60}}
