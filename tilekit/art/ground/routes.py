"""Where the paths run and end, and where the sites stand."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from tilekit.art.geometry import (
    Area,
    Curve,
    as_curve,
    as_line,
    as_points,
    depths,
    disc,
    distances_along,
    enclosed,
    evenly,
    grown,
    headings,
    holds,
    parts,
    union,
)
from tilekit.art.ground.curves import SPACING
from tilekit.art.ground.plan import Gate, GroundPlan, Hamlet, Site, Track
from tilekit.art.ground.rim import Stretch, probes
from tilekit.art.ground.untangling import untangled

RUN_ON = 96.0
"""How far a track goes past the rim: further than any bleed."""

_SITE_RADIUS = 23.0
_SMALLEST_SITE = 6.0
_ROOM_ROUND_A_SITE = 4.5
_HAMLET_RADIUS = 14.5
_CAUSEWAY_WIDTH = 13.0
_SHORTEST_PATH = 23.0
_GATE_DEPTH = 4.5
_LEAST_ROOM = 6.0
_POOL_RADIUS = 27.0
_BOW = 32.0
_APART = 0.5
"""Keeps the gates of paths that end at one area from standing on each other."""

_RADII = np.linspace(0.08, 0.8, 10)
_PLACES = np.concatenate(
    [[0j]]
    + [
        2 * radius / (1 + radius**2) * np.exp(2j * np.pi * np.arange(count) / count)
        for radius, count in zip(_RADII, (12, 12, 24, 24, 24, 24, 24, 48, 48, 48), strict=True)
    ]
)
"""Points of the disc that land evenly over a tile."""


def route_through(plan: GroundPlan, segment: int) -> Track:
    """A track that joins all of a segment's bands."""
    bands, plane = plan.bands_of(segment), plan.plane
    if len(bands) == 2:
        line = plane.across(bands[0].middle, bands[1].middle)
        return _track(plan, [(line, bands[0], bands[1])])
    fork = _between(plan, bands)
    return _track(plan, [(plane.inward(band.middle, fork), band, None) for band in bands])


def route_paths(plan: GroundPlan, paths: list[int], cores: dict[int, Area]) -> None:
    """Routes the paths that have several bands, clear of each other. They join the cores."""
    ends = {path: bands for path in paths if len(bands := plan.bands_of(path)) == 2}
    lines = {path: plan.plane.across(a.middle, b.middle) for path, (a, b) in ends.items()}
    if plan.retreat and len(lines) == 1:
        ((path, line),) = lines.items()
        room = as_line(line).distance(union(cores.values())) - ends[path][0].width
        lines[path] = _bowed(line, max(min(plan.retreat * _BOW, room), 0))
    lines = untangled(plan, lines, union(cores.values()))
    for path in paths:
        if path in lines:
            plan.tracks[path] = _track(plan, [(lines[path], ends[path][0], ends[path][1])])
        elif len(plan.bands_of(path)) > 2:
            plan.tracks[path] = route_through(plan, path)
        if path in plan.tracks:
            cores[path] = plan.tracks[path].body


def _bowed(line: Curve, reach: float) -> Curve:
    """Pushed away from the middle of the tile, and still square to the rim."""
    aside = 1j * headings(line)
    middle = len(line) // 2
    hand = 1 if (line[middle] / aside[middle]).real > 0 else -1
    return np.asarray(line + hand * reach * aside * np.sin(np.linspace(0, np.pi, len(line))) ** 2)


def route_ends(plan: GroundPlan, cores: dict[int, Area]) -> None:
    """Routes the paths that have one band, and places the sites. Both join the cores."""
    by_target: dict[int | None, list[Stretch]] = defaultdict(list)
    for segment in filter(plan.is_path, plan.segments):
        if len(bands := plan.bands_of(segment)) == 1:
            by_target[plan.tile.segments[segment].ends_at].append(bands[0])
    islands = list(filter(plan.is_island, plan.segments))
    for island in islands:
        if island in by_target:
            _place_site(plan, cores, island, by_target.pop(island))
    if None in by_target:
        _meet(plan, cores, by_target.pop(None))
    while ready := [target for target in by_target if target in cores]:
        assert ready[0] is not None
        _end_at(plan, cores, by_target.pop(ready[0]), ready[0], _heart(plan, ready[0]))
    in_a_ring = []
    for target, bands in by_target.items():
        if target is not None and plan.is_path(target):
            in_a_ring += bands
            continue
        for band in bands:
            _meet(plan, cores, [band], wish=plan.plane.in_disc(band.middle) * 0.75)
    if in_a_ring:
        _meet(plan, cores, in_a_ring)
    for island in islands:
        if island not in cores:
            _place_site(plan, cores, island, [])


