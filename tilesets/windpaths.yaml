# Windpaths' 35 tiles: every way to pair eight points, as in Tsuro by Tom McMurchie.
#
# Shows two paths on each side, and a tile that is printed round the rim.
format: 2
kind: tileset
name: Windpaths
grid: square

terrains:
  sky:  {fills: true, colour: "#3a7ab0", texture: clouds}
  wind: {shape: path, colour: "#fff6dc", texture: plain}

edges:
  two: [wind, wind]
  sky: [sky]

tiles:
  shore: {edges: [two, sky, sky, sky], segments: [wind: [N1], wind: [N2]]}
  T1: {edges: [two, two, two, two], segments: [wind: [N1, N2], wind: [E1, E2], wind: [S1, S2], wind: [W1, W2]]}
  T2: {edges: [two, two, two, two], segments: [wind: [N1, N2], wind: [E1, S1], wind: [E2, W1], wind: [S2, W2]]}
  T3: {edges: [two, two, two, two], segments: [wind: [N1, W1], wind: [N2, S2], wind: [E1, S1], wind: [E2, W2]]}
  T4: {edges: [two, two, two, two], segments: [wind: [N1, S2], wind: [N2, S1], wind: [E1, W2], wind: [E2, W1]]}
  T5: {edges: [two, two, two, two], segments: [wind: [N1, E1], wind: [N2, S1], wind: [E2, W2], wind: [S2, W1]]}
  T6: {edges: [two, two, two, two], segments: [wind: [N1, S1], wind: [N2, W2], wind: [E1, E2], wind: [S2, W1]]}
  T7: {edges: [two, two, two, two], segments: [wind: [N1, N2], wind: [E1, W1], wind: [E2, W2], wind: [S1, S2]]}
  T8: {edges: [two, two, two, two], segments: [wind: [N1, E1], wind: [N2, W1], wind: [E2, W2], wind: [S1, S2]]}
  T9: {edges: [two, two, two, two], segments: [wind: [N1, S1], wind: [N2, S2], wind: [E1, W1], wind: [E2, W2]]}
  T10: {edges: [two, two, two, two], segments: [wind: [N1, N2], wind: [E1, W2], wind: [E2, S1], wind: [S2, W1]]}
  T11: {edges: [two, two, two, two], segments: [wind: [N1, E1], wind: [N2, W2], wind: [E2, S1], wind: [S2, W1]]}
  T12: {edges: [two, two, two, two], segments: [wind: [N1, E2], wind: [N2, S2], wind: [E1, W2], wind: [S1, W1]]}
  T13: {edges: [two, two, two, two], segments: [wind: [N1, S1], wind: [N2, E2], wind: [E1, W2], wind: [S2, W1]]}
  T14: {edges: [two, two, two, two], segments: [wind: [N1, E2], wind: [N2, W2], wind: [E1, W1], wind: [S1, S2]]}
  T15: {edges: [two, two, two, two], segments: [wind: [N1, N2], wind: [E1, S2], wind: [E2, W1], wind: [S1, W2]]}
  T16: {edges: [two, two, two, two], segments: [wind: [N1, E2], wind: [N2, W1], wind: [E1, S2], wind: [S1, W2]]}
  T17: {edges: [two, two, two, two], segments: [wind: [N1, N2], wind: [E1, W2], wind: [E2, S2], wind: [S1, W1]]}
  T18: {edges: [two, two, two, two], segments: [wind: [N1, W2], wind: [N2, W1], wind: [E1, E2], wind: [S1, S2]]}
  T19: {edges: [two, two, two, two], segments: [wind: [N1, W2], wind: [N2, E1], wind: [E2, S1], wind: [S2, W1]]}
  T20: {edges: [two, two, two, two], segments: [wind: [N1, E1], wind: [N2, S1], wind: [E2, W1], wind: [S2, W2]]}
  T21: {edges: [two, two, two, two], segments: [wind: [N1, W2], wind: [N2, E2], wind: [E1, S2], wind: [S1, W1]]}
  T22: {edges: [two, two, two, two], segments: [wind: [N1, W2], wind: [N2, S2], wind: [E1, W1], wind: [E2, S1]]}
  T23: {edges: [two, two, two, two], segments: [wind: [N1, S1], wind: [N2, S2], wind: [E1, W2], wind: [E2, W1]]}
  T24: {edges: [two, two, two, two], segments: [wind: [N1, N2], wind: [E1, S1], wind: [E2, S2], wind: [W1, W2]]}
  T25: {edges: [two, two, two, two], segments: [wind: [N1, E1], wind: [N2, W2], wind: [E2, S2], wind: [S1, W1]]}
  T26: {edges: [two, two, two, two], segments: [wind: [N1, W2], wind: [N2, S2], wind: [E1, E2], wind: [S1, W1]]}
  T27: {edges: [two, two, two, two], segments: [wind: [N1, S1], wind: [N2, E2], wind: [E1, W1], wind: [S2, W2]]}
  T28: {edges: [two, two, two, two], segments: [wind: [N1, W1], wind: [N2, E2], wind: [E1, S2], wind: [S1, W2]]}
  T29: {edges: [two, two, two, two], segments: [wind: [N1, N2], wind: [E1, W2], wind: [E2, W1], wind: [S1, S2]]}
  T30: {edges: [two, two, two, two], segments: [wind: [N1, E2], wind: [N2, E1], wind: [S1, W1], wind: [S2, W2]]}
  T31: {edges: [two, two, two, two], segments: [wind: [N1, E2], wind: [N2, S2], wind: [E1, W1], wind: [S1, W2]]}
  T32: {edges: [two, two, two, two], segments: [wind: [N1, W2], wind: [N2, W1], wind: [E1, S2], wind: [E2, S1]]}
  T33: {edges: [two, two, two, two], segments: [wind: [N1, E1], wind: [N2, E2], wind: [S1, W1], wind: [S2, W2]]}
  T34: {edges: [two, two, two, two], segments: [wind: [N1, S2], wind: [N2, W1], wind: [E1, W2], wind: [E2, S1]]}
  T35: {edges: [two, two, two, two], segments: [wind: [N1, S2], wind: [N2, E2], wind: [E1, W1], wind: [S1, W2]]}
