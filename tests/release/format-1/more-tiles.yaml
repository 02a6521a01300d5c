format: 1
kind: tileset
adds_to: tiles
tiles:
  no: {count: 3, edges: [town, grass, grass, grass], segments: [town: [N]]}
