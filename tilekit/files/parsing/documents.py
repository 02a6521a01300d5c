"""A whole file: its text read to nodes, with its `format` and `kind` checked."""

import re

from tilekit.files.limits import FORMAT
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.reader import parse_yaml
from tilekit.files.parsing.report import Report
from tilekit.files.parsing.syntax import tight_colon
from tilekit.files.search import KIND_WORDS
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.words import did_you_mean

_KIND = re.compile(r"""(?:^ {0,8}|[{,] ?)["']?kind["']? *: *["']?(\w+)""", re.MULTILINE)
_TILESET_KEYS = {"grid", "terrains", "adds_to", "edges"}


def parse_document(text: str, file: str, report: Report, kind: str | None = None) -> Node:
    """A file's mapping, whose `format` and `kind` are sure to be there and sound."""
    root = parse_yaml(text, file, report)
    if not isinstance(root.value, dict):
        if isinstance(root.value, str) and re.match(r"\w+:\S", root.value):
            raise tight_colon(Node(root.value.split()[0], root.source))
        message = "this file is empty" if root.is_blank else "this is not one of tilekit's files"
        raise root.fault(
            message, f"Begin it with `format: {FORMAT}` and `kind: {kind or 'ruleset'}`."
        )
    _check_format(root, report)
    found = report.attempt(_kind, root, kind) or kind or _likely_kind(root)
    if kind not in (None, found):
        message = f"this is a {KIND_WORDS[found]}, but a {KIND_WORDS[kind or '']} is needed"
        raise root["kind"].fault(message, _OTHER_KIND.get(found, ""))
    for key, value in {"format": str(FORMAT), "kind": found}.items():
        place = root.part(key).place
        root.entries[key] = Node(value, place, key=key, key_source=place)
    return root


_OTHER_KIND = {
    "tileset": "Give the ruleset that names it under `tileset`.",
    "ruleset": "Give the file that holds the tiles.",
    "tests": "Run it with `tilekit test`.",
}


def stated_kind(text: str) -> str | None:
    """The kind that a file says it is, even if the rest of it can't be read."""
    kinds = (found[1] for found in _KIND.finditer(text))
    return next((kind for kind in kinds if kind in KIND_WORDS), None)


def newer_format(version: object, source: Source | None) -> TilekitError:
    message = f"this is written in format {version}, and this tilekit reads only up to {FORMAT}"
    return TilekitError(Finding(message, "To open it, upgrade tilekit.", source))


def _check_format(root: Node, report: Report) -> None:
    version = str(root.get("format"))
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", version) and float(version) > FORMAT:
        raise newer_format(shortened(version), root["format"].source)
    remedy = f"Write `format: {FORMAT}` at the top."
    if "format" not in root:
        report.add(root.lacks("format", remedy))
    elif version not in (f"{FORMAT}", f"{FORMAT}.0"):
        report.add(root["format"].fault(f'there is no format "{shortened(version)}"', remedy))


def _kind(root: Node, expected: str | None) -> str:
    if "kind" not in root:
        raise root.lacks("kind", f"Write `kind: {expected or _likely_kind(root)}` at the top.")
    kind = root["kind"].text
    if kind not in KIND_WORDS:
        message = f'there is no kind of file "{shortened(kind)}"'
        raise root["kind"].fault(message, did_you_mean(kind, KIND_WORDS))
    return kind


def _likely_kind(root: Node) -> str:
    return "tileset" if _TILESET_KEYS & root.entries.keys() else "ruleset"
