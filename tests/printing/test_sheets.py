"""What comes out on paper, read back from the rendered PDF."""

from collections import Counter
from io import BytesIO
from itertools import pairwise
from math import sqrt

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from pytest import approx

from tests.helpers import shipped
from tests.printing.helpers import (
    MM,
    SWATCH,
    hue,
    inked,
    line_centres,
    mask_of,
    patch_of,
    pdf_of,
    rendered,
    swatches,
    texts,
    write_set,
)
from tilekit.files.load import load_any
from tilekit.model.findings import TilekitError
from tilekit.printing.options import PAPERS, PrintOptions
from tilekit.printing.printout import print_game

SMALL = {"paper": (110, 130), "names": False, "marks": "none"}
GRIDS = pytest.mark.parametrize("grid", ["square", "hex"])


def thumbnail(image):
    return np.asarray(image.convert("RGB").resize((30, 30), Image.Resampling.BOX), dtype=float)


def test_midgard_is_three_a4_pages_with_every_tile_as_often_as_its_count():
    rules, per_mm = shipped("midgard"), 4
    images = print_game(rules, "t.png", PrintOptions(pixels=(180, 180))).files
    known = {name[2:-4]: thumbnail(Image.open(BytesIO(png))) for name, png in images.items()}
    pages, found = rendered(pdf_of(rules, marks="none"), per_mm), Counter()
    for page in pages:
        block = patch_of(inked(page[: 284 * per_mm]), per_mm)
        assert (block.width, block.height) == approx((4 * 45, 6 * 45), abs=0.6)
        for row, column in np.ndindex(6, 4):
            x, y = (block.x + 45 * column) * per_mm, (block.y + 45 * row) * per_mm
            cell = thumbnail(Image.fromarray(page).crop((x, y, x + 180, y + 180)))
            found[min(known, key=lambda name: np.square(known[name] - cell).sum())] += 1
    assert len(pages) == 3
    assert found == {name: tile.count for name, tile in rules.tileset.tiles.items()}


def test_midgards_crop_marks_are_45_mm_apart_and_its_ruler_is_true():
    (page,) = rendered(pdf_of(shipped("midgard")), 10, pages=[0])
    darkness = 1 - page[..., 0] / 255
    across, down = line_centres(darkness[80, 120:], 10), line_centres(darkness[:2840, 120], 10)
    assert np.diff(across) == approx([45] * 4, abs=0.1)
    assert np.diff(down) == approx([45] * 6, abs=0.1)
    millimetres = line_centres(darkness[2873, 120:1200], 10)
    assert len(millimetres) == 101
    assert millimetres[-1] - millimetres[0] == approx(100, abs=0.1)


@pytest.mark.parametrize("paper", [PAPERS["a4"], (297, 207)])
def test_a_hex_that_would_have_a_sheet_to_itself_joins_the_one_before(tmp_path, paper):
    """Either paper holds 13 hexes of 50 mm, or 15 in strips."""
    (tmp_path / "red.svg").write_text(SWATCH.format((255, 0, 0)))
    tiles = load_any(
        write_set(tmp_path / "set.yaml", {"A": {"count": 27, "art": "red.svg"}}, "hex")
    )
    options = {"paper": paper, "size": 50, "names": False, "backs": "long-edge"}
    marked, bare = (pdf_of(tiles, marks=marks, **options) for marks in ("crop", "none"))
    assert ["strips" in text.replace(" ", "") for text in texts(marked)] == [
        False,
        False,
        True,
        False,
    ]
    (with_marks,), (front, back) = rendered(marked, 4, [2]), rendered(bare, 4, [2, 3])
    red = mask_of(front, (255, 0, 0))
    assert red.sum() / 4**2 / (50**2 * sqrt(3) / 2) == approx(14, abs=0.3)
    assert mask_of(with_marks, (255, 0, 0)).sum() > 0.999 * red.sum()
    assert inked(back[:, ::-1] if paper[1] > paper[0] else back[::-1])[red].mean() > 0.99


def test_fjords_covers_the_paper_of_forty_hexes():
    with pypdfium2.PdfDocument(pdf_of(shipped("fjords"), marks="none")) as document:
        sheets = [
            page.render(4 * MM, fill_color=(0, 0, 0, 0)).to_numpy().copy() for page in document
        ]
    area = sum(sheet[: 284 * 4, :, 3].sum() / 255 for sheet in sheets) / 4**2
    assert area / (50**2 * sqrt(3) / 2) == approx(40, abs=0.3)


@GRIDS
@pytest.mark.parametrize("size", [30, 31.75])
def test_a_tile_is_its_true_size_within_a_tenth_of_a_millimetre(tmp_path, grid, size):
    pdf = pdf_of(swatches(tmp_path, grid, 2), **SMALL | {"paper": (90, 70), "size": size})
    (page,) = rendered(pdf, 25)
    for tile in range(2):
        patch = patch_of(mask_of(page, hue(tile)), 25)
        assert min(patch.width, patch.height) == approx(size, abs=0.1)


