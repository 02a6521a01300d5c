import shutil

import pytest
from PIL import Image

from tests.helpers import shipped
from tests.printing.helpers import write_set
from tilekit.files.load import load_any
from tilekit.model.findings import TilekitError
from tilekit.printing.options import PrintOptions
from tilekit.printing.selection import select

BAY = {"corners": ["lake", "grass", "grass", "grass"]}
TURNED_BAY = {"corners": ["grass", "lake", "grass", "grass"]}


def only(*names):
    return select(shipped("fjords").tileset, PrintOptions(only=names)).to_print


def test_only_takes_tiles_and_groups_with_their_counts():
    assert only("FFFFMM, FFFFFF") == only("FFFFFF", "FFFFMM,") == {"FFFFFF": 2, "FFFFMM": 5}
    assert only("start") == {"start1": 1, "start2": 1, "start3": 1}


def test_an_unknown_name_gets_a_suggestion():
    with pytest.raises(TilekitError, match="Did you mean FFFFMM"):
        only("ffffmm")


@pytest.fixture
def changes(tmp_path):
    def compare(old, new, new_keys=(), **options):
        before = load_any(write_set(tmp_path / "old.yaml", old))
        after = load_any(write_set(tmp_path / "new.yaml", new, **dict(new_keys)))
        return select(after, PrintOptions(changed_from=before, **options))

    return compare


def test_a_changed_count_prints_or_takes_out_the_difference(changes):
    old, new = {"A": {"count": 2}, "B": BAY | {"count": 5}}, {"A": {"count": 6}, "B": BAY}
    assert changes(old, new) == ({"A": 4}, {"B": 4})


def test_a_tile_that_differs_is_replaced_in_full(changes):
    assert changes({"A": {"count": 2}}, {"A": BAY | {"count": 3}}) == ({"A": 3}, {"A": 2})


def test_a_tile_written_another_way_round_is_the_same_tile(changes):
    assert changes({"A": BAY}, {"A": TURNED_BAY}) == ({}, {})


def test_a_new_name_matters_only_where_names_are_printed(changes):
    assert changes({"A": BAY}, {"B": BAY}) == ({"B": 1}, {"A": 1})
    assert changes({"A": BAY}, {"B": BAY}, names=False) == ({}, {})
    assert changes({"B": BAY}, {"A": BAY, "B": BAY}, names=False) == ({"A": 1}, {})


def test_a_new_back_matters_only_where_backs_are_printed(changes):
    back = {"back": {"colour": "#aa0000"}}
    assert changes({"A": {}}, {"A": {}}, back) == ({}, {})
    assert changes({"A": {}}, {"A": {}}, back, backs="fold") == ({"A": 1}, {"A": 1})


def test_a_new_size_changes_every_tile_and_a_new_colour_those_that_show_it(changes):
    tiles = {"A": {}, "B": BAY}
    assert changes(tiles, tiles, {"size": "40mm"}).to_print == {"A": 1, "B": 1}
    grass = {"colour": "#88bb66", "fills": True, "texture": "plain"}
    terrains = {"grass": grass, "lake": {"colour": "#00ffff", "texture": "plain"}}
    assert changes(tiles, tiles, {"terrains": terrains}) == ({"B": 1}, {"B": 1})


def test_art_is_compared_by_what_it_holds(changes, tmp_path):
    Image.new("RGB", (1, 1), "red").save(tmp_path / "red.png")
    Image.new("RGB", (1, 1), "blue").save(tmp_path / "blue.png")
    shutil.copy(tmp_path / "red.png", tmp_path / "moved.png")
    old = {"A": {"art": "red.png"}, "B": {"art": "red.png"}}
    assert changes(old, {"A": {"art": "moved.png"}, "B": {"art": "blue.png"}}).to_print == {"B": 1}


def test_a_texture_that_another_terrain_takes_away_changes_the_tile(tmp_path):
    grass = {"grass": {"colour": "#88bb66", "fills": True}}
    lawn = {"lawn": {"colour": "#aadd88", "texture": "tufts"}}
    old = load_any(write_set(tmp_path / "old.yaml", {"A": {}}, terrains=grass))
    new = load_any(write_set(tmp_path / "new.yaml", {"A": {}}, terrains=grass | lawn))
    assert select(new, PrintOptions(changed_from=old)).to_print == {"A": 1}


def test_a_back_that_shows_the_sets_name_changes_with_it(changes):
    assert changes({"A": {}}, {"A": {}}, {"name": "Other"}, backs="fold").to_print == {"A": 1}
