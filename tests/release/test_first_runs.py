"""Runs that the first release saved report what they did, and go on if their bots are the same."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

HERE = Path(__file__).parent
GAME = ("rules.yaml", "--players", 2, "--jobs", 1, "--json")
WITH_BOTS = ("balance", *GAME, "--bots", "greedy,mcts:10", "--out", "bots-run")
TUNE = ("tune", *GAME, "--games", 20, "--vary", "params.bonus=1..2", "--goal", "mean_score=10")


@pytest.fixture(autouse=True)
def a_copy_to_work_in(tmp_path, monkeypatch):
    for kept in ("format-1", "first-games/runs"):
        shutil.copytree(HERE / kept, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).iterdir()}


def tuned(tilekit, bot):
    return tilekit(*TUNE, "--bots", bot, "--out", f"{bot}-tuning", "-o", f"tuned-{bot}.yaml")


def test_a_run_of_random_bots_goes_on_as_an_unbroken_one(tilekit):
    words = ("balance", *GAME, "--bots", "random", "--games", 60)
    extended = json.loads(tilekit(*words, "--out", "run").out)
    assert with_credit_pooled(extended) == with_credit_pooled(json.loads(tilekit(*words).out))


def with_credit_pooled(report):
    """Where a seat had two kinds of piece on a feature, the first release credited either."""
    for run in report["runs"]:
        run["credit"] = Counter()
        for claim in run["claims"]:
            run["credit"][claim["terrain"]] += (claim.pop("points") or 0) * claim["made"]
            del claim["points_ci"]
        run["credit"] = {terrain: round(points, 1) for terrain, points in run["credit"].items()}
    return report


def test_a_run_of_other_bots_reports_what_it_did_and_does_not_go_on(tilekit):
    saved = contents("bots-run")
    (run,) = json.loads(tilekit(*WITH_BOTS, "--games", 20, "--csv", "games.csv").out)["runs"]
    seats = [[seat["win_rate"], seat["mean_score"]] for seat in run["seats"]]
    assert seats == json.loads(Path("bots-run.json").read_text())["seats"]
    assert Path("games.csv").read_bytes() == Path("bots-run/stage-0.csv").read_bytes()
    refused = tilekit(*WITH_BOTS, "--games", 30)
    assert (refused.code, "--games 20 reports what it holds" in refused.err) == (1, True)
    assert contents("bots-run") == saved


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        (b"\n0,2,7,", b"\n0,2,6,"),
        (b"\n0,2,7,", b"\n0\0\0\0\0\0"),
        (b"\n0,2,7,", b"\n0,2-7,"),
        (b"\n1,2,3,", b"1,2,3,"),
        (b"margin", b"marfin"),
    ],
)
def test_damage_to_its_csv_is_seen_without_a_checksum(tilekit, sound, damaged):
    lines = Path("bots-run/stage-0.csv")
    lines.write_bytes(lines.read_bytes().replace(sound, damaged))
    refused = tilekit(*WITH_BOTS, "--games", 20, "--csv", "games.csv")
    assert (refused.code, "stage-0.csv is damaged" in refused.err) == (1, True)
    assert not Path("games.csv").exists()


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_a_tuning_reports_what_it_did(tilekit, bot):
    saved = contents(f"{bot}-tuning")
    report, kept = json.loads(tuned(tilekit, bot).out), Path(f"{bot}-tuning.json").read_text()
    for key in ("best", "candidates", "confirmed", "unchanged"):
        assert report[key] == json.loads(kept)[key]
    assert contents(f"{bot}-tuning") == saved


def test_an_unfinished_tuning_goes_on_only_with_random_bots(tilekit):
    for bot in ("random", "greedy"):
        min(Path(f"{bot}-tuning").glob("*.npz")).unlink()
    kept = json.loads(Path("random-tuning.json").read_text())
    assert json.loads(tuned(tilekit, "random").out)["candidates"] == kept["candidates"]
    refused = tuned(tilekit, "greedy")
    assert (refused.code, "play differently" in refused.err) == (1, True)
