"""Bots at the table, playing the numbered games of a seed."""

import numpy as np
from numpy.typing import NDArray

from tilekit.sim.jit.bits import has
from tilekit.sim.jit.chance import branch
from tilekit.sim.jit.compiling import compiled, entry
from tilekit.sim.jit.structs import Array, Byte, Long, Struct, room, struct
from tilekit.sim.kernel.game import begin_game, begin_round, play, play_at_random, resume, set_table
from tilekit.sim.kernel.greedy import rate_moves
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.search import Mind, search
from tilekit.sim.kernel.sizes import MOST_PLAYERS
from tilekit.sim.kernel.standings import winners
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.stock import deal

RANDOM, GREEDY, MCTS = range(3)
PILE_STREAM = 0
LOG_CHUNK = 2**14
"""A logged run pauses after this many events, so that they are read while still in the cache."""


@struct
class Player(Struct):
    kind: Byte
    playouts: Long
    seed: Long
    """Of its stream in the game being played."""


@struct
class Run(Struct):
    seed: Long
    """Already mixed."""
    players: Array[Player] = room(MOST_PLAYERS)
    mind: Mind


@entry
def advise(rules: Rules, game: Game, mind: Mind, player: Player) -> tuple[int, int]:
    """A thinking bot's choice and claim, in a position that was set up from outside."""
    resume(rules, game)
    return _choose(rules, game, mind, player)


@compiled
def _choose(rules: Rules, game: Game, mind: Mind, player: Player) -> tuple[int, int]:
    roll = branch(player.seed, game.now.moves)
    if player.kind == MCTS:
        found = search(rules, game, mind, roll, player.playouts)
        return found.choice, found.claim
    rate_moves(rules, game, mind.judge, roll, 1)
    return mind.judge.best[0].choice, mind.judge.best[0].claim


@compiled
def _play_round(rules: Rules, game: Game, run: Run) -> None:
    set_table(rules, game)
    begin_round(rules, game)
    while not (game.now.round_is_over or run.mind.is_stopped):
        player = run.players[game.now.seat]
        if player.kind == RANDOM:
            play_at_random(rules, game, branch(player.seed, game.now.moves))
        else:
            choice, claim = _choose(rules, game, run.mind, player)
            play(rules, game, choice, claim)


@compiled
def _play_game(rules: Rules, game: Game, run: Run, number: int) -> None:
    game_seed = branch(run.seed, number)
    for seat in range(rules.players):
        run.players[seat].seed = branch(game_seed, seat + 1)
    begin_game(rules, game)
    while not (game.now.is_over or run.mind.is_stopped):
        deal(rules, game, branch(branch(game_seed, PILE_STREAM), game.now.round))
        _play_round(rules, game, run)


@entry
def play_games(
    rules: Rules,
    game: Game,
    run: Run,
    first: int,
    scores: NDArray[np.int64],
    won: NDArray[np.bool],
    ends: NDArray[np.int64],
) -> int:
    """Play a game for each row of the arrays, or until the log is full. Return how many.

    `ends` gets the length of the log after each game.
    """
    game.log.events.clear()
    for index in range(len(scores)):
        _play_game(rules, game, run, first + index)
        winning = winners(rules, game)
        for seat in range(rules.players):
            scores[index, seat], won[index, seat] = game.seats[seat].score, has(winning, seat)
        ends[index] = len(game.log.events)
        if len(game.log.events) >= LOG_CHUNK or game.log.overflowed or run.mind.is_stopped:
            return index + 1
    return len(scores)
