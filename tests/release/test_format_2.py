"""What users stored with the second release opens whole. Never edit the files in format-2/.

Between them they use every key, step, event and word of format 2, and the words count for points.
"""

import json
import shutil
from functools import cache
from pathlib import Path

import pytest
import yaml

from tests.release.helpers import PINNED, key_paths
from tests.sim.helpers import record_of
from tests.studio.helpers import studio_in_thread
from tilekit import load, read_records
from tilekit.engine.replay import replay
from tilekit.files.load import load_any
from tilekit.model.fingerprint import is_fingerprint_of
from tilekit.sim.simulator import Simulator

KEPT = Path(__file__).with_name("format-2")
RECORDS = read_records(KEPT / "records.jsonl")
RUN = "balance rules.yaml --players 2 --games 30 --bots random --learn 0 --jobs 1 --out run --json"


@pytest.fixture
def a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(KEPT, tmp_path / "kept"))


@cache
def rules_of(file):
    return load(KEPT / file)


@pytest.mark.parametrize("kept", RECORDS, ids=lambda kept: f"{kept.ruleset}-{kept.players}")
def test_a_record_keeps_its_fingerprint_and_its_points(kept):
    assert is_fingerprint_of(kept.fingerprint, rules_of(kept.ruleset))
    assert {"scores", "winners", "points", "running"} <= set(kept.expect)
    assert list(replay(kept, rules_of(kept.ruleset)).findings()) == []


@pytest.mark.parametrize("kept", RECORDS[-2:], ids=lambda kept: kept.ruleset)
def test_a_seed_gives_the_same_chance_and_random_game_on_the_simulator(kept):
    simulator = Simulator(rules_of(kept.ruleset), kept.players, ["random"], kept.seed)
    again = record_of(simulator, 0)
    assert again.rounds == kept.rounds
    assert again.expect["scores"] == kept.expect["scores"]


def test_what_has_no_effect_on_play_is_kept_too():
    rules = rules_of("rules.yaml")
    written = yaml.safe_load((KEPT / "base.yaml").read_text(encoding="utf-8"))
    for key in ("author", "version", "date", "pitch", "playing_time", "credit", "contact"):
        assert getattr(rules.about, key) == written[key]
    assert rules.tileset.tiles["mere"].text == "Any side fits."
    assert rules.cards["hermit"].title == "The Hermit"


def test_rule_tests(tilekit):
    assert "2 tests passed" in tilekit("test", KEPT / "rules.yaml").out


@pytest.mark.parametrize("sheet", ["tiles.csv", "tiles.xlsx"])
def test_a_spreadsheet_of_tiles(tilekit, a_copy, sheet):
    assert tilekit("import", sheet, "-o", "imported.yaml").code == 0
    assert load_any(Path("imported.yaml")) == load_any(Path("tiles.yaml"))


def test_a_spreadsheet_of_cards(tilekit, a_copy):
    assert tilekit("import", "cards.csv").code == 0
    imported, written = (yaml.safe_load(Path(f"{n}.yaml").read_bytes()) for n in ("cards", "base"))
    assert imported["cards"] == written["cards"]


def test_a_saved_run_reports_what_it_did(tilekit, a_copy):
    """Its bots are `random`, and its duel's learn nothing, so later bots change none of this."""
    saved = {path: path.read_bytes() for path in Path("run").iterdir()}
    report = json.loads(tilekit(*RUN.split()).out)
    (run,) = report["runs"]
    for part, figures in json.loads(Path("run-figures.json").read_text()).items():
        assert {name: [item[name] for item in run[part]] for name in figures} == figures
    assert {path: path.read_bytes() for path in Path("run").iterdir()} == saved
    assert set(PINNED["json"]["balance of cards and counters"]) <= key_paths(report)


def test_a_room(tmp_path):
    """Blue has a second device, Gold has resigned, and Red has ended the game."""
    room = "a" * 32
    shutil.copy(KEPT / "room.jsonl", tmp_path / f"{room}.jsonl")
    with studio_in_thread(tmp_path, [KEPT / "team.yaml"]) as studio:
        device = studio.visit(room, "4" * 32)
    assert [seat["mine"] for seat in device.room["seats"]] == [False, True, False]
    assert [seat["score"] for seat in device.table["seats"]] == [390, 373, 492]
    assert [line["text"] for line in device.log[-4:]] == [
        "Easy bot now plays for Blue",
        "Blue has their seat back",
        "Gold resigns",
        "The host ends the game",
    ]
