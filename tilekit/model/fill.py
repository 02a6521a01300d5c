"""Works out a tile's fill, and which segments border each other, by walking round its rim.

+----------+     The rim reads: fort, field, road, field, field, field, road, field.
|\\  fort  /|
| '------' |     The road touches the rim twice, so it is a wall between the fields north
|===road===|     and south of it. The fort touches it along one stretch, and parts nothing.
|          |
+----------+
"""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from tilekit.model.tile import Band, Edge, Segment
from tilekit.model.tileset import Terrain

Terrains = Mapping[str, Terrain]
Borders = set[tuple[int, int]]


@dataclass
class _Stretch:
    """A band of the rim, or a bare corner. Fill that isn't in a segment yet has no owner."""

    band: Band | None
    owner: int | None


def fill_terrain(terrains: Terrains) -> str | None:
    return next((name for name, terrain in terrains.items() if terrain.fills), None)


def bands_of(edges: Sequence[Edge]) -> dict[Band, str]:
    """The terrain of every band, clockwise from the first corner."""
    return {
        Band(side, position): terrain
        for side, edge in enumerate(edges)
        for position, terrain in enumerate(edge)
    }


def edges_between(corners: Sequence[str]) -> tuple[Edge, ...]:
    following = [*corners[1:], corners[0]]
    return tuple((a,) if a == b else (a, b) for a, b in zip(corners, following, strict=True))


def runs_of(edges: Sequence[Edge], fill: str | None) -> list[Segment]:
    """A segment for each run of one terrain along the rim, except for the fill."""
    rim = bands_of(edges)
    runs = [list(run) for _, run in groupby(rim, rim.__getitem__)]
    if len(runs) > 1 and rim[runs[0][0]] == rim[runs[-1][0]]:
        runs[0] += runs.pop()
    return [Segment(rim[run[0]], tuple(run)) for run in runs if rim[run[0]] != fill]


def has_one_end(segment: Segment, terrains: Terrains) -> bool:
    return terrains[segment.terrain].shape == "path" and len(segment.bands) == 1


def places_to_end(
    segments: Sequence[Segment], loose: Sequence[int], terrains: Terrains
) -> list[int]:
    """Where the paths with one end and no `ends_at` stop. Several places are a tie.

    With none they stop in the middle of the tile.
    """
    shapes = [terrains[segment.terrain] for segment in segments]
    if sites := [i for i, terrain in enumerate(shapes) if terrain.shape == "site"]:
        return sites[:1]
    if len(loose) != 1 or any(segment.ends_at == loose[0] for segment in segments):
        return []
    areas = [i for i, terrain in enumerate(shapes) if terrain.shape == "area" and not terrain.fills]
    most = max((len(segments[i].bands) for i in areas), default=0)
    return [i for i in areas if len(segments[i].bands) == most]


def with_fill(
    edges: Sequence[Edge],
    written: Sequence[Segment],
    fill: str | None,
    *,
    meeting: Sequence[int] = (),
    fills_corners: bool = True,
) -> tuple[list[Segment], Borders]:
    """The written segments followed by the derived fill, and the borders along the rim.

    `meeting` is the paths that meet in the middle of the tile.
    """
    segments = list(written)
    rim = list(_rim(edges, written, fill if fills_corners else None))
    regions = _regions(rim, written, fill, meeting)
    if any(segment.terrain == fill for segment in written):
        _join_corners_to_written_fill(regions, written, fill)
    elif fill is not None:
        for region in regions:
            for stretch in region:
                stretch.owner = len(segments)
            bands = tuple(stretch.band for stretch in region if stretch.band)
            segments.append(Segment(fill, bands, derived=True))
    owners = [stretch.owner for stretch in rim if stretch.owner is not None]
    neighbours = zip(owners, [*owners[1:], owners[0]], strict=True)
    return segments, {border(a, b) for a, b in neighbours if a != b}


def border(one: int, other: int) -> tuple[int, int]:
    return min(one, other), max(one, other)


def ending_at(segments: Sequence[Segment], paths: Sequence[int], end: int) -> list[Segment]:
    return [replace(s, ends_at=end) if i in paths else s for i, s in enumerate(segments)]


def _rim(
    edges: Sequence[Edge], written: Sequence[Segment], corner_fill: str | None
) -> Iterator[_Stretch]:
    terrains = bands_of(edges)
    owners = {band: i for i, segment in enumerate(written) for band in segment.bands}
    bands = list(terrains)
    for band, following in zip(bands, [*bands[1:], bands[0]], strict=True):
        yield _Stretch(band, owners.get(band))
        is_bare = corner_fill not in (None, terrains[band], terrains[following])
        if is_bare and following.position == 0 and owners[band] != owners[following]:
            yield _Stretch(None, None)


def _regions(
    rim: list[_Stretch], written: Sequence[Segment], fill: str | None, meeting: Sequence[int]
) -> list[list[_Stretch]]:
    """The fill's stretches, gathered where no wall parts them. Those with no band come last."""
    solid = {i for i, segment in enumerate(written) if segment.terrain != fill}
    touches = [
        [at for at, stretch in enumerate(rim) if stretch.owner in wall]
        for wall in _walls(written, solid, meeting)
    ]
    regions: dict[tuple[int, ...], list[_Stretch]] = {}
    for at, stretch in sorted(enumerate(rim), key=lambda pair: pair[1].band is None):
        if stretch.owner not in solid:
            # A wall cuts the rim into arcs, and a region lies in one arc of every wall.
            arcs = tuple(bisect(wall, at) % len(wall) for wall in touches if wall)
            regions.setdefault(arcs, []).append(stretch)
    return list(regions.values())


def _walls(written: Sequence[Segment], solid: set[int], meeting: Sequence[int]) -> list[set[int]]:
    walls = [{i} for i in solid]
    ends = [{i, s.ends_at} for i, s in enumerate(written) if s.ends_at in solid]
    for joint in [*ends, set(meeting)]:
        joined = [wall for wall in walls if wall & joint]
        walls = [*(wall for wall in walls if wall not in joined), set[int]().union(*joined)]
    return walls


def _join_corners_to_written_fill(
    regions: list[list[_Stretch]], written: Sequence[Segment], fill: str | None
) -> None:
    """A corner that can belong to only one written segment does. Any other is left bare."""
    shut_in = [i for i, s in enumerate(written) if s.terrain == fill and not s.bands]
    for region in regions:
        owners = {stretch.owner for stretch in region if stretch.band}
        if not owners and shut_in:
            owners = {shut_in.pop(0)}
        if len(owners) == 1:
            for stretch in region:
                (stretch.owner,) = owners
