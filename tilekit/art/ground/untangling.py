"""Paths that share a tile, bent until each is easy to follow.

Left alone, paths all make for the middle, where they graze each other or cross in a heap. The eye
wants two to cross squarely, clear of any third, and otherwise to keep apart.
"""

from functools import cache
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from tilekit.art.geometry import Area, Curve, depths, distances_along, evenly, holds
from tilekit.art.ground.areas import cross
from tilekit.art.ground.curves import SPACING
from tilekit.art.ground.plan import GroundPlan

_POINTS = 22
_HANDLES = (0.25, 0.42, 0.62, 0.85)
"""How far a curve keeps its heading from the rim, as a share of the way between its ends."""
_BOWS = (-20, -13, -6.5, 0, 6.5, 13, 20)
_STARTS = 3
_SWEEPS = 4
_ELBOW_ROOM = 13.0
"""Beyond a track's width, within which another path is felt."""
_CLEAR_ENOUGH = 45.0
_RIM_ROOM = 12.0

# What each flaw costs, against 1 for a unit of two paths' lengths that run side by side.
_MEETING, _HEAP, _BEND, _AT_THE_RIM, _TRESPASS = 0.05, 14.0, 260.0, 0.5, 8.0

Costs = NDArray[np.float64]


def untangled(plan: GroundPlan, lines: dict[int, Curve], areas: Area) -> dict[int, Curve]:
    """Each path's line from band to band, changed only if they are hard to follow as they are."""
    if len(lines) < 2:
        return lines
    reach = max(plan.bands_of(path)[0].width for path in lines) + _ELBOW_ROOM
    choices = [_choices(plan, path, line) for path, line in lines.items()]
    own = [_own_costs(plan, curves, areas) for curves in choices]

    @cache
    def beside(index: int, other: int, pick: int) -> tuple[Costs, Costs]:
        return _beside(choices[index], choices[other][pick], reach)

    def costs(index: int, chosen: list[int]) -> Costs:
        """For each line of one path: for running beside another, or coming near two at once."""
        others = [beside(index, i, pick) for i, pick in enumerate(chosen) if i != index]
        heaps = (one * another for (_, one), (_, another) in combinations(others, 2))
        heaped = (sum(heaps) * np.abs(np.gradient(choices[index], axis=1))).sum(axis=1)
        return np.asarray(sum(cost for cost, _ in others) + _HEAP * heaped)

    def tangle(chosen: list[int]) -> float:
        return float(sum(costs(i, chosen)[pick] for i, pick in enumerate(chosen)))

    def total(chosen: list[int]) -> float:
        return tangle(chosen) / 2 + float(sum(own[i][pick] for i, pick in enumerate(chosen)))

    def settled(chosen: list[int]) -> list[int]:
        """Each path in turn takes its best line, given the others."""
        for _ in range(_SWEEPS):
            before = list(chosen)
            for i in range(len(chosen)):
                chosen[i] = int(np.argmin(own[i] + costs(i, chosen)))
            if chosen == before:
                break
        return chosen

    as_they_are = [0] * len(lines)
    if tangle(as_they_are) < _CLEAR_ENOUGH * len(lines) and not plan.is_dense:
        return lines
    best = settled(as_they_are)
    # Among many crossings, no one path can mend a heap by moving alone.
    if sum(cross(plan, *pair) for pair in combinations(lines, 2)) > 2:
        starts = ([plan.random.randrange(len(it)) for it in choices] for _ in range(_STARTS))
        best = min([best, *map(settled, starts)], key=total)
    return {
        path: evenly(_curves(plan, path, 80)[pick - 1], SPACING) if pick else line
        for (path, line), pick in zip(lines.items(), best, strict=True)
    }


def _choices(plan: GroundPlan, path: int, line: Curve) -> Curve:
    """A row for each line that it might take. The first is the one that it has."""
    along = distances_along(line)
    present = np.interp(np.linspace(0, along[-1], _POINTS), along, line)
    return np.vstack([present, _curves(plan, path, _POINTS)])


def _curves(plan: GroundPlan, path: int, points: int) -> Curve:
    """Bézier curves that leave the rim squarely, each with its middle pushed aside."""
    places = [band.middle for band in plan.bands_of(path)]
    (start, end), (out, back) = map(plan.plane.on_rim, places), map(plan.plane.outward, places)
    span, t = abs(end - start), np.linspace(0, 1, points)
    first, last, bow = np.array(list(product(_HANDLES, _HANDLES, _BOWS))).T[..., None]
    return np.asarray(
        (1 - t) ** 3 * start
        + 3 * (1 - t) ** 2 * t * (start - out * first * span)
        + 3 * (1 - t) * t**2 * (end - back * last * span)
        + t**3 * end
        + 16 * (t * (1 - t)) ** 2 * bow * 1j * (end - start) / span
    )


def _own_costs(plan: GroundPlan, curves: Curve, areas: Area) -> Costs:
    """For sharp bends, for hugging the rim, and for running into an area."""
    steps = np.diff(curves)
    lengths = np.abs(steps)
    bends = np.angle(steps[:, 1:] / steps[:, :-1]) ** 2 / lengths[:, 1:]
    points = curves[:, 1:]
    inland = depths(plan.whole, points.ravel()).reshape(points.shape)
    from_an_end = np.minimum(abs(points - curves[:, :1]), abs(points - curves[:, -1:]))
    hugging = np.maximum(np.minimum(0.8 * from_an_end, _RIM_ROOM) - inland, 0) ** 2
    straying = _AT_THE_RIM * hugging + _TRESPASS * holds(areas, points)
    return np.asarray(_BEND * bends.sum(axis=1) + (straying * lengths).sum(axis=1))


def _beside(curves: Curve, other: Curve, reach: float) -> tuple[Costs, Costs]:
    """How far each curve runs beside the other, and how near to it each of their points comes."""
    points = curves.ravel().astype(np.complex64)  # It is much faster, and exact enough.
    steps, theirs = np.gradient(curves, axis=1).ravel(), np.gradient(other)
    near = np.maximum(1 - np.abs(other.astype(np.complex64)[:, None] - points) / reach, 0) ** 2
    # The squared cosine of the angle between two steps follows from their doubled angles.
    length = np.abs(theirs).astype(np.float32) @ near
    doubled = (theirs**2 / np.abs(theirs)).astype(np.complex64)
    doubled = doubled.real @ near - 1j * (doubled.imag @ near)
    cost = (0.5 + _MEETING) * length * np.abs(steps) + (doubled * steps**2).real / np.abs(steps) / 2
    return cost.reshape(curves.shape).sum(axis=1), near.max(axis=0).reshape(curves.shape)
