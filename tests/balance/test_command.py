import csv
import json
from dataclasses import replace

import pytest

from tests.balance.helpers import FEW_TILES, QUICK, as_json, flags
from tests.helpers import shipped
from tilekit.balance.running import runner
from tilekit.engine.replay import replay
from tilekit.files.load import load_ruleset
from tilekit.files.records import read_records
from tilekit.files.search import shipped_games
from tilekit.sim import simulator


def test_the_json_has_a_run_for_each_player_count(tilekit):
    runs = as_json(tilekit("balance", "midgard", "--games", 20, "--json"))["runs"]
    assert [(run["players"], run["games"]) for run in runs] == [(2, 20), (3, 20), (4, 20), (5, 20)]
    for run in runs:
        assert run["bots"] == ["greedy"] * run["players"]
        assert sum(seat["win_rate"] for seat in run["seats"]) == pytest.approx(1)
        for seat in run["seats"]:
            assert 0 <= seat["win_rate_ci"][0] <= seat["win_rate"] <= seat["win_rate_ci"][1] <= 1
            assert seat["mean_score"] > 0


def test_several_bots_sit_in_order_and_give_the_player_count(tilekit):
    bots = "random,greedy,random"
    (run,) = as_json(tilekit("balance", "midgard", "--bots", bots, "--games", 20, "--json"))["runs"]
    assert run["bots"] == bots.split(",")
    assert run["seats"][1]["win_rate"] > 0.8


@pytest.mark.parametrize("game", shipped_games())
def test_one_game_of_each_shipped_ruleset_makes_a_report(tilekit, game):
    ran = tilekit("balance", game, "--games", 1, "--players", shipped(game).min_players)
    assert ran.code == 0
    assert "played by greedy bots" in " ".join(ran.out.split())
    assert not {"nan", "inf"} & set(ran.out.split())


def test_what_one_game_cannot_tell_is_null_in_json(tilekit):
    ran = tilekit("balance", "midgard", *QUICK, "--games", 1, "--json")
    report = json.loads(ran.out, parse_constant=pytest.fail)
    assert report["runs"][0]["mean_score_ci"] == [None, None]


def test_the_figures_and_rows_are_the_same_for_any_jobs(tilekit, tmp_path):
    def figures(jobs):
        sheet = tmp_path / f"{jobs}.csv"
        words = "--bots", "random", "--games", 400, "--seed", 7, "--jobs", jobs, "--csv", sheet
        return as_json(tilekit("balance", "fjords-market", *words, "--json")), sheet.read_bytes()

    assert figures(1) == figures(2)


def test_the_networkx_engine_gives_the_simulators_figures(tilekit):
    words = "balance", "midgard", *QUICK, *flags(*FEW_TILES), "--games", 40, "--json"
    slow = as_json(tilekit(*words, "--engine", "networkx", "--jobs", 2))
    assert slow["engine"] == "networkx"
    assert slow["runs"] == as_json(tilekit(*words))["runs"]


def test_a_game_too_big_for_the_simulator_is_offered_the_networkx_engine(tilekit):
    words = "balance", "midgard", "--players", 2, "--games", 1, "--set", "end.score=5"
    words += ("--set", "tiles.U.count=1000")
    refused = tilekit(*words)
    assert (refused.code, "--engine networkx" in refused.err) == (1, True)
    assert tilekit(*words, "--engine", "networkx", "--jobs", 1).code == 0


def test_precision_plays_enough_games(tilekit):
    (run,) = as_json(tilekit("balance", "midgard", *QUICK, "--precision", 3, "--json"))["runs"]
    low, high = run["seats"][0]["win_rate_ci"]
    assert 0.05 < high - low <= 0.06


def test_a_timed_run_is_the_run_of_as_many_games(tilekit):
    words = "balance", "midgard", *QUICK, "--json"
    timed = as_json(tilekit(*words, "--time", "0.2s"))["runs"]
    assert timed == as_json(tilekit(*words, "--games", timed[0]["games"]))["runs"]


def test_ctrl_c_reports_what_is_done(tilekit, monkeypatch):
    learn = runner._Pace.learn

    def learn_until_tired(pace, batch):
        learn(pace, batch)
        if batch.tallies[0].games > 1:
            raise KeyboardInterrupt

    words = "balance", "midgard", *QUICK, "--json", "--games"
    with monkeypatch.context() as patched:
        patched.setattr(runner._Pace, "learn", learn_until_tired)
        stopped = tilekit(*words, 10**8)
    report = json.loads(stopped.out)
    assert (stopped.code, report["interrupted"]) == (130, True)
    assert report["runs"] == as_json(tilekit(*words, report["runs"][0]["games"]))["runs"]


def test_a_mismatch_stops_the_run_and_saves_the_record(tilekit, monkeypatch, tmp_path):
    wrong, tables_of = (
        load_ruleset("midgard", ["scoring.fort.at_end=7 * tiles"]),
        simulator.tables_of,
    )
    monkeypatch.setattr(
        simulator,
        "tables_of",
        lambda rules, *more: tables_of(replace(rules, scoring=wrong.scoring), *more),
    )
    monkeypatch.chdir(tmp_path)
    ran = tilekit("balance", "midgard", *QUICK, "--games", 10**8)
    assert (ran.code, ran.out) == (1, "")
    assert "the simulator and the networkx engine disagree" in ran.err
    (path,) = tmp_path.iterdir()
    assert path.name in ran.err
    (record,) = read_records(path)
    assert list(replay(record, load_ruleset("midgard")).findings())


def test_the_csv_has_a_row_for_each_game_and_no_formula(tilekit, tmp_path):
    words = "--bots", "random", "--games", 50, "--csv", tmp_path / "games.csv", "--json"
    odd_row = "scoring={'=1+1;=é': {laid: -1}}"
    runs = as_json(tilekit("balance", "midgard", *words, *flags(odd_row)))["runs"]
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(int(row["game"]), int(row["players"])) for row in rows] == [
        (game, players) for game in range(50) for players in (2, 3, 4, 5)
    ]
    assert all(name[0].isalpha() and ";" not in name for name in rows[0])
    assert all(cell.lstrip("-").isdigit() for row in rows for cell in row.values() if cell)
    scores = [int(row["score_3"]) for row in rows if row["players"] == "3"]
    assert sum(scores) / 50 == pytest.approx(runs[1]["seats"][2]["mean_score"])
    assert rows[0]["score_3"] == ""


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["--players", 9], "2 to 5 players"),
        (["--bots", "greedi"], "Did you mean greedy"),
        (["--bots", "random,random", "--players", 3], "2 bots can't fill 3 seats"),
        (["--bots", ",".join(["random"] * 6)], "not 6"),
        (["--bots", "greedy", "--engine", "networkx"], "only random bots"),
        (["--deep", "--engine", "networkx"], "only on the simulator"),
        (["--games", 0], "--games"),
        (["--time", "soon"], "45s"),
        (["--precision", "nan"], "percentage points"),
        (["--html", "same", "--csv", "same"], "--html too"),
    ],
)
def test_wrong_usage(tilekit, words, told):
    ran = tilekit("balance", "midgard", *words)
    assert ran.code == 2
    assert told in " ".join(ran.err.replace("│", "").split())


def test_a_file_that_cannot_be_written_is_refused_before_the_run(tilekit, tmp_path):
    ran = tilekit("balance", "midgard", "--games", 10**9, "--html", tmp_path)
    assert (ran.code, "can't be written" in ran.err) == (1, True)
