"""Houses, and the walls and towers round them."""

import shapely

from tilekit.art.colours import INK, LEAF, ROOFS, STONE, darker, lighter, mix
from tilekit.art.geometry import as_curve, evenly, grown, outline_of, xy
from tilekit.art.shapes import Path, Shape, placed
from tilekit.art.sketch import sketch
from tilekit.art.textures.land import mottling, repeated
from tilekit.art.textures.patch import Patch
from tilekit.art.textures.stamps import house, tree, turret

_WALL = 3.8
_TOWER = 4.6
_TOWERS_APART = 17.0
_COBBLES = sketch("M-1.6,-0.7 L-0.4,-0.7 M0.6,-0.7 L1.6,-0.7 M-0.5,0.7 L0.8,0.7")


def houses(patch: Patch) -> list[Shape]:
    colour = patch.colour
    fence = patch.inside(patch.edge(lighter(colour, 0.3), 3))
    return [
        patch.ground(),
        *mottling(patch),
        fence,
        patch.edge(darker(colour, 0.5), 0.6),
        *_streets(patch, margin=1, apart=2.4),
    ]


def walls(patch: Patch) -> list[Shape]:
    colour = patch.colour
    stone = mix(STONE, colour, 0.12)
    line = darker(stone, 0.72)
    towers = _tower_places(patch)
    for at in towers:
        patch.reserve(at, _TOWER)
    inner = patch.spread.buffer(-_WALL, join_style="mitre")
    battlements = outline_of(patch.spread.buffer(-0.8, join_style="mitre"))
    return [
        patch.edge(INK, 3.6, opacity=0.17),
        Path(patch.outline, stone, line, 0.65),
        Path(battlements, stroke=darker(stone, 0.45), width=1.3, dash=(1.4, 1.8)),
        Path(outline_of(inner), colour, line, 0.5),
        Path(outline_of(inner.difference(grown(inner, -1.7))), INK, opacity=0.18),
        *_streets(patch, margin=_WALL - 0.4, apart=0),
        *(patch.stamp(turret(ROOFS[-1], stone), at, _TOWER / 5) for at in towers),
    ]


def _tower_places(patch: Patch) -> list[complex]:
    """At the angles of the wall, and along it where it has none."""
    inland = grown(patch.whole, -_TOWER - 1)
    wall = patch.area.buffer(-1.4, join_style="mitre").boundary
    places: list[complex] = []
    for shore in patch.shores:
        angles = as_curve(shore.simplify(0.05))
        if len(angles) > shore.length / 8:
            angles = evenly(angles, _TOWERS_APART * 1.5)
        for at in angles[1:-1]:
            point = shapely.Point(xy(at))
            apart = all(abs(at - other) > _TOWERS_APART for other in places)
            if apart and inland.contains(point) and not wall.is_empty:
                places.append(complex(as_curve(wall.interpolate(wall.project(point)))[0]))
    return places


def _streets(patch: Patch, margin: float, apart: float) -> list[Shape]:
    random, shapes = patch.random, list[Shape]()
    sizes = ((7.4, 14.5, 7.5, 2), (5.2, 10, 6.2, 40), (3.8, 6.6, 5, 40))
    for radius, length, width, most in sizes:
        for at in patch.scatter(radius, apart=apart + radius - 3.4, most=most, margin=margin + 0.6):
            turn = patch.along_shore(at) + random.choice((0, 0, 0, 90)) + random.uniform(-7, 7)
            roof = house(random.choice(ROOFS), length, width)
            shapes.append(placed(roof, xy(at), turn=(turn + 90) % 180 - 90))
    for at in patch.scatter(2.3, apart=15, most=6, margin=margin):
        shapes.append(patch.stamp(tree(LEAF, 7), at, 0.52))
    cobbles = repeated(_COBBLES, patch.scatter(1.6, apart=3, margin=margin))
    return [Path(cobbles, stroke=darker(patch.colour, 0.3), width=0.55, opacity=0.7), *shapes]
