# The tiles. `tilekit show tiles.yaml` says what tilekit makes of them.
format: 1
kind: tileset
name: My game
grid: hex
size: 50mm   # from side to side, when printed

# A colour needs its quotes. The terrain that `fills` takes whatever the others leave.
terrains:
  meadow: {colour: "#a9c774", texture: tufts, fills: true}
  road:   {colour: "#f3ead3", texture: verges, shape: path}
  town:   {colour: "#e2c08a", texture: walls}

symbols:
  coin: {icon: coin}

# The kinds of side, each as its bands of terrain, read clockwise.
edges:
  meadow: [meadow]
  road:   [meadow, road, meadow]
  town:   [town]

# A tile has an edge for each side: NE, E, SE, SW, W, NW. Each of its segments is one connected
# piece of a terrain, with the sides that it reaches. A road that reaches one side ends here.
tiles:
  start:    {count: 1, edges: [meadow, road, meadow, meadow, town, meadow],   segments: [road: [E], town: [W]]}
  straight: {count: 4, edges: [meadow, road, meadow, meadow, road, meadow],   segments: [road: [E, W]]}
  bend:     {count: 5, edges: [meadow, meadow, road, meadow, road, meadow],   segments: [road: [SE, W]]}
  fork:     {count: 3, edges: [road, meadow, road, meadow, road, meadow],     segments: [road: [NE], road: [SE], road: [W]]}
  wall:     {count: 4, edges: [meadow, town, meadow, meadow, meadow, meadow], segments: [town: [E]]}
  wayside:  {count: 3, edges: [road, town, meadow, road, meadow, meadow],     segments: [town: [E], road: [NE, SW]]}
  gate:     {count: 2, edges: [town, town, road, meadow, meadow, meadow],     segments: [town: [NE, E], road: [SE]]}
  market:   {count: 3, edges: [town, town, meadow, meadow, meadow, meadow],   segments: [{town: [NE, E], symbols: [coin]}]}
