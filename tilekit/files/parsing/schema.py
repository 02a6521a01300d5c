"""Holding nodes to the JSON Schemas, which also say which scalars are numbers or truths."""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from tilekit.files.parsing.node import Node
from tilekit.files.parsing.report import Report
from tilekit.files.parsing.schema_messages import (
    Schema,
    refuse_sunken_key,
    stray_key,
    types_of,
    unknown_key,
    wrong_value,
)

SCHEMAS = Path(__file__).parents[1] / "schemas"
_SUFFIX = ".schema.json"

# These serve editors. The code that builds the model checks the same things in better words.
_CONDITIONS = ("if", "then", "else")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE_NUMBER = re.compile(r"([-+]?[0-9]{1,30})(\.0*)?")
_NUMBER = re.compile(r"[-+]?([0-9]{1,30}\.[0-9]*|\.[0-9]+)")
_JSON_TYPES: dict[type, str] = {str: "string", int: "integer"}


def schema_files() -> dict[str, Path]:
    """The schema of each kind of file."""
    return {path.name.removesuffix(_SUFFIX): path for path in sorted(SCHEMAS.glob(f"*{_SUFFIX}"))}


@cache
def schema_of(kind: str) -> Schema:
    """A kind's schema with every `$ref` written out, which makes it quick to walk."""
    root = json.loads((SCHEMAS / f"{kind}{_SUFFIX}").read_text(encoding="utf-8"))

    def written_out(schema: Any) -> Any:
        if not isinstance(schema, dict):
            return schema
        if "$ref" in schema:
            _, folder, name = schema["$ref"].split("/")
            return written_out(
                root[folder][name] | {k: v for k, v in schema.items() if k != "$ref"}
            )
        kept = {k: v for k, v in schema.items() if k not in (*_CONDITIONS, "$defs", "$schema")}
        for keyword in {"items", "additionalProperties"} & kept.keys():
            kept[keyword] = written_out(kept[keyword])
        if "properties" in kept:
            kept["properties"] = {k: written_out(v) for k, v in kept["properties"].items()}
        return kept

    return dict(written_out(root))


def schema_under(schema: Schema, key: str) -> Schema:
    """The schema of a mapping's value, which is empty for an unknown key."""
    under = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
    return under if isinstance(under, dict) else {}


def conform(root: Node, kind: str, report: Report) -> Node:
    """A copy with its scalars typed. What the schema refuses is reported, and marked broken."""
    typed = _typed(root, schema_of(kind), root.key)
    hold_to_schema(typed, kind, report)
    return typed


def hold_to_schema(root: Node, kind: str, report: Report) -> None:
    errors = list(schema_errors(root.data(), kind))
    if errors:
        refuse_sunken_key(root, schema_of(kind))
    refused = []
    for error in errors:
        with report.part():
            parent = node = root
            for step in error.absolute_path:
                parent, node = node, node.items[step] if isinstance(step, int) else node[step]
            refused.append((node, parent, error))
    # jsonschema visits names in an order that changes from run to run.
    for node, parent, error in sorted(refused, key=lambda fault: fault[0].place):
        report.attempt(_refuse, node, parent, error, report)


def schema_errors(data: object, kind: str) -> Iterator[ValidationError]:
    yield from _Validator(schema_of(kind)).iter_errors(data)


def _refuse(node: Node, parent: Node, error: ValidationError, report: Report) -> None:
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
    elif error.validator == "type" and (stray := stray_key(parent, node, schema)):
        del parent.entries[node.key]
        parent.doubtful = True
        raise stray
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
        items = schema.get("items", {})
        value = [_typed(item, items, key) for item in node.value]
    elif node.is_blank or node.is_null:
        value = _nothing(node, types_of(schema))
    else:
        value = _scalar(str(node.value), types_of(schema))
    return Node(value, node.source, node.style, key, node.key_source, node.broken)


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
    if "string" in types:
        return text
    if {"integer", "number"} & set(types) and (whole := _WHOLE_NUMBER.fullmatch(text)):
        return int(whole[1])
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
