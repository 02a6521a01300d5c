"""Both engines are held to games that other engines played."""

from math import hypot, sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from tests.helpers import shipped
from tests.outside import ADAPTERS, expansions, games_in
from tilekit.engine.game import Game
from tilekit.language import log
from tilekit.model.move import Pass
from tilekit.sim.simulator import Simulator


@pytest.mark.parametrize("name", expansions.GAMES)
def test_both_engines_play_an_expansion_as_the_outside_engine_did(shared, name):
    games = games_in(shared / "outside" / f"{name}.jsonl")
    assert games
    for game in games:
        unscored = {key: game[key] for key in ("players", "pile", "steps")}
        ours = expansions.played(shipped(expansions.GAMES[name]), unscored)
        assert ours["errors"] == []
        assert (ours["scores"], ours["winners"]) == (game["scores"], game["winners"])
        assert paid_rows(ours["points"]) == paid_rows(game["points"])


def paid_rows(points):
    return {row: by_seat for row, by_seat in points.items() if any(by_seat)}


@pytest.mark.parametrize(
    ("key", "value"), [("options", 999), ("seat", 9), ("scores", [7, 7]), ("x", 50)]
)
def test_the_adapter_reports_a_step_that_disagrees(shared, key, value):
    game = games_in(shared / "outside" / "king.jsonl")[0]
    game["steps"][10][key] = value
    errors = expansions.played(shipped("midgard-king"), game)["errors"]
    assert [(e["step"], e["engine"]) for e in errors] == [(10, "networkx"), (10, "simulator")]


def replayed(shared, name):
    """Each of their games, with ours from the same line without its result."""
    ours, played = ADAPTERS[name]
    games = games_in(shared / "outside" / f"{name}.jsonl")
    assert games
    for game in games:
        result = played(shipped(ours), {k: v for k, v in game.items() if k not in RESULTS})
        assert (result["errors"], result["winners"]) == ([], game["winners"])
        yield game, result


RESULTS = ("scores", "winners", "top_seats", "elimination_order")


def test_crownland_is_played_as_kingdomino_was(shared):
    rows = {"estates": "areas", "central_keep": "middle_kingdom", "full_realm": "harmony"}
    for game, ours in replayed(shared, "kingdomino"):
        assert ours["points"] == {
            row: [s[key] for s in game["scores"]] for row, key in rows.items()
        }


def test_windpaths_is_played_as_tsuro_was(shared):
    assert len(list(replayed(shared, "tsuro"))) == 110


def test_foxwood_is_played_as_cascadia_was(shared):
    rows = {"bears": "bear", "elk": "elk", "salmon": "salmon", "hawks": "hawk", "foxes": "fox"}
    for game, ours in replayed(shared, "cascadia"):
        for seat, theirs in enumerate(game["scores"]):
            assert {row: by_seat[seat] for row, by_seat in ours["points"].items()} == {
                **{row: theirs["wildlife"][animal] for row, animal in rows.items()},
                **{f"most_{name}": points for name, points in theirs["habitat_bonus"].items()},
                "ranges": sum(theirs["habitat"].values()),
                "acorns": theirs["nature"],
            }


@pytest.mark.parametrize(
    ("name", "key", "value", "engines"),
    [
        ("kingdomino", "legal", 999, ["networkx", "simulator"]),
        ("kingdomino", "areas_after", 99, ["networkx"]),
        ("tsuro", "legal", 999, ["networkx", "simulator"]),
        ("tsuro", "dragon_after", 9, ["networkx"]),
        ("cascadia", "legal_placements", 999, ["networkx", "simulator"]),
        ("cascadia", "cell", [50, 50], ["networkx"]),
    ],
)
def test_an_adapter_reports_a_decision_that_disagrees(shared, name, key, value, engines):
    ours, played = ADAPTERS[name]
    game = games_in(shared / "outside" / f"{name}.jsonl")[0]
    game["decisions"][10][key] = value
    errors = played(shipped(ours), game)["errors"]
    assert [(e["step"], e["engine"]) for e in errors] == [(10, engine) for engine in engines]


def test_four_random_players_average_what_kdom_ais_do():
    scores = Simulator(shipped("crownland"), 4, ["random"], seed=1).play(range(5000)).scores
    assert scores.mean() == pytest.approx(22.8, abs=0.3)


def assert_same_mean(ours, theirs):
    error = hypot(*(stdev(sample) / sqrt(len(sample)) for sample in (ours, theirs)))
    assert fmean(ours) == pytest.approx(fmean(theirs), abs=3 * error)


def test_random_games_of_windpaths_last_as_long_as_tsuros(shared):
    games = games_in(shared / "outside" / "tsuro.jsonl")[:100]  # The rest were picked as rare.
    theirs = [game for game in games if set(game["bots"]) == {"random"}]
    ours = []
    for seed, game in enumerate(theirs):
        simulator = Simulator(shipped("windpaths"), game["players"], ["random"], seed)
        (played,) = simulator.logs(range(10))
        ours.append((played.events["kind"] == log.LAID).sum() / 10)
    assert_same_mean(ours, [len(game["decisions"]) - game["players"] for game in theirs])


def test_foxwood_scores_as_cascadia_does_under_its_random_player(shared):
    games = games_in(shared / "outside" / "cascadia.jsonl")
    seats = (zip(game["bots"], game["scores"], strict=True) for game in games)
    theirs = [score["total"] for both in seats for bot, score in both if bot == "random"]
    ours = [score for seed in range(15) for score in as_their_random_player(2 + seed % 3, seed)]
    assert_same_mean(ours, theirs)


def as_their_random_player(players, seed):
    """Unlike ours, it declines to place an animal only one time in twenty."""
    game, chance = Game(shipped("foxwood"), players, seed=seed), Random(seed)
    while not game.over:
        moves = game.placements() or game.legal_moves()
        if game.decision == "place":
            moves = [Pass()] if chance.random() < 1 / 20 else moves[:-1]
        game.play(chance.choice(moves))
    return game.scores
