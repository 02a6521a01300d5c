# Foxwood's 85 habitats and five starters. The terrains and animals on each are those of Cascadia by
# Randy Flynn, as John Herrick's engine lists them (github.com/Jrh0203/cascadia-ai).
#
# Shows hexes of several cells, tiles that may not be turned, and symbols of a whole tile.
format: 2
kind: tileset
name: Foxwood
grid: hex

terrains:
  mountain: {colour: "#b4b9c2", texture: peaks}
  forest:   {colour: "#3f7a4a", texture: trees}
  prairie:  {colour: "#e3c868", texture: crops}
  wetland:  {colour: "#8aa452", texture: reeds}
  river:    {colour: "#4f9ad4", texture: waves}

symbols:
  bear: {}
  elk: {icon: deer, colour: "#d9b25a"}
  salmon: {icon: fish, colour: "#e8607a"}
  hawk: {colour: "#5c86c0"}
  fox: {}
  haven: {icon: acorn}

edges: {m: [mountain], f: [forest], p: [prairie], w: [wetland], r: [river]}

tiles:
  H1: {count: 2, all: mountain, symbols: [hawk, haven]}
  H3: {all: mountain, symbols: [bear, haven]}
  H4: {count: 2, all: mountain, symbols: [elk, haven]}
  H6: {count: 2, all: forest, symbols: [bear, haven]}
  H8: {all: forest, symbols: [elk, haven]}
  H9: {count: 2, all: forest, symbols: [fox, haven]}
  H11: {count: 2, all: prairie, symbols: [elk, haven]}
  H13: {all: prairie, symbols: [fox, haven]}
  H14: {count: 2, all: prairie, symbols: [salmon, haven]}
  H16: {count: 2, all: wetland, symbols: [fox, haven]}
  H18: {count: 2, all: wetland, symbols: [salmon, haven]}
  H20: {all: wetland, symbols: [hawk, haven]}
  H21: {count: 2, all: river, symbols: [hawk, haven]}
  H23: {all: river, symbols: [salmon, haven]}
  H24: {count: 2, all: river, symbols: [bear, haven]}
  H26: {edges: [m, m, f, f, f, m], segments: [mountain: [NE, E, NW], forest: [SE, SW, W]], symbols: [bear, elk, hawk]}
  H27: {edges: [m, m, f, f, f, m], segments: [mountain: [NE, E, NW], forest: [SE, SW, W]], symbols: [bear, elk, fox]}
  H28: {edges: [m, m, f, f, f, m], segments: [mountain: [NE, E, NW], forest: [SE, SW, W]], symbols: [bear, hawk]}
  H29: {edges: [m, m, f, f, f, m], segments: [mountain: [NE, E, NW], forest: [SE, SW, W]], symbols: [elk, hawk]}
  H30: {edges: [m, m, f, f, f, m], segments: [mountain: [NE, E, NW], forest: [SE, SW, W]], symbols: [bear, fox]}
  H31: {edges: [m, m, f, f, f, m], segments: [mountain: [NE, E, NW], forest: [SE, SW, W]], symbols: [elk, fox]}
  H32: {edges: [m, m, p, p, p, m], segments: [mountain: [NE, E, NW], prairie: [SE, SW, W]], symbols: [bear, elk, fox]}
  H33: {edges: [m, m, p, p, p, m], segments: [mountain: [NE, E, NW], prairie: [SE, SW, W]], symbols: [bear, salmon, fox]}
  H34: {edges: [m, m, p, p, p, m], segments: [mountain: [NE, E, NW], prairie: [SE, SW, W]], symbols: [elk, hawk]}
  H35: {edges: [m, m, p, p, p, m], segments: [mountain: [NE, E, NW], prairie: [SE, SW, W]], symbols: [hawk, fox]}
  H36: {edges: [m, m, p, p, p, m], segments: [mountain: [NE, E, NW], prairie: [SE, SW, W]], symbols: [bear, salmon]}
  H37: {edges: [m, m, p, p, p, m], segments: [mountain: [NE, E, NW], prairie: [SE, SW, W]], symbols: [elk, salmon]}
  H38: {edges: [m, m, w, w, w, m], segments: [mountain: [NE, E, NW], wetland: [SE, SW, W]], symbols: [bear, hawk, fox]}
  H39: {edges: [m, m, w, w, w, m], segments: [mountain: [NE, E, NW], wetland: [SE, SW, W]], symbols: [bear, elk, salmon]}
  H40: {edges: [m, m, w, w, w, m], segments: [mountain: [NE, E, NW], wetland: [SE, SW, W]], symbols: [salmon, hawk]}
  H41: {edges: [m, m, w, w, w, m], segments: [mountain: [NE, E, NW], wetland: [SE, SW, W]], symbols: [bear, salmon]}
  H42: {edges: [m, m, w, w, w, m], segments: [mountain: [NE, E, NW], wetland: [SE, SW, W]], symbols: [elk, fox]}
  H43: {edges: [m, m, w, w, w, m], segments: [mountain: [NE, E, NW], wetland: [SE, SW, W]], symbols: [elk, hawk]}
  H44: {edges: [f, f, p, p, p, f], segments: [forest: [NE, E, NW], prairie: [SE, SW, W]], symbols: [elk, salmon, fox]}
  H45: {edges: [f, f, p, p, p, f], segments: [forest: [NE, E, NW], prairie: [SE, SW, W]], symbols: [bear, elk]}
  H46: {edges: [f, f, p, p, p, f], segments: [forest: [NE, E, NW], prairie: [SE, SW, W]], symbols: [bear, fox]}
  H47: {edges: [f, f, p, p, p, f], segments: [forest: [NE, E, NW], prairie: [SE, SW, W]], symbols: [elk, fox]}
  H48: {edges: [f, f, p, p, p, f], segments: [forest: [NE, E, NW], prairie: [SE, SW, W]], symbols: [elk, salmon]}
  H49: {edges: [f, f, p, p, p, f], segments: [forest: [NE, E, NW], prairie: [SE, SW, W]], symbols: [salmon, fox]}
  H50: {edges: [f, f, w, w, w, f], segments: [forest: [NE, E, NW], wetland: [SE, SW, W]], symbols: [elk, salmon, hawk]}
  H51: {edges: [f, f, w, w, w, f], segments: [forest: [NE, E, NW], wetland: [SE, SW, W]], symbols: [bear, fox]}
  H52: {edges: [f, f, w, w, w, f], segments: [forest: [NE, E, NW], wetland: [SE, SW, W]], symbols: [bear, salmon]}
  H53: {edges: [f, f, w, w, w, f], segments: [forest: [NE, E, NW], wetland: [SE, SW, W]], symbols: [elk, salmon]}
  H54: {edges: [f, f, w, w, w, f], segments: [forest: [NE, E, NW], wetland: [SE, SW, W]], symbols: [elk, hawk]}
  H55: {edges: [f, f, w, w, w, f], segments: [forest: [NE, E, NW], wetland: [SE, SW, W]], symbols: [hawk, fox]}
  H56: {edges: [f, f, r, r, r, f], segments: [forest: [NE, E, NW], river: [SE, SW, W]], symbols: [elk, hawk, fox]}
  H57: {edges: [f, f, r, r, r, f], segments: [forest: [NE, E, NW], river: [SE, SW, W]], symbols: [bear, salmon]}
  H58: {edges: [f, f, r, r, r, f], segments: [forest: [NE, E, NW], river: [SE, SW, W]], symbols: [salmon, fox]}
  H59: {edges: [f, f, r, r, r, f], segments: [forest: [NE, E, NW], river: [SE, SW, W]], symbols: [elk, hawk]}
  H60: {edges: [f, f, r, r, r, f], segments: [forest: [NE, E, NW], river: [SE, SW, W]], symbols: [bear, elk]}
  H61: {edges: [f, f, r, r, r, f], segments: [forest: [NE, E, NW], river: [SE, SW, W]], symbols: [bear, fox]}
  H62: {edges: [p, p, w, w, w, p], segments: [prairie: [NE, E, NW], wetland: [SE, SW, W]], symbols: [elk, salmon, fox]}
  H63: {edges: [p, p, w, w, w, p], segments: [prairie: [NE, E, NW], wetland: [SE, SW, W]], symbols: [salmon, hawk, fox]}
  H64: {edges: [p, p, w, w, w, p], segments: [prairie: [NE, E, NW], wetland: [SE, SW, W]], symbols: [elk, fox]}
  H65: {edges: [p, p, w, w, w, p], segments: [prairie: [NE, E, NW], wetland: [SE, SW, W]], symbols: [elk, salmon]}
  H66: {edges: [p, p, w, w, w, p], segments: [prairie: [NE, E, NW], wetland: [SE, SW, W]], symbols: [hawk, fox]}
  H67: {edges: [p, p, w, w, w, p], segments: [prairie: [NE, E, NW], wetland: [SE, SW, W]], symbols: [salmon, hawk]}
  H68: {edges: [p, p, r, r, r, p], segments: [prairie: [NE, E, NW], river: [SE, SW, W]], symbols: [bear, salmon, fox]}
  H69: {edges: [p, p, r, r, r, p], segments: [prairie: [NE, E, NW], river: [SE, SW, W]], symbols: [bear, hawk, fox]}
  H70: {edges: [p, p, r, r, r, p], segments: [prairie: [NE, E, NW], river: [SE, SW, W]], symbols: [elk, salmon]}
  H71: {edges: [p, p, r, r, r, p], segments: [prairie: [NE, E, NW], river: [SE, SW, W]], symbols: [elk, hawk]}
  H72: {edges: [p, p, r, r, r, p], segments: [prairie: [NE, E, NW], river: [SE, SW, W]], symbols: [hawk, fox]}
  H73: {edges: [p, p, r, r, r, p], segments: [prairie: [NE, E, NW], river: [SE, SW, W]], symbols: [bear, fox]}
  H74: {edges: [w, w, r, r, r, w], segments: [wetland: [NE, E, NW], river: [SE, SW, W]], symbols: [bear, salmon, hawk]}
  H75: {edges: [w, w, r, r, r, w], segments: [wetland: [NE, E, NW], river: [SE, SW, W]], symbols: [salmon, fox]}
  H76: {edges: [w, w, r, r, r, w], segments: [wetland: [NE, E, NW], river: [SE, SW, W]], symbols: [hawk, fox]}
  H77: {edges: [w, w, r, r, r, w], segments: [wetland: [NE, E, NW], river: [SE, SW, W]], symbols: [salmon, hawk]}
  H78: {edges: [w, w, r, r, r, w], segments: [wetland: [NE, E, NW], river: [SE, SW, W]], symbols: [bear, salmon]}
  H79: {edges: [w, w, r, r, r, w], segments: [wetland: [NE, E, NW], river: [SE, SW, W]], symbols: [bear, hawk]}
  H80: {edges: [r, r, m, m, m, r], segments: [river: [NE, E, NW], mountain: [SE, SW, W]], symbols: [bear, salmon, hawk]}
  H81: {edges: [r, r, m, m, m, r], segments: [river: [NE, E, NW], mountain: [SE, SW, W]], symbols: [salmon, hawk]}
  H82: {edges: [r, r, m, m, m, r], segments: [river: [NE, E, NW], mountain: [SE, SW, W]], symbols: [bear, salmon]}
  H83: {edges: [r, r, m, m, m, r], segments: [river: [NE, E, NW], mountain: [SE, SW, W]], symbols: [bear, hawk]}
  H84: {edges: [r, r, m, m, m, r], segments: [river: [NE, E, NW], mountain: [SE, SW, W]], symbols: [elk, hawk]}
  H85: {edges: [r, r, m, m, m, r], segments: [river: [NE, E, NW], mountain: [SE, SW, W]], symbols: [bear, elk]}
  S1:
    group: starter
    upright: true
    cells:
      0,0: {all: mountain, symbols: [bear, haven]}
      0,1: {edges: [f, f, f, w, w, w], segments: [forest: [NE, E, SE], wetland: [SW, W, NW]], symbols: [elk, hawk, fox]}
      1,0: {edges: [r, p, p, p, r, r], segments: [prairie: [E, SE, SW], river: [NE, W, NW]], symbols: [bear, salmon]}
  S2:
    group: starter
    upright: true
    cells:
      0,0: {all: wetland, symbols: [hawk, haven]}
      0,1: {edges: [f, f, f, r, r, r], segments: [forest: [NE, E, SE], river: [SW, W, NW]], symbols: [elk, salmon, hawk]}
      1,0: {edges: [p, m, m, m, p, p], segments: [mountain: [E, SE, SW], prairie: [NE, W, NW]], symbols: [bear, fox]}
  S3:
    group: starter
    upright: true
    cells:
      0,0: {all: prairie, symbols: [fox, haven]}
      0,1: {edges: [w, w, w, r, r, r], segments: [wetland: [NE, E, SE], river: [SW, W, NW]], symbols: [salmon, hawk, fox]}
      1,0: {edges: [f, m, m, m, f, f], segments: [mountain: [E, SE, SW], forest: [NE, W, NW]], symbols: [bear, elk]}
  S4:
    group: starter
    upright: true
    cells:
      0,0: {all: forest, symbols: [elk, haven]}
      0,1: {edges: [r, r, r, m, m, m], segments: [river: [NE, E, SE], mountain: [SW, W, NW]], symbols: [bear, elk, hawk]}
      1,0: {edges: [w, p, p, p, w, w], segments: [prairie: [E, SE, SW], wetland: [NE, W, NW]], symbols: [salmon, fox]}
  S5:
    group: starter
    upright: true
    cells:
      0,0: {all: river, symbols: [salmon, haven]}
      0,1: {edges: [f, f, f, p, p, p], segments: [forest: [NE, E, SE], prairie: [SW, W, NW]], symbols: [bear, elk, salmon]}
      1,0: {edges: [w, m, m, m, w, w], segments: [mountain: [E, SE, SW], wetland: [NE, W, NW]], symbols: [hawk, fox]}
