"""Export, then import: nothing may be lost."""

import csv
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook
from PIL import Image

from tests.generate import tileset_data
from tilekit.files.load import load_any, load_ruleset
from tilekit.files.parsing.report import Report
from tilekit.files.search import names_in, shipped_folder, shipped_games
from tilekit.files.spreadsheet.cells import kept
from tilekit.files.spreadsheet.delimited import csv_bytes, csv_rows
from tilekit.files.spreadsheet.hints import Hints

SETS = shipped_folder() / "tilesets"
both_formats = pytest.mark.parametrize("suffix", [".csv", ".xlsx"])


@pytest.fixture
def round_trip(tilekit, tmp_path):
    def there_and_back(game, suffix=".csv", *options):
        sheet = tmp_path / f"sheet{suffix}"
        assert tilekit("export", game, "-o", sheet, *options).code == 0
        ran = tilekit("import", sheet)
        assert (ran.code, ran.err) == (0, "")
        return load_any(tmp_path / "sheet.yaml")

    return there_and_back


def saved(path, **tileset):
    path.write_text(json.dumps({"format": 1, "kind": "tileset", **tileset}), encoding="utf-8")
    return path


@both_formats
@pytest.mark.parametrize("name", names_in(SETS))
def test_every_shipped_tile_set_comes_back(round_trip, name, suffix):
    original, back = load_any(SETS / f"{name}.yaml"), round_trip(SETS / f"{name}.yaml", suffix)
    assert back == original
    assert list(back.tiles) == list(original.tiles)


@pytest.mark.parametrize("game", shipped_games())
def test_a_ruleset_gives_all_its_tiles_as_one_set(round_trip, game):
    assert round_trip(game) == load_ruleset(game).tileset


@pytest.mark.parametrize("seed", range(24))
def test_generated_sets_come_back(round_trip, tmp_path, seed):
    path = saved(tmp_path / "own.yaml", **tileset_data(seed))
    assert round_trip(path, ".csv" if seed % 3 else ".xlsx") == load_any(path)


def test_an_expansion_stays_an_expansion(round_trip, tmp_path):
    round_trip(SETS / "midgard-river.yaml")
    text = (tmp_path / "sheet.yaml").read_text()
    assert "adds_to: midgard\n" in text
    assert "  fort: " not in text


def test_settings_change_what_is_exported(round_trip):
    assert round_trip("midgard", ".csv", "--set", "tiles.U.count=2").tiles["U"].count == 2


def test_two_sets_may_use_one_name_for_different_edges(round_trip, tmp_path):
    tiles = {"Z": {"edges": ["road"] * 4}}
    saved(tmp_path / "more.yaml", adds_to="midgard", edges={"road": ["field"]}, tiles=tiles)
    game = tmp_path / "game.yaml"
    game.write_text("format: 1\nkind: ruleset\nextends: midgard\ntileset: [midgard, more]")
    assert round_trip(game).tiles == load_ruleset(game).tileset.tiles


@both_formats
def test_every_key_of_a_tile_set_comes_back(round_trip, tmp_path, suffix):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (4, 4)).save(tmp_path / "art" / "é x.png")
    image, plain = "art/é x.png", ["open land"] * 4
    path = saved(
        tmp_path / "own.yaml",
        description="Two\nlines\n",
        grid="square",
        size="1.75in",
        terrains={"heath": {"fills": True}, "S": {}, "a+b": {}, "way": {"shape": "path"}},
        symbols={"deer": {"icon": image, "colour": "red"}, "Deer": {}},
        edges={"open land": ["heath"], "S": ["S"], "+": ["a+b"], "w": ["heath", "way", "heath"]},
        back={"art": image, "text": "Mine"},
        groups={"early": {"back": {"text": ""}}, "Early": {}},
        tiles={
            "drawn": {"edges": plain, "art": image, "group": "early", "count": 0},
            "herd": {"edges": plain, "symbols_at": {"heath@N": ["deer", "Deer"]}, "group": "Early"},
            "coast": {"corners": ["S", "S", "heath", "heath"]},
            "tight": {
                "edges": ["S", "+", "S", "open land"],
                "segments": [{"S": ["north", "S"]}, {"a+b": ["E"]}],
                "fill": "none",
            },
            "cove": {"edges": ["S", "w", "S", "w"], "segments": [{"S": ["N"]}, {"S": ["S"]}, WAY]},
            "gate": {
                "edges": ["S", "w", "S", "open land"],
                "segments": [{"S": ["N"]}, {"S": ["S"]}, DEAD_END],
            },
        },
    )
    assert round_trip(path, suffix) == load_any(path)
    assert 'description: "Two\\nlines\\n"' in (tmp_path / "sheet.yaml").read_text()


