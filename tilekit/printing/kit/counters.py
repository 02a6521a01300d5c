"""Each player's pieces and score markers, as square counters that take few cuts."""

from collections.abc import Iterator

from tilekit.art.cells import SIZE, tile_outline
from tilekit.art.colours import BLACK, WHITE, ink_on, mix
from tilekit.art.pieces import draw_piece, seat_colour
from tilekit.art.shapes import Group, Path, Shape, Style, circle, placed
from tilekit.art.sketch import label
from tilekit.model.grid import SQUARE
from tilekit.model.ruleset import Ruleset, Seat
from tilekit.printing.job import Job
from tilekit.printing.page import Page
from tilekit.printing.sheets import MARK_ROOM, Cutout, lay_out

MARKERS = ("points", "hundreds")

_SHARE_OF_A_TILE = 1 / 3
_SIZES = (10.0, 16.0)
"""In mm. Fingers need the least, and the spaces of the score track hold the most."""


def counter_pages(job: Job, rules: Ruleset) -> Iterator[Page]:
    options = job.options
    size = min(max(round(job.size * _SHARE_OF_A_TILE), _SIZES[0]), _SIZES[1])
    layout = lay_out(SQUARE, size, options)
    places = layout.lattice.places
    row = sum(y == places[0][1] for _, y in places)
    cutouts: list[Cutout | None] = []
    for seat in range(1, rules.max_players + 1):
        ground = _ground(seat, options.style, options.bleed * SIZE / size)
        surround = _ground(seat, options.style, MARK_ROOM * SIZE / size)
        for emblem, count in emblems(rules, seat, options.style).values():
            face = Group((ground, emblem))
            cutouts += [Cutout(face, face, None if options.bleed else surround)] * count
        for name in MARKERS:
            face = Group((ground, _marker(seat, name, options.style)))
            cutouts.append(Cutout(face, face, None if options.bleed else surround))
        cutouts += [None] * (-len(cutouts) % row)
    return layout.pages(cutouts, job.writer.fonts, job.title, "pieces", "pieces-")


def emblems(rules: Ruleset, seat: Seat, style: Style) -> dict[str, tuple[Group, int]]:
    """For each kind of piece, what its counter shows and how many a player has."""
    return {
        piece.name: (_emblem(draw_piece(seat, kind, style), piece.name), piece.count)
        for kind, piece in enumerate(rules.pieces.values())
    }


def ground_colour(seat: Seat, style: Style) -> str:
    return WHITE if style == "ink" else mix(seat_colour(seat), WHITE, 0.62)


def _ground(seat: Seat, style: Style, bleed: float) -> Group:
    return Group((Path(tile_outline(SQUARE, bleed), ground_colour(seat, style)),))


def _emblem(piece: Group, name: str) -> Group:
    return Group((placed(piece, (0, -8), scale=3.4), label(name, (0, 35), 14, 84, BLACK)))


def _marker(seat: Seat, name: str, style: Style) -> Group:
    colour = WHITE if style == "ink" else seat_colour(seat)
    shapes: tuple[Shape, ...] = (
        Path(circle((0, 0), 42), colour, BLACK if style == "ink" else WHITE, 3),
        label(str(seat), (0, -10), 44, 56, ink_on(colour)),
        label(name, (0, 19), 14, 64, ink_on(colour)),
    )
    return Group(shapes)
