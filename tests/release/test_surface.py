"""The public surface. Whatever `surface.json` holds, every later release must still offer.

Something new goes into that file by hand, once it is meant to be kept for ever.
"""

import csv
import inspect
import json
import shutil
from pathlib import Path

import pytest
import typer

import tilekit as api
from tilekit.cli.app import build_app

PINNED = json.loads(Path(__file__).with_name("surface.json").read_text(encoding="utf-8"))
KEPT = Path(__file__).with_name("format-1")
SMALL = "--players 2 --games 60 --jobs 1"
JSON_COMMANDS = {
    "check": "check kept/rules.yaml --effort 0.2",
    "replay": "replay kept/records.jsonl",
    "balance": f"balance midgard {SMALL} --set start_points.1=50 --set targets.tie_rate.max=9",
    "compare": f"compare midgard {SMALL} --set start_points.1=50",
    "tune": f"tune midgard {SMALL} --vary start_points.1=0,50 --goal seat_advantage=..20",
}
# Under these stand the designer's own names, or the same runs as `balance` gives.
NOT_LOOKED_INTO = (".points", ".best", ".values", ".discarded", ".left_over", ".a.runs", ".b.runs")


def parameters(function):
    """Such as `["game", "settings=", "*seed="]`: `=` has a default, and `*` is by name only."""
    return [
        "*" * (p.kind == p.KEYWORD_ONLY) + p.name + "=" * (p.default is not p.empty)
        for p in inspect.signature(function).parameters.values()
        if p.name != "self"
    ]


def resolved(path):
    found = api
    for name in path.split("."):
        found = getattr(found, name)
    return found


def flags():
    commands = typer.main.get_command(build_app()).commands
    return {
        name: sorted(f for p in command.params for f in p.opts + p.secondary_opts if f[0] == "-")
        for name, command in commands.items()
    }


def key_paths(value, path=""):
    if not value or not isinstance(value, list | dict) or path.endswith(NOT_LOOKED_INTO):
        return {path.removeprefix(".")}
    if isinstance(value, list):
        return {found for item in value for found in key_paths(item, path)}
    return {found for key, item in value.items() for found in key_paths(item, f"{path}.{key}")}


def test_the_exported_names():
    assert sorted(api.__all__) == PINNED["exports"]
    assert all(getattr(api, name) for name in api.__all__)


@pytest.mark.parametrize(("name", "pinned"), PINNED["calls"].items())
def test_the_arguments_of_each_call(name, pinned):
    assert parameters(resolved(name)) == pinned


def test_the_attributes():
    game = api.Game(api.load("midgard"), piles=[["E"]])
    scored = next(e for e in game.play("E 0,-1 r2 fort") if isinstance(e, api.Scored))
    record = game.record()
    things = {"Game": game, "Ruleset": game.rules, "Scored": scored, "Record": record}
    things["Record.rounds[]"] = record.rounds[0]
    for kind, names in PINNED["attributes"].items():
        assert [name for name in names if not hasattr(things[kind], name)] == [], kind


def test_the_family_of_errors():
    for error in (api.MalformedMoveError, api.IllegalMoveError, api.AmbiguousMoveError):
        assert issubclass(error, api.MoveError)
    assert issubclass(api.MoveError, api.TilekitError)


def test_the_commands_and_their_flags():
    assert flags() == PINNED["commands"]


@pytest.mark.parametrize("command", JSON_COMMANDS)
def test_the_json_keys(command, tilekit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(KEPT, "kept")
    ran = tilekit(*JSON_COMMANDS[command].split(), "--json")
    assert ran.code == 0, ran.err
    assert set(PINNED["json"][command]) <= key_paths(json.JSONDecoder().raw_decode(ran.out)[0])


def test_the_csv_columns(tilekit, tmp_path):
    tilekit("balance", "fjords", *SMALL.split(), "--csv", tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8-sig") as file:
        assert set(PINNED["csv"]) <= set(next(csv.reader(file)))


def test_the_shipped_games():
    assert set(PINNED["games"]) <= set(api.shipped_games())
