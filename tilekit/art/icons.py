"""A symbol on its medallion: a built-in icon, the designer's image, or its initial."""

import pathlib
from collections.abc import Callable
from functools import lru_cache

from tilekit.art.colours import (
    GOLD,
    INK,
    LEAF,
    PAPER,
    STONE,
    TIMBER,
    WHITE,
    darker,
    ink_on,
    lighter,
)
from tilekit.art.images import Artwork, read_artwork
from tilekit.art.ink import styled
from tilekit.art.shapes import (
    Box,
    Group,
    Outline,
    Path,
    Shape,
    Style,
    circle,
    ellipse,
    line,
    placed,
)
from tilekit.art.sketch import label, polar, sketch, star
from tilekit.model.tileset import Icon, Symbol, TileSet

ICON_RADIUS = 9.5

_RED = "#d23c3c"
_BASALT = "#6b5a55"
_BADGE_COLOURS = ("#b5402f", "#2f5fa8", "#2f7a4d", "#7b4a9e", "#b3701a", "#3d4a57")


def draw_symbol(tileset: TileSet, name: str, style: Style = "colour") -> Group:
    """About the origin, within ICON_RADIUS."""
    symbol = tileset.symbols.get(name, Symbol(name))
    if isinstance(symbol.icon, pathlib.Path):
        return _own_image(read_artwork(symbol.icon, symbol.source))
    if symbol.icon:
        return styled(_built_in(symbol.icon, symbol.colour), style)
    names = list(dict.fromkeys([*tileset.symbols, name]))
    colour = symbol.colour or _BADGE_COLOURS[names.index(name) % len(_BADGE_COLOURS)]
    return styled(_badge(_initials(name, names), colour), style)


@lru_cache(maxsize=256)
def on_seal(symbol: Group) -> Group:
    """What tells a symbol of the whole tile from one of the segment that it happens to lie on."""
    seal = Path(star(14, ICON_RADIUS, 0.84 * ICON_RADIUS), INK, PAPER, 0.35)
    return Group((seal, placed(symbol, scale=0.74)))


def _initials(name: str, names: list[str]) -> str:
    """As few letters as tell it from the other symbols."""
    others = [other.casefold() for other in names if other != name]
    for length in range(1, 4):
        if not any(other.startswith(name[:length].casefold()) for other in others):
            return name[:length].capitalize()
    return f"{name[:1].upper()}{names.index(name) + 1}"


@lru_cache(maxsize=256)
def _own_image(artwork: Artwork) -> Group:
    half = ICON_RADIUS * 0.85
    return Group((artwork.within(Box(-half, -half, 2 * half, 2 * half)),))


@lru_cache(maxsize=256)
def _badge(letters: str, colour: str) -> Group:
    return _medallion(colour, label(letters, (0, 0), 9, 10.5, ink_on(colour)))


@lru_cache(maxsize=256)
def _built_in(icon: Icon, colour: str | None) -> Group:
    draw, usual = _ICONS[icon]
    return _medallion(PAPER, placed(Group(tuple(draw(colour or usual))), scale=0.6))


def _medallion(face: str, emblem: Shape) -> Group:
    """Drawn with a radius of 8."""
    medallion = Group(
        (
            Path(circle((0.25, 0.35), 7.55), INK, opacity=0.35),
            Path(circle((0, 0), 7.3), GOLD, INK, 0.55),
            Path(circle((0, 0), 6.45), face),
            emblem,
        )
    )
    return placed(medallion, scale=ICON_RADIUS / 8)


# The icons are drawn within a circle of radius 10.


def _solid(outline: str | Outline, colour: str) -> Path:
    return Path(sketch(outline) if isinstance(outline, str) else outline, colour, INK, 0.85)


def _wash(commands: str, colour: str) -> Path:
    return Path(sketch(commands), colour)


def _lines(commands: str, colour: str = INK, width: float = 0.8) -> Path:
    return Path(sketch(commands), stroke=colour, width=width)


