"""Sheets of things to cut out, with their backs on the other side or across a fold."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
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
from tilekit.printing.page import (
    GREY,
    HAIRLINE,
    Page,
    body,
    footer,
    footer_of_a_back,
    registration_marks,
)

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
        sheets = self._filled(cutouts)
        for number, (layout, some) in enumerate(sheets, 1):
            filled = zip(layout.lattice.places, some, strict=False)
            sheet = {place: cutout for place, cutout in filled if cutout}
            label = f"{prefix}{number:0{len(str(len(sheets)))}}"
            note = f"{kind} · sheet {number} of {len(sheets)}"
            note += " · cut into strips first" if layout.lattice.in_strips else ""
            yield layout._front(sheet, label, footer(self.options, title, note))
            if self.options.two_sided:
                yield Page(f"{label}-back", layout._other_side(sheet))

    def _filled(
        self, cutouts: Sequence[Cutout | None]
    ) -> list[tuple["Layout", Sequence[Cutout | None]]]:
        """Rather than leave a few to a sheet of their own, the last one holds them in strips."""
        each, room = len(self.lattice.places), self.area.grown(-MARK_ROOM)
        sheets = [(self, cutouts[start : start + each]) for start in range(0, len(cutouts), each)]
        grid, size = self.lattice.grid, self.lattice.size
        strips = fullest_lattice(room, grid, size, self.options.bleed, in_strips=True)
        last_two = [cutout for _, some in sheets[-2:] for cutout in some]
        if each < len(last_two) <= len(strips.places):
            sheets[-2:] = [(replace(self, lattice=strips), last_two)]
        return sheets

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
        targets: Outline = ()
        if self.options.marks in ("crop", "both"):
            crops = self._crop_marks(sheet)
            ends = [[mark.start, *((step[0], step[1]) for step in mark.steps)] for mark in crops]
            taken = [*self._taken(sheet), *map(box_around, ends)]
            targets = registration_marks(self.options, taken)
            shapes.append(Path(crops, None, BLACK, HAIRLINE))
            shapes.append(Path(targets, None, BLACK, 2 * HAIRLINE))
        return Page(label, Group((*shapes, foot)), cuts, folds, targets)

    def _crop_marks(self, sheet: dict[Point, Cutout]) -> Outline:
        lattice, bleed = self.lattice, self.options.bleed
        marks: Outline = ()
        for strip in sorted(set(map(lattice.strip_of, sheet))):
            tiles = [lattice.corners(place) for place in sheet if lattice.strip_of(place) == strip]
            block = box_around(corner for tile in tiles for corner in tile)
            reach = block.grown(_MARK_LENGTH + bleed)
            if lattice.in_strips:  # Further out, its slanting lines would cross the next strip.
                x, y, width, height = block.grown(bleed + 2 * HAIRLINE)
                narrow = {"y": y, "height": height} if lattice.turn else {"x": x, "width": width}
                reach = reach._replace(**narrow)
            marks += crop_marks(tiles, _overlap(reach, self.area).grown(-HAIRLINE))
        return marks

    def _taken(self, sheet: dict[Point, Cutout]) -> list[Box]:
        """Around each front, and each back that is on the same side."""
        places = [*sheet, *(map(self.fold.across, sheet) if self.fold else ())]
        return [box_around(self.lattice.corners(at)).grown(self.options.bleed) for at in places]

    def _other_side(self, sheet: dict[Point, Cutout]) -> Shape:
        width = self.options.page.width
        backs = self._backs({(width - x, y): cutout for (x, y), cutout in sheet.items()})
        moved = placed(turned_over(Group(tuple(backs)), self.options), self.options.offset)
        return Group((turned_over(footer_of_a_back(self.options), self.options), moved))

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
