# Thirty more tiles for Midgard Roads. The counts and shapes are the classic set,
# as JCloisterZone by Roman Krejcik defines it (github.com/farin/JCloisterZone-Client).
#
# Shows symbols of a whole tile, and a field (on D10) that doesn't border the fort next to it.
format: 2
kind: tileset
name: Midgard dragon tiles
adds_to: midgard

symbols:
  volcano:     {icon: volcano}
  dragon_mark: {icon: claw}
  portal:      {icon: swirl}
  princess:    {icon: crown}

tiles:
  D01: {edges: [field, field, field, field], symbols: [volcano]}
  D02: {edges: [road, road, road, road], segments: [road: [N, W], road: [E, S]], symbols: [portal]}
  D03: {edges: [field, field, road, field], segments: [road: [S]], symbols: [volcano]}
  D04: {edges: [fort, field, field, field], segments: [fort: [N]], symbols: [dragon_mark]}
  D05: {edges: [fort, field, field, field], segments: [fort: [N]], symbols: [volcano]}
  D06:
    edges: [field, road, road, road]
    segments: [road: [E], road: [S], road: [W], dungeon: []]
    symbols: [dragon_mark]
  D07:
    edges: [field, road, road, road]
    segments: [road: [E], road: [S], road: [W]]
    symbols: [dragon_mark]
  D08:
    edges: [field, road, road, road]
    segments: [road: [E], road: [S], road: [W]]
    symbols: [portal]
  D09:
    edges: [fort, road, road, road]
    segments: [{fort: [N], symbols: [princess]}, road: [E], road: [S], road: [W]]
  D10:
    edges: [fort, fort, fort, field]
    segments:
      - {fort: [N], symbols: [princess]}
      - {fort: [E, S], symbols: [flag]}
      - {terrain: field, reaches: [], borders: [fort@N, fort@E]}
      - {terrain: field, reaches: [W], not_borders: [fort@E]}
  D11: {edges: [fort, fort, field, fort], segments: [{fort: [N, E, W], symbols: [princess]}]}
  D12:
    edges: [fort, fort, field, fort]
    segments: [{fort: [N, E, W], symbols: [flag]}]
    symbols: [portal]
  D13:
    edges: [fort, fort, field, fort]
    segments: [fort: [N, E, W], dungeon: []]
    symbols: [dragon_mark]
  D14: {count: 2, edges: [field, field, road, road], segments: [road: [S, W]], symbols: [dragon_mark]}
  D15: {edges: [field, field, road, road], segments: [road: [S, W]], symbols: [volcano]}
  D16: {edges: [field, road, field, road], segments: [road: [E, W]], symbols: [dragon_mark]}
  D17: {edges: [field, road, field, road], segments: [road: [E, W]], symbols: [volcano]}
  D18:
    edges: [fort, field, field, fort]
    segments: [{fort: [N, W], symbols: [princess]}, field: [E], field: [S]]
  D19: {edges: [fort, field, field, fort], segments: [fort: [N, W]], symbols: [dragon_mark]}
  D20: {edges: [fort, field, field, fort], segments: [{fort: [N, W], symbols: [princess]}]}
  D21: {edges: [fort, fort, field, field], segments: [fort: [N], fort: [E]], symbols: [volcano]}
  D22:
    edges: [field, fort, field, fort]
    segments: [{fort: [E, W], symbols: [flag]}]
    symbols: [dragon_mark]
  D23: {edges: [fort, road, road, fort], segments: [{fort: [N, W], symbols: [princess]}, road: [E, S]]}
  D24: {edges: [fort, road, road, fort], segments: [fort: [N, W], road: [E, S]], symbols: [portal]}
  D25:
    edges: [road, fort, road, fort]
    segments: [fort: [E, W], road: [N, S], field: [N1, N3], field: [S1, S3]]
    symbols: [dragon_mark]
  D26: {edges: [fort, field, road, road], segments: [fort: [N], road: [S, W]], symbols: [dragon_mark]}
  D27: {edges: [fort, field, road, road], segments: [fort: [N], road: [S, W]], symbols: [portal]}
  D28: {edges: [fort, road, road, field], segments: [fort: [N], road: [E, S]], symbols: [dragon_mark]}
  D29: {edges: [fort, road, road, field], segments: [fort: [N], road: [E, S]], symbols: [portal]}
