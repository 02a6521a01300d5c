"""Sheets of things to cut out, with their backs on the other side or across a fold."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tilekit.art.colours import BLACK
from tilekit.art.shapes import (
    Box,
    Group,
    Outline,
    Path,
    Point,
    Shape,
    box_around,
    line,
    placed,
    polygon,
)
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.grid import Grid
from tilekit.printing.cuts import crop_marks, strokes
from tilekit.printing.lattice import Lattice, fullest_lattice
from tilekit.printing.options import PrintOptions, millimetres
from tilekit.printing.page import GREY, HAIRLINE, Page, body, footer

MARK_ROOM = 2.0
"""What is always kept clear around the tiles, for crop marks and for the backs to bleed into."""
SURROUND = MARK_ROOM * math.sqrt(3) / 2
"""The most bleed at which a hex's corner stays within that room."""
_MARK_LENGTH = 6.0


class Cutout(NamedTuple):
    """One tile or piece, drawn as art draws a tile."""

    front: Group
    back: Group | None = None
    surround: Group | None = None
    """The back with a bleed, to lie beneath backs that have none, in case the printer drifts."""


class _Fold(NamedTuple):
    start: Point
    end: Point

    def across(self, point: Point) -> Point:
        (x, y), upright = point, self.start[0] == self.end[0]
        return (2 * self.start[0] - x, y) if upright else (x, 2 * self.start[1] - y)


@dataclass(frozen=True)
class Layout:
    """How every sheet of one size of cutout is arranged."""

    options: PrintOptions
    lattice: Lattice
    area: Box
    """The part of the page that holds the fronts and their marks."""
    fold: _Fold | None

    def pages(
        self,
        cutouts: Sequence[Cutout | None],
        title: str,
        kind: str,
        prefix: str = "",
    ) -> Iterator[Page]:
        """None leaves a place empty. `kind` is for the footer, and `prefix` for the labels."""
        places = self.lattice.places
        starts = range(0, len(cutouts), len(places))
        for number, start in enumerate(starts, 1):
            filled = zip(places, cutouts[start : start + len(places)], strict=False)
            sheet = {place: cutout for place, cutout in filled if cutout}
            label = f"{prefix}{number:0{len(str(len(starts)))}}"
            note = f"{kind} · sheet {number} of {len(starts)}"
            yield self._front(sheet, label, footer(self.options, title, note))
            if self.options.two_sided:
                yield Page(f"{label}-back", self._other_side(sheet))

    def _front(self, sheet: dict[Point, Cutout], label: str, foot: Shape) -> Page:
        tiles = [self.lattice.corners(place) for place in sheet]
        apart = self.options.bleed > 0
        cuts = tuple(polygon(tile)[0] for tile in tiles) if apart else strokes(tiles)
        shapes: list[Shape] = [self.lattice.put(it.front, place) for place, it in sheet.items()]
        folds: Outline = ()
        if self.fold:
            folds = line(self.fold)
            shapes += self._backs({self.fold.across(place): it for place, it in sheet.items()})
            shapes.append(Path(folds, stroke=GREY, width=2 * HAIRLINE, dash=(2, 1.5)))
        if self.options.marks in ("outline", "both"):
            shapes.append(Path(cuts, stroke=BLACK, width=HAIRLINE))
        if self.options.marks in ("crop", "both"):
            block = box_around(corner for tile in tiles for corner in tile)
            reach = _overlap(block.grown(_MARK_LENGTH + self.options.bleed), self.area)
            shapes.append(Path(crop_marks(tiles, reach.grown(-HAIRLINE)), None, BLACK, HAIRLINE))
        return Page(label, Group((*shapes, foot)), cuts, folds)

    def _other_side(self, sheet: dict[Point, Cutout]) -> Shape:
        width = self.options.page.width
        backs = self._backs({(width - x, y): cutout for (x, y), cutout in sheet.items()})
        return placed(turned_over(Group(tuple(backs)), self.options), self.options.offset)

    def _backs(self, sheet: dict[Point, Cutout]) -> list[Shape]:
        layers = [(it.surround, at) for at, it in sheet.items()]
        layers += [(it.back, at) for at, it in sheet.items()]
        return [self.lattice.put(art, at, mirrored=True) for art, at in layers if art]


def lay_out(grid: Grid, size: float, options: PrintOptions) -> Layout:
    layouts = (
        Layout(
            options, fullest_lattice(area.grown(-MARK_ROOM), grid, size, options.bleed), area, fold
        )
        for area, fold in _areas(options)
    )
    layout = max(layouts, key=lambda layout: len(layout.lattice.places))
    if not layout.lattice.places:
        raise TilekitError(_too_large(size, options))
    return layout


def turned_over(back: Shape, options: PrintOptions) -> Shape:
    """A back that was drawn for turning the sheet like a page of a book, for the flip in use."""
    width, height = options.paper
    like_a_book = (options.backs == "long-edge") == (height >= width)
    return back if like_a_book else placed(back, (width, height), turn=180)


def _areas(options: PrintOptions) -> list[tuple[Box, _Fold | None]]:
    x, y, width, height = area = body(options)
    if options.backs != "fold":
        return [(area, None)]
    across, down = x + width / 2, y + height / 2
    return [
        (area._replace(width=width / 2), _Fold((across, y), (across, y + height))),
        (area._replace(height=height / 2), _Fold((x, down), (x + width, down))),
    ]


def _too_large(size: float, options: PrintOptions) -> Finding:
    tile = f"a tile of {millimetres(size)}"
    tile += f" with {millimetres(options.bleed)} of bleed" if options.bleed else ""
    room = body(options).grown(-MARK_ROOM)
    page = "half of the page" if options.backs == "fold" else "the page"
    return Finding(
        f"{tile} is larger than {page}; inside the margins, the whole page has room for "
        f"{round(room.width, 2):g} × {millimetres(room.height)}",
        "Choose a larger --paper, or a smaller --size, --bleed or --margin.",
    )


def _overlap(a: Box, b: Box) -> Box:
    x, y = max(a.x, b.x), max(a.y, b.y)
    return Box(x, y, min(a.x + a.width, b.x + b.width) - x, min(a.y + a.height, b.y + b.height) - y)
