"""Plays all kinds of game with all the bots. The test that runs it turns the bounds checks on."""

from dataclasses import replace

import pytest

from tests.generate import generated_game
from tests.helpers import shipped
from tests.sim.helpers import SHIPPED_TABLES, multiplied
from tilekit.sim.kernel.pieces import put
from tilekit.sim.kernel.state import Game
from tilekit.sim.simulator import Simulator


def play(rules, players, **games_by_bot):
    for bot, games in games_by_bot.items():
        simulator = Simulator(rules, players, [bot.replace("_", ":")])
        assert sum(len(log.games) for log in simulator.logs(range(games))) == games


with pytest.raises(IndexError):
    put(Game.blank(), 0, 0, 0)  # A blank game has no seats, so this shows that the checks are on.
for name, players in SHIPPED_TABLES:
    play(shipped(name), players, random=100, greedy=3, mcts_12=1)
for seed in range(60):
    play(generated_game(seed), generated_game(seed).max_players, random=30, greedy=3, mcts_30=1)
play(replace(multiplied("midgard", 13), max_players=16), 16, random=5, greedy=1)
play(multiplied("fjords", 25), 2, random=5)
print("all within bounds")
