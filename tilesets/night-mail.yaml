# Night Mail's printed places and its track, our own set.
#
# Shows tiles that are printed on a board, tiles with words on them, and junctions.
format: 2
kind: tileset
name: Night Mail
grid: hex
size: 50mm

terrains:
  moor:    {colour: "#a9bd8b", texture: tufts, fills: true}
  track:   {colour: "#5b4f4a", texture: rails, shape: path}
  station: {colour: "#b8362f", texture: tower, shape: site}
  lake:    {colour: "#3d6fa3", texture: waves}

symbols:
  halt: {icon: pennant}

edges:
  moor:  [moor]
  track: [moor, track, moor]

back: {colour: "#1f2f56", text: Night Mail}

# Edges run NE, E, SE, SW, W, NW.
tiles:
  # Printed on the board. Track ends at a station, which borders it so that the mail goes through.
  office:
    text: Sorting Office
    edges: [track, moor, track, moor, track, moor]
    segments:
      - {terrain: station, borders: [track@NE, track@SE, track@W]}
      - track: [NE]
      - track: [SE]
      - track: [W]
  ashby: &town
    text: Ashby
    group: town
    edges: [moor, moor, moor, track, moor, track]
    segments:
      - {terrain: station, borders: [track@SW, track@NW]}
      - track: [SW]
      - track: [NW]
  brigg: {<<: *town, text: Brigg}
  colne: {<<: *town, text: Colne}
  dent:  {<<: *town, text: Dent}
  elsdon: {<<: *town, text: Elsdon}
  frome: {<<: *town, text: Frome}
  mere:  {all: lake}

  # Plain track, which may be upgraded.
  straight:      {count: 4, group: plain, edges: [moor, track, moor, moor, track, moor], segments: [track: [E, W]]}
  curve:         {count: 6, group: plain, edges: [moor, track, moor, track, moor, moor], segments: [track: [E, SW]]}
  hairpin:       {count: 3, group: plain, edges: [moor, track, track, moor, moor, moor], segments: [track: [E, SE]]}
  straight-halt: {count: 2, group: plain, edges: [moor, track, moor, moor, track, moor], segments: [{track: [E, W], symbols: [halt]}]}
  curve-halt:    {count: 4, group: plain, edges: [moor, track, moor, track, moor, moor], segments: [{track: [E, SW], symbols: [halt]}]}
  hairpin-halt:  {count: 2, group: plain, edges: [moor, track, track, moor, moor, moor], segments: [{track: [E, SE], symbols: [halt]}]}

  # Junctions. All their track is one line.
  wye:         {count: 3, group: junction, edges: [track, moor, track, moor, track, moor],   segments: [track: [NE, SE, W]]}
  left-points: {count: 3, group: junction, edges: [track, track, moor, moor, track, moor],   segments: [track: [NE, E, W]]}
  right-points: {count: 3, group: junction, edges: [moor, track, track, moor, track, moor],  segments: [track: [E, SE, W]]}
  fan:         {count: 2, group: junction, edges: [track, track, track, moor, moor, moor],   segments: [track: [NE, E, SE]]}
