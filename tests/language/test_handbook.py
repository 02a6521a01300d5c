"""The text of a rulebook."""

import re
from dataclasses import astuple

import pytest

from tests.generate import generated_game
from tests.helpers import shipped
from tilekit.files.search import shipped_games
from tilekit.language.handbook import handbook_of

NOTATION = re.compile(r"\w_\w|\d,-?\d(?!\d\d)|\br\d\b|[@`{}\[\]]|\w\(|==|\bmy\.")


def strings(value):
    if isinstance(value, str):
        yield value
    else:
        yield from (text for part in value for text in strings(part))


def texts(items):
    return [item.text for item in items]


@pytest.mark.parametrize("game", shipped_games())
def test_no_shipped_rulebook_shows_notation_or_an_internal_name(game):
    book = handbook_of(shipped(game))
    told = strings(astuple(book))
    pictured = {name for score in book.scoring for name in score.about}
    assert [text for text in told if text not in pictured and NOTATION.search(text)] == []


@pytest.mark.parametrize("seed", range(5))
def test_any_game_has_every_phase_rule_and_row_in_its_rulebook(seed):
    rules = generated_game(seed)
    book = handbook_of(rules)
    assert len(book.turns) == len(rules.phases)
    assert len(book.rules) == len(rules.rules)
    assert len(book.scoring) == len(rules.scoring)
    assert all(score.items for score in book.scoring)


def test_the_designers_sentences_take_the_place_of_ours():
    book = handbook_of(shipped("midgard", "says={setup: A., turn: [B., C.], laying: D., end: E.}"))
    (turn,) = book.turns
    assert "fits nowhere" in turn.laying[1].text
    assert texts(book.setup) == ["A.", "Choose who goes first. Turns pass clockwise."]
    assert [texts(it) for it in (turn.steps, turn.laying[:1], book.end)] == [
        ["B.", "C."],
        ["D."],
        ["E."],
    ]


def test_a_phases_one_sentence_still_leaves_ours_on_laying_and_claiming():
    (turn,) = handbook_of(shipped("midgard", "phases.build.says=Build.")).turns
    assert texts(turn.steps) == ["Build."]
    assert "sides must match" in turn.laying[0].text
    assert "one adventurer" in turn.remarks[0].text


def test_rows_that_say_the_same_are_told_once():
    rules = shipped("midgard", "scoring.road.says=Count.", "scoring.fort.says=Count.")
    assert [it.title for it in handbook_of(rules).scoring] == ["Road and fort", "Dungeon", "Field"]
