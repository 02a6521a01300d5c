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
from tests.release.helpers import PINNED, key_paths
from tilekit.cli.app import build_app
from tilekit.files.search import names_in, shipped_folder

KEPT = Path(__file__).with_name("format-1")
SMALL = "--players 2 --games 60 --jobs 1"
IDLE_RULE = "--set rules.rest.after=turn --set rules.rest.do=settle"
JSON_COMMANDS = {
    "check": "check kept/rules.yaml --effort 0.2",
    "replay": "replay kept/records.jsonl",
    "balance": f"balance midgard {SMALL} --set start_points.1=50 --set targets.tie_rate.max=9",
    "compare": f"compare midgard {SMALL} --set start_points.1=50",
    "tune": f"tune midgard {SMALL} --vary start_points.1=0,50 --goal seat_advantage=..20",
    "replay with a trace": f"replay kept/records.jsonl --trace {IDLE_RULE}",
    "balance with advice": "balance mine --players 2 --games 250 --jobs 1 --set start_points.1=20",
    "balance of a team": "balance later/team.yaml --games 30 --jobs 1",
    "balance of a draft": "balance crownland --players 3 --games 8 --jobs 1 --bots random",
}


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
    things |= {"Record.rounds[]": record.rounds[0], "Luck": api.Luck(), "Act": api.Act("rest")}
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
    shutil.copytree(KEPT.with_name("format-2"), "later")
    tilekit("new", "mine")
    ran = tilekit(*JSON_COMMANDS[command].split(), "--json")
    assert ran.code == 0, ran.err
    assert set(PINNED["json"][command]) <= key_paths(json.JSONDecoder().raw_decode(ran.out)[0])


def test_the_csv_columns(tilekit, tmp_path):
    tilekit("balance", "fjords", *SMALL.split(), "--csv", tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8-sig") as file:
        assert set(PINNED["csv"]) <= set(next(csv.reader(file)))


def test_the_shipped_games():
    assert set(PINNED["games"]) <= set(api.shipped_games())
    assert set(PINNED["add-ons"]) <= set(names_in(shipped_folder() / "addons"))


def test_the_settings_that_are_no_key_of_a_ruleset():
    plain, crowned = api.load("midgard"), api.load("midgard-king")
    settings = {"with": (plain, crowned), "without": (crowned, plain)}
    assert list(settings) == PINNED["settings"]
    for key, (before, after) in settings.items():
        assert api.load(before.origin.game, [f"{key}=king"]).rules.keys() == after.rules.keys()


def test_the_values_that_flags_take():
    commands = typer.main.get_command(build_app()).commands
    for words, values in PINNED["choices"].items():
        name, flag = words.split()
        for value in values:
            output = ["-o", "mine.pdf"] if name == "print" else []
            parsed = commands[name].make_context(name, ["mine", flag, value, *output])
            assert value in parsed.params.values()
