"""Text fitted to its room, without knowing the font."""

import unicodedata
from itertools import accumulate

from tilekit.art.shapes import Paragraph, Point, Text

_CAPITAL_HEIGHT = 0.66
_LEADING = 1.2


def text_width(text: str, size: float) -> float:
    """A little more than a sans-serif face needs."""
    return size * sum(map(_letter_width, text))


def fitting(text: str, size: float, room: float) -> float:
    """That size, or the smaller one at which the text fits the room."""
    return min(size, room / max(text_width(text, 1), 0.1))


def shortened(text: str, size: float, room: float) -> str:
    if text_width(text, size) <= room:
        return text
    widths = accumulate(text_width(letter, size) for letter in text)
    return text[: sum(width <= room - size for width in widths)] + "…"


def label(text: str, centre: Point, size: float, room: float, colour: str) -> Text:
    """Bold text about a point, made smaller if it is wider than the room."""
    size = fitting(text, size, room)
    return Text(text, (centre[0], centre[1] + size * _CAPITAL_HEIGHT / 2), size, colour, bold=True)


def wrapped(text: str, size: float, room: float) -> list[str]:
    """Lines that fit the room. They break at blanks, or inside a word that is too long."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:
            if lines[-1] and text_width(lines[-1] + letter, size) > room:
                lines.append("")
            lines[-1] += letter
    return lines


def lines_of_text(paragraph: Paragraph) -> list[Text]:
    """For where no typesetter is at hand to break it."""
    text, (x, y, width, height), size = paragraph.text, paragraph.box, paragraph.size
    size = min([size, *(max(fitting(word, size, width), size / 2) for word in text.split())])
    while len(lines := wrapped(text, size, width)) * size * _LEADING > height:
        size *= 0.95
    first = y + (height - (len(lines) - 1) * size * _LEADING + size * _CAPITAL_HEIGHT) / 2
    at = [(x + width / 2, first + n * size * _LEADING) for n in range(len(lines))]
    return [
        Text(words, place, size, paragraph.colour, bold=paragraph.bold)
        for words, place in zip(lines, at, strict=True)
    ]


def _letter_width(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.0
    if letter in "MWmw@%ЖШЩЮМжшщюмы":
        return 0.9
    if letter in "iljtfrI .,:;'!-()":
        return 0.36
    return 0.68 if letter.isupper() else 0.58
