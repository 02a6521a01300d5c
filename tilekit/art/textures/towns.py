"""Houses, and the walls and towers round them."""

from collections.abc import Callable

import shapely

from tilekit.art.colours import INK, LEAF, MASONRY, ROOFS, SLATE, darker, lighter, lightness
from tilekit.art.geometry import as_curve, evenly, grown, outline_of, xy
from tilekit.art.shapes import Path, Shape, placed
from tilekit.art.sketch import sketch
from tilekit.art.textures.marks import mottling, repeated
from tilekit.art.textures.patch import Patch
from tilekit.art.textures.stamps import hall, house, keep, stall, tree, turret

_WALL = 4.6
_TOWER = 5.6
_AWNINGS = ("#c9402f", "#2f6db5", "#3f8f55")
_PALE_ROOFS = ("#f0dcae", "#e6c27c", "#f4ebd8", "#7f9cb8")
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
    line = darker(MASONRY, 0.72)
    towers = _tower_places(patch)
    for at in towers:
        patch.reserve(at, _TOWER)
    keeps = patch.scatter(
        13, most=int(patch.area.area > patch.random.uniform(3000, 8000)), margin=_WALL + 6
    )
    inner = patch.spread.buffer(-_WALL, join_style="mitre")
    battlements = outline_of(patch.spread.buffer(-1, join_style="mitre"))
    return [
        patch.edge(INK, 3.6, opacity=0.17),
        Path(patch.outline, MASONRY, line, 0.65),
        Path(battlements, stroke=darker(MASONRY, 0.45), width=1.5, dash=(1.7, 2.1)),
        Path(outline_of(inner), colour, line, 0.5),
        Path(outline_of(inner.difference(grown(inner, -1.7))), INK, opacity=0.18),
        *_streets(patch, margin=_WALL - 0.8, apart=0),
        *(patch.stamp(keep(SLATE), at, 0.82, sway=40) for at in keeps),
        *(patch.stamp(turret(SLATE, MASONRY), at, _TOWER / 5) for at in towers),
    ]


def _tower_places(patch: Patch) -> list[complex]:
    """At the angles of the wall, or at even steps along one that curves."""
    wall = patch.area.buffer(-1.8, join_style="mitre").boundary
    places: list[complex] = []
    for shore in patch.shores if wall else ():
        angles = as_curve(shore.simplify(0.05))
        if len(angles) > shore.length / 8:
            angles = evenly(angles, _TOWERS_APART * 1.5)
        for at in angles[1:-1]:
            if patch.has_room(at, _TOWER) and all(abs(at - to) > _TOWERS_APART for to in places):
                on_wall = wall.interpolate(wall.project(shapely.Point(xy(at))))
                places.append(complex(as_curve(on_wall)[0]))
    return places


def _streets(patch: Patch, margin: float, apart: float) -> list[Shape]:
    """The largest buildings first, each square to the nearest wall."""
    random, roofs = patch.random, _roofs_on(patch.colour)
    plots: tuple[tuple[float, int, Callable[[], Shape]], ...] = (
        (9.5, 3, lambda: hall(random.choice(roofs))),
        (7.2, 14, lambda: house(random.choice(roofs), 13, 8.2)),
        (5.3, 12, lambda: house(random.choice(roofs), 9.2, 6.6)),
        (3, 2, lambda: stall(random.choice(_AWNINGS))),
    )
    shapes: list[Shape] = []
    for radius, most, building in plots:
        for at in patch.scatter(radius, apart=apart + radius * 0.4, most=most, margin=margin):
            turn = patch.along_shore(at) + random.choice((0, 0, 0, 90)) + random.uniform(-8, 8)
            shapes.append(placed(building(), xy(at), turn=(turn + 90) % 180 - 90))
    for at in patch.scatter(3.2, apart=14, most=5, margin=margin):
        shapes.append(patch.stamp(tree(lighter(LEAF, 0.08), 7), at, 0.7))
    cobbles = repeated(_COBBLES, patch.scatter(1.7, apart=3, margin=margin))
    return [Path(cobbles, stroke=darker(patch.colour, 0.3), width=0.6, opacity=0.6), *shapes]


def _roofs_on(ground: str) -> tuple[str, ...]:
    """Tiles and slate, or thatch and limewash where those wouldn't show."""
    return ROOFS if lightness(ground) > 0.64 else _PALE_ROOFS
