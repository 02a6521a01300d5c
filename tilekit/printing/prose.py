"""Text set in lines, and blocks stacked down a page. Text is only ever text, never markup."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tilekit.art.colours import BLACK
from tilekit.art.shapes import Group, Shape, Text, placed
from tilekit.printing.fonts import Fonts

LEADING = 1.3


class Block(NamedTuple):
    """A drawing whose top left corner is the origin."""

    drawing: Shape
    height: float


def paragraph(
    fonts: Fonts, text: str, size: float, width: float, colour: str = BLACK, bold: bool = False
) -> Block:
    lines = [
        Text(words, (0, size * (LEADING * number + 1)), size, colour, "start", bold)
        for number, words in enumerate(_wrapped(fonts, text, width / size, bold))
    ]
    return Block(Group(tuple(lines)), len(lines) * LEADING * size)


def stacked(blocks: Iterable[Block], gap: float = 0) -> Block:
    shapes, y = [], 0.0
    for block in blocks:
        shapes.append(placed(block.drawing, (0, y)))
        y += block.height + gap
    return Block(Group(tuple(shapes)), max(y - gap, 0))


def beside(columns: Iterable[tuple[float, Block]]) -> Block:
    """Blocks side by side, each at its own x."""
    blocks = list(columns)
    shapes = tuple(placed(block.drawing, (x, 0)) for x, block in blocks)
    return Block(Group(shapes), max((block.height for _, block in blocks), default=0))


def paged(blocks: Iterable[Block], height: float) -> list[Block]:
    """The blocks on as many pages as they need. One that no page can hold is made smaller."""
    pages: list[list[Block]] = [[]]
    left = height
    for block in blocks:
        if block.height > height:
            block = Block(placed(block.drawing, scale=height / block.height), height)
        if block.height > left:
            pages.append([])
            left = height
        pages[-1].append(block)
        left -= block.height
    return [stacked(page) for page in pages]


def _wrapped(fonts: Fonts, text: str, ems: float, bold: bool) -> Iterator[str]:
    """Breaks at spaces, and inside a word only where it is longer than a line."""
    line, width = "", 0.0
    for letter in " ".join(text.split()):
        line, width = line + letter, width + fonts.width(letter, 1, bold)
        if width > ems and len(line) > 1:
            full, space, rest = line.rpartition(" ")
            yield full if space else line[:-1]
            line = rest if space else letter
            width = fonts.width(line, 1, bold)
    if line:
        yield line
