"""Round tokens, for neutral pieces and counters, and the faces of dice."""

from functools import lru_cache
from pathlib import Path as File

from tilekit.art.colours import GOLD, INK, WHITE, darker, lighter
from tilekit.art.icons import emblem_of
from tilekit.art.ink import styled
from tilekit.art.lettering import label
from tilekit.art.shapes import Box, Group, Path, Shape, Style, circle, placed, rectangle
from tilekit.model.ruleset import Ruleset
from tilekit.model.tileset import Icon

_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")
"""For each face, its places in three rows of three."""


def draw_token(rules: Ruleset, name: str, style: Style = "colour") -> Group:
    """About the origin, within PIECE_RADIUS. It bears its icon, or else its initial."""
    emblem = emblem_of(rules.tileset, name, icon_given(rules, name))
    return styled(_token(*emblem or (_initial(name[:1].upper()), GOLD)), style)


def icon_given(rules: Ruleset, name: str) -> Icon | File | None:
    """To the piece or counter of that name."""
    thing = rules.pieces.get(name) or rules.counters.get(name)
    return thing.icon if thing else None


@lru_cache(maxsize=256)
def draw_die(face: int, style: Style = "colour") -> Group:
    """About the origin, within PIECE_RADIUS."""
    ink = INK if style == "colour" else "#000000"
    shapes: list[Shape] = [Path(rectangle(Box(-8, -8, 16, 16), 3), WHITE, ink, 0.7)]
    if 0 < face < len(_PIPS):
        pips = ((int(n) % 3 - 1, int(n) // 3 - 1) for n in _PIPS[face])
        shapes += [Path(circle((4.3 * x, 4.3 * y), 1.5), ink) for x, y in pips]
    else:
        shapes.append(label(str(face), (0, 0), 12, 13, ink))
    return Group(tuple(shapes))


@lru_cache(maxsize=64)
def _initial(letter: str) -> Group:
    return Group((label(letter, (0, 0), 15, 14, INK),))


@lru_cache(maxsize=256)
def _token(emblem: Group, colour: str) -> Group:
    """A thick rim of its own colour tells it from the symbol that is printed on a tile."""
    return Group(
        (
            Path(circle((0.3, 0.5), 10.3), INK, opacity=0.4),
            Path(circle((0, 0), 10), darker(colour, 0.12), INK, 0.5),
            Path(circle((0, 0), 8), lighter(colour, 0.78), WHITE, 0.4),
            placed(emblem, scale=0.72),
        )
    )
