"""From a tile's segments to a ground plan that has the same structure.

Each written segment gets a core that keeps clear of the others. The fill takes what they leave.
Whatever is then untrue is mended with a bridge or a hedge. A plan that is still untrue is thrown
away, and a slimmer one tried.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from tilekit.art.geometry import (
    NOTHING,
    Area,
    as_curve,
    as_line,
    disc,
    evenly,
    grown,
    holds,
    nearest_to,
    parts,
    strands,
    union,
)
from tilekit.art.ground.areas import areas_in_order, cross, hull, lobes, nooks, verge
from tilekit.art.ground.mending import mend
from tilekit.art.ground.plan import Bridge, GroundPlan, Subject
from tilekit.art.ground.rim import probes
from tilekit.art.ground.routes import route_ends, route_paths, route_through
from tilekit.art.ground.spots import Spots, find_spots
from tilekit.art.ground.truth import faults

_SLIMNESS = (1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.75, 0.55)
_RETREATS = (0.0, 0.25, 0.45)
_AMPLE_SITE = 14.0
_WAYSIDE = 11.0
_SLIVER = 4.0
_ABUTMENT = 3.0
_SEED_SPACING = 1.2
_WEDGE_REACHES = range(22, 60, 4)
_SMALLEST_WEDGE = 450.0


class Layout(NamedTuple):
    plan: GroundPlan
    spots: tuple[Spots, ...]
    faults: tuple[str, ...]
    """Whatever is untrue in it."""


@lru_cache(maxsize=1024)
def lay_out(subject: Subject) -> Layout:
    """The truest plan that could be found."""
    tried = []
    for attempt, slimness in enumerate(_SLIMNESS):
        for retreat in _RETREATS:
            plan = GroundPlan(subject, Random(f"{subject.tile.name} {attempt}"), slimness, retreat)
            tried.append(_carried_out(plan))
            if not _cramped(plan):
                break
        if any(not layout.faults for layout in tried):
            break
    return min(tried, key=lambda layout: (len(layout.faults), _cramped(layout.plan)))


def _carried_out(plan: GroundPlan) -> Layout:
    open_ground = _stack(plan, _cores(plan))
    _share_out(plan, parts(open_ground))
    _make_room_for_fixtures(plan)
    mend(plan)
    spots = find_spots(plan)
    return Layout(plan, spots, faults(plan, spots))


def _cramped(plan: GroundPlan) -> int:
    """How far its sites fall short of a size that is easy to see."""
    return round(sum(max(_AMPLE_SITE - site.radius, 0) for site in plan.sites.values()))


def _cores(plan: GroundPlan) -> dict[int, Area]:
    """What each segment but the fill would cover by itself, the lowest first."""
    areas = areas_in_order(plan)
    paths = sorted(filter(plan.is_path, plan.segments), key=lambda path: _height(plan, path))
    cores: dict[int, Area] = {}
    for i, area in enumerate(areas):
        above = {*areas[i + 1 :], *paths}
        if any(cross(plan, area, lower) for lower in areas[:i]):
            plan.tracks[area] = route_through(plan, area)
            cores[area] = union([lobes(plan, area, above), plan.tracks[area].body])
        else:
            cores[area] = hull(plan, area, above)
    if plan.slimness < 1:
        cores = {area: core.difference(nooks(plan)) for area, core in cores.items()}
    route_paths(plan, paths, cores)
    route_ends(plan, cores)
    for stretch in plan.rim:
        if stretch.has_verge:
            cores[stretch.segment] = cores[stretch.segment].union(verge(plan, stretch))
    return {segment: cores[segment] for segment in (*areas, *plan.sites, *paths)}


def _height(plan: GroundPlan, path: int) -> int:
    """Roads cross rivers, and rails cross roads."""
    return {"stream": 0, "waves": 0, "rails": 2}.get(plan.subject.textures[path], 1)


def _stack(plan: GroundPlan, cores: dict[int, Area]) -> Area:
    """Lays each core over those before it, on a bridge where it would cut one in two.

    What comes back is the ground that none of them covers.
    """
    for upper, core in cores.items():
        for lower, area in plan.ground.items():
            if not area.intersects(core):
                continue
            crossings = _crossings(plan, lower, upper, core)
            plan.ground[lower] = area.difference(core.difference(union(map(_just_over, crossings))))
            for crossing in crossings:
                _bridge(plan, upper, crossing)
        plan.ground[upper] = union(parts(core.intersection(plan.whole)))
    return plan.whole.difference(union(cores.values()))


def _just_over(area: Area) -> Area:
    return grown(area, 0.05)


def _crossings(plan: GroundPlan, lower: int, upper: int, core: Area) -> list[Polygon]:
    # A path may run through an area that it borders. A footbridge will join that area's halves.
    if upper not in plan.tracks or (plan.border(lower, upper) and lower not in plan.tracks):
        return []
    area = plan.ground[lower]
    halves = [part for part in parts(area.difference(core)) if part.area > _SLIVER]
    overlaps = parts(area.intersection(core))
    return [
        overlap
        for overlap in overlaps
        if sum(overlap.distance(half) < 0.01 for half in halves) > 1
        or (lower in plan.tracks and len(overlaps) == 1 and _pass(plan, lower, upper))
    ]


def _pass(plan: GroundPlan, one: int, other: int) -> bool:
    ours, theirs = (union(map(as_line, plan.tracks[i].lines)) for i in (one, other))
    return bool(ours.intersection(plan.whole).intersects(theirs))


def _bridge(plan: GroundPlan, segment: int, crossing: Area) -> None:
    track = plan.tracks[segment]
    span = grown(crossing, _ABUTMENT).intersection(plan.whole)
    under = shapely.union_all([as_line(line).intersection(span) for line in track.lines])
    for strand in strands(under):
        deck = strand.buffer(track.width / 2 + 1.6, cap_style="flat").intersection(span)
        zone = deck.union(grown(crossing, 0.6))
        plan.bridges.append(Bridge(segment, evenly(as_curve(strand), 2), track.width, zone))


def _share_out(plan: GroundPlan, pieces: list[Polygon]) -> None:
    """Gives each piece of open ground to the fill that reaches it, or else to its neighbours."""
    written = dict(plan.ground)
    fills = [i for i in plan.segments if plan.is_fill(i) and i not in written]
    shares: dict[int, list[Area]] = {segment: [] for segment in (*fills, *written)}
    unowned = []
    for piece in pieces:
        owners = [fill for fill in fills if _reaches(plan, fill, piece)]
        for fill, share in _divide(piece, _claims(plan, owners)).items():
            shares[fill].append(share)
        if not owners:
            unowned.append(piece)
    for fill in filter(plan.is_inland, fills):
        if unowned:
            best = max(unowned, key=lambda piece: _suits(plan, fill, piece))
            unowned.remove(best)
            shares[fill].append(best)
    spacing = 4 if plan.is_dense else _SEED_SPACING  # No border shows between two verges.
    for piece in unowned:
        for segment, share in _divide(piece, _heirs(plan, piece), spacing).items():
            shares[segment].append(_just_over(share).intersection(plan.whole))
    plan.ground = {i: union([written.get(i, NOTHING), *share]) for i, share in shares.items()}
    for fill in filter(plan.is_inland, fills):
        if not shares[fill]:
            _wedge_in(plan, fill, union(pieces))


def _claims(plan: GroundPlan, rivals: list[int]) -> dict[int, Area]:
    """Each has what lies between its bands, and the side of any path that it alone borders."""
    if len(rivals) < 2:
        return dict.fromkeys(rivals, plan.whole)
    claims = {fill: hull(plan, fill, set()) for fill in rivals}
    hulls = union(claims.values())
    for path in filter(plan.is_path, plan.segments):
        beside = [fill for fill in rivals if plan.border(fill, path)]
        if len(beside) == 1:
            wayside = grown(plan.tracks[path].body, _WAYSIDE).difference(hulls)
            claims[beside[0]] = claims[beside[0]].union(wayside)
    return claims


def _wedge_in(plan: GroundPlan, fill: int, open_ground: Area) -> None:
    """Fill that nothing shuts in takes the open ground near what it alone borders, or else all."""
    others = [i for i in plan.segments if plan.is_fill(i) and not plan.is_inland(i)]
    neighbours = [i for i in plan.tile.bordering(fill) if not plan.is_fill(i)]
    its_own = [i for i in neighbours if not any(plan.border(i, other) for other in others)]
    beside = [plan.ground[i] for i in its_own or neighbours]
    open_ground = open_ground.difference(union(hull(plan, other, set()) for other in others))
    for reach in _WEDGE_REACHES if beside else ():
        near = shapely.intersection_all([open_ground, *(grown(area, reach) for area in beside)])
        wedge = max(parts(near), key=lambda part: part.area, default=NOTHING)
        if wedge.area > _SMALLEST_WEDGE:
            plan.clear(wedge)
            plan.ground[fill] = wedge
            return


def _make_room_for_fixtures(plan: GroundPlan) -> None:
    for hamlet in plan.hamlets:
        plan.clear(disc(hamlet.centre, hamlet.radius))
    for gate in plan.gates:
        plan.clear(gate.zone, sparing=(gate.target,))
    for bridge in plan.bridges:
        deck = plan.ground[bridge.segment].intersection(bridge.zone)
        users = [i for i, area in plan.ground.items() if area.intersection(deck).area > _SLIVER]
        plan.clear(bridge.zone, sparing=(bridge.segment, *users))


def _reaches(plan: GroundPlan, fill: int, piece: Area) -> bool:
    return any(holds(piece, probes(plan.plane, band)).any() for band in plan.bands_of(fill))


def _beside(plan: GroundPlan, piece: Area) -> dict[int, Area]:
    fringe = grown(piece, 0.3)
    touching = {segment: area.intersection(fringe) for segment, area in plan.ground.items()}
    return {segment: area for segment, area in touching.items() if area.area > 0.4}


def _suits(plan: GroundPlan, fill: int, piece: Area) -> tuple[int, float]:
    wanted = {i for i in plan.tile.bordering(fill) if i not in plan.sites}
    beside = set(_beside(plan, piece)) - set(plan.sites)
    return -len(wanted ^ beside), piece.area


def _heirs(plan: GroundPlan, piece: Area) -> dict[int, Area]:
    """Areas take open ground before paths do."""
    beside = {i: area for i, area in _beside(plan, piece).items() if i not in plan.sites}
    return {i: area for i, area in beside.items() if not plan.is_path(i)} or beside


def _divide(
    piece: Area, claims: dict[int, Area], spacing: float = _SEED_SPACING
) -> dict[int, Area]:
    """Every point goes to the nearest claim."""
    if len(claims) < 2:
        return dict.fromkeys(claims, piece)
    unclaimed = grown(piece, 0.5)
    seeds: dict[complex, int] = {}
    for segment, claim in claims.items():
        ours, unclaimed = claim.intersection(unclaimed), unclaimed.difference(claim)
        for ring in shapely.get_rings(parts(grown(ours, -0.1))):
            seeds.update(
                dict.fromkeys(np.round(evenly(as_curve(ring), spacing), 2).tolist(), segment)
            )
    if len(set(seeds.values())) < 2:
        return dict.fromkeys(list(claims)[:1], piece)
    return nearest_to(seeds, piece)
