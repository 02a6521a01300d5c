"""Putting the engine's position to a compiled bot."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from tilekit.engine.following import move_with_claim
from tilekit.engine.game import Game
from tilekit.engine.notation import claims_of
from tilekit.engine.table import Table
from tilekit.model.move import Lay, Move
from tilekit.model.pile import stream_seed
from tilekit.players.twin import Twin
from tilekit.sim.bots import Bot

MOST_TWINS = 8
"""So many games are followed at once. The one that has waited longest gives way."""

_idle: deque[Twin] = deque(maxlen=MOST_TWINS)
_lock = threading.Lock()


def think(bot: Bot, game: Game, seed: int, number: int) -> Move:
    # Both engines number a decision's choices alike.
    stream = stream_seed(seed, number, game.seat)
    choice, claim = _advice(bot, game, game.table, stream)
    move = move_with_claim(game, choice, claim)
    if isinstance(move, Lay) and claim is None:
        laid = game.mover.after_lay(game.table, move)
        if claims_of(laid):
            claim, _ = _advice(bot, game, laid, stream)
            return move_with_claim(game, choice, claim)
    return move


def _advice(bot: Bot, game: Game, table: Table, seed: int) -> tuple[int, int | None]:
    assert table.decision
    if table.decision.size == 1:
        return 0, None
    with _borrowed(bot, game, table) as twin:
        return twin.advice(table, seed)


@contextmanager
def _borrowed(bot: Bot, game: Game, table: Table) -> Iterator[Twin]:
    """The twin that has been following the game, or else one that no game will miss."""
    with _lock:
        fitting = [
            it
            for it in _idle
            if it.rules is game.rules and it.players == game.players and it.bot == bot
        ]
        twin = next((it for it in reversed(fitting) if it.leads_to(table)), None)
        if twin is None and len(_idle) == MOST_TWINS and _idle[0] in fitting:
            twin = _idle[0]
        if twin:
            _idle.remove(twin)
    twin = twin or Twin(game.rules, game.players, bot)
    yield twin
    with _lock:
        _idle.append(twin)
