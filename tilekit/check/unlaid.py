"""The tiles of a round that were there to be laid, and what became of those that weren't."""

from itertools import takewhile
from typing import NamedTuple

from tilekit.check.tiles import event_tiles
from tilekit.engine.game import Game
from tilekit.engine.table import Table
from tilekit.language import log
from tilekit.language.things import BOX


class Fates(NamedTuple):
    """Each is a list of kinds. A tile that was laid, and then covered or removed, is not wasted."""

    in_play: list[str]
    discarded: list[str]
    left_over: list[str]

    @property
    def unlaid(self) -> int:
        return len(self.discarded) + len(self.left_over)


def fates_of(table: Table) -> Fates:
    stock, box, events = (
        table.stock,
        table.program.stack_number(BOX),
        table.rules.derived(event_tiles),
    )
    setup = takewhile(lambda entry: entry.kind != log.PHASE_BEGAN, table.log)
    boxed = {e.thing for e in setup if e.kind in (log.DREW, log.MOVED) and e.place == box}
    boxed.intersection_update(stock.stacks[box])
    dealt = range(stock.first_dealt, len(stock.kinds))
    in_play = [tile for tile in dealt if tile not in boxed and stock.kinds[tile] not in events]
    unlaid = set(in_play).difference(laying.tile for laying in table.history)
    return Fates(
        [stock.kinds[tile] for tile in in_play],
        [stock.kinds[tile] for tile in stock.stacks[box] if tile in unlaid],
        [stock.kinds[tile] for tile in stock.left_over() if tile in unlaid],
    )


def unlaid_in(game: Game) -> int:
    return sum(fates_of(table).unlaid for table in game.rounds)


def discards_in(game: Game) -> int:
    return sum(len(fates_of(table).discarded) for table in game.rounds)
