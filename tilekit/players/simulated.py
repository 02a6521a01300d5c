"""One of the simulator's games, played again on the networkx engine."""

from dataclasses import replace

from tilekit.engine.following import follow
from tilekit.engine.game import Game
from tilekit.language.log import Entry
from tilekit.model.record import Record
from tilekit.sim.simulator import Simulator


def played_again(simulator: Simulator, number: int) -> tuple[Game, list[Entry]]:
    """The game, as far as the engine agrees, and the simulator's own log of it."""
    game = Game(simulator.rules, simulator.players, seed=simulator.seed, game=number)
    entries = simulator.entries(number)
    follow(game, entries)
    return game, entries


def record_of(simulator: Simulator, number: int) -> Record:
    """One game, move by move, expecting the result that it had on the simulator."""
    game, _ = played_again(simulator, number)
    result = simulator.play(range(number, number + 1))
    winners = [seat for seat, won in enumerate(result.winners[0], 1) if won]
    expect = {"scores": result.scores[0].tolist(), "winners": winners}
    return replace(game.record(), expect=expect, bots=tuple(map(str, simulator.bots)))
