"""A kit's counters and board, measured in the PDF. `test_sheets.py` measures the tiles."""

from collections import Counter

import numpy as np
import pytest
import shapely
from pypdfium2 import PdfDocument
from pytest import approx

from tests.helpers import shipped
from tests.printing.helpers import MM, line_centres, pdf_of, rendered, texts

FJORDS = {"farm": 8, "field": 40, "score marker": 2, "hundreds marker": 2, "round marker": 1}
"""The game has 4 farms and 20 fields for each of two players, and three rounds."""


def found(page, words):
    """The middle of each place where the words stand, in mm from the top left."""
    text = page.get_textpage()
    search = text.search(words, match_case=True)
    while match := search.get_next():
        boxes = np.array([text.get_charbox(match[0] + n) for n in range(match[1])])
        (left, bottom), (right, top) = boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)
        yield (left + right) / 2 * MM, (page.get_height() - (bottom + top) / 2) * MM


def squares(pdf, number):
    """What the cut lines enclose, from the crop marks above and left of the first counter."""
    (page,) = rendered(pdf, 20, [number])
    darkness = 1 - page[..., 0] / 255
    rows, columns = np.nonzero(page[..., 0] != page[..., 2])
    across = line_centres(darkness[rows.min() - 25, : columns.max() + 20], 20)
    down = line_centres(darkness[: rows.max() + 20, columns.min() - 25], 20)
    return across, down


@pytest.mark.parametrize(("tile", "counter"), [(50, 16), (36, 12), (20, 10)])
def test_a_counter_is_its_true_size_within_a_tenth_of_a_millimetre(tile, counter):
    pdf = pdf_of(shipped("fjords"), kit=True, only=("start1",), size=tile)
    for cuts in squares(pdf, 1):
        assert len(cuts) > 4
        assert np.diff(cuts) == approx([counter] * (len(cuts) - 1), abs=0.1)


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_each_counter_is_there_with_its_own_back_behind_it(flip):
    pdf = pdf_of(shipped("fjords"), kit=True, only=("start1",), backs=flip)
    across, down = squares(pdf, 2)

    def cell(x, y):
        return int(np.searchsorted(across, x)), int(np.searchsorted(down, y))

    def behind(x, y):
        return (210 - x, y) if flip == "long-edge" else (x, 297 - y)

    with PdfDocument(pdf) as document:
        document[3].set_rotation(0 if flip == "long-edge" else 180)  # Only so is its text found.
        fronts, backs = (
            [(words, at) for words in (*FJORDS, "seat 1", "seat 2") for at in found(page, words)]
            for page in (document[2], document[3])
        )
    assert Counter(words for words, _ in fronts) == FJORDS | {"seat 1": 26, "seat 2": 26}
    assert len({cell(*at) for words, at in fronts if words in FJORDS}) == sum(FJORDS.values())
    assert sorted((words, cell(*at)) for words, at in fronts) == sorted(
        (words, cell(*behind(*at))) for words, at in backs
    )
    # A word's ink isn't quite about its middle, so the back's is mirrored about the counter's.
    farms = [[at for words, at in side if words == "farm"] for side in (fronts, backs)]
    ahead = shapely.MultiPoint(farms[0])
    for x, y in (behind(*at) for at in farms[1]):
        middle = across[cell(x, y)[0]] - 16 / 2
        assert ahead.distance(shapely.Point(2 * middle - x, y)) < 0.1


def test_a_boards_cells_are_a_tiles_size_within_a_tenth_of_a_millimetre():
    pdf = pdf_of(shipped("midgard", "board={x: [0, 3], y: [0, 4]}"), kit=True, only=("A",))
    (number,) = [n for n, text in enumerate(texts(pdf)) if "· board" in text]
    (page,) = rendered(pdf, 10, [number])
    brown = (page[..., 0].astype(int) - page[..., 2] > 30) * (1 - page[..., 0] / 255)
    across, down = line_centres(brown[2100], 10), line_centres(brown[:2700, 1850], 10)
    assert np.diff(across) == approx([45] * 4, abs=0.1)
    assert np.diff(down) == approx([45] * 5, abs=0.1)
