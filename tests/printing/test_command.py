"""`tilekit print`, as a designer runs it."""

import errno
import os
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.printing.helpers import texts, write_set
from tilekit.cli.print_ import command
from tilekit.printing import measures
from tilekit.printing.stamps import left_over, stamped

DOCS = Path(__file__).parents[2] / "docs" / "printing.md"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_set(tmp_path / "set.yaml", {"A": {"count": 100}, "B": {"count": 30}})
    return tmp_path


def contents(folder="out"):
    return {p.name: p.read_bytes() for p in sorted(Path(folder).rglob("*")) if p.is_file()}


def test_it_says_what_it_wrote(tilekit):
    ran = tilekit("print", "set.yaml", "-o", "été 1/My Tiles.PDF", "--paper", "Letter")
    assert (ran.code, ran.err) == (0, "")
    assert ran.out == f"Wrote {Path('été 1/My Tiles.PDF')}: 130 tiles of 30 mm on 3 pages.\n"
    assert len(texts(Path("été 1/My Tiles.PDF").read_bytes())) == 3


def test_changed_from_prints_the_difference_and_says_what_to_take_out(tilekit):
    changes = "--set", "tiles.U.count=10", "--set", "tiles.V.count=6"
    ran = tilekit("print", "midgard", *changes, "--changed-from", "midgard", "-o", "new.pdf")
    assert "Put in the box: 2 × U.\nTake out of the box: 3 × V." in ran.out
    page = texts(Path("new.pdf").read_bytes())[0].replace(" ", "")
    assert re.match(r"(U[a-z]\d[a-z]){2}0cm", page)


def test_with_no_change_nothing_is_written(tilekit):
    ran = tilekit("print", "set.yaml", "--changed-from", "set.yaml", "-o", "new.pdf")
    assert ran.code == 0
    assert "No tile is new or different" in ran.out
    assert not Path("new.pdf").exists()


def test_a_shorter_print_removes_its_own_stale_sheets_and_no_other_file(tilekit):
    tilekit("print", "set.yaml", "-o", "out/s.svg")
    tilekit("print", "set.yaml", "-o", "out/s-big.svg", "--only", "B")
    assert list(contents()) == ["s-1.svg", "s-2.svg", "s-3.svg", "s-big.svg"]
    shutil.copy("out/s-3.svg", "out/s-4.svg")
    Path("out/s-5.svg").write_text("<svg/>")
    ran = tilekit("print", "set.yaml", "-o", "out/s.svg", "--only", "B")
    assert "Removed 3 files" in ran.out
    assert list(contents()) == ["s-4.svg", "s-5.svg", "s-big.svg", "s.svg"]


@pytest.mark.parametrize(("output", "files"), [("t.png", 1), ("t.json", 3)])
def test_the_image_of_a_tile_that_is_gone_goes_too(tilekit, output, files):
    tilekit("print", "set.yaml", "-o", f"out/{output}", "--pixels", 20)
    write_set(Path("set.yaml"), {"A": {}})
    tilekit("print", "set.yaml", "-o", f"out/{output}", "--pixels", 20)
    assert len(contents()) == files
    assert not any("B" in name for name in contents())


@pytest.mark.parametrize("suffix", ["svg", "png"])
def test_a_stale_file_that_the_designer_has_edited_is_kept(tilekit, suffix):
    tilekit("print", "set.yaml", "-o", f"out/s.{suffix}")
    last = Path("out", list(contents())[-1])
    last.write_bytes(edited := last.read_bytes().replace(b"A", b"Z", 1))
    write_set(Path("set.yaml"), {"A": {}})
    tilekit("print", "set.yaml", "-o", f"out/s.{suffix}")
    assert last.read_bytes() == edited


def test_a_file_is_not_stale_for_being_listed_with_its_accents_apart():
    Path("e\u0301-1.svg").write_bytes(stamped("é.svg", "é-1.svg", b"<svg/>"))
    assert list(left_over(Path("é.svg"), ["é-1.svg"])) == []
    assert len(list(left_over(Path("é.svg"), ["é.svg"]))) == 1


def test_images_of_a_few_tiles_leave_those_of_the_others(tilekit):
    tilekit("print", "set.yaml", "-o", "out/t.png", "--pixels", 20)
    tilekit("print", "set.yaml", "-o", "out/t.png", "--pixels", 20, "--only", "A")
    assert list(contents()) == ["t-A.png", "t-B.png"]
    Image.open("out/t-A.png").verify()


def test_a_print_never_replaces_the_games_own_art(tilekit):
    Image.new("RGB", (9, 9)).save("t-A.png")
    before = contents(".")["t-A.png"]
    ran = tilekit("print", write_set(Path("set.yaml"), {"A": {"art": "t-A.png"}}), "-o", "t.png")
    assert (ran.code, contents(".")["t-A.png"]) == (1, before)
    assert "own images" in ran.err


