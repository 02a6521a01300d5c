"""How add-ons are found, and laid over a game and each other."""

import json
import shutil
from pathlib import Path

import pytest

from tests.files.helpers import GAME, edited, only_finding, write
from tests.helpers import play
from tilekit.files.load import inspect, load_ruleset
from tilekit.files.ruleset.changes import changes_of
from tilekit.files.snapshot import load_snapshot, take_snapshot
from tilekit.model.fingerprint import fingerprint


def addon(body):
    return f"format: 2\nkind: addon\n{body}\n"


def game(body):
    return f"format: 2\nkind: ruleset\nextends: midgard\n{body}\n"


def gift(name):
    return addon(f"rules: {{{name}: {{after: lay, do: {{score: 1}}}}}}")


def fort_of_two(rules):
    """Midgard Roads pays 4 for it."""
    return play(rules, "E 0,-1 r2 fort", then=["V"]).scores[0]


DOUBLE = addon("scoring: {fort: {finished: 2 * was}}")
ONE_MORE = addon("scoring: {fort: {finished: was + 1}}")


@pytest.mark.parametrize(
    ("own", "settings", "points"),
    [
        ("with: [double, more]", [], 9),
        ("with: [more, double]", [], 10),
        ("with: [more, more]", [], 5),
        ("with: double\nscoring: {fort: {finished: was - 3}}", [], 5),
        ("with: double\nscoring: {fort: {finished: 3}}", [], 3),
        ("with: more", ["with=double"], 10),
        ("with: more", ["with=[more, double]"], 10),
        ("with: more", ["scoring.fort.finished=was * was"], 25),
    ],
)
def test_each_builds_on_what_was_there(tmp_path, own, settings, points):
    path = write(tmp_path, game=game(own), double=DOUBLE, more=ONE_MORE)
    assert fort_of_two(load_ruleset(path, settings)) == points


def test_an_addons_rules_follow_the_base_and_come_before_the_files_own(tmp_path):
    own = "with: [b, a]\nrules: {own: {after: lay, do: {score: 1}}}"
    path = write(tmp_path, game=game(own), a=gift("a"), b=gift("b"))
    assert list(load_ruleset(path).rules) == ["b", "a", "own"]


def test_without_extends_the_files_own_keys_come_first(tmp_path):
    whole = edited(GAME, "format: 1", "format: 2") + "with: cheap\n"
    path = write(tmp_path, game=whole, cheap=addon("scoring: {town: {finished: was - 1}}"))
    assert load_ruleset(path).scoring[1].finished.text == "was - 1"


def test_an_addon_that_two_others_need_is_taken_once(tmp_path):
    needing = addon("with: more")
    path = write(tmp_path, game=game("with: [a, b]"), a=needing, b=needing, more=ONE_MORE)
    assert fort_of_two(load_ruleset(path)) == 5


def test_lists_are_added_to_unless_their_places_have_meaning(tmp_path):
    changes = """
tileset: midgard-taverns
setup: ["U 1,0 r0"]
start_points: [0, 5]
rules: {a: {after: [claim], do: [extra_turn]}}
"""
    text = game("with: more").replace("midgard", "base")
    base = game("start_points: [1, 1, 1]\nrules: {a: {after: lay, do: [settle]}}")
    rules = load_ruleset(write(tmp_path, base=base, game=text, more=addon(changes)))
    assert rules.tileset.tile_count == 72 + 18
    assert [lay.tile for lay in rules.setup] == ["D", "U"]
    assert rules.start_points == (0, 5)
    assert [hook.event for hook in rules.rules["a"].hooks] == ["lay", "claim"]
    assert len(rules.rules["a"].steps) == 2


def test_null_removes_and_was_counts_tiles(tmp_path):
    fewer = addon("scoring: {field: null}\ntiles: {U: {count: was - 3}}")
    half = addon("tiles: {U: {count: was // 2}}")
    rules = load_ruleset(write(tmp_path, game=game("with: [fewer, half]"), fewer=fewer, half=half))
    assert "field" not in rules.row_names
    assert rules.tileset.tiles["U"].count == (8 - 3) // 2


