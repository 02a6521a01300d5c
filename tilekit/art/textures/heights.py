"""Mountains, as a range that rises evenly from its foot.

Gullies are cut into the foot. Every slope faces the nearest stretch of it, so ridges form
between the gullies and branch as real ones do, and the snow lies along them.
"""

import numpy as np
import shapely

from tilekit.art.colours import WHITE, darker, lighter, mix
from tilekit.art.geometry import (
    Area,
    as_curve,
    enclosed,
    evenly,
    grown,
    headings,
    largest_circle,
    nearest_to,
    outline_of,
    parts,
    union,
)
from tilekit.art.shapes import Group, Path, Shape
from tilekit.art.textures.patch import Patch
from tilekit.art.textures.stamps import pine

_SNOW_LINE = 6.8
"""From the foot. It is lower on a small mountain."""
_WIDEST_SLOPE = 18.0
_GULLIES_APART = 23.0
_SHADES = 4
_SUN = np.exp(-0.75j * np.pi)
_SNOW_SHADE = "#9db2da"
_MOSS = "#869a58"


def peaks(patch: Patch) -> list[Shape]:
    colour = patch.colour
    dark = mix(darker(colour, 0.4), "#4a5078", 0.3)
    light = lighter(mix(colour, "#d9b98a", 0.35), 0.4)
    massif, mouths = _massif(patch)
    slopes = [(outline_of(slope), sunlight) for slope, sunlight in _slopes(massif)]
    rock = [
        Path(slope, mix(dark, light, sun), mix(dark, light, sun), 0.25) for slope, sun in slopes
    ]
    haze = [Path(outline_of(massif), None, colour, width, opacity=0.25) for width in (7, 3)]
    moss = [patch.edge(_MOSS, width, opacity=0.24) for width in (14, 8.5, 3.5)]
    shapes: list[Shape] = [patch.ground(), *rock, patch.inside(*haze, *moss)]
    if cap := outline_of(_snow(patch, massif)):
        snow = (Path(slope, mix(_SNOW_SHADE, WHITE, min(1, sun * 1.5))) for slope, sun in slopes)
        shapes += [Path(cap, WHITE, WHITE, 0.3), Group(tuple(snow), clip=cap)]
    shapes.append(patch.edge(darker(mix(colour, _MOSS, 0.5), 0.42), 0.6))
    wooded = [at for at in mouths if patch.from_shore(at) < 5]
    return shapes + [patch.stamp(pine("#3f6f4a"), at, 0.62, sway=20) for at in wooded]


def _massif(patch: Patch) -> tuple[Area, list[complex]]:
    """The ground that rises, and the mouths of its gullies."""
    random = patch.random
    foot = union(parts(grown(patch.area, -0.8)))
    foot = foot.simplify(1.2)
    cuts, mouths = [], []
    for ring in shapely.get_rings(parts(shapely.orient_polygons(foot))):
        points = evenly(as_curve(ring), 1)
        inwards = 1j * headings(points)
        at = random.uniform(2, 8)
        while at < len(points) - 6:
            mouth, way = points[int(at)], inwards[int(at)] * np.exp(1j * random.uniform(-0.4, 0.4))
            cuts.append(_gully(patch, mouth - way, mouth + way * random.uniform(5, 10), 8.5))
            mouths.append(complex(mouth + way * 1.5))
            at += _GULLIES_APART * random.uniform(0.75, 1.3)
    massif = foot.difference(union(cuts))
    while parts(massif):
        middle, edge = largest_circle(massif)
        if abs(middle - edge) < _WIDEST_SLOPE:
            break
        way = (middle - edge) / abs(middle - edge)
        massif = massif.difference(_gully(patch, edge - 7 * way, middle, 5))
    return union(part for part in parts(massif) if part.area > 12), mouths


def _snow(patch: Patch, massif: Area) -> Area:
    """All above the snow line, with a ragged edge."""
    caps, snow_line = [], min(_SNOW_LINE, max(patch.heart.radius * 0.34, 3.5))
    for cap in parts(massif.buffer(-snow_line, join_style="mitre", mitre_limit=1.4)):
        edge = evenly(as_curve(cap.exterior), 3.2)
        teeth = [(-1) ** i * patch.random.uniform(0.3, 1.5) for i in range(len(edge))]
        if len(edge) > 4:
            caps.append(enclosed(edge + 1j * headings(edge) * teeth))
    return union(caps)


def _gully(patch: Patch, mouth: complex, head: complex, half_width: float) -> Area:
    aside = 1j * (head - mouth) / abs(head - mouth)
    bend = (mouth + head) / 2 + aside * abs(head - mouth) * patch.random.uniform(-0.14, 0.14)
    wide, narrow = aside * half_width, aside * half_width * 0.45
    return enclosed(np.array([mouth + wide, bend + narrow, head, bend - narrow, mouth - wide]))


def _slopes(massif: Area) -> list[tuple[Area, float]]:
    """The ground in each shade, and how much sun it gets, from 0 to 1."""
    shades: dict[complex, int] = {}
    for ring in shapely.get_rings(parts(shapely.orient_polygons(massif))):
        points = evenly(as_curve(ring), 1.1)
        sunlight = (1 + (-1j * headings(points) / _SUN).real) / 2
        steps = np.round(sunlight * (_SHADES - 1)).astype(int)
        shades.update(zip(np.round(points, 2).tolist(), steps.tolist(), strict=True))
    if not shades:
        return []
    nearest = nearest_to(shades, massif)
    return [(area.simplify(0.25), shade / (_SHADES - 1)) for shade, area in sorted(nearest.items())]
