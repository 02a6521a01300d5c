"""Plays all kinds of game with all the bots. The test that runs it turns the bounds checks on."""

import gc
from dataclasses import replace

import pytest

from tests.generate import generated_game
from tests.generate_rules import language_game
from tests.generate_tables import table_game
from tests.helpers import shipped
from tests.sim.helpers import ALL_ADDONS, SHIPPED_TABLES, multiplied
from tilekit.engine.game import Game as EngineGame
from tilekit.players.playing import play_out
from tilekit.sim.bots import Learning
from tilekit.sim.jit.compiling import entry
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.stock import unlink
from tilekit.sim.learning.valuations import learn
from tilekit.sim.simulator import Simulator


def play(rules, players, **games_by_bot):
    for bot, games in games_by_bot.items():
        simulator = Simulator(rules, players, [bot.replace("_", ":")])
        assert sum(len(log.games) for log in simulator.logs(range(games))) == games


gc.set_threshold(50_000)  # As the commands have it.
with pytest.raises(IndexError):
    entry(unlink)(
        Game.blank(), 0
    )  # A blank game has no things, so this shows that the checks are on.
for name, players in SHIPPED_TABLES:
    rules = shipped(name)
    play(rules, players, random=100, greedy=1)
    # Search is slow where there are many rules, and its room depends little on the players.
    if players == (rules.max_players if rules.lays_simply else rules.min_players):
        play(rules, players, **{"mcts_2" if rules.rules else "mcts_12": 1})
for seed in range(60):
    play(rules := generated_game(seed), rules.max_players, random=30, greedy=3)
    play(rules, rules.max_players, **{"mcts_3" if seed % 4 else "mcts_30": 1})
for seed in range(12):
    play(rules := language_game(seed), rules.max_players, random=30, greedy=1)
    if seed in (6, 9):
        play(rules, rules.min_players, mcts_5=1)
        play_out(EngineGame(rules, seed=0), "greedy")
for seed in (1, 4, 5, 9, 12, 16, 20, 26, 36, 38):
    play(rules := table_game(seed), rules.max_players, random=30)
    play(rules, rules.min_players, greedy=1)
play(shipped("midgard", ALL_ADDONS), 5, random=50, greedy=1)
play(replace(multiplied("midgard", 13), max_players=16), 16, random=5, greedy=1)
play(multiplied("fjords", 25), 2, random=5)
for name in ("midgard-hand", "fjords", "crownland"):  # Long enough to use what is learned.
    learn(shipped(name), 2, Learning(0.05))
print("all within bounds")
