"""Putting bots in the kernel's seats."""

from collections.abc import Sequence

from tilekit.language.program import Program
from tilekit.sim import runs
from tilekit.sim.bots import Bot
from tilekit.sim.kernel import state
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.learning.valuations import Progress, learn
from tilekit.sim.tables.flatten import Tables
from tilekit.sim.tables.numbering import set_of

_KINDS = {"random": runs.RANDOM, "greedy": runs.GREEDY, "mcts": runs.MCTS}


def take_seats(
    run: runs.RunState, tables: Tables, bots: Sequence[Bot], progress: Progress | None = None
) -> None:
    """A bot for each seat. Any that has yet to learn the game does so now."""
    learnings = list(dict.fromkeys(bot.learning for bot in bots if bot.kind != "random"))
    for number, learning in enumerate(learnings):
        learn(tables.rules, len(bots), learning, progress).write(run.valuations[number])
    for seat, bot in enumerate(bots):
        player = run.players[seat]
        player.kind, player.playouts = _KINDS[bot.kind], bot.playouts
        player.valuation = 0 if bot.kind == "random" else learnings.index(bot.learning)
        _lean(player.leaning, tables.program, bot, seat)


def _lean(flat: state.Leaning, program: Program, bot: Bot, seat: int) -> None:
    flat.row = flat.action = flat.card = NONE
    flat.seat, flat.bars_claims = seat, bool(bot.barred)
    for piece, number in program.numbers["piece"].items():
        flat.barred[number] = set_of(program, "terrain", (t for p, t in bot.barred if p == piece))
    if bot.kind == "greedy" and (leaning := bot.leaning):
        numbers = program.numbers["rule" if leaning.sort == "action" else leaning.sort]
        setattr(flat, leaning.sort, numbers[leaning.name])
        flat.weight = 2 if leaning.chases else 0
