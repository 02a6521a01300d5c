# Fjords for two to four, on larger maps. Everyone picks from four face-up tiles, so
# what you leave matters as much as what you take. This variant is our own.
#
# Shows a shared market, and how a ruleset changes the counts of a set that it borrows.
format: 2
kind: ruleset
name: Fjords with a market
extends: fjords
players: {min: 2, max: 4}

author: the tilekit project
version: 1.0
credit: A variant of Fjords, by Franz-Benno Delonge.
playing_time: 40 minutes
pitch: >-
  Chart a coast from four face-up tiles, where what you leave matters as much as what you take.
  Found your farms, and then race to spread fields from them.

# 72 tiles beside the start triangle, which shares out evenly among two, three or four.
tiles:
  FFFFFF: {count: 3}
  FFFFFM: {count: 4}
  FFFFFS: {count: 4}
  FFFFMM: {count: 8}
  FFFFSS: {count: 4}
  FFFMFM: {count: 2}
  FFFMMM: {count: 6}
  FFFSSS: {count: 9}
  FFMFSS: {count: 2}
  FFMMFM: {count: 2}
  FFMMMM: {count: 4}
  FFSFMM: {count: 2}
  FFSSSS: {count: 7}
  FMFSSS: {count: 4}
  FMMFMM: {count: 2}
  FMMFSS: {count: 3}
  FMMMMM: {count: 2}
  FSSSSS: {count: 2}
  MMMMMM: {count: 2}

pieces:
  field: {count: 40}   # enough for the larger share of the map when two play

phases:
  discovery:
    draw: {market: 4}   # the gap is filled from the pile at once

# Starting is worth about a field, so the loser of the first map starts a second.
rounds: {count: 2}
