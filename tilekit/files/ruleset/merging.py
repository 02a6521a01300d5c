"""One file laid over another: mappings merge, lists and scalars replace, and `null` removes."""

from dataclasses import replace

from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import Report
from tilekit.files.parsing.schema import schema_under
from tilekit.files.parsing.schema_messages import Schema
from tilekit.model.words import did_you_mean


def merged(base: Node | None, over: Node, schema: Schema, report: Report) -> Node:
    if not isinstance(over.value, dict):
        return over
    entries = entries_of(base) if base else {}
    for key, node in over.value.items():
        with report.part():
            if node.is_null:
                _remove(entries, node, over, schema)
            elif node.is_blank and key in entries:
                remedy = "Write `null` to remove what it inherits, or leave the key out to keep it."
                raise node.fault(f"`{shortened(key)}` has no value", remedy, node.place)
            else:
                entries[key] = merged(entries.get(key), node, schema_under(schema, key), report)
    return replace(over, value=entries)


def entries_of(node: Node) -> dict[str, Node]:
    """A list counts as a mapping from 1, so that one seat's starting points can be changed."""
    if isinstance(node.value, list):
        seats = enumerate(node.value, 1)
        return {str(n): replace(item, key=str(n), key_source=item.source) for n, item in seats}
    return dict(node.value) if isinstance(node.value, dict) else {}


def _remove(entries: dict[str, Node], null: Node, mapping: Node, schema: Schema) -> None:
    keys = schema.get("properties", {})
    if entries.pop(null.key, None) is None and null.key not in keys:
        remedy = did_you_mean(null.key, [*entries, *keys]) or "Take this out."
        if mapping.key == "tiles":
            remedy = "To take a tile out of play, give it `count: 0`."
        raise null.name().fault(f'there is no "{shortened(null.key)}" to remove', remedy)
