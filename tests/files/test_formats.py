"""Raising a kind's format takes one line, and older files go on opening."""

import json
from dataclasses import replace

import pytest

from tests.files.helpers import GAME, only_finding, ruleset, write
from tests.helpers import play
from tilekit.files.formats import FORMATS, Formats, Revision, marked_keys
from tilekit.files.load import load_any
from tilekit.files.parsing import schema
from tilekit.files.parsing.documents import parse_document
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
    assert parsed(f"format: {written}\nkind: ruleset\n")["format"].text == str(stated)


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


@pytest.fixture
def with_keys(monkeypatch, tmp_path):
    """Gives a kind of file a format 2, and its schema more keys."""

    def add(kind, properties, definitions=()):
        for name, path in schema.schema_files().items():
            data = json.loads(path.read_bytes())
            if name == kind:
                data["properties"] |= {"format": {"type": "integer"}, **properties}
                data.setdefault("$defs", {}).update(definitions)
            (tmp_path / path.name).write_text(json.dumps(data))
        monkeypatch.setattr(schema, "SCHEMAS", tmp_path)
        monkeypatch.setitem(FORMATS, kind, Formats((marked_keys(kind, 2),)))
        schema.schema_of.cache_clear()

    yield add
    schema.schema_of.cache_clear()


NOVELTY = {"novelty": {"$comment": "format 2", "type": "integer"}}


def test_a_marked_key_needs_format_2_in_the_file_that_has_it(with_keys, tmp_path):
    with_keys("ruleset", NOVELTY)
    base = GAME + "novelty: 3\n"
    game = write(tmp_path, base=base, game=ruleset("extends: base").replace("t: 1", "t: 2"))
    finding = only_finding(game)
    assert finding.source.file.endswith("base.yaml")
    assert finding.remedy == "Write `format: 2` at the top."
    assert load_any(
        write(tmp_path, base=base.replace("t: 1", "t: 2"), game=ruleset("extends: base"))
    )


def test_a_marked_key_needs_format_2_in_a_record_too(with_keys):
    line = record_to_json(play("midgard", "E 0,-1 r2 fort").record()) | {"novelty": 3}
    with_keys("record", NOVELTY)
    assert FORMATS["record"].lowest_for(line) == 2
    assert parse_records(json.dumps(line | {"format": 2}).encode(), "games.jsonl")
    with pytest.raises(TilekitError, match="`novelty` needs format 2"):
        parse_records(json.dumps(line | {"format": 1}).encode(), "games.jsonl")


def test_a_schema_may_refer_to_itself(with_keys, tmp_path):
    steps = {"$ref": "#/$defs/tree", "description": "More of the same."}
    branch = {"type": "object", "properties": {"then": steps, **NOVELTY}}
    tree = {"type": "array", "items": branch | {"additionalProperties": False}}
    with_keys("ruleset", {"tree": steps}, {"tree": tree})
    game = GAME + "tree: [then: [then: [novelty: 3]]]\n"
    assert "needs format 2" in only_finding(write(tmp_path, game=game)).message
    game = game.replace("format: 1", "format: 2")
    assert load_any(write(tmp_path, game=game))
    finding = only_finding(write(tmp_path, game=game.replace("novelty: 3", "novelty: x")))
    assert finding.message == '`novelty` must be a whole number, not "x"'
