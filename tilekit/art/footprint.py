"""The ground that some cells cover together: a tile of any shape, or a board."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from shapely import Polygon

from tilekit.art.cells import cell_centre, corners, on_board, tile_outline
from tilekit.art.geometry import Area, nearest_to, outline_of, union
from tilekit.art.shapes import Box, Group, Outline, Point, Shape, box_around, line, placed
from tilekit.model.grid import HEX, ORIGIN, Cell, Grid
from tilekit.model.tile import Tile

OVERLAP = 0.3
"""Two pictures that only met would leave a hairline between them."""


@dataclass(frozen=True)
class Footprint:
    """Cell 0,0 lies about the origin. A bleed pushes every side out, or in if it is negative."""

    grid: Grid
    cells: tuple[Cell, ...] = (ORIGIN,)

    @cached_property
    def centres(self) -> list[Point]:
        return [cell_centre(self.grid, cell) for cell in self.cells]

    def area(self, bleed: float = 0) -> Area:
        return _area(self, bleed)

    def outline(self, bleed: float = 0) -> Outline:
        if self.cells == (ORIGIN,):
            return tile_outline(self.grid, bleed)
        return outline_of(self.area(bleed))

    def box(self, bleed: float = 0) -> Box:
        return box_around(point for cell in self.cells for point in self._corners(cell, bleed))

    @property
    def rings(self) -> tuple[list[Point], ...]:
        """The corners of its outline, and then of any holes."""
        if len(self.cells) == 1:
            return (self._corners(self.cells[0], 0),)
        return tuple([start, *((x, y) for x, y in steps)] for start, steps, _ in self.outline())

    @property
    def is_rectangle(self) -> bool:
        return [len(ring) for ring in self.rings] == [4]

    @property
    def mirrored(self) -> "Footprint":
        """As it lies when it is turned over like a page."""
        lean = int(self.grid == HEX)
        return Footprint(self.grid, tuple((-x - lean * y, y) for x, y in self.cells))

    def covered(self, drawings: Sequence[Shape], bleed: float) -> tuple[Group, ...]:
        """A drawing on each cell, and on the part of the bleed that is nearest to that."""
        seeds = {complex(*centre): part for part, centre in enumerate(self.centres)}
        shares = nearest_to(seeds, self.area(bleed))
        return tuple(
            Group(
                (placed(drawings[part], at),), clip=outline_of(shares[part].buffer(OVERLAP / 2, 1))
            )
            for part, at in enumerate(self.centres)
        )

    @property
    def seams(self) -> Outline:
        """The sides at which two of its cells meet."""
        grid, sides = self.grid, range(len(self.grid.sides) // 2)
        shared = ((c, s) for c in self.cells for s in sides if grid.across(c, s) in self.cells)
        return tuple(line(self._corners(cell, 0)[side : side + 2])[0] for cell, side in shared)

    def _corners(self, cell: Cell, bleed: float) -> list[Point]:
        return [on_board(self.grid, corner, cell, 0) for corner in corners(self.grid, bleed)]


def footprint_of(grid: Grid, tile: Tile) -> Footprint:
    return Footprint(grid, tuple(offset for offset, _ in tile.cells))


@lru_cache(maxsize=256)
def _area(footprint: Footprint, bleed: float) -> Area:
    joined = union(Polygon(footprint._corners(cell, OVERLAP)) for cell in footprint.cells)
    return joined.simplify(0.001).buffer(bleed - OVERLAP, join_style="mitre")
