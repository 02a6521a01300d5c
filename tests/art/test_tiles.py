import math
import os
import subprocess
import sys
from dataclasses import replace
from itertools import combinations
from typing import get_args

import pytest
import shapely
from PIL import ImageStat

from tests.art.helpers import Rendered, area_of, difference, rgb, small_set, untruths
from tests.helpers import shipped
from tilekit.art.backs import draw_back
from tilekit.art.cells import corners
from tilekit.art.emblems.catalogue import EMBLEMS
from tilekit.art.icons import ICON_RADIUS, draw_symbol
from tilekit.art.looks import coloured, textures_of
from tilekit.art.shapes import Path, Text, leaves
from tilekit.art.svg import svg_fragment, to_svg
from tilekit.art.tiles import draw_tile, name_tag, tile_picture
from tilekit.model.tileset import Icon, Symbol, Terrain, Texture

CORNER_FORT = {
    "edges": ["fort", "road", "road", "fort"],
    "segments": [{"fort": ["N", "W"]}, {"road": ["E", "S"]}],
}


@pytest.mark.parametrize("game", ["midgard-river", "midgard-taverns", "fjords", "saffron-road"])
def test_a_spot_lies_well_inside_its_segment_and_clear_of_symbols(game):
    tileset = shipped(game).tileset
    for tile in tileset.tiles.values():
        art = draw_tile(tileset, tile)
        for region, spot in zip(art.regions, art.spots, strict=True):
            assert area_of(region).contains(shapely.Point(spot).buffer(3)), tile.name
            assert all(math.dist(spot, symbol) > 12 for symbol in art.symbol_spots), tile.name


def test_each_symbol_stands_on_its_own_segment_and_apart_from_the_others():
    segments = [
        {"fort": ["N", "W"], "symbols": ["ore"] * 3},
        {"road": ["E", "S"], "symbols": ["ore"]},
    ]
    tileset = small_set({"A": {**CORNER_FORT, "segments": segments}}, symbols={"ore": {}})
    art = draw_tile(tileset, tileset.tiles["A"])
    held = [sum(shapely.contains_xy(area_of(region), art.symbol_spots)) for region in art.regions]
    assert held == [3, 1, 0, 0]
    assert all(math.dist(*pair) > ICON_RADIUS for pair in combinations(art.symbol_spots, 2))
    assert [leaf.text for leaf in leaves(art.drawing) if isinstance(leaf, Text)] == ["O"] * 4


@pytest.mark.parametrize("texture", get_args(Texture))
def test_any_texture_goes_on_a_terrain_of_any_shape(texture):
    looks = {"colour": "#b08060", "texture": texture}
    terrains = {
        "fort": looks,
        "road": {**looks, "shape": "path"},
        "shrine": {**looks, "shape": "site"},
    }
    segments = [{"fort": ["N"]}, {"road": ["E"]}, {"shrine": []}]
    tileset = small_set(
        {"A": {"edges": ["fort", "road", "field", "field"], "segments": segments}}, terrains
    )
    art = draw_tile(tileset, tileset.tiles["A"])
    assert untruths(tileset.grid, tileset.tiles["A"], art.regions) == []
    assert "nan" not in svg_fragment(art.drawing)


def test_terrains_of_one_colour_get_different_textures():
    terrains = {name: Terrain(name, colour="#80a060") for name in "abcdef"}
    terrains["g"] = Terrain("g", colour="#80a060", texture="trees")
    assert len(set(textures_of(terrains).values())) == 7


def test_a_terrain_without_a_texture_gets_one_from_its_shape_and_colour_and_not_its_name():
    terrains = [
        Terrain("sea", colour="#9cc56b", fills=True),
        Terrain("grass", colour="#5b9bd5"),
        Terrain("wood", colour="#7d7a78"),
        Terrain("road", "path", colour="#5b9bd5"),
        Terrain("river", "path", colour="#f3ead3"),
    ]
    textures = textures_of({terrain.name: terrain for terrain in terrains})
    assert list(textures.values()) == ["tufts", "waves", "peaks", "stream", "verges"]


def test_the_ink_style_is_black_and_white_and_leaves_most_of_the_paper_bare():
    tileset = shipped("midgard").tileset
    picture = tile_picture(tileset, tileset.tiles["S"], "ink")
    paths = [leaf for leaf in leaves(picture.drawing) if isinstance(leaf, Path)]
    assert {p.fill for p in paths} | {p.stroke for p in paths} == {None, "#000000", "#ffffff"}
    grey = Rendered(tileset.grid, picture.drawing, pixels=500).image.convert("L")
    assert ImageStat.Stat(grey).mean[0] > 0.8 * 255


def test_a_drawing_is_reused_until_something_that_shows_changes():
    tileset = small_set({"A": CORNER_FORT})
    drawing = draw_tile(tileset, tileset.tiles["A"]).drawing
    recounted = small_set({"B": CORNER_FORT, "A": {**CORNER_FORT, "count": 5}})
    recoloured = small_set({"A": CORNER_FORT}, {"field": {"colour": "#aacc66", "fills": True}})
    assert draw_tile(recounted, recounted.tiles["A"]).drawing is drawing
    assert "#aacc66" in svg_fragment(draw_tile(recoloured, recoloured.tiles["A"]).drawing)
    assert svg_fragment(draw_tile(recounted, recounted.tiles["B"]).drawing) != svg_fragment(drawing)


