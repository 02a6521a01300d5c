"""The players' pieces. A seat has a colour and a number, and a kind of piece has a silhouette."""

import colorsys
from functools import cache, lru_cache
from itertools import count

from tilekit.art.colours import BLACK, INK, NAMED, PAPER, WHITE, darker, from_channels, ink_on
from tilekit.art.icons import emblem_of
from tilekit.art.ink import styled
from tilekit.art.lettering import label, text_width
from tilekit.art.shapes import Box, Group, Outline, Path, Shape, Style, circle, placed, rectangle
from tilekit.art.sketch import sketch, star
from tilekit.art.tokens import draw_token
from tilekit.model.phases import SpreadPieces
from tilekit.model.ruleset import NOBODY, Piece, Ruleset, Seat

PIECE_RADIUS = 11.0

_SEAT_COLOURS = ("red", "blue", "yellow", "black", "pink", "teal", "orange", "purple")
_GOLDEN_TURN = 0.381966
_NEUTRAL_COLOUR = "#e9e2d0"

_FIGURE, _CROWNED, _HOUSE, _DISC, _SHIELD, _DIAMOND, _HULL = range(7)
_SILHOUETTES = (
    sketch(
        "M-2.2,-3.4 C-5.6,-5.6 -3.6,-10 0,-10 C3.6,-10 5.6,-5.6 2.2,-3.4 C5.6,-2.4 6,2.5 7,6.2"
        " C7.2,8.8 -7.2,8.8 -7,6.2 C-6,2.5 -5.6,-2.4 -2.2,-3.4 Z"
    ),
    sketch(
        "M-2.2,-2.4 C-3.6,-3.4 -3.7,-5 -3.4,-6.2 L-4.2,-10.2 -1.8,-8.4 0,-10.8 1.8,-8.4 4.2,-10.2"
        " 3.4,-6.2 C3.7,-5 3.6,-3.4 2.2,-2.4 L8.6,-1 C10,0 9,2.6 7.6,2.6 L5.4,2.6 7,8 -7,8 -5.4,2.6"
        " -7.6,2.6 C-9,2.6 -10,0 -8.6,-1 Z"
    ),
    sketch("M0,-9.4 L9.4,-0.8 6.8,-0.8 6.8,7.4 -6.8,7.4 -6.8,-0.8 -9.4,-0.8 Z"),
    circle((0, 1.4), 7.6),
    sketch("M-7,-6.4 L0,-8.4 7,-6.4 C7.6,2 5,7 0,10 C-5,7 -7.6,2 -7,-6.4 Z"),
    sketch("M0,-8.6 L9,0.8 0,10.2 -9,0.8 Z"),
    sketch(
        "M-3.6,-10.4 C2,-8.4 6,-4.4 7,0.4 L4,0.4 4,1.8 10.4,1.2 C9.4,5.4 7.4,7.6 5,8.4 L-5.6,8.4"
        " C-8,7.4 -9.6,5 -10.2,1.8 L-3.6,1.8 Z"
    ),
)
_CALLED = {
    _HOUSE: ("house", "hut", "cabin", "cottage"),
    _HULL: ("ship", "boat", "canoe", "raft"),
    _SHIELD: ("shield",),
}
"""The icons and names for which there is a silhouette."""


def seat_colour(seat: Seat) -> str:
    if seat == NOBODY:
        return _NEUTRAL_COLOUR
    if seat <= len(_SEAT_COLOURS):
        return NAMED[seat_colour_name(seat)]
    hue, value = seat * _GOLDEN_TURN % 1, 0.6 if seat % 2 else 0.9
    return from_channels(*colorsys.hsv_to_rgb(hue, 0.55, value))


def seat_colour_name(seat: Seat) -> str:
    """Seats past the named colours go by their number."""
    return _SEAT_COLOURS[seat - 1] if seat <= len(_SEAT_COLOURS) else f"number {seat}"


