# Twenty-four more tiles for Midgard Roads. The counts and shapes are the classic set,
# as JCloisterZone by Roman Krejcik defines it (github.com/farin/JCloisterZone-Client).
#
# Shows goods, which are symbols on forts.
format: 1
kind: tileset
name: Midgard trade tiles
adds_to: midgard

symbols:
  wine:  {icon: barrel}
  grain: {icon: wheat}
  cloth: {icon: cloth}

tiles:
  B01: {edges: [fort, field, field, fort], segments: [{fort: [N, W], symbols: [grain]}]}
  B02: {edges: [fort, field, field, fort], segments: [{fort: [N, W], symbols: [wine]}]}
  B03: {edges: [field, fort, fort, fort], segments: [{fort: [E, W], symbols: [cloth]}, fort: [S]]}
  B04: {edges: [field, fort, fort, fort], segments: [{fort: [E, W], symbols: [wine]}, fort: [S]]}
  B05: {edges: [fort, fort, field, fort], segments: [{fort: [N, E, W], symbols: [grain]}]}
  B06:
    edges: [fort, fort, fort, fort]
    segments: [{fort: [N, W], symbols: [cloth]}, fort: [E], fort: [S]]
  B07:
    edges: [fort, road, road, fort]
    segments:
      - {fort: [N, W], symbols: [cloth]}
      - road: [E]
      - road: [S]
      - field: [E1]
      - {terrain: field, reaches: [E3], borders: [fort]}
      - {terrain: field, reaches: [S1], borders: [fort]}
      - field: [S3]
  B08:
    edges: [fort, road, road, fort]
    segments:
      - {fort: [N, W], symbols: [wine]}
      - road: [E]
      - road: [S]
      - field: [E1]
      - {terrain: field, reaches: [E3, S1], borders: [fort]}
      - field: [S3]
  B09:
    edges: [fort, road, fort, fort]
    segments: [{fort: [N, W], symbols: [cloth]}, fort: [S], road: [E]]
  B10:
    edges: [fort, road, fort, fort]
    segments: [{fort: [N, W], symbols: [grain]}, fort: [S], road: [E]]
  B11: {edges: [fort, road, field, fort], segments: [{fort: [N, W], symbols: [cloth]}, road: [E]]}
  B12:
    edges: [fort, road, field, fort]
    segments:
      - {fort: [N, W], symbols: [wine]}
      - road: [E]
      - field: [E1]
      - {terrain: field, reaches: [E3], borders: [fort]}
      - field: [S]
  B13: {edges: [fort, fort, road, fort], segments: [{fort: [N, E, W], symbols: [wine]}, road: [S]]}
  B14: {edges: [fort, fort, fort, fort], segments: [{fort: [N, W], symbols: [wine]}, fort: [E, S]]}
  B15: {edges: [field, fort, field, fort], segments: [{fort: [E, W], symbols: [wine]}]}
  B16: {edges: [fort, road, field, field], segments: [fort: [N], road: [E]]}
  B17: {edges: [field, fort, road, fort], segments: [{fort: [E, W], symbols: [grain]}, road: [S]]}
  B18: {edges: [field, fort, road, fort], segments: [{fort: [E, W], symbols: [wine]}, road: [S]]}
  B19:
    edges: [road, fort, road, fort]
    segments: [{fort: [E, W], symbols: [wine]}, road: [N], road: [S]]
  B20: {edges: [field, road, road, road], segments: [road: [E], road: [S], road: [W], dungeon: []]}
  B21: {edges: [fort, field, road, fort], segments: [{fort: [N, W], symbols: [grain]}, road: [S]]}
  B22:
    edges: [fort, field, road, fort]
    segments:
      - {fort: [N, W], symbols: [grain]}
      - road: [S]
      - field: [E]
      - {terrain: field, reaches: [S1], borders: [fort]}
      - field: [S3]
  B23:
    edges: [fort, field, road, road]
    segments: [fort: [N], {terrain: road, reaches: [S], ends_at: fort}, {terrain: road, reaches: [W], ends_at: fort}]
  B24: {edges: [road, road, road, road], segments: [road: [N, S], road: [E, W]]}
