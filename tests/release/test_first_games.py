"""Games go as they did in the first release, which wrote all that is in first-games/.

Never edit those files, or write them again: a difference here is a broken promise to users.
"""

import json
from functools import cache
from pathlib import Path

import pytest

import tilekit
from tests.helpers import loaded, shipped
from tests.sim.helpers import record_of
from tilekit.engine.replay import replay
from tilekit.model.first_fingerprint import first_fingerprint
from tilekit.sim.simulator import Simulator

KEPT = Path(__file__).with_name("first-games")
RANDOM, GREEDY = (tilekit.read_records(KEPT / f"{bot}.jsonl") for bot in ("random", "greedy"))
LINES = (KEPT / "rulesets.jsonl").read_text(encoding="utf-8").splitlines()
RULESETS = {kept["name"]: kept for kept in map(json.loads, LINES)}
"""Between them they use every key and operator of format 1. Each has one game of `random` bots."""


def title(record):
    return f"{record.ruleset}-{record.players}-{record.bots[0]}"


@cache
def rules_of(name):
    return loaded(RULESETS[name]["ruleset"], RULESETS[name]["tileset"])


def moves_of(record):
    return [str(move) for played in record.rounds for move in played.moves]


def random_game(rules, players, seed, number):
    return tilekit.play_out(tilekit.Game(rules, players, seed=seed, game=number), "random")


def assert_same_game(again, kept):
    assert [played.pile for played in again.rounds] == [played.pile for played in kept.rounds]
    assert moves_of(again) == moves_of(kept)
    assert again.expect["scores"] == kept.expect["scores"]
    assert again.expect["winners"] == kept.expect["winners"]


@pytest.mark.parametrize("kept", GREEDY, ids=title)
def test_a_shipped_game_keeps_its_first_fingerprint(kept):
    assert first_fingerprint(shipped(kept.ruleset)) == kept.fingerprint


@pytest.mark.parametrize("name", RULESETS)
def test_a_ruleset_keeps_its_first_fingerprint(name):
    assert first_fingerprint(rules_of(name)) == RULESETS[name]["fingerprint"]


@pytest.mark.parametrize("kept", [*RANDOM, *GREEDY], ids=title)
def test_a_record_replays_as_it_expects_with_no_warning(kept):
    assert {"scores", "winners", "points", "placements", "claims", "running"} <= set(kept.expect)
    assert list(replay(kept, shipped(kept.ruleset)).findings()) == []


@pytest.mark.parametrize("kept", RANDOM, ids=title)
def test_a_seed_gives_the_same_piles_and_random_game_on_the_engine(kept):
    game = random_game(shipped(kept.ruleset), kept.players, kept.seed, kept.game)
    assert_same_game(game.record(), kept)


@pytest.mark.parametrize("kept", RANDOM, ids=title)
def test_a_seed_gives_the_same_piles_and_random_game_on_the_simulator(kept):
    simulator = Simulator(shipped(kept.ruleset), kept.players, ["random"], kept.seed)
    assert_same_game(record_of(simulator, kept.game), kept)


@pytest.mark.parametrize("name", RULESETS)
def test_a_ruleset_means_what_it_did_on_the_engine(name):
    kept = RULESETS[name]
    game = random_game(rules_of(name), kept["players"], kept["seed"], kept["game"])
    assert moves_of(game.record()) == kept["moves"]
    assert {row: list(points) for row, points in game.points.items()} == kept["points"]
    assert (list(game.scores), list(game.winners)) == (kept["scores"], kept["winners"])


@pytest.mark.parametrize("name", RULESETS)
def test_a_ruleset_means_what_it_did_on_the_simulator(name):
    kept = RULESETS[name]
    again = record_of(
        Simulator(rules_of(name), kept["players"], ["random"], kept["seed"]), kept["game"]
    )
    assert moves_of(again) == kept["moves"]
    assert (again.expect["scores"], again.expect["winners"]) == (kept["scores"], kept["winners"])


@pytest.mark.parametrize("name", ["midgard", "fjords"])
def test_a_game_is_told_in_the_same_sentences(name):
    kept = next(record for record in RANDOM if record.ruleset == name)
    told = "".join(f"{event}\n" for event in tilekit.replay(kept).events)
    assert told == (KEPT / f"{name}.txt").read_text(encoding="utf-8")
