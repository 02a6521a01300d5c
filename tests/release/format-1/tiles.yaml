format: 1
kind: tileset
name: Kept tiles
description: Uses every key of a tile set in format 1.
grid: square
size: 40mm
terrains:
  grass: {colour: "#9cc56b", fills: true, texture: tufts}
  lane:  {color: "#fec", shape: path}
  town:  {colour: tan, texture: walls}
  well:  {colour: "#2f9c9a", shape: site}
symbols:
  wine: {icon: barrel, colour: "#803"}
  mark: {icon: mark.svg}
edges:
  grass: [grass]
  town:  [town]
  lane:  [grass, lane, grass]
back: {colour: "#345", text: Kept}
groups:
  early: {back: {art: mark.svg}}
tiles:
  gate:
    count: 4
    edges: [town, lane, grass, lane]
    segments: [{town: [N], symbols: [wine]}, lane: [E, W]]
  bend:
    count: 5
    group: early
    edges: [grass, grass, lane, lane]
    segments: [lane: [south, w]]
    symbols_at: {grass@N: [mark]}
  postern:
    count: 2
    edges: [town, lane, town, grass]
    segments: [town: [N], town: [S], {terrain: lane, reaches: [E], ends_at: town@N}]
  spring:
    count: 3
    edges: [grass, lane, grass, lane]
    segments: [lane: [E, W], {terrain: well, borders: [grass@N], symbols: [mark]}]
  twins:
    edges: [town, town, town, town]
    segments: [town: [N, E], town: [S, W]]
    fill: none
  green:
    count: 2
    corners: [grass, grass, grass, grass]
    art: mark.svg