def _meet(
    plan: GroundPlan, cores: dict[int, Area], bands: list[Stretch], wish: complex = 0j
) -> None:
    """Paths meet at a hamlet, or else at an area that lies between them.

    They end at an area, too, if a hamlet would cut off a field that borders it.
    """
    wish = _between(plan, bands) if len(bands) > 1 else wish
    middle = plan.plane.on_tile(np.array([wish]))[0]
    fields = {i for band in bands for i in plan.tile.bordering(band.segment) if plan.is_fill(i)}
    for area, core in list(cores.items()):
        apart = not any(plan.border(band.segment, area) for band in bands)
        if len(bands) < 2 or not apart or area in plan.tracks:
            continue
        if _depth(core, middle) > 3:
            _end_at(plan, cores, bands, area, wish)
            return
        if len(fields) > 2 and area not in plan.sites and all(plan.border(i, area) for i in fields):
            for band in bands:
                goal = _heart(plan, area) + _APART * plan.plane.in_disc(band.middle)
                _end_at(plan, cores, [band], area, goal)
            return
    free = plan.whole.difference(union(cores.values()))
    if len(bands) == 1:
        free = _reached(free, probes(plan.plane, bands[0]))
    goal, centre, room = _roomiest(plan, free, wish, _HAMLET_RADIUS + 2, bands)
    if room < _LEAST_ROOM:
        free = plan.whole.difference(_standing(plan, cores))
        goal, centre, room = _roomiest(plan, free, wish, _HAMLET_RADIUS + 2, bands)
    is_spring = len(bands) == 1 and plan.subject.textures[bands[0].segment] == "stream"
    for band in bands:
        line = plan.plane.inward(band.middle, goal)
        track = _track(plan, [(line, band, None)])
        if is_spring:
            pool = _pool(plan, centre, min(_depth(free, centre) - 6, _POOL_RADIUS))
            track = Track(track.lines, track.width, _blended(track.body, pool))
            plan.pools[band.segment] = centre
        plan.tracks[band.segment], cores[band.segment] = track, track.body
    if not is_spring:
        crowd = max(len(bands) - 4, 0) * 1.3
        widest = max(plan.tracks[band.segment].width for band in bands)
        radius = max(min(_HAMLET_RADIUS + crowd, room + 2) * plan.slimness, widest * 0.8)
        plan.hamlets.append(Hamlet(centre, radius, tuple(band.segment for band in bands)))


def _place_site(plan: GroundPlan, cores: dict[int, Area], site: int, bands: list[Stretch]) -> None:
    sharing = sum(map(plan.is_island, plan.segments))
    wanted = _SITE_RADIUS * plan.slimness / sharing**0.4
    wish = _between(plan, bands) / 2 if len(bands) > 1 else 0j
    if sharing > 1 and len(bands) < 2:
        wish = 0.7 * np.exp(2j * np.pi * plan.random.random())
    home = _home(plan, cores, site)
    goal, centre, room = _roomiest(plan, home, wish, wanted + _ROOM_ROUND_A_SITE, bands)
    radius = min(wanted, max(room - _ROOM_ROUND_A_SITE, room * 0.6, _SMALLEST_SITE * plan.slimness))
    plan.sites[site], cores[site] = Site(centre, radius), disc(centre, radius)
    _end_at(plan, cores, bands, site, goal)


def _home(plan: GroundPlan, cores: dict[int, Area], site: int) -> Area:
    """The ground on which a site may stand: that of the segments which it borders."""
    standing = _standing(plan, cores)
    free = plan.whole.difference(union([*cores.values(), standing]))
    neighbours = plan.tile.bordering(site)
    if fills := list(filter(plan.is_fill, neighbours)):
        bands = [band for fill in fills for band in plan.bands_of(fill)]
        if any(map(plan.is_inland, fills)):
            return free
        return _reached(free, np.concatenate([probes(plan.plane, band) for band in bands]))
    hosts = [cores[i] for i in neighbours if i in cores and i not in (*plan.tracks, *plan.sites)]
    home = union(hosts).intersection(plan.whole).difference(standing) if hosts else free
    return home if home.area > 100 else plan.whole.difference(standing)


def _standing(plan: GroundPlan, cores: dict[int, Area]) -> Area:
    """What nothing may be built on."""
    hamlets = [disc(hamlet.centre, hamlet.radius) for hamlet in plan.hamlets]
    return union([*(cores[i] for i in (*plan.tracks, *plan.sites)), *hamlets])


def _depth(area: Area, point: complex) -> float:
    return float(depths(area, np.array([point]))[0])


def _reached(free: Area, points: Curve) -> Area:
    reached = [part for part in parts(free) if holds(part, points).any()]
    return union(reached) if reached else free


def _roomiest(
    plan: GroundPlan, free: Area, wish: complex, need: float, bands: list[Stretch]
) -> tuple[complex, complex, float]:
    """Near the wish, with room enough: the point of the disc, that of the tile, and the room.

    The paths that come there from these bands must be left long enough to stand on.
    """
    places = np.append(wish, _PLACES)
    points = plan.plane.on_tile(places)
    room = depths(free, points)
    for band in bands:
        way_in = np.abs(points - plan.plane.on_rim(band.middle))
        room = np.minimum(room, np.maximum(way_in - _SHORTEST_PATH, 0))
    restless = (1 - plan.slimness) * 12 * np.array([plan.random.random() for _ in places])
    merit = np.minimum(room, need) - 0.2 * np.abs(points - points[0]) + restless
    best = np.argmax(merit - 20 * (room == 0))
    return complex(places[best]), complex(points[best]), float(room[best])