@GRIDS
@pytest.mark.parametrize("paper", [(110, 130), (130, 110)])
@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_each_back_lies_behind_its_front(tmp_path, grid, paper, flip):
    pdf = pdf_of(swatches(tmp_path, grid, 11), **SMALL | {"paper": paper, "backs": flip})
    pages, seen = rendered(pdf, 4), 0
    hinge_is_upright = (flip == "long-edge") == (paper[1] > paper[0])
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        through = back[:, ::-1] if hinge_is_upright else back[::-1]
        for tile in range(11):
            face = mask_of(front, hue(tile))
            seen += face.any()
            assert mask_of(through, hue(tile, 128))[face].sum() >= 0.97 * face.sum()
    assert (len(pages), seen) == (4, 11)
    assert f"DuplexFlip{flip.title().replace('-', '')}".encode() in pdf


@GRIDS
@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_the_offset_moves_the_backs_right_and_down_and_nothing_else(tmp_path, grid, flip):
    options = SMALL | {"paper": (70, 80), "backs": flip, "bleed": 1, "offset": (1.5, -0.7)}
    front, back = rendered(pdf_of(swatches(tmp_path, grid, 1), **options), 20)
    x, y = patch_of(mask_of(front, hue(0)), 20).centre
    x, y = (70 - x, y) if flip == "long-edge" else (x, 80 - y)
    assert patch_of(mask_of(back, hue(0, 128)), 20).centre == approx((x + 1.5, y - 0.7), abs=0.1)


@GRIDS
@pytest.mark.parametrize("paper", [(110, 130), (170, 70)])
def test_folding_a_sheet_brings_each_back_behind_its_front(tmp_path, grid, paper):
    options = SMALL | {"paper": paper, "backs": "fold", "bleed": 1}
    page = rendered(pdf_of(swatches(tmp_path, grid, 2), **options), 10)[0]
    fronts = [patch_of(mask_of(page, hue(tile)), 10).centre for tile in range(2)]
    backs = [patch_of(mask_of(page, hue(tile, 128)), 10).centre for tile in range(2)]
    grey = (np.ptp(page, axis=2) == 0) & (page[..., 0] < 200)
    fold = patch_of(grey[: (paper[1] - 13) * 10 + 2], 10)
    axis = 0 if fold.height > fold.width else 1
    for front, back in zip(fronts, backs, strict=True):
        assert (front[axis] + back[axis]) / 2 == approx(fold.centre[axis], abs=0.1)
        assert front[1 - axis] == approx(back[1 - axis], abs=0.1)


def test_fjords_start_tiles_have_the_darker_backs():
    pdf = pdf_of(shipped("fjords"), backs="long-edge")
    front, back = rendered(pdf, 2, pages=[0, 1])
    assert texts(pdf)[0].split()[:6:2] == ["start1", "start2", "start3"]
    top = patch_of(inked(back), 2).y
    first_row, third_row = (back[round(2 * (top + y)), 210].sum(dtype=int) for y in (3, 103))
    assert inked(front)[round(2 * (top + 3)), 210]
    assert first_row < 0.7 * third_row


@GRIDS
def test_a_bleed_surrounds_each_tile_and_covers_no_neighbour(tmp_path, grid):
    (page,) = rendered(pdf_of(swatches(tmp_path, grid, 4), **SMALL | {"bleed": 3}), 8)
    whole = 36**2 * (1 if grid == "square" else sqrt(3) / 2)
    for tile in range(4):
        assert mask_of(page, hue(tile)).sum() / 8**2 == approx(whole, rel=0.02)


def test_a_bleed_continues_each_terrain_where_it_meets_the_rim(tmp_path):
    shore = {"shore": {"corners": ["lake", "lake", "grass", "grass"]}}
    tiles = load_any(write_set(tmp_path / "set.yaml", shore))
    (page,) = rendered(pdf_of(tiles, **SMALL | {"bleed": 3}), 4)
    x, y, _, _ = patch_of(inked(page[:400]), 4)

    def is_lake(right, down):
        _, green, blue = page[round((y + down) * 4), round((x + right) * 4)]
        return blue > green

    assert is_lake(18, 1) and is_lake(1, 10) and is_lake(35, 10)
    assert not (is_lake(18, 35) or is_lake(1, 26) or is_lake(35, 26))


@pytest.mark.parametrize(
    ("grid", "options"),
    [
        ("square", {"paper": PAPERS["letter"], "backs": "short-edge"}),
        ("hex", {"paper": PAPERS["a3"], "margin": 15, "bleed": 2}),
        ("hex", {"paper": (120, 90), "backs": "fold"}),
    ],
)
def test_nothing_is_printed_in_the_margins(tmp_path, grid, options):
    tiles = load_any(write_set(tmp_path / "set.yaml", {"A": {"count": 70}}, grid))
    pdf = pdf_of(tiles, **options)
    assert_within_margins(pdf, options["paper"], options.get("margin", 6), pages=[0, 1])


