from pathlib import Path

import pytest

from tests.files.spreadsheet.helpers import SHEET


@pytest.fixture(autouse=True)
def in_a_folder_with_a_sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.csv").write_text(SHEET, encoding="utf-8")


@pytest.mark.parametrize(
    ("command", "file"),
    [(("export", "midgard", "-o", "old.xlsx"), "old.xlsx"), (("import", "mine.csv"), "mine.yaml")],
)
def test_nothing_is_overwritten_without_force(tilekit, command, file):
    Path(file).write_bytes(b"precious")
    refused = tilekit(*command)
    assert (refused.code, Path(file).read_bytes()) == (1, b"precious")
    assert "--force" in refused.err
    assert tilekit(*command, "--force").code == 0
    assert Path(file).read_bytes() != b"precious"


def test_a_faulty_sheet_leaves_the_old_tile_set_whole(tilekit):
    Path("mine.csv").write_text(SHEET.replace(",12,", ",many,"), encoding="utf-8")
    Path("mine.yaml").write_text("precious")
    ran = tilekit("import", "mine.csv", "--force")
    assert (ran.code, Path("mine.yaml").read_text()) == (1, "precious")
    assert ran.err.startswith("mine.csv:3:11: error: row 3, column C")


def test_not_even_force_puts_a_tile_set_over_a_ruleset(tilekit):
    Path("mine.yaml").write_text("kind: ruleset")
    assert tilekit("import", "mine.csv", "--force").code == 1
    assert Path("mine.yaml").read_text() == "kind: ruleset"


def test_a_replaced_tile_set_keeps_its_line_for_the_editor(tilekit):
    modeline = "# yaml-language-server: $schema=schemas/tileset.schema.json\n"
    Path("mine.yaml").write_text(f"{modeline}kind: tileset")
    ran = tilekit("import", "mine.csv", "--force")
    assert ran.out == "Wrote mine.yaml: 16 tiles of 2 kinds.\n"
    assert Path("mine.yaml").read_text(encoding="utf-8").startswith(modeline)


@pytest.mark.parametrize("command", [("export", "midgard"), ("import", "mine.csv")])
def test_an_output_of_another_format_is_wrong_usage(tilekit, command):
    assert tilekit(*command, "-o", "tiles.pdf").code == 2
