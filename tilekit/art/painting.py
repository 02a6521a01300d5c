"""From a ground plan to the shapes of a tile's landscape."""

from random import Random

import numpy as np

from tilekit.art.cells import tile_outline
from tilekit.art.colours import EARTH
from tilekit.art.geometry import depths, parts, union
from tilekit.art.ground.plan import GroundPlan
from tilekit.art.ground.rim import skirt
from tilekit.art.ground.routes import RUN_ON
from tilekit.art.ground.spots import Spots, clearance, lattice
from tilekit.art.icons import ICON_RADIUS
from tilekit.art.shapes import Path, Shape
from tilekit.art.textures import fixtures
from tilekit.art.textures.catalogue import PAINTERS
from tilekit.art.textures.centrepieces import CENTREPIECE_RADIUS, centrepiece
from tilekit.art.textures.patch import Patch

_RIM_ROOM = 6.0


def paint(
    plan: GroundPlan, spots: tuple[Spots, ...], tags: list[tuple[complex, complex]]
) -> list[Shape]:
    """The ground runs on far past the rim. A clip decides how much of that shows as bleed.

    `tags` has the middle of each tag that will lie on it, and the way from there to a corner.
    """
    shapes = _backdrop(plan)
    unpainted = set(plan.ground)
    for segment, ground in plan.ground.items():
        bridges = [b for b in plan.bridges if b.segment == segment and not b.on_foot]
        shapes += () if plan.is_dense else map(fixtures.draw_bridge_shadow, bridges)
        if not ground.is_empty and not (plan.is_dense and plan.is_fill(segment)):
            patch = _patch(plan, segment, spots)
            patch.reserved += [circle for tag in tags for circle in _circles_over(*tag)]
            centre = _centrepiece(plan, patch)
            shapes += fixtures.draw_casing(patch) if plan.is_dense and patch.track else ()
            shapes += [*PAINTERS[plan.subject.textures[segment]](patch), *centre]
        for bridge in () if plan.is_dense else bridges:
            shapes += fixtures.draw_parapets(bridge)
        unpainted.remove(segment)
        for hedge in plan.hedges:
            if segment in hedge.between and unpainted.isdisjoint(hedge.between):
                shapes += fixtures.draw_hedge(plan, hedge)
    for gate in plan.gates:
        shapes += fixtures.draw_gate(plan, gate)
    for hamlet in plan.hamlets:
        shapes += fixtures.draw_hamlet(plan, hamlet)
    shapes += [fixtures.draw_footbridge(plan, b) for b in plan.bridges if b.on_foot]
    return [shape for shape in shapes if not isinstance(shape, Path) or shape.outline]


def _centrepiece(plan: GroundPlan, patch: Patch) -> list[Shape]:
    """For a tile of one segment, near its middle and clear of its symbols.

    A sample for a key has no name, and shows the texture alone.
    """
    drawing = centrepiece(plan.subject.textures[0], patch.colour)
    if not drawing or len(plan.segments) > 1 or patch.track or not plan.tile.name:
        return []
    points = lattice(3.5)
    room = np.minimum(depths(plan.whole, points) - _RIM_ROOM, clearance(points, patch.reserved))
    room = np.minimum(room, CENTREPIECE_RADIUS)
    best = np.argmax(room - 0.05 * np.abs(points))
    if room[best] < CENTREPIECE_RADIUS / 2:
        return []
    patch.reserved.append((complex(points[best]), float(room[best]) - 1))
    return [patch.stamp(drawing, points[best], room[best] / CENTREPIECE_RADIUS, sway=35)]


def _backdrop(plan: GroundPlan) -> list[Shape]:
    """Ground that is no segment's. Between many paths that would be patchy, so all is fill."""
    fill, outline = plan.subject.fill, tile_outline(plan.subject.grid, RUN_ON)
    if not (plan.is_dense and fill and fill.texture):
        return [Path(outline, EARTH)]
    spread, random = plan.whole.buffer(RUN_ON, join_style="mitre"), Random(plan.tile.name)
    return PAINTERS[fill.texture](
        Patch(fill.colour, plan.whole, plan.whole, spread, random, [], [])
    )


def _circles_over(middle: complex, half: complex) -> list[tuple[complex, float]]:
    reach = max(half.real - half.imag, 0)
    return [(middle + step, half.imag + 1) for step in np.linspace(-reach, reach, 5)]


def _patch(plan: GroundPlan, segment: int, spots: tuple[Spots, ...]) -> Patch:
    area, track = plan.ground[segment], plan.tracks[segment] if plan.is_path(segment) else None
    past_the_rim = union(skirt(plan.plane, band, RUN_ON) for band in plan.bands_of(segment))
    if track:  # its verges are left as bare ground
        area = union(parts(area.intersection(track.body))) or area
        past_the_rim = past_the_rim.intersection(track.body)
    if track and plan.is_dense:  # the gaps that bridges and hedges leave would fray it
        area = union(parts(track.body.intersection(plan.whole))) or area
    symbols = [(at, ICON_RADIUS * spot.scale) for spot in spots for at in spot.symbols]
    spread = union([area, past_the_rim])
    return Patch(
        colour=plan.subject.terrains[segment].colour,
        area=area,
        whole=plan.whole,
        spread=spread,
        random=Random(f"{plan.tile.name} {segment}"),
        reserved=symbols + [(gate.at, 10.0) for gate in plan.gates if gate.target == segment],
        neighbours=[a for i, a in plan.ground.items() if i != segment and not plan.is_fill(i)],
        track=track,
        site=plan.sites.get(segment),
    )
