"""The board in letters, for a person who plays in the terminal."""

from collections.abc import Collection
from dataclasses import dataclass
from string import ascii_lowercase

from tilekit.model.grid import Cell, cell_text
from tilekit.model.position import Position
from tilekit.model.tile import Edge, Tile
from tilekit.model.tileset import TileSet

WIDTH, HEIGHT = 8, 3
FILL_MARK = "."


@dataclass(frozen=True)
class Lettering:
    """Draws tiles with a letter for each terrain, along the sides that it reaches."""

    tileset: TileSet

    @property
    def marks(self) -> dict[str, str]:
        marks: dict[str, str] = {}
        for name, terrain in self.tileset.terrains.items():
            letters = (c for c in name.lower() + ascii_lowercase if c in ascii_lowercase)
            free = (letter for letter in letters if letter not in marks.values())
            marks[name] = FILL_MARK if terrain.fills else next(free, "?")
        return marks

    def legend(self) -> str:
        marks = "  ".join(f"{mark} {terrain}" for terrain, mark in self.marks.items())
        return f"{marks}   (in the middle: a piece's seat and the terrain under it)"

    def tile(self, tile: Tile, middle: str = "") -> list[str]:
        """A turned tile as three lines."""
        inside = "".join(self.marks[s.terrain] for s in tile.segments if not s.bands)
        middle = f"{(middle or inside)[:3]:^3}"
        if len(tile.edges) == 4:
            n, e, s, w = (self._side(edge) for edge in tile.edges)
            return [f" +{n}+ ", f" {w[1]}{middle}{e[1]} ", f" +{s[::-1]}+ "]
        ne, e, se, sw, w, nw = (self._side(edge) for edge in tile.edges)
        bottom = (se + sw[1:])[::-1]
        return [f"/{nw[:2]}{ne}\\", f"{w[1]} {middle} {e[1]}", f"\\{bottom}/"]

    def board(self, position: Position, open_cells: Collection[Cell]) -> str:
        """Every laid tile, and the x,y of each cell in `open_cells`."""
        blocks = {cell: ["", f"{cell_text(cell):^7}", ""] for cell in open_cells}
        pieces = {cell: (i, piece) for (cell, i), piece in position.pieces.items()}
        for cell, (name, rotation) in position.tiles.items():
            tile, middle = self.tileset.tiles[name].turned(rotation), ""
            if cell in pieces:
                segment, piece = pieces[cell]
                middle = f"{piece.seat}{self.marks[tile.segments[segment].terrain]}"
            blocks[cell] = self.tile(tile, middle)
        slant = WIDTH // 2 if self.tileset.grid.name == "hex" else 0
        return _pasted({(x * WIDTH + y * slant, y * HEIGHT): b for (x, y), b in blocks.items()})

    def _side(self, edge: Edge) -> str:
        """Three marks, read clockwise: both ends, and the most telling band between them."""
        marks = [self.marks[terrain] for terrain in edge]
        telling = (mark for mark in marks[1:-1] or marks if mark != FILL_MARK)
        return marks[0] + next(telling, FILL_MARK) + marks[-1]


def _pasted(blocks: dict[tuple[int, int], list[str]]) -> str:
    left = min(x for x, _ in blocks)
    lines: dict[int, str] = {}
    for (x, y), block in sorted(blocks.items()):
        for row, text in enumerate(block, y):
            lines[row] = lines.get(row, "").ljust(x - left) + text
    return "\n".join(lines.get(row, "").rstrip() for row in range(min(lines), max(lines) + 1))
