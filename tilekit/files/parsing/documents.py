"""A whole file: its text read to nodes, with its `format` and `kind` checked."""

import re

from tilekit.files.formats import FORMATS
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.reader import parse_yaml
from tilekit.files.parsing.report import Report
from tilekit.files.parsing.schema import refuse_newer_keys
from tilekit.files.parsing.syntax import tight_colon
from tilekit.files.search import KIND_WORDS
from tilekit.model.words import did_you_mean, one

_KIND = re.compile(r"""(?:^ {0,8}|[{,] ?)["']?kind["']? *: *["']?(\w+)""", re.MULTILINE)
_TILESET_KEYS = {"grid", "terrains", "adds_to", "edges"}
_OTHER_KIND = {
    "tileset": "Give the ruleset that names it under `tileset`.",
    "ruleset": "Give the file that holds the tiles.",
    "addon": "Name it under `with` in a ruleset, or try it on a game: --set with=FILE.",
    "tests": "Run it with `tilekit test`.",
}


def parse_document(text: str, file: str, report: Report, kind: str | None = None) -> Node:
    """A file's mapping, migrated, with a sound `kind` and the `format` that the file states."""
    root = parse_yaml(text, file, report)
    if not isinstance(root.value, dict):
        if isinstance(root.value, str) and re.match(r"\w+:\S", root.value):
            raise tight_colon(Node(root.value.split()[0], root.source))
        message = "this file is empty" if root.is_blank else "this is not one of tilekit's files"
        kind = kind or "ruleset"
        heading = f"`format: {FORMATS[kind].newest}` and `kind: {kind}`"
        raise root.fault(message, f"Begin it with {heading}.")
    stated = str(root.get("kind"))
    likely = kind or ("tileset" if _TILESET_KEYS & root.entries.keys() else "ruleset")
    found = stated if stated in KIND_WORDS else likely
    # The format comes first, since a newer one may have kinds that are unknown here.
    version = _format(root, found, report)
    report.attempt(_check_kind, root, likely)
    if kind not in (None, found):
        message = f"this is {one(KIND_WORDS[found])}, but {one(KIND_WORDS[kind or ''])} is needed"
        raise root["kind"].fault(message, _OTHER_KIND.get(found, ""))
    for key, value in {"format": str(version), "kind": found}.items():
        place = root.part(key).place
        root.entries[key] = Node(value, place, key=key, key_source=place)
    report.attempt(refuse_newer_keys, root, found)
    return FORMATS[found].migrated(root, version)


def stated_kind(text: str) -> str | None:
    """The kind that a file says it is, even if the rest of it can't be read."""
    kinds = (found[1] for found in _KIND.finditer(text))
    return next((kind for kind in kinds if kind in KIND_WORDS), None)


def _format(root: Node, kind: str, report: Report) -> int:
    """A file whose format is at fault is read as the newest, so that no other faults follow."""
    formats, text = FORMATS[kind], str(root.get("format"))
    remedy = f"Write `format: {formats.newest}` at the top."
    if "format" not in root:
        report.add(root.lacks("format", remedy))
        return formats.newest
    message = f'there is no format "{shortened(text)}"'
    if re.fullmatch(r"[1-9][0-9]{0,8}(\.[0-9]+)?", text):
        version = int(float(text)) if float(text).is_integer() else float(text)
        formats.refuse_newer(version, root["format"].source)
        if version in formats:
            return int(version)
        if version < formats.first:
            message = f"format {text} has no `kind: {kind}`"
    report.add(root["format"].fault(message, remedy))
    return formats.newest


def _check_kind(root: Node, likely: str) -> None:
    if "kind" not in root:
        raise root.lacks("kind", f"Write `kind: {likely}` at the top.")
    if (kind := root["kind"].text) not in KIND_WORDS:
        message = f'there is no kind of file "{shortened(kind)}"'
        raise root["kind"].fault(message, did_you_mean(kind, KIND_WORDS))
