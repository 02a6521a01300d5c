# Eight of Midgard's tiles, each with a garden. The counts and shapes are the classic set,
# as JCloisterZone by Roman Krejcik defines it (github.com/farin/JCloisterZone-Client).
#
# Shows a new site. The add-on takes out one plain copy for each: an E for EG, and so on.
format: 1
kind: tileset
name: Midgard garden tiles
adds_to: midgard

terrains:
  garden: {colour: "#d9719f", texture: blossom, shape: site}

tiles:
  NG: {edges: [fort, field, field, fort], segments: [fort: [N, W], garden: []]}
  MG: {edges: [fort, field, field, fort], segments: [{fort: [N, W], symbols: [flag]}, garden: []]}
  RG: {edges: [fort, fort, field, fort], segments: [fort: [N, E, W], garden: []]}
  EG: {edges: [fort, field, field, field], segments: [fort: [N], garden: []]}
  HG: {edges: [fort, field, fort, field], segments: [fort: [N], fort: [S], garden: []]}
  IG: {edges: [fort, field, field, fort], segments: [fort: [N], fort: [W], garden: []]}
  VG: {edges: [field, field, road, road], segments: [road: [S, W], garden: []]}
  UG: {edges: [field, road, field, road], segments: [road: [E, W], garden: []]}
