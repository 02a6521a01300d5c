"""From YAML text to nodes. It works on PyYAML's events, so no scalar is ever reinterpreted."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any

import yaml

from tilekit.files.limits import DEEPEST_NESTING, MOST_VALUES
from tilekit.files.parsing.commas import without_split_values
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import Report, TooManyFaultsError
from tilekit.files.parsing.slips import as_meant, unreadable
from tilekit.files.parsing.syntax import SourceAt, refuse_control_characters, too_deep
from tilekit.model.findings import Source, TilekitError

_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
# Text pasted from a page brings no-break spaces, and YAML would count the others as line ends.
_ODD_SPACES = re.compile("[\xa0\u202f\x85\u2028\u2029]")
_SURROGATE_PAIR = r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}"
_MERGE_KEY = "<<"


def parse_yaml(text: str, file: str, report: Report, place: SourceAt | None = None) -> Node:
    """Faults that leave the rest readable go in the report; any other is raised."""
    place = place or cache(partial(Source, file))  # Repairs go over the same places many times.
    lines = [line.rstrip(" \t") for line in _ODD_SPACES.sub(" ", text).split("\n")]
    refuse_control_characters(lines, place)

    def read(lines: list[str]) -> Node:
        if yaml.__with_libyaml__:  # Most repairs fail, and this tells so without making a node.
            yaml.CSafeLoader("\n".join(lines)).raw_parse()
        return _Reader(lines, place, Report()).document()

    try:
        # A slip is looked for first, since other faults may only follow from it.
        with suppress(TooManyFaultsError):
            root = _Reader(lines, place, trial := Report()).document()
            if not (mended := as_meant(root, lines, read, place, report)) and not trial.failed:
                return root
            lines = mended or lines
        return _Reader(lines, place, report).document()
    except yaml.MarkedYAMLError as error:
        # JSON writes an emoji as two escapes, and YAML knows it only as one.
        if "Unicode" in (error.problem or "") and re.search(_SURROGATE_PAIR, text):
            return parse_yaml(re.sub(_SURROGATE_PAIR, _as_one_escape, text), file, report, place)
        raise unreadable(lines, error, read, place) from None


def _as_one_escape(pair: re.Match[str]) -> str:
    letter = json.loads(f'"{pair[0]}"')
    return f"\\U{ord(letter):08x}"


class _Reader:
    def __init__(self, lines: list[str], place: SourceAt, report: Report) -> None:
        self.lines, self.place, self.report = lines, place, report
        self.events: Iterator[Any] = iter(_LOADER("\n".join(lines)).get_event, None)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        """Each with how many values it holds, and how deep they go."""
        self.values = self.deepest = 0

    def document(self) -> Node:
        starts = (event for event in self.events if isinstance(event, yaml.NodeEvent))
        documents = (node for event in starts if not (node := self.node(event, 0)).is_blank)
        root = next(documents, Node("", self.place(1, 1)))
        if second := next(documents, None):
            remedy = "Remove the `---` above this, or move what follows to a file of its own."
            raise second.fault("a second YAML document begins here", remedy)
        return root

    def node(self, event: Any, depth: int) -> Node:
        source = self.place(event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", source, depth)
        values_before, deepest_before, self.deepest = self.values, self.deepest, depth
        self.count(1, depth, source)
        if isinstance(event, yaml.ScalarEvent):
            node = _scalar(event, source)
            if node.style == "folded" and event.style in ("'", '"'):
                self.refuse_runaway_quote(event)
        else:
            children = list(self.children(depth + 1))
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            if event.flow_style:
                children = without_split_values(children, is_mapping, self.report)
            node = Node(self.entries(children) if is_mapping else children, source)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            remedy = "Remove it, or put text that begins with ! in quotes."
            self.report.add(node.fault("tilekit's files have no YAML tags", remedy))
            node.broken = True
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return node

    def refuse_runaway_quote(self, event: Any) -> None:
        """A quote that is left open runs on to the next one, which was meant to open a text."""
        after = self.lines[event.end_mark.line][event.end_mark.column :]
        if re.match(r"[^\s,\]}]", after):
            raise yaml.MarkedYAMLError("in quotes", event.start_mark, "text", event.end_mark)

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth)

    def alias(self, anchor: str, source: Source, depth: int) -> Node:
        if anchor not in self.anchors:
            message = f"*{shortened(anchor)} is an alias, but nothing before it has that anchor"
            remedy = "Put text that begins with * in quotes."
            raise Node("", source).fault(message, remedy)
        node, values, height = self.anchors[anchor]
        self.count(values, depth + height, source)
        return replace(node)

    def count(self, values: int, depth: int, source: Source) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > DEEPEST_NESTING:
            raise TilekitError(too_deep(source))
        if self.values > MOST_VALUES:
            message = f"this file has too many values: the limit is {MOST_VALUES:,}"
            raise Node("", source).fault(message, "An alias counts as all that it stands for.")

    def entries(self, children: list[Node]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for key, node in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                self.report.add(key.fault("a key must be a name", "Look for a bracket too many."))
            elif key.value == _MERGE_KEY and key.style == "plain":
                merged = (self.report.attempt(_merged_in, node) or {}) | merged
            elif first := entries.get(key.value):
                message = f'the key "{shortened(key.value)}" is written twice'
                remedy = f"The first is on line {first.place.line}. Rename or remove one."
                self.report.add(key.fault(message, remedy))
            else:
                node.key, node.key_source = key.value, key.source
                entries[key.value] = node
        return merged | entries


def _scalar(event: Any, source: Source) -> Node:
    node = Node(unicodedata.normalize("NFC", event.value), source)
    if event.style in ("|", ">") or event.start_mark.line != event.end_mark.line:
        node.style = "folded"
    elif event.style or event.tag:
        node.style = "quoted"
    return node


def _merged_in(node: Node) -> dict[str, Node]:
    merged: dict[str, Node] = {}
    for mapping in node.value if isinstance(node.value, list) else [node]:
        if not isinstance(mapping.value, dict):
            raise node.fault("`<<` needs a mapping to merge", "Write `<<: *anchor`.")
        merged = mapping.value | merged
    return merged
