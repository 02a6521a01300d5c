import json

import pytest

from tests.files.helpers import write
from tests.files.test_saving import ALL_WAYS
from tilekit.files.load import load_ruleset
from tilekit.files.records import parse_records, read_records, record_to_json, write_records
from tilekit.model.findings import Source, TilekitError
from tilekit.model.move import Claim, Draw, Lay
from tilekit.model.record import Record, RecordedRound

LINE = (
    '{"format": 1, "ruleset": "midgard", "players": 2, '
    '"rounds": [{"pile": ["É", "V"], "moves": ["É 0,-1 r2 fort", "draw"]}], '
    '"expect": {"scores": [4, 0]}}'
)
ROUNDS = (RecordedRound(("É", "V"), (Lay("É", (0, -1), 2, Claim("fort")), Draw())),)
RECORD = Record("midgard", 2, ROUNDS, {"scores": [4, 0]})


def faults(text):
    with pytest.raises(TilekitError) as raised:
        parse_records(text.encode(), "games.jsonl")
    return raised.value.findings


@pytest.mark.parametrize("way", ALL_WAYS)
def test_records_are_read_however_they_were_saved(way):
    records = parse_records(ALL_WAYS[way](f"\n{LINE}\n\n{LINE}\n"), "games.jsonl")
    assert records == [RECORD, RECORD]
    assert [record.source for record in records] == [Source("games.jsonl", n) for n in (2, 4)]


def test_a_record_may_be_spread_over_lines():
    spread = json.dumps(json.loads(LINE), indent=2)
    assert parse_records(f"{spread}\n{LINE}\n{spread}".encode(), "games.jsonl") == [RECORD] * 3


def test_a_json_list_of_records_is_one_fault():
    (fault,) = faults(json.dumps([json.loads(LINE)] * 2, indent=2))
    assert "one JSON list" in fault.message


def test_all_that_is_written_is_read_back(tmp_path):
    full = Record("midgard", 2, ROUNDS, {"finished": False}, 0, 0, ("random",), ("a=1",), "f00d")
    write_records(tmp_path / "games.jsonl", [full, RECORD])
    assert read_records(tmp_path / "games.jsonl") == [full, RECORD]
    assert record_to_json(RECORD) == json.loads(LINE)


def test_a_rulesets_path_is_kept_relative_to_the_file(tmp_path):
    game = write(tmp_path / "my game")
    write_records(tmp_path / "a/b/games.jsonl", [Record(str(game), 2, ROUNDS)])
    (record,) = read_records(tmp_path / "a/b/games.jsonl")
    assert record.ruleset == "../../my game/game.yaml"
    assert load_ruleset(record.ruleset, beside=tmp_path / "a/b").origin.game == str(game)

    write_records(tmp_path / "games.jsonl", [record])
    assert read_records(tmp_path / "games.jsonl")[0].ruleset == "my game/game.yaml"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"format": 1', '"format": 999, "novelty": 1', "upgrade tilekit"),
        ('"format": 1, ', "", "no `format`"),
        pytest.param('"format": 1', f'"format": "{"9" * 5000}"', "`format`", id="endless format"),
        ('"players": 2', '"players": "2"', "`players` must be a whole number"),
        ('"players": 2', '"players": null', "`players` must be a whole number, not null"),
        ('"players": 2', '"players": 0', "at least 1"),
        ('"players": 2', '"players": 2, "players": 3', "written twice"),
        ('"players": 2', '"players": ' + "9" * 5000, "isn't JSON"),
        ('"players"', "'players'", "isn't JSON"),
        ('"scores"', '"score"', "Did you mean scores?"),
        ('"moves"', '"move"', "Did you mean moves?"),
        ("[4, 0]", "[4, true]", "an item of `scores` must be a whole number, not true"),
        ("[4, 0]", "[" * 100 + "]" * 100, "nested too deeply"),
        ("[4, 0]", "[" * 100_000, "isn't JSON"),
        ('"draw"', '"V 1 0"', 'round 1, move 2: "V 1 0" is not a move'),
        ("}}", "}", "cut short"),
        (LINE, "[1, 2]", "not a record"),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_record_is_reported_with_its_line(old, new, said):
    (finding,) = faults(f"{LINE}\n{LINE.replace(old, new)}\n{LINE}\n")
    assert finding.source.line == 2
    assert said in str(finding)


def test_all_faulty_lines_are_reported():
    assert [f.source.line for f in faults(f"{LINE[:30]}\n{LINE}\n[]\n")] == [1, 3]


def test_a_file_with_no_records():
    assert "no records" in faults("\n")[0].message


def test_a_missing_file(tmp_path):
    with pytest.raises(TilekitError, match="no such file"):
        read_records(tmp_path / "games.jsonl")
