# Crownland's keep and its 48 dominoes. The terrains, crowns and numbers are those of Kingdomino by
# Bruno Cathala, as Martin Butler's engine lists them (github.com/mratin/kdom).
#
# Shows tiles of several cells, one terrain in a word, and a value on each tile.
format: 2
kind: tileset
name: Crownland
grid: square
size: 40 mm

terrains:
  keep:   {colour: "#b9b2a6", texture: walls}
  wheat:  {colour: "#e6c655", texture: crops}
  forest: {colour: "#3f7a4a", texture: trees}
  lake:   {colour: "#4a90c9", texture: waves}
  grass:  {colour: "#a3cc6c", texture: tufts}
  swamp:  {colour: "#9a9470", texture: reeds}
  mine:   {colour: "#474350", texture: rocks}

symbols:
  crown: {icon: crown}

tiles:
  keep: {all: keep, upright: true}
  D1:
    values: {number: 1}
    cells:
      0,0: {all: wheat}
      1,0: {all: wheat}
  D2:
    values: {number: 2}
    cells:
      0,0: {all: wheat}
      1,0: {all: wheat}
  D3:
    values: {number: 3}
    cells:
      0,0: {all: forest}
      1,0: {all: forest}
  D4:
    values: {number: 4}
    cells:
      0,0: {all: forest}
      1,0: {all: forest}
  D5:
    values: {number: 5}
    cells:
      0,0: {all: forest}
      1,0: {all: forest}
  D6:
    values: {number: 6}
    cells:
      0,0: {all: forest}
      1,0: {all: forest}
  D7:
    values: {number: 7}
    cells:
      0,0: {all: lake}
      1,0: {all: lake}
  D8:
    values: {number: 8}
    cells:
      0,0: {all: lake}
      1,0: {all: lake}
  D9:
    values: {number: 9}
    cells:
      0,0: {all: lake}
      1,0: {all: lake}
  D10:
    values: {number: 10}
    cells:
      0,0: {all: grass}
      1,0: {all: grass}
  D11:
    values: {number: 11}
    cells:
      0,0: {all: grass}
      1,0: {all: grass}
  D12:
    values: {number: 12}
    cells:
      0,0: {all: swamp}
      1,0: {all: swamp}
  D13:
    values: {number: 13}
    cells:
      0,0: {all: wheat}
      1,0: {all: forest}
  D14:
    values: {number: 14}
    cells:
      0,0: {all: wheat}
      1,0: {all: lake}
  D15:
    values: {number: 15}
    cells:
      0,0: {all: wheat}
      1,0: {all: grass}
  D16:
    values: {number: 16}
    cells:
      0,0: {all: wheat}
      1,0: {all: swamp}
  D17:
    values: {number: 17}
    cells:
      0,0: {all: forest}
      1,0: {all: lake}
  D18:
    values: {number: 18}
    cells:
      0,0: {all: forest}
      1,0: {all: grass}
  D19:
    values: {number: 19}
    cells:
      0,0: {all: wheat, symbols: [crown]}
      1,0: {all: forest}
  D20:
    values: {number: 20}
    cells:
      0,0: {all: wheat, symbols: [crown]}
      1,0: {all: lake}
  D21:
    values: {number: 21}
    cells:
      0,0: {all: wheat, symbols: [crown]}
      1,0: {all: grass}
  D22:
    values: {number: 22}
    cells:
      0,0: {all: wheat, symbols: [crown]}
      1,0: {all: swamp}
  D23:
    values: {number: 23}
    cells:
      0,0: {all: wheat, symbols: [crown]}
      1,0: {all: mine}
  D24:
    values: {number: 24}
    cells:
      0,0: {all: forest, symbols: [crown]}
      1,0: {all: wheat}
  D25:
    values: {number: 25}
    cells:
      0,0: {all: forest, symbols: [crown]}
      1,0: {all: wheat}
  D26:
    values: {number: 26}
    cells:
      0,0: {all: forest, symbols: [crown]}
      1,0: {all: wheat}
  D27:
    values: {number: 27}
    cells:
      0,0: {all: forest, symbols: [crown]}
      1,0: {all: wheat}
  D28:
    values: {number: 28}
    cells:
      0,0: {all: forest, symbols: [crown]}
      1,0: {all: lake}
  D29:
    values: {number: 29}
    cells:
      0,0: {all: forest, symbols: [crown]}
      1,0: {all: grass}
  D30:
    values: {number: 30}
    cells:
      0,0: {all: lake, symbols: [crown]}
      1,0: {all: wheat}
  D31:
    values: {number: 31}
    cells:
      0,0: {all: lake, symbols: [crown]}
      1,0: {all: wheat}
  D32:
    values: {number: 32}
    cells:
      0,0: {all: lake, symbols: [crown]}
      1,0: {all: forest}
  D33:
    values: {number: 33}
    cells:
      0,0: {all: lake, symbols: [crown]}
      1,0: {all: forest}
  D34:
    values: {number: 34}
    cells:
      0,0: {all: lake, symbols: [crown]}
      1,0: {all: forest}
  D35:
    values: {number: 35}
    cells:
      0,0: {all: lake, symbols: [crown]}
      1,0: {all: forest}
  D36:
    values: {number: 36}
    cells:
      0,0: {all: wheat}
      1,0: {all: grass, symbols: [crown]}
  D37:
    values: {number: 37}
    cells:
      0,0: {all: lake}
      1,0: {all: grass, symbols: [crown]}
  D38:
    values: {number: 38}
    cells:
      0,0: {all: wheat}
      1,0: {all: swamp, symbols: [crown]}
  D39:
    values: {number: 39}
    cells:
      0,0: {all: grass}
      1,0: {all: swamp, symbols: [crown]}
  D40:
    values: {number: 40}
    cells:
      0,0: {all: mine, symbols: [crown]}
      1,0: {all: wheat}
  D41:
    values: {number: 41}
    cells:
      0,0: {all: wheat}
      1,0: {all: grass, symbols: [crown, crown]}
  D42:
    values: {number: 42}
    cells:
      0,0: {all: lake}
      1,0: {all: grass, symbols: [crown, crown]}
  D43:
    values: {number: 43}
    cells:
      0,0: {all: wheat}
      1,0: {all: swamp, symbols: [crown, crown]}
  D44:
    values: {number: 44}
    cells:
      0,0: {all: grass}
      1,0: {all: swamp, symbols: [crown, crown]}
  D45:
    values: {number: 45}
    cells:
      0,0: {all: mine, symbols: [crown, crown]}
      1,0: {all: wheat}
  D46:
    values: {number: 46}
    cells:
      0,0: {all: swamp}
      1,0: {all: mine, symbols: [crown, crown]}
  D47:
    values: {number: 47}
    cells:
      0,0: {all: swamp}
      1,0: {all: mine, symbols: [crown, crown]}
  D48:
    values: {number: 48}
    cells:
      0,0: {all: wheat}
      1,0: {all: mine, symbols: [crown, crown, crown]}
