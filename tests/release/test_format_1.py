"""What users stored with the first release opens whole. Never edit the files in format-1/.

The room among them is opened by tests/studio/test_keeping.py, which has a server.
"""

import json
import shutil
from pathlib import Path

import pytest

from tilekit.files.load import load_any
from tilekit.files.records import read_records

KEPT = Path(__file__).with_name("format-1")
RUN = ("balance", "rules.yaml", "--players", 2, "--games", 40, "--bots", "random", "--out", "run")


@pytest.fixture(autouse=True)
def a_copy_to_work_in(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(KEPT, tmp_path / "kept"))


def test_a_tile_set():
    tileset = load_any(Path("tiles.yaml"))
    counts = {name: tile.count for name, tile in tileset.tiles.items()}
    assert counts == {"gate": 4, "bend": 5, "postern": 2, "spring": 3, "twins": 1, "green": 2}
    assert (tileset.size, tileset.terrains["lane"].colour) == (40, "#ffeecc")
    assert tileset.tiles["green"].art.name == tileset.symbols["mark"].icon.name == "mark.svg"


def test_a_ruleset_and_its_rule_tests(tilekit):
    assert "2 tests passed" in tilekit("test", "rules.yaml").out
    assert tilekit("print", "rules.yaml", "-o", "kept.pdf", "--backs", "fold").code == 0


def test_records_replay_with_no_word_of_changed_rules(tilekit):
    assert all(record.fingerprint and record.expect for record in read_records("records.jsonl"))
    ran = tilekit("replay", "records.jsonl")
    assert (ran.code, ran.err) == (0, "")


def test_a_seed_deals_the_piles_that_it_did(tilekit):
    kept = read_records("records.jsonl")[0]
    tilekit("play", "rules.yaml", "--seed", kept.seed, "--record", "again.jsonl")
    assert [r.pile for r in read_records("again.jsonl")[0].rounds] == [r.pile for r in kept.rounds]


def test_a_saved_run_reports_what_it_did(tilekit):
    saved = {path: path.read_bytes() for path in Path("run").iterdir()}
    (run,) = json.loads(tilekit(*RUN, "--json").out)["runs"]
    kept = json.loads(Path("run-seats.json").read_text())
    assert run["games"] == 40
    assert [[seat["win_rate"], seat["mean_score"]] for seat in run["seats"]] == kept
    assert set(Path("run").iterdir()) == set(saved)


def test_a_spreadsheet(tilekit):
    assert tilekit("import", "tiles.csv", "-o", "imported.yaml").code == 0
    assert load_any(Path("imported.yaml")) == load_any(Path("tiles.yaml"))


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("tiles.yaml", ("show", "rules.yaml")),
        ("base.yaml", ("show", "rules.yaml")),
        ("rules.tests.yaml", ("test", "rules.yaml")),
        ("records.jsonl", ("replay", "records.jsonl")),
        ("run/run.json", RUN),
    ],
)
def test_a_newer_format_says_to_upgrade(tilekit, file, command):
    text = Path(file).read_text(encoding="utf-8")
    newer = text.replace("format: 1", "format: 999").replace('"format": 1', '"format": 999')
    Path(file).write_text(newer, encoding="utf-8")
    ran = tilekit(*command)
    assert ran.code == 1
    assert "upgrade tilekit" in ran.out + ran.err
    assert Path(file).read_text(encoding="utf-8") == newer
