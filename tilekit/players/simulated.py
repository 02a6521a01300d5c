"""One of the simulator's games, played again on the networkx engine."""

from tilekit.engine.following import follow
from tilekit.engine.game import Game
from tilekit.language.log import Entry
from tilekit.sim.simulator import Simulator


def played_again(simulator: Simulator, number: int) -> tuple[Game, list[Entry]]:
    """The game, as far as the engine agrees, and the simulator's own log of it."""
    game = Game(simulator.rules, simulator.players, seed=simulator.seed, game=number)
    entries = simulator.entries(number)
    follow(game, entries)
    return game, entries
