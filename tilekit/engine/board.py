"""The laid tiles, and the empty cells beside them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from tilekit.engine.copying import shallow_copier
from tilekit.model.grid import ORIGIN, Bounds, Cell, Grid, seat_of
from tilekit.model.position import LaidTile, Node
from tilekit.model.tile import Band, Edge, Segment, Tile, joining_bands

Facing = tuple[Edge | None, ...]
"""For each side of a cell, the edge that its neighbour shows it, if it has one."""


class Gap:
    """An empty cell. Those that face the same edges are one object, which is quick to hash."""

    def __init__(self, facing: Facing) -> None:
        self.facing = facing
        self.faced = [(side, edge) for side, edge in enumerate(facing) if edge]
        """Just the sides that have a neighbour."""
        self._after: dict[tuple[int, Edge], Gap] = {}

    def facing_also(self, side: int, edge: Edge) -> "Gap":
        if not (gap := self._after.get((side, edge))):
            facing = (*self.facing[:side], edge, *self.facing[side + 1 :])
            gap = self._after[side, edge] = gap_facing(facing)
        return gap

    def __reduce__(self) -> tuple[object, tuple[Facing]]:
        return gap_facing, (self.facing,)


@lru_cache(maxsize=2**14)
def gap_facing(facing: Facing) -> Gap:
    return Gap(facing)


_laid_tile = lru_cache(maxsize=2**12)(LaidTile)


class Board:
    __slots__ = ("_alone", "_frontier", "bounds", "gaps", "grid", "laid", "open_cells", "tiles")

    def __init__(self, grid: Grid, bounds: Bounds, open_cells: Sequence[Cell] = ()) -> None:
        self.grid = grid
        self.bounds = bounds
        self.open_cells = open_cells
        self.laid: dict[Cell, LaidTile] = {}
        self.tiles: dict[Cell, Tile] = {}
        """What each cell shows, turned as it lies."""
        self._alone = gap_facing((None,) * len(grid.sides))
        self.gaps = dict.fromkeys(open_cells or [ORIGIN], self._alone)
        """The empty cells that are open, or touch a tile, or once did. Else there is the origin."""
        self._frontier: dict[Cell, Facing] | None = None

    @property
    def frontier(self) -> dict[Cell, Facing]:
        if self._frontier is None:
            self._frontier = {cell: gap.facing for cell, gap in self.gaps.items()}
        return self._frontier

    def lay(self, turned: Tile, cell: Cell, rotation: int) -> None:
        """One cell of a tile."""
        gaps, tiles, grid = self.gaps, self.tiles, self.grid
        if not tiles and len(gaps) == 1:
            gaps.clear()
        gaps.pop(cell, None)
        self._frontier = None
        self.laid[cell] = _laid_tile(turned.name, rotation)
        tiles[cell] = turned
        (x, y), edges, backs = cell, turned.edges, grid.opposites
        for side, (dx, dy) in enumerate(grid.steps):
            there = x + dx, y + dy
            if there not in tiles and (there in gaps or self.bounds.hold(grid, there)):
                gaps[there] = gaps.get(there, self._alone).facing_also(backs[side], edges[side])

    def clear(self, cells: Collection[Cell], ever_laid: Iterable[Cell]) -> None:
        """Empty some cells. The gaps keep the order in which they first came beside a tile."""
        for cell in cells:
            del self.laid[cell], self.tiles[cell]
        grid, sides = self.grid, range(len(self.grid.sides))
        known = (
            near for cell in ever_laid for near in (cell, *(grid.across(cell, s) for s in sides))
        )
        empty = filter(self.is_empty, dict.fromkeys([*self.open_cells, *known]))
        self.gaps = {cell: self.gap_at(cell) for cell in empty}
        self._frontier = None

    def gap_at(self, cell: Cell) -> Gap:
        """What faces a cell, whether or not that is empty."""
        gap = self._alone
        for side, _, tile in self.neighbours(cell):
            gap = gap.facing_also(side, tile.edges[self.grid.opposite(side)])
        return gap

    def cells_of(self, seat: int) -> list[Cell]:
        """The filled cells of a seat's own board. A shared one is seat 1's."""
        return [cell for cell in self.tiles if seat_of(cell) == seat]

    def is_empty(self, cell: Cell) -> bool:
        """Whether a tile could still come here. Cells off the board don't exist."""
        return cell not in self.tiles and self.bounds.hold(self.grid, cell)

    def neighbours(self, cell: Cell) -> Iterator[tuple[int, Cell, Tile]]:
        """Each side of a cell that has a tile across it, with that tile's cell and the tile."""
        x, y = cell
        for side, (dx, dy) in enumerate(self.grid.steps):
            if tile := self.tiles.get((x + dx, y + dy)):
                yield side, (x + dx, y + dy), tile

    def open_sides(self, cell: Cell) -> set[int]:
        """The sides of a laid tile that face an empty cell."""
        (x, y), gaps = cell, self.gaps
        return {side for side, (dx, dy) in enumerate(self.grid.steps) if (x + dx, y + dy) in gaps}

    def open_ends(self, cell: Cell, segment: Segment) -> list[Cell]:
        """For each band of a laid segment that faces an empty cell, that cell."""
        (x, y), steps = cell, self.grid.steps
        across = [(x + steps[side][0], y + steps[side][1]) for side, _ in segment.bands]
        return [there for there in across if there in self.gaps]

    def joins(self, tile: Tile, cell: Cell) -> list[tuple[Band, int, Node]]:
        """The bands that a turned tile joins at a cell, with the segment on either side of each."""
        joins, (x, y), backs = [], cell, self.grid.opposites
        for side, (dx, dy) in enumerate(self.grid.steps):
            if neighbour := self.tiles.get(there := (x + dx, y + dy)):
                ours, theirs = tile.rim[side], neighbour.rim[backs[side]]
                for a, b in joining_bands(tile.edges[side], neighbour.edges[backs[side]]):
                    band, segment = ours[a]
                    joins.append((band, segment, (there, theirs[b][1])))
        return joins

    def copy(self) -> "Board":
        twin = _copy_board(self)
        twin.laid, twin.tiles, twin.gaps = self.laid.copy(), self.tiles.copy(), self.gaps.copy()
        return twin


_copy_board = shallow_copier(Board)