def silhouettes_of(rules: Ruleset) -> dict[str, int]:
    """A different silhouette for each kind of piece, to suit its part in the game if it can.

    What spreads is a disc, what it spreads from is a house, and a strong piece wears a crown.
    A neutral piece is a plain token. Only its icon or its name makes a piece a boat.
    """
    spreads = [phase for phase in rules.phases if isinstance(phase, SpreadPieces)]
    pieces = sorted(rules.pieces.values(), key=lambda piece: piece.is_neutral)
    wishes = {piece.name: _CROWNED if piece.strength > 1 else _FIGURE for piece in pieces}
    wishes |= {piece.name: _SHIELD for piece in pieces if piece.is_neutral}
    wishes |= {name: _HOUSE for phase in spreads for name in phase.from_pieces}
    wishes |= {phase.piece: _DISC for phase in spreads}
    wishes |= {it.name: called for it in pieces if (called := _silhouette_called(it))}
    given: dict[str, int] = {}
    for name, wish in wishes.items():
        taken = (*wishes.values(), *given.values(), _HULL)
        spare = (it for it in count(wish if wish == _SHIELD else 0) if it not in taken)
        given[name] = next(spare) if wish in given.values() else wish
    return given


def draw_named_piece(
    rules: Ruleset, seat: Seat, name: str, style: Style = "colour", mark: str | None = None
) -> Group:
    """With its icon and its values. A seat's bears its number, unless it is given another mark."""
    piece, silhouette = rules.pieces[name], silhouettes_of(rules)[name]
    emblem = emblem_of(rules.tileset, name, piece.icon)
    values = "/".join(str(number) for _, number in piece.values)
    if piece.is_neutral and not emblem:
        return draw_piece(NOBODY, silhouette, style, values or name[:1].upper())
    if piece.is_neutral:
        body = draw_token(rules, name, style)
    elif piece.icon and emblem and silhouette != _silhouette_called(piece):
        body = _with_icon(seat, emblem[0], style, str(seat) if mark is None else mark)
    else:
        body = draw_piece(seat, silhouette, style, mark)
    return _with_values(body, values, style) if values else body


@cache
def draw_piece(
    seat: Seat, silhouette: int = 0, style: Style = "colour", mark: str | None = None
) -> Group:
    """About the origin, within PIECE_RADIUS. `silhouette` comes from `silhouettes_of`.

    It bears its seat's number, unless it is given another mark.
    """
    outline = _outline(silhouette)
    colour = WHITE if style == "ink" else seat_colour(seat)
    shapes: list[Shape] = []
    if style == "colour":
        shapes.append(placed(Path(outline, stroke=INK, width=2.6, opacity=0.35), (0.5, 0.8)))
    shapes += [
        Path(outline, stroke=WHITE, width=2.4),
        Path(outline, colour, BLACK if style == "ink" else darker(colour, 0.55), 0.7),
        label(
            str(seat) if mark is None else mark,
            (0, 2.2 if silhouette < _DISC or silhouette == _HULL else 1),
            8.5,
            9.5,
            BLACK if style == "ink" else ink_on(colour),
        ),
    ]
    return Group((placed(Group(tuple(shapes)), scale=0.92),))


def _silhouette_called(piece: Piece) -> int | None:
    word = piece.icon or piece.name.casefold().rpartition("_")[2]
    return next((silhouette for silhouette, words in _CALLED.items() if word in words), None)


@lru_cache(maxsize=256)
def _with_icon(seat: Seat, emblem: Group, style: Style, mark: str) -> Group:
    """A broad ring of the seat's colour, with its mark on a tab."""
    colour = seat_colour(seat)
    edge = darker(colour, 0.55)
    shapes: list[Shape] = [
        Path(circle((0, 0), 10.4), WHITE),
        Path(circle((0, 0), 9.6), colour, edge, 0.7),
        Path(circle((0, 0), 6.4), PAPER),
        placed(emblem, scale=0.58),
    ]
    if mark:
        shapes.append(Path(circle((-5.6, 5.6), 4.4), colour, WHITE, 0.6))
        shapes.append(label(mark, (-5.6, 5.6), 7, 7, ink_on(colour)))
    return styled(Group(tuple(shapes)), style)


@lru_cache(maxsize=256)
def _with_values(body: Group, values: str, style: Style) -> Group:
    """On a square tag, as a tile's are, so as not to be read as a seat's number."""
    width = min(text_width(values, 7.5), 14) + 2.4
    box = Box(10.4 - width, -10.4, width, 8)
    tag = (Path(rectangle(box, 1.4), PAPER, INK, 0.5), label(values, box.middle, 7.5, 14, INK))
    return Group((body, styled(Group(tag), style)))


def _outline(silhouette: int) -> Outline:
    if silhouette < len(_SILHOUETTES):
        return _SILHOUETTES[silhouette]
    return star(silhouette - len(_SILHOUETTES) + 5, 9.4, 6, (0, 0.8))
