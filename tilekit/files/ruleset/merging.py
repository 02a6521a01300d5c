"""One file laid over another: mappings merge, lists and scalars replace, and `null` removes.

An add-on's lists are appended instead.
"""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import Report
from tilekit.files.parsing.schema import schema_under
from tilekit.files.parsing.schema_messages import Schema, types_of
from tilekit.model.words import did_you_mean

_LISTS_BY_PLACE = ("x", "y", "start_points", "ties", "span", "prizes", "faces", "symbols")
"""In these an item's place or its count is its meaning, so even an add-on replaces them."""
_OWN_NAMES = ("rules", "counters", "stacks", "pieces", "dice")


def merged(base: Node | None, over: Node, schema: Schema, report: Report) -> Node:
    return Merger(report).merged(base, over, schema)


@dataclass(frozen=True)
class Merger:
    report: Report
    appends: bool = False
    rivals: tuple[str, ...] = ()
    """The files of the add-ons before this one, whose values it must not undo unawares."""
    needed: tuple[str, ...] = ()
    """Those of them that it names under `with`, and so knows of."""

    def merged(self, base: Node | None, over: Node, schema: Schema) -> Node:
        if not isinstance(over.value, dict):
            return over if base is None else self._replaced(base, over, schema)
        entries = entries_of(base) if base else {}
        if over.key in _OWN_NAMES and self.rivals:
            self._refuse_namesakes(entries, over)
        for key, node in over.value.items():
            with self.report.part():
                if node.is_null:
                    _remove(entries, node, over, schema)
                elif node.is_blank and key in entries:
                    remedy = (
                        "Write `null` to remove what it inherits, or leave the key out to keep it."
                    )
                    raise node.fault(f"`{shortened(key)}` has no value", remedy, node.place)
                else:
                    entries[key] = self.merged(entries.get(key), node, schema_under(schema, key))
        return replace(over, value=entries)

    def _refuse_namesakes(self, entries: dict[str, Node], over: Node) -> None:
        """Merged, two rules or counters that happen to share a name would be neither's."""
        for node in over:
            other = entries.get(node.key)
            if other is None or other.source.file not in self.rivals or node.is_null:
                continue
            if other.source.file not in self.needed and other.data() != node.data():
                where = f"{Path(other.source.file).name}:{other.place.line}"
                what = f"a {over.key.removesuffix('s')} called {shortened(node.key)}"
                remedy = "Rename one. To change that one, name its add-on under this one's `with`."
                raise node.name().fault(f"another add-on has {what} too, at {where}", remedy)

    def _replaced(self, base: Node, over: Node, schema: Schema) -> Node:
        may_be_list = "array" in types_of(schema) and over.key not in _LISTS_BY_PLACE
        is_list = over.key == "tileset" or list in (type(base.value), type(over.value))
        if self.appends and may_be_list and is_list:
            return replace(over, value=[*_as_items(base), *_as_items(over)])
        builds_on_it = isinstance(over.value, str) and re.search(r"\bwas\b", over.value)
        if base.source.file in self.rivals and base.data() != over.data() and not builds_on_it:
            where = f"{Path(base.source.file).name}:{base.source.line}"
            message = f"another add-on sets `{shortened(over.key)}` too, at {where}"
            remedy = (
                "For a formula, build on that one with `was`. Or rename one, or drop an add-on."
            )
            raise over.fault(message, remedy)
        return replace(over, was=base) if builds_on_it and isinstance(base.value, str) else over


def entries_of(node: Node) -> dict[str, Node]:
    """A list counts as a mapping from 1, so that one seat's starting points can be changed."""
    if isinstance(node.value, list):
        seats = enumerate(node.value, 1)
        return {str(n): replace(item, key=str(n), key_source=item.source) for n, item in seats}
    return dict(node.value) if isinstance(node.value, dict) else {}


def _as_items(node: Node) -> list[Node]:
    if isinstance(node.value, list):
        return node.value
    return [] if node.is_blank or node.is_null else [replace(node, key_source=None)]


def _remove(entries: dict[str, Node], null: Node, mapping: Node, schema: Schema) -> None:
    keys = schema.get("properties", {})
    if entries.pop(null.key, None) is None and null.key not in keys:
        remedy = did_you_mean(null.key, [*entries, *keys]) or "Take this out."
        if mapping.key == "tiles":
            remedy = "To take a tile out of play, give it `count: 0`."
        raise null.name().fault(f'there is no "{shortened(null.key)}" to remove', remedy)
