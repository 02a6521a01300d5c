"""The tiles of a round that were there to be laid, and what became of those that weren't."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from tilekit.check.assumptions import has_own_discards
from tilekit.engine.events import Unplayable
from tilekit.engine.game import Game
from tilekit.engine.table import Table
from tilekit.language import log
from tilekit.language.kinds import event_tiles
from tilekit.language.things import BOX


class Fates(NamedTuple):
    """How many of each kind. A tile that a rule or the setup boxes on purpose was not in play."""

    in_play: Counter[str]
    discarded: Counter[str]
    left_over: Counter[str]
    in_reserve: Counter[str]
    """Still in the side pile that the setup moved them to, and so not in play either."""

    @property
    def unlaid(self) -> int:
        return self.discarded.total() + self.left_over.total()


def fates_of(table: Table) -> Fates:
    """A tile that was laid, and then covered or removed, is not unlaid."""
    stock, box = table.stock, table.program.stack_number(BOX)
    setup = list(takewhile(lambda entry: entry.kind != log.PHASE_BEGAN, table.log))
    unused = {e.thing for e in setup if e.kind in (log.DREW, log.MOVED) and e.place == box}
    unused.intersection_update(stock.stacks[box])
    events, tiles = table.rules.derived(event_tiles), range(stock.first_dealt, len(stock.kinds))
    dealt = [tile for tile in tiles if tile not in unused and stock.kinds[tile] not in events]
    unlaid = set(dealt).difference(laying.tile for laying in table.history)
    reserve = unlaid & _in_side_piles(table, setup)
    unlaid -= reserve
    boxed = Counter(stock.kinds[tile] for tile in stock.stacks[box] if tile in unlaid)
    held = Counter(stock.kinds[tile] for tile in stock.left_over() if tile in unlaid)
    put_away = [it for it in table.events if isinstance(it, Unplayable) and not it.set_aside]
    no_place = boxed
    if not table.rules.derived(has_own_discards):
        no_place = boxed & Counter(it.tile for it in put_away)
    no_room = boxed & Counter(it.tile for it in put_away if it.board_is_full)
    in_play = Counter(stock.kinds[tile] for tile in dealt) - (boxed - no_place)
    in_reserve = Counter(stock.kinds[tile] for tile in reserve)
    return Fates(in_play - in_reserve, no_place - no_room, held + no_room, in_reserve)


def _in_side_piles(table: Table, setup: Iterable[log.Entry]) -> set[int]:
    """What the setup moved to a stack of the designer's own, and is there still."""
    stacks = enumerate(table.program.stacks)
    own = {number for number, (stack, _) in stacks if stack.name in table.rules.stacks}
    moves = (entry for entry in setup if entry.kind == log.MOVED and entry.place in own)
    return {move.thing for move in moves if move.thing in table.stock.stacks[move.place]}


def unlaid_in(game: Game) -> int:
    return sum(fates_of(table).unlaid for table in game.rounds)


def discards_in(game: Game) -> int:
    return sum(fates_of(table).discarded.total() for table in game.rounds)
