"""The bots, as players of a game on the networkx engine."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from numbers import Real

from tilekit.engine.game import Game
from tilekit.engine.random_play import random_move
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.move import IllegalMoveError, Move
from tilekit.sim.bots import MOST_LEARNING, Bot, Learning, is_second_bots, parse_bot, usual_learning

Player = Callable[[Game], Move | str]
"""Anything that, shown a game, answers with a move for the seat whose turn it is."""


@dataclass(frozen=True)
class BotPlayer:
    """A bot as it plays in one game of a seed's run. Its move follows from the position alone."""

    bot: Bot
    seed: int = 0
    number: int = 0

    def __call__(self, game: Game) -> Move:
        if game.over:
            raise IllegalMoveError(f"the game is over, so {self.bot} has no move")
        if self.bot.kind == "random":
            return random_move(game, self.seed, self.number)
        # Only now, so that random play needs no compiler and has no limits.
        from tilekit.players.thinking import think

        return think(self.bot, game, self.seed, self.number)


def bot(
    name: str, seed: int = 0, game: int = 0, *, learn: float | None = None
) -> Callable[[Game], Move]:
    """The bot `random`, `greedy`, `mcts` or `mcts:N`, as it plays in one game of a seed's run.

    It can take any seat of any game at any time, from any thread. `learn` is as for `--learn`.
    """
    amount = usual_learning() if learn is None else _as_amount(learn)
    learning = Learning(amount, is_second_bots(game))
    return BotPlayer(replace(parse_bot(name), learning=learning), seed, game)


def _as_amount(learn: object) -> float:
    if isinstance(learn, Real) and 0 <= float(learn) <= MOST_LEARNING:
        return float(learn)
    message = f"{learn!r} is not an amount of learning from 0 to {MOST_LEARNING:,}"
    raise TilekitError(Finding(message, "Give a multiple of the usual amount, such as 3."))
