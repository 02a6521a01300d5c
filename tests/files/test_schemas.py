"""The schemas as an editor uses them, and the docs that describe them."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest
import yaml
from jsonschema import Draft7Validator, Draft202012Validator

from tests.files.helpers import GAME, TILES, edited, ruleset
from tests.language.helpers import EVERY_KEY
from tilekit.files.parsing.schema import schema_files, schema_of
from tilekit.files.search import FOLDERS, shipped_folder
from tilekit.model.ruleset import TargetName
from tilekit.model.tileset import Icon, Texture

DOCS = Path(__file__).resolve().parents[2] / "docs"
REFERENCE = ["format.md", "language.md", "boards-and-cards.md"]
SCHEMAS = {kind: json.loads(path.read_bytes()) for kind, path in schema_files().items()}
each_kind = pytest.mark.parametrize("kind", SCHEMAS)


def text_of(pages):
    return "\n".join((DOCS / page).read_text(encoding="utf-8") for page in pages)


def subschemas(schema, seen=None):
    seen = set() if seen is None else seen
    if isinstance(schema, dict) and id(schema) not in seen:
        seen.add(id(schema))
        yield schema
        for keyword in ("properties", "$defs"):
            for under in schema.get(keyword, {}).values():
                yield from subschemas(under, seen)
        for keyword in ("items", "additionalProperties", "propertyNames", "if", "then", "else"):
            yield from subschemas(schema.get(keyword), seen)


def keys_of(*kinds):
    return {k for kind in kinds for s in subschemas(SCHEMAS[kind]) for k in s.get("properties", ())}


def editor_errors(text):
    data = yaml.safe_load(text)
    validators = (Draft7Validator, Draft202012Validator)
    schema = SCHEMAS["ruleset" if data["kind"] == "addon" else data["kind"]]
    return [[e.message for e in v(schema).iter_errors(data)] for v in validators]


@each_kind
def test_a_schema_keeps_to_keywords_that_draft_7_has_too(kind):
    Draft202012Validator.check_schema(SCHEMAS[kind])
    used = {keyword for schema in subschemas(SCHEMAS[kind]) for keyword in schema}
    assert used - Draft7Validator.META_SCHEMA["properties"].keys() <= {"$defs"}


@each_kind
def test_every_key_has_a_description(kind):
    keys = [pair for s in subschemas(schema_of(kind)) for pair in s.get("properties", {}).items()]
    assert [key for key, schema in keys if not schema.get("description")] == []


def test_the_choices_are_those_of_the_model():
    tileset, targets = schema_of("tileset"), schema_of("ruleset")["properties"]["targets"]
    terrain, symbol = (
        tileset["properties"][key]["additionalProperties"] for key in ("terrains", "symbols")
    )
    assert terrain["properties"]["texture"]["enum"] == list(get_args(Texture))
    assert symbol["properties"]["icon"]["examples"] == list(get_args(Icon))
    assert list(targets["properties"]) == [*get_args(TargetName), "share"]


def test_a_rulesets_new_tile_has_the_segments_of_a_tile_sets():
    for name in ("segment", "sides", "symbols"):
        assert SCHEMAS["ruleset"]["$defs"][name] == SCHEMAS["tileset"]["$defs"][name]


def test_an_editor_accepts_the_shipped_files():
    folders = (shipped_folder() / folder for folder in FOLDERS.values())
    for path in (EVERY_KEY, *(path for folder in folders for path in folder.glob("*.yaml"))):
        assert editor_errors(path.read_text(encoding="utf-8")) == [[], []], path


def test_an_editor_accepts_the_drafts(shared):
    for path in shared.glob("drafts/*/*.yaml"):
        assert editor_errors(path.read_text(encoding="utf-8")) == [[], []], path


def test_an_editor_accepts_parts_and_nulls_under_extends():
    changes = "players: {max: 6}\nboard: null\nscoring: {a: null, b: {at_end: null, pays: null}}"
    assert editor_errors(ruleset(f"extends: base\n{changes}")) == [[], []]
    assert all(editor_errors(ruleset(changes)))


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (TILES, "size:", "sizes:"),
        (TILES, "texture:", "textures:"),
        (TILES, "group:", "groups:"),
        (TILES, "symbols: [flag]", "symbol: [flag]"),
        (TILES, "well: []", "{terrain: well, reach: []}"),
        (GAME, "at_end:", "at_ends:"),
        (GAME, "      pieces:", "      piece:"),
    ],
    ids=lambda text: text[:12],
)
def test_an_editor_refuses_unknown_keys(text, old, new):
    assert editor_errors(text) == [[], []]
    assert all(editor_errors(edited(text, old, new)))


@pytest.mark.parametrize(
    ("pages", "kinds"), [(REFERENCE, ("tileset", "ruleset")), (["records.md"], ("record",))]
)
def test_the_reference_names_every_key_and_no_other(pages, kinds):
    text = text_of(pages)
    tables = re.findall(r"^\| key \|.*\n(?:\|.*\n)+", text, re.MULTILINE)
    # A step's own keys stand beside its verb.
    widths = {table: 2 if "| with | does |" in table else 1 for table in tables}
    rows = ((row.split("|"), widths[table]) for table in tables for row in table.splitlines())
    first_cells = [cell for cells, width in rows for cell in cells[1 : 1 + width]]
    paths = [path for cell in first_cells for path in re.findall("`(.+?)`", cell)]
    named = {part for path in paths for part in path.split(".") if not part.isupper()}
    assert named == keys_of(*kinds)


def test_the_reference_lists_every_choice():
    text = text_of(REFERENCE)
    schemas = [schema for kind in ("tileset", "ruleset") for schema in subschemas(SCHEMAS[kind])]
    choices = [c for s in schemas for c in (*s.get("enum", ()), *s.get("examples", ())) if c]
    assert [choice for choice in choices if f"`{choice}`" not in text] == []


def test_the_command_writes_the_schemas_out(tmp_path, tilekit):
    ran = tilekit("schema", tmp_path / "my schemas")
    assert ran.code == 0
    assert ran.out.endswith("my%20schemas/ruleset.schema.json\n")
    written = {path.name: json.loads(path.read_bytes()) for path in tmp_path.glob("*/*")}
    assert written == {f"{kind}.schema.json": schema for kind, schema in SCHEMAS.items()}