WAY = {"way": ["E", "W"], "symbols": ["deer", "deer"]}
DEAD_END = {"terrain": "way", "reaches": ["E"], "ends_at": "S@S"}
AWKWARD_NAMES = [
    "=1+1", "+x", "-x", "@SUM(A1)", "'quoted", '"x"', "a;=1+1", "010", "1e5", "3-4", "MAR1",
    "TRUE", "no", "null", "#REF!", "_x0041_", "Total", "4.0", "a,b", "Żółć", "3-Mar", "3 March",
    "1-mai", "4pm", "Mar-3-25",
]  # fmt: skip


@both_formats
def test_text_never_becomes_a_formula_and_comes_back_unchanged(round_trip, tmp_path, suffix):
    tiles = {name: {"edges": ["e"] * 4, "group": name} for name in AWKWARD_NAMES}
    words = {"terrains": {"land": {"fills": True}}, "edges": {"e": ["land"]}}
    back = {"text": "\t=A1\x07 "}
    path = saved(tmp_path / "own.yaml", name="=A1", grid="square", tiles=tiles, back=back, **words)
    assert round_trip(path, suffix) == load_any(path)
    if suffix == ".xlsx":
        rows = load_workbook(tmp_path / "sheet.xlsx").active.rows
        assert {cell.data_type for row in rows for cell in row} == {"s", "n"}
    else:
        lines = (tmp_path / "sheet.csv").read_text(encoding="utf-8-sig").splitlines()
        for separator in ",;\t":
            cells = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
            assert not [cell for cell in cells if re.match(r"\s*[=+\-@]", cell)]
        at_risk = ("010", "1e5", "3-4", "MAR1", "TRUE", *AWKWARD_NAMES[-5:])
        assert {f"'{name}" for name in at_risk} <= set(re.split(",", ",".join(lines)))


@given(st.text("='\"\\;,+-@ \t\r\n\0\xa0_x01é#"))
def test_any_text_comes_back_from_a_cell(text):
    _, [cell] = csv_rows(csv_bytes([[*"NESW"], [kept(text)]]), "file", Hints(), Report())
    assert cell.text == text


def test_a_tile_is_a_row_that_reads_plainly(tilekit, tmp_path):
    tilekit("export", "midgard", "-o", tmp_path / "tiles.csv")
    lines = (tmp_path / "tiles.csv").read_text().splitlines()
    assert lines[0].startswith("kind,name,count,group,N,E,S,W,segments,")
    assert "tile,O,2,,fort,road,road,fort,fort: N W +flag; road: E S,,,,," in lines


@both_formats
def test_cells_values_and_text_come_back(round_trip, tmp_path, suffix):
    Image.new("RGB", (4, 4)).save(tmp_path / "x.png")
    bank = {"edges": ["e"] * 4, "art": "x.png", "symbols": ["gem"], "text": "=A1"}
    tiles = {
        "plain": {"all": "sea", "symbols": ["gem"], "upright": True, "text": "3-4"},
        "long": {"cells": {"0,0": {"all": "sea"}, "-1, 0": {"all": "land"}}, "symbols": ["gem"]},
        "odd": {"cells": {"0,0": {"all": "sea"}, "0,1": bank}, "values": {"count": -2, "VP": 0}},
    }
    words = {"terrains": {"land": {"fills": True}, "sea": {}}, "edges": {"e": ["land"]}}
    path = tmp_path / "own.yaml"
    saved(path, format=2, grid="square", tiles=tiles, symbols={"gem": {}}, **words)
    back = round_trip(path, suffix)
    assert back == load_any(path)
    [(_, face)] = back.tiles["odd"].other_cells
    assert (back.tiles["plain"].text, face.text, face.art.name) == ("3-4", "=A1", "x.png")


@both_formats
def test_borders_end_and_decorative_come_back(round_trip, tmp_path, suffix):
    path = saved(
        tmp_path / "own.yaml",
        format=2,
        grid="square",
        terrains={
            "grass": {"fills": True},
            "brook": {"shape": "path", "borders_end": True},
            "pool": {"shape": "site"},
        },
        symbols={"reed": {"decorative": True}},
        edges={"g": ["grass"], "b": ["grass", "brook", "grass"]},
        tiles={"pond": {"edges": [*"bggg"], "segments": [{"brook": ["N"]}, {"pool": []}]}},
    )
    back = round_trip(path, suffix)
    assert back == load_any(path)
    assert (0, 1) in back.tiles["pond"].borders
    assert "decorative: true" in (tmp_path / "sheet.yaml").read_text(encoding="utf-8")
