"""The text of a rulebook."""

import re
from dataclasses import astuple

import pytest

from tests.generate import generated_game
from tests.helpers import shipped
from tests.language.helpers import variant
from tilekit.files.search import shipped_games
from tilekit.language.handbook import handbook_of, texts_in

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


def book_of(changes):
    return " ".join(filter(None, texts_in(handbook_of(variant(changes).game))))


OWN_TURN = "stacks: {offer: {}}\nphases: {build: {unplayable: null, until: not pile, %s}}"


@pytest.mark.parametrize(
    ("changes", "true", "untrue"),
    [
        (
            "scoring: {road: {finished: segments}}",
            "over all the tiles that it joins.",
            "counts once",
        ),
        ("pieces: {hut: {count: 1, stays: true}}", "go home, except huts.", "Other pieces stay"),
        ("pieces: {adventurer: {stays: true}}", "its pieces stay.", "go home"),
        (
            OWN_TURN % "must_match: [], turn: {lay: offer, where: tile.matches}",
            "more on where it may go in the steps of a turn",
            "need not match",
        ),
        (
            "rules: {no_flag: {forbids: lay, if: tile.flag}}\n"
            "phases: {build: {must_match: [road]}}",
            "more on where it may go in “No flag”",
            "Only road",
        ),
        (OWN_TURN % "turn: {lay: offer, over: board.cells}", "sides must match", "must touch"),
        (
            OWN_TURN % "turn: {lay: offer, else: {end: game}}",
            "The game also ends after a turn in which you can't lay a tile.",
            "without making a move",
        ),
        (
            "rules: {doom: {says: Doom., after: lay, if: tile.flag, do: {end: game}}}",
            "The rule “Doom” can also end the game.",
            "a turn can also end",
        ),
        (
            "phases: {encore: {laps: 1, turn: {score: 1}}}",
            "The game ends with its last phase, “Encore”. Take turns until everyone",
            "See “Encore”",
        ),
        (
            "scoring: {road: {if: round > 1, finished: 3 if flag else 1}}",
            "Only if the round's number is more than 1. With any flag: 3; otherwise 1. It goes to",
            "majority, if",
        ),
        (
            "setup: ['D 0,0 r0', {draw: 1, to: box}]",
            "Turns pass clockwise. Then the first player does this",
            "box. Choose who",
        ),
        (
            "counters: {memo: {shown: false}}\n"
            "rules: {jot: {do: {if: pile, add: 1, to: memo}},"
            " gift: {after: lay, do: [jot, settle]}}",
            "After a tile is laid: score every feature",
            "memo|Jot",
        ),
        (
            "words: {segment.near: 'reach(segment, board.segments(road))'}\n"
            "rules: {gift: {after: lay, do: {score: first(tile.segments).near}}}",
            "1 per segment connected to the first segment on the new tile",
            "otherwise nothing",
        ),
    ],
)
def test_a_book_says_only_what_is_true_of_its_game(changes, true, untrue):
    book = book_of(changes)
    assert true in book
    assert not re.search(untrue, book)


def test_a_long_word_is_named_and_explained_once_and_only_where_the_book_uses_it():
    game = (
        "words: {cell.shaded: 'any(direction(cell, b) == 2 and b.flag for b in board.cells)'}\n"
        "rules: {gloom: {forbids: lay, if: tile.cell.shaded%s}}"
    )
    book = book_of(game % "")
    assert "if, once it lies there, the new tile is “shaded”." in book
    assert book.count("A tile is “shaded” if there is a tile with a flag on the board") == 1
    assert "numbered clockwise, from 1 for north." in book
    assert "shaded" not in book_of(game % ", says: Not west of a flag.")


def test_points_from_steps_are_found_from_the_scoring():
    book = handbook_of(variant("rules: {tip: {after: lay, do: {score: 1, row: tips}}}").game)
    assert texts(book.scoring[-1].items) == ["See “Tip”."]
    assert book.sources == ("Road", "Fort", "Dungeon", "Field", "Tips")
