"""The laid tiles, and the empty cells beside them."""

from collections.abc import Iterator
from functools import lru_cache

from tilekit.engine.copying import shallow_copy
from tilekit.model.grid import Bounds, Cell, Grid
from tilekit.model.position import LaidTile, Node
from tilekit.model.tile import Band, Edge, Segment, Tile, joining_bands

ORIGIN: Cell = (0, 0)

Facing = tuple[Edge | None, ...]
"""For each side of a cell, the edge that its neighbour shows it, if it has one."""


class Gap:
    """An empty cell. Those that face the same edges are one object, which is quick to hash."""

    def __init__(self, facing: Facing) -> None:
        self.facing = facing
        self._after: dict[tuple[int, Edge], Gap] = {}

    def facing_also(self, side: int, edge: Edge) -> "Gap":
        if (side, edge) not in self._after:
            self._after[side, edge] = gap_facing(
                (*self.facing[:side], edge, *self.facing[side + 1 :])
            )
        return self._after[side, edge]

    def __reduce__(self) -> tuple[object, tuple[Facing]]:
        return gap_facing, (self.facing,)


@lru_cache(maxsize=2**14)
def gap_facing(facing: Facing) -> Gap:
    return Gap(facing)


class Board:
    def __init__(self, grid: Grid, bounds: Bounds) -> None:
        self.grid = grid
        self.bounds = bounds
        self.laid: dict[Cell, LaidTile] = {}
        self.tiles: dict[Cell, Tile] = {}
        """Each tile turned as it lies."""
        self._alone = gap_facing((None,) * len(grid.sides))
        self.gaps = {ORIGIN: self._alone}
        """The empty cells that touch a tile. A bare board offers just the origin."""
        self._frontier: dict[Cell, Facing] | None = None

    @property
    def frontier(self) -> dict[Cell, Facing]:
        if self._frontier is None:
            self._frontier = {cell: gap.facing for cell, gap in self.gaps.items()}
        return self._frontier

    def lay(self, tile: Tile, cell: Cell, rotation: int) -> None:
        if not self.tiles:
            self.gaps.clear()
        self.gaps.pop(cell, None)
        self._frontier = None
        self.laid[cell] = LaidTile(tile.name, rotation)
        self.tiles[cell] = turned = tile.turned(rotation)
        x, y = cell
        for (dx, dy), back, edge in zip(
            self.grid.steps, self.grid.opposites, turned.edges, strict=True
        ):
            there = x + dx, y + dy
            if there in self.gaps or self.is_empty(there):
                self.gaps[there] = self.gaps.get(there, self._alone).facing_also(back, edge)

    def is_empty(self, cell: Cell) -> bool:
        """Whether a tile could still come here. Cells off the board don't exist."""
        return cell not in self.tiles and self.bounds.hold(self.grid, cell)

    def neighbours(self, cell: Cell) -> Iterator[tuple[int, Cell, Tile]]:
        """Each side of a cell that has a tile across it, with that tile's cell and the tile."""
        x, y = cell
        for side, (dx, dy) in enumerate(self.grid.steps):
            if tile := self.tiles.get((x + dx, y + dy)):
                yield side, (x + dx, y + dy), tile

    def open_ends(self, cell: Cell, segment: Segment) -> list[Cell]:
        """For each band of a laid segment that faces an empty cell, that cell."""
        (x, y), steps = cell, self.grid.steps
        across = [(x + steps[side][0], y + steps[side][1]) for side, _ in segment.bands]
        return [there for there in across if there in self.gaps]

    def joins(self, tile: Tile, cell: Cell) -> list[tuple[Band, int, Node]]:
        """The bands that a turned tile joins at a cell, with the segment on either side of each."""
        joins = []
        for side, there, neighbour in self.neighbours(cell):
            back = self.grid.opposites[side]
            ours, theirs = tile.rim[side], neighbour.rim[back]
            for a, b in joining_bands(tile.edges[side], neighbour.edges[back]):
                joins.append((*ours[a], (there, theirs[b][1])))
        return joins

    def copy(self) -> "Board":
        twin = shallow_copy(self)
        twin.laid, twin.tiles = dict(self.laid), dict(self.tiles)
        twin.gaps = dict(self.gaps)
        return twin
