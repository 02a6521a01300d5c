"""A crowded tile keeps its sites large enough to see, and builds no more than it must."""

import pytest

from tests.art.helpers import area_of, bridges, small_set, untruths
from tilekit.art.tiles import draw_tile
from tilekit.files.load import load_any

CORNER = {"fort": ["N", "W"]}


def beside_the_fort(*bands):
    return {"terrain": "field", "reaches": list(bands), "borders": ["fort"]}


def regions_of(edges, segments):
    tileset = small_set({"t": {"edges": edges.split(), "segments": segments}})
    art = draw_tile(tileset, tileset.tiles["t"])
    assert (art.problems, untruths(tileset.grid, tileset.tiles["t"], art.regions)) == ((), [])
    return [area_of(region) for region in art.regions]


@pytest.mark.parametrize(
    ("edges", "forts"),
    [
        ("fort fort field fort", ["NEW"]),
        ("fort fort fort fort", ["NEW", "S"]),
        ("field fort field fort", ["EW"]),
    ],
)
def test_an_area_draws_back_to_leave_a_site_room_for_a_piece(edges, forts):
    site, *_ = regions_of(edges, [{"shrine": []}, *({"fort": list(it)} for it in forts)])
    assert site.buffer(-11)


def test_a_road_bows_to_leave_a_site_room():
    segments = [{"shrine": []}, {"fort": ["N"]}, {"fort": ["S"]}, {"road": ["E", "W"]}]
    site, *_ = regions_of("fort road fort road", segments)
    assert site.buffer(-10)


def test_a_field_runs_along_its_road_to_the_fort_that_it_borders():
    fields = [{"field": ["E1"]}, beside_the_fort("E3"), {"field": ["S"]}]
    assert not bridges(regions_of("fort road field fort", [CORNER, {"road": ["E"]}, *fields]))


def test_roads_end_at_a_fort_if_a_hamlet_would_cut_a_field_off_from_it():
    roads = [{"road": ["E"]}, {"road": ["S"]}]
    fields = [{"field": ["E1"]}, beside_the_fort("E3", "S1"), {"field": ["S3"]}]
    assert not bridges(regions_of("fort road road fort", [CORNER, *roads, *fields]))


@pytest.mark.parametrize("name", ["abbot", "builders", "dragon", "tower"])
def test_every_tile_of_the_reference_expansions_is_drawn_true(shared, name):
    tileset = load_any(shared / "outside" / f"{name}-tiles.yaml")
    for tile in tileset.tiles.values():
        art = draw_tile(tileset, tile)
        assert (art.problems, untruths(tileset.grid, tile, art.regions)) == ((), []), tile.name
