"""The bots, as players of a game on the networkx engine."""

from collections.abc import Callable
from functools import partial

from tilekit.engine.game import Game
from tilekit.engine.random_play import random_move
from tilekit.model.move import IllegalMoveError, Move
from tilekit.sim.bots import Bot, parse_bot

Player = Callable[[Game], Move | str]
"""Anything that, shown a game, answers with a move for the seat whose turn it is."""


def bot(name: str, seed: int = 0, game: int = 0) -> Callable[[Game], Move]:
    """The bot `random`, `greedy`, `mcts` or `mcts:N`, as it plays in one game of a seed's run.

    It remembers nothing, so it can take any seat at any time, from any thread.
    """
    return partial(_move_of, parse_bot(name), seed, game)


def _move_of(chosen: Bot, seed: int, number: int, game: Game) -> Move:
    if game.over:
        raise IllegalMoveError(f"the game is over, so {chosen} has no move")
    if chosen.kind == "random":
        return random_move(game, seed, number)
    # Only now, so that random play needs no compiler and has no limits.
    from tilekit.players.thinking import think

    return think(chosen, game, seed, number)
