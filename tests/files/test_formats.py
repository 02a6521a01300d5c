"""Raising a kind's format takes one line, and older files go on opening."""

import json
from dataclasses import replace

import pytest

from tests.helpers import play
from tilekit.files.formats import FORMATS, Formats, Revision
from tilekit.files.parsing.documents import parse_document, stated_format
from tilekit.files.parsing.report import Report
from tilekit.files.records import parse_records, record_to_json
from tilekit.files.rule_tests import append_rule_test, read_rule_tests
from tilekit.model.findings import TilekitError

ADDS_ONLY = Revision(is_needed=lambda _: False)


def parsed(text):
    report = Report()
    with report.whole():
        return parse_document(text, "game.yaml", report)


def test_migrations_run_in_turn_from_the_format_that_was_stored():
    formats = Formats(tuple(Revision(bool, lambda done, n=n: [*done, n]) for n in (2, 3)))
    assert [formats.migrated([], version) for version in (1, 2, 3)] == [[2, 3], [3], []]
    with pytest.raises(TilekitError, match="format 4, and this tilekit reads only up to 3"):
        formats.migrated([], 4)


@pytest.mark.parametrize("version", [0, -1, "1", None, [1]])
def test_a_format_that_never_was_is_not_migrated(version):
    with pytest.raises(ValueError, match="there is no format"):
        Formats().migrated({}, version)


@pytest.mark.parametrize(("written", "stated"), [("1", 1), ("1.0", 1), ("2", 2)])
def test_a_file_keeps_the_format_that_it_states(monkeypatch, written, stated):
    monkeypatch.setitem(FORMATS, "ruleset", Formats((ADDS_ONLY,)))
    assert stated_format(parsed(f"format: {written}\nkind: ruleset\n")) == stated


def test_each_kind_has_formats_of_its_own(monkeypatch):
    monkeypatch.setitem(FORMATS, "ruleset", Formats(first=2))
    monkeypatch.setitem(FORMATS, "tileset", Formats())
    with pytest.raises(TilekitError, match="upgrade tilekit"):
        parsed("format: 2\nkind: tileset\n")
    with pytest.raises(TilekitError, match="format 1 has no `kind: ruleset`"):
        parsed("format: 1\nkind: ruleset\n")


def test_a_newer_file_of_an_unknown_kind_says_to_upgrade():
    with pytest.raises(TilekitError, match="upgrade tilekit"):
        parsed("format: 999\nkind: novelty\n")


def test_a_record_is_written_in_the_lowest_format_and_migrated_when_read(monkeypatch):
    revision = Revision(lambda data: "bots" in data, lambda data: data | {"bots": ["old"]})
    monkeypatch.setitem(FORMATS, "record", Formats((revision,)))
    plain = play("midgard", "E 0,-1 r2 fort").record()
    lines = [record_to_json(plain), record_to_json(replace(plain, bots=("new",)))]
    assert [line["format"] for line in lines] == [1, 2]
    records = parse_records("\n".join(map(json.dumps, lines)).encode(), "games.jsonl")
    assert [record.bots for record in records] == [("old",), ("new",)]


def test_adding_a_rule_test_raises_the_format_only_if_it_must(monkeypatch, tmp_path):
    revision = Revision(lambda tests: any(test.name == "novel" for test in tests))
    monkeypatch.setitem(FORMATS, "tests", Formats((revision,)))
    path = tmp_path / "game.tests.yaml"
    path.write_text("format: 1\nkind: tests\ntests:\n  - {name: first, refused: draw}\n")
    (test,) = read_rule_tests(path).tests
    for name, version in (("plain", 1), ("novel", 2), ("plain again", 2)):
        append_rule_test(path, replace(test, name=name))
        assert path.read_text().startswith(f"format: {version}\n")
