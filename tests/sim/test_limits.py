import pickle
from dataclasses import replace

import pytest

from tests.helpers import shipped
from tests.sim.helpers import multiplied
from tilekit.engine.game import Game
from tilekit.model.move import Lay
from tilekit.players.bots import bot
from tilekit.sim.limits import LimitError
from tilekit.sim.simulator import Simulator


def test_too_many_tiles_names_the_limit_and_offers_the_other_engine():
    with pytest.raises(LimitError, match=r"room for 1,000 tiles, and .* has 1,008") as refusal:
        Simulator(multiplied("midgard", 14), 2)
    assert "--engine networkx --bots random" in str(refusal.value)
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_setup_tiles_far_apart_could_wrap_the_grid_round():
    rules = replace(shipped("midgard"), setup=(Lay("D", (0, 0), 0), Lay("D", (990, 0), 0)))
    with pytest.raises(LimitError, match="from one end of the map to the other"):
        Simulator(rules, 2)


def test_a_game_too_long_for_the_log_is_refused_rather_than_cut_short():
    simulator = Simulator(replace(multiplied("midgard", 13), rounds=250), 2, ["random"])
    with pytest.raises(LimitError, match="events in one game"):
        simulator.entries(0)


def test_past_a_limit_only_the_random_bot_plays():
    game = Game(multiplied("midgard", 14), 2, seed=1)
    assert bot("random")(game) in game.legal_moves()
    with pytest.raises(LimitError):
        bot("greedy")(game)