def test_two_addons_may_agree_on_a_value_but_not_undo_each_other(tmp_path):
    three, four = (addon(f"scoring: {{fort: {{finished: {n}}}}}") for n in (3, 4))
    assert (
        fort_of_two(load_ruleset(write(tmp_path, game=game("with: [a, b]"), a=three, b=three))) == 3
    )
    finding = only_finding(write(tmp_path, game=game("with: [a, b]"), a=three, b=four))
    assert finding.message == "another add-on sets `finished` too, at a.yaml:3"
    assert Path(finding.source.file).name == "b.yaml"


def test_two_addons_cannot_give_one_name_to_different_things(tmp_path):
    own, shared = addon("counters: {coins: {each: seat}}"), addon("counters: {coins: {}}")
    for first, second in (
        (own, shared),
        (gift("a"), addon("rules: {a: {before: end, do: [settle]}}")),
    ):
        finding = only_finding(write(tmp_path, game=game("with: [a, b]"), a=first, b=second))
        assert "another add-on has a" in finding.message
        assert Path(finding.source.file).name == "b.yaml"


def test_an_addon_may_add_to_the_rule_of_one_that_it_takes_in(tmp_path):
    more = addon("with: king\nrules: {crowning: {do: [{score: 1}]}}")
    assert fort_of_two(load_ruleset(write(tmp_path, game=game("with: more"), more=more))) == 5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (addon("with: a"), "names itself"),
        (addon("with: b"), "round in a cycle"),
        (addon("extends: midgard"), "can't have `extends`"),
        ("format: 1\nkind: addon\n", "format 1 has no `kind: addon`"),
    ],
)
def test_an_addon_that_cannot_be_taken_in(tmp_path, text, cause):
    path = write(tmp_path, game=game("with: a"), a=text, b=addon("with: a"))
    assert cause in only_finding(path).message


def test_an_addon_is_looked_for_beside_the_game_then_in_addons_then_shipped(tmp_path):
    path = write(tmp_path / "rulesets", game=game("with: king"))
    assert "crowning" in load_ruleset(path).rules
    write(tmp_path / "addons", king=gift("further"))
    assert list(load_ruleset(path).rules) == ["further"]
    (tmp_path / "rulesets/king.yaml").write_text(gift("beside"))
    assert list(load_ruleset(path).rules) == ["beside"]


@pytest.mark.parametrize("name", ["more", "more.yaml", "./more.yaml"])
def test_a_setting_finds_an_addon_in_the_current_folder(tmp_path, monkeypatch, name):
    monkeypatch.chdir(write(tmp_path, more=ONE_MORE).parent)
    assert fort_of_two(load_ruleset("midgard", [f"with={name}"])) == 5


def test_a_snapshot_holds_the_addons(tmp_path):
    path = write(tmp_path / "game", game=game("with: [more, tower]"), more=ONE_MORE, double=DOUBLE)
    rules, snapshot = take_snapshot(path, ["with=double"])
    shutil.rmtree(tmp_path / "game")
    again = load_snapshot(json.loads(json.dumps(snapshot)), tmp_path)
    assert fingerprint(again) == fingerprint(rules)
    assert again.scoring[1].finished.text == "2 * was"


def test_settings_written_out_as_a_file_give_the_same_game(tmp_path):
    settings = ["with=[king, abbot]", "scoring.fort.finished=was + 1", "tiles.U.count=was - 1"]
    changes = {"format": 2, "kind": "ruleset", "extends": "midgard"} | changes_of(
        "midgard", settings
    )
    written = load_ruleset(write(tmp_path, game=json.dumps(changes)))
    assert fingerprint(written) == fingerprint(load_ruleset("midgard", settings))


@pytest.mark.parametrize(("test", "points"), [("was and tile is E", 5), ("was and tile is V", 4)])
def test_was_holds_where_there_was_no_condition(tmp_path, test, points):
    narrower = addon(f"with: gift\nrules: {{gift: {{if: {test}}}}}")
    path = write(
        tmp_path, game=game("with: [gift, narrower]"), gift=gift("gift"), narrower=narrower
    )
    assert fort_of_two(load_ruleset(path)) == points


def test_a_game_may_take_in_fifty_addons_and_no_more(tmp_path):
    addon = "format: 2\nkind: addon\nscoring: {lane: {finished: was + 1}}\n"
    names = [f"a{n}" for n in range(51)]
    game = write(tmp_path, **dict.fromkeys(names, addon))
    settings = [f"with={tmp_path / name}.yaml" for name in names]
    assert inspect(game, settings[:50]).game
    assert only_finding(game, *settings).message == "there are too many add-ons: the limit is 50"
