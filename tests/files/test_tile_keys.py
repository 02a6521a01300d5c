"""`not_borders`, and the symbols of a whole tile."""

import math
from itertools import combinations, permutations

import pytest
import shapely

from tests.art.helpers import area_of, untruths
from tests.files import helpers
from tests.files.helpers import edited, only_finding, write
from tilekit.art.icons import ICON_RADIUS
from tilekit.art.tiles import draw_tile
from tilekit.check.proofs.lints import lint
from tilekit.files.load import load_any
from tilekit.model.naming import segment_name

TILES = """\
format: 2
kind: tileset
grid: square
terrains: {field: {fills: true}, fort: {}, road: {shape: path}}
edges: {field: [field], fort: [fort], road: [field, road, field]}
symbols: {volcano: {}, portal: {}}
tiles:
  gap:
    count: 2
    edges: [fort, fort, fort, field]
    segments:
      - fort: [N]
      - fort: [E, S]
      - {terrain: field, reaches: [], borders: [fort@N, fort@E]}
      - {terrain: field, reaches: [W], not_borders: [fort@E]}
  plain: {edges: [field, road, field, road], segments: [road: [E, W]]}
  peak: {edges: [field, road, field, road], segments: [road: [E, W]], symbols: [volcano, portal]}
"""


@pytest.fixture
def saved(tmp_path):
    def save(old="", new=""):
        assert old in TILES
        (tmp_path / "tiles.yaml").write_text(TILES.replace(old, new), encoding="utf-8")
        return tmp_path / "tiles.yaml"

    return save


def neighbours(tileset, tile, segment):
    return {segment_name(tileset.grid, tile, other) for other in tile.bordering(segment)}


def test_two_neighbours_along_the_rim_need_not_border(saved):
    apart, beside = load_any(saved()), load_any(saved(", not_borders: [fort@E]"))
    assert neighbours(beside, beside.tiles["gap"], 3) == {"fort@N", "fort@E"}
    assert neighbours(apart, apart.tiles["gap"], 3) == {"fort@N"}
    assert neighbours(apart, apart.tiles["gap"], 2) == {"fort@N", "fort@E"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("not_borders:", "borders: [fort@E], not_borders:", "both `borders` and `not_borders`"),
        ("[fort@E]", "[field#1]", "wouldn't border each other anyway"),
        ("[fort@E]", "[field@W]", "names the segment itself"),
        ("- fort: [N]", "- {fort: [N], not_borders: [field@W]}", "needs a segment's long form"),
        ("[volcano, portal]", "[volcano, protal]", 'no symbol "protal"'),
    ],
)
def test_a_slip_gets_one_message(saved, old, new, cause):
    assert cause in only_finding(saved(old, new)).message


def test_a_symbol_of_the_whole_tile_is_on_no_segment_and_adds_no_rotation(saved):
    peak = load_any(saved()).tiles["peak"]
    assert peak.symbols == peak.turned(1).symbols == ("portal", "volcano")
    assert not any(segment.symbols for segment in peak.segments)
    assert peak.rotations == (0, 1)


def test_such_a_symbol_is_in_use_and_tells_two_tiles_apart(saved):
    assert lint(load_any(saved())) == []


def test_both_are_drawn_true(saved):
    tileset = load_any(saved())
    for tile in tileset.tiles.values():
        art = draw_tile(tileset, tile)
        assert (untruths(tileset.grid, tile, art.regions), art.problems) == ([], ())
    art = draw_tile(tileset, tileset.tiles["peak"])
    assert len(art.symbol_spots) == 2
    assert area_of(art.regions[0]).distance(shapely.MultiPoint(art.symbol_spots)) > ICON_RADIUS
    things = combinations([*art.symbol_spots, *art.spots], 2)
    assert all(math.dist(*pair) > 2 * ICON_RADIUS for pair in things)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_both_come_back_from_a_sheet(tilekit, saved, suffix):
    sheet = saved().with_name(f"sheet{suffix}")
    assert tilekit("export", saved(), "-o", sheet).code == tilekit("import", sheet).code == 0
    assert load_any(sheet.with_suffix(".yaml")) == load_any(saved())
    assert sheet.with_suffix(".yaml").read_text().startswith("format: 2\n")


NEW_KEYS = {"not_borders": ", not_borders: [fort@E]", "symbols": ", symbols: [volcano, portal]"}


@pytest.mark.parametrize(("key", "other"), list(permutations(NEW_KEYS)))
def test_each_needs_format_2(saved, key, other):
    path = saved(NEW_KEYS[other])
    path.write_text(path.read_text().replace("format: 2", "format: 1"))
    finding = only_finding(path)
    assert finding.message.startswith(f"`{key}` needs format 2")
    assert finding.remedy == "Write `format: 2` at the top."
    assert NEW_KEYS[key] in path.read_text().split("\n")[finding.source.line - 1]


def test_a_set_with_neither_comes_back_as_format_1(tilekit, saved):
    path = saved(NEW_KEYS["symbols"])
    path.write_text(path.read_text().replace(NEW_KEYS["not_borders"], ""))
    sheet = path.with_name("sheet.csv")
    assert tilekit("export", path, "-o", sheet).code == tilekit("import", sheet).code == 0
    assert sheet.with_suffix(".yaml").read_text().startswith("format: 1\n")


@pytest.mark.parametrize(
    ("version", "old", "message"),
    [(1, "shape: path", "format"), (2, "shape: site", "well is no path")],
)
def test_borders_end_is_for_a_path_in_format_2(tmp_path, version, old, message):
    tiles = edited(helpers.TILES, old, f"{old}, borders_end: true")
    game = write(tmp_path, tiles=edited(tiles, "format: 1", f"format: {version}"))
    assert message in only_finding(game).message
