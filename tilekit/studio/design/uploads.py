"""A record file that the designer hands to the page."""

from dataclasses import dataclass
from pathlib import Path

from tilekit.engine.replay import replay
from tilekit.files.records import parse_records
from tilekit.files.search import shipped_games
from tilekit.files.snapshot import take_snapshot
from tilekit.model.record import Record
from tilekit.studio.kit import Kit, new_kit
from tilekit.studio.requests import RefusedError


@dataclass(frozen=True)
class Opened:
    record: Record
    kit: Kit
    warnings: list[str]


def open_record(content: bytes, number: str | None, game: str | Path) -> Opened | int:
    """The record of that number, from 1; or how many there are, if one has to be chosen.

    A browser doesn't say where a file lay, so a record of no shipped game is taken to be of `game`.
    """
    records = parse_records(content, "the record")
    if number is None and len(records) > 1:
        return len(records)
    record = {str(n): record for n, record in enumerate(records, 1)}.get(number or "1")
    if record is None:
        raise RefusedError("the file has no such record", f"Choose from 1 to {len(records)}.")
    ruleset = record.ruleset if record.ruleset in shipped_games() else game
    rules, snapshot = take_snapshot(ruleset, record.settings)
    warnings = [finding.message for finding in replay(record, rules).findings()]
    return Opened(record, new_kit(rules, snapshot), warnings)
