"""The record that a browser may have."""

from dataclasses import replace
from pathlib import PurePath

from tilekit.engine.events import Moved
from tilekit.engine.game import Game
from tilekit.engine.replay import replay
from tilekit.engine.table import Table
from tilekit.language.log import DREW, LAID, MOVED, SHUFFLED
from tilekit.model.findings import TilekitError
from tilekit.model.record import Record
from tilekit.model.ruleset import Seat
from tilekit.studio.requests import RefusedError


def public_record(game: Game, seat: Seat, *, secret: bool) -> Record:
    """With `secret`, it has no seed, and whatever `seat` hasn't seen is made up."""
    record = _made_up(game, seat) if secret else game.record()
    if secret and (_would_tell(game) or not _replays(record, game)):
        remedy = "Save it when the game is over."
        raise RefusedError("a record of this game so far would give secrets away", remedy)
    # The folder that the rules lie in is the designer's own business.
    return replace(record, ruleset=PurePath(record.ruleset).name)


def _made_up(game: Game, seat: Seat) -> Record:
    record = (game.as_seen_by(seat) if seat else game.as_seen_by_onlooker()).record()
    *earlier, last = record.rounds
    table = game.table
    if table.luck.shuffles:
        last = replace(last, pile=_in_order_drawn(table, last.pile))
    if all(stack.holds == "piece" for stack in table.rules.stacks.values() if stack.is_bag):
        # Everyone saw the dice, and the pieces that came out of bags.
        last = replace(last, luck=replace(last.luck, draws=table.luck.draws))
    return replace(record, rounds=(*earlier, last))


def _in_order_drawn(table: Table, pile: tuple[str, ...]) -> tuple[str, ...]:
    """With no seed, a shuffle gives the order in which the pile is listed."""
    first = table.stock.first_dealt
    drawn = (entry.thing - first for entry in table.log if entry.kind in (DREW, LAID))
    # The made-up kinds go by place in a stack. In the order dealt, they would show the shuffle.
    others = (thing - first for stack in table.stock.stacks for thing in stack)
    return tuple(pile[n] for n in dict.fromkeys([*drawn, *others]) if n >= 0)


def _would_tell(game: Game) -> bool:
    """Whether a move names a hidden thing, or the deal would show where a shuffle has put one."""
    table, stacks = game.table, [stack for stack, _ in game.table.program.stacks]
    shuffled = [stacks[entry.place] for entry in table.log if entry.kind == SHUFFLED]
    sources = (stacks[entry.amount] for entry in table.log if entry.kind == MOVED)
    return (
        any(isinstance(event, Moved) and event.secret for event in table.events)
        or any(stack.holds == "card" for stack in shuffled)
        or (bool(shuffled) and any(stack.seen_by == "owner" for stack in sources))
    )


def _replays(record: Record, game: Game) -> bool:
    """Other tiles in the hands may force other discards."""
    try:
        twin = replay(record, game.rules).game
    except TilekitError:
        return False
    return twin.events == game.events
