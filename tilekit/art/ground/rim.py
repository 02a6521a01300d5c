"""Where each band meets the rim. That depends on its edge alone, so laid tiles line up."""

from dataclasses import dataclass
from itertools import groupby

import numpy as np

from tilekit.art.geometry import Area, Curve, enclosed
from tilekit.art.ground.curves import Plane
from tilekit.model.tile import Band, Tile

_MOST_OF_ITS_SHARE = 0.62
"""A path leaves the rest of its share of a side to its neighbours."""
_WIDEST_OF_SEVERAL = 7.0
"""Paths that share a side need room to cross and to pass each other."""


@dataclass(frozen=True)
class Stretch:
    """One band's part of the rim, between two places (see Plane)."""

    segment: int
    start: float
    end: float
    middle: float
    width: float
    """Of a path's track. It is 0 for an area."""
    has_verge: bool
    """A path with no area beside it has more of the rim than its track needs."""


Run = tuple[float, float]
"""Where a segment's bands follow one another round the rim. It may go on past corner 0."""


def stretches(plane: Plane, tile: Tile, path_widths: dict[str, float]) -> list[Stretch]:
    """Every band, clockwise."""
    found = []
    for side, edge in enumerate(tile.edges):
        share = 1 / len(edge)
        most = _MOST_OF_ITS_SHARE * share * plane.side_length
        widths = [min(path_widths.get(terrain, 0), most) for terrain in edge]
        if sum(map(bool, widths)) > 1:
            widths = [min(width, _WIDEST_OF_SEVERAL) for width in widths]
        cuts = [side + i / len(edge) for i in range(len(edge) + 1)]
        narrowed = set()
        for i in range(1, len(edge)):
            before, after = widths[i - 1 : i + 1]
            if bool(before) != bool(after):
                slack = (share - (before + after) / plane.side_length) / 2
                cuts[i] += slack if after else -slack
                narrowed.add(i)
        for i, width in enumerate(widths):
            has_verge = bool(width) and not {i, i + 1} <= narrowed
            segment, middle = tile.segment_at[Band(side, i)], side + (i + 0.5) * share
            found.append(Stretch(segment, cuts[i], cuts[i + 1], middle, width, has_verge))
    return found


def runs(rim: list[Stretch], segment: int) -> list[tuple[Stretch, Run, Stretch]]:
    """A segment's runs, each between the bands before and after it. A whole rim has none."""
    first = next((i for i, stretch in enumerate(rim) if stretch.segment != segment), None)
    if first is None:
        return []
    found = []
    order = [(first + i) % len(rim) for i in range(len(rim))]
    for ours, together in groupby(order, lambda i: rim[i].segment == segment):
        if ours:
            indices = list(together)
            start, end = rim[indices[0]].start, rim[indices[-1]].end
            run = (start, end if end > start else end + rim[-1].end)
            found.append((rim[indices[0] - 1], run, rim[(indices[-1] + 1) % len(rim)]))
    return found


def beyond(plane: Plane, run: Run, distance: float) -> Curve:
    """A run moved outwards, with the corners that it passes."""
    start, end = run
    passed = range(int(start // 1) + 1, -int(-end // 1))
    places = [start, *passed, end]
    return np.array([plane.on_rim(place) + plane.outward(place) * distance for place in places])


def skirt(plane: Plane, stretch: Stretch, depth: float) -> Area:
    """The band carried on past the rim. It starts just inside, so that no hairline shows."""
    run = (stretch.start, stretch.end)
    return enclosed(np.concatenate((beyond(plane, run, -0.02), beyond(plane, run, depth)[::-1])))


def probes(plane: Plane, stretch: Stretch) -> Curve:
    """Points just inside the rim, which must be the band's own."""
    places = [stretch.start + (stretch.end - stretch.start) * share for share in (0.25, 0.5, 0.75)]
    return np.array([plane.on_rim(place) - 0.3 * plane.outward(place) for place in places])
