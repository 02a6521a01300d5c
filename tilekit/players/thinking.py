"""Putting the engine's position to a compiled bot."""

import threading
from functools import partial

from tilekit.engine.following import move_with_claim
from tilekit.engine.game import Game
from tilekit.engine.notation import claims_of
from tilekit.engine.table import Table
from tilekit.model.move import Lay, Move
from tilekit.model.pile import stream_seed
from tilekit.model.ruleset import Ruleset
from tilekit.players.mirroring import mirror
from tilekit.sim import runs
from tilekit.sim.bots import Bot
from tilekit.sim.jit.bits import signed
from tilekit.sim.kernel import state
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.simulator import results, seat_bot, warm_up
from tilekit.sim.tables.flatten import Tables, flatten
from tilekit.sim.waiting import interruptibly


class _Room(threading.local):
    """Each thread's room to think in. Nothing in it outlasts a move."""

    def __init__(self) -> None:
        self.game, self.run = state.Game.blank(), runs.Run.blank()


_room = _Room()


def think(bot: Bot, game: Game, seed: int, number: int) -> Move:
    # Both engines number a decision's choices alike.
    choice, claim = _advice(bot, game, game.table, stream_seed(seed, number, game.seat))
    move = move_with_claim(game, choice, claim)
    if isinstance(move, Lay) and claim is None:
        laid = game.mover.after_lay(game.table, move)
        if claims_of(laid):
            claim, _ = _advice(bot, game, laid, stream_seed(seed, number, game.seat))
    return move_with_claim(game, choice, claim)


def _advice(bot: Bot, game: Game, table: Table, seed: int) -> tuple[int, int | None]:
    assert table.decision
    tables, twin, run = game.rules.derived(_tables, game.players), _room.game, _room.run
    if table.decision.size == 1:
        return 0, None
    warm_up()
    player = run.players[table.decision.seat - 1]
    seat_bot(player, bot)
    player.seed = signed(seed)
    at = mirror(table, game.mover.interpreter.formulas.places, tables, twin, run)
    task = partial(runs.perform, tables.flat, twin, run, runs.ADVISE, at, *results(0, 1))
    interruptibly(task, run.search)
    return run.choice, None if run.claim == NONE else run.claim


def _tables(rules: Ruleset, players: int) -> Tables:
    return flatten(rules, [Bot("random")] * players)
