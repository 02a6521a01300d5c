"""The board in letters, for a person who plays in the terminal."""

from collections.abc import Collection
from dataclasses import dataclass
from string import ascii_lowercase

from tilekit.model.grid import Cell, cell_text
from tilekit.model.position import ExtraPiece, Position
from tilekit.model.ruleset import NOBODY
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

    def legend(self, position: Position) -> str:
        marks = "  ".join(f"{mark} {terrain}" for terrain, mark in self.marks.items())
        neutral = dict.fromkeys(p.piece for _, _, p in _pieces(position) if p.seat == NOBODY)
        others = "".join(f"; {_initial(name)} {name}" for name in neutral)
        return f"{marks}   (in the middle: a piece's seat and the terrain under it{others})"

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

    def board(self, position: Position, open_cells: Collection[Cell], *, axes: bool = False) -> str:
        """Every laid tile, and the x,y of each cell in `open_cells`."""
        blocks = {cell: ["", f"{cell_text(cell):^7}", ""] for cell in open_cells}
        pieces = sorted(_pieces(position), key=lambda extra: extra.piece.seat == NOBODY)
        for cell, (name, rotation) in position.tiles.items():
            tile = self.tileset.tiles[name].turned(rotation)
            middle = "".join(self._piece(tile, extra) for extra in pieces if extra.cell == cell)
            blocks[cell] = self.tile(tile, middle if len(middle) <= 3 else f"{middle[:2]}+")
        if axes and blocks:
            blocks |= _axes(blocks)
        slant = WIDTH // 2 if self.tileset.grid.name == "hex" else 0
        return _pasted({(x * WIDTH + y * slant, y * HEIGHT): b for (x, y), b in blocks.items()})

    def _piece(self, tile: Tile, extra: ExtraPiece) -> str:
        _, segment, (seat, name) = extra
        if seat == NOBODY:
            return _initial(name)
        return f"{seat}{'' if segment is None else self.marks[tile.segments[segment].terrain]}"

    def _side(self, edge: Edge) -> str:
        """Three marks, read clockwise: both ends, and the most telling band between them."""
        marks = [self.marks[terrain] for terrain in edge]
        telling = (mark for mark in marks[1:-1] or marks if mark != FILL_MARK)
        return marks[0] + next(telling, FILL_MARK) + marks[-1]


def _pieces(position: Position) -> list[ExtraPiece]:
    on_segments = (ExtraPiece(*node, piece) for node, piece in position.pieces.items())
    return [*on_segments, *position.extras]


def _initial(name: str) -> str:
    return name[:1].upper()[:1]


def _axes(cells: Collection[Cell]) -> dict[Cell, list[str]]:
    """Labels for the columns above the cells, and for the rows to their left."""
    xs, ys = {x for x, _ in cells}, {y for _, y in cells}
    columns = {(x, min(ys) - 1): ["", "", f"{f'x={x}':^7}"] for x in xs}
    return columns | {(min(xs) - 1, y): ["", f"{f'y={y}':>7}", ""] for y in ys}


def _pasted(blocks: dict[tuple[int, int], list[str]]) -> str:
    if not blocks:
        return ""
    left = min(x for x, _ in blocks)
    lines: dict[int, str] = {}
    for (x, y), block in sorted(blocks.items()):
        for row, text in enumerate(block, y):
            lines[row] = lines.get(row, "").ljust(x - left) + text
    return "\n".join(lines.get(row, "").rstrip() for row in range(min(lines), max(lines) + 1))
