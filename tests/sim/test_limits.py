import pickle
from dataclasses import replace

import pytest

from tests.helpers import loaded, midgard_with, shipped
from tests.sim.helpers import multiplied
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_game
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


def with_wells(wells=1, copies=3, laid=1):
    """Tiles of grass with so many wells, of which some are laid in the setup."""
    tile = {"count": copies, "edges": ["grass"] * 4, "segments": [{"well": []}] * wells}
    tiles = {
        "grid": "square",
        "terrains": {"grass": {"fills": True}, "well": {"shape": "site"}},
        "edges": {"grass": ["grass"]},
        "tiles": {"lawn": tile},
    }
    game = {
        "tileset": "tiles",
        "players": {"min": 2, "max": 2},
        "setup": [f"lawn {n % 16},{n // 16} r0" for n in range(laid)],
        "phases": {"build": {"do": "lay_tiles"}},
        "scoring": {"snug": {"laid": "neighbours"}},
    }
    return loaded(game, tiles)


@pytest.mark.parametrize(
    ("limit", "what", "rules_with"),
    [
        (32, "segments on a tile", lambda n: with_wells(wells=n - 1)),
        (250, "setup tiles", lambda n: with_wells(copies=n + 2, laid=n)),
    ],
)
def test_the_engines_agree_at_a_limit_and_one_more_is_refused(limit, what, rules_with):
    rules = rules_with(limit)
    assert Simulator(rules, 2, ["random"]).entries(0) == random_game(rules, 2, seed=0).log
    with pytest.raises(LimitError, match=f"room for {limit} {what}, and .* has {limit + 1}"):
        Simulator(rules_with(limit + 1), 2)


def test_too_many_choices_at_once_are_refused_in_play():
    def stacking(stones):
        rules = midgard_with(f"""
            pieces: {{stone: {{each: table, count: {stones}}}}}
            setup:
              - D 0,0 r0
              - {{move: stone, to: first(board.cells)}}
              - {{place: stone, onto: stone}}
        """)
        return Simulator(rules, 2, ["random"]).play(range(1))

    # Any stone may go onto any other, and 724 * 723 <= 524,288 < 725 * 724.
    assert stacking(724).winners.any()
    with pytest.raises(LimitError, match="room for 524,288 choices at once"):
        stacking(725)
