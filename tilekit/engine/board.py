"""The laid tiles, and the empty cells beside them."""

from collections.abc import Iterator

from tilekit.engine.copying import shallow_copy
from tilekit.model.grid import Bounds, Cell, Grid
from tilekit.model.position import LaidTile, Node
from tilekit.model.tile import Band, Edge, Segment, Tile, joining_bands

ORIGIN: Cell = (0, 0)

Facing = tuple[Edge | None, ...]
"""For each side of a cell, the edge that its neighbour shows it, if it has one."""


class Board:
    def __init__(self, grid: Grid, bounds: Bounds) -> None:
        self.grid = grid
        self.bounds = bounds
        self.laid: dict[Cell, LaidTile] = {}
        self.tiles: dict[Cell, Tile] = {}
        """Each tile turned as it lies."""
        self._alone: Facing = (None,) * len(grid.sides)
        self.frontier: dict[Cell, Facing] = {ORIGIN: self._alone}
        """The empty cells that touch a tile. A bare board offers just the origin."""

    def lay(self, tile: Tile, cell: Cell, rotation: int) -> None:
        if not self.tiles:
            self.frontier.clear()
        self.frontier.pop(cell, None)
        self.laid[cell] = LaidTile(tile.name, rotation)
        self.tiles[cell] = turned = tile.turned(rotation)
        for side, edge in enumerate(turned.edges):
            neighbour = self.grid.across(cell, side)
            if self.is_empty(neighbour):
                facing = list(self.frontier.get(neighbour, self._alone))
                facing[self.grid.opposite(side)] = edge
                self.frontier[neighbour] = tuple(facing)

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
        across = self.grid.across
        return [at for side, _ in segment.bands if (at := across(cell, side)) in self.frontier]

    def joins(self, tile: Tile, cell: Cell) -> list[tuple[Band, int, Node]]:
        """The bands that a turned tile joins at a cell, with the segment on either side of each."""
        joins = []
        for side, there, neighbour in self.neighbours(cell):
            back = self.grid.opposite(side)
            ours, theirs = tile.rim[side], neighbour.rim[back]
            for a, b in joining_bands(tile.edges[side], neighbour.edges[back]):
                joins.append((*ours[a], (there, theirs[b][1])))
        return joins

    def copy(self) -> "Board":
        twin = shallow_copy(self)
        twin.laid, twin.tiles = dict(self.laid), dict(self.tiles)
        twin.frontier = dict(self.frontier)
        return twin
