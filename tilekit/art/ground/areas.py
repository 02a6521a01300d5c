"""The outlines of the areas that reach the rim, before anything is laid over them."""

from itertools import combinations

import numpy as np

from tilekit.art.cells import SIZE
from tilekit.art.geometry import (
    Area,
    Curve,
    distances_along,
    enclosed,
    evenly,
    headings,
    holds,
    union,
)
from tilekit.art.ground.curves import SPACING
from tilekit.art.ground.plan import GroundPlan
from tilekit.art.ground.rim import Run, Stretch, beyond, runs
from tilekit.art.looks import roughness

_WALL_LENGTH = 30.0
"""Between the towers of a walled area."""

_TUCK = 9.0
_LEAN = 0.22
_LEAST_DEPTH = 21.0
_VERGE_DEPTH = 5.0
_NOOK = np.array([0, 11 - 4j, 16 - 3.5j, 19, 16 + 3.5j, 11 + 4j])


def areas_in_order(plan: GroundPlan) -> list[int]:
    """The lowest first. Built areas lie on top, so that their outlines are the ones that show."""
    areas = [
        segment
        for segment in plan.segments
        if not (plan.is_inland(segment) or plan.is_path(segment) or plan.is_fill(segment))
    ]
    return sorted(areas, key=lambda segment: not roughness(plan.subject.textures[segment]))


def cross(plan: GroundPlan, one: int, other: int) -> bool:
    """Whether two segments' bands alternate round the rim, so that one must bridge the other."""
    theirs = [stretch.middle for stretch in plan.bands_of(other)]
    for first, last in combinations(plan.bands_of(one), 2):
        if len({first.middle < place < last.middle for place in theirs}) == 2:
            return True
    return False


def hull(plan: GroundPlan, segment: int, under: set[int]) -> Area:
    """All that lies between a segment's runs. It tucks under the neighbours that lie on top."""
    ends = [_ends(plan, segment, run, under) for run in runs(plan.rim, segment)]
    return _enclose(plan, segment, ends) if ends else plan.whole


def lobes(plan: GroundPlan, segment: int, under: set[int]) -> Area:
    """A hull for each run by itself."""
    return union(
        _enclose(plan, segment, [_ends(plan, segment, run, under)])
        for run in runs(plan.rim, segment)
    )


def verge(plan: GroundPlan, stretch: Stretch) -> Area:
    """The bare ground along the rest of a path's band."""
    plane, index = plan.plane, plan.rim.index(stretch)
    neighbours = plan.rim[index - 1], plan.rim[(index + 1) % len(plan.rim)]
    inner = []
    for place, neighbour in zip((stretch.start, stretch.end), neighbours, strict=True):
        if _is_bare(plan, place, stretch.segment, neighbour):
            place += (stretch.middle - place) * 0.7
        inner.append(plane.on_rim(place) - plane.outward(place) * _VERGE_DEPTH)
    run = (stretch.start, stretch.end)
    first, last = beyond(plane, run, 0)
    return enclosed(np.array([first, *beyond(plane, run, 1), last, *inner[::-1]]))


def nooks(plan: GroundPlan) -> Area:
    """A wedge at each bare corner, to keep for the fill on a tile that would squeeze it out."""
    wedges = []
    for stretch, following in zip(plan.rim, plan.rim[1:] + plan.rim[:1], strict=True):
        if _is_bare(plan, stretch.end, stretch.segment, following):
            corner = plan.plane.on_rim(stretch.end)
            wedges.append(enclosed(corner - corner / abs(corner) * _NOOK))
    return union(wedges)


_Ends = tuple[Run, tuple[bool, bool]]
"""A run, and whether each of its ends is at a bare corner."""


def _ends(
    plan: GroundPlan, segment: int, run: tuple[Stretch, Run, Stretch], under: set[int]
) -> _Ends:
    before, (start, end), after = run
    bare = _is_bare(plan, start, segment, before), _is_bare(plan, end, segment, after)

    def tuck(neighbour: Stretch) -> float:
        most = min(_TUCK / plan.plane.side_length, (neighbour.end - neighbour.start) * 0.45)
        return most if neighbour.segment in under else 0

    return (start - (0 if bare[0] else tuck(before)), end + (0 if bare[1] else tuck(after))), bare


def _is_bare(plan: GroundPlan, place: float, segment: int, neighbour: Stretch) -> bool:
    other = neighbour.segment
    apart = other != segment and not plan.is_fill(other)
    return place % 1 == 0 and apart and plan.fill_between(segment, other)


def _enclose(plan: GroundPlan, segment: int, ends: list[_Ends]) -> Area:
    ring = []
    for (run, bare), (following, bare_next) in zip(ends, ends[1:] + ends[:1], strict=True):
        shore = plan.plane.across(run[1], following[0])
        ring += [beyond(plan.plane, run, 2), _shaped(plan, segment, shore, bare[1], bare_next[0])]
    return enclosed(np.concatenate(ring))


def _bulge(plan: GroundPlan, segment: int) -> float:
    """How far a small area swells into open fill, to have room for a piece."""
    others = [i for i in plan.segments if not plan.is_fill(i)]
    has_fill = len(others) < len(plan.segments)
    (_, (start, end), _), *more = runs(plan.rim, segment)
    if plan.slimness < 1 or more or segment not in others or not has_fill or len(others) > 4:
        return 0
    if plan.retreat or end - start >= plan.plane.sides / 2:
        return 0
    most = 7 if len(others) == 1 else 3.5 if end - start <= 1 else 0
    return min((end - start) * plan.plane.side_length / 8, most)


def _spare_depth(plan: GroundPlan, segment: int, shore: Curve) -> float:
    """How far an area reaches behind the middle of a shore, beyond what it needs for a piece."""
    middle = len(shore) // 2
    behind = shore[middle] + 1j * headings(shore)[middle] * np.arange(SIZE)
    depth = holds(plan.whole, behind).sum() / len(runs(plan.rim, segment))
    return max(float(depth) - _LEAST_DEPTH, 0)


def _shaped(
    plan: GroundPlan, segment: int, shore: Curve, bare_start: bool, bare_end: bool
) -> Curve:
    """A shore that draws back from bare corners, to let the fill in, and suits its texture."""
    along = distances_along(shore)
    length, share = along[-1], along / along[-1]
    lean = _LEAN * plan.slimness * length * share * (1 - share)
    inwards = lean * (bare_start * (1 - share) + bare_end * share)
    if not (bare_start or bare_end):
        inwards -= _bulge(plan, segment) * np.sin(np.pi * share) ** 2
    if plan.retreat and not plan.is_fill(segment):
        inwards += plan.retreat * _spare_depth(plan, segment, shore) * np.sin(np.pi * share) ** 1.5
    texture = plan.subject.textures[segment]
    calm_at_rim = np.minimum(1, np.minimum(along, length - along) / 16) ** 2
    for wavelength, height in ((41, 1.3), (19, 0.75), (9.5, 0.3)):
        wave = np.sin(along * 2 * np.pi / wavelength + plan.random.uniform(0, 7))
        inwards += wave * height * roughness(texture) * plan.slimness**2 * calm_at_rim
    shore = np.asarray(shore + 1j * headings(shore) * inwards)
    if texture == "walls" and plan.slimness == 1:
        return evenly(shore, min(_WALL_LENGTH, max(length / 3, SPACING)))
    return shore
