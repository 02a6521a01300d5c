"""The picture is true: its regions have the tile's own structure, and its paint follows them."""

from dataclasses import replace

import pytest
import shapely

from tests.art.awkward import awkward_tileset
from tests.art.helpers import (
    Rendered,
    area_of,
    band_middle,
    bridges,
    difference,
    on_side,
    rgb,
    small_set,
    untruths,
)
from tests.generate import generated_tileset
from tests.helpers import loaded, shipped
from tilekit.art.cells import step_angle
from tilekit.art.shapes import placed, polygon
from tilekit.art.tiles import draw_cell, draw_tile
from tilekit.files.load import load_any
from tilekit.files.search import shipped_games
from tilekit.model.tile import edges_match

DRAFTS = ("midgard", "midgard-river", "midgard-taverns", "fjords")


def assert_true(tileset):
    for tile in tileset.tiles.values():
        for part, (_, face) in enumerate(tile.cells):
            art = draw_cell(tileset, tile, part)
            assert untruths(tileset.grid, face, art.regions) == [], tile.name
            assert art.problems == ()


@pytest.mark.parametrize("name", DRAFTS)
def test_every_draft_tile_is_drawn_true(shared, name):
    assert_true(load_any(shared / "drafts" / "tilesets" / f"{name}.yaml"))


@pytest.mark.parametrize("name", shipped_games())
def test_every_shipped_tile_is_drawn_true(name):
    assert_true(shipped(name).tileset)


@pytest.mark.parametrize("seed", range(12))
def test_generated_tiles_are_drawn_true(seed):
    assert_true(generated_tileset(seed))


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_an_awkward_tile_is_drawn_true_or_else_named(grid):
    tiles = [
        (s, t) for seed in range(5) for s in [awkward_tileset(seed, grid)] for t in s.tiles.values()
    ]
    named = 0
    for tileset, tile in tiles:
        art = draw_tile(tileset, tile)
        named += bool(art.problems)
        if not art.problems:
            assert untruths(tileset.grid, tile, art.regions) == [], (tileset.name, tile.name)
    assert named <= len(tiles) / 10


def test_a_tile_that_cannot_be_drawn_is_named_with_its_line():
    comb = {
        "edges": ["comb"] * 4,
        "segments": [{"road": [f"{s}{n}"]} for s in "NESW" for n in (2, 4, 6)],
    }
    comb["segments"][0]["symbols"] = ["ore"] * 12
    tileset = small_set(
        {"comb": comb}, edges={"comb": ["field", "road"] * 3 + ["field"]}, symbols={"ore": {}}
    )
    (problem,) = draw_tile(tileset, tileset.tiles["comb"]).problems
    assert problem.message.startswith("tile comb can't be drawn truthfully: ")
    assert (problem.severity, problem.source) == ("warning", tileset.tiles["comb"].source)


@pytest.mark.parametrize(
    ("segments", "fault"),
    [
        ([{"road": ["E", "W"]}, {"shrine": []}], "shrine doesn't border field@"),
        ([{"road": ["E", "W"]}, {"field": ["N", "E", "S", "W"]}], "field falls into pieces"),
        (
            [
                {"road": ["E", "W"]},
                {"field": ["N", "E1"]},
                {"field": ["W3"]},
                {"field": ["E3", "S", "W1"]},
            ],
            "field@N touches field@W3",
        ),
    ],
)
def test_a_plan_that_is_left_unmended_is_reported(monkeypatch, segments, fault):
    tile = {"edges": ["field", "road", "field", "road"], "segments": segments}
    tileset = small_set({"mended": tile, "unmended": tile})
    assert draw_tile(tileset, tileset.tiles["mended"]).problems == ()
    monkeypatch.setattr("tilekit.art.ground.layout.mend", lambda plan: None)
    (problem,) = draw_tile(tileset, tileset.tiles["unmended"]).problems
    assert fault in problem.message


class TestTheCheckCanFail:
    """Tile D has a fort (0), a road (1), a field between them (2), and a field beyond (3)."""

    @pytest.fixture
    def faults(self):
        tileset = shipped("midgard").tileset
        tile = tileset.tiles["D"]
        self.areas = [area_of(region) for region in draw_tile(tileset, tile).regions]

        def with_regions(**changed):
            areas = [
                changed.get(name, self.areas[i])
                for i, name in enumerate(["fort", "road", "near", "far"])
            ]
            outlines = [
                sum(
                    (
                        polygon(ring.coords[:-1])
                        for ring in shapely.get_rings(shapely.get_parts(area))
                    ),
                    (),
                )
                for area in areas
            ]
            return untruths(tileset.grid, tile, outlines)

        assert with_regions() == []
        return with_regions

    def test_on_a_broken_road(self, faults):
        assert faults(road=self.areas[1] - shapely.box(-3, -50, 3, 50)) == ["1 isn't one region"]

    def test_on_fields_that_meet(self, faults):
        gap = self.areas[1] & shapely.box(-3, -50, 3, 50)
        assert "2 touches 3" in faults(
            road=self.areas[1] - gap, far=self.areas[3] | gap.buffer(0.05)
        )

    def test_on_a_field_that_keeps_away_from_its_fort(self, faults):
        assert faults(near=self.areas[2] - self.areas[0].buffer(2)) == ["0 doesn't border 2"]

    def test_on_a_fort_that_stops_short_of_the_rim(self, faults):
        assert "0 isn't at the rim on side 0" in faults(
            fort=self.areas[0] & shapely.box(-50, -48, 50, 50)
        )

    def test_on_a_field_that_covers_the_fort(self, faults):
        assert "two regions overlap by more than a bridge" in faults(
            near=self.areas[2] | self.areas[0]
        )


