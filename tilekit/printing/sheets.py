"""Sheets of things to cut out, with their backs on the other side or across a fold."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import shapely

from tilekit.art.colours import BLACK
from tilekit.art.geometry import lines_of, strands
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
from tilekit.model.findings import Finding
from tilekit.printing.cuts import MARK_GAP, crop_marks, strokes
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

Ring = Sequence[Point]


class Cutout(NamedTuple):
    """One tile, card or piece."""

    front: Group
    back: Group | None
    """As it is seen once the cutout is turned over like a page."""
    surround: Group | None
    """The back with a bleed, to lie beneath backs that have none, in case the printer drifts."""
    rings: tuple[Ring, ...]
    """The corners of its outline, and then of any holes."""
    name: str = ""


class Placing(NamedTuple):
    cutout: Cutout
    at: Point
    turn: float
    scale: float

    def put(self, drawing: Shape) -> Group:
        return placed(drawing, self.at, turn=self.turn, scale=self.scale)

    def rings(self, bleed: float = 0) -> list[Ring]:
        """On the page. With a bleed, only the outermost."""
        moved = self.put(Group(())).transform.moved
        rings: list[Ring] = [list(map(moved, ring)) for ring in self.cutout.rings]
        if bleed:
            grown = shapely.Polygon(rings[0]).buffer(bleed, join_style="mitre")
            return [[(at[0], at[1]) for at in grown.exterior.coords]]
        return rings


class Sheet(NamedTuple):
    placings: list[Placing]
    strips: int | None = None
    """If it is first cut into strips, the axis along which they follow each other."""


class _Fold(NamedTuple):
    start: Point
    end: Point

    def across(self, placing: Placing) -> Placing:
        x, y = placing.at
        if self.start[0] == self.end[0]:
            return placing._replace(at=(2 * self.start[0] - x, y), turn=-placing.turn)
        return placing._replace(at=(x, 2 * self.start[1] - y), turn=180 - placing.turn)


@dataclass(frozen=True)
class SheetFrame:
    """Where the fronts of a sheet go, and where their backs then do."""

    options: PrintOptions
    area: Box
    """The part of the page that holds the fronts and their marks."""
    fold: _Fold | None

    @property
    def room(self) -> Box:
        return self.area.grown(-MARK_ROOM)

    def pages(self, sheets: Sequence[Sheet], title: str, kind: str, prefix: str) -> Iterator[Page]:
        """`kind` is for the footer, and `prefix` for the labels."""
        for number, sheet in enumerate(sheets, 1):
            label = f"{prefix}{number:0{len(str(len(sheets)))}}"
            note = f"{kind} · sheet {number} of {len(sheets)}"
            note += "" if sheet.strips is None else " · cut into strips first"
            yield self._front(sheet, label, footer(self.options, title, note))
            if self.options.two_sided:
                yield Page(f"{label}-back", self._other_side(sheet.placings))

    def _front(self, sheet: Sheet, label: str, foot: Shape) -> Page:
        placings, apart = sheet.placings, self.options.bleed > 0
        rings = [ring for placing in placings for ring in placing.rings()]
        cuts = tuple(polygon(ring)[0] for ring in rings) if apart else strokes(rings)
        shapes: list[Shape] = [placing.put(placing.cutout.front) for placing in placings]
        folds: Outline = ()
        if self.fold:
            folds = line(self.fold)
            shapes += _backs(list(map(self.fold.across, placings)))
            shapes.append(Path(folds, stroke=GREY, width=2 * HAIRLINE, dash=(2, 1.5)))
        if self.options.marks in ("outline", "both"):
            shapes.append(Path(cuts, stroke=BLACK, width=HAIRLINE))
        targets: Outline = ()
        if self.options.marks in ("crop", "both"):
            crops = self._crop_marks(sheet)
            ends = [[mark.start, *((step[0], step[1]) for step in mark.steps)] for mark in crops]
            taken = [*self._taken(placings), *map(box_around, ends)]
            targets = registration_marks(self.options, taken)
            shapes.append(Path(crops, None, BLACK, HAIRLINE))
            shapes.append(Path(targets, None, BLACK, 2 * HAIRLINE))
        return Page(label, Group((*shapes, foot)), cuts, folds, targets)

    def _crop_marks(self, sheet: Sheet) -> Outline:
        bleed, axis = self.options.bleed, sheet.strips
        strips: dict[float, list[Ring]] = {}
        for placing in sheet.placings:
            strips.setdefault(0 if axis is None else placing.at[axis], []).extend(placing.rings())
        marks: Outline = ()
        for _, rings in sorted(strips.items()):
            block = box_around(corner for ring in rings for corner in ring)
            reach = block.grown(_MARK_LENGTH + bleed)
            if axis is not None:  # Further out, its slanting lines would cross the next strip.
                x, y, width, height = block.grown(bleed + 2 * HAIRLINE)
                narrow = {"y": y, "height": height} if axis else {"x": x, "width": width}
                reach = reach._replace(**narrow)
            marks += crop_marks(rings, reach.overlap(self.area).grown(-HAIRLINE))
        return _off_the_fronts(marks, sheet.placings, bleed)

    def _taken(self, placings: list[Placing]) -> list[Box]:
        """Around each front, and each back that is on the same side."""
        fronts = [box_around(it.rings()[0]).grown(self.options.bleed) for it in placings]
        if not self.fold:
            return fronts
        (u, v), upright = self.fold.start, self.fold.start[0] == self.fold.end[0]
        return fronts + [
            Box(2 * u - x - width, y, width, height)
            if upright
            else Box(x, 2 * v - y - height, width, height)
            for x, y, width, height in fronts
        ]

    def _other_side(self, placings: list[Placing]) -> Shape:
        middle = self.options.page.width / 2
        backs = _backs(list(map(_Fold((middle, 0), (middle, 1)).across, placings)))
        moved = placed(turned_over(Group(tuple(backs)), self.options), self.options.offset)
        return Group((turned_over(footer_of_a_back(self.options), self.options), moved))


def frames(options: PrintOptions) -> list[SheetFrame]:
    """A page can be folded in two ways."""
    x, y, width, height = area = body(options)
    if options.backs != "fold":
        return [SheetFrame(options, area, None)]
    across, down = x + width / 2, y + height / 2
    return [
        SheetFrame(
            options, area._replace(width=width / 2), _Fold((across, y), (across, y + height))
        ),
        SheetFrame(options, area._replace(height=height / 2), _Fold((x, down), (x + width, down))),
    ]


def turned_over(back: Shape, options: PrintOptions) -> Shape:
    """A back that was drawn for turning the sheet like a page of a book, for the flip in use."""
    width, height = options.paper
    like_a_book = (options.backs == "long-edge") == (height >= width)
    return back if like_a_book else placed(back, (width, height), turn=180)


def too_large(thing: str, options: PrintOptions) -> Finding:
    thing += f" with {millimetres(options.bleed)} of bleed" if options.bleed else ""
    room = body(options).grown(-MARK_ROOM)
    page = "half of the page" if options.backs == "fold" else "the page"
    return Finding(
        f"{thing} is larger than {page}; inside the margins, the whole page has room for "
        f"{round(room.width, 2):g} × {millimetres(room.height)}",
        "Choose a larger --paper, or a smaller --size, --bleed or --margin.",
    )


def _backs(placings: list[Placing]) -> list[Shape]:
    layers = [(it.cutout.surround, it) for it in placings]
    layers += [(it.cutout.back, it) for it in placings]
    return [placing.put(art) for art, placing in layers if art]


def _off_the_fronts(marks: Outline, placings: list[Placing], bleed: float) -> Outline:
    """Among mixed shapes a side's line may run through a neighbour, so marks are kept short."""
    fronts = shapely.union_all([shapely.Polygon(it.rings()[0]) for it in placings])
    strokes = shapely.MultiLineString([[mark.start, *mark.steps] for mark in marks])
    if not strokes.intersects(fronts.buffer(-HAIRLINE)):
        return marks
    near = fronts.buffer(bleed + _MARK_LENGTH / 2).difference(fronts.buffer(MARK_GAP))
    return lines_of(strands(strokes.intersection(near)))
