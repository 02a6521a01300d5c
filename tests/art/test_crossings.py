"""Every path is easy to follow, on every tile that pairs eight ends."""

from itertools import combinations

import numpy as np
import pytest
import shapely

from tests.art.helpers import area_of, untruths
from tests.helpers import loaded
from tilekit.art.geometry import as_line
from tilekit.art.ground.layout import lay_out
from tilekit.art.looks import coloured
from tilekit.art.shapes import leaves
from tilekit.art.tiles import _subject, draw_tile

TILE = shapely.box(-50, -50, 50, 50)
WAYS_TO_WRITE = {
    "paths alone": ["line", "line"],
    "on a fill": ["ground", "line", "ground", "line", "ground"],
}


def pairings(ends):
    if not ends:
        yield ()
    for other in ends[1:]:
        for rest in pairings([end for end in ends[1:] if end != other]):
            yield ((ends[0], other), *rest)


def unturned(pairs):
    turns = (
        sorted(tuple(sorted((end + n) % 8 for end in pair)) for pair in pairs) for n in (0, 2, 4, 6)
    )
    return tuple(min(turns))


KINDS = sorted(set(map(unturned, pairings(list(range(8))))))


def tiles_of(edge, kinds, prefix="t"):
    places = [place for place, terrain in enumerate(edge, 1) if terrain == "line"]
    tiles = {
        f"{prefix}{number}": {
            "edges": ["two"] * 4,
            "segments": [
                {"line": [f"{'NESW'[end // 2]}{places[end % 2]}" for end in pair]} for pair in pairs
            ],
        }
        for number, pairs in enumerate(kinds)
    }
    terrains = {"line": {"shape": "path"}} | ({"ground": {"fills": True}} if edge[2:] else {})
    return loaded(
        tiles={"grid": "square", "terrains": terrains, "edges": {"two": edge}, "tiles": tiles}
    )


def heading(line, point):
    along = line.project(point)
    before, after = (complex(*line.interpolate(along + step).coords[0]) for step in (-2, 2))
    return (after - before) / abs(after - before)


@pytest.mark.parametrize("way", WAYS_TO_WRITE)
def test_paths_cross_only_if_they_must_and_then_steeply_and_two_at_a_time(way):
    tileset = tiles_of(WAYS_TO_WRITE[way], KINDS)
    assert len(KINDS) == 35
    for pairs, tile in zip(KINDS, tileset.tiles.values(), strict=True):
        art, tracks = draw_tile(tileset, tile), lay_out(_subject(tileset, tile)).plan.tracks
        assert (art.problems, untruths(tileset.grid, tile, art.regions)) == ((), [])
        lines = [as_line(tracks[path].lines[0]).intersection(TILE) for path in range(4)]
        width, crossings = tracks[0].width, []
        for ((a, b), one), ((c, d), other) in combinations(zip(pairs, lines, strict=True), 2):
            if (a < c < b) == (a < d < b):
                assert one.distance(other) > 1.5 * width, pairs
                continue
            crossings.append(at := one.intersection(other))
            assert at.geom_type == "Point", pairs
            assert abs((heading(one, at) / heading(other, at)).imag) > np.sin(np.pi / 4), pairs
        assert all(p.distance(q) > 1.5 * width for p, q in combinations(crossings, 2)), pairs


def test_paths_that_are_left_in_a_heap_get_a_warning(monkeypatch):
    monkeypatch.setattr("tilekit.art.ground.routes.untangled", lambda plan, lines, areas: lines)
    tileset = tiles_of(["line", "line"], [((0, 4), (1, 5), (2, 6), (3, 7))], "heap")
    (problem,) = draw_tile(tileset, tileset.tiles["heap0"]).problems
    assert "at one spot" in problem.message


def test_a_track_keeps_its_full_width_between_close_crossings():
    tileset = tiles_of(WAYS_TO_WRITE["on a fill"], [((0, 4), (1, 5), (2, 6), (3, 7))])
    tile = tileset.tiles["t0"]
    tracks = lay_out(_subject(tileset, tile)).plan.tracks.values()
    colour = coloured(tileset.terrains)["line"].colour
    painted = [it for it in leaves(draw_tile(tileset, tile).drawing) if it.fill == colour]
    whole = shapely.union_all([area_of(it.outline) for it in painted])
    assert all((track.body & TILE).difference(whole.buffer(0.2)).is_empty for track in tracks)
