"""The keys that are only for people."""

import pytest

from tests.files.helpers import only_finding, write
from tests.helpers import shipped
from tilekit.files.load import load_ruleset
from tilekit.model.fingerprint import fingerprint

WORDS = """\
format: 2
kind: ruleset
extends: midgard
params: {most: 3}
author: A. Designer
version: 1.10
date: 2025-03-01
pitch: >-
  Build up to {most}
  forts.
notes: No talking.
says: {setup: [One., "Take {most}."], end: Stop.}
pieces: {adventurer: {says: Your people.}}
counters: {coins: {says: Your purse.}}
scoring: {road: {says: "At most {most}."}}
"""


def loaded(folder, text, **others):
    write(folder, game=text, **others)
    return load_ruleset(folder / "game.yaml")


def test_words_stay_as_typed_and_params_are_filled_in(tmp_path):
    rules = loaded(tmp_path, WORDS)
    about = rules.about
    assert (about.author, about.version, about.date) == ("A. Designer", "1.10", "2025-03-01")
    assert (about.pitch, about.notes) == ("Build up to 3 forts.", ("No talking.",))
    assert (about.setup, about.laying, about.end) == (("One.", "Take 3."), (), ("Stop.",))
    assert rules.pieces["adventurer"].says == "Your people."
    assert rules.counters["coins"].says == "Your purse."
    assert rules.scoring[0].says == "At most 3."


def test_they_leave_the_fingerprint_alone(tmp_path):
    rules = loaded(tmp_path, WORDS.replace("counters:", "#"))
    assert fingerprint(rules) == fingerprint(shipped("midgard"))


def test_an_add_on_brings_its_notes_and_keeps_its_author_to_itself(tmp_path):
    (tmp_path / "more.yaml").write_text("format: 2\nkind: addon\nauthor: B\nnotes: [No peeking.]")
    about = loaded(
        tmp_path, "format: 2\nkind: ruleset\nextends: base\nwith: more", base=WORDS
    ).about
    assert (about.author, about.notes) == ("A. Designer", ("No talking.", "No peeking."))


@pytest.mark.parametrize(
    ("version", "line", "cause"),
    [
        (2, 'notes: ["Take {mots}."]', 'there is no param "mots"'),
        (2, "notes: [{Rule: no talking}]", "notes"),
        (1, "author: Me", "format"),
        (1, "scoring: {road: {says: Mine.}}", "format"),
    ],
)
def test_a_fault_in_them_is_named(tmp_path, version, line, cause):
    write(tmp_path, game=f"format: {version}\nkind: ruleset\nextends: midgard\n{line}")
    finding = only_finding(tmp_path / "game.yaml")
    assert cause in finding.message
    assert finding.source.line == 4


def variant(folder, changes, *settings):
    write(folder, base=WORDS, game=f"format: 2\nkind: ruleset\nextends: base\n{changes}")
    return load_ruleset(folder / "game.yaml", settings)


def test_a_sentence_is_not_inherited_when_what_it_tells_of_changes(tmp_path):
    rules = variant(tmp_path, "params: {most: 4}\nrounds: {count: 2}")
    assert (rules.scoring[0].says, rules.about.setup[1]) == ("At most 4.", "Take 4.")
    assert rules.about.end == ()
    assert variant(tmp_path, "scoring: {road: {finished: 9}}").scoring[0].says == ""
    assert variant(tmp_path, "", "scoring.road.finished=9").scoring[0].says == ""
    assert (
        variant(tmp_path, "scoring: {road: {finished: 9, says: Nine.}}").scoring[0].says == "Nine."
    )


def test_a_shipped_games_author_is_not_that_of_a_game_that_extends_it(tmp_path):
    about = loaded(tmp_path, "format: 1\nkind: ruleset\nextends: fjords").about
    assert shipped("fjords").about.author
    assert (about.author, about.version) == ("", "")
    assert "Delonge" in about.credit


def test_nor_is_it_that_of_a_copy(tmp_path, tilekit):
    tilekit("new", tmp_path / "mine", "--from", "fjords")
    assert load_ruleset(tmp_path / "mine").about.author == ""
