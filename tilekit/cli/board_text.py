"""The board in letters, for a person who plays in the terminal."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from string import ascii_lowercase

from tilekit.cli.output import LINE
from tilekit.model.grid import ORIGIN, Cell, cell_text
from tilekit.model.position import ExtraPiece, Position
from tilekit.model.ruleset import NOBODY, Ruleset
from tilekit.model.tile import Edge, Tile

Block = list[str]

WIDTH = 8
FILL_MARK, EMPTY_MARK = ".", "·"
WIDEST_OUTLINED = 12
"""A board of up to so many cells across is shown whole, with its empty cells."""


def lettering_of(rules: Ruleset) -> "Lettering":
    """Where all tiles have the same sides, a terrain's letter would say nothing."""
    tiles = [tile for tile in rules.tileset.tiles.values() if tile.name not in rules.printed]
    edges = {edge for tile in tiles for _, face in tile.cells for edge in face.edges}
    is_maze = len(edges) == 1 and len(min(edges)) > 1 and rules.grid.name == "square"
    return rules.derived(PathLettering if is_maze else Lettering)


@dataclass(frozen=True)
class Lettering:
    """Draws tiles with a letter for each terrain, along the sides that it reaches."""

    rules: Ruleset

    @cached_property
    def marks(self) -> dict[str, str]:
        terrains = self.rules.tileset.terrains
        letters = _letters([name for name, terrain in terrains.items() if not terrain.fills])
        return {name: letters.get(name, FILL_MARK) for name in terrains}

    @cached_property
    def symbol_marks(self) -> dict[str, str]:
        return _letters(self.rules.tileset.symbols, taken=self.marks.values())

    @cached_property
    def piece_marks(self) -> dict[str, str]:
        neutral = [name for name, piece in self.rules.pieces.items() if piece.is_neutral]
        return {name: letter.upper() for name, letter in _letters(neutral).items()}

    @property
    def legend(self) -> str:
        has_own = len(self.piece_marks) < len(self.rules.pieces)
        middle = ["a piece's seat and the terrain under it"] * has_own
        middle += [f"{mark} {name}" for name, mark in self.piece_marks.items()]
        pieces = f"   (in the middle: {'; '.join(middle)})" if middle else ""
        return _key(self.marks) + self._symbols_key + pieces

    def board(self, position: Position, open_cells: Collection[Cell], *, axes: bool = False) -> str:
        """Every laid tile, and the x,y of each cell in `open_cells`."""
        blocks = {cell: ["", f"{EMPTY_MARK:^7}"] for cell in self._outline()}
        blocks |= {cell: ["", f"{cell_text(cell):^7}", ""] for cell in open_cells}
        pieces = sorted(_pieces(position), key=lambda extra: extra.piece.seat == NOBODY)
        for cell in position.tiles:
            here = [extra for extra in pieces if extra.cell == cell]
            blocks[cell] = self.cell(position.face(self.rules.tileset, cell), here)
        if axes and blocks:
            blocks |= _axes(blocks)
        return "\n".join(self._pasted(blocks))

    def whole(self, tile: Tile) -> Block:
        """A turned tile with all its cells. If it has several, a star marks its cell 0,0."""
        blocks = {cell: self.cell(face) for cell, face in tile.cells}
        if tile.other_cells:
            blocks[ORIGIN][0] = f"*{blocks[ORIGIN][0][1:]}"
        return self._pasted(blocks)

    def cell(self, tile: Tile, pieces: Sequence[ExtraPiece] = ()) -> Block:
        """One cell as three lines. Pieces hide what is printed in its middle."""
        if len(tile.edges) == 4:
            n, e, s, w = (self._side(edge) for edge in tile.edges)
            return [f" +{n}+ ", f" {w[1]}{self._middle(tile, pieces, 3)}{e[1]} ", f" +{s[::-1]}+ "]
        ne, e, se, sw, w, nw = (self._side(edge) for edge in tile.edges)
        middle, bottom = self._middle(tile, pieces, 5), (se + sw[1:])[::-1]
        return [f"/{nw[:2]}{ne}\\", f"{w[1]}{middle}{e[1]}", f"\\{bottom}/"]

    @property
    def _height(self) -> int:
        return 3

    @property
    def _symbols_key(self) -> str:
        return f"   symbols: {_key(self.symbol_marks)}" if self.symbol_marks else ""

    def _middle(self, tile: Tile, pieces: Sequence[ExtraPiece], width: int) -> str:
        sites = (self.marks[segment.terrain] for segment in tile.segments if not segment.bands)
        symbols = (self.symbol_marks[name] for name in tile.cell_symbols)
        printed = [mark for mark in (*sites, *symbols) if mark != FILL_MARK]
        text = "".join([self._piece(tile, extra) for extra in pieces] or printed)
        text = text if len(text) <= width else f"{text[: width - 1]}+"
        return f"{text:^{width}}"

    def _piece(self, tile: Tile, extra: ExtraPiece) -> str:
        _, segment, (seat, name) = extra
        if seat == NOBODY:
            return self.piece_marks[name]
        return f"{seat}{'' if segment is None else self.marks[tile.segments[segment].terrain]}"

    def _side(self, edge: Edge) -> str:
        """Three marks, read clockwise: both ends, and the most telling band between them."""
        marks = [self.marks[terrain] for terrain in edge]
        telling = (mark for mark in marks[1:-1] or marks if mark != FILL_MARK)
        return marks[0] + next(telling, FILL_MARK) + marks[-1]

    def _outline(self) -> list[Cell]:
        bounds = self.rules.board
        is_small = bounds.ranges and max(map(len, bounds.ranges)) <= WIDEST_OUTLINED
        return list(bounds.cells(self.rules.grid)) if is_small else []

    def _pasted(self, blocks: dict[Cell, Block]) -> Block:
        slant = WIDTH // 2 if self.rules.grid.name == "hex" else 0
        placed = {(x * WIDTH + y * slant, y * self._height): b for (x, y), b in blocks.items()}
        left, lines = min((x for x, _ in placed), default=0), dict[int, str]()
        for (x, y), block in sorted(placed.items()):
            for row, text in enumerate(block, y):
                lines[row] = lines.get(row, "").ljust(x - left) + text
        rows = range(min(lines, default=0), max(lines, default=-1) + 1)
        return [lines.get(row, "").rstrip() for row in rows]


