"""The heading and the margins that the kit's pages share."""

from dataclasses import dataclass

from tilekit.art.colours import BLACK, PAPER, WHITE
from tilekit.art.shapes import Box, Group, Path, Shape, Text, line, placed
from tilekit.printing.job import Job
from tilekit.printing.page import GREY, Page
from tilekit.printing.prose import Block, paged

WIDTH = 186.0
"""Every page is designed this wide, which suits A4, and is then scaled to the paper."""

_INSET = 0.03
"""Of the width, on every side."""
_UPRIGHT = 1.25
"""The least height of a frame, in widths."""
_HEADING = 17.0


@dataclass(frozen=True)
class Frame:
    job: Job
    area: Box
    """On the paper."""

    @property
    def room(self) -> float:
        """The height below the heading, in the measure of WIDTH."""
        return self.area.height * WIDTH / self.area.width - _HEADING

    def between(self, top: float, bottom: float) -> "Frame":
        return Frame(self.job, self.area._replace(y=top, height=bottom - top))

    def around(self, subtitle: str, drawing: Shape) -> Group:
        """The drawing's top left corner is the origin."""
        fonts, area = self.job.writer.fonts, self.area
        room = WIDTH - fonts.width(subtitle, 4) - 6
        title = fonts.shortened(self.job.title, 4, room, bold=True)
        size = fonts.fitting(title, 8, room, bold=True)
        shapes = (
            Text(title, (0, 8), size, BLACK, "start", bold=True),
            Text(subtitle, (WIDTH, 8), 4, GREY, "end"),
            Path(line([(0, 11.5), (WIDTH, 11.5)]), stroke=BLACK, width=0.4),
            placed(drawing, (0, _HEADING)),
        )
        return placed(Group(shapes), (area.x, area.y), scale=area.width / WIDTH)

    def pages(self, label: str, subtitle: str, blocks: list[Block]) -> list[Page]:
        pages = paged(blocks, self.room)
        if len(pages) == 1:
            return [Page(label, self.around(subtitle, pages[0].drawing))]
        return [
            Page(f"{label}-{n}", self.around(f"{subtitle}, {n} of {len(pages)}", page.drawing))
            for n, page in enumerate(pages, 1)
        ]


def whole_page(job: Job) -> Frame:
    """Upright, in the middle of paper that lies on its side."""
    x, y, width, height = job.options.printable
    upright = min(width, height / _UPRIGHT)
    return Frame(job, Box(x + (width - upright) / 2, y, upright, height).grown(-upright * _INSET))


def tint(job: Job) -> str:
    return WHITE if job.options.style == "ink" else PAPER
