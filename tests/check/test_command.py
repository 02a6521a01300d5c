import json
import re
import runpy
from pathlib import Path

import pytest

from tests.check.helpers import ISLAND, QUICK, write_village
from tilekit.check import report
from tilekit.check.effort import Effort
from tilekit.files.search import shipped_games

SOON = ("--effort", "0.03")
TOOL = Path(__file__).parents[2] / "tools" / "check_playthrough.py"


@pytest.fixture
def here(tmp_path, monkeypatch):
    (folder := tmp_path / "my gäme").mkdir()
    monkeypatch.chdir(folder)
    return folder


def test_a_sound_game_gets_a_few_lines(tilekit):
    ran = tilekit("check", "midgard", *SOON)
    assert (ran.code, ran.err) == (0, "")
    assert ran.out.startswith("midgard: all is well\n")
    assert "72 tiles" in ran.out
    assert len(ran.out.splitlines()) < 15


def test_a_fault_exits_1_and_each_finding_starts_with_its_place(tilekit, here):
    write_village(here, "params: {spare: 1}", ISLAND)
    ran = tilekit("check", *SOON)
    assert ran.code == 1
    assert re.search(r"^tiles.yaml:\d+:3: error: tile isle can never be laid", ran.out, re.M)
    assert re.search(r"^village.yaml:\d+:3: warning: no formula uses", ran.out, re.M)
    assert "village.yaml: 1 error and 1 warning" in ran.out
    assert re.search(r"discarded +isle 100%", ran.out)


def test_json_points_at_the_very_line(tilekit, here):
    ran = tilekit("check", write_village(here, tiles=ISLAND), "--json", *SOON)
    result = json.loads(ran.out)
    (found,) = result["findings"]
    assert (ran.code, result["ok"], found["severity"]) == (1, False, "error")
    line = Path(found["file"]).read_text().splitlines()[found["line"] - 1]
    assert line[found["column"] - 1 :] == "isle:"
    assert result["games"][0]["playthrough"]["discarded"]["isle"] == 1


def test_a_warning_leaves_the_game_ok(tilekit, here):
    ran = tilekit("check", write_village(here, "params: {spare: 1}"), "--json", *SOON)
    result = json.loads(ran.out)
    assert (ran.code, result["ok"], result["findings"][0]["severity"]) == (0, True, "warning")


def test_a_game_that_does_not_load_stops_no_other(tilekit, here):
    ran = tilekit("check", "nowhere.yaml", write_village(here), "--json", *SOON)
    result = json.loads(ran.out)
    assert [game["ok"] for game in result["games"]] == [False, True]
    assert (ran.code, result["findings"][0]["file"]) == (1, "nowhere.yaml")


def test_the_seed_alone_decides_the_result(tilekit, here):
    write_village(here)
    runs = [tilekit("check", "--json", "--seed", seed, *SOON).out for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]


def checked_by_default(tilekit):
    return [game["game"] for game in json.loads(tilekit("check", "--json", *SOON).out)["games"]]


def test_with_no_game_it_checks_what_is_here(tilekit, here, monkeypatch):
    ruleset = write_village(here)
    (here / "notes.yaml").write_text("milk: 2\n")
    assert checked_by_default(tilekit) == ["village.yaml"]
    ruleset.write_text(ruleset.read_text().replace("kind: ruleset", ""))
    assert checked_by_default(tilekit) == ["tiles.yaml", "village.yaml"]
    ruleset.unlink()
    assert checked_by_default(tilekit) == ["tiles.yaml"]
    (here / "tiles.yaml").unlink()
    monkeypatch.setattr(report, "check", lambda game, *_: report.CheckReport(game))
    assert checked_by_default(tilekit) == shipped_games()


def test_a_saved_witness_replays(tilekit, here):
    settings = ("--set", "board={radius: 1}")
    assert tilekit("check", write_village(here), "--witness", "w.jsonl", *settings, *SOON).code == 0
    ran = tilekit("replay", "w.jsonl", "--json")
    assert ran.code == 0
    assert len(json.loads(ran.out)["placements"]) == 8


def test_a_witness_never_overwrites_a_game(tilekit, here):
    before = write_village(here).read_text()
    assert tilekit("check", "--witness", "village.yaml").code == 2
    assert (here / "village.yaml").read_text() == before


def test_asking_for_a_witness_where_there_is_none_fails(tilekit, here):
    ran = tilekit("check", write_village(here, tiles=ISLAND), "--witness", "w.jsonl", *SOON)
    assert (ran.code, (here / "w.jsonl").exists()) == (1, False)
    assert "no witness to save" in ran.err


@pytest.mark.parametrize("effort", ["0", "nan", "inf"])
def test_effort_must_be_a_sound_number(tilekit, effort):
    assert tilekit("check", "midgard", "--effort", effort).code == 2


def test_the_drafts_pass_with_no_warning(shared):
    drafts = sorted(shared.glob("drafts/*/*.yaml"))
    assert len(drafts) == 8
    for draft in drafts:
        checked = report.check(draft, effort=Effort(0.1))
        assert checked.witness, draft
        assert {finding.severity for finding in checked.findings} <= {"note"}, draft


@pytest.mark.parametrize(
    ("change", "code"), [("", 0), ("tiles: {U: {count: 9}}", 1), ("params: {spare: 1}", 1)]
)
def test_the_tool_fails_on_a_wrong_count_or_a_warning(change, code, tmp_path):
    games = {"midgard": tmp_path / "changed.yaml", "fjords": "fjords"}
    games["midgard"].write_text(f"format: 1\nkind: ruleset\nextends: midgard\n{change}")
    main = runpy.run_path(TOOL)["main"]
    main.__globals__.update(
        shipped_games=games.keys, check=lambda name: report.check(games[name], effort=QUICK)
    )
    assert main() == code
