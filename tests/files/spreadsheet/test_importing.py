"""Sheets as people really save them, and sheets that can't be understood."""

import csv
import io
import re
import zipfile
from contextlib import suppress
from datetime import date
from random import Random

import pytest

from tests.files.spreadsheet.helpers import (
    SAME_AS_YAML,
    SHEET,
    as_csv,
    as_workbook,
    faults,
    imported,
    rows_of,
)
from tests.helpers import loaded
from tilekit.model.findings import TilekitError

ROWS = rows_of()
HEADER, *BODY = ROWS


def changed(old, new):
    assert old in SHEET
    return SHEET.replace(old, new, 1)


def repacked(workbook, change):
    data = io.BytesIO()
    old = zipfile.ZipFile(io.BytesIO(workbook))
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, change(part) if name.endswith("sheet1.xml") else part)
    return data.getvalue()


def workbook_with(cell, value):
    return as_workbook(lambda book: book.active.__setitem__(cell, value), Tiles=ROWS)


SAVED = {
    "clean": lambda: SHEET,
    **{f"separator {s!r}": lambda s=s: as_csv(ROWS, delimiter=s) for s in ";\t|: "},
    "a stated separator": lambda: "sep=~\n" + as_csv(ROWS, delimiter="~"),
    "all quoted": lambda: as_csv(ROWS, quoting=csv.QUOTE_ALL),
    "spaces after commas": lambda: SHEET.replace(",", ", "),
    "old Mac line ends": lambda: SHEET.replace("\n", "\r"),
    **{e: lambda e=e: SHEET.encode(e) for e in ("utf-8-sig", "utf-16", "utf-16-le")},
    "a title": lambda: "My tiles; draft 3, May\n\n" + SHEET,
    "empty rows": lambda: SHEET.replace("\n", "\n\n,,,,\n"),
    "an empty column": lambda: as_csv([["", *row, ""] for row in ROWS]),
    "columns reversed": lambda: as_csv([row[::-1] for row in ROWS]),
    "rows sorted": lambda: as_csv([HEADER, *sorted(BODY)]),
    "the header repeated": lambda: as_csv([*ROWS[:2], HEADER, *ROWS[2:]]),
    "a total": lambda: SHEET + "Total,,16\n",
    "notes": lambda: as_csv([[*HEADER, "Notes"], *([*row, "two\nlines"] for row in BODY)]),
    "other headings": lambda: changed("name,count,group,N,E", "Tile,Qty,GROUP,North side,right"),
    "capitals": lambda: changed("tile,bend,12,start,field,field", "Tile,bend,12,Start,Field,FIELD"),
    "capitals in segments": lambda: changed("town: N +flag; road: E W", "Town: n +FLAG; ROAD: e w"),
    "capitals in definitions": lambda: changed("#f3ead3,path", "#F3EAD3,Path"),
    "no kind": lambda: changed("tile,bend", ",bend"),
    "loose segments": lambda: changed("town: N +flag; road: E W", '"town N + flag, road (E, W)"'),
    "segments as YAML": lambda: changed("road: S W", '"{road: [S, W]}"'),
    **{
        f"count {count}": lambda count=count: changed(",12,", f',"{count}",')
        for count in ("12.0", "12,00", " 12\xa0", "1.2E+01", "12x", "\uff11\uff12")
    },
    "a workbook": lambda: as_workbook(Tiles=[["My tiles"], [], *ROWS]),
    "a count as a number": lambda: workbook_with("C2", 4.0),
    "a sheet of notes first": lambda: as_workbook(Notes=[["Read me"]], Tiles=ROWS),
    "merged cells": lambda: as_workbook(lambda book: book.active.merge_cells("D2:D3"), Tiles=ROWS),
    "a formula with its result": lambda: repacked(
        workbook_with("C2", "=2+2"), lambda xml: re.sub(rb"<v ?/>|<v></v>", b"<v>4</v>", xml)
    ),
    "a stray space far away": lambda: workbook_with("XFD200", " "),
    "millions of empty cells": lambda: SHEET + "," * 2_000_000,
    "cells merged far down": lambda: repacked(
        as_workbook(lambda book: book.active.merge_cells("Z2:Z3"), Tiles=ROWS),
        lambda xml: re.sub(b"<mergeCell .*?>", b'<mergeCell ref="Z1:Z999999"/>' * 3, xml),
    ),
    "a wrongly stated size": lambda: repacked(
        as_workbook(Tiles=ROWS), lambda xml: xml.replace(b"A1:M11", b"A1:A1")
    ),
}


@pytest.fixture(scope="module")
def expected():
    return loaded(tiles=SAME_AS_YAML)


