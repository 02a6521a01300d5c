"""The rules and the scoring table on one page, in the largest type at which they fit."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, chain, groupby, pairwise

from tilekit.art.board import board_picture
from tilekit.art.colours import BLACK
from tilekit.art.overview import SAMPLE_RADIUS, key_samples
from tilekit.art.shapes import Box, Group, Path, Shape, Text, circle, line, placed, rectangle
from tilekit.model.describe import ScoringLine, Section, describe, scoring_lines
from tilekit.model.position import LaidTile, Position
from tilekit.model.ruleset import Ruleset
from tilekit.printing.job import Job
from tilekit.printing.kit.frame import WIDTH, tint, whole_page
from tilekit.printing.page import GREY, RULE, Page
from tilekit.printing.prose import Block, beside, paragraph, stacked

_TEXT_SIZES = [tenths / 10 for tenths in range(42, 22, -2)]
"""From 12 points down to 7. A game that needs less gets a second page."""
_INDENT = 30.0
_SETUP_PICTURE = 38.0
_HEADS = ("What", "When", "Who", "Points")
_PADDING = 2.0


def aid_pages(job: Job, rules: Ruleset) -> list[Page]:
    frame = whole_page(job)
    for size in _TEXT_SIZES:
        blocks = list(_Aid(job, rules, size).blocks())
        if sum(block.height for block in blocks) <= frame.room:
            break
    return frame.pages("rules", "Rules and scoring", blocks)


@dataclass(frozen=True)
class _Aid:
    job: Job
    rules: Ruleset
    size: float

    def blocks(self) -> Iterator[Block]:
        setting_up, *others = describe(self.rules)
        yield self._setting_up(setting_up)
        yield from (self._section(section, WIDTH) for section in others)
        if lines := scoring_lines(self.rules):
            yield from self._table(lines)
        yield from self._key()

    def _text(self, text: str, width: float, bold: bool = False) -> Block:
        return paragraph(self.job.writer.fonts, text, self.size, width, bold=bold)

    def _section(self, section: Section, width: float) -> Block:
        size = self.size
        dot = Block(Path(circle((0, size * 0.68), size * 0.12), GREY), 0)
        sentences = (
            beside([(0, dot), (size * 0.7, self._text(sentence, width - _INDENT - size * 0.7))])
            for sentence in section.sentences
        )
        title = self._text(section.title, _INDENT - 3, bold=True)
        block = beside([(0, title), (_INDENT, stacked(sentences, gap=size * 0.12))])
        return block._replace(height=block.height + size)

    def _setting_up(self, section: Section) -> Block:
        if not self.rules.setup:
            return self._section(section, WIDTH)
        tiles = {lay.cell: LaidTile(lay.tile, lay.rotation) for lay in self.rules.setup}
        picture = board_picture(self.rules, Position(tiles, {}), self.job.options.style)
        x, y, width, height = picture.box
        scale = min(_SETUP_PICTURE / max(width, height), 0.2)
        drawing = placed(picture.drawing, (-x * scale, -y * scale - 2), scale=scale)
        left = WIDTH - width * scale
        return beside(
            [(0, self._section(section, left - 2)), (left, Block(drawing, height * scale))]
        )

    def _table(self, lines: list[ScoringLine]) -> Iterator[Block]:
        rows = [
            [("" if i else it.title, it.when, it.who, it.points) for i, it in enumerate(same)]
            for _, same in groupby(lines, lambda it: it.row)
        ]
        starts = self._columns([_HEADS, *chain(*rows)])
        band = Path(rectangle(Box(0, 0, WIDTH, self.size * 2)), tint(self.job))
        yield self._ruled(self._cells(_HEADS, starts, bold=len(_HEADS)), band)
        for row in rows:
            cells = (self._cells(texts, starts, bold=1) for texts in row)
            yield self._ruled(stacked(cells, gap=self.size * 0.2))
        yield Block(Group(()), 1.4 * self.size)

    def _columns(self, table: list[tuple[str, ...]]) -> list[float]:
        """Where each starts. The points get what the others leave."""
        fonts = self.job.writer.fonts
        widths = (
            max(fonts.width(texts[column], self.size, bold=True) for texts in table) + 2 * _PADDING
            for column in range(len(_HEADS) - 1)
        )
        return list(accumulate((min(width, WIDTH * 0.23) for width in widths), initial=_PADDING))

    def _cells(self, texts: tuple[str, ...], starts: list[float], bold: int) -> Block:
        """The first `bold` of them are bold."""
        spans = enumerate(zip(texts, pairwise([*starts, WIDTH]), strict=True))
        return beside(
            (x, self._text(text, end - x - _PADDING, bold=i < bold))
            for i, (text, (x, end)) in spans
        )

    def _ruled(self, block: Block, *beneath: Shape) -> Block:
        height = block.height + self.size * 0.7
        rule = Path(line([(0, height), (WIDTH, height)]), stroke=RULE, width=0.25)
        return Block(Group((*beneath, placed(block.drawing, (0, self.size * 0.35)), rule)), height)

    def _key(self) -> Iterator[Block]:
        """Which picture is which terrain or symbol, in rows."""
        fonts, radius = self.job.writer.fonts, 1.3 * self.size
        row: list[tuple[float, Block]] = []
        x = 0.0
        for name, sample in key_samples(self.rules.tileset, self.job.options.style):
            text = fonts.shortened(name, self.size, WIDTH / 2)
            width = 2 * radius + 1.5 + fonts.width(text, self.size)
            if x + width > WIDTH:
                yield beside(row)
                row, x = [], 0
            picture = placed(sample, (radius, radius), scale=radius / SAMPLE_RADIUS)
            at = (2 * radius + 1.5, radius + self.size * 0.35)
            entry = Group((picture, Text(text, at, self.size, BLACK, "start")))
            row.append((x, Block(entry, 2 * radius + 1.5)))
            x += width + 1.3 * self.size
        yield beside(row)
