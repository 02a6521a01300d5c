"""The pile of a rule test that gives none, which must bring up the tiles of its moves in turn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from tilekit.check.rule_tests.declining import waiting_for
from tilekit.check.rule_tests.slips import actions_of
from tilekit.check.wording import fault
from tilekit.engine.game import Game
from tilekit.engine.notation import moves_of
from tilekit.engine.table import Table
from tilekit.files.rule_tests import WrittenMove
from tilekit.language.log import CHOOSE, LAY, PLACE
from tilekit.language.program import BeginPhase, Program
from tilekit.model.move import Act, Lay, Move, MoveError, Spread, parse_placement
from tilekit.model.pile import deal, pile_counts
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted


def pile_for(
    program: Program, played: Sequence[WrittenMove], then: WrittenMove | None, *, goes_on: bool
) -> list[str]:
    """The usual turn deals and refills hands and markets in turn, so the moves' order serves."""
    rules = program.rules
    moves = [*played, *filter(None, [then])]
    if not goes_on or _passes_the_pile(program, moves):
        return _tiles_of(rules, played)
    pile = _tiles_of(rules, moves)
    left, beneath = pile_counts(rules) - Counter(pile), []
    for name in deal(rules, seed=0, game=0, round_index=0):
        left[name] -= 1
        beneath += [name] * (left[name] >= 0)
    return pile + beneath


class PileArranger:
    """For a turn of the designer's own, which may take tiles from the pile in any order.

    Where a move names a tile that is not on offer, that tile changes places in the pile with one
    that is, and that no earlier move has named.
    """

    def __init__(self, pile: list[str]) -> None:
        self.pile, self._named = pile, set[int]()

    def rearranges_for(self, game: Game, move: Move) -> bool:
        """Whether the pile had to change, so that the round must begin again."""
        tile = _tile_named(game.rules, move)
        if tile not in self.pile:
            return False
        table = waiting_for(game, move).table
        things = (thing - table.stock.first_dealt for thing in _offered(table, move, tile))
        offered = [place for place in things if place >= 0]
        if (place := next((p for p in offered if self.pile[p] == tile), None)) is not None:
            self._named.add(place)
            return False
        free = [place for place in range(len(self.pile)) if place not in self._named]
        here = next((place for place in offered if place in free), None)
        there = next((place for place in free if self.pile[place] == tile), None)
        if here is None or there is None:
            return False
        self.pile[here], self.pile[there] = tile, self.pile[here]
        self._named.add(here)
        return True


def _offered(table: Table, move: Move, tile: str) -> Iterator[int]:
    """The tiles that a move could be about, if it named them."""
    if (decision := table.decision) is None:
        return
    if _tile_laid(move):
        lays = (offered for offered in decision.offers if offered.offer.kind == LAY)
        yield from (thing for offered in lays for thing in offered.tiles.values())
    elif isinstance(move, Act):
        rest = move.target.partition(tile)[2]
        for number, other in enumerate(moves_of(table, decision)):
            chosen = decision.choice(number)
            if chosen and isinstance(other, Act) and other.name == move.name:
                offer, choice = chosen[0].offer, chosen[1]
                about = {CHOOSE: offer.item, PLACE: offer.target}.get(offer.kind)
                if about and about.type.sort == "tile" and other.target.endswith(rest):
                    yield choice[1] if offer.kind == PLACE else choice


def as_read(rules: Ruleset, written: WrittenMove) -> WrittenMove:
    """A tile's or a piece's name may begin with `do`."""
    with suppress(MoveError):
        move = parse_placement(str(written.move))
        known = rules.tileset.tiles if isinstance(move, Lay) else rules.pieces
        if (move.tile if isinstance(move, Lay) else move.piece) in known:
            return written._replace(move=move)
    return written


def _tiles_of(rules: Ruleset, moves: Sequence[WrittenMove]) -> list[str]:
    counts, tiles = pile_counts(rules), list[str]()
    for move, source in moves:
        if (tile := _tile_laid(move)) in rules.tileset.tiles:
            if tiles.count(tile) < counts[tile]:
                tiles.append(tile)
            elif not rules.removes_tiles:  # Otherwise it may be one that has been laid before.
                lacking = sum(_tile_laid(other) == tile for other, _ in moves) - counts[tile]
                enough = rules.tileset.tiles[tile].count + lacking
                raise fault(
                    f"the pile has only {counted(counts[tile], 'tile')} {tile}",
                    f"Use another, or give the test more: `set: [tiles.{tile}.count={enough}]`.",
                    source,
                )
    # In a draft, a tile may be picked and never laid.
    named = (_tile_named(rules, move) for move, _ in moves if rules.laying.turn)
    return tiles + [tile for tile in dict.fromkeys(named) if counts[tile] and tile not in tiles]


def _tile_named(rules: Ruleset, move: Move) -> str:
    words = move.target.split() if isinstance(move, Act) else []
    picked = (word for before, word in pairwise(["tile", *words]) if before == "tile")
    return _tile_laid(move) or next((word for word in picked if word in rules.tileset.tiles), "")


def lay_in(move: Move) -> Lay | None:
    """An action may lay a tile too."""
    if isinstance(move, Act):
        with suppress(MoveError):
            move = parse_placement(move.target)
    return move if isinstance(move, Lay) else None


def _tile_laid(move: Move) -> str:
    return lay.tile if (lay := lay_in(move)) else ""


def _passes_the_pile(program: Program, moves: Sequence[WrittenMove]) -> bool:
    """Whether the moves go on into a phase that only begins once the pile is empty."""
    laying = program.rules.laying
    following = program.rules.phases.index(laying) + 1
    begins = (
        at
        for at, instruction in enumerate(program.instructions)
        if isinstance(instruction, BeginPhase) and instruction.phase == following
    )
    if (end := next(begins, None)) is None or laying.until or laying.laps:
        return False
    earlier = {name for at, name in actions_of(program) if at < end}
    return any(
        isinstance(move, Spread) or (isinstance(move, Act) and move.name not in earlier)
        for move, _ in moves
    )
