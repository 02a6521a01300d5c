"""A record file that the designer hands to the page."""

from dataclasses import dataclass

from tilekit.engine.replay import replay
from tilekit.files.records import parse_records
from tilekit.files.search import shipped_games
from tilekit.files.snapshot import load_snapshot, take_snapshot
from tilekit.model.findings import TilekitError
from tilekit.model.fingerprint import is_fingerprint_of
from tilekit.model.record import Record
from tilekit.studio.design.workbench import Workbench
from tilekit.studio.kit import Kit, new_kit
from tilekit.studio.requests import RefusedError
from tilekit.studio.rooms.store import Rooms


@dataclass(frozen=True)
class Opened:
    record: Record
    kit: Kit
    warnings: list[str]


def open_record(content: bytes, number: str | None, bench: Workbench, rooms: Rooms) -> Opened | int:
    """The record of that number, from 1; or how many there are, if one has to be chosen."""
    records = parse_records(content, "the record")
    if number is None and len(records) > 1:
        return len(records)
    record = {str(n): record for n, record in enumerate(records, 1)}.get(number or "1")
    if record is None:
        raise RefusedError("the file has no such record", f"Choose from 1 to {len(records)}.")
    kit, warnings = _rules_for(record, bench, rooms)
    try:
        findings = replay(record, kit.rules).findings()
    except TilekitError as error:
        if _is_of(record, kit):
            raise
        cause = "the game has changed since this was recorded, and the record no longer fits it"
        raise RefusedError(cause, f"Now {error.findings[0].message}.") from error
    return Opened(record, kit, [*warnings, *(finding.message for finding in findings)])


def _rules_for(record: Record, bench: Workbench, rooms: Rooms) -> tuple[Kit, list[str]]:
    """Those that it was played under, if the files or any room has them, and else the nearest.

    A browser doesn't say where a file lay, so a record of no shipped game is of the one on show.
    """
    game = record.ruleset if record.ruleset in shipped_games() else bench.game
    try:
        current, fault = new_kit(*take_snapshot(game, record.settings)), ""
    except TilekitError as error:
        current, fault = None, error.findings[0].message
    if current and _is_of(record, current):
        return current, []
    if kept := record.fingerprint and rooms.kit_of_version(record.fingerprint):
        return kept, ["the game's files have changed, so it opens with the rules that it had"]
    if current:
        return current, []
    if bench.design is None or game != bench.game:
        raise RefusedError(f"the game itself has a fault: {fault}", "Mend that first.")
    snapshot = bench.design.kit.snapshot | {"set": list(record.settings)}
    last_good = new_kit(load_snapshot(snapshot, rooms.images), snapshot)
    return last_good, ["the game's files have a fault, so it opens with the last that worked"]


def _is_of(record: Record, kit: Kit) -> bool:
    return record.fingerprint is None or is_fingerprint_of(record.fingerprint, kit.rules)
