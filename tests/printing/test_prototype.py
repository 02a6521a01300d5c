"""Every component bears a mark that tells its prototype from another."""

import re

import pytest

from tests.helpers import shipped
from tests.printing.helpers import pdf_of, texts, write_set
from tilekit.files.load import load_any
from tilekit.printing.options import OptionError

BOARD = "board={radius: 1}"


def letters(pdf):
    """Each page's, without the gaps that PDFium sees in small type."""
    return [page.replace(" ", "") for page in texts(pdf)]


def mark_of(game, **options):
    first = next(iter(getattr(game, "tileset", game).tiles))
    (page,) = letters(pdf_of(game, only=(first,), **options))
    return re.search(r"Prototype(\w+)·", page)[1]


def test_every_tile_counter_and_page_of_a_kit_bears_it():
    """Midgard has four of tile B, and five seats with seven adventurers and two markers each."""
    pages = letters(pdf_of(shipped("midgard", BOARD), kit=True, only=("B",), prototype="v17"))
    tiles, pieces, board, *leaflets = (page.count("v17") for page in pages)
    assert (tiles, pieces, board, leaflets) == (4 + 1, 5 * 9 + 1, 1 + 1, [1] * 4)


def test_it_changes_with_the_play_and_not_with_the_printing():
    usual = mark_of(shipped("midgard"))
    assert mark_of(shipped("midgard"), size=30, style="ink") == usual
    edits = ("tiles.U.count=9", "pieces.adventurer.count=6", "name=Other")
    assert len({usual, *(mark_of(shipped("midgard", edit)) for edit in edits)}) == 4


def test_a_tile_set_by_itself_has_one_too(tmp_path):
    sets = [load_any(write_set(tmp_path / "set.yaml", {"A": {"count": n}})) for n in (1, 2, 1)]
    one, other, again = map(mark_of, sets)
    assert one == again != other


def test_no_names_leaves_it_out_unless_one_is_given(tmp_path):
    tiles = load_any(write_set(tmp_path / "set.yaml", {"Alder": {"count": 2}}))
    mark = mark_of(tiles)
    assert letters(pdf_of(tiles))[0].count(mark) == 2 + 1
    assert mark not in letters(pdf_of(tiles, names=False))[0]
    assert mark not in letters(pdf_of(tiles, prototype=""))[0]
    (page,) = letters(pdf_of(tiles, names=False, prototype="#x[*<&"))
    assert (page.count("#x[*<&"), page.count("Alder")) == (2 + 1, 0)


def test_a_back_gives_no_mark_away():
    _, backs = letters(pdf_of(shipped("midgard"), only=("B",), backs="long-edge", prototype="v17"))
    assert "v17" not in backs


def test_a_mark_too_long_for_a_counter_is_refused():
    with pytest.raises(OptionError, match="--prototype may be 8 letters"):
        pdf_of(shipped("midgard"), prototype="the ninth version")