@pytest.mark.parametrize("paper", [PAPERS["letter"], (297, 210), (105, 148)])
def test_the_kit_and_the_drift_test_keep_out_of_the_margins(paper):
    rules = shipped("fjords")
    assert_within_margins(pdf_of(rules, paper=paper, kit=True, only=("start",)), paper, 6)
    assert_within_margins(pdf_of(rules, paper=paper, backs="long-edge", drift_test=True), paper, 6)


def assert_within_margins(pdf, paper, margin, pages=None):
    with pypdfium2.PdfDocument(pdf) as document:
        assert [side * MM for side in document[0].get_size()] == approx(paper, abs=0.01)
    for page in rendered(pdf, 3, pages):
        ink = patch_of(inked(page), 3)
        height, width = page.shape[0] / 3, page.shape[1] / 3
        clear = ink.x, ink.y, width - ink.x - ink.width, height - ink.y - ink.height
        assert min(clear) >= margin - 0.34


@pytest.mark.parametrize(
    ("marks", "crop", "outline"),
    [("crop", True, False), ("outline", False, True), ("both", True, True), ("none", False, False)],
)
def test_marks_show_the_cuts_outside_the_tiles_or_around_them(tmp_path, marks, crop, outline):
    (page,) = rendered(pdf_of(swatches(tmp_path, "square", 2), **SMALL | {"marks": marks}), 10)
    tile = patch_of(mask_of(page, hue(0)), 10)
    shared = slice(round((tile.x + 29) * 10), round((tile.x + 31) * 10))
    assert (page[round((tile.y - 2) * 10), shared, 0].min() < 200) == crop
    assert (page[round((tile.y + 15) * 10), shared, 0].min() < 150) == outline


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_the_drift_test_reads_the_offset_that_undoes_a_drift(tmp_path, flip):
    """A printer puts its backs 2 mm too far left and 1 mm too low."""
    options = {"paper": PAPERS["a5"], "backs": flip, "drift_test": True, "offset": (2, -1)}
    front, back = rendered(pdf_of(swatches(tmp_path, "square", 1), **options), 10)
    printed = 1 - np.roll(back[..., 0], (10, -20), axis=(0, 1)) / 255
    through = 1 - (front[:, ::-1, 0] if flip == "long-edge" else front[::-1, :, 0]) / 255
    row, column = (slice(929, 930), slice(610, 835)), (slice(945, 1175), slice(850, 851))
    for scale, reading in ((row, 2), (column, -1)):
        ticks = line_centres(printed[scale].ravel(), 10)
        (cross,) = line_centres(through[scale].ravel(), 10)
        assert [b - a for a, b in pairwise(ticks)] == approx([0.5] * 40, abs=0.06)
        assert cross - ticks[20] == approx(reading, abs=0.1)
    ring = patch_of(printed[1000:1100, 690:790] > 0.5, 10)
    assert ring.centre == approx((5, 5), abs=0.1)


def test_names_are_printed_unless_they_are_switched_off(tmp_path):
    tiles = load_any(write_set(tmp_path / "set.yaml", {"meadow": {"count": 3}}))
    assert texts(pdf_of(tiles))[0].replace(" ", "").count("meadow") == 3
    assert "meadow" not in texts(pdf_of(tiles, names=False))[0].replace(" ", "")


def test_the_ink_style_has_no_colour_and_much_less_toner():
    colour, ink = (
        rendered(pdf_of(shipped("fjords"), style=style, only=("start",), kit=True), 2)
        for style in ("colour", "ink")
    )
    assert (255 - ink[0]).mean() < (255 - colour[0]).mean() / 2
    assert max(np.ptp(page, axis=2).max() for page in ink) < 8


def test_more_copies_of_a_tile_are_not_drawn_again():
    few, many = (pdf_of(shipped("midgard", f"tiles.C.count={n}"), only=("C",)) for n in (2, 24))
    assert len(many) < 1.05 * len(few)


def test_the_same_game_gives_the_same_bytes():
    assert pdf_of(shipped("fjords"), kit=True) == pdf_of(shipped("fjords"), kit=True)


def test_a_tile_larger_than_the_page_is_refused():
    with pytest.raises(TilekitError, match="a tile of 200 mm is larger than the page"):
        pdf_of(shipped("midgard"), size=200)


def test_progress_runs_to_its_end_and_may_cancel(tmp_path):
    tiles, heard = swatches(tmp_path, "square", 3), []
    print_game(tiles, "out.pdf", progress=lambda *step: heard.append(step))
    assert heard == [(1, 4), (2, 4), (3, 4), (4, 4)]
    with pytest.raises(ZeroDivisionError):
        print_game(tiles, "out.png", progress=lambda done, steps: done / 0)
