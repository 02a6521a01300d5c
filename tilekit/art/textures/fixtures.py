"""The things that belong to no segment: hamlets, gates, bridges and hedges."""

import math

import numpy as np

from tilekit.art.colours import (
    EARTH,
    INK,
    LEAF,
    MASONRY,
    ROOFS,
    SLATE,
    STONE,
    TIMBER,
    darker,
    lighter,
    mix,
)
from tilekit.art.geometry import (
    as_curve,
    as_line,
    evenly,
    headings,
    lines_of,
    outline_of,
    xy,
)
from tilekit.art.ground.plan import HEDGE_WIDTH, Bridge, Gate, GroundPlan, Hamlet, Hedge
from tilekit.art.looks import WATERY
from tilekit.art.shapes import Box, Group, Path, Shape, circle, line, placed, rectangle
from tilekit.art.textures.patch import Patch
from tilekit.art.textures.stamps import house, shadow, tree, turret

_PAVING = mix(EARTH, STONE, 0.4)
_MORTAR = darker(STONE, 0.7)
_KERB = 1.8


def draw_hamlet(plan: GroundPlan, hamlet: Hamlet) -> list[Shape]:
    """A square with a well, and houses between the paths that come into it."""
    centre, scale = xy(hamlet.centre), min(hamlet.radius / 14, 1)
    shapes: list[Shape] = [
        Path(circle(centre, hamlet.radius), _PAVING, darker(_PAVING, 0.5), 0.55),
        *(
            Path(circle(centre, r * scale), None, darker(_PAVING, 0.2), 1.5, (2, 0.6), 0.55)
            for r in (4.4, 6.6)
        ),
        Path(circle(centre, 2.7 * scale), lighter(STONE, 0.3), _MORTAR, 0.45),
        Path(circle(centre, 1.5 * scale), "#4f93c4", _MORTAR, 0.35),
    ]
    for i, bearing in enumerate(_plots(plan, hamlet)):
        at = hamlet.centre + hamlet.radius * 0.84 * np.exp(1j * bearing)
        turn = (math.degrees(bearing) % 180) - 90
        shapes.append(placed(house(ROOFS[i % 3], 9.2, 6.6), xy(at), turn=turn, scale=scale))
    return shapes


def _plots(plan: GroundPlan, hamlet: Hamlet) -> list[float]:
    """The bearings at which houses fit between the paths."""
    bearings = []
    for path in hamlet.paths:
        way = plan.tracks[path].lines[0] - hamlet.centre
        bearings.append(float(np.angle(way[np.argmin(np.abs(np.abs(way) - hamlet.radius))])))
    bearings.sort()
    frontage = min(0.9, 12.5 / hamlet.radius)
    plots = []
    for first, last in zip(bearings, [*bearings[1:], bearings[0] + math.tau], strict=True):
        count = int((last - first) / frontage - 0.3)
        plots += [(first + last) / 2 + (i - (count - 1) / 2) * frontage for i in range(count)]
    return plots


def draw_gate(plan: GroundPlan, gate: Gate) -> list[Shape]:
    """A gatehouse in a wall, a jetty at water, and anywhere else a flight of steps."""
    textures, half = plan.subject.textures, plan.tracks[gate.path].width / 2
    apron = Path(outline_of(gate.zone), _PAVING, darker(_PAVING, 0.5), 0.5)
    if textures[gate.target] == "walls":
        towers = [placed(turret(SLATE, MASONRY), (1, y)) for y in (-half - 3.6, half + 3.6)]
        thing = Group((placed(house(SLATE, 2 * half + 2, 7.6), (1.4, 0), turn=90), *towers))
    elif textures[gate.target] in WATERY or textures[gate.path] in WATERY:
        thing = _boards(Box(-half - 1, -half - 1.5, half + 3, 2 * half + 3), TIMBER, 1.6)
    else:
        thing = _boards(Box(-half - 1.4, -half - 0.8, half + 2, 2 * half + 1.6), STONE, 2.2)
    return [apron, placed(thing, xy(gate.at), turn=math.degrees(np.angle(gate.heading)))]


def _boards(box: Box, colour: str, pitch: float) -> Group:
    """Planks or steps, lying across a way that runs from left to right."""
    count = max(round(box.width / pitch), 1)
    xs = [box.x + box.width * i / count for i in range(1, count)]
    joints = tuple(line([(x, box.y), (x, box.y + box.height)])[0] for x in xs)
    return Group(
        (
            shadow(rectangle(box)),
            Path(rectangle(box, 0.5), lighter(colour, 0.25), darker(colour, 0.7), 0.5),
            Path(joints, stroke=darker(colour, 0.45), width=0.35),
        )
    )


def draw_parapets(bridge: Bridge) -> list[Shape]:
    """The sides of a bridge. The track between them is drawn with its segment."""
    heading = headings(bridge.line)
    flare = np.abs(np.linspace(-1, 1, len(bridge.line))) ** 4
    shapes: list[Shape] = []
    for hand in (1j, -1j):
        side = bridge.line + hand * heading * (bridge.width / 2 + 0.5 + 0.8 * flare)
        wall = outline_of(as_line(side).buffer(1.1, quad_segs=2))
        shapes.append(Path(wall, lighter(STONE, 0.2), _MORTAR, 0.5))
        shapes.append(Path(lines_of([as_line(side)]), None, darker(STONE, 0.4), 2, (0.35, 2.6)))
        shapes += [Path(circle(xy(side[end]), 1.6), STONE, _MORTAR, 0.5) for end in (0, -1)]
    return shapes


def draw_casing(path: Patch) -> list[Shape]:
    """A dark line along both edges of a track, where there are too many for parapets and hedges."""
    return [path.edge(INK, 3 * _KERB, opacity=0.25), path.edge(INK, _KERB)]


def draw_bridge_shadow(bridge: Bridge) -> Shape:
    deck = as_line(bridge.line).buffer(bridge.width / 2 + 3.4, cap_style="flat")
    return Path(outline_of(deck), INK, opacity=0.25)


def draw_footbridge(plan: GroundPlan, bridge: Bridge) -> Shape:
    """In its segment's colour, to show whose it is."""
    start, end = bridge.line[0], bridge.line[-1]
    box = Box(0, -bridge.width / 2, abs(end - start), bridge.width)
    boards = _boards(box, plan.subject.terrains[bridge.segment].colour, 1.7)
    return placed(boards, xy(start), turn=math.degrees(np.angle(end - start)))


def draw_hedge(plan: GroundPlan, hedge: Hedge) -> list[Shape]:
    """A row of bushes between fields, and otherwise a stone wall."""
    textures = {plan.subject.textures[segment] for segment in hedge.between}
    beside_a_path = any(map(plan.is_path, hedge.between))
    if beside_a_path and plan.is_dense:
        return []
    if textures & {"tufts", "crops"} and hedge.line.length > 8 and not beside_a_path:
        bush = tree(darker(LEAF, 0.08), 6)
        places = evenly(as_curve(hedge.line), 3)
        return [
            placed(bush, xy(at), scale=0.44 + 0.06 * (i * 7 % 3)) for i, at in enumerate(places)
        ]
    wall = outline_of(hedge.line.buffer(HEDGE_WIDTH / 2 - 0.2, quad_segs=2))
    joints = Path(lines_of([hedge.line]), None, darker(STONE, 0.45), HEDGE_WIDTH - 0.6, (0.35, 2.2))
    return [Path(wall, STONE, _MORTAR, 0.5), joints]
