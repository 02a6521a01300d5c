"""Putting bots in the kernel's seats."""

from collections.abc import Sequence

from tilekit.sim import runs
from tilekit.sim.bots import Bot, Leaning
from tilekit.sim.kernel import state
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.learning.valuations import Progress, learn
from tilekit.sim.tables.flatten import Tables

_KINDS = {"random": runs.RANDOM, "greedy": runs.GREEDY, "mcts": runs.MCTS}


def take_seats(
    run: runs.Run, tables: Tables, bots: Sequence[Bot], progress: Progress | None = None
) -> None:
    """A bot for each seat. Any that has yet to learn the game does so now."""
    learnings = list(dict.fromkeys(bot.learning for bot in bots if bot.kind != "random"))
    for number, learning in enumerate(learnings):
        learn(tables.rules, len(bots), learning, progress).write(run.valuations[number])
    for seat, bot in enumerate(bots):
        player = run.players[seat]
        player.kind, player.playouts = _KINDS[bot.kind], bot.playouts
        player.valuation = 0 if bot.kind == "random" else learnings.index(bot.learning)
        _lean(player.leaning, tables, bot.leaning if bot.kind == "greedy" else None)


def _lean(flat: state.Leaning, tables: Tables, leaning: Leaning | None) -> None:
    flat.row = flat.action = flat.card = NONE
    if leaning:
        numbers = tables.program.numbers["rule" if leaning.sort == "action" else leaning.sort]
        setattr(flat, leaning.sort, numbers[leaning.name])
        flat.weight = 2 if leaning.chases else 0
