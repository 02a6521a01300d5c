import json
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
import pytest

from tests.balance.helpers import FEW_TILES, QUICK, as_json, flags
from tilekit.balance.running import runner
from tilekit.balance.running.match import Match
from tilekit.balance.running.runner import RunLength
from tilekit.sim.simulator import Simulator

RUN = ("balance", "midgard", *QUICK, *flags(*FEW_TILES), "--json")
PROGRAM = """
from tilekit.balance.running import saved
from tilekit.cli.app import main
saved.SECONDS_BETWEEN_SAVES = 0.1
main()
"""


@contextmanager
def started(*words):
    command, pipe = [sys.executable, "-c", PROGRAM, *map(str, words)], subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(path, process):
    while not path.exists():
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.02)


def saved_games(folder):
    with np.load(folder / "stage-0.npz") as arrays:
        return int(arrays["games"])


def test_a_killed_run_resumes_and_ends_as_an_unbroken_one(tilekit, tmp_path):
    out, resumed, unbroken = tmp_path / "run", tmp_path / "resumed.csv", tmp_path / "whole.csv"
    with started(*RUN, "--games", 10**8, "--out", out, "--csv", resumed) as process:
        wait_for(out / "stage-0.npz", process)
        process.kill()
    with (out / "stage-0.csv").open("ab") as lines:
        lines.write(b"half a li")
    games = "--games", saved_games(out) + 1500
    assert not resumed.exists()
    report = as_json(tilekit(*RUN, *games, "--out", out, "--csv", resumed))
    assert report == as_json(tilekit(*RUN, *games, "--csv", unbroken))
    assert resumed.read_bytes() == unbroken.read_bytes()


def test_a_real_ctrl_c_reports_and_saves(tmp_path):
    with started(*RUN, "--games", 10**8, "--out", tmp_path) as process:
        wait_for(tmp_path / "stage-0.npz", process)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=120)
    assert (process.returncode, err) == (130, "Run the same command again to go on.\n")
    assert json.loads(out)["runs"][0]["games"] == saved_games(tmp_path)


@pytest.fixture
def saved(tilekit, tmp_path):
    def again(*words):
        return tilekit("balance", "midgard", *QUICK, "--games", 40, "--out", tmp_path, *words)

    assert again().code == 0
    return again


@pytest.mark.parametrize(
    "words",
    [
        ["compare", "--set", "start_points=[3]"],
        ["tune", "--vary", "tiles.U.count=2..4", "--goal", "mean_score=19", "-o", "tuned.yaml"],
    ],
)
def test_compare_and_tune_resume_too(tilekit, tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    words = *words, "midgard", *QUICK, "--games", 60, "--out", "run", "--json"
    first = as_json(tilekit(*words))
    max((tmp_path / "run").glob("*.npz")).unlink()
    assert as_json(tilekit(*words)) == first
    monkeypatch.setattr(runner.Done, "then", None)
    assert as_json(tilekit(*words)) == first


def test_after_the_bots_have_changed_a_run_opens_but_does_not_go_on(saved, monkeypatch):
    before = saved()
    monkeypatch.setattr(Match, "simulator", lambda m: Simulator(m.rules, m.players, m.bots, seed=9))
    assert saved() == before
    refused = saved("--games", 80)
    assert (refused.code, "--games 40 reports what it holds" in refused.err) == (1, True)


def test_a_finished_run_is_not_played_again(saved, monkeypatch):
    monkeypatch.setattr(runner.Done, "then", None)
    assert saved().code == 0


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["--set", "pieces.adventurer.count=6"], "the rules have changed"),
        (["--seed", 1], "the seed has changed"),
        (["--players", 3], "the number of players have changed"),
        (["--games", 10], "already has 40 games"),
        (["--csv", "never-written.csv"], "begun without --csv"),
    ],
)
def test_a_run_refuses_to_go_on_as_another(saved, words, told):
    refused = saved(*words)
    assert (refused.code, told in refused.err) == (1, True)
    assert saved().code == 0


@pytest.mark.parametrize(
    ("file", "content", "told"),
    [
        ("run.json", '{"format": 999}', "pgrade tilekit"),
        ("run.json", "[]", "is damaged"),
        ("stage-0.npz", "PK\3\4 cut short", "is damaged"),
        ("stage-0.npz", "", "is damaged"),
    ],
)
def test_a_saved_run_that_cannot_be_read(saved, tmp_path, file, content, told):
    (tmp_path / file).write_text(content)
    refused = saved()
    assert (refused.code, told in refused.err) == (1, True)


def test_a_run_that_wants_more_games_than_it_has_time_for_stops_soon_after():
    effort = RunLength(seconds=2, fewest_games=100)
    assert not effort.is_spent(99, 4)
    assert effort.is_spent(100, 2)
    assert effort.is_spent(1, 5)
    assert not effort.is_spent(0, 60)