def _end_at(
    plan: GroundPlan, cores: dict[int, Area], bands: list[Stretch], target: int, goal: complex
) -> None:
    for band in bands:
        if cores[target].intersects(as_line(probes(plan.plane, band))):
            _end_within(plan, cores, band, target)
            continue
        line = _as_far_as(plan.plane.inward(band.middle, goal), cores[target])
        track = _track(plan, [(line, band, None)])
        cores[band.segment] = track.body.difference(cores[target])
        plan.tracks[band.segment] = replace(track, body=cores[band.segment])
        if not plan.border(band.segment, target) or plan.alike(band.segment, target):
            porch = grown(cores[target], _GATE_DEPTH).difference(cores[target])
            zone = disc(line[-1], track.width / 2 + 3).intersection(porch)
            heading = complex(headings(line)[-1])
            plan.gates.append(Gate(band.segment, target, complex(line[-1]), heading, zone))


def _end_within(plan: GroundPlan, cores: dict[int, Area], band: Stretch, target: int) -> None:
    """A path that starts beside its target, or in it, just runs a short way in."""
    line = evenly(plan.plane.inward(band.middle, 0j), 1)
    beside = shapely.dwithin(cores[target], as_points(line), band.width / 4)
    room = int(np.argmin(np.append(beside, False)) - band.width / 2 - 3)
    line = line[: int(np.clip(room, 5, _SHORTEST_PATH + 5))]
    plan.tracks[band.segment] = _track(plan, [(line, band, None)])
    cores[band.segment] = plan.tracks[band.segment].body


def _as_far_as(line: Curve, target: Area) -> Curve:
    """The line up to where it enters the target, or on to the target if it falls short."""
    fine = evenly(line, 0.5)
    inside = holds(target, fine)
    inside[:8] = False
    if inside.any():
        return evenly(fine[: np.argmax(inside) + 1], SPACING)
    last_step = as_curve(shapely.shortest_line(as_line(line[-2:]), target))
    return evenly(np.append(line, last_step[1:]), SPACING)


def _between(plan: GroundPlan, bands: Sequence[Stretch]) -> complex:
    return sum(plan.plane.in_disc(band.middle) for band in bands) / len(bands)


def _heart(plan: GroundPlan, segment: int) -> complex:
    """A point of the disc that lies within the segment."""
    bands = plan.bands_of(segment)
    if segment in plan.tracks:
        return _between(plan, bands) * (1 if len(bands) > 1 else 0.6)
    places = np.concatenate([np.linspace(band.start, band.end, 9)[1:-1] for band in bands])
    return sum(map(plan.plane.in_disc, places)) / len(places)


def _track(plan: GroundPlan, legs: list[tuple[Curve, Stretch, Stretch | None]]) -> Track:
    """Each leg runs from a band, to another or to a point within the tile."""
    bands = [band for _, *ends in legs for band in ends if band]
    width = min(band.width or _CAUSEWAY_WIDTH for band in bands) * plan.slimness
    lines, bodies = [], []
    for line, first, last in legs:
        along, heading = distances_along(line), headings(line)
        half = np.full(len(line), width / 2)
        for band, end, sign in ((first, 0, -1), (last, -1, 1)):
            if band is None:
                bodies.append(disc(line[end], width / 2))
                continue
            mouth = band.width or min(width, (band.end - band.start) * plan.plane.side_length / 2)
            half += (mouth - width) / 2 * np.exp(-(((along - along[end]) / 9) ** 2))
            half[end], heading[end] = mouth / 2, sign * plan.plane.outward(band.middle)
        if plan.subject.textures[first.segment] == "stream":
            half += _meander(plan, along) * width
        ends = [0, *range(len(line)), *([-1] if last else [])]
        line, heading, half = line[ends], heading[ends], half[ends]
        line[0] -= RUN_ON * heading[0]
        if last:
            line[-1] += RUN_ON * heading[-1]
        aside = 1j * heading * half
        lines.append(line)
        bodies.append(enclosed(np.concatenate((line + aside, (line - aside)[::-1]))))
    return Track(tuple(lines), width, union(bodies))


def _meander(plan: GroundPlan, along: np.ndarray) -> np.ndarray:
    calm_at_ends = np.sin(np.pi * along / along[-1]) ** 2
    return np.asarray(0.07 * calm_at_ends * np.sin(along / 5 + plan.random.uniform(0, 7)))


def _pool(plan: GroundPlan, centre: complex, radius: float) -> Area:
    turns = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    bays = sum(np.sin(n * turns + plan.random.uniform(0, 7)) * 0.24 / n for n in (2, 3, 5))
    return enclosed(centre + max(radius, 1) * (0.86 + bays) * np.exp(1j * turns))


def _blended(one: Area, other: Area) -> Area:
    """Both as one, with the angles between them rounded."""
    return one.union(other).buffer(6, quad_segs=6).buffer(-6, quad_segs=6)
