"""Pieces, markers and goods, as square counters that take few cuts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tilekit.art.cells import SIZE, tile_outline
from tilekit.art.colours import BLACK, CARDBOARD, PAPER, WHITE, ink_on, mix
from tilekit.art.icons import draw_symbol
from tilekit.art.pieces import (
    PIECE_RADIUS,
    draw_named_piece,
    draw_piece,
    piece_designs,
    seat_colour,
    seat_colour_name,
)
from tilekit.art.shapes import Box, Group, Path, Style, Text, circle, placed
from tilekit.art.sketch import fitting, label, star
from tilekit.model.grid import SQUARE
from tilekit.model.ruleset import NOBODY, Ruleset, Seat
from tilekit.printing.job import Job
from tilekit.printing.options import MOST_BLEED
from tilekit.printing.page import GREY, Page
from tilekit.printing.sheets import SURROUND, Cutout, lay_out

EMBLEM_BOX = Box(0, 0, 0, 0).grown(PIECE_RADIUS)

_SHARE_OF_A_TILE = 1 / 3
_SIZES = (10.0, 16.0)
"""In mm. Fingers need the least, and the spaces of the score track hold the most."""


class CounterKind(NamedTuple):
    name: str
    emblem: Group
    """Within EMBLEM_BOX."""
    copies: int


class Lot(NamedTuple):
    """The counters of one seat, or those that belong to nobody."""

    seat: Seat | None
    style: Style
    pieces: list[CounterKind]
    markers: list[CounterKind]
    """They stand on the score track."""

    @property
    def name(self) -> str:
        if self.seat == NOBODY:
            return "Neutral pieces"
        return f"Seat {self.seat} ({seat_colour_name(self.seat)})" if self.seat else "Goods"

    @property
    def colour(self) -> str:
        return seat_colour(self.seat) if self.seat else CARDBOARD

    def ground(self, bleed: float) -> Group:
        pale = mix(self.colour, WHITE, 0.68) if self.seat else PAPER
        return Group((Path(tile_outline(SQUARE, bleed), WHITE if self.style == "ink" else pale),))

    def face(self, kind: CounterKind, bleed: float, prototype: str | None = None) -> Group:
        """A bare number would be read as a value, so the seat's is spelt out."""
        owner = [label(f"seat {self.seat}", (0, -38), 12, 50, BLACK)] if self.seat else []
        emblem = placed(kind.emblem, (0, -1 if self.seat else -7), scale=2.9)
        name = label(kind.name, (0, 36), 14, 84, BLACK)
        note = Text(prototype or "", (0, 0), fitting(prototype or "", 10, 50), GREY)
        mark = [placed(note, (44, 0), turn=-90)] if prototype else []
        return Group((self.ground(bleed), emblem, name, *owner, *mark))


def counter_lots(rules: Ruleset, style: Style) -> list[Lot]:
    lots = [
        Lot(seat, style, list(_pieces(rules, seat, style)), _score_markers(seat, style))
        for seat in range(1, rules.max_players + 1)
    ]
    rounds = [CounterKind("round marker", _disc("R", GREY, style), 1)] * (rules.rounds > 1)
    if neutral := list(_neutral_pieces(rules, style)):
        lots.append(Lot(NOBODY, style, neutral, []))
    return [*lots, Lot(None, style, list(_goods(rules, style)), rounds)]


def counter_pages(job: Job, rules: Ruleset) -> Iterator[Page]:
    """Each lot starts a new row."""
    size = min(max(round(job.size * _SHARE_OF_A_TILE), _SIZES[0]), _SIZES[1])
    options = replace(job.options, bleed=min(job.options.bleed, size * MOST_BLEED))
    layout = lay_out(SQUARE, size, options)
    row = len({x for x, _ in layout.lattice.places})
    cutouts: list[Cutout | None] = []
    for lot in counter_lots(rules, options.style):
        cutouts += [None] * (-len(cutouts) % row)
        surround = None if options.bleed else lot.ground(SURROUND * SIZE / size)
        for kind in (*lot.pieces, *lot.markers):
            face = lot.face(kind, options.bleed * SIZE / size, options.prototype)
            cutouts += [Cutout(face, face, surround)] * kind.copies
    return layout.pages(cutouts, job.title, "pieces", "pieces-")


def _pieces(rules: Ruleset, seat: Seat, style: Style) -> Iterator[CounterKind]:
    for piece, kind in piece_designs(rules):
        mark = "" if piece.strength == 1 else f"×{piece.strength}"
        if piece.count and not piece.is_neutral:
            yield CounterKind(piece.name, draw_piece(seat, kind, style, mark), piece.count)


def _neutral_pieces(rules: Ruleset, style: Style) -> Iterator[CounterKind]:
    for name, piece in rules.pieces.items():
        if piece.count and piece.is_neutral:
            yield CounterKind(name, draw_named_piece(rules, NOBODY, name, style), piece.count)


def _goods(rules: Ruleset, style: Style) -> Iterator[CounterKind]:
    """One for every symbol that could be collected in a round."""
    counts: Counter[str] = Counter()
    for tile in rules.tileset.tiles.values():
        for segment in tile.segments:
            feature = rules.features.get(segment.terrain)
            for name in segment.symbols:
                if feature and name in feature.goods:
                    counts[name] += tile.count
    for name, count in counts.items():
        yield CounterKind(name, draw_symbol(rules.tileset, name, style), count)


def _score_markers(seat: Seat, style: Style) -> list[CounterKind]:
    colour = seat_colour(seat)
    starred = Path(star(5, 6.4, 2.7, (0, 0.4)), BLACK if style == "ink" else ink_on(colour))
    return [
        CounterKind("score marker", Group((_disc("", colour, style), starred)), 1),
        CounterKind("hundreds marker", _disc("100s", colour, style), 1),
    ]


def _disc(words: str, colour: str, style: Style) -> Group:
    fill, rim, ink = (WHITE, BLACK, BLACK) if style == "ink" else (colour, WHITE, ink_on(colour))
    return Group((Path(circle((0, 0), 9), fill, rim, 0.8), label(words, (0, 0), 11, 15, ink)))
