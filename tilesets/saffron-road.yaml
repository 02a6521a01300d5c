# The 61 hexes of Saffron Road, our own set.
#
# Shows a hex set with all three shapes of terrain: areas, a path and a site. Six sides are
# harder to match than four, so most sides are plain desert and most towns are small.
format: 1
kind: tileset
name: Saffron Road
grid: hex
size: 50mm   # side to side

terrains:
  desert: {colour: "#ecd29a", texture: dunes, fills: true}
  trail:  {colour: "#b07f50", texture: verges, shape: path}
  town:   {colour: "#dfa27a", texture: walls}
  well:   {colour: "#2f9c9a", texture: well, shape: site}

symbols:
  saffron: {icon: flower, colour: "#f2a516"}
  silk:    {icon: cloth,  colour: "#8e3a9d"}
  salt:    {icon: gem,    colour: "#7cc4e8"}

edges:
  sand:  [desert]
  town:  [town]
  trail: [desert, trail, desert]

back: {colour: "#b5562f", text: Saffron Road}
groups:
  start: {back: {colour: "#5e2c18", text: Start}}

# Edges run NE, E, SE, SW, W, NW. Desert fills whatever the segments leave.
tiles:
  caravanserai:
    group: start
    edges: [town, sand, trail, sand, trail, sand]
    segments: [town: [NE], trail: [SE], trail: [W]]

  # Trails. One that reaches a single side ends on this tile.
  straight: {count: 4, edges: [sand, trail, sand, sand, trail, sand],   segments: [trail: [E, W]]}
  curve:    {count: 6, edges: [sand, trail, sand, trail, sand, sand],   segments: [trail: [E, SW]]}
  hairpin:  {count: 2, edges: [sand, sand, trail, trail, sand, sand],   segments: [trail: [SE, SW]]}
  camp:     {count: 3, edges: [trail, sand, trail, sand, trail, sand],  segments: [trail: [NE], trail: [SE], trail: [W]]}
  passing:  {count: 1, edges: [trail, sand, trail, trail, sand, trail], segments: [trail: [NE, SE], trail: [SW, NW]]}

  # Wells
  well:  {count: 3, edges: [sand, sand, sand, sand, sand, sand],   segments: [well: []]}
  oasis: {count: 3, edges: [sand, sand, sand, sand, trail, sand],  segments: [well: [], trail: [W]]}
  halt:  {count: 1, edges: [sand, trail, sand, sand, trail, sand], segments: [well: [], trail: [E], trail: [W]]}

  # Towns without goods. Most of these close a wall.
  outpost: {count: 4, edges: [town, sand, sand, sand, sand, sand],   segments: [town: [NE]]}
  gate:    {count: 4, edges: [town, sand, sand, trail, sand, sand],  segments: [town: [NE], trail: [SW]]}
  wayside: {count: 2, edges: [town, sand, trail, sand, trail, sand], segments: [town: [NE], trail: [SE, W]]}
  sunrise: {count: 2, edges: [town, trail, sand, trail, sand, sand], segments: [town: [NE], trail: [E, SW]]}
  sunset:  {count: 2, edges: [town, sand, sand, trail, sand, trail], segments: [town: [NE], trail: [SW, NW]]}
  twins:   {count: 3, edges: [town, sand, sand, town, sand, sand],   segments: [town: [NE], town: [SW]]}
  bastion: {count: 2, edges: [town, town, trail, sand, sand, trail], segments: [town: [NE, E], trail: [SE, NW]]}

  # Towns with goods: seven of each kind, on the same four shapes.
  saffron-yard:   {count: 2, edges: [town, town, sand, sand, sand, sand],  segments: [{town: [NE, E], symbols: [saffron]}]}
  silk-yard:      {count: 2, edges: [town, town, sand, sand, sand, sand],  segments: [{town: [NE, E], symbols: [silk]}]}
  salt-yard:      {count: 2, edges: [town, town, sand, sand, sand, sand],  segments: [{town: [NE, E], symbols: [salt]}]}
  saffron-gate:   {count: 2, edges: [town, sand, town, sand, trail, sand], segments: [{town: [NE, SE], symbols: [saffron]}, trail: [W]]}
  silk-gate:      {count: 2, edges: [town, sand, town, sand, trail, sand], segments: [{town: [NE, SE], symbols: [silk]}, trail: [W]]}
  salt-gate:      {count: 2, edges: [town, sand, town, sand, trail, sand], segments: [{town: [NE, SE], symbols: [salt]}, trail: [W]]}
  saffron-street: {count: 1, edges: [sand, town, sand, sand, town, sand],  segments: [{town: [E, W], symbols: [saffron]}]}
  silk-street:    {count: 1, edges: [sand, town, sand, sand, town, sand],  segments: [{town: [E, W], symbols: [silk]}]}
  salt-street:    {count: 1, edges: [sand, town, sand, sand, town, sand],  segments: [{town: [E, W], symbols: [salt]}]}
  saffron-bazaar: {count: 1, edges: [town, town, sand, sand, sand, town],  segments: [{town: [NW, NE, E], symbols: [saffron, saffron]}]}
  silk-bazaar:    {count: 1, edges: [town, town, sand, sand, sand, town],  segments: [{town: [NW, NE, E], symbols: [silk, silk]}]}
  salt-bazaar:    {count: 1, edges: [town, town, sand, sand, sand, town],  segments: [{town: [NW, NE, E], symbols: [salt, salt]}]}
