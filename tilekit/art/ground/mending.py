"""Footbridges and hedges, which make a ground plan true where its curves alone can't."""

import numpy as np
import shapely

from tilekit.art.geometry import (
    Area,
    as_curve,
    as_line,
    disc,
    evenly,
    grown,
    holds,
    parts,
    strands,
    union,
)
from tilekit.art.ground.plan import HEDGE_WIDTH, Bridge, GroundPlan, Hedge
from tilekit.art.ground.rim import probes
from tilekit.art.ground.truth import SHORTEST_BORDER, contacts, forbidden

_FOOTBRIDGE_WIDTH = 4.0
_LANDING = 3.6
_LONGEST_FOOTBRIDGE = 85.0


def mend(plan: GroundPlan) -> None:
    _drop_strays(plan)
    for segment in plan.ground:
        _rejoin(plan, segment)
    touching = contacts(plan)
    missing = [
        pair
        for pair in plan.tile.borders
        if pair not in touching or touching[pair].length < SHORTEST_BORDER
    ]
    for one, other in missing:
        _reach_out(
            plan, *sorted((one, other), key=lambda i: (i not in plan.sites, plan.is_path(i)))
        )
    for pair, line in forbidden(plan, contacts(plan) if missing else touching).items():
        _plant_hedge(plan, pair, line)
    if plan.hedges or missing:
        _drop_strays(plan)


def _drop_strays(plan: GroundPlan) -> None:
    """Leaves bare the scraps that were cut off from a segment and from the rim."""
    for segment, area in plan.ground.items():
        pieces = sorted(parts(area), key=lambda piece: -piece.area)
        if len(pieces) > 1:
            bands = [probes(plan.plane, band) for band in plan.bands_of(segment)]
            rooted = [p for p in pieces if bands and holds(p, np.concatenate(bands)).any()]
            large = [piece for piece in pieces if piece.area > pieces[0].area / 4]
            pieces = rooted + [piece for piece in large if piece not in rooted and not bands]
        plan.ground[segment] = union(pieces)


def _rejoin(plan: GroundPlan, segment: int) -> None:
    """Joins a segment's pieces over whatever runs between them."""
    pieces = parts(plan.ground[segment])
    joined = union(pieces[:1])
    del pieces[:1]
    while pieces:
        nearest = min(pieces, key=joined.distance)
        pieces.remove(nearest)
        _build_footbridge(plan, segment, *_shortest_way(plan, joined, nearest))
        joined = joined.union(nearest)


def _reach_out(plan: GroundPlan, segment: int, other: int) -> None:
    """Gives a segment a landing on the ground of one that it must border, and a way there."""
    open_ground = plan.in_the_open()
    ours, theirs = open_ground[segment], open_ground[other]
    if ours.is_empty or theirs.is_empty:
        return
    narrow = plan.is_path(other)
    radius = _LANDING * plan.slimness * (0.7 if narrow else 1)
    start, end = _shortest_way(plan, ours, theirs, 0 if narrow else radius + 1)
    if _build_footbridge(plan, segment, start, end):
        landing = disc(end, radius).intersection(plan.whole)
        plan.clear(landing, sparing=(segment,))
        plan.ground[segment] = plan.ground[segment].union(landing)


def _shortest_way(
    plan: GroundPlan, one: Area, other: Area, depth: float = 1.5
) -> tuple[complex, complex]:
    """From within one area to within the other, and away from the rim if that can be."""
    inland = grown(plan.whole, -14)

    def within(area: Area, depth: float) -> Area:
        deep = grown(area, -depth)
        choices = (deep.intersection(inland), deep, grown(area, -depth / 3), area)
        return next(choice for choice in choices if not choice.is_empty)

    start, end = as_curve(shapely.shortest_line(within(one, 1.5), within(other, depth)))
    return complex(start), complex(end)


def _build_footbridge(plan: GroundPlan, segment: int, start: complex, end: complex) -> bool:
    if not 0 < abs(end - start) <= _LONGEST_FOOTBRIDGE:
        return False
    line, width = np.array([start, end]), _FOOTBRIDGE_WIDTH * plan.slimness
    deck = as_line(line).buffer(width / 2, cap_style="flat").intersection(plan.whole)
    beneath = union(area.intersection(deck) for i, area in plan.ground.items() if i != segment)
    zone = grown(grown(beneath, -0.25), 1)
    plan.bridges.append(Bridge(segment, evenly(line, 2), width, zone, on_foot=True))
    plan.ground[segment] = plan.ground[segment].union(deck)
    return True


def _plant_hedge(plan: GroundPlan, pair: tuple[int, int], line: Area) -> None:
    """A hedge takes its room from an area rather than from a path, which has little to spare."""
    decks = union(bridge.zone for bridge in plan.bridges)
    # It reaches just under a bridge, or a sliver of ground would be left along the deck.
    zone = grown(line, HEDGE_WIDTH / 2).difference(grown(decks, -0.05))
    for segment in [i for i in pair if not plan.is_path(i)] or pair:
        plan.ground[segment] = plan.ground[segment].difference(zone)
    if all(map(plan.is_path, pair)):
        # Between two verges, bare ground is enough.
        line = line.intersection(grown(plan.tracks[pair[0]].body, 1)).intersection(
            grown(plan.tracks[pair[1]].body, 3)
        )
    plan.hedges += [Hedge(strand, pair) for strand in strands(line)]
