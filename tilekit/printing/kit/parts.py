"""The pages of boards and mats. One that is too large for the paper comes in parts."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress, product
from typing import NamedTuple

from shapely import Polygon, STRtree, box
from shapely.affinity import translate

from tilekit.art.colours import WHITE
from tilekit.art.geometry import Area, outline_of
from tilekit.art.lettering import text_width
from tilekit.art.shapes import Box, Group, Path, Text, box_around, placed, rectangle
from tilekit.printing.component import Component, Panel
from tilekit.printing.job import PrintJob
from tilekit.printing.packing import fits_a_page, packed_pages
from tilekit.printing.page import GREY, HAIRLINE, Page, body, footer
from tilekit.printing.sheets import Cutout

_HAIR = 0.01


class _Span(NamedTuple):
    """A panel from side to side, or from top to bottom."""

    start: float
    end: float
    has_tile: bool

    def is_cut_at(self, seam: float) -> bool:
        return self.start + _HAIR < seam < self.end - _HAIR


def flat_pages(job: PrintJob) -> Iterator[Page]:
    """They have no backs, and need no bleed."""
    options = replace(job.options, backs=None, bleed=0)
    for board in job.components_that_are("board"):
        yield from _copies(job, board, "board")
    small: list[Cutout] = []
    for number, mat in enumerate(job.components_that_are("mat"), 1):
        if fits_a_page(mat.box, options):
            front = mat.front(0, options.prototype_mark)
            small += [Cutout(front, None, None, (mat.box.corners,))] * mat.copies
        else:
            yield from _copies(job, mat, f"mat{number}")
    if small:
        yield from packed_pages(options, small, job.title, "mats and pads", "mats-")


def _copies(job: PrintJob, whole: Component, label: str) -> Iterator[Page]:
    parts = min((list(_parts(job, way)) for way in (whole, _on_its_side(whole))), key=len)
    for copy, part in product(range(1, whole.copies + 1), parts):
        number = f"-copy{copy}" if whole.copies > 1 else ""
        yield replace(part, label=f"{label}{number}{part.label}")


def _on_its_side(whole: Component) -> Component:
    def front(bleed: float, mark: str) -> Group:
        return placed(whole.front(bleed, mark), turn=90)

    panels = (it._replace(corners=[(-y, x) for x, y in it.corners]) for it in whole.panels)
    return replace(whole, size=whole.size[::-1], front=front, panels=tuple(panels))


def _parts(job: PrintJob, whole: Component) -> Iterator[Page]:
    """A part with no panel on it is left out."""
    area, drawing = body(job.options), whole.front(0, "")
    panels = whole.panels or (Panel(whole.box.corners),)
    taken = STRtree([Polygon(panel.corners) for panel in panels])
    boxes = [box_around(panel.corners) for panel in panels]
    # A part needs room to take in half a tile at each end.
    spared = [
        panel.has_tile and max(it.width, it.height) < min(area.width, area.height) / 2
        for panel, it in zip(panels, boxes, strict=True)
    ]
    tiles = list(compress(taken.geometries, spared))
    widths = [_Span(it.x, it.x + it.width, spared[n]) for n, it in enumerate(boxes)]
    heights = [_Span(it.y, it.y + it.height, spared[n]) for n, it in enumerate(boxes)]
    across = _seams(widths, whole.size[0], area.width)
    down = _seams(heights, whole.size[1], area.height)
    rows, columns = len(down) - 1, len(across) - 1
    for row, column in product(range(rows), range(columns)):
        region = _region(across[column : column + 2], down[row : row + 2], tiles)
        if not len(taken.query(region.buffer(-2 * _HAIR), "intersects")):
            continue
        left, top, right, _ = region.bounds
        shift = area.x + (area.width - left - right) / 2, area.y - top
        region = translate(region, *shift)
        cut = outline_of(region)
        trim = Path(cut, stroke=GREY, width=2 * HAIRLINE, dash=(2, 1.5))
        is_split = rows * columns > 1
        place = f" · row {row + 1} of {rows}, column {column + 1} of {columns}"
        foot = footer(job.options, job.title, whole.name + place * is_split)
        name = _corner_note(job, region, f"{row + 1}.{column + 1}" * is_split)
        label = f"-{row + 1}-{column + 1}" * is_split
        part = Group((placed(drawing, shift),), clip=cut)
        yield Page(label, Group((part, trim, name, foot)), cut)


def _region(across: list[float], down: list[float], tiles: list[Polygon]) -> Area:
    """What lies between the seams. A tile on a seam goes whole to the side that has its middle."""
    (left, right), (top, bottom) = across, down
    region: Area = box(left, top, right, bottom)
    inside = region.buffer(-_HAIR)
    for tile in (it for it in tiles if it.overlaps(inside)):
        x, y = tile.centroid.x + _HAIR, tile.centroid.y + _HAIR
        grown = tile.buffer(_HAIR, join_style="mitre")
        is_ours = left <= x < right and top <= y < bottom
        region = region.union(grown) if is_ours else region.difference(grown)
    return region


def _seams(panels: list[_Span], length: float, room: float) -> list[float]:
    """If any meets a tile, the parts are made shorter, so that they can go round it."""
    seams = _straight_seams(panels, length, room)
    met = (it.end - it.start for it in panels if it.has_tile and any(map(it.is_cut_at, seams)))
    return _straight_seams(panels, length, room - max(met, default=0))


def _straight_seams(panels: list[_Span], length: float, room: float) -> list[float]:
    """Where the fewest parts begin and end, if possible between panels and off the setup."""
    seams, end = [-length / 2], length / 2
    edges = {edge for panel in panels for edge in (panel.start, panel.end)}

    def damage(at: float) -> tuple[int, bool]:
        cut = [panel for panel in panels if panel.is_cut_at(at)]
        return sum(panel.has_tile for panel in cut), bool(cut)

    for left in range(math.ceil(length / room) - 1, 0, -1):
        even = seams[-1] + (end - seams[-1]) / (left + 1)
        fitting = [at for at in edges if end - left * room <= at <= seams[-1] + room]
        seams.append(min((damage(at), abs(at - even), at) for at in (even, *fitting))[-1])
    return [*seams, end]


def _corner_note(job: PrintJob, region: Area, place: str) -> Group:
    """Inside the cut, so that a part can still be told from others once its footer is gone."""
    words = " · ".join(filter(None, (place, job.options.prototype)))
    left, top, _, bottom = region.bounds
    width = text_width(words, 2.2) + 1.4
    tags = [Box(left + 0.8 + n, top + 0.3 + n, width, 2.5) for n in range(math.ceil(bottom - top))]
    tag = next((it for it in tags if region.contains(Polygon(it.corners))), tags[0])
    text = Text(words, (tag.x + 0.7, tag.y + 2), 2.2, GREY, "start")
    return Group((Path(rectangle(tag, 0.6), WHITE), text) if words else ())
