"""Boards, labelled sets, pieces, and the SVG that they are written as."""

import math
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
import shapely

from tests.art.helpers import area_of
from tests.helpers import loaded, midgard_with, play, shipped
from tilekit.art.backs import draw_back, titled_tileset
from tilekit.art.board import board_picture
from tilekit.art.cards import draw_card
from tilekit.art.cells import cell_centre, corners, on_board
from tilekit.art.overview import segments_picture, set_picture
from tilekit.art.pieces import draw_named_piece, draw_piece, seat_colour, silhouettes_of
from tilekit.art.shapes import Contour, Path, Text, leaves
from tilekit.art.svg import path_data, svg_fragment, to_svg
from tilekit.art.tiles import draw_tile, tile_picture
from tilekit.model.grid import GRIDS
from tilekit.model.position import LaidTile, Position
from tilekit.model.ruleset import Piece


def texts(picture):
    return words_on(picture.drawing)


@pytest.mark.parametrize("grid", GRIDS.values(), ids=list(GRIDS))
def test_the_cell_across_a_side_shares_that_side(grid):
    points = corners(grid)
    for side in range(len(points)):
        cell = grid.across((0, 0), side)
        theirs = on_board(grid, points[(grid.opposite(side) + 1) % len(points)], cell, 0)
        assert theirs == pytest.approx(points[side])
        assert math.hypot(*cell_centre(grid, cell)) == pytest.approx(100)
        assert on_board(grid, points[0], (0, 0), side) == pytest.approx(points[side], abs=1e-6)


def test_a_piece_stands_on_its_segment_as_the_tile_lies():
    game = play("midgard", "E 0,-1 r2", "E 0,1 r1 fort", then=["U"])
    picture = board_picture(game.rules, game.position)
    piece = picture.drawing.shapes[-1]
    tileset = game.rules.tileset
    fort = area_of(draw_tile(tileset, tileset.tiles["E"]).regions[0])
    laid = shapely.affinity.translate(shapely.affinity.rotate(fort, 90, (0, 0)), 0, 100)
    assert laid.contains(shapely.Point(piece.transform.e, piece.transform.f))
    assert texts(picture) == ["2"]
    assert picture.title == "A board of 3 tiles and 1 piece"


def test_neutral_pieces_bear_their_initials_and_stand_clear_of_others_on_their_tile():
    fairy = "do call_fairy dungeon 0,1"
    moves = "B 0,1 r0 dungeon", "D01 0,2 r0", "U 1,0 r0", fairy
    rules = shipped("midgard-dragon", "pieces.dragon.icon=null", "pieces.fairy.icon=null")
    game = play(rules, *moves, then=["U"])
    picture = board_picture(game.rules, game.position)
    follower, dragon, fairy = ((s.transform.e, s.transform.f) for s in picture.drawing.shapes[-3:])
    assert (texts(picture), picture.title) == (["1", "D", "F"], "A board of 4 tiles and 3 pieces")
    assert dragon == pytest.approx((0, 200))
    assert math.dist(fairy, follower) > 20 and math.dist(fairy, (0, 100)) < 50


def test_a_board_draws_each_kind_of_tile_once():
    rules = shipped("midgard")
    one, many = (
        to_svg(board_picture(rules, Position({(x, 0): LaidTile("C", x) for x in range(n)}, {})))
        for n in (1, 50)
    )
    assert len(many) < 2 * len(one)


def test_an_empty_board_can_be_drawn():
    assert ElementTree.fromstring(to_svg(board_picture(shipped("fjords"), Position({}, {})))).get(
        "viewBox"
    )


def test_a_set_is_labelled_with_its_names_counts_terrains_and_symbols():
    labels = texts(set_picture(shipped("midgard").tileset))
    assert {"72 tiles of 24 kinds", "V  ×9", "field", "road", "fort", "dungeon", "flag"} <= set(
        labels
    )


def test_a_tiles_segments_are_labelled_as_moves_name_them():
    tileset = shipped("midgard").tileset
    assert {"fort@N", "fort@S", "field"} <= set(
        texts(segments_picture(tileset, tileset.tiles["H"]))
    )


