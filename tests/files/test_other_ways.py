"""Each kind of file, saved or typed in another way, reads the same or gets a message."""

import json
import re
import shutil
from pathlib import Path

import pytest

from tilekit.files.load import load_any
from tilekit.files.records import read_records
from tilekit.files.rule_tests import read_rule_tests
from tilekit.files.spreadsheet.hints import Hints
from tilekit.files.spreadsheet.importing import import_sheet
from tilekit.model.findings import TilekitError

SAMPLES = Path(__file__).parents[1] / "release" / "format-1"
READERS = {
    "tiles.yaml": load_any,
    "base.yaml": load_any,
    "rules.tests.yaml": lambda path: re.sub(r"Source\(.*?\)", "", repr(read_rule_tests(path))),
    "records.jsonl": read_records,
    "tiles.csv": lambda path: import_sheet(path, path.with_name("new.yaml"), Hints()).text,
}
YAML = [name for name in READERS if name.endswith(".yaml")]

SAVED = {
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 2),
    "no last line end": str.rstrip,
    "blank lines": lambda text: f"\n{text}\n\n",
    "spaces at the ends": lambda text: text.replace("\n", "  \n"),
}
TYPED = {
    "document marks": lambda text: f"---\n{text}...\n",
    "comments": lambda text: text.replace("\n", "  # to do: more\n"),
    "wider indents": lambda text: re.sub(r"(?m)^( *)(- )?", _wider, text),
    "all indented": lambda text: re.sub("(?m)^", "  ", text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "numbers with a point": lambda text: re.sub(r"(format|count): (\d+)", r"\1: \2.0", text),
    "numbers in quotes": lambda text: re.sub(r"(format|count): (\d+)", r'\1: "\2"', text),
}
REFUSED = {
    "code fence": lambda text: f"```yaml\n{text}```\n",
    "tab": lambda text: text.replace("\n  ", "\n\t", 1),
    "no kind of file": lambda text: re.sub(r"(?<=kind: )\w+", lambda kind: kind[0].upper(), text),
    "written twice": lambda text: text + text,
    "empty": lambda text: "",
}
AS_JSON = {
    "keys sorted": lambda line: json.dumps(json.loads(line), sort_keys=True),
    "compact": lambda line: json.dumps(json.loads(line), separators=(",", ":")),
    "over several lines": lambda line: json.dumps(json.loads(line), indent=2),
    "numbers with a point": lambda line: json.dumps(json.loads(line, parse_int=float)),
}


def _wider(start):
    return 2 * start[1] + ("-   " if start[2] else "")


@pytest.fixture
def before_and_after(tmp_path):
    def read(name, change):
        path = shutil.copytree(SAMPLES, tmp_path / "game") / name
        before, text = READERS[name](path), path.read_text(encoding="utf-8-sig")
        changed = change(text)
        assert changed != text
        path.write_bytes(changed if isinstance(changed, bytes) else changed.encode())
        return before, READERS[name](path)

    return read


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("name", READERS)
def test_a_file_reads_the_same_however_it_was_saved(before_and_after, name, way):
    before, after = before_and_after(name, SAVED[way])
    assert after == before


@pytest.mark.parametrize("way", TYPED)
@pytest.mark.parametrize("name", YAML)
def test_yaml_reads_the_same_however_it_was_typed(before_and_after, name, way):
    before, after = before_and_after(name, TYPED[way])
    assert after == before


@pytest.mark.parametrize("cause", REFUSED)
@pytest.mark.parametrize("name", YAML)
def test_any_other_way_gets_its_cause(before_and_after, name, cause):
    with pytest.raises(TilekitError) as refusal:
        before_and_after(name, REFUSED[cause])
    assert cause in refusal.value.findings[0].message


@pytest.mark.parametrize("way", AS_JSON)
def test_a_record_reads_the_same_from_any_program(before_and_after, way):
    before, after = before_and_after(
        "records.jsonl", lambda text: "\n".join(map(AS_JSON[way], text.splitlines()))
    )
    assert after == before