class PathLettering(Lettering):
    """Draws square tiles with a letter for each segment, wherever that meets a side."""

    @property
    def legend(self) -> str:
        joined = "On a tile, like letters are joined. A seat's number marks where its piece is."
        return joined + self._symbols_key

    def cell(self, tile: Tile, pieces: Sequence[ExtraPiece] = ()) -> Block:
        marks = dict(zip(self._paths(tile), ascii_lowercase, strict=False))
        standing = [extra for extra in pieces if extra.segment in marks and extra.piece.seat]
        marks |= {extra.segment or 0: f"{extra.piece.seat:X}" for extra in standing}
        n, e, s, w = ([marks[i] for _, i in side if i in marks] for side in tile.rim)
        rows = self._height - 2
        middle = self._middle(tile, [extra for extra in pieces if extra not in standing], 3)
        sides = ("".join(side).center(rows)[:rows] for side in (w[::-1], e))
        inner = zip_longest(*sides, [middle], fillvalue="   ")
        return [_across(n), *(f" {w}{text}{e} " for w, e, text in inner), _across(s[::-1])]

    @cached_property
    def _height(self) -> int:
        tiles = self.rules.tileset.tiles.values()
        ends = (sum(i in self._paths(t) for _, i in side) for t in tiles for side in t.rim)
        return 2 + max(1, *ends)

    def _paths(self, tile: Tile) -> list[int]:
        return tile.segments_of([name for name, mark in self.marks.items() if mark != FILL_MARK])


def side_by_side(blocks: Iterable[Block]) -> str:
    """As many to a row as fit on a line."""
    rows: list[Block] = []
    for block in blocks:
        used = max(map(len, rows[-1])) + 3 if rows else LINE
        if used + max(map(len, block)) > LINE:
            rows.append(block)
        else:
            pairs = zip_longest(rows[-1], block, fillvalue="")
            rows[-1] = [left.ljust(used) + right for left, right in pairs]
    return "\n".join(line.rstrip() for row in rows for line in row)


def _across(marks: list[str]) -> str:
    spaced = (" " if len(marks) == 2 else "").join(marks)
    return f" +{spaced[:3]:^3}+ " if marks else ""


def _letters(names: Iterable[str], taken: Collection[str] = ()) -> dict[str, str]:
    """For each name, the first of its letters that is still free."""
    found: dict[str, str] = {}
    for name in names:
        letters = (c for c in name.lower() + ascii_lowercase if c in ascii_lowercase)
        found[name] = next((c for c in letters if c not in (*taken, *found.values())), "?")
    return found


def _key(marks: dict[str, str]) -> str:
    return "  ".join(f"{mark} {name}" for name, mark in marks.items())


def _pieces(position: Position) -> list[ExtraPiece]:
    on_segments = (ExtraPiece(*node, piece) for node, piece in position.pieces.items())
    return [*on_segments, *position.extras]


def _axes(cells: Collection[Cell]) -> dict[Cell, Block]:
    """Labels for the columns above the cells, and for the rows to their left."""
    xs, ys = {x for x, _ in cells}, {y for _, y in cells}
    columns = {(x, min(ys) - 1): ["", "", f"{f'x={x}':^7}"] for x in xs}
    return columns | {(min(xs) - 1, y): ["", f"{f'y={y}':>7}", ""] for y in ys}
