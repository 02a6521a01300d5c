"""Holding nodes to the JSON Schemas, which also say which scalars are numbers or truths."""

import json
import re
from collections.abc import Iterator
from functools import cache, reduce
from operator import getitem, itemgetter
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from tilekit.files.parsing.node import Node
from tilekit.files.parsing.report import Report
from tilekit.files.parsing.schema_messages import Schema, types_of, unknown_key, wrong_value

SCHEMAS = Path(__file__).parents[1] / "schemas"
_SUFFIX = ".schema.json"

Keys = tuple[str | int, ...]
"""The way to a value in a file."""

# The code that builds the model checks the conditions in better words.
_FOR_EDITORS = ("if", "then", "else", "$defs", "$schema")
_HOLD_SCHEMAS = {"items", "additionalProperties", "propertyNames", "allOf", "anyOf", "oneOf", "not"}
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE_NUMBER = re.compile(r"([-+]?[0-9]{1,30})(\.0*)?")
_NUMBER = re.compile(r"[-+]?([0-9]{1,30}\.[0-9]*|\.[0-9]+)")
_JSON_TYPES: dict[type, str] = {str: "string", int: "integer"}


def schema_files() -> dict[str, Path]:
    """The schema of each kind of file."""
    return {path.name.removesuffix(_SUFFIX): path for path in sorted(SCHEMAS.glob(f"*{_SUFFIX}"))}


@cache
def schema_of(kind: str) -> Schema:
    """A kind's schema with every `$ref` followed, which makes it quick to walk.

    One that refers to itself contains itself, so walk it along with a file's values.
    """
    kind = "ruleset" if kind == "addon" else kind
    root = json.loads((SCHEMAS / f"{kind}{_SUFFIX}").read_text(encoding="utf-8"))
    made: dict[int, Schema] = {}

    def linked(schema: Any) -> Any:
        if not isinstance(schema, dict):
            return [linked(one) for one in schema] if isinstance(schema, list) else schema
        if (key := id(schema)) not in made:
            while "$ref" in schema:
                own = {k: v for k, v in schema.items() if k != "$ref"}
                schema = reduce(getitem, schema["$ref"].split("/")[1:], root) | own
            kept = made[key] = {k: v for k, v in schema.items() if k not in _FOR_EDITORS}
            kept |= {k: linked(kept[k]) for k in _HOLD_SCHEMAS & kept.keys()}
            if "properties" in kept:
                kept["properties"] = {k: linked(v) for k, v in kept["properties"].items()}
        return made[key]

    return dict(linked(root))


def schema_under(schema: Schema, key: str) -> Schema:
    """The schema of a mapping's value, which is empty for an unknown key."""
    under = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
    return under if isinstance(under, dict) else {}


def conform(root: Node, kind: str, report: Report) -> Node:
    """A copy with its scalars typed. What the schema refuses is reported, and marked broken."""
    typed = _typed(root, schema_of(kind), root.key)
    hold_to_schema(typed, kind, report)
    return typed


def schema_errors(data: Any, kind: str) -> Iterator[object]:
    """Something for each misfit and each key that is too new, without the cost of wording it."""
    yield from _Validator(schema_of(kind)).iter_errors(data)
    yield from (keys for needed, keys in _marked(data, schema_of(kind)) if needed > data["format"])


def format_needed(data: object, kind: str) -> int:
    """The lowest that has all these keys. A schema marks one with `"$comment": "format 2"`."""
    return max((needed for needed, _ in _marked(data, schema_of(kind))), default=1)


def refuse_newer_keys(root: Node, kind: str) -> None:
    """It takes each file by itself, since an older one may extend a newer."""
    marks = _marked(root.data(), schema_of(kind))
    needed, keys = max(marks, key=itemgetter(0), default=(0, ()))
    if (stated := str(root.get("format")).removesuffix(".0")) in map(str, range(needed)):
        node = reduce(_child, keys, root)
        message = f"`{node.key}` needs format {needed}, and this file is of format {stated}"
        raise node.fault(message, f"Write `format: {needed}` at the top.", node.place)


