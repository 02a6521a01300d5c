"""Whether a ground plan has its tile's own structure."""

from collections.abc import Iterator
from itertools import combinations

from tilekit.art.geometry import Area, disc, grown, holds, parts, union
from tilekit.art.ground.plan import HEDGE_WIDTH, GroundPlan
from tilekit.art.ground.rim import probes
from tilekit.art.ground.spots import Spots
from tilekit.model.naming import band_name, segment_name
from tilekit.model.tile import Band

SHORTEST_BORDER = 2.5

_TOUCH = 0.3
_CORNER = 3.0
"""Segments that share a corner come to a point there, without bordering each other."""
_SMALLEST_GROUND = 20.0
_NECK = 1.8
_GRAZE = 2.0
"""Two paths that cross at 30 degrees overlap twice as much as two that cross squarely."""

Contacts = dict[tuple[int, int], Area]
"""For each pair of segments that touch, the line along which they do."""


def contacts(plan: GroundPlan) -> Contacts:
    areas = {i: union(parts(area)) for i, area in plan.in_the_open().items()}
    found = {}
    for one, other in combinations(plan.segments, 2):
        if areas[one].dwithin(areas[other], _TOUCH):
            fringe = areas[other].buffer(_TOUCH, quad_segs=1)
            found[one, other] = areas[one].boundary.intersection(fringe)
    return found


def forbidden(plan: GroundPlan, touching: Contacts) -> Contacts:
    """Where segments touch that don't border each other, or that would then look like one."""
    found = {}
    for pair, line in touching.items():
        if not plan.border(*pair):
            line = line.difference(union(disc(corner, _CORNER) for corner in plan.plane.corners))
        if line.length and (plan.alike(*pair) or not plan.border(*pair)):
            found[pair] = line
    return found


def faults(plan: GroundPlan, spots: tuple[Spots, ...]) -> tuple[str, ...]:
    """Each way in which the plan is untrue, in the designer's words."""
    owners = zip([*(_name(plan, i) for i in plan.segments), "the whole tile"], spots, strict=True)
    crowded = (f"the symbols of {owner} overlap" for owner, spot in owners if spot.crowded)
    return (
        *_broken(plan),
        *_off_the_rim(plan),
        *_wrong_neighbours(plan),
        *_tangled(plan),
        *crowded,
    )


def _broken(plan: GroundPlan) -> Iterator[str]:
    for segment in plan.segments:
        area = plan.ground[segment]
        if area.area < _SMALLEST_GROUND:
            yield f"there is no room for {_name(plan, segment)}"
        elif len(parts(area)) > 1:
            yield f"{_name(plan, segment)} falls into pieces"
        elif sum(part.area > _SMALLEST_GROUND for part in parts(grown(area, -_NECK / 2))) > 1:
            yield f"{_name(plan, segment)} is pinched too thin to see"


def _off_the_rim(plan: GroundPlan) -> Iterator[str]:
    areas = plan.in_the_open()
    bands = [Band(side, i) for side, edge in enumerate(plan.tile.edges) for i in range(len(edge))]
    for band, stretch in zip(bands, plan.rim, strict=True):
        if not holds(areas[stretch.segment], probes(plan.plane, stretch)).all():
            where = band_name(plan.subject.grid, band)
            yield f"{_name(plan, stretch.segment)} doesn't reach the rim at {where}"


def _wrong_neighbours(plan: GroundPlan) -> Iterator[str]:
    touching = contacts(plan)
    for one, other in forbidden(plan, touching):
        yield f"{_name(plan, one)} touches {_name(plan, other)}"
    for one, other in plan.tile.borders:
        if plan.alike(one, other):
            areas = plan.in_the_open()
            length = areas[one].intersection(grown(areas[other], HEDGE_WIDTH + 1)).length / 2
        else:
            length = touching[one, other].length if (one, other) in touching else 0
        if length < SHORTEST_BORDER:
            yield f"{_name(plan, one)} doesn't border {_name(plan, other)}"


def _tangled(plan: GroundPlan) -> Iterator[str]:
    """Paths that the eye would lose where they cross."""
    through = [i for i in plan.tracks if plan.is_path(i) and len(plan.bands_of(i)) > 1]
    tracks = plan.tracks
    for one, other in combinations(sorted(through), 2):
        both = tracks[one].body.intersection(tracks[other].body).intersection(plan.whole)
        square = tracks[one].width * tracks[other].width
        names = f"{_name(plan, one)} and {_name(plan, other)}"
        if plan.alike(one, other) and any(it.area > _GRAZE * square for it in parts(both)):
            yield f"{names} lie on one another"
        for third in (path for path in through if path > other):
            if both.intersection(tracks[third].body).area > square / 4:
                yield f"{names} cross {_name(plan, third)} at one spot"


def _name(plan: GroundPlan, segment: int) -> str:
    return segment_name(plan.subject.grid, plan.tile, segment)
