"""From a ground plan to the shapes of a tile's landscape."""

from random import Random

from tilekit.art import fixtures
from tilekit.art.cells import tile_outline
from tilekit.art.colours import EARTH
from tilekit.art.geometry import Area, parts, union
from tilekit.art.icons import ICON_RADIUS
from tilekit.art.plan import Plan
from tilekit.art.rim import skirt
from tilekit.art.shapes import Path, Shape
from tilekit.art.spots import Spots
from tilekit.art.textures.catalogue import PAINTERS
from tilekit.art.textures.patch import Patch

_OUT_OF_SIGHT = 16.0
"""Ground goes on this far past the bleed, so that no shore is drawn along the rim."""


def paint(plan: Plan, spots: tuple[Spots, ...], bleed: float) -> list[Shape]:
    shapes: list[Shape] = [Path(tile_outline(plan.subject.grid, bleed + 1), EARTH)]
    unpainted = set(plan.ground)
    for segment, ground in plan.ground.items():
        bridges = [b for b in plan.bridges if b.segment == segment and not b.on_foot]
        shapes += map(fixtures.draw_bridge_shadow, bridges)
        if not ground.is_empty:
            patch = _patch(plan, segment, spots, bleed + _OUT_OF_SIGHT)
            shapes += PAINTERS[plan.subject.textures[segment]](patch)
        for bridge in bridges:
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


def _patch(plan: Plan, segment: int, spots: tuple[Spots, ...], reach: float) -> Patch:
    area, track = plan.ground[segment], plan.tracks[segment] if plan.is_path(segment) else None
    past_the_rim = union(skirt(plan.plane, band, reach) for band in plan.bands_of(segment))
    if track:  # its verges are left as bare ground
        area = _some(area.intersection(track.body)) or area
        past_the_rim = past_the_rim.intersection(track.body)
    symbols = [(at, ICON_RADIUS * spot.scale) for spot in spots for at in spot.symbols]
    spread = union([area, past_the_rim])
    return Patch(
        colour=plan.subject.terrains[segment].colour,
        area=area,
        whole=plan.whole,
        spread=spread,
        random=Random(f"{plan.tile.name} {segment}"),
        reserved=symbols + [(gate.at, 10.0) for gate in plan.gates if gate.target == segment],
        track=track,
        site=plan.sites.get(segment),
    )


def _some(area: Area) -> Area:
    return union(parts(area))
