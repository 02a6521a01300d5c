"""Slips in rules and formulas that the schema would refuse without saying what was meant."""

from dataclasses import replace

from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import Report
from tilekit.files.parsing.schema import schema_under
from tilekit.files.parsing.schema_messages import Schema

_MEANT_KEYS = {
    "rule": {"then": "do", "steps": "do", "when": "after", "on": "after", "condition": "if"},
    "step": {"then": "do", "when": "if", "gain": "score", "points": "score", "otherwise": "else"},
}
_ONE_WORD_STEPS = ("extra_turn", "settle")
_MEANT_OWNERS = {
    "player": "Write `seat`.",
    "feature": "Features join, so keep it on a `segment`, and add those up.",
}


def without_slips(node: Node, schema: Schema, report: Report) -> Node:
    """Reports each slip. What it gives back has no fault left there for the schema to repeat."""
    if node.broken:
        return node
    title = schema.get("title", "")
    if title == "formula" and not isinstance(node.value, str):
        return _refused(node, report, *_bracketed(node))
    if node.key == "each" and "enum" in schema and str(node.value) in _MEANT_OWNERS:
        message = f'`each` can\'t be "{node.value}"'
        return _refused(node, report, message, _MEANT_OWNERS[str(node.value)])
    if isinstance(node.value, list):
        if node.key == "one_of" and any(isinstance(item.value, dict) for item in node.value):
            remedy = "Give each choice a name under `rules`, and list the names here."
            node = _refused(node, report, "`one_of` takes the names of rules, not steps", remedy)
            return replace(node, value=[])
        items = schema.get("items", {})
        return replace(node, value=[without_slips(item, items, report) for item in node.items])
    if not isinstance(node.value, dict):
        return node
    if title in _MEANT_KEYS and _has_wrong_key(node, title, report):
        return replace(node, value={}, broken=True)
    entries = node.value.items()
    return replace(
        node, value={k: without_slips(v, schema_under(schema, k), report) for k, v in entries}
    )


def _has_wrong_key(node: Node, what: str, report: Report) -> bool:
    for entry in node:
        if meant := _MEANT_KEYS[what].get(entry.key):
            remedy = f"Write `{meant}`."
        elif entry.key in _ONE_WORD_STEPS:
            remedy = f"It is a step of one word: write `do: {entry.key}`."
        elif what == "rule" and entry.key == "else":
            remedy = "Move the `if` and the `else` into a step under `do`."
        else:
            continue
        report.add(entry.name().fault(f"a {what} can't have `{entry.key}`", remedy))
        return True
    return False


def _bracketed(node: Node) -> tuple[str, str]:
    if isinstance(node.value, dict):
        remedy = "A formula names a param without braces: those are only for `says`."
        return f"`{node.key}` must be a formula, not keys with values", remedy
    parts = [item.value for item in node.items]
    remedy = "Write it on one line, in quotes."
    if all(isinstance(part, str) for part in parts):
        whole = f"[{', '.join(map(str, parts))}]"
        remedy = f'Put it in quotes: "{shortened(whole)}".'
    return f"`{node.key}` must be a formula, and YAML takes this for a list of its own", remedy


def _refused(node: Node, report: Report, message: str, remedy: str) -> Node:
    report.add(node.fault(message, remedy))
    return replace(node, broken=True)
