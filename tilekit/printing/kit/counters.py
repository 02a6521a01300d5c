"""Pieces, markers, goods, tokens and the faces of dice, as square counters that take few cuts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from tilekit.art.cells import SIZE, corners, tile_outline
from tilekit.art.colours import BLACK, CARDBOARD, INK, PAPER, WHITE, ink_on, mix
from tilekit.art.icons import draw_symbol
from tilekit.art.lettering import fitting, label
from tilekit.art.pieces import PIECE_RADIUS, draw_named_piece, seat_colour, seat_colour_name
from tilekit.art.shapes import Box, Group, Path, Style, Text, circle, placed
from tilekit.art.sketch import star
from tilekit.art.tokens import draw_die, draw_token
from tilekit.model.grid import SQUARE
from tilekit.model.ruleset import NOBODY, Ruleset, Seat
from tilekit.model.words import spaced
from tilekit.printing.component import Component
from tilekit.printing.job import PrintJob
from tilekit.printing.kit.score_pad import needs_a_track
from tilekit.printing.kit.tokens import FIVE, collected_goods, shown_counters, tokens_for
from tilekit.printing.lattice import lay_out
from tilekit.printing.options import MOST_BLEED
from tilekit.printing.page import GREY, Page
from tilekit.printing.sheets import SURROUND, Cutout

EMBLEM_BOX = Box(0, 0, 0, 0).grown(PIECE_RADIUS)

_SHARE_OF_A_TILE = 1 / 3
_SIZES = (10.0, 16.0)
"""In mm. Fingers need the least, and the spaces of the score track hold the most."""


class CounterKind(NamedTuple):
    name: str
    emblem: Group
    """Within EMBLEM_BOX."""
    copies: int
    variety: str = ""
    """What tells it from others of its name."""


class Lot(NamedTuple):
    """The counters of one seat, or those that belong to nobody."""

    seat: Seat | None
    style: Style
    pieces: list[CounterKind]
    markers: list[CounterKind]
    """They stand on the score track."""
    title: str = ""

    @property
    def name(self) -> str:
        return f"Seat {self.seat} ({seat_colour_name(self.seat)})" if self.seat else self.title

    @property
    def colour(self) -> str:
        return seat_colour(self.seat) if self.seat else CARDBOARD

    def ground(self, bleed: float) -> Group:
        pale = mix(self.colour, WHITE, 0.68) if self.seat else PAPER
        return Group((Path(tile_outline(SQUARE, bleed), WHITE if self.style == "ink" else pale),))

    def face(self, kind: CounterKind, bleed: float, prototype: str) -> Group:
        """A bare number would be read as a value, so the seat's is spelt out."""
        owner = [label(f"seat {self.seat}", (0, -38), 12, 50, BLACK)] if self.seat else []
        emblem = placed(kind.emblem, (0, -1 if self.seat else -7), scale=2.9)
        name = label(spaced(kind.name), (0, 36), 14, 84, BLACK)
        note = Text(prototype, (0, 0), fitting(prototype, 10, 50), GREY)
        mark = [placed(note, (44, 0), turn=-90)] if prototype else []
        return Group((self.ground(bleed), emblem, name, *owner, *mark))


def counter_lots(rules: Ruleset, style: Style) -> list[Lot]:
    has_track = needs_a_track(rules)
    lots = [
        Lot(seat, style, list(_pieces(rules, seat, style)), _score_markers(seat, style) * has_track)
        for seat in range(1, rules.max_players + 1)
    ]
    rounds = [CounterKind("round marker", _disc("R", GREY, style), 1)] * (rules.rounds > 1)
    lots.append(Lot(NOBODY, style, list(_neutral_pieces(rules, style)), [], "Neutral pieces"))
    lots.append(Lot(None, style, list(_goods(rules, style)), rounds, "Goods"))
    lots.append(Lot(None, style, list(_tokens(rules, style)), [], "Tokens"))
    for die in rules.counters.values():
        faces = Counter(die.faces).items()
        kinds = [CounterKind(die.name, draw_die(n, style), copies, str(n)) for n, copies in faces]
        lots.append(Lot(None, style, kinds, [], f"Die: {spaced(die.name)}"))
    return [lot for lot in lots if lot.pieces or lot.markers]


