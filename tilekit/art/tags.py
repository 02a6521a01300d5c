"""What is written on a tile: which way is up, its values, its text and its name, each on a tag."""

from collections.abc import Sequence
from typing import NamedTuple

from tilekit.art.colours import INK, PAPER, mix
from tilekit.art.geometry import xy
from tilekit.art.lettering import label, text_width, wrapped
from tilekit.art.shapes import Box, Group, Path, Shape, Text, rectangle
from tilekit.art.sketch import sketch
from tilekit.model.tile import Tile
from tilekit.model.words import spaced

_NAME_SIZE = 4.2
_NOTE_SIZE = 3.6
_WIDEST_NAME = 44.0
_TEXT_SIZES = (9.0, 7.5, 6.0, 5.2, 4.6)
_TEXT_ROOM = (64.0, 24.0)
_LEADING = 1.15
_FAINT = mix(INK, PAPER, 0.25)


class Tag(NamedTuple):
    drawing: Group
    """About the origin."""
    half: complex
    """From its middle to a corner."""
    towards: complex
    """The way in which it would best lie from the tile's middle."""


def tags_of(face: Tile) -> list[Tag]:
    """Those of one cell, but for the name."""
    values = [_value_tag(name, number) for name, number in face.values]
    texts = [_text_tag(face.text)] if face.text else []
    return [*([_arrow_tag()] if face.upright else []), *texts, *values]


def text_fits(text: str) -> bool:
    return _fits(text, _TEXT_SIZES[-1])


def name_tag_of(name: str, note: str) -> Tag:
    """A name, and a fainter note to follow it."""
    room, more = min(text_width(name, _NAME_SIZE), _WIDEST_NAME), text_width(note, _NOTE_SIZE)
    width = room + more + (1 if name and note else 0)
    texts = (
        label(name, ((room - width) / 2, 0), _NAME_SIZE, room, INK),
        Text(note, ((width - more) / 2, 1.2), _NOTE_SIZE, _FAINT),
    )
    half = complex(width / 2 + 1.3, _NAME_SIZE / 2 + 0.5)
    return _tag([text for text in texts if text.text], half, 0.4 + 1j, 0.2)


def _arrow_tag() -> Tag:
    arrow = sketch("M0,-4.2 L3.2,0 1.1,0 1.1,4 -1.1,4 -1.1,0 -3.2,0 Z")
    return _tag([Path(arrow, INK, INK, 0.4)], 4.4 + 5.4j, -0.8 - 1j, 0.45)


def _value_tag(name: str, number: int) -> Tag:
    width = min(max(text_width(str(number), 11), text_width(name, 4), 10), 28)
    texts = [
        label(str(number), (0, -2), 11, width, INK),
        label(spaced(name), (0, 4.8), 4, width, _FAINT),
    ]
    return _tag(texts, complex(width / 2 + 1.5, 8), -0.8 + 1j, 0.45)


def _text_tag(text: str) -> Tag:
    size = next((size for size in _TEXT_SIZES if _fits(text, size)), _TEXT_SIZES[-1])
    lines = wrapped(text, size, _TEXT_ROOM[0])
    width, height = max(text_width(words, size) for words in lines), len(lines) * size * _LEADING
    texts = [
        label(words, (0, (n + 0.5) * size * _LEADING - height / 2), size, width, INK)
        for n, words in enumerate(lines)
    ]
    return _tag(texts, complex(width / 2 + 2, height / 2 + 1.2), 1j, 0.45)


def _fits(text: str, size: float) -> bool:
    return len(wrapped(text, size, _TEXT_ROOM[0])) * size * _LEADING <= _TEXT_ROOM[1]


def _tag(signs: Sequence[Shape], half: complex, towards: complex, rim: float) -> Tag:
    box = Box.centred(*xy(2 * half))
    shapes: list[Shape] = [Path(rectangle(box, 1.6), PAPER, INK, rim), *signs]
    return Tag(Group(tuple(shapes)), half, towards)
