"""Pieces, markers and goods, as square counters that take few cuts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tilekit.art.cells import SIZE, tile_outline
from tilekit.art.colours import BLACK, PAPER, WHITE, ink_on, mix
from tilekit.art.icons import draw_symbol
from tilekit.art.pieces import draw_piece, piece_kinds, seat_colour
from tilekit.art.shapes import Group, Path, Style, circle, placed
from tilekit.art.sketch import label
from tilekit.model.grid import SQUARE
from tilekit.model.ruleset import Ruleset, Seat
from tilekit.printing.job import Job
from tilekit.printing.options import MOST_BLEED
from tilekit.printing.page import GREY, Page
from tilekit.printing.sheets import SURROUND, Cutout, lay_out

_SHARE_OF_A_TILE = 1 / 3
_SIZES = (10.0, 16.0)
"""In mm. Fingers need the least, and the spaces of the score track hold the most."""


class CounterKind(NamedTuple):
    name: str
    emblem: Group
    colour: str
    copies: int

    def ground(self, bleed: float) -> Group:
        return Group((Path(tile_outline(SQUARE, bleed), self.colour),))

    def face(self, bleed: float) -> Group:
        return Group((self.ground(bleed), self.emblem))


def counter_pages(job: Job, rules: Ruleset) -> Iterator[Page]:
    """Each player's counters start a new row, and so do those that belong to nobody."""
    size = min(max(round(job.size * _SHARE_OF_A_TILE), _SIZES[0]), _SIZES[1])
    options = replace(job.options, bleed=min(job.options.bleed, size * MOST_BLEED))
    style = options.style
    layout = lay_out(SQUARE, size, options)
    row = len({x for x, _ in layout.lattice.places})
    seats = range(1, rules.max_players + 1)
    lots = [[*pieces_of(rules, seat, style), *_score_markers(seat, style)] for seat in seats]
    lots.append([*goods_of(rules, style), *_round_marker(rules, style)])
    cutouts: list[Cutout | None] = []
    for lot in lots:
        cutouts += [None] * (-len(cutouts) % row)
        for kind in lot:
            face = kind.face(options.bleed * SIZE / size)
            surround = None if options.bleed else kind.ground(SURROUND * SIZE / size)
            cutouts += [Cutout(face, face, surround)] * kind.copies
    return layout.pages(cutouts, job.writer.fonts, job.title, "pieces", "pieces-")


def pieces_of(rules: Ruleset, seat: Seat, style: Style) -> Iterator[CounterKind]:
    kinds = piece_kinds(rules)
    for name, piece in rules.pieces.items():
        emblem = _captioned(draw_piece(seat, kinds[name], style), name)
        yield CounterKind(name, emblem, _ground(seat, style), piece.count)


def goods_of(rules: Ruleset, style: Style) -> Iterator[CounterKind]:
    """One for every symbol that could be collected in a round."""
    counts: Counter[str] = Counter()
    for tile in rules.tileset.tiles.values():
        for segment in tile.segments:
            feature = rules.features.get(segment.terrain)
            for name in segment.symbols:
                if feature and name in feature.goods:
                    counts[name] += tile.count
    for name, count in counts.items():
        emblem = _captioned(draw_symbol(rules.tileset, name, style), name)
        yield CounterKind(name, emblem, _ground(None, style), count)


def _score_markers(seat: Seat, style: Style) -> Iterator[CounterKind]:
    for name in ("points", "hundreds"):
        emblem = _disc(str(seat), name, seat_colour(seat), style)
        yield CounterKind(name, emblem, _ground(seat, style), 1)


def _round_marker(rules: Ruleset, style: Style) -> Iterator[CounterKind]:
    if rules.rounds > 1:
        yield CounterKind("round", _disc("R", "round", GREY, style), _ground(None, style), 1)


def _ground(seat: Seat | None, style: Style) -> str:
    if style == "ink":
        return WHITE
    return mix(seat_colour(seat), WHITE, 0.62) if seat else PAPER


def _captioned(drawing: Group, name: str) -> Group:
    return Group((placed(drawing, (0, -8), scale=3.4), label(name, (0, 35), 14, 84, BLACK)))


def _disc(letter: str, name: str, colour: str, style: Style) -> Group:
    fill, rim = (WHITE, BLACK) if style == "ink" else (colour, WHITE)
    ink = BLACK if style == "ink" else ink_on(fill)
    words = label(letter, (0, -10), 44, 56, ink), label(name, (0, 19), 14, 64, ink)
    return Group((Path(circle((0, 0), 42), fill, rim, 3), *words))
