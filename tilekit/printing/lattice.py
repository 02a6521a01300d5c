"""Where tiles lie on a sheet, such that every cut is one straight stroke across it.

Hexes touch only at their corners, and leave small triangles of waste. Their sides then fall on
three families of lines, none of which crosses a tile. A honeycomb would need a zigzag cut.
A few more fit if the sheet is first cut into strips, since each strip then has its own lines.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tilekit.art.cells import SIZE
from tilekit.art.shapes import Box, Point, box_around
from tilekit.model.findings import TilekitError
from tilekit.model.grid import Grid
from tilekit.printing.options import PrintOptions, millimetres
from tilekit.printing.page import Page
from tilekit.printing.sheets import Cutout, Placing, Sheet, SheetFrame, frames, too_large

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

    def holding(self, cutouts: Sequence[Cutout | None]) -> Sheet:
        filled = zip(self.places, cutouts, strict=False)
        placings = [Placing(it, at, self.turn, self.size / SIZE) for at, it in filled if it]
        return Sheet(placings, int(bool(self.turn)) if self.in_strips else None)


@dataclass(frozen=True)
class SheetLayout:
    """How every sheet of one size of cell is arranged."""

    frame: SheetFrame
    lattice: Lattice

    def pages(
        self, cutouts: Sequence[Cutout | None], title: str, kind: str, prefix: str = ""
    ) -> Iterator[Page]:
        """None leaves a place empty.

        Rather than leave a few to a sheet of their own, the last one holds them in strips.
        """
        lattice, each, bleed = self.lattice, len(self.lattice.places), self.frame.options.bleed
        batches = [cutouts[start : start + each] for start in range(0, len(cutouts), each)]
        sheets = list(map(lattice.holding, batches))
        strips = fullest_lattice(self.frame.room, lattice.grid, lattice.size, bleed, in_strips=True)
        last_two = [cutout for batch in batches[-2:] for cutout in batch]
        if each < len(last_two) <= len(strips.places):
            sheets[-2:] = [strips.holding(last_two)]
        return self.frame.pages(sheets, title, kind, prefix)


def lay_out(grid: Grid, size: float, options: PrintOptions) -> SheetLayout:
    layouts = (
        SheetLayout(it, fullest_lattice(it.room, grid, size, options.bleed))
        for it in frames(options)
    )
    layout = max(layouts, key=lambda layout: len(layout.lattice.places))
    if not layout.lattice.places:
        raise TilekitError(too_large(f"a tile of {millimetres(size)}", options))
    return layout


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
