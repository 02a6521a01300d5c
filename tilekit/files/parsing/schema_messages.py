"""What a schema refused, in the designer's words."""

import json
import re
from collections.abc import Iterator
from typing import Any

from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.syntax import tight_colon
from tilekit.model.findings import TilekitError
from tilekit.model.words import counted, did_you_mean, listed

Schema = dict[str, Any]

_TYPE_WORDS = {
    "object": "keys with values",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
}
_TIGHT_COLON = re.compile(r"[\w-]+:\S")


def types_of(schema: Schema) -> list[str]:
    types = schema.get("type", ["null"] if None in schema.get("enum", ()) else [])
    return [types] if isinstance(types, str) else list(types)


def unknown_key(mapping: Node, key: str, schema: Schema) -> TilekitError:
    name = mapping.entries[key].name()
    if _TIGHT_COLON.match(key):
        return tight_colon(name)
    remedy = did_you_mean(key, schema.get("properties", ()))
    if owners := list(_owners(schema, key)):
        remedy = f"It belongs under {listed(owners, 'or')}: check its indent."
    where = f" in `{shortened(mapping.key)}`" if mapping.key else ""
    return name.fault(f'unknown key "{shortened(key)}"{where}', remedy)


def _owners(schema: Schema, key: str) -> Iterator[str]:
    """The keys of this mapping whose own values may have the key."""
    for name, under in schema.get("properties", {}).items():
        named = under.get("additionalProperties")
        if key in under.get("properties", ()):
            yield f"`{name}`"
        elif isinstance(named, dict) and key in named.get("properties", ()):
            yield f"a name in `{name}`"


def wrong_value(node: Node, keyword: str, schema: Schema) -> TilekitError:
    subject = f"`{shortened(node.key)}`" if node.key else "this file"
    if node.key and node.key_source is None:
        subject = f"an item of {subject}"
    about = schema.get("description", "")
    if node.is_blank and _TIGHT_COLON.match(node.key):
        return tight_colon(node.name())
    if node.is_blank:
        return node.fault(f"{subject} has no value", about, node.place)
    match keyword:
        case "type":
            return _wrong_type(node, subject, schema)
        case "enum" | "const":
            choices = [str(c) for c in schema.get("enum", [schema.get("const")]) if c is not None]
            remedy = did_you_mean(str(node.data()), choices)
            return node.fault(f"{subject} can't be {_shown(node)}", remedy)
        case "minimum":
            message = f"{subject} must be at least {schema[keyword]:,}, not {node.value}"
        case "maximum":
            message = f"{subject} is too large: the limit is {schema[keyword]:,}"
        case "minItems" | "minProperties":
            message = f"{subject} needs at least {counted(schema[keyword], 'item')}"
        case "maxItems" | "maxProperties":
            message = f"{subject} has too many items: the limit is {schema[keyword]:,}"
        case "maxLength":
            message = f"{subject} is too long: the limit is {schema[keyword]:,} characters"
        case _:
            message = f"{subject} can't be {_shown(node)}"
    is_scalar = not isinstance(node.value, dict | list)
    return node.fault(message, about, node.source if is_scalar else node.place)


def _wrong_type(node: Node, subject: str, schema: Schema) -> TilekitError:
    types = [name for name in types_of(schema) if name != "null"]
    if "string" in types:
        types = [name for name in types if name in ("string", "array", "object")]
    remedy = schema.get("description", "")
    if isinstance(node.value, str):
        if "object" in types and _TIGHT_COLON.match(node.value):
            return tight_colon(node)
        if types == ["array"]:
            remedy = f"Put it in square brackets: [{shortened(node.value.strip('[]'))}]."
    if types == ["object"] and "properties" in schema and node.key_source:
        keys = [f"{key}: ..." for key in schema["properties"]]
        remedy = f"Write it like {{{', '.join(keys[:2])}}}."
    wanted = listed((_TYPE_WORDS[name] for name in types), "or")
    return node.fault(f"{subject} must be {wanted}, not {_shown(node)}", remedy)


def _shown(node: Node) -> str:
    if isinstance(node.value, dict | list):
        return _TYPE_WORDS["object" if isinstance(node.value, dict) else "array"]
    if isinstance(node.value, str):
        return f'"{shortened(node.value)}"'
    return shortened(json.dumps(node.value))