def test_only_tiles_whose_paths_cross_have_a_bridge():
    tileset = shipped("midgard-river").tileset
    regions = {name: draw_tile(tileset, tile).regions for name, tile in tileset.tiles.items()}
    bridged = {name for name in regions if bridges([area_of(r) for r in regions[name]])}
    assert bridged == {"bridge", "gate-bridge", "dungeon-bridge"}


def test_paths_alone_are_drawn_true_on_bare_ground():
    assert_true(
        loaded(
            tiles="""
            grid: square
            terrains: {line: {colour: "#f3ead3", shape: path}}
            edges: {two: [line, line]}
            tiles:
              bends:
                edges: [two, two, two, two]
                segments: [line: [N2, E1], line: [E2, S1], line: [S2, W1], line: [W2, N1]]
              weave:
                edges: [two, two, two, two]
                segments: [line: [N1, S2], line: [N2, S1], line: [E1, W2], line: [E2, W1]]
            """
        )
    )


@pytest.mark.parametrize("name", ["midgard-river", "fjords"])
def test_the_paint_follows_the_regions(name):
    """Without texture, a region shows its terrain's colour everywhere but under the furniture."""
    tileset = shipped(name).tileset
    plain = {name: replace(terrain, texture="plain") for name, terrain in tileset.terrains.items()}
    tileset = replace(tileset, terrains=plain)
    lattice = [(x, y) for x in range(-48, 50, 3) for y in range(-57, 58, 3)]
    for tile in list(tileset.tiles.values())[::2]:
        art = draw_tile(tileset, tile)
        picture = Rendered(tileset.grid, art.drawing)
        regions = [area_of(region) for region in art.regions]
        furniture = shapely.union_all([*bridges(regions), shapely.MultiPoint(art.symbol_spots)])
        for segment, region in zip(tile.segments, regions, strict=True):
            inside = shapely.contains_xy(region.buffer(-1.5) - furniture.buffer(10), lattice)
            colour = rgb(plain[segment.terrain].colour)
            seen = [
                picture.colour_at(point) for point, ok in zip(lattice, inside, strict=True) if ok
            ]
            right = sum(difference(pixel, colour) < 3 for pixel in seen)
            assert right >= 0.85 * len(seen), (tile.name, segment.terrain)


@pytest.mark.parametrize("name", ["midgard-river", "fjords", "willowmere"])
def test_each_band_shows_its_terrain_past_the_rim(name):
    tileset = shipped(name).tileset
    for tile in list(tileset.tiles.values())[::2]:
        picture = Rendered(tileset.grid, draw_tile(tileset, tile, bleed=8).drawing, bleed=8)
        for band, segment in tile.segment_at.items():
            beyond = [band_middle(tileset.grid, tile, band, -out / 2) for out in range(1, 16)]
            seen = picture.terrain_at(beyond, tileset)
            assert seen == tile.segments[segment].terrain, (tile.name, band)


@pytest.mark.parametrize(
    ("game", "names"),
    [("midgard-river", ("L", "V", "bridge", "bend")), ("fjords", ("start1", "FFFSSS"))],
)
def test_matching_sides_meet_without_a_seam_in_any_rotation(game, names):
    tileset = shipped(game).tileset
    grid, shares = tileset.grid, [i / 50 for i in range(8, 43)]
    rims = {0: [], grid.opposite(0): []}
    for tile in map(tileset.tiles.get, names):
        for rotation in range(len(grid.sides)):
            turned = placed(
                draw_tile(tileset, tile, bleed=2).drawing, turn=rotation * step_angle(grid)
            )
            picture = Rendered(grid, turned, bleed=2, pixels=312)
            for side, found in rims.items():
                colours = [picture.colour_at(on_side(grid, side, share, 0)) for share in shares]
                found.append((tile.turned(rotation).edges[side], colours))
    ours, theirs = rims.values()
    pairs = [(a, b) for edge, a in ours for other, b in theirs if edges_match(edge, other)]
    assert len(pairs) > 10
    for here, there in pairs:
        # A thin line may fall on one side of a pixel here, and on the other there.
        assert sum(difference(a, b) > 45 for a, b in zip(here, there[::-1], strict=True)) <= 3
