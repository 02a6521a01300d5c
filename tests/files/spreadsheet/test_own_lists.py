"""Tile lists as designers keep them, which tilekit didn't write."""

from pathlib import Path

import pytest

from tests.files.spreadsheet.helpers import as_ods, as_workbook, faults, imported, rows_of
from tilekit.files.load import load_any

LIST = "name,count,N,E,S,W\nbend,4,h,h,t,t\ngate,2,k,h,t,h\n"
HEATH, KEEP, TRACK = ("h",), ("k",), ("h", "t", "h")
TILES = {"bend": (4, (HEATH, HEATH, TRACK, TRACK)), "gate": (2, (KEEP, HEATH, TRACK, HEATH))}
COPIES = "h,h,t,t\n" * 4 + "k,h,t,h\n" * 2


def tiles_of(tileset):
    return {name: (tile.count, tile.edges) for name, tile in tileset.tiles.items()}


def told(result):
    return "\n".join(map(str, result.warnings))


@pytest.fixture
def run(tilekit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(content, *flags):
        Path("mine.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return tilekit("import", "mine.csv", "--force", *flags)

    return run


KEPT = {
    "a column for each side": LIST,
    "letters": "name,count,sides\nbend,4,HHTT\ngate,2,KHTH",
    "spaces": "Tile;Qty;Edges\nbend;4;h h t t\ngate;2;k h t h",
    "commas": "name;count;sides (N,E,S,W)\nbend;4;h, h, t, t\ngate;2;k,h,t,h",
    "mixed": "name,count,Sides (clockwise from top)\nbend,4,H-H-T-T\ngate,2,KHTH",
    "another order": "name,count,NSEW\nbend,4,HTHT\ngate,2,KTHH",
    "an order in words": "name,count,left/top/right/bottom\nbend,4,t/h/h/t\ngate,2,h/k/h/t",
    "numbered sides": LIST.replace("N,E,S,W", "Side 1,Side 2,side3,Edge 4"),
    "a heading above the sides": f",,Sides\n{LIST}",
    "a row for each copy": "name,sides\n" + "bend,HHTT\ngate,KHTH\n" * 2 + "bend,THHT\n" * 2,
    "terrain rows": "kind,name,count,sides,shape\n,bend,4,HHTT\n,gate,2,KHTH\nterrain,h,,,fill\n"
    "terrain,t,,,path\nterrain,k",
    "one terrain row": "kind,name,count,sides,shape\n,bend,4,HHTT\n,gate,2,KHTH\nterrain,k,,,area",
    "XLSX": as_workbook(Tiles=rows_of(LIST)),
    "ODS": as_ods(rows_of(f"My tiles\n\n{LIST}")),
}


@pytest.mark.parametrize("how", KEPT)
def test_a_list_gives_the_same_tiles_however_it_is_kept(tmp_path, how):
    paths = [] if how == "terrain rows" else ["T"]
    assert tiles_of(imported(tmp_path, KEPT[how], paths=paths).tileset) == TILES


def test_an_edge_is_made_for_each_terrain_that_lacks_one(tmp_path):
    sheet = KEPT["terrain rows"].replace("shape", "shape,value") + "\nedge,t,,,,h t h"
    assert tiles_of(imported(tmp_path, sheet).tileset) == TILES


def test_a_word_that_is_nearly_a_terrain_is_a_slip(tmp_path):
    [fault] = faults(tmp_path, "kind,name,sides\n,a,moor moor mooor moor\nterrain,moor")
    assert (fault.source.line, fault.remedy) == (2, "Did you mean moor?")


@pytest.mark.parametrize(("cell", "count"), [("KHT", "3 sides"), ("", "neither")])
def test_a_cell_with_too_few_sides_is_told(tmp_path, cell, count):
    [fault] = faults(tmp_path, KEPT["letters"].replace("KHTH", cell))
    assert fault.source.line == 3
    assert count in fault.message


def test_one_word_among_lists_of_words_is_not_four_letters(tmp_path):
    [fault] = faults(tmp_path, "name,sides\na,moor moor lake moor\nb,lake lake moor moor\nc,lake")
    assert '"lake" has 1 side, not 4' in fault.message


@pytest.mark.parametrize(("flags", "fill"), [((), "background"), (("--fill", "slate"), "slate")])
def test_every_side_may_be_a_path(run, flags, fill):
    sheet = "name,sides\nknot,teal pink teal pink navy navy"
    assert run(sheet, "--path", "teal", "--path", "pink", "--path", "navy", *flags).code == 0
    tileset = load_any("mine.yaml")
    knot = tileset.tiles["knot"]
    assert knot.edges[0] == (fill, "teal", fill)
    paths = {s.terrain: [band.side for band in s.bands] for s in knot.segments if not s.derived}
    assert paths == {"teal": [0, 2], "pink": [1, 3], "navy": [4, 5]}
    assert tileset.terrains["teal"].colour == "#008080"


def test_the_fill_is_the_commonest_in_the_box_unless_it_is_named(run):
    def fill(*flags):
        assert run("name,count,sides\na,1,KKKK\nb,1,KKKH\nc,9,HHHH", *flags).code == 0
        return [name for name, terrain in load_any("mine.yaml").terrains.items() if terrain.fills]

    assert (fill(), fill("--fill", "K")) == (["h"], ["k"])
    assert "Choose from h and k" in run(LIST, "--path", "t", "--fill", "x").err


@pytest.mark.parametrize(
    ("names", "copies", "counts", "word"),
    [
        ("", None, [4, 2], "--no-copies"),
        ("1 2 3 4 5 6", None, [4, 2], "--no-copies"),
        ("b1 b2 b3 b4 g-1 g-2", None, [4, 2], "--no-copies"),
        ("1 2 3 4 5 6", False, [1] * 6, "guessed"),
        ("a b c d e f", None, [1] * 6, "add --copies"),
        ("a b c d e f", True, [4, 2], "guessed"),
    ],
)
def test_a_row_for_each_copy_gives_a_count(tmp_path, names, copies, counts, word):
    rows = zip(names.split() or [""] * 6, COPIES.split(), strict=True)
    result = imported(tmp_path, "ID,N,E,S,W\n" + "\n".join(map(",".join, rows)), copies=copies)
    assert [tile.count for tile in result.tileset.tiles.values()] == counts
    assert word in told(result)


def test_rows_that_differ_in_more_than_their_sides_are_not_copies(tmp_path):
    sheet = "sides,segments\nKHKH,k: N S\nKHKH,k: N; k: S\nKHKH,k: N S +flag\nKHKH,k: N S"
    assert [tile.count for tile in imported(tmp_path, sheet).tileset.tiles.values()] == [2, 1, 1]


FLAT_TOP = "name,N,NE,SE,S,SW,NW\nbay,sea,sea,land,land,land,land"


@pytest.mark.parametrize(
    ("sheet", "flags", "counts"),
    [
        ("name;Muster\nbend;HHTT", ["--column", "muster=sides"], [1]),
        ("name,count,copies,sides\nbend,4,8,HHTT", ["--column", "copies=notes"], [4]),
        ("kind,sides\nbend,HHTT", ["--column", "kind=name"], [1]),
        (f"{LIST}bend,3,h,h,t,t", ["--copies"], [7, 2]),
        (FLAT_TOP, ["--rim", "sides"], [1]),
        (as_workbook(Old=rows_of(FLAT_TOP), New=rows_of(LIST)), ["--sheet", "New"], [4, 2]),
    ],
    ids=range(6),
)
def test_an_ambiguous_list_is_told_the_flag_that_settles_it(run, sheet, flags, counts):
    refused = run(sheet)
    assert (refused.code, refused.err.count("error:")) == (1, 1)
    assert flags[0] in refused.err
    assert run(sheet, *flags).code == 0
    assert [tile.count for tile in load_any("mine.yaml").tiles.values()] == counts


@pytest.mark.parametrize(("rim", "second"), [("sides", ("sea",)), ("corners", ("sea", "land"))])
def test_compass_points_may_be_sides_or_corners(tmp_path, rim, second):
    edges = imported(tmp_path, FLAT_TOP, rim=rim).tileset.tiles["bay"].edges
    assert edges[:3] == (("sea",), second, ("land",))


@pytest.mark.parametrize(
    ("encoding", "name", "reading"),
    [
        ("cp1252", "Sœur", 'Windows-1252, it has "Sœur"'),
        ("cp1250", "żuraw", 'Windows-1252, it has "¿uraw"'),
        ("mac_roman", "crêpe", 'Mac Roman, it has "crêpe"'),
    ],
)
def test_a_code_page_gets_a_word_and_may_be_named(run, encoding, name, reading):
    sheet = LIST.replace("bend", name).encode(encoding)
    assert all(words in run(sheet).err for words in (reading, "CSV UTF-8", "--encoding"))
    assert "Unicode" not in run(sheet, "--encoding", encoding).err
    assert name in load_any("mine.yaml").tiles


@pytest.mark.parametrize("encoding", ["nonesuch", "ascii", "hex"])
def test_a_wrong_code_page_is_refused(run, encoding):
    assert f"can't be read as {encoding}" in run(f"é\n{LIST}", "--encoding", encoding).err


def test_what_an_ods_file_hides_gets_a_warning(tmp_path):
    merged = as_ods(rows_of(LIST), 'table:number-rows-spanned="2"')
    assert "merged cells" in told(imported(tmp_path, merged))
    assert "merged cells" not in told(imported(tmp_path, KEPT["ODS"]))


def test_an_error_in_an_ods_file_is_named_with_its_cell(tmp_path):
    broken = as_ods(rows_of(LIST.replace("gate,2", "gate,Err:502")))
    (fault,) = faults(tmp_path, broken)
    assert fault.message == "row 3, column B: this cell holds the error Err:502"


def test_a_heading_with_an_endless_number_is_no_side(tmp_path):
    sheet = LIST.replace("W\n", f"W,side {'9' * 5000}\n")
    assert list(imported(tmp_path, sheet).tileset.tiles) == ["bend", "gate"]


def test_the_known_lists_import(shared, tmp_path):
    lists = sorted(shared.glob("faults/import/*"))
    assert len(lists) >= 7
    assert all(imported(tmp_path, path.read_bytes()).tileset.tiles for path in lists)


def test_a_list_of_dominoes_needs_no_sides(tmp_path):
    sheet = (
        'Tile,Cells,Upright,Value: cost\nA,Wheat +Crown; lake,,-1\nB,"0,0: lake; 0,1: lake",x,\n'
    )
    tileset = imported(tmp_path, sheet).tileset
    a, b = tileset.tiles.values()
    faces = [(cell, face.segments[0].terrain, face.cell_symbols) for cell, face in a.cells]
    assert faces == [((0, 0), "wheat", ("crown",)), ((1, 0), "lake", ())]
    assert (a.upright, a.values) == (False, (("cost", -1),))
    assert (b.upright, list(dict(b.cells))) == (True, [(0, 0), (0, 1)])
    assert not any(terrain.fills for terrain in tileset.terrains.values())
