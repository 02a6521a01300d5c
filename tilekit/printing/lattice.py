"""Where tiles lie on a sheet, such that every cut is one straight stroke across it.

Hexes touch only at their corners, and leave small triangles of waste. Their sides then fall on
three families of lines, none of which crosses a tile. A honeycomb would need a zigzag cut.
A few more fit if the sheet is first cut into strips, since each strip then has its own lines.
"""

import math
from dataclasses import dataclass

from tilekit.art.cells import SIZE, corners
from tilekit.art.shapes import Box, Group, Point, Shape, box_around, placed
from tilekit.model.grid import Grid

FLAT_TOP = 30.0
"""The turn that puts a side of a hex at its top."""

_SLACK = 1e-6
"""Lets six 45 mm tiles fit in 270 mm, whatever the rounding."""


@dataclass(frozen=True)
class Lattice:
    grid: Grid
    size: float
    turn: float
    places: tuple[Point, ...]
    """The tiles' centres, in reading order."""
    in_strips: bool = False

    def put(self, drawing: Shape, place: Point, *, mirrored: bool = False) -> Group:
        turn = -self.turn if mirrored else self.turn
        return placed(drawing, place, turn=turn, scale=self.size / SIZE)

    def corners(self, place: Point) -> list[Point]:
        return list(map(self.put(Group(()), place).transform.moved, corners(self.grid)))

    def strip_of(self, place: Point) -> float:
        """The same for tiles that the same cuts pass."""
        return place[1 if self.turn else 0] if self.in_strips else 0


def fullest_lattice(
    room: Box, grid: Grid, size: float, bleed: float, *, in_strips: bool = False
) -> Lattice:
    """As many tiles as fit with their bleed, in the middle of the room. There may be none."""
    pitch = size + 2 * bleed
    if grid.name == "hex":
        columns = [(x, y) for y, x in _hex_rows(room.height, room.width, pitch, in_strips)]
        ways = [(0.0, columns), (FLAT_TOP, _hex_rows(room.width, room.height, pitch, in_strips))]
    else:
        across, down = range(_fitting(room.width, pitch)), range(_fitting(room.height, pitch))
        ways = [(0.0, [(x * pitch, y * pitch) for y in down for x in across])]
    turn, places = max(ways, key=lambda way: len(way[1]))
    return Lattice(
        grid, size, turn, _centred(sorted(places, key=lambda at: at[::-1]), room), in_strips
    )


def _hex_rows(width: float, height: float, pitch: float, in_strips: bool) -> list[Point]:
    """Rows of flat-topped hexes, each row shifted by half a hex from the last, unless in strips."""
    span = pitch * 2 / math.sqrt(3)
    shifts = [0 if in_strips else row % 2 * span / 2 for row in range(_fitting(height, pitch))]
    return [
        (shift + column * span, row * pitch)
        for row, shift in enumerate(shifts)
        for column in range(_fitting(width - shift, span))
    ]


def _fitting(room: float, pitch: float) -> int:
    return math.floor(room / pitch + _SLACK)


def _centred(places: list[Point], room: Box) -> tuple[Point, ...]:
    if not places:
        return ()
    block = box_around(places)
    dx = room.x - block.x + (room.width - block.width) / 2
    dy = room.y - block.y + (room.height - block.height) / 2
    return tuple((x + dx, y + dy) for x, y in places)