def test_a_tile_looks_the_same_in_every_run():
    script = (
        "from tilekit.files.load import load_ruleset as load; from tilekit.art import svg, tiles;"
        "s = load('fjords').tileset; print(svg.to_svg(tiles.tile_picture(s, s.tiles['start1'])))"
    )
    env = {**os.environ, "PYTHONHASHSEED": "7"}
    ran = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    tileset = shipped("fjords").tileset
    assert ran.stdout.strip() == to_svg(tile_picture(tileset, tileset.tiles["start1"]))


@pytest.mark.parametrize("game", ["midgard-taverns", "fjords"])
@pytest.mark.parametrize("inset", [0, 9])
def test_a_name_keeps_within_the_tile_and_off_its_symbols(game, inset):
    tileset = shipped(game).tileset
    safe = shapely.Polygon(corners(tileset.grid, -inset))
    for tile in tileset.tiles.values():
        tag, text = leaves(whole := name_tag(tileset, tile, "colour", inset, tile.name, ""))
        rim = [whole.transform.moved(step[-2:]) for step in tag.outline[0].steps]
        box = shapely.MultiPoint(rim).convex_hull
        symbols = shapely.MultiPoint(draw_tile(tileset, tile).symbol_spots).buffer(ICON_RADIUS)
        assert text.text == tile.name
        assert safe.contains(box) and not box.intersects(symbols), tile.name


def test_every_icon_differs_even_in_ink():
    symbols = {icon: Symbol(icon) for icon in EMBLEMS}
    assert get_args(Icon) == tuple(symbols)
    tileset = replace(shipped("midgard").tileset, symbols=symbols)
    assert len({svg_fragment(draw_symbol(tileset, name, "ink")) for name in symbols}) == len(
        symbols
    )


def test_badges_have_as_many_letters_as_tell_them_apart():
    names = ["ore", "sand", "silk", "gold1", "gold2"]
    tileset = replace(shipped("midgard").tileset, symbols={name: Symbol(name) for name in names})
    letters = [leaves(draw_symbol(tileset, name))[-1].text for name in names]
    assert letters == ["O", "Sa", "Si", "1", "2"]


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        ("symbol_3 symbol_12 symbol_1", "3 12 1"),
        ("gold5 gold2 wood2", "G5 G2 W2"),
        ("gold5 gem5 gold2", "G·1 Ge G2"),
    ],
)
def test_a_badge_shows_the_number_in_its_name_and_never_another(names, shown):
    symbols = {name: Symbol(name) for name in names.split()}
    tileset = replace(shipped("midgard").tileset, symbols=symbols)
    assert [leaves(draw_symbol(tileset, name))[-1].text for name in symbols] == shown.split()


def test_a_symbol_gets_the_icon_that_it_is_called_after_unless_another_has_it():
    symbols = [Symbol("Birds"), Symbol("gem"), Symbol("ruby", "gem"), Symbol("fox", "star")]
    tileset = replace(shipped("midgard").tileset, symbols={it.name: it for it in symbols})
    bare = replace(tileset, symbols={})
    assert draw_symbol(tileset, "Birds") is draw_symbol(bare, "bird")
    assert not any(isinstance(leaf, Text) for leaf in leaves(draw_symbol(tileset, "Birds")))
    assert draw_symbol(tileset, "fox") is draw_symbol(bare, "star")
    assert leaves(draw_symbol(tileset, "gem"))[-1].text == "G"


def test_a_group_has_its_own_back_which_shows_in_ink_too():
    tileset = shipped("fjords").tileset
    start, one, other = (tileset.tiles[name] for name in ("start1", "FFFFFF", "MMMMMM"))
    assert draw_back(tileset, one) is draw_back(tileset, other)
    assert svg_fragment(draw_back(tileset, start, "ink")) != svg_fragment(
        draw_back(tileset, one, "ink")
    )
    bled = Rendered(tileset.grid, draw_back(tileset, start, bleed=10), bleed=10)
    assert bled.colour_at((57, 0)) == rgb(tileset.back_of(start).colour)


@pytest.mark.parametrize(("shape", "count"), [("path", 4), ("area", 9), ("site", 3), ("path", 20)])
def test_terrains_with_no_colour_get_distinct_ones(shape, count):
    terrains = [Terrain("land", fills=True), Terrain("given", colour="#58a0d8")]
    terrains += [Terrain(f"t{number}", shape) for number in range(count)]
    colours = [it.colour for it in coloured({it.name: it for it in terrains}).values()]
    assert colours[1] == "#58a0d8"
    assert all(difference(rgb(a), rgb(b)) > 30 for a, b in combinations(colours, 2))


def test_two_paths_with_no_colour_are_drawn_apart():
    names = ["a", "b", "c", "d"]
    tileset = small_set(
        {name: {"edges": [name, "field"] * 2, "segments": [{name: ["N", "S"]}]} for name in names},
        {name: {"shape": "path", "texture": "plain"} for name in names},
        edges={name: ["field", name, "field"] for name in names},
    )
    drawings = (draw_tile(tileset, tile).drawing for tile in tileset.tiles.values())
    seen = [Rendered(tileset.grid, drawing).colour_at((0, -48)) for drawing in drawings]
    assert all(difference(one, other) > 30 for one, other in combinations(seen, 2))
