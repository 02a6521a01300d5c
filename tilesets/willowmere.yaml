# The 49 hexes of Willowmere, our own set.
#
# Shows several areas sharing a tile, in a mix far more varied than a game could afford
# if every side had to match.
format: 1
kind: tileset
name: Willowmere
grid: hex
size: 50mm   # side to side

terrains:
  meadow:  {colour: "#b5d37c", texture: tufts, fills: true}
  wood:    {colour: "#3f7d4e", texture: trees}
  wheat:   {colour: "#f0d264", texture: crops}
  village: {colour: "#e3c29a", texture: houses}
  river:   {colour: "#4f9fd8", texture: stream, shape: path}

symbols:
  pine: {icon: tree}
  ear:  {icon: wheat}

edges:
  meadow:  [meadow]
  wood:    [wood]
  wheat:   [wheat]
  village: [village]
  river:   [meadow, river, meadow]

back: {colour: "#2f6b57", text: Willowmere}
groups:
  start: {back: {colour: "#1c3f52", text: Start}}

# Edges run NE, E, SE, SW, W, NW. Meadow fills whatever the segments leave.
tiles:
  mere: {group: start, edges: [meadow, river, meadow, meadow, meadow, meadow], segments: [river: [E]]}

  # One terrain, with or without meadow
  pasture:   {count: 1, edges: [meadow, meadow, meadow, meadow, meadow, meadow]}
  copse:     {count: 2, edges: [wood, wood, meadow, meadow, meadow, meadow],       segments: [wood: [NE, E]]}
  grove:     {count: 2, edges: [wood, wood, wood, meadow, meadow, meadow],         segments: [{wood: [NE, E, SE], symbols: [pine]}]}
  wildwood:  {count: 1, edges: [wood, wood, wood, wood, wood, wood],               segments: [{wood: [NE, E, SE, SW, W, NW], symbols: [pine]}]}
  strip:     {count: 2, edges: [wheat, wheat, meadow, meadow, meadow, meadow],     segments: [wheat: [NE, E]]}
  acre:      {count: 2, edges: [wheat, wheat, wheat, meadow, meadow, meadow],      segments: [{wheat: [NE, E, SE], symbols: [ear]}]}
  harvest:   {count: 1, edges: [wheat, wheat, wheat, wheat, wheat, wheat],         segments: [{wheat: [NE, E, SE, SW, W, NW], symbols: [ear]}]}
  cottages:  {count: 3, edges: [village, village, meadow, meadow, meadow, meadow], segments: [village: [NE, E]]}
  street:    {count: 2, edges: [meadow, village, meadow, meadow, village, meadow], segments: [village: [E, W]]}

  # Two or three terrains
  clearing:  {count: 2, edges: [wood, wood, wood, meadow, wheat, meadow],        segments: [{wood: [NE, E, SE], symbols: [pine]}, wheat: [W]]}
  spinney:   {count: 2, edges: [wheat, wheat, wheat, meadow, wood, meadow],      segments: [{wheat: [NE, E, SE], symbols: [ear]}, wood: [W]]}
  hedgerow:  {count: 3, edges: [wood, wood, meadow, wheat, wheat, meadow],       segments: [wood: [NE, E], wheat: [SW, W]]}
  lodge:     {count: 3, edges: [wood, wood, meadow, village, village, meadow],   segments: [wood: [NE, E], village: [SW, W]]}
  farmstead: {count: 3, edges: [wheat, wheat, meadow, village, village, meadow], segments: [wheat: [NE, E], village: [SW, W]]}
  parish:    {count: 2, edges: [wood, meadow, wheat, meadow, village, meadow],   segments: [wood: [NE], wheat: [SE], village: [W]]}
  common:    {count: 2, edges: [wheat, meadow, wood, meadow, village, meadow],   segments: [wheat: [NE], wood: [SE], village: [W]]}

  # The river
  reach:     {count: 2, edges: [meadow, river, meadow, meadow, river, meadow],  segments: [river: [E, W]]}
  ford:      {count: 2, edges: [wood, river, wheat, wheat, river, wood],        segments: [river: [E, W], wood: [NW, NE], wheat: [SE, SW]]}
  wharf:     {count: 1, edges: [village, river, meadow, meadow, river, village], segments: [river: [E, W], village: [NW, NE]]}
  willows:   {count: 2, edges: [wood, river, meadow, river, meadow, wood],      segments: [river: [E, SW], wood: [NW, NE]]}
  mill:      {count: 2, edges: [meadow, river, meadow, river, wheat, wheat],    segments: [river: [E, SW], wheat: [W, NW]]}
  ferry:     {count: 2, edges: [meadow, river, meadow, river, meadow, village], segments: [river: [E, SW], village: [NW]]}
  oxbow:     {count: 2, edges: [meadow, meadow, river, river, meadow, meadow],  segments: [river: [SE, SW]]}
  pond:      {count: 2, edges: [meadow, meadow, meadow, meadow, river, meadow], segments: [river: [W]]}
