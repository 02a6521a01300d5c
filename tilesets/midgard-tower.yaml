# Eighteen more tiles for Midgard Roads. The counts and shapes are the classic set,
# as JCloisterZone by Roman Krejcik defines it (github.com/farin/JCloisterZone-Client).
#
# Shows a site that never scores: each tile has the base of a tower.
format: 1
kind: tileset
name: Midgard tower tiles
adds_to: midgard

terrains:
  tower: {colour: "#8a7f76", texture: tower, shape: site}

tiles:
  T01: {count: 2, edges: [fort, field, field, field], segments: [fort: [N], tower: []]}
  T02: {edges: [field, field, field, field], segments: [tower: []]}
  T03: {edges: [field, field, field, field], segments: [dungeon: [], tower: []]}
  T04: {edges: [field, field, road, road], segments: [road: [S], road: [W], tower: []]}
  T05: {edges: [road, road, field, road], segments: [road: [N], road: [E], road: [W], tower: []]}
  T06: {edges: [road, road, road, road], segments: [road: [N, W], road: [E, S], tower: []]}
  T07:
    edges: [road, road, road, road]
    segments: [road: [N], road: [E], road: [S], road: [W], tower: []]
  T08:
    edges: [road, fort, road, fort]
    segments:
      - fort: [E, W]
      - road: [N, S]
      - {terrain: tower, reaches: [], borders: [fort]}
  T09:
    edges: [fort, field, road, field]
    segments:
      - fort: [N]
      - {terrain: road, reaches: [S], ends_at: fort}
      - {terrain: tower, reaches: [], borders: [fort]}
  T10: {edges: [fort, field, road, road], segments: [fort: [N], road: [S, W], tower: []]}
  T11:
    edges: [fort, road, field, road]
    segments:
      - fort: [N]
      - road: [E, W]
      - {terrain: tower, reaches: [], borders: [field@S]}
      - field: [E1]
      - field: [E3, S, W1]
      - field: [W3]
  T12: {edges: [fort, field, field, fort], segments: [fort: [N, W], tower: []]}
  T13:
    edges: [fort, road, field, fort]
    segments:
      - fort: [N, W]
      - {terrain: road, reaches: [E], ends_at: fort}
      - {terrain: tower, reaches: [], borders: [field@S]}
      - field: [E1]
      - {terrain: field, reaches: [E3], borders: [fort]}
      - field: [S]
  T14: {edges: [fort, field, field, fort], segments: [fort: [N], fort: [W], tower: []]}
  T15: {edges: [fort, road, fort, road], segments: [fort: [N], fort: [S], road: [E, W], tower: []]}
  T16:
    edges: [fort, fort, road, fort]
    segments:
      - fort: [N, E, W]
      - {terrain: road, reaches: [S], ends_at: fort}
      - {terrain: tower, reaches: [], borders: [fort]}
  T17:
    edges: [fort, fort, fort, fort]
    segments: [{fort: [N, E, W], symbols: [flag]}, fort: [S], tower: []]
