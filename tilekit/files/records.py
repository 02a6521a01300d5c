"""Record files: JSON Lines, a game to a line."""

import json
import os
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from tilekit.files.atomic import write_text
from tilekit.files.formats import FORMATS
from tilekit.files.limits import DEEPEST_NESTING, LARGEST_RECORDS
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import AlreadyReportedError, Report
from tilekit.files.parsing.schema import hold_to_schema, refuse_newer_keys, schema_errors
from tilekit.files.parsing.syntax import too_deep
from tilekit.files.search import is_path, real
from tilekit.files.text import read_bytes, text_of
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.move import Move, MoveError, parse_move
from tilekit.model.record import Luck, Record, RecordedRound

_ONE_A_LINE = 'A record file has one game on each line, like {"format": 1, "ruleset": ...}.'


def read_records(path: str | Path) -> list[Record]:
    """Every record in a file. The faults of all its lines are raised together."""
    return parse_records(read_bytes(Path(path), LARGEST_RECORDS), str(path))


def parse_records(content: bytes, file: str) -> list[Record]:
    (text, _), report = text_of(content, file), Report()
    if re.match(r"\s*\[\s*\{", text):
        message = "this file is one JSON list, not a record on each line"
        raise TilekitError(Finding(message, _ONE_A_LINE, Source(file)))
    records = []
    with report.whole():
        for data, source in _values(text, file, report):
            with report.part():
                records.append(record_from_json(data, source))
        if not (records or report.failed):
            raise TilekitError(Finding("this file has no records", _ONE_A_LINE, Source(file)))
    return records


def write_records(path: str | Path, records: Iterable[Record]) -> None:
    """A ruleset's path is written relative to the file."""
    folder = real(Path(path)).parent
    lines = (record_to_json(_seen_from(folder, record)) for record in records)
    write_text(path, "".join(f"{json.dumps(line, ensure_ascii=False)}\n" for line in lines))


def record_to_json(record: Record) -> dict[str, Any]:
    data = {
        "ruleset": record.ruleset,
        "players": record.players,
        "set": list(record.settings) or None,
        "seed": record.seed,
        "game": record.game,
        "bots": list(record.bots) or None,
        "fingerprint": record.fingerprint,
        "rounds": [_round_to_json(played) for played in record.rounds],
        "expect": dict(record.expect) or None,
    }
    written = {key: value for key, value in data.items() if value is not None}
    return {"format": FORMATS["record"].lowest_for(written), **written}


def _round_to_json(played: RecordedRound) -> dict[str, Any]:
    luck = played.luck
    fallen = {
        "cards": [*luck.cards],
        "shuffles": [*map(list, luck.shuffles)],
        "draws": [*luck.draws],
    }
    written = {key: value for key, value in fallen.items() if value}
    return {"pile": list(played.pile), **written, "moves": [str(move) for move in played.moves]}


def record_from_json(data: Any, source: Source | None = None) -> Record:
    report = Report()
    with report.whole():
        data = _checked(data, source, report)
        rounds = report.each(
            lambda numbered: _round(*numbered, source, report), enumerate(data["rounds"], 1)
        )
    return Record(
        data["ruleset"],
        int(data["players"]),
        rounds,
        data.get("expect", {}),
        seed=int(data["seed"]) if "seed" in data else None,
        game=int(data["game"]) if "game" in data else None,
        bots=tuple(data.get("bots", ())),
        settings=tuple(data.get("set", ())),
        fingerprint=data.get("fingerprint"),
        source=source,
    )


def _values(text: str, file: str, report: Report) -> Iterable[tuple[Any, Source]]:
    """Each JSON value with its line. One that a person has spread over several lines will do."""
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    lines = text.split("\n")
    number = 0
    while number < len(lines):
        first, number = number, number + 1
        # The lines that go on with a record are those that don't begin another.
        while number < len(lines) and _goes_on(lines[first], lines[number]):
            number += 1
        if chunk := "\n".join(lines[first:number]).rstrip():
            source = Source(file, first + 1)
            try:
                yield decoder.decode(chunk), source
            except (ValueError, RecursionError) as error:
                report.add(_not_json(error, source))


def _goes_on(first: str, line: str) -> bool:
    is_open = first.lstrip(" ").startswith("{") and not first.rstrip().endswith("}")
    return is_open and not line.startswith("{")


class _RepeatedKeyError(ValueError):
    pass


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise _RepeatedKeyError(f'the key "{shortened(key)}" is written twice')
        mapping[key] = value
    return mapping


def _not_json(error: Exception, source: Source) -> TilekitError:
    if isinstance(error, _RepeatedKeyError):
        return TilekitError(Finding(str(error), "Remove one.", source))
    message = "this line is not a record, since it isn't JSON"
    if isinstance(error, json.JSONDecodeError):
        source = Source(source.file, source.line + error.lineno - 1, error.colno)
        if error.pos >= len(error.doc) or error.msg.startswith("Unterminated"):
            message = "this record is cut short"
    return TilekitError(Finding(message, _ONE_A_LINE, source))


def _checked(data: Any, source: Source | None, report: Report) -> Any:
    """A record's JSON, migrated and held to the schema."""
    if not isinstance(data, dict):
        raise TilekitError(Finding("this line is not a record", _ONE_A_LINE, source))
    FORMATS["record"].refuse_newer(data.get("format"), source)
    if data.get("format") in FORMATS["record"]:  # The schema tells of any other.
        data = FORMATS["record"].migrated(data, data["format"])
    if next(schema_errors(data, "record"), None):
        root = _node(data, "record", source or Source("record"), 0)
        report.attempt(refuse_newer_keys, root, "record")
        hold_to_schema(root, "record", report)
        raise AlreadyReportedError
    return data


def _node(data: Any, key: str, source: Source, depth: int, is_item: bool = False) -> Node:
    node = Node(data, source, "quoted", key, None if is_item else source)
    if depth > DEEPEST_NESTING:
        raise TilekitError(too_deep(source))
    if isinstance(data, dict):
        node.value = {k: _node(value, k, source, depth + 1) for k, value in data.items()}
    elif isinstance(data, list):
        node.value = [_node(item, key, source, depth + 1, is_item=True) for item in data]
    return node


def _round(number: int, data: Any, source: Source | None, report: Report) -> RecordedRound:
    def move(numbered: tuple[int, str]) -> Move:
        try:
            return parse_move(numbered[1])
        except MoveError as error:
            message = f"round {number}, move {numbered[0]}: {error.message}"
            raise TilekitError(Finding(message, error.remedy, source)) from None

    def names(key: str) -> tuple[str, ...]:
        return tuple(unicodedata.normalize("NFC", str(name)) for name in data.get(key, ()))

    shuffles = tuple(tuple(map(int, order)) for order in data.get("shuffles", ()))
    moves = report.each(move, enumerate(data.get("moves", ()), 1))
    return RecordedRound(names("pile"), moves, Luck(names("cards"), shuffles, names("draws")))


def _seen_from(folder: Path, record: Record) -> Record:
    if not is_path(record.ruleset):
        return record
    # A record that was read from a file has a path that starts from that file.
    ruleset = (record.folder or Path()) / record.ruleset
    ruleset = real(ruleset.parent) / ruleset.name
    try:
        relative = Path(os.path.relpath(ruleset, folder)).as_posix()
    except ValueError:  # On Windows, no relative path leads to another drive.
        relative = ruleset.as_posix()
    return replace(record, ruleset=relative if is_path(relative) else f"./{relative}")
