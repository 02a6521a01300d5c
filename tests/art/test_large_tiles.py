"""Tiles of several cells, what is written on tiles, and the boards that they lie on."""

import math

import pytest
import shapely
from pytest import approx

from tests.art.helpers import area_of
from tests.helpers import loaded, shipped
from tilekit.art.board import board_picture
from tilekit.art.cells import cell_centre
from tilekit.art.footprint import footprint_of
from tilekit.art.icons import built_in_emblem
from tilekit.art.overview import segments_picture
from tilekit.art.pieces import draw_named_piece
from tilekit.art.shapes import Path, Text, leaves, uses
from tilekit.art.tiles import draw_tile, tile_picture
from tilekit.art.tokens import draw_die
from tilekit.model.position import ExtraPiece, LaidTile, PlacedPiece, Position
from tilekit.model.ruleset import NOBODY


def tiles(grid="square", **written):
    terrains = {"wheat": {"texture": "plain"}, "wood": {"texture": "plain"}}
    data = {"grid": grid, "terrains": terrains, "symbols": {"gem": {}}, "tiles": written}
    return loaded(tiles=data, version=2)


def words(shape):
    return [leaf.text for leaf in leaves(shape) if isinstance(leaf, Text)]


@pytest.mark.parametrize(("grid", "corners"), [("square", 6), ("hex", 12)])
def test_a_large_tile_has_one_outline_and_each_segment_on_its_own_cell(grid, corners):
    cells = {"0,0": {"all": "wheat"}, "1,0": {"all": "wood"}, "0,1": {"all": "wheat"}}
    tileset = tiles(grid, ell={"cells": cells})
    tile = tileset.tiles["ell"]
    art, (ring,) = draw_tile(tileset, tile), footprint_of(tileset.grid, tile).rings
    assert len(ring) == corners
    assert area_of(art.drawing.clip).area == approx(sum(area_of(it).area for it in art.regions))
    for (cell, _), region, spot in zip(tile.cells, art.regions, art.spots, strict=True):
        assert area_of(region).centroid.coords[0] == approx(cell_centre(tileset.grid, cell))
        assert area_of(region).contains(shapely.Point(spot))
    assert "1,0 wood" in words(segments_picture(tileset, tile).drawing)


def test_a_large_tiles_picture_is_as_wide_as_its_cells():
    tileset = shipped("crownland").tileset
    assert tile_picture(tileset, tileset.tiles["D1"]).box == approx((-50.5, -50.5, 201, 101))


def test_values_and_text_keep_clear_of_each_other_and_of_symbols():
    tile = {
        "all": "wheat",
        "symbols": ["gem"],
        "values": {"cost": 3, "time": 12},
        "text": "Old Mill",
    }
    tileset = tiles(A=tile)
    art = draw_tile(tileset, tileset.tiles["A"])
    assert words(art.drawing) == ["Old Mill", "3", "cost", "12", "time"]
    things = [shapely.Point(art.symbol_spots[0]).buffer(13)]
    for tag in art.drawing.shapes[-3:]:
        rim = [tag.transform.moved(step[-2:]) for step in leaves(tag)[0].outline[0].steps]
        things.append(shapely.MultiPoint(rim).convex_hull)
    assert len(shapely.union_all(things).geoms) == 4
    assert all(shapely.box(-50, -50, 50, 50).contains(it) for it in things)


def test_a_text_that_hides_its_tile_gets_a_warning():
    tileset = tiles(A={"all": "wheat", "text": "Ramble on. " * 17})
    (warning,) = draw_tile(tileset, tileset.tiles["A"]).problems
    assert warning.message.startswith("the text of tile A is so long")


def test_symbols_look_alike_on_one_terrain_and_on_two():
    tileset = shipped("foxwood").tileset
    one, two = (draw_tile(tileset, tileset.tiles[name]) for name in ("H3", "H28"))
    medallions = [art.drawing.shapes[-2:] for art in (one, two)]
    assert medallions[0][0].shapes == medallions[1][0].shapes, "both have a bear"
    assert {round(it.transform.a, 3) for pair in medallions for it in pair} == {1.45}


def test_each_seats_board_is_labelled_and_a_piece_stands_on_its_own_cell():
    rules, domino = shipped("crownland"), LaidTile("D13", 1)
    first = Position(
        {(0, 0): LaidTile("keep", 0), (1, 0): domino, (1, 1): domino},
        {((1, 1), 0): PlacedPiece(1, "king")},
        parts={(1, 1): 1},
    )
    second = Position({(0, 0): LaidTile("keep", 0)}, {})
    picture = board_picture(rules, Position({}, {}, boards=(first, second)))
    assert picture.title == "2 boards of 3 tiles and 1 piece"
    assert [it for it in words(picture.drawing) if "Seat" in it] == ["Seat 1", "Seat 2"]
    king = board_picture(rules, first).drawing.shapes[-1].transform
    assert math.dist((king.e, king.f), (100, 100)) < 10


def test_a_bounded_board_shows_its_empty_cells():
    picture = board_picture(shipped("allotment"), Position({(0, 0): LaidTile("shed", 0)}, {}))
    assert picture.box.grown(-12) == approx((-50, -50, 400, 400))


def test_a_neutral_piece_bears_the_icon_of_its_symbol_or_the_one_that_it_is_given():
    elk = Position(
        {(0, 0): LaidTile("H1", 0)}, {}, (ExtraPiece((0, 0), None, PlacedPiece(NOBODY, "elk")),)
    )
    rules = shipped("foxwood")
    antlers = built_in_emblem("deer", rules.tileset.symbols["elk"].colour)
    assert antlers in uses(board_picture(rules, elk).drawing)
    assert built_in_emblem("letter", None) in uses(
        draw_named_piece(shipped("night-mail"), NOBODY, "mailbag")
    )


@pytest.mark.parametrize("face", range(-1, 8))
def test_a_die_shows_pips_up_to_six_and_otherwise_its_number(face):
    _, *marks = leaves(draw_die(face))
    pips = {mark.outline for mark in marks if isinstance(mark, Path)}
    assert (len(pips), words(draw_die(face))) == ((face, []) if 0 < face < 7 else (0, [str(face)]))
