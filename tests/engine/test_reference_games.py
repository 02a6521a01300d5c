"""The reference games, whose expected values come from other engines."""

import pytest

from tests.helpers import shipped
from tilekit.engine.replay import replay
from tilekit.files.records import read_records

GAMES = {"midgard": 200, "midgard-river": 50, "midgard-taverns": 60, "fjords": 80}
KEYS = {"scores", "winners", "points", "placements", "claims", "running"}


@pytest.mark.parametrize(("name", "count"), GAMES.items())
def test_every_reference_game_replays_as_expected(shared, name, count):
    records = read_records(shared / "reference" / f"{name}.jsonl")
    assert len(records) == count
    for record in records:
        result = replay(record, shipped(record.ruleset)).result
        assert result["finished"]
        assert {key: result[key] for key in KEYS} == record.expect, record.source
