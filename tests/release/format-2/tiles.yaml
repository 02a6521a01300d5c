format: 2
kind: tileset
name: Kept tiles
grid: square

terrains:
  grass: {colour: "#9cc56b", fills: true, texture: flowers}
  lane:  {colour: "#ffeecc", shape: path, borders_end: true}
  town:  {colour: "#cf9f62", texture: paving}
  pond:  {colour: "#7fb2d8", texture: lilies}
  well:  {colour: "#888888", shape: site}

symbols:
  flag:  {icon: pennant}
  herb:  {icon: herb}
  daisy: {icon: flower, decorative: true}

edges:
  grass: [grass]
  town:  [town]
  lane:  [grass, lane, grass]

tiles:
  gate:
    count: 4
    edges: [town, grass, lane, grass]
    segments: [{town: [N], symbols: [flag]}, {terrain: lane, reaches: [S], ends_at: town}]
    values: {cost: 2}
  bend:
    count: 4
    edges: [grass, grass, lane, lane]
    segments: [lane: [S, W]]
    symbols: [herb, daisy]
    values: {cost: 1}
  hedged:
    count: 2
    edges: [town, grass, grass, grass]
    segments: [{terrain: town, reaches: [N], not_borders: [grass]}]
  spring:
    count: 2
    edges: [grass, grass, lane, grass]
    segments: [lane: [S], well: []]
  mere: {count: 2, all: pond, upright: true, text: Any side fits.}
  farm:
    count: 2
    cells:
      0,0: {all: grass, symbols: [herb]}
      1,0: {edges: [grass, town, grass, grass], segments: [town: [E]]}
  verge: {all: grass}
