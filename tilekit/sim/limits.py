"""Whether a game fits the simulator's tables."""

from collections.abc import Iterator
from operator import attrgetter

from tilekit.language.bounds import GREATEST_RESULT
from tilekit.language.lowering import program_of
from tilekit.language.program import MOST_REMOVALS
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.pile import pile_counts
from tilekit.model.ruleset import Ruleset
from tilekit.sim.kernel import sizes

MOST_OF_ANYTHING = 30_000
"""Of one symbol on a segment, of one kind of piece, or of a piece's strength."""
MOST_PAYMENTS = 2**63 // GREATEST_RESULT - 2 * sizes.MOST_PLAYERS
"""So many of the greatest payments still fit in a total, along with the starting points."""


class LimitError(TilekitError):
    """A game is too big for the simulator, though the networkx engine can play it."""

    def __init__(self, message: str) -> None:
        remedy = "Stay within that, or use `--engine networkx --bots random`, which is slower."
        super().__init__(Finding(message, remedy))
        self.args = (message,)


def check_limits(rules: Ruleset, players: int) -> None:
    for what, needed, most in _needs(rules.for_players(players), players):
        check_room(rules.name, what, needed, most)


def check_room(game: str, what: str, needed: int, most: int) -> None:
    if needed > most:
        has = f"{game or 'this game'} has {needed:,}"
        raise LimitError(f"the simulator has room for {most:,} {what}, and {has}")


def most_laid(rules: Ruleset) -> tuple[int, int]:
    """The cells and the segments that a round could lay, with any that are laid again."""
    tiles, again = rules.tileset.tiles.values(), MOST_REMOVALS + 1 if rules.removes_tiles else 0
    cells, segments = ([(len(of(tile)), max(tile.count, 1)) for tile in tiles] for of in _PARTS)
    return _in_all(cells, again), _in_all(segments, again)


_PARTS = attrgetter("cells"), attrgetter("all_segments")


def _in_all(sizes_and_counts: list[tuple[int, int]], again: int) -> int:
    return sum(size * count for size, count in sizes_and_counts) + again * max(sizes_and_counts)[0]


def _needs(rules: Ruleset, players: int) -> Iterator[tuple[str, int, int]]:
    yield "players", players, sizes.MOST_PLAYERS
    yield from _tile_needs(rules)
    yield "kinds of piece", len(rules.pieces), sizes.MOST_PIECES
    for piece in rules.pieces.values():
        yield "pieces of a kind", piece.count, MOST_OF_ANYTHING
        yield "as a piece's strength", piece.strength, MOST_OF_ANYTHING
    yield "phases", len(rules.phases), sizes.MOST_PHASES
    yield from _scoring_needs(rules, players)
    program = program_of(rules, players)
    things = program.first_tile + rules.tileset.tile_count + len(program.stacks)
    yield "tiles and pieces", things, sizes.MOST_THINGS
    yield "stacks", len(program.stacks), sizes.MOST_STACKS
    yield "counters", len(program.counters), sizes.MOST_COUNTERS


def _tile_needs(rules: Ruleset) -> Iterator[tuple[str, int, int]]:
    tileset, tiles = rules.tileset, rules.tileset.tiles.values()
    faces = [face for tile in tiles for _, face in tile.cells]
    edges = {edge for face in faces for edge in face.edges}
    yield "tiles", tileset.tile_count, sizes.MOST_TILES
    yield "kinds of tile", len(faces), sizes.MOST_TILES
    yield "setup tiles", len(rules.setup_lays), sizes.MOST_SETUP_TILES
    if rules.lays_simply:
        yield "cells from one end of the map to the other", _greatest_span(rules), sizes.MOST_TILES
    yield "terrains", len(tileset.terrains), sizes.MOST_TERRAINS
    yield "symbols", len(tileset.symbols), sizes.MOST_SYMBOLS
    yield "kinds of edge", len(edges), sizes.MOST_EDGES
    yield "bands along a side", max(map(len, edges), default=0), sizes.MOST_BANDS
    for tile in faces:
        yield "segments on a tile", len(tile.segments), sizes.MOST_SEGMENTS
        for segment in tile.segments:
            yield "symbols on a segment", len(segment.symbols), MOST_OF_ANYTHING
    yield "segments on all its tiles", _segments(rules), sizes.MOST_NODES


def _scoring_needs(rules: Ruleset, players: int) -> Iterator[tuple[str, int, int]]:
    payments = _segments(rules) * len(rules.scoring) * rules.rounds * players
    yield "starting points", max(map(abs, rules.start_points), default=0), GREATEST_RESULT
    yield "possible payments (segments × rows × rounds × players)", payments, MOST_PAYMENTS


def _segments(rules: Ruleset) -> int:
    return most_laid(rules)[1]


def _greatest_span(rules: Ruleset) -> int:
    """If the whole pile were laid in a line, from setup tiles that may lie apart."""
    axes = zip(*(lay.cell for lay in rules.setup), strict=True)
    return pile_counts(rules).total() + max((max(at) - min(at) + 1 for at in axes), default=0)
