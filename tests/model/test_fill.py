import json

import pytest

from tests.generate import generated_tileset
from tests.helpers import loaded
from tilekit.files.load import load_any
from tilekit.model.fill import bands_of, fill_terrain, with_fill
from tilekit.model.grid import SQUARE
from tilekit.model.naming import band_name, segment_name

WORDS = """
grid: square
terrains:
  grass: {fills: true}
  lane: {shape: path}
  brook: {shape: path}
  town: {}
  wood: {}
  well: {shape: site}
symbols: {deer: {}}
edges:
  g: [grass]
  t: [town]
  w: [wood]
  l: [grass, lane, grass]
  b: [grass, brook, grass]
"""


def tile(written):
    return loaded(tiles=f"{WORDS}tiles:\n  it: {{{written}}}").tiles["it"]


def fields(it):
    grass = (segment for segment in it.segments if segment.terrain == "grass")
    return [" ".join(band_name(SQUARE, band) for band in segment.bands) for segment in grass]


def beside(it, segment):
    return [segment_name(SQUARE, it, other) for other in it.bordering(segment)]


@pytest.mark.parametrize("name", ["midgard", "midgard-river", "midgard-taverns", "fjords"])
@pytest.mark.parametrize("copy", ["draft", "shipped"])
def test_tiles_equal_the_reference(shared, name, copy):
    expected = json.loads((shared / "reference/tiles.json").read_text())[name]
    tileset = load_any(shared / f"drafts/rulesets/{name}.yaml" if copy == "draft" else name).tileset

    def described(it):
        segments = [
            {"terrain": s.terrain, "bands": [band_name(tileset.grid, band) for band in s.bands]}
            | ({"symbols": list(s.symbols)} if s.symbols else {})
            for s in it.segments
        ]
        shape = {"segments": segments, "borders": [list(pair) for pair in it.borders]}
        return {"count": it.count, "rotations": len(it.rotations), **shape}

    assert {name: described(tileset.tiles[name]) for name in expected} == expected


def test_a_path_across_the_tile_parts_the_fill():
    it = tile("edges: [t, l, g, l], segments: [town: [N], lane: [E, W]]")
    assert fields(it) == ["E1 W3", "E3 S1 W1"]
    assert beside(it, 0) == ["grass@E1"]
    assert [segment.derived for segment in it.segments] == [False, False, True, True]


def test_a_path_that_stops_in_the_middle_parts_nothing():
    it = tile("edges: [g, g, l, g], segments: [lane: [S]]")
    assert fields(it) == ["N1 E1 S1 S3 W1"]
    assert it.segments[0].ends_at is None


def test_paths_with_one_end_meet_in_the_middle():
    it = tile("edges: [t, l, l, g], segments: [town: [N], lane: [E], lane: [S]]")
    assert fields(it) == ["E1 S3 W1", "E3 S1"]
    assert [segment.ends_at for segment in it.segments[1:3]] == [None, None]


def test_a_lone_path_ends_at_the_area_with_most_bands():
    it = tile("edges: [w, t, t, l], segments: [wood: [N], town: [E, S], lane: [W]]")
    assert it.segments[2].ends_at == 1
    assert fields(it) == ["W1", "W3"]
    assert beside(it, 0) == ["grass@W3"]


def test_a_lone_path_ends_at_a_site_rather_than_an_area():
    it = tile("edges: [t, g, l, g], segments: [town: [N], lane: [S], well: []]")
    assert it.segments[1].ends_at == 2
    assert fields(it) == ["E1 S1 S3 W1"]


@pytest.mark.parametrize(
    ("end", "index", "expected"),
    [
        ("town@N", 0, ["E1", "E3 W1"]),
        ("town@S", 1, ["E1 W1", "E3"]),
        ("grass", 3, ["E1 E3 W1"]),
    ],
)
def test_ends_at_says_where_a_path_stops(end, index, expected):
    lane = f"{{terrain: lane, reaches: [E], ends_at: {end}}}"
    it = tile(f"edges: [t, l, t, g], segments: [town: [N], town: [S], {lane}]")
    assert it.segments[2].ends_at == index
    assert fields(it) == expected


def test_a_path_may_end_at_another():
    lane = "{terrain: lane, reaches: [S], ends_at: brook}"
    it = tile(f"edges: [g, b, l, b], segments: [brook: [E, W], {lane}]")
    assert fields(it) == ["N1 E1 W3", "E3 S1", "S3 W1"]


def test_a_bare_corner_between_two_segments_is_fill():
    it = tile("edges: [t, t, w, w], segments: [town: [N, E], wood: [S, W]]")
    assert fields(it) == [""]
    assert beside(it, 0) == ["grass"]


def test_with_no_fill_they_border_each_other():
    it = tile("edges: [t, t, w, w], segments: [town: [N, E], wood: [S, W]], fill: none")
    assert fields(it) == []
    assert beside(it, 0) == ["wood"]


def test_fill_that_is_shut_in_comes_last():
    it = tile("edges: [w, t, g, t], segments: [wood: [N], town: [E, W]]")
    assert fields(it) == ["S1", ""]
    assert beside(it, 0) == ["grass#1"]


def test_corners_give_edges_and_segments():
    it = tile("corners: [town, wood, grass, town]")
    assert it.edges == (("town", "wood"), ("wood", "grass"), ("grass", "town"), ("town",))
    assert [segment.terrain for segment in it.segments] == ["town", "wood", "grass"]
    assert it.borders == ((0, 1), (0, 2), (1, 2))


def test_a_site_borders_all_the_fill_unless_it_says_otherwise():
    lane = "edges: [g, l, g, l], segments: [lane: [E, W], "
    assert beside(tile(lane + "well: []]"), 1) == ["grass@N", "grass@S"]
    written = tile(lane + "{terrain: well, borders: [lane, grass@S]}]")
    assert beside(written, 1) == ["lane", "grass@S"]


def test_symbols_at_reaches_a_derived_segment():
    it = tile("edges: [g, l, g, l], segments: [lane: [E, W]], symbols_at: {grass@E3: [deer, deer]}")
    assert [segment.symbols for segment in it.segments] == [(), (), ("deer", "deer")]


@pytest.mark.parametrize(
    ("rest", "grass"),
    [
        ("edges: [t, t, g, t], segments: [town: [N], town: [E], town: [W]", "grass: [S]"),
        ("edges: [t, t, w, w], segments: [town: [N, E], wood: [S, W]", "grass: []"),
        ("edges: [w, t, g, t], segments: [wood: [N], town: [E, W]", "grass: [S], grass: []"),
    ],
)
def test_writing_out_the_derived_fill_gives_the_same_tile(rest, grass):
    assert tile(f"{rest}, {grass}]").pattern == tile(f"{rest}]").pattern


@pytest.mark.parametrize("seed", range(10))
def test_every_band_is_in_one_segment_and_turning_a_tile_turns_its_fill(seed):
    tileset = generated_tileset(seed)
    fill = fill_terrain(tileset.terrains)

    def derived(it):
        written = [segment for segment in it.segments if not segment.derived]
        return with_fill(it.edges, written, fill)[0]

    for it in tileset.tiles.values():
        owned = sorted((band, s.terrain) for s in it.segments for band in s.bands)
        assert owned == list(bands_of(it.edges).items())
        sides = len(it.edges)
        turned_back = [
            sorted(((side - 1) % sides, position) for side, position in segment.bands)
            for segment in derived(it.turned(1))
        ]
        assert sorted(turned_back) == sorted(list(segment.bands) for segment in derived(it))