def _pennant(colour: str) -> list[Shape]:
    """In a ring of its own colour, since it mostly stands among roofs."""
    flag = _solid("M-4.5,-7 C0,-9 3,-4 8.8,-5 L5,-1.2 8.8,3 C3,4 0,-0.5 -4.5,1.8 Z", colour)
    pole = _lines("M-4.7,-7.6 L-4.7,8", width=1.5)
    return [
        Path(circle((0, 0), 11.8), colour),
        Path(circle((0, 0), 10), WHITE),
        placed(Group((flag, pole)), scale=0.88),
    ]


def _tankard(colour: str) -> list[Shape]:
    return [
        _solid("M3,-3 C10,-4.5 10,6 3,5 L3,3 C7,3.6 7,-2 3,-1 Z", STONE),
        _solid("M-5.6,-4 L3.6,-4 4,7.2 -6,7.2 Z", colour),
        _lines("M-3,0 L-3.1,5 M1,0 L1.1,5", darker(colour, 0.5)),
        _solid(
            "M-6,-3 C-8.4,-4.6 -6.6,-7.6 -4,-6.8 C-3,-9.4 0.6,-9.2 1.4,-7 C4.6,-8 6,-4 3.8,-3"
            " L0.4,-3 C0.6,0 -2.2,0 -2,-3 Z",
            WHITE,
        ),
    ]


def _tower(colour: str) -> list[Shape]:
    return [
        _solid(
            "M-5.4,-7.6 L-2.9,-7.6 -2.9,-5.4 -1.2,-5.4 -1.2,-7.6 1.2,-7.6 1.2,-5.4 2.9,-5.4"
            " 2.9,-7.6 5.4,-7.6 5.4,-3.4 3.8,-2 4.8,7.6 -4.8,7.6 -3.8,-2 -5.4,-3.4 Z",
            colour,
        ),
        _solid("M-1.8,7.6 L-1.8,3.6 C-1.8,1 1.8,1 1.8,3.6 L1.8,7.6 Z", INK),
        _lines("M-3.8,-2 L3.8,-2"),
    ]


def _star(colour: str) -> list[Shape]:
    return [_solid(star(5, 9.4, 4.2), colour), Path(star(5, 4.6, 2), lighter(colour, 0.55))]


def _coin(colour: str) -> list[Shape]:
    return [
        _solid(circle((0, 0), 8), colour),
        Path(circle((0, 0), 5.9), stroke=darker(colour, 0.4), width=0.7),
        _solid("M0,-3 L3,0 0,3 -3,0 Z", PAPER),
    ]


def _gem(colour: str) -> list[Shape]:
    return [
        _solid("M-4.6,-6.2 L4.6,-6.2 8.6,-1.6 0,8.6 -8.6,-1.6 Z", colour),
        _wash("M0,-5.8 L3.4,-1.6 0,8 -3.4,-1.6 Z", lighter(colour, 0.5)),
        _lines("M-8.6,-1.6 L8.6,-1.6 M-4.6,-6.2 L-3.4,-1.6 0,8.6 3.4,-1.6 4.6,-6.2", width=0.6),
    ]


def _crown(colour: str) -> list[Shape]:
    return [
        _solid("M-6.2,6 L-8,-4.6 -3.6,-0.6 0,-7.6 3.6,-0.6 8,-4.6 6.2,6 Z", colour),
        _lines("M-6.6,3.4 L6.6,3.4"),
        _solid(circle((0, 0.2), 1.4), _RED),
    ]


def _shield(colour: str) -> list[Shape]:
    return [
        _solid("M-6.6,-6 L0,-7.8 6.6,-6 C7,1.6 4.6,6.4 0,9 C-4.6,6.4 -7,1.6 -6.6,-6 Z", colour),
        _solid("M-6.2,0.4 L0,-4 6.2,0.4 5,3.6 0,0 -5,3.6 Z", WHITE),
    ]


