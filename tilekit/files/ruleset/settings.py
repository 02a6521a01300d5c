"""`--set KEY=VALUE`: one change to a file's nodes, by a dotted path."""

import unicodedata
from dataclasses import dataclass, replace
from difflib import get_close_matches

from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.reader import parse_yaml
from tilekit.files.parsing.report import Report
from tilekit.files.parsing.schema import schema_of, schema_under
from tilekit.files.parsing.schema_messages import Schema, types_of
from tilekit.files.parsing.syntax import refuse_control_characters
from tilekit.files.ruleset.merging import entries_of, merged
from tilekit.model.findings import Source
from tilekit.model.words import did_you_mean

FLAG = "--set "
"""A setting's source has this, and the setting, in place of a file's name."""

_FIXED_KEYS = ("format", "kind", "extends", "adds_to")


def is_setting(source: Source | None) -> bool:
    return source is not None and source.file.startswith(FLAG)


def with_setting(root: Node, setting: str, report: Report) -> Node:
    text = unicodedata.normalize("NFC", setting)
    return _Setting(text, root["kind"].text, report).applied(root)


@dataclass(frozen=True)
class _Setting:
    text: str
    kind: str
    report: Report

    def at(self, offset: int) -> Source:
        return Source(FLAG + self.text, 1, len(FLAG) + offset + 1)

    def applied(self, root: Node) -> Node:
        refuse_control_characters([self.text], lambda _, column: self.at(column - 1))
        path, equals, value = self.text.partition("=")
        parts = path.strip().split(".")
        whole = Node("", self.at(0))
        if not (equals and value.strip() and all(parts)):
            remedy = "Write it like --set tiles.NAME.count=4. The value null removes a key."
            raise whole.fault("a setting needs a key, an = and a value", remedy)
        if parts[0] in _FIXED_KEYS:
            raise whole.fault(f"--set can't change `{parts[0]}`", "Change it in the file.")
        return self.changed(root, parts, schema_of(self.kind), len(path) - len(path.lstrip()))

    def value(self) -> Node:
        """Only a list, a mapping or quoted text is read as YAML, so a formula may have commas."""
        text = self.text.partition("=")[2].lstrip()
        start = len(self.text) - len(text)
        if text[0] not in "[{\"'":
            return Node(text.rstrip(), self.at(start))
        return parse_yaml(text, "", self.report, lambda _, column: self.at(start + column - 1))

    def changed(self, mapping: Node, parts: list[str], schema: Schema, offset: int) -> Node:
        entries = entries_of(mapping)
        length = _key_length(parts, entries, schema)
        key, rest = ".".join(parts[:length]), parts[length:]
        under, place = schema_under(schema, key), self.at(offset)
        if mapping.key == "values" and key not in entries:
            self.refuse_slip(Node("", place, key=key, key_source=place), mapping.key, entries)
        if not rest or not under:
            if key in entries and "properties" not in schema:
                place = entries[key].place  # A name stays where it was defined.
            # With an unknown key the path ends here, and the schema says what is wrong with it.
            change = {key: replace(self.value(), key=key, key_source=place)}
            return merged(mapping, replace(mapping, value=change), schema, self.report)
        child = entries.get(key) or Node({}, place, key=key, key_source=place)
        if "object" not in types_of(under):
            message = f'`{shortened(key)}` has no "{shortened(rest[0])}" inside it'
            raise Node("", place).fault(message, f"Set the whole of `{shortened(key)}`.")
        if key not in entries and "properties" not in schema:
            self.refuse_slip(child, mapping.key, entries)
        entries[key] = self.changed(child, rest, under, offset + len(key) + 1)
        return replace(mapping, value=entries)

    def refuse_slip(self, new: Node, parent: str, known: dict[str, Node]) -> None:
        """A misspelt name would add a thing, and leave the one that was meant as it was."""
        is_named = parent in ("scoring", "phases", "values") or self.text.startswith("cards.")
        is_near = is_named and get_close_matches(new.key, known)
        if is_near or (self.kind == "tileset" and parent != "groups"):
            remedy = f"{did_you_mean(new.key, known)} To add one, set it whole: NAME={{...}}."
            raise new.fault(f'`{parent}` has no "{shortened(new.key)}"', remedy.strip())


def _key_length(parts: list[str], entries: dict[str, Node], schema: Schema) -> int:
    """How many parts of the path make the next key, since a name may have dots in it."""
    for length in range(len(parts), 0, -1):
        if ".".join(parts[:length]) in entries:
            return length
    named = schema.get("additionalProperties")
    ends_in_key = isinstance(named, dict) and parts[-1] in named.get("properties", ())
    return max(len(parts) - 1, 1) if ends_in_key else 1
