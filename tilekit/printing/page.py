"""A page, drawn in millimetres, the footer that checks its scale, and the marks that place it."""

from dataclasses import dataclass
from itertools import islice

from tilekit.art.colours import BLACK
from tilekit.art.lettering import fitting, shortened
from tilekit.art.shapes import Box, Group, Outline, Path, Shape, Text, circle, line
from tilekit.printing.options import INCH, PrintOptions

GREY = "#5a5a5a"
HAIRLINE = 0.12

_FOOTER = 7.0
_FOOTER_TEXT = 2.1
_SMALLEST_TEXT = 1.4
_LONGEST_RULER = 100
_TARGET = 2.2
"""The reach of a registration mark."""
_BESIDE_TARGET = 7.0
_CLEAR = 0.5


@dataclass(frozen=True)
class Page:
    label: str
    """Tells its file from the others, where each page is a file."""
    drawing: Shape
    cuts: Outline = ()
    folds: Outline = ()
    targets: Outline = ()
    """The registration marks."""


def body(options: PrintOptions) -> Box:
    """The printable area above the footer."""
    area = options.printable
    return area._replace(height=area.height - _FOOTER)


def footer(options: PrintOptions, title: str, note: str) -> Group:
    area = options.printable
    area = area._replace(x=area.x + _BESIDE_TARGET, width=area.width - 2 * _BESIDE_TARGET)
    right, bottom = area.x + area.width, area.y + area.height
    length = min(_LONGEST_RULER, int(area.width * 0.55) // 10 * 10)
    room = area.width - length - 8
    caption = f"{shortened(title, _FOOTER_TEXT, room * 0.55)} · {note}"
    advice = "Print at actual size (100%), and check the ruler."
    advice = f"Prototype {options.prototype} · {advice}" if options.prototype else advice
    byline = shortened(options.byline or "", _SMALLEST_TEXT, room)
    lines = (
        Text(text, (right, bottom - up), fitting(text, _FOOTER_TEXT, room), colour, "end")
        for text, up, colour in ((caption, 5.1, BLACK), (byline, 2.8, BLACK), (advice, 0.5, GREY))
        if text
    )
    return Group((_ruler(area.x + HAIRLINE, bottom - 3.2, length), *lines))


def footer_of_a_back(options: PrintOptions) -> Group:
    """Only the byline, since a ruler or a mark here would be off by the printer's drift."""
    x, y, width, height = options.printable
    byline = shortened(options.byline or "", _FOOTER_TEXT, width)
    words = Text(byline, (x + width / 2, y + height - 1), _FOOTER_TEXT, GREY)
    return Group((words,) if byline else ())


def registration_marks(options: PrintOptions, taken: list[Box]) -> Outline:
    """By these a cutter finds the sheet: one at each end of the footer, and a third at the top.

    With three, a sheet can't be taken for upside down. The third is left out if there is no room.
    """
    x, y, width, height = options.printable.grown(-_TARGET - HAIRLINE)
    along = (x, x + width, *(x + step for step in range(int(width))))
    tops = (
        (across, y)
        for across in along
        if not any(box.grown(_TARGET + _CLEAR).holds((across, y)) for box in taken)
    )
    marks: Outline = ()
    for u, v in [(x, y + height), (x + width, y + height), *islice(tops, 1)]:
        marks += line([(u - _TARGET, v), (u + _TARGET, v)])
        marks += line([(u, v - _TARGET), (u, v + _TARGET)])
        marks += circle((u, v), _TARGET * 0.6)
    return marks


def _ruler(x: float, y: float, length: int) -> Group:
    """Centimetres above the line, and inches below it."""
    metric = [
        (mm, -2.6 if mm % 10 == 0 else -1.3 if mm % 5 == 0 else -0.8) for mm in range(length + 1)
    ]
    quarters = range(int(length * 4 / INCH) + 1)
    imperial = [(n * INCH / 4, 0.8 if n % 4 else 2.6) for n in quarters]
    ticks = (line([(x + at, y), (x + at, y + reach)])[0] for at, reach in metric + imperial)
    numbers = [(n * 10.0, -1.5, f"{n}{'' if n else ' cm'}") for n in range(length // 10 + 1)]
    numbers += [(n * INCH / 4, 2.6, f"{n // 4}{'' if n else ' in'}") for n in quarters[::4]]
    return Group(
        (
            Path((*line([(x, y), (x + length, y)]), *ticks), stroke=BLACK, width=HAIRLINE),
            *(Text(text, (x + at + 0.4, y + dy), 1.7, BLACK, "start") for at, dy, text in numbers),
        )
    )
