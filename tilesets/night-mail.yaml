# Night Mail's printed places and its track, our own set.
#
# Shows tiles that are printed on a board, words on tiles, junctions, and a site that links paths.
format: 2
kind: tileset
name: Night Mail
grid: hex

terrains:
  moor:    {colour: "#b4c794", texture: tufts, fills: true}
  track:   {colour: "#5b4f4a", texture: rails, shape: path}
  station: {colour: "#e0b050", texture: tower, shape: site}
  lake:    {colour: "#3d6fa3", texture: waves}
  fell:    {colour: "#4a4f5e", texture: peaks}

symbols:
  halt: {icon: pennant}

edges:
  moor:  [moor]
  track: [moor, track, moor]

back: {colour: "#1f2f56", text: Night Mail}

# Edges run NE, E, SE, SW, W, NW.
tiles:
  # Printed on the board. A line ends at a station, which borders it so that the mail goes through.
  office:
    text: Sorting Office
    edges: [track, track, track, track, track, track]
    segments:
      - {terrain: station, borders: [track@NE, track@E, track@SE, track@SW, track@W, track@NW]}
      - track: [NE]
      - track: [E]
      - track: [SE]
      - track: [SW]
      - track: [W]
      - track: [NW]
  ashby: &town
    text: Ashby
    group: town
    edges: [moor, moor, moor, track, track, track]
    segments:
      - {terrain: station, borders: [track@SW, track@W, track@NW]}
      - track: [SW]
      - track: [W]
      - track: [NW]
  brigg:  {<<: *town, text: Brigg}
  colne:  {<<: *town, text: Colne}
  dent:   {<<: *town, text: Dent}
  elsdon: {<<: *town, text: Elsdon}
  frome:  {<<: *town, text: Frome}
  mere:   {all: lake}
  fells:  {all: fell}

  # Plain track, which may be upgraded.
  straight:      {count: 4, group: plain, edges: [moor, track, moor, moor, track, moor], segments: [track: [E, W]]}
  curve:         {count: 5, group: plain, edges: [moor, track, moor, track, moor, moor], segments: [track: [E, SW]]}
  hairpin:       {count: 6, group: plain, edges: [moor, track, track, moor, moor, moor], segments: [track: [E, SE]]}
  straight-halt: {count: 2, group: plain, edges: [moor, track, moor, moor, track, moor], segments: [{track: [E, W], symbols: [halt]}]}
  curve-halt:    {count: 2, group: plain, edges: [moor, track, moor, track, moor, moor], segments: [{track: [E, SW], symbols: [halt]}]}
  hairpin-halt:  {count: 2, group: plain, edges: [moor, track, track, moor, moor, moor], segments: [{track: [E, SE], symbols: [halt]}]}
  terminus:      {count: 3, group: plain, edges: [moor, moor, moor, moor, track, moor],  segments: [{track: [W], symbols: [halt]}]}

  # Junctions. All the track of one is part of the same line.
  wye:          {count: 1, group: junction, edges: [track, moor, track, moor, track, moor],  segments: [track: [NE, SE, W]]}
  left-points:  {count: 3, group: junction, edges: [track, track, moor, moor, track, moor],  segments: [track: [NE, E, W]]}
  right-points: {count: 3, group: junction, edges: [moor, track, track, moor, track, moor],  segments: [track: [E, SE, W]]}
  fan:          {count: 3, group: junction, edges: [track, track, track, moor, moor, moor],  segments: [track: [NE, E, SE]]}
  scissors:     {count: 1, group: junction, edges: [track, track, moor, track, track, moor], segments: [track: [NE, E, SW, W]]}
  yard:         {count: 1, group: junction, edges: [track, track, track, track, moor, moor], segments: [track: [NE, E, SE, SW]]}
