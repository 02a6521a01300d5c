"""The board of a bounded game at true size, in as many parts as the paper needs."""

import math
from itertools import product
from typing import NamedTuple

from shapely import Polygon, STRtree, box

from tilekit.art.board import MOST_CELLS, board_cells, draw_setup
from tilekit.art.cells import SIZE, corners, on_board
from tilekit.art.shapes import Box, Group, Path, Point, Text, box_around, placed, rectangle
from tilekit.model.findings import Finding
from tilekit.model.grid import Bounds
from tilekit.model.ruleset import Ruleset
from tilekit.printing.job import Job
from tilekit.printing.page import GREY, HAIRLINE, Page, body, footer

_RIM = 3.0
"""Around the cells, in mm."""
_NAME_SIZE = 7.0
_HAIR = 0.01


class _Span(NamedTuple):
    """A cell from side to side, or from top to bottom."""

    start: float
    end: float
    has_tile: bool


def board_pages(job: Job, rules: Ruleset) -> list[Page]:
    """A part with no cell on it is left out."""
    cells = board_cells(rules)
    if not cells:
        if rules.board != Bounds():
            message = f"the board is open on one side or has over {MOST_CELLS} cells"
            remedy = "The kit leaves it out. Its rules say where the board ends."
            job.warnings.append(Finding(message, remedy, rules.sources.get("board"), "warning"))
        return []
    scale, area = job.size / SIZE, body(job.options)

    def on_paper(point: Point) -> Point:
        return point[0] * scale, point[1] * scale

    outlines = [
        [on_paper(on_board(rules.grid, corner, cell, 0)) for corner in corners(rules.grid)]
        for cell in cells
    ]
    taken = STRtree([Polygon(outline) for outline in outlines])
    drawing = placed(draw_setup(rules, job.options.style, _NAME_SIZE), scale=scale)
    laid = {lay.cell for lay in rules.setup}
    boxes = [(box_around(it), cell in laid) for cell, it in zip(cells, outlines, strict=True)]
    across = _seams([_Span(b.x, b.x + b.width, on) for b, on in boxes], area.width)
    down = _seams([_Span(b.y, b.y + b.height, on) for b, on in boxes], area.height)
    rows, columns = len(down) - 1, len(across) - 1
    pages = []
    for row, column in product(range(rows), range(columns)):
        x, y = across[column], down[row]
        width, height = across[column + 1] - x, down[row + 1] - y
        frame = Box(area.x + (area.width - width) / 2, area.y, width, height)
        trim = Path(rectangle(frame), stroke=GREY, width=2 * HAIRLINE, dash=(2, 1.5))
        if len(taken.query(box(x, y, x + width, y + height).buffer(-_HAIR), "intersects")):
            part = Group((placed(drawing, (frame.x - x, frame.y - y)),), clip=rectangle(frame))
            note = f"board · row {row + 1} of {rows}, column {column + 1} of {columns}"
            foot = footer(job.options, job.title, note if rows * columns > 1 else "board")
            label = f"board-{row + 1}-{column + 1}" if rows * columns > 1 else "board"
            name = _corner_note(job, frame, f"{row + 1}.{column + 1}" * (rows * columns > 1))
            pages.append(Page(label, Group((part, trim, name, foot)), rectangle(frame)))
    return pages


def _seams(cells: list[_Span], room: float) -> list[float]:
    """Where the fewest parts begin and end, if possible between cells and off the setup."""
    seams, end = [min(it.start for it in cells) - _RIM], max(it.end for it in cells) + _RIM
    edges = {edge for cell in cells for edge in (cell.start, cell.end)}

    def damage(at: float) -> tuple[int, bool]:
        cut = [cell for cell in cells if cell.start + _HAIR < at < cell.end - _HAIR]
        return sum(cell.has_tile for cell in cut), bool(cut)

    for left in range(math.ceil((end - seams[0]) / room) - 1, 0, -1):
        even = seams[-1] + (end - seams[-1]) / (left + 1)
        fitting = [at for at in edges if end - left * room <= at <= seams[-1] + room]
        seams.append(min((damage(at), abs(at - even), at) for at in (even, *fitting))[-1])
    return [*seams, end]


def _corner_note(job: Job, frame: Box, place: str) -> Text:
    """Inside the cut, so that a part can still be told from others once its footer is gone."""
    words = " · ".join(filter(None, (place, job.options.prototype)))
    return Text(words, (frame.x + 1.5, frame.y + 2.3), 2.2, GREY, "start")
