"""What leaves a room to be played again, when the game's files may since have changed."""

import io
import json
import os
from base64 import b64decode
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tilekit.check.rule_tests.recording import add_rule_test, as_rule_test
from tilekit.check.rule_tests.running import failures
from tilekit.files.load import load_ruleset
from tilekit.files.records import record_to_json
from tilekit.files.search import FOLDERS, shipped_folder, tidy
from tilekit.files.snapshot import Snapshot
from tilekit.model.findings import TilekitError
from tilekit.model.record import Record
from tilekit.model.ruleset import Ruleset
from tilekit.studio.requests import RefusedError


def record_line(record: Record) -> str:
    return json.dumps(record_to_json(record), ensure_ascii=False) + "\n"


def record_with_rules(record: Record, snapshot: Snapshot) -> bytes:
    """A ZIP of the designer's own files as they were, with the record beside the ruleset."""
    files = {
        **{Path(file["path"]): file["text"].encode() for file in snapshot["files"]},
        **{Path(path): b64decode(content) for path, content in snapshot["images"].items()},
    }
    shipped = {shipped_folder() / folder for folder in FOLDERS.values()}
    own = {
        tidy(path.absolute()): data
        for path, data in files.items()
        if shipped.isdisjoint(path.parents)
    }
    ruleset = tidy(next(iter(files)).absolute())
    own[ruleset.with_suffix(".jsonl")] = record_line(record).encode()
    top = os.path.commonpath([path.parent for path in own])
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for path, data in own.items():
            archive.writestr(path.relative_to(top).as_posix(), data)
    return packed.getvalue()


def add_passing_test(record: Record, rules: Ruleset, name: str) -> Path:
    """The test is of the room's rules, but `tilekit test` will run it under the files'."""
    try:
        now = load_ruleset(rules.origin.game, rules.origin.settings)
    except TilekitError as error:
        raise RefusedError("the game's files can't be read just now", "Mend them first.") from error
    if failures(as_rule_test(record, rules, name), now):
        raise RefusedError(
            "the rules have changed since this game, and under the new ones its test would fail",
            "Save a position from a game with the rules as they are now.",
        )
    return add_rule_test(record, rules, name)