def test_seats_and_kinds_of_piece_differ_without_colour():
    pieces = {
        svg_fragment(draw_piece(seat, kind, "ink")) for seat in range(1, 13) for kind in range(9)
    }
    assert len(pieces) == 12 * 9
    assert len({seat_colour(seat) for seat in range(1, 13)}) == 12


def test_each_kind_of_piece_has_its_own_silhouette():
    fjords = shipped("fjords")
    rules = replace(fjords, pieces={**fjords.pieces, **{name: Piece(name, 1) for name in "abc"}})
    assert len(set(silhouettes_of(rules).values())) == 5


def test_path_data():
    curve = Contour((0, -1.5), ((10, 0), (10, 100), (1, 2, 3, 4, 5.126, -6), (0, 0)))
    assert path_data((curve,)) == "M0-1.5 10 0 10 100C1 2 3 4 5.13-6L0 0Z"


def test_a_designers_text_stays_text():
    name = '<script>&"\x1b'
    tileset = shipped("midgard").tileset
    tileset = replace(tileset, name=name, tiles={name: replace(tileset.tiles["B"], name=name)})
    root = ElementTree.fromstring(to_svg(set_picture(tileset)))
    assert '<script>&"\ufffd' in [element.text for element in root.iter()]
    assert not [element for element in root.iter() if element.tag.endswith("script")]


def test_pictures_that_share_a_page_mean_the_same_by_an_id():
    meanings = {}
    for game in ("midgard", "fjords"):
        tileset = shipped(game).tileset
        for tile in list(tileset.tiles.values())[:6]:
            svg = to_svg(tile_picture(tileset, tile))
            defined = {
                e.get("id"): ElementTree.tostring(e)
                for e in ElementTree.fromstring(svg).iter()
                if e.get("id")
            }
            assert set(re.findall(r'(?:href="|url\()#(\w+)', svg)) == set(defined)
            assert all(meanings.setdefault(name, body) == body for name, body in defined.items())


def words_on(drawing):
    return [leaf.text for leaf in leaves(drawing) if isinstance(leaf, Text)]


def test_a_piece_shows_its_values_and_its_icon():
    def piece(name, seat, keys=""):
        rules = midgard_with(f"pieces: {{{name}: {{count: 1, {keys}}}}}")
        return draw_named_piece(rules, seat, name)

    assert words_on(piece("wish", 0, "each: table, values: {size: 4}")) == ["4"]
    assert words_on(piece("coin", 0, "each: table, values: {a: 5, b: 2}")) == ["5/2"]
    assert words_on(piece("rider", 2, "icon: horse, values: {speed: 7}")) == ["2", "7"]
    assert svg_fragment(piece("rider", 2, "icon: horse")) != svg_fragment(piece("rider", 2))
    assert piece("hut", 2) == piece("rider", 2, "icon: house") != piece("rider", 2)


@pytest.mark.parametrize(("name", "has_arrow"), [("V", True), ("X", False)])
def test_an_upright_tile_shows_which_way_is_up_where_that_matters(name, has_arrow):
    tileset = shipped("midgard").tileset
    tile = tileset.tiles[name]
    plain, upright = (draw_tile(tileset, it).drawing for it in (tile, replace(tile, upright=True)))
    assert (upright is not plain) == has_arrow


def test_cards_named_after_colours_have_them():
    rules = midgard_with(
        "cards: {kites: {red: {}, blue_2: {}}, deeds: {red_herring: {}, toll: {}}}"
    )
    red, blue, herring, toll = (
        next(leaf.fill for leaf in leaves(draw_card(rules, card)) if isinstance(leaf, Path))
        for card in rules.cards.values()
    )
    assert (red, blue) == (seat_colour(1), seat_colour(2)) and herring == toll


@pytest.mark.parametrize(("naming", "text"), [("", "Moor"), ("name: Bogs", "Bogs")])
def test_a_back_bears_the_games_name_rather_than_a_files(naming, text):
    rules = loaded(
        "name: Moor\ntileset: tiles\nplayers: {min: 2, max: 2}\nphases: {build: {do: lay_tiles}}",
        f"{naming}\ngrid: square\nterrains: {{bog: {{}}}}\ntiles: {{a: {{all: bog, count: 4}}}}",
        version=2,
    )
    assert words_on(draw_back(titled_tileset(rules), rules.tileset.tiles["a"])) == [text]
