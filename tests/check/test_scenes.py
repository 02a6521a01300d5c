"""Examples and pictures of play, as the engine works them out for a rulebook."""

import re

import pytest

from tests.helpers import shipped
from tests.language.helpers import variant
from tilekit.check.examples import example_of
from tilekit.check.scenes import examples_of, scenes_of
from tilekit.files.rule_tests import read_rule_tests
from tilekit.files.search import shipped_games
from tilekit.model.findings import TilekitError


def example(tmp_path, game, body):
    text = f"format: 2\nkind: tests\ntests: [{{name: It, example: true, {body}}}]"
    (test,) = read_rule_tests(tmp_path / "it.tests.yaml", text).tests
    return example_of(test, shipped(game) if isinstance(game, str) else game)


def test_a_piece_that_has_scored_is_shown_where_it_stood(tmp_path):
    shown = example(tmp_path, "midgard", 'moves: ["E 0,-1 r2 fort"], expect: {scores: [4, 0]}')
    (board,), (paid,) = shown.boards, shown.payments
    assert shown.story == ("Player 1 lays the marked tile and claims its fort.",)
    assert board.marked == ((0, -1),)
    assert [(cell, *piece) for (cell, _), piece in board.position.pieces.items()] == [
        ((0, -1), 1, "adventurer")
    ]
    assert (paid.seat, paid.row, paid.points) == (1, "fort", 4)


def test_a_refused_tile_is_shown_where_it_may_not_go(tmp_path):
    shown = example(tmp_path, "midgard", 'refused: "U 0,-1 r0"')
    assert shown.is_refused
    assert shown.boards[0].position.tiles[0, -1] == ("U", 0)


def test_an_example_of_the_end_shows_what_scores_then(tmp_path):
    moves = 'moves: ["U 1,0 r0 road", "B 0,1 r0 dungeon"]'
    shown = example(tmp_path, "midgard", f"{moves}, at_end: {{scores: [2, 3]}}")
    assert [(it.seat, it.row, it.points) for it in shown.payments] == [
        (1, "road", 2),
        (2, "dungeon", 3),
    ]


def test_an_example_may_not_change_the_rules(tmp_path):
    with pytest.raises(TilekitError, match="an example must keep to the rules"):
        example(tmp_path, "midgard", 'set: [rounds.count=2], refused: "U 0,-1 r0"')


def test_a_variant_keeps_only_those_of_its_bases_examples_that_still_hold():
    titles = [it.title for it in examples_of(shipped("midgard-wardens"))[0]]
    assert "Every touching side must match" in titles
    assert not any("scores 3 for a finished fort" in title for title in titles)


@pytest.mark.parametrize("game", shipped_games())
def test_every_shipped_game_has_examples_in_plain_words(game):
    examples, warnings = examples_of(shipped(game))
    assert examples
    assert not warnings
    for it in examples:
        told = " ".join([it.title, *it.story, *(paid.working for paid in it.payments)])
        assert not re.search(r"\w_\w|\d,-?\d|@|[Ss]eat \d", told)


def test_the_start_is_shown_once_the_setup_is_over_and_keeps_its_secrets():
    scenes = scenes_of(shipped("foxwood", "phases.grow.laps=1"))
    heaps = {heap.name: heap for heap in scenes.heaps}
    assert [len(board.tiles) for board in scenes.start.boards] == [3] * scenes.players
    assert [len(heaps[name].kinds) for name in ("habitats", "animals")] == [4, 4]
    assert [heap.name for heap in scenes.heaps if not heap.is_face_up] == ["pile", "bag"]
    assert [len(board.tiles) for board in scenes.played.boards] == [4] * scenes.players


TWO_LAYS = """
counters: {memo: {shown: false}}
stacks: {held: {}}
phases:
  build:
    unplayable: null
    laps: 1
    turn: [{draw: 2, to: held}, {lay: held}, {lay: held}, {add: 1, to: memo}]
"""


def test_the_start_is_shown_before_the_first_turn_draws():
    assert [heap.name for heap in scenes_of(variant(TWO_LAYS).game).heaps] == ["pile"]


def test_an_example_shows_every_lay_of_its_turn_and_no_bookkeeping(tmp_path):
    body = 'moves: ["U 1,0 r0", "U 2,0 r0"], expect: {scores: [0, 0]}'
    shown = example(tmp_path, variant(TWO_LAYS).game, body)
    assert shown.boards[0].marked == ((1, 0), (2, 0))
    assert shown.story == ("Player 1 lays one of the marked tiles.", "Player 1 lays another.")


def test_an_example_tells_of_the_cards_that_a_player_takes(tmp_path):
    game = """
    cards: {gems: {ruby: {count: 3}}}
    stacks: {shop: {holds: cards}, purse: {each: seat, holds: cards}}
    setup: ["D 0,0 r0", {move: gems, to: shop}]
    rules: {find: {after: lay, do: {repeat: 2, move: first(shop), to: my.purse}}}
    """
    shown = example(tmp_path, variant(game).game, 'moves: ["U 1,0 r0"], expect: {scores: [0, 0]}')
    assert shown.story[1:] == ("Player 1 takes 2 “Ruby” cards.",)
