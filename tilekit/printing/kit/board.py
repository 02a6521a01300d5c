"""The board of a bounded game at true size, in as many parts as the paper needs."""

import math
from itertools import product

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


def board_pages(job: Job, rules: Ruleset) -> list[Page]:
    """The parts are all of one size, and a part with no cell on it is left out."""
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
    whole = box_around(corner for outline in outlines for corner in outline).grown(_RIM)
    taken = STRtree([Polygon(outline) for outline in outlines])
    drawing = placed(draw_setup(rules, job.options.style, _NAME_SIZE), scale=scale)
    rows, columns = math.ceil(whole.height / area.height), math.ceil(whole.width / area.width)
    width, height = whole.width / columns, whole.height / rows
    frame = Box(area.x + (area.width - width) / 2, area.y, width, height)
    trim = Path(rectangle(frame), stroke=GREY, width=2 * HAIRLINE, dash=(2, 1.5))
    pages = []
    for row, column in product(range(rows), range(columns)):
        x, y = whole.x + column * width, whole.y + row * height
        if len(taken.query(box(x, y, x + width, y + height), "intersects")):
            part = Group((placed(drawing, (frame.x - x, frame.y - y)),), clip=rectangle(frame))
            note = f"board · row {row + 1} of {rows}, column {column + 1} of {columns}"
            foot = footer(job.options, job.title, note if rows * columns > 1 else "board")
            label = f"board-{row + 1}-{column + 1}" if rows * columns > 1 else "board"
            name = _corner_note(job, frame, f"{row + 1}.{column + 1}" * (rows * columns > 1))
            pages.append(Page(label, Group((part, trim, name, foot)), rectangle(frame)))
    return pages


def _corner_note(job: Job, frame: Box, place: str) -> Text:
    """Inside the cut, so that a part can still be told from others once its footer is gone."""
    words = " · ".join(filter(None, (place, job.options.prototype)))
    return Text(words, (frame.x + 1.5, frame.y + 2.3), 2.2, GREY, "start")