@pytest.mark.parametrize("how", SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(tmp_path, expected, how):
    result = imported(tmp_path, SAVED[how]())
    assert result.tileset == expected
    assert result.warnings == ()


@pytest.mark.parametrize(
    ("old", "new", "where", "cause"),
    [
        (",12,", ",2.5,", "row 3, column C", "not a whole number"),
        (",12,", ",-1,", "row 3, column C", "not a whole number"),
        (",12,", ",2.000,", "row 3, column C", "could be 2 or 2000"),
        (",12,", ",#REF!,", "row 3, column C", "the error #REF!"),
        (",12,", ",99999,", "row 3, column C", "5,?000"),
        ("bend", "café", "row 3, column B", "on row 2 too"),
        ("bend", "", "row 3, column A", "has no name"),
        ("bend", '"bend', "row 3", "quotes don't pair up"),
        ("tile,bend", "tlie,bend", "row 3, column A", "Did you mean tile"),
        ("field,field,road", "field,,road", "row 3, column B", "nothing under E"),
        ("field,field,road", "field,feild,road", "row 3, column F", "Did you mean field"),
        ("road: S W", "road: S E", "row 3, column I", "reaches E, but its E edge"),
        ("road: S W", "road: S", "row 3, column H", "road on W2 is in no segment"),
        ("road: S W", "[road: [S W]", "row 3, column I", "never closed"),
        ("road: S W", "[road]", "row 3, column I", "not segments"),
        ("N +flag;", "N; +flag", "row 2, column I", "on no segment"),
        ("+flag", "+falg", "row 2, column I", "Did you mean flag"),
        ("#cf9f62", "brwn", "row 6, column J", "not a colour"),
        (",area", ",blob", "row 6, column K", "blob"),
        ("field road field", "field raod field", "row 8, column M", "Did you mean road"),
        ("setting,name", "setting,nmae", "row 11, column B", "Did you mean name"),
        ("group", "copies", "row 1, column D", "means count, and so does column C"),
        (",W,", ",,", "row 1, column A", "no column for W"),
        ("N,E,S,W,segments,colour", "N,NE,SE,S,SW,NW", "row 1, column A", "corners or"),
    ],
)
def test_a_fault_is_told_once_with_its_row_and_cause(tmp_path, old, new, where, cause):
    [fault] = faults(tmp_path, changed(old, new))
    assert fault.message.startswith(where)
    assert re.search(cause, str(fault))
    assert fault.source.line == int(re.search(r"\d+", where)[0])


def test_rows_are_counted_as_the_spreadsheet_shows_them(tmp_path):
    [fault] = faults(tmp_path, '"A title\nof two lines"\n\n' + changed(",12,", ",many,"))
    assert fault.message.startswith("row 5, column C")
    assert (fault.source.line, fault.source.column) == (6, len("tile,bend,") + 1)


def test_all_faulty_rows_are_told_in_one_run(tmp_path):
    sheet = changed(",12,", ",many,").replace("+flag", "+falg")
    assert [fault.source.line for fault in faults(tmp_path, sheet)] == [2, 3]


def test_a_name_that_could_be_either_of_two_is_refused(tmp_path):
    [fault] = faults(tmp_path, changed("+flag", "+FLAG") + "symbol,Flag\n")
    assert fault.message == 'row 2, column I: "FLAG" could be flag or Flag'


def test_a_newer_sheet_asks_for_an_upgrade(tmp_path):
    [fault] = faults(tmp_path, SHEET + "setting,format,,,,,,,,,,,999\nwidget,new\n")
    assert "upgrade tilekit" in fault.remedy


@pytest.mark.parametrize(
    ("sheet", "warning"),
    [
        (changed("count", "cuont"), 'row 1, column C: .*"cuont".*Did you mean count'),
        (changed(",12,", ",,"), "row 3, column B: this tile has no count"),
        (changed("S W,,,,", "S W,,,,,stray"), "row 3, column N: .*no heading"),
        (changed("S W,", "S W,red"), "row 3, column J: tile rows have no colour"),
        (SHEET + ",Ideas\n", 'row 12, column B: "Ideas" has no sides'),
        (changed("road: S W", ""), "row 3, column B: .*joined the like sides of bend"),
    ],
    ids=range(6),
)
def test_nothing_is_left_out_or_guessed_in_silence(tmp_path, sheet, warning):
    [told] = imported(tmp_path, sheet).warnings
    assert re.search(warning, str(told), re.DOTALL)


def test_a_plain_sheet_of_sides_is_understood(tmp_path):
    sheet = "ID,Name,Copies,Top,Right,Bottom,Left\n1,gate,3,City,Grass,Road,Grass\n"
    result = imported(tmp_path, sheet, paths=["Road"])
    gate = result.tileset.tiles["gate"]
    assert gate.count == 3
    assert gate.edges == (("city",), ("grass",), ("grass", "road", "grass"), ("grass",))
    assert [s.terrain for s in gate.segments] == ["city", "road", "grass", "grass"]
    assert "guessed grass, city and road, and that grass fills" in str(result.warnings)


def test_a_plain_sheet_may_have_segments_sites_and_symbols(tmp_path):
    sheet = "N,E,S,W,segments\nS,G,S,S,S: N W +fish; S: S; hut\n"
    tileset = imported(tmp_path, sheet).tileset
    assert (tileset.terrains["g"].fills, tileset.terrains["hut"].shape) == (True, "site")
    north_west, south, *_ = tileset.tiles["row2"].segments
    assert (len(north_west.bands), north_west.symbols, len(south.bands)) == (2, ("fish",), 1)


def test_a_plain_sheet_of_corners_is_understood(tmp_path):
    corners = ",".join(f"{corner} corner" for corner in ("N", "NE", "SE", "S", "SW", "NW"))
    tileset = imported(tmp_path, f"tile,{corners}\nbay,land,sea,sea,land,land,land").tileset
    assert tileset.grid.name == "hex"
    assert tileset.tiles["bay"].edges[:3] == (("land", "sea"), ("sea",), ("sea", "land"))


def test_of_several_sheets_with_tiles_one_must_be_chosen(tmp_path):
    workbook = as_workbook(Old=ROWS, New=rows_of(changed(",12,", ",7,")))
    assert faults(tmp_path, workbook)[0].message == "several sheets have tiles: Old and New"
    assert faults(tmp_path, workbook, tab="Nwe")[0].remedy == "Did you mean New?"
    assert imported(tmp_path, workbook, tab="new").tileset.tiles["bend"].count == 7


ENTITIES = b"".join(b'<!ENTITY e%d "%s">' % (n + 1, b"&e%d;" % n * 10) for n in range(9))
UNREADABLE = {
    "no row of this sheet is a header": lambda: "",
    "no tiles under this header": lambda: as_csv([HEADER]),
    "not a text file": lambda: b"\x89PNG\r\n\x1a\n\0\0\0",
    "is not a text file": lambda: "name,N,E,S,W\nbend\0,a,a,b,b\n",
    "old .xls file": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16),
    "damaged": lambda: as_workbook(Tiles=ROWS)[:-500],
    "row 2, column B: this cell holds a date": lambda: workbook_with("B2", date(2025, 3, 4)),
    "row 2, column C: this cell holds a formula": lambda: workbook_with("C2", "=2+2"),
    "row 2, column D: this cell holds the error #REF!": lambda: workbook_with("D2", "#REF!"),
    "limit is 5 MB": lambda: "x" * 5_000_001,
    "cell is too long": lambda: SHEET + "x" * 200_000,
    "5,000 filled rows": lambda: SHEET + "x\n" * 5_000,
    "150,000 words": lambda: SHEET + ("x " * 50_000 + "\n") * 3,
    "too many to be terrains": lambda: as_csv(["NESW", *([n] * 4 for n in range(61))]),
    "20 MB when unpacked": lambda: repacked(as_workbook(T=ROWS), lambda _: b" " * 21_000_000),
    "is not an XLSX file": lambda: repacked(
        as_workbook(Tiles=ROWS),
        lambda _: b'<!DOCTYPE x [<!ENTITY e0 "ha">' + ENTITIES + b']><x a="&e9;"/>',
    ),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_a_file_that_cannot_be_read_gets_one_message(tmp_path, cause):
    [fault] = faults(tmp_path, UNREADABLE[cause]())
    assert cause in fault.message


ODD_CELLS = [
    "", "0", "-1", "1e9", "null", "[", "{", "{}", "[[]]", "{a: {b: [c]}}", "[{symbols: 3}]", "+",
    "[{terrain: [a]}]", "[{road: {a: b}}]", "*a", '"\\ud800"', '""', "'", "\x1b[31m", "x" * 99,
    "tile", "back", "adds_to", "format", "grid", "hex", "size", "symbols_at", "art", "corner NE",
    "../a.png", "midgard", "fill", "<<",
]  # fmt: skip


def test_no_change_to_a_sheet_gives_a_traceback(tmp_path):
    chance, accepted = Random(1), 0
    cells = [*ODD_CELLS, *(cell for row in ROWS for cell in row if cell)]
    for _ in range(600):
        rows = [list(row) for row in ROWS[: chance.choice([3, None, None])]]
        for _ in range(chance.randint(1, 3)):
            row = chance.choice(rows)
            row[chance.choice([8, chance.randrange(len(row))])] = chance.choice(cells)
        with suppress(TilekitError):
            accepted += bool(imported(tmp_path, as_csv(rows)).tileset.tiles)
    assert 60 < accepted < 540


def test_no_damage_to_a_workbook_gives_a_traceback(tmp_path):
    chance, workbook, refused = Random(2), as_workbook(Tiles=ROWS), 0

    def damaged(xml):
        at = chance.randrange(len(xml))
        return xml[:at] + bytes([chance.choice(b'019AZ"<>s ')]) + xml[at + 1 :]

    for _ in range(40):
        try:
            imported(tmp_path, repacked(workbook, damaged))
        except TilekitError:
            refused += 1
    assert refused > 10
