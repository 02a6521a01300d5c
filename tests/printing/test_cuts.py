import re
from itertools import combinations, pairwise
from math import dist
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from shapely import LineString, MultiPolygon, Polygon, box

from tests.printing.helpers import inked, pdf_of, rendered, swatches, write_set
from tilekit.art.cells import corners
from tilekit.art.shapes import Box, Group
from tilekit.files.load import load_any
from tilekit.model.grid import HEX, SQUARE
from tilekit.printing.cuts import crop_marks, strokes
from tilekit.printing.lattice import fullest_lattice
from tilekit.printing.options import PrintOptions
from tilekit.printing.printout import print_game
from tilekit.printing.sheets import Cutout

INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"


def tiles_in(room, grid, size, bleed=0):
    lattice = fullest_lattice(room, grid, size, bleed)
    tile = Cutout(Group(()), None, None, (corners(grid),))
    return [it.rings()[0] for it in lattice.holding([tile] * len(lattice.places)).placings]


def length_of(outline):
    return sum(dist(contour.start, contour.steps[0]) for contour in outline)


@given(
    st.sampled_from([SQUARE, HEX]),
    st.floats(70, 200),
    st.floats(70, 200),
    st.floats(35, 50),
    st.sampled_from([0, 1, 3.175]),
)
def test_every_side_can_be_cut_right_across_the_sheet(grid, width, height, size, bleed):
    room = Box(0, 0, width, height)
    tiles = tiles_in(room, grid, size, bleed)
    insides = MultiPolygon([Polygon(tile).buffer(-0.01) for tile in tiles])
    bleeds = [Polygon(tile).buffer(bleed - 0.01, join_style="mitre") for tile in tiles]
    assert box(0, 0, width, height).contains(MultiPolygon(bleeds))
    assert not any(a.intersects(b) for a, b in combinations(bleeds, 2))
    for tile in tiles:
        for (x, y), (u, v) in pairwise([*tile, tile[0]]):
            dx, dy = 99 * (u - x), 99 * (v - y)
            assert not LineString([(x - dx, y - dy), (x + dx, y + dy)]).intersects(insides)
    for mark in crop_marks(tiles, room.grown(2)):
        assert not LineString([mark.start, *mark.steps]).intersects(insides)


def test_a_side_that_two_tiles_share_is_cut_once():
    cuts = strokes(tiles_in(Box(0, 0, 90, 60), SQUARE, 30))
    assert len(cuts) == 4 + 3
    assert length_of(cuts) == approx(4 * 60 + 3 * 90)


def test_hexes_are_turned_whichever_way_fits_more():
    wide, tall = Box(0, 0, 116, 50), Box(0, 0, 50, 116)
    assert len(tiles_in(wide, HEX, 50)) == len(tiles_in(tall, HEX, 50)) == 2


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_an_svg_sheet_has_its_true_size_and_its_cuts_on_their_own_layer(tmp_path, grid):
    files = print_game(swatches(tmp_path, grid, 3), "s.svg", PrintOptions(bleed=2)).files
    root = ElementTree.fromstring(files["s.svg"])
    assert [root.get(key) for key in ("width", "height", "viewBox")] == [
        "210mm",
        "297mm",
        "0 0 210 297",
    ]
    layers = {g.get(f"{INKSCAPE}label"): g for g in root if g.get(f"{INKSCAPE}groupmode")}
    assert list(layers) == ["art", "registration", "cut"]
    (path,) = layers["cut"]
    outlines = path.get("d").replace("L", " ").replace("M", "").split("Z")[:-1]
    numbers = [list(map(float, outline.split())) for outline in outlines]
    areas = [Polygon(zip(n[::2], n[1::2], strict=True)).area for n in numbers]
    assert areas == approx([900 if grid == "square" else 779.4] * 3, abs=1)
    assert b"#ff0000" not in ElementTree.tostring(layers["art"])


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_registration_marks_are_printed_where_the_cutters_layer_has_them(tmp_path, grid):
    tiles = swatches(tmp_path, grid, 3)
    root = ElementTree.fromstring(print_game(tiles, "s.svg", PrintOptions(size=45)).files["s.svg"])
    (path,) = root.find("*[@id='registration']")
    arms = re.findall(r"M([\d.]+) ([\d.]+) ([\d.]+) \2M", path.get("d"))
    centres = [((float(left) + float(right)) / 2, float(y)) for left, y, right in arms]
    assert len(centres) == 3
    assert Polygon(centres).area > 210 * 297 / 3
    assert path.get("d") in ElementTree.tostring(root.find("*[@id='art']"), "unicode")
    (page,) = rendered(pdf_of(tiles, size=45), 10)
    assert all(page[int(10 * y), int(10 * x)].max() < 60 for x, y in centres)


@pytest.mark.parametrize("size", [16, 38, 39, 48])
def test_a_registration_mark_keeps_clear_of_the_crop_marks(tmp_path, size):
    tiles = load_any(write_set(tmp_path / "set.yaml", {"A": {"count": 12}}))
    (page,) = rendered(pdf_of(tiles, size=size, marks="crop"), 10)
    root = ElementTree.fromstring(
        print_game(tiles, "s.svg", PrintOptions(size=size)).files["s.svg"]
    )
    (path,) = root.find("*[@id='registration']")
    for left, y, right in re.findall(r"M([\d.]+) ([\d.]+) ([\d.]+) \2M", path.get("d")):
        x, y = round(5 * (float(left) + float(right))), round(10 * float(y))
        around = inked(page[y - 26 : y + 26, x - 26 : x + 26])
        assert around.sum() == around[1:-1, 1:-1].sum() > 0


def test_each_page_is_a_file_and_a_fold_is_never_cut(tmp_path):
    tiles = swatches(tmp_path, "square", 2)
    assert list(print_game(tiles, "s.svg", PrintOptions(backs="long-edge")).files) == [
        "s-1.svg",
        "s-1-back.svg",
    ]
    root = ElementTree.fromstring(
        print_game(tiles, "s.svg", PrintOptions(backs="fold")).files["s.svg"]
    )
    assert [layer.get("id") for layer in root] == ["art", "registration", "fold", "cut"]
