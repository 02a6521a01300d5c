"""The record that a browser may have."""

from dataclasses import replace
from pathlib import PurePath

from tilekit.engine.events import Moved
from tilekit.engine.game import Game
from tilekit.engine.replay import replay
from tilekit.engine.table import Table
from tilekit.language.log import DREW, LAID
from tilekit.model.findings import TilekitError
from tilekit.model.record import Record
from tilekit.model.ruleset import Seat
from tilekit.studio.requests import RefusedError


def public_record(game: Game, seat: Seat, *, secret: bool) -> Record:
    """With `secret`, it has no seed, and the tiles that `seat` hasn't seen are made up."""
    record = _made_up(game, seat) if secret else game.record()
    if secret and (_names_hidden_tiles(game) or not _replays(record, game)):
        remedy = "Save it when the game is over."
        raise RefusedError("a record of this game so far would give hidden tiles away", remedy)
    # The folder that the rules lie in is the designer's own business.
    return replace(record, ruleset=PurePath(record.ruleset).name)


def _made_up(game: Game, seat: Seat) -> Record:
    record = (game.as_seen_by(seat) if seat else game.as_seen_by_onlooker()).record()
    *earlier, last = record.rounds
    if game.table.luck.shuffles:
        last = replace(last, pile=_in_order_drawn(game.table, last.pile))
    return replace(record, rounds=(*earlier, last))


def _in_order_drawn(table: Table, pile: tuple[str, ...]) -> tuple[str, ...]:
    """With no seed, a shuffle gives the order in which the pile is listed."""
    first = table.stock.first_dealt
    drawn = (entry.thing - first for entry in table.log if entry.kind in (DREW, LAID))
    # The made-up kinds go by place in a stack. In the order dealt, they would show the shuffle.
    others = (thing - first for stack in table.stock.stacks for thing in stack)
    return tuple(pile[n] for n in dict.fromkeys([*drawn, *others]) if n >= 0)


def _names_hidden_tiles(game: Game) -> bool:
    return any(isinstance(event, Moved) and event.secret for event in game.table.events)


def _replays(record: Record, game: Game) -> bool:
    """Other tiles in the hands may force other discards."""
    try:
        twin = replay(record, game.rules).game
    except TilekitError:
        return False
    return twin.events == game.events
