"""The bots, as players of a game on the networkx engine."""

from collections.abc import Callable

from tilekit.engine.game import Game
from tilekit.engine.random_play import random_move
from tilekit.model.move import IllegalMoveError, Move
from tilekit.sim.bots import parse_bot

Player = Callable[[Game], Move | str]
"""Anything that, shown a game, answers with a move for the seat whose turn it is."""


def bot(name: str, seed: int = 0, game: int = 0) -> Callable[[Game], Move]:
    """The bot `random`, `greedy`, `mcts` or `mcts:N`, as it plays in one game of a seed's run.

    It remembers nothing, so it can take any seat at any time, from any thread.
    """
    chosen = parse_bot(name)

    def player(position: Game) -> Move:
        if position.over:
            raise IllegalMoveError(f"the game is over, so {chosen} has no move")
        if chosen.kind == "random":
            return random_move(position, seed, game)
        # Only now, so that random play needs no compiler and has no limits.
        from tilekit.players.thinking import think

        return think(chosen, position, seed, game)

    return player