def _barrel(colour: str) -> list[Shape]:
    return [
        _solid(
            "M-4.6,-7.6 L4.6,-7.6 C7.6,-3 7.6,3 4.6,7.6 L-4.6,7.6 C-7.6,3 -7.6,-3 -4.6,-7.6 Z",
            colour,
        ),
        _lines("M-1.6,-7.4 C-2.6,-3 -2.6,3 -1.6,7.4 M1.6,-7.4 C2.6,-3 2.6,3 1.6,7.4", width=0.5),
        _solid("M-6,-4.8 L6,-4.8 6.5,-3 -6.5,-3 Z M-6,4.8 L6,4.8 6.5,3 -6.5,3 Z", STONE),
    ]


def _wheat(colour: str) -> list[Shape]:
    grain = _solid("M0,0 C-2.4,-1.8 -1.8,-4.4 0,-6 C1.8,-4.4 2.4,-1.8 0,0 Z", colour)
    pairs = [placed(grain, (0, y), turn=turn) for y in (-1, 2.6, 6.2) for turn in (-52, 52)]
    ear = Group((_lines("M0,-3 L0,9.4", width=1), placed(grain, (0, -3.4)), *pairs))
    return [placed(ear, turn=20)]


def _cloth(colour: str) -> list[Shape]:
    return [
        _solid("M-5,-6.4 L6.2,-6.4 6.2,6.6 3.4,5 0.6,6.8 -2.2,5 -5,6.6 Z", colour),
        _lines("M-4.4,0.6 L5.6,0.6 M-4.4,2.8 L5.6,2.8", lighter(colour, 0.8), 1),
        _solid("M-5.6,-6.8 L5.6,-6.8 C8,-6.8 8,-2 5.6,-2 L-5.6,-2 Z", darker(colour, 0.15)),
        _solid(ellipse((-5.6, -4.4), 1.8, 2.4), lighter(colour, 0.6)),
    ]


def _fish(colour: str) -> list[Shape]:
    return [
        _solid("M-2.6,-3.6 L1.4,-6.8 2.4,-2 Z", darker(colour, 0.2)),
        _solid(
            "M-9,0 C-6,-5.6 1,-5.4 4.6,-1.2 L8.4,-4.2 7.4,0 8.4,4.2 4.6,1.2 C1,5.4 -6,5.6 -9,0 Z",
            colour,
        ),
        _lines("M-3,-2.6 C-1.8,-1 -1.8,1 -3,2.6"),
        _lines("M-5.6,-0.8 L-5.5,-0.8", width=1.5),
    ]


def _tree(colour: str) -> list[Shape]:
    return [
        _solid("M-1.3,4 L1.3,4 1.3,8.8 -1.3,8.8 Z", TIMBER),
        _solid(
            "M0,-9.2 L4.2,-3.8 2.4,-3.8 5.8,0.6 3.8,0.6 7.2,5.2 -7.2,5.2"
            " -3.8,0.6 -5.8,0.6 -2.4,-3.8 -4.2,-3.8 Z",
            colour,
        ),
    ]


def _flower(colour: str) -> list[Shape]:
    petals: list[Shape] = [_solid(circle(polar(5, 72 * i), 3.6), colour) for i in range(5)]
    return [*petals, _solid(circle((0, 0), 2.8), GOLD)]


def _anchor(colour: str) -> list[Shape]:
    return [
        _solid(
            "M-1,-5 L1,-5 1,-3.4 4,-3.4 4,-1.6 1,-1.6 1,6 C3,5.8 4.8,4.6 5.4,3.4 L4,2.8 7.8,0.4"
            " 8,4.6 7,4.2 C5.6,7 2.6,7.6 0,9 C-2.6,7.6 -5.6,7 -7,4.2 L-8,4.6 -7.8,0.4 -4,2.8"
            " -5.4,3.4 C-4.8,4.6 -3,5.8 -1,6 L-1,-1.6 -4,-1.6 -4,-3.4 -1,-3.4 Z",
            colour,
        ),
        _solid(circle((0, -6.6), 2.5) + circle((0, -6.6), 1), colour),
    ]


def _key(colour: str) -> list[Shape]:
    stem = _solid("M-1.2,-2 L1.2,-2 1.2,3 4.4,3 4.4,5 1.2,5 1.2,6.4 4,6.4 4,8.6 -1.2,8.6 Z", colour)
    bow = _solid(circle((0, -4.8), 4.3) + circle((0, -4.8), 1.8), colour)
    return [placed(Group((stem, bow)), turn=-40)]


