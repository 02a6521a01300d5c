"""Designing the plainest tile that has some given edges, as a tile set would write it."""

from collections import Counter, defaultdict
from typing import NamedTuple

from tilekit.model.fill import edges_between, fill_terrain, places_to_end, runs_of
from tilekit.model.naming import band_name
from tilekit.model.ruleset import Ruleset
from tilekit.model.tile import Edge, Segment, edges_fit
from tilekit.model.tileset import TileSet

Needs = tuple[Edge | None, ...]
"""For each side, the edge that it must have, or None where any will do."""


class Filler(NamedTuple):
    edges: tuple[Edge, ...]
    written: dict[str, object]


def filler_for(rules: Ruleset, needs: Needs) -> Filler | None:
    """None if the set's words can't write one."""
    tileset = rules.tileset
    usual = _plainest_edge(tileset)
    edges = tuple(_named_mate(rules, edge) if edge else usual for edge in needs)
    if all(edge in tileset.edges.values() for edge in edges):
        return Filler(edges, _by_edges(tileset, edges))
    corners = _corners(needs, usual[0])
    filler = Filler(edges_between(corners), {"corners": corners})
    return filler if fills(rules, filler.edges, needs) else None


def fills(rules: Ruleset, edges: tuple[Edge, ...], needs: Needs) -> bool:
    """Whether a tile with these edges would, turned in any way."""
    return any(
        all(
            needed is None or edges_fit(edges[side - turn], needed[::-1], rules.laying.must_match)
            for side, needed in enumerate(needs)
        )
        for turn in range(len(edges))
    )


def _plainest_edge(tileset: TileSet) -> Edge:
    uses = Counter(edge for tile in tileset.tiles.values() for edge in tile.edges)
    fill = fill_terrain(tileset.terrains)
    return min(uses, key=lambda edge: (edge != (fill,), len(edge), -uses[edge]))


def _named_mate(rules: Ruleset, needed: Edge) -> Edge:
    """Where not all terrains must match, an edge that has a name may do for one that has none."""
    named = rules.tileset.edges.values()
    mates = (edge for edge in named if edges_fit(edge, needed[::-1], rules.laying.must_match))
    return needed if needed in named else next(mates, needed)


def _corners(needs: Needs, usual: str) -> list[str]:
    """A corner begins its own side, and ends the one before."""
    before = needs[-1:] + needs[:-1]
    return [
        own[0] if own else last[-1] if last else usual
        for own, last in zip(needs, before, strict=True)
    ]


def _by_edges(tileset: TileSet, edges: tuple[Edge, ...]) -> dict[str, object]:
    segments = _segments(tileset, edges)
    written: list[object] = [{s.terrain: _reaches(tileset, edges, s)} for s in segments]
    paths = [i for i, s in enumerate(segments) if tileset.terrains[s.terrain].shape == "path"]
    dead_ends = [i for i in paths if len(segments[i].bands) == 1]
    if len(places := places_to_end(segments, dead_ends, tileset.terrains)) > 1:
        path, area = segments[dead_ends[0]], segments[places[0]]
        written[dead_ends[0]] = {
            "terrain": path.terrain,
            "reaches": _reaches(tileset, edges, path),
            "ends_at": f"{area.terrain}@{_reaches(tileset, edges, area)[0]}",
        }
    return {"edges": [tileset.edge_name(edge) for edge in edges], "segments": written}


def _segments(tileset: TileSet, edges: tuple[Edge, ...]) -> list[Segment]:
    """Each run of a terrain along the rim, but a path that comes in and goes out is one."""
    runs: defaultdict[str, list[Segment]] = defaultdict(list)
    for run in runs_of(edges, fill_terrain(tileset.terrains)):
        runs[run.terrain].append(run)
    for terrain, alike in runs.items():
        if tileset.terrains[terrain].shape == "path" and len(alike) == 2:
            runs[terrain] = [Segment(terrain, tuple(sorted(alike[0].bands + alike[1].bands)))]
    return [segment for alike in runs.values() for segment in alike]


def _reaches(tileset: TileSet, edges: tuple[Edge, ...], segment: Segment) -> list[str]:
    return [
        tileset.grid.sides[band.side]
        if edges[band.side].count(segment.terrain) == 1
        else band_name(tileset.grid, band)
        for band in segment.bands
    ]