def test_a_disk_that_fills_part_way_leaves_every_earlier_sheet_whole(tilekit, monkeypatch):
    tilekit("print", "set.yaml", "-o", "out/s.svg")
    before, room = contents(), iter([True])

    def sync(_):
        if not next(room, False):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", sync)
    ran = tilekit("print", "set.yaml", "-o", "out/s.svg", "--only", "A", "--style", "ink")
    assert (ran.code, contents()) == (1, before)
    assert "no space left" in ran.err


@pytest.mark.parametrize(
    ("tiles", "words", "cause"),
    [
        ({"A": {}}, ["--size", "25cm"], "larger than the page"),
        ({"A": {}}, ["--bleed", "9"], "too much bleed"),
        ({"A": {}}, ["--only", "Z"], "no tile or group"),
        ({"A": {}}, ["--font", "none.ttf"], "can't use the font"),
        ({"A": {"art": "none.png"}}, [], "none.png"),
        ({"A": {"art": "broken.png"}}, [], "broken.png"),
        ({"A": {"art": "../outside.png"}}, [], "outside"),
    ],
)
def test_bad_input_is_one_error_and_leaves_the_earlier_output(tilekit, tiles, words, cause):
    Path("game").mkdir()
    Image.new("RGB", (9, 9)).save("outside.png")
    Path("game/broken.png").write_bytes(Path("outside.png").read_bytes()[:45])
    Path("out.pdf").write_bytes(b"earlier")
    ran = tilekit("print", write_set(Path("game/set.yaml"), tiles), "-o", "out.pdf", *words)
    assert (ran.code, ran.err.count("error:"), Path("out.pdf").read_bytes()) == (1, 1, b"earlier")
    assert cause in ran.err


def test_a_folder_that_cannot_be_written_is_an_error(tilekit):
    ran = tilekit("print", "set.yaml", "-o", "set.yaml/out.pdf")
    assert ran.code == 1
    assert "can't be written" in ran.err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("-o x.gif", ".json"),
        ("-o x.pdf --paper b9", "letter"),
        ("-o x.pdf --margin 90", "--margin"),
        ("-o x.pdf --bleed nan", "length"),
        ("-o x.pdf --size 0", "--size"),
        ("-o x.pdf --dpi 300", ".png"),
        ("-o x.pdf --offset 1,1", "long-edge"),
        ("-o x.pdf --backs fold --drift-test", "long-edge"),
        ("-o x.pdf --backs long-edge --offset 11,0", "10"),
        ("-o x.png --backs fold", "images"),
        ("-o x.png --pixels 0", "8000"),
        ("-o x.json --base-url example.org", "https://"),
    ],
)
def test_options_that_make_no_sense_are_wrong_usage(tilekit, words, cause):
    ran = tilekit("print", "set.yaml", *words.split())
    assert ran.code == 2
    assert cause in ran.err
    assert list(contents(".")) == ["set.yaml"]


def test_a_tile_that_cannot_be_drawn_truthfully_is_named_and_still_printed(tilekit):
    edges = {"grass": ["grass"], "inlet": ["grass", "lake", "grass"]}
    hoard = {
        "edges": ["inlet", *["grass"] * 3],
        "segments": [{"lake": ["N"], "symbols": ["gem"] * 50}],
    }
    write_set(Path("set.yaml"), {"A": {}, "hoard": hoard}, edges=edges, symbols={"gem": {}})
    ran = tilekit("print", "set.yaml", "-o", "out.pdf")
    assert ran.code == 0
    assert ran.err.count("can't be drawn truthfully") == 1
    assert "warning: tile hoard" in ran.err


def test_measures_are_read_as_people_type_them():
    lengths = ["3.175", "3,175 MM", "0.3175cm", "1/8in", ".125in"]
    assert [measures.length(text) for text in lengths] == pytest.approx([3.175] * 5)
    assert measures.paper("12x24in") == pytest.approx((304.8, 609.6))
    assert measures.paper("200 × 300") == measures.paper("20cmx300mm") == (200, 300)
    assert measures.offset("-1.5, +.5") == (-1.5, 0.5)
    assert (measures.pixels("675"), measures.pixels("675x600")) == ((675, 675), (675, 600))


def test_the_docs_tell_of_every_flag():
    flags = {f"--{name.replace('_', '-')}" for name in command.__annotations__}
    unnamed = {flag for flag in flags if flag not in DOCS.read_text(encoding="utf-8")}
    assert unnamed <= {"--game", "--settings", "--return", "--output", "--names"}