def _marked(data: object, schema: Schema, keys: Keys = ()) -> Iterator[tuple[int, Keys]]:
    if mark := re.fullmatch(r"format (\d+)", schema.get("$comment", "")):
        yield int(mark[1]), keys
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _marked(value, schema_under(schema, key), (*keys, key))
    elif isinstance(data, list) and schema.get("items", {}).keys() - {"type", "description"}:
        for index, item in enumerate(data):
            yield from _marked(item, schema["items"], (*keys, index))


def _child(node: Node, key: str | int) -> Node:
    return node.items[key] if isinstance(key, int) else node[key]


def hold_to_schema(root: Node, kind: str, report: Report) -> None:
    refused = []
    for error in _Validator(schema_of(kind)).iter_errors(root.data()):
        with report.part():
            refused.append((reduce(_child, error.absolute_path, root), error))
    # jsonschema visits names in an order that changes from run to run.
    for node, error in sorted(refused, key=lambda fault: fault[0].place):
        report.attempt(_refuse, node, error, report)


def _refuse(node: Node, error: ValidationError, report: Report) -> None:
    schema = error.schema
    assert isinstance(schema, dict)
    if error.validator == "additionalProperties":
        for key in [key for key in node.entries if key not in schema.get("properties", ())]:
            report.add(unknown_key(node, key, schema))
            del node.entries[key]
            node.doubtful = True
    elif error.validator == "required":
        missing = [node.lacks(key) for key in schema["required"] if key not in node]
        node.doubtful = True
        for fault in missing:
            report.add(fault)
    elif not node.broken:
        node.broken = True
        raise wrong_value(node, str(error.validator), schema)


def _typed(node: Node, schema: Schema, key: str) -> Node:
    if isinstance(node.value, dict):
        value: Any = {
            name: _typed(child, schema_under(schema, name), name)
            for name, child in node.value.items()
            if not _is_left_out(child, schema)
        }
    elif isinstance(node.value, list):
        value = [_typed(item, schema.get("items", {}), key) for item in node.value]
    elif node.is_blank or node.is_null:
        value = _nothing(node, types_of(schema))
    else:
        value = _scalar(str(node.value), types_of(schema))
    return Node(value, node.source, node.style, key, node.key_source, node.broken, was=node.was)


def _is_left_out(node: Node, parent: Schema) -> bool:
    """`null` leaves a key out, except where a name may stand: there it is a name."""
    if not (node.is_null or node.is_blank):
        return False
    types = set(types_of(schema_under(parent, node.key)))
    if "null" not in types or ("string" in types and "integer" not in types):
        return False
    if types & {"object", "array"}:
        return node.key in parent.get("properties", ())
    return node.is_null


def _nothing(node: Node, types: list[str]) -> object:
    if "string" not in types and "object" in types:
        return {}
    return [] if "string" not in types and "array" in types else node.value


def _scalar(text: str, types: list[str]) -> object:
    """Text stays text where a schema names `string` first."""
    if types[:1] == ["string"]:
        return text
    if {"integer", "number"} & set(types) and (whole := _WHOLE_NUMBER.fullmatch(text)):
        return int(whole[1])
    if "string" in types:
        return text
    if "number" in types and _NUMBER.fullmatch(text):
        return float(text)
    return _TRUTHS.get(text.lower(), text) if "boolean" in types else text


def _items(validator: Any, items: Schema, instance: Any, schema: Schema) -> Iterator[Any]:
    """The keyword `items`, with a short cut for the long lists of plain values in records."""
    if not _plainly_fits(instance, {"type": "array", "items": items}):
        yield from Draft202012Validator.VALIDATORS["items"](validator, items, instance, schema)


def _plainly_fits(value: object, schema: Schema) -> bool:
    if schema == {"type": "array", "items": schema.get("items")}:
        return type(value) is list and all(_plainly_fits(item, schema["items"]) for item in value)
    has_only_type = schema.keys() <= {"type", "description"}
    return has_only_type and _JSON_TYPES.get(type(value)) in types_of(schema)


_Validator = validators.extend(Draft202012Validator, {"items": _items})  # type: ignore[no-untyped-call]
