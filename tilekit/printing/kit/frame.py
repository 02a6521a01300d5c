"""The heading and the margins that the kit's pages share."""

from tilekit.art.colours import BLACK, PAPER, WHITE
from tilekit.art.shapes import Box, Group, Path, Shape, Text, line, placed
from tilekit.printing.job import Job
from tilekit.printing.page import GREY, Page
from tilekit.printing.prose import Block, paged

WIDTH = 186.0
"""Every page is designed this wide, which suits A4, and is then scaled to the paper."""

_INSET = 6 / 198
_HEADING = 17.0


def room_below_heading(job: Job) -> float:
    area = _area(job)
    return area.height * WIDTH / area.width - _HEADING


def tint(job: Job) -> str:
    return WHITE if job.options.style == "ink" else PAPER


def framed(job: Job, label: str, subtitle: str, drawing: Shape) -> Page:
    """The drawing's top left corner is the origin."""
    fonts, area = job.writer.fonts, _area(job)
    room = WIDTH - fonts.width(subtitle, 4) - 6
    title = fonts.shortened(job.title, 4, room, bold=True)
    shapes = (
        Text(title, (0, 8), fonts.fitting(title, 8, room, bold=True), BLACK, "start", bold=True),
        Text(subtitle, (WIDTH, 8), 4, GREY, "end"),
        Path(line([(0, 11.5), (WIDTH, 11.5)]), stroke=BLACK, width=0.4),
        placed(drawing, (0, _HEADING)),
    )
    return Page(label, placed(Group(shapes), (area.x, area.y), scale=area.width / WIDTH))


def framed_pages(job: Job, label: str, subtitle: str, blocks: list[Block]) -> list[Page]:
    pages = paged(blocks, room_below_heading(job))
    if len(pages) == 1:
        return [framed(job, label, subtitle, pages[0].drawing)]
    return [
        framed(job, f"{label}-{number}", f"{subtitle}, {number} of {len(pages)}", page.drawing)
        for number, page in enumerate(pages, 1)
    ]


def _area(job: Job) -> Box:
    """Upright, in the middle of paper that lies on its side."""
    x, y, width, height = job.options.printable
    upright = min(width, height / 1.25)
    return Box(x + (width - upright) / 2, y, upright, height).grown(-upright * _INSET)
