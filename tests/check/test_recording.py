from pathlib import Path

import pytest

from tests.check.helpers import write_village
from tests.generate import generated_game
from tests.helpers import play, shipped
from tilekit.check.rule_tests.recording import add_rule_test, rule_test_text
from tilekit.check.rule_tests.running import failures, results_of
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_move
from tilekit.files.load import load_ruleset
from tilekit.files.rule_tests import read_rule_tests
from tilekit.model.findings import TilekitError

ODD_NAME = "no: #1, [é]\n'x'"


def test_a_position_becomes_a_short_test():
    game = play("midgard", "E 0,-1 r2 fort", then=["U"])
    assert rule_test_text(game.record(), game.rules, "A small fort").splitlines()[2:] == [
        "ruleset: midgard",
        "",
        "tests:",
        "  - name: A small fort",
        "    players: 2",
        "    moves:",
        "      - E 0,-1 r2 fort",
        "    expect:",
        "      scores: [4, 0]",
        "      points: {fort: [4, 0]}",
        "      in_hand: {adventurer: [7, 7]}",
    ]


@pytest.mark.parametrize("moves", [0, 7, 1000])
def test_any_position_of_any_game_becomes_a_test_that_passes(moves):
    for seed, rules in enumerate([shipped("fjords"), *map(generated_game, range(12))]):
        game = Game(rules, rules.max_players, seed=seed)
        while game.moves_played < moves and not game.over:
            game.play(random_move(game, seed))
        text = rule_test_text(game.record(), rules, ODD_NAME)
        (test,) = read_rule_tests(Path("x.tests.yaml"), text).tests
        assert (test.name, test.expectations[0].values) == (ODD_NAME, game.scores)
        assert failures(test, rules) == []


@pytest.mark.parametrize(
    "before",
    [
        None,
        "format: 1\nkind: tests\ntests:  # mine\n\n  # first\n  - {name: a, refused: draw}",
        "tests:\n- name: a\n  refused: draw\n\n# mine\nformat: 1\nkind: tests\n",
    ],
)
def test_adding_a_test_keeps_what_is_written(tmp_path, before):
    rules = load_ruleset(write_village(tmp_path), ["pieces.scout.count=1"])
    if before:
        (tmp_path / "village.tests.yaml").write_text(before)
    record = play(rules, "cap 1,0 r0 town").record()
    add_rule_test(record, rules, "b")
    path = add_rule_test(record, rules, "c")
    results = [(it.test.name, it.failures) for it in results_of(read_rule_tests(path))]
    assert results == [(name, []) for name in ("abc" if before else "bc")]
    assert set((before or "").splitlines()) <= set(path.read_text().splitlines())


@pytest.mark.parametrize(
    "text", ["[broken", "{format: 1, kind: tests, tests: [{name: a, refused: draw}]}"]
)
def test_a_file_that_cannot_take_a_test_is_left_alone(tmp_path, text):
    rules = load_ruleset(write_village(tmp_path))
    (path := tmp_path / "village.tests.yaml").write_text(text)
    with pytest.raises(TilekitError):
        add_rule_test(play(rules, "cap 1,0 r0").record(), rules, "b")
    assert path.read_text() == text


def test_the_shipped_tests_are_never_written_to():
    game = play("midgard", "U 1,0 r0")
    with pytest.raises(TilekitError, match="tilekit new"):
        add_rule_test(game.record(), game.rules, "mine")


@pytest.mark.parametrize("moves", [1, 2, 3, 40, 1000])
def test_a_position_with_actions_and_shuffles_becomes_a_test_that_passes(moves):
    rules = shipped("midgard", "with=[builders,abbot,king,dragon,tower]")
    game = Game(rules, 3, seed=4)
    while game.moves_played < moves and not game.over:
        game.play(random_move(game, 4))
    (test,) = read_rule_tests(Path("x.tests.yaml"), rule_test_text(game.record(), rules, "a")).tests
    assert "counters" in {expectation.key for expectation in test.expectations}
    assert failures(test, rules) == []


@pytest.mark.parametrize(("name", "moves"), [("crownland", 15), ("windpaths", 99), ("foxwood", 20)])
def test_a_position_of_a_draft_or_a_race_becomes_a_test_that_passes(name, moves):
    rules = shipped(name)
    game = Game(rules, 4, seed=4)
    while game.moves_played < moves and not game.over:
        game.play(random_move(game, 4))
    text = rule_test_text(game.record(), rules, "a")
    (test,) = read_rule_tests(Path("x.tests.yaml"), text).tests
    assert {"stacks", "out"} & {expectation.key for expectation in test.expectations}
    assert failures(test, rules) == []
