# The tiles. `tilekit show tiles.yaml` says what tilekit makes of them.
format: 2
kind: tileset
name: My game
grid: hex
size: 45mm   # from side to side, when printed

# A colour needs its quotes. The terrain that `fills` takes whatever the others leave.
terrains:
  meadow:  {colour: "#a9c774", texture: tufts, fills: true}
  track:   {colour: "#5b4f4a", texture: rails, shape: path}
  station: {colour: "#b8362f", texture: tower, shape: site}

symbols:
  coin: {icon: coin}

# The kinds of side, each as its bands of terrain, read clockwise.
edges:
  meadow: [meadow]
  track:  [meadow, track, meadow]

# A tile has an edge for each side: NE, E, SE, SW, W, NW. Each of its segments is one connected
# piece of a terrain, with the sides that it reaches.
tiles:
  # Lines end at a station. It `borders` them, so a link leads through it.
  ash: &town
    text: Ash
    edges: [track, track, track, track, track, track]
    segments:
      - {terrain: station, borders: [track@NE, track@E, track@SE, track@SW, track@W, track@NW]}
      - track: [NE]
      - track: [E]
      - track: [SE]
      - track: [SW]
      - track: [W]
      - track: [NW]
  birch:  {<<: *town, text: Birch}
  cedar:  {<<: *town, text: Cedar}
  damson: {<<: *town, text: Damson}

  straight: {count: 5, edges: [meadow, track, meadow, meadow, track, meadow], segments: [track: [E, W]]}
  bend:     {count: 7, edges: [meadow, meadow, track, meadow, track, meadow], segments: [track: [SE, W]]}
  toll:     {count: 6, edges: [meadow, meadow, meadow, track, track, meadow], segments: [{track: [SW, W], symbols: [coin]}]}
  fork:     {count: 6, edges: [meadow, track, track, meadow, track, meadow],  segments: [track: [E, SE, W]]}