def _heart(colour: str) -> list[Shape]:
    return [
        _solid("M0,8.2 C-13,-0.6 -6,-10.6 0,-3.8 C6,-10.6 13,-0.6 0,8.2 Z", colour),
        _lines("M-5.4,-1.6 C-5.4,-3 -4.6,-3.8 -3.4,-3.8", lighter(colour, 0.7), 1.1),
    ]


def _drop(colour: str) -> list[Shape]:
    return [
        _solid("M0,-9 C2,-5 6,-1.6 6,2.6 C6,10.4 -6,10.4 -6,2.6 C-6,-1.6 -2,-5 0,-9 Z", colour),
        _lines("M-3.4,2.4 C-3.4,4.2 -2.4,5.4 -1,5.8", lighter(colour, 0.8), 1.1),
    ]


def _volcano(colour: str) -> list[Shape]:
    sparks = "M0,-4.6 C-2.2,-6.4 -1,-8 0,-9.8 C1,-8 2.2,-6.4 0,-4.6 Z"
    return [
        *(placed(placed(_solid(sparks, colour), (0, 2)), (0, -2), turn=t) for t in (-48, 0, 48)),
        _solid("M-8.4,6.2 C-5.6,3.6 -3.8,0.6 -2.8,-3 L2.8,-3 C3.8,0.6 5.6,3.6 8.4,6.2 Z", _BASALT),
        _solid(
            "M-2.8,-3 L2.8,-3 4.2,0.8 C3,2.4 2.2,0.6 1.6,0.2 C1.8,4.8 -1.2,4.8 -1,0.6"
            " C-2,0.4 -3,2.4 -4.2,0.8 Z",
            colour,
        ),
    ]


def _claw(colour: str) -> list[Shape]:
    """The print of a foot with three talons."""
    toe = Group(
        (
            _solid("M-1.3,-8.4 C-1.2,-10.4 -0.6,-12 0.3,-13.4 C1,-12 1.4,-10.4 1.3,-8.4 Z", WHITE),
            _solid("M-1.7,0 C-2.6,-3 -2.6,-7 -1.4,-8.8 L1.4,-8.8 C2.6,-7 2.6,-3 1.7,0 Z", colour),
        )
    )
    toes = [placed(toe, (0, 3.6), turn=turn, scale=0.9 if turn else 1) for turn in (-42, 42, 0)]
    return [
        *toes,
        _solid("M-4,2.6 C-3,0 3,0 4,2.6 C4,6 1.6,8.6 0,8.8 C-1.6,8.6 -4,6 -4,2.6 Z", colour),
    ]


def _swirl(colour: str) -> list[Shape]:
    spiral = line([polar(0.5 + 6.4 * step / 60, 13 * step) for step in range(61)])
    return [_solid(circle((0, 0), 9.2), colour), Path(spiral, stroke=WHITE, width=1.4)]


_ICONS: dict[Icon, tuple[Callable[[str], list[Shape]], str]] = {
    "pennant": (_pennant, "#2b5fb4"),
    "tankard": (_tankard, "#e09a2c"),
    "tower": (_tower, "#8e97a8"),
    "star": (_star, "#f0b429"),
    "coin": (_coin, "#f0b429"),
    "gem": (_gem, "#2aa7a0"),
    "crown": (_crown, "#f0b429"),
    "shield": (_shield, "#b5402f"),
    "barrel": (_barrel, "#a9703d"),
    "wheat": (_wheat, "#e8b53c"),
    "cloth": (_cloth, "#7b4a9e"),
    "fish": (_fish, "#5aa2cf"),
    "tree": (_tree, LEAF),
    "flower": (_flower, "#d9608f"),
    "anchor": (_anchor, "#4c6583"),
    "key": (_key, "#e0a72f"),
    "heart": (_heart, _RED),
    "drop": (_drop, "#3f8fd6"),
    "volcano": (_volcano, "#f0602a"),
    "claw": (_claw, "#c22f2f"),
    "swirl": (_swirl, "#6f4fa3"),
}
