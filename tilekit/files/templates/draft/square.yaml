# The tiles. `tilekit show tiles.yaml` says what tilekit makes of them.
format: 2
kind: tileset
name: My game
grid: square
size: 45mm   # from side to side, when printed

# A colour needs its quotes.
terrains:
  village: {colour: "#e2c08a", texture: houses}
  field:   {colour: "#e6c655", texture: crops}
  wood:    {colour: "#3f7a4a", texture: trees}
  lake:    {colour: "#5a9fd0", texture: waves}

symbols:
  star: {icon: star}

# `all` covers a tile with one terrain. Tiles of one terrain that touch make one region.
tiles:
  home:        {all: village}
  plain-field: {count: 16, all: field}
  plain-wood:  {count: 14, all: wood}
  plain-lake:  {count: 12, all: lake}
  star-field:  {count: 5, all: field, symbols: [star]}
  star-wood:   {count: 6, all: wood, symbols: [star]}
  star-lake:   {count: 7, all: lake, symbols: [star]}