def counter_components(rules: Ruleset, style: Style, tile_size: float) -> Iterator[Component]:
    size = min(max(round(tile_size * _SHARE_OF_A_TILE), _SIZES[0]), _SIZES[1])

    def front(lot: Lot, kind: CounterKind, bleed: float, mark: str) -> Group:
        return placed(lot.face(kind, bleed * SIZE / size, mark), scale=size / SIZE)

    def ground(lot: Lot, bleed: float) -> Group:
        return placed(lot.ground(bleed * SIZE / size), scale=size / SIZE)

    for lot in counter_lots(rules, style):
        for kind in (*lot.pieces, *lot.markers):
            owner = f"of seat {lot.seat}" if lot.seat else ""
            yield Component(
                "marker" if kind in lot.markers else "counter",
                " ".join(filter(None, (kind.name, kind.variety, owner))),
                kind.copies,
                (size, size),
                partial(front, lot, kind),
                partial(ground, lot),
                lot.name,
                kind.name,
                lot.colour,
            )


def counter_pages(job: PrintJob) -> Iterator[Page]:
    """Each lot starts a new row."""
    if not (counters := job.components_that_are("counter", "marker")):
        return
    size = counters[0].size[0]
    options = replace(job.options, bleed=min(job.options.bleed, size * MOST_BLEED))
    layout = lay_out(SQUARE, size, options)
    row = len({x for x, _ in layout.lattice.places})
    cutouts: list[Cutout | None] = []
    for _, lot in groupby(counters, lambda counter: counter.family):
        cutouts += [None] * (-len(cutouts) % row)
        for counter in lot:
            face = placed(counter.front(options.bleed, options.prototype_mark), scale=SIZE / size)
            ground = counter.back(SURROUND) if counter.back and not options.bleed else None
            surround = ground and placed(ground, scale=SIZE / size)
            cutouts += [Cutout(face, face, surround, (corners(SQUARE),))] * counter.copies
    yield from layout.pages(cutouts, job.title, "pieces", "pieces-")


def _pieces(rules: Ruleset, seat: Seat, style: Style) -> Iterator[CounterKind]:
    """As many as it has in any game with that seat."""
    games = [rules.for_players(players) for players in rules.player_counts if players >= seat]
    for name, piece in rules.pieces.items():
        mark = f"×{piece.strength}" if piece.strength > 1 else ""
        count = max(game.pieces[name].count for game in games)
        if count and not piece.is_neutral:
            yield CounterKind(name, draw_named_piece(rules, seat, name, style, mark), count)


def _neutral_pieces(rules: Ruleset, style: Style) -> Iterator[CounterKind]:
    for name, piece in rules.pieces.items():
        if piece.count and piece.is_neutral:
            yield CounterKind(name, draw_named_piece(rules, NOBODY, name, style), piece.count)


def _goods(rules: Ruleset, style: Style) -> Iterator[CounterKind]:
    for name, count in collected_goods(rules).items():
        yield CounterKind(name, draw_symbol(rules.tileset, name, style), count)


def _tokens(rules: Ruleset, style: Style) -> Iterator[CounterKind]:
    for counter in shown_counters(rules):
        ones, fives = tokens_for(rules, counter)
        token = draw_token(rules, counter.name, style)
        if ones:
            yield CounterKind(counter.name, token, ones)
        if fives:
            five = placed(_disc(str(FIVE), INK, style), (6, 5), scale=0.6)
            yield CounterKind(f"{counter.name} ×{FIVE}", Group((token, five)), fives)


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
