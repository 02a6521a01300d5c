"""Each limit refuses with one clear message, and is far above real use."""

import pytest

from tests.files.helpers import GAME, TILES, edited, only_finding, ruleset, write
from tilekit.engine.random_play import random_game
from tilekit.files.load import inspect, load_ruleset

LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12)
)
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 3000))

TOO_MUCH = {
    "size": (GAME + "#" * 2_000_000, "the limit is 2 MB"),
    "nesting": (GAME + "board: " + "[" * 500_000, "the limit is 20 levels"),
    "nesting by aliases": (GAME + TOWER, "the limit is 20 levels"),
    "aliases": (GAME + LAUGHS, "the limit is 100,000"),
    "an alias of itself": (GAME + "board: &a [*a]", "nothing before it has that anchor"),
    "copies": (GAME + "tiles: {bend: {count: 5001}}", "the limit is 5,000"),
    "tiles": (GAME + "tiles: {bend: {count: 3000}, gate: {count: 3000}}", "the limit is 5,000"),
    "a formula": (edited(GAME, "bonus * flag", "1 + " * 200 + "1"), "500 characters"),
    "terms": (edited(GAME, "bonus * flag", "(1+1+1+1)+" * 40 + "1"), "200 numbers"),
    "depth": (edited(GAME, "bonus * flag", "-" * 400 + "1"), "the limit is 120"),
    "comparisons": (edited(GAME, "bonus * flag", "(1<" * 40 + "1" + "<1)" * 40), "200 numbers"),
    "a result": (edited(GAME, "bonus * flag", "10000000 * 10000000"), "could pass"),
    "digits": (edited(GAME, "count: 7", "count: " + "9" * 5000), "whole number"),
    "players": (edited(GAME, "max: 4", "max: 13"), "the limit is 12"),
    "rounds": (GAME + "rounds: {count: 101}", "the limit is 100"),
    "pieces": (edited(GAME, "count: 7", "count: 1001"), "the limit is 1,000"),
    "a setup cell": (edited(GAME, "0,0", "0,-1001"), "the limit is 1,000"),
    "a board": (GAME + "board: {radius: 1001}", "the limit is 1,000"),
    "a name": (edited(GAME, "build", "b" * 61), "the limit is 60 characters"),
}


@pytest.mark.parametrize("what", TOO_MUCH)
def test_too_much_is_refused(tmp_path, what):
    game, cause = TOO_MUCH[what]
    finding = only_finding(write(tmp_path, game=game))
    assert cause in finding.message
    assert len(str(finding)) < 500


def test_too_long_a_chain_of_files(tmp_path):
    chain = {f"g{n}": ruleset(f"extends: g{n + 1}") for n in range(25)}
    write(tmp_path, **chain, g25=GAME)
    assert "the limit is 20" in only_finding(tmp_path / "g0.yaml").message
    assert load_ruleset(tmp_path / "g6.yaml").name == "Meadows"


def test_a_file_that_is_wrong_throughout_is_given_up(tmp_path):
    findings = inspect(write(tmp_path, game=GAME + f"pile: [{'x, ' * 3000}]")).findings
    assert len(findings) == 202
    assert "stops looking after 200 faults" in findings[-1].message


def test_ten_times_the_usual_tiles(tmp_path):
    bend = next(line for line in TILES.splitlines(keepends=True) if "bend" in line)
    tiles = TILES + "".join(bend.replace("bend", f"bend{n}") for n in range(300))
    assert load_ruleset(write(tmp_path, tiles=tiles)).tileset.tile_count == 16 + 300 * 9


def named(count, value):
    return "{" + ", ".join(f"n{n}: {value}" for n in range(count)) + "}"


def rules_inside_each_other(count):
    inner = "".join(f"n{n}: {{do: n{n + 1}}}, " for n in range(2, count))
    return f"rules: {{n1: {{after: lay, do: n2}}, {inner}n{count}: {{do: settle}}}}"


OF_THE_LANGUAGE = {
    "rules": (100, lambda n: f"rules: {named(n, '{after: lay, do: {score: 1}}')}"),
    "words": (100, lambda n: f"words: {named(n, 1)}"),
    "counters": (32, lambda n: f"counters: {named(n, '{each: seat}')}"),
    "stacks": (32, lambda n: f"stacks: {named(n, '{each: seat}')}"),
    "dice": (16, lambda n: f"dice: {named(n, '{}')}"),
    "cards": (
        1000,
        lambda n: f"cards: {{a: {{x: {{count: 600}}}}, b: {{y: {{count: {n - 600}}}}}}}",
    ),
    "steps": (200, lambda n: f"rules: {{r: {{after: lay, do: [{'{score: 1}, ' * n}]}}}}"),
    "rules inside each other": (12, rules_inside_each_other),
}


@pytest.mark.parametrize("what", OF_THE_LANGUAGE)
def test_a_limit_of_the_language_may_be_reached_and_not_passed(tmp_path, what):
    limit, keys = OF_THE_LANGUAGE[what]
    game = edited(GAME, "format: 1", "format: 2")
    assert random_game(load_ruleset(write(tmp_path, game=game + keys(limit))), 2, seed=0).over
    assert f"{limit:,}" in only_finding(write(tmp_path, game=game + keys(limit + 1))).message
