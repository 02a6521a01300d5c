"""Mountains."""

import math
from functools import lru_cache
from random import Random

from tilekit.art.colours import WHITE, darker, lighter, mix
from tilekit.art.shapes import Group, Path, Point, Shape, line, polygon
from tilekit.art.sketch import polar
from tilekit.art.textures.patch import Patch
from tilekit.art.textures.stamps import boulder, shadow

_SNOW_LINE = 10.0
"""A peak of this radius or more has snow."""
_SNOW_SHADE = "#a9b9d3"


def peaks(patch: Patch) -> list[Shape]:
    colour = patch.colour
    shapes: list[Shape] = [
        patch.ground(),
        patch.inside(patch.edge(lighter(colour, 0.2), 5), patch.edge(darker(colour, 0.15), 2)),
        patch.edge(darker(colour, 0.55), 0.7),
    ]
    for at, radius in reversed(patch.heap(21, 2, overlap=0.3)):
        kind = patch.random.randrange(6)
        if radius < 4.2:
            shapes.append(patch.stamp(boulder(colour, kind), at, radius / 8))
        else:
            shapes.append(patch.stamp(_peak(colour, kind, radius >= _SNOW_LINE), at, radius / 9.4))
    return shapes


@lru_cache(maxsize=256)
def _peak(colour: str, kind: int, snowy: bool) -> Group:
    """Of radius 10: ridges run down from the summit, with a lit and a shaded face to each."""
    random = Random(kind)
    ridges, first = 5 + kind % 2, random.uniform(0, 70)
    bearings = [first + 180 * i / ridges + random.uniform(-9, 9) for i in range(2 * ridges)]
    foot = [polar(random.uniform(*((6.6, 8), (9, 10.4))[i % 2]), b) for i, b in enumerate(bearings)]
    summit = (random.uniform(-1.2, 0.4), random.uniform(-1.4, 0.2))
    snow = [
        _part_way(summit, p, random.uniform(*((0.3, 0.42), (0.5, 0.62))[i % 2]))
        for i, p in enumerate(foot)
    ]
    shapes: list[Shape] = [
        shadow(polygon(foot)),
        Path(polygon(foot), colour, darker(colour, 0.45), 0.3),
    ]
    for i, bearing in enumerate(bearings):
        facing = bearing - 90 / ridges + (-48 if i % 2 else 48)
        light = (1 + math.cos(math.radians(facing - 315))) / 2
        rock = mix(darker(colour, 0.4), lighter(colour, 0.42), light)
        shapes.append(Path(polygon([summit, foot[i - 1], foot[i]]), rock))
        if snowy:
            shapes.append(
                Path(
                    polygon([summit, snow[i - 1], snow[i]]),
                    mix(_SNOW_SHADE, WHITE, min(1, light * 1.4)),
                )
            )
    crests = [line([snow[i] if snowy else summit, foot[i]])[0] for i in range(1, len(foot), 2)]
    shapes.append(Path(tuple(crests), stroke=darker(colour, 0.45), width=0.25))
    if snowy:
        shapes.append(Path(polygon(snow), stroke=_SNOW_SHADE, width=0.2))
    return Group(tuple(shapes))


def _part_way(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
