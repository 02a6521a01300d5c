"""Mountains. Crooked ridges run down from each summit, with a lit face and a shaded one."""

from functools import lru_cache
from random import Random

import numpy as np

from tilekit.art.colours import WHITE, darker, lighter, mix
from tilekit.art.geometry import Curve, xy
from tilekit.art.shapes import Group, Outline, Path, Shape, line, polygon
from tilekit.art.textures.patch import Patch
from tilekit.art.textures.stamps import boulder, pine, shadow

_SNOWY_RADIUS = 9.0
_SNOW_SHADE = "#a3b6da"
_MOSS = "#8a9a58"
_SUN = np.exp(-0.75j * np.pi)
_DOWNHILL = np.array([0, 0.2, 0.42, 0.7, 1])
_SNOW_LINE = 2
"""Which of those points of a ridge the snow reaches."""


def peaks(patch: Patch) -> list[Shape]:
    colour, random = patch.colour, patch.random
    foothills = [patch.edge(_MOSS, width, opacity=0.2) for width in (17, 11, 5)]
    shapes: list[Shape] = [
        patch.ground(),
        patch.inside(*foothills),
        patch.edge(darker(mix(colour, _MOSS, 0.5), 0.42), 0.6),
    ]
    summits = patch.heap(25, 5, overlap=0.3)
    for at in patch.scatter(1.4, apart=5, margin=0.8):
        if patch.from_shore(at) < 8:
            shapes.append(patch.stamp(pine("#3f6f4a"), at, random.uniform(0.45, 0.62), sway=20))
        else:
            shapes.append(patch.stamp(boulder(colour, random.randrange(4)), at, 0.3))
    for at, radius in reversed(summits):
        peak = _peak(colour, random.randrange(8), radius >= _SNOWY_RADIUS)
        shapes.append(patch.stamp(peak, at, radius / 9.6))
    return shapes


@lru_cache(maxsize=256)
def _peak(colour: str, kind: int, snowy: bool) -> Group:
    """Of radius 10."""
    random = Random(kind)
    spokes = _spokes(random, ridges=4 + kind % 3)
    dark, light = mix(darker(colour, 0.4), "#454a73", 0.3), lighter(colour, 0.55)
    rock: list[Shape] = []
    snow: list[Shape] = []
    foot: list[complex] = []
    snow_line: list[complex] = []
    for i, spoke in enumerate(spokes):
        before = spokes[i - 1]
        middle = (before + spoke) / 2
        # A face leans away from its ridge. Even spokes are the ridges.
        facing = np.exp(1j * (np.angle(middle[-1]) + (0.85 if i % 2 else -0.85)))
        sunlight = (1 + (facing / _SUN).real) / 2
        foot += [middle[-1] * random.uniform(0.94, 1.06), spoke[-1]]
        rock.append(Path(_through(*before, foot[-2], *spoke[::-1]), mix(dark, light, sunlight)))
        upper, other = before[: _SNOW_LINE + 1], spoke[: _SNOW_LINE + 1]
        teeth = [
            (upper[-1] + (other[-1] - upper[-1]) * share) * random.uniform(*reach)
            for share, reach in ((0.3, (0.7, 0.9)), (0.62, (1.1, 1.4)))
        ]
        snow_line += [*teeth, other[-1]]
        tone = mix(_SNOW_SHADE, WHITE, min(1, sunlight * 1.5))
        snow.append(Path(_through(*upper, *teeth, *other[::-1]), tone))
    crests = sum(
        (line([xy(at) for at in ridge[_SNOW_LINE * snowy :]]) for ridge in spokes[::2]), ()
    )
    return Group(
        (
            shadow(_through(*foot), 0.9),
            Path(_through(*foot), colour, mix(dark, colour, 0.4), 0.2),
            *rock,
            Path(crests, stroke=dark, width=0.22),
            *((Path(_through(*snow_line), WHITE, _SNOW_SHADE, 0.2), *snow) if snowy else ()),
        )
    )


def _spokes(random: Random, ridges: int) -> list[Curve]:
    """Ridges and gullies by turns, clockwise, each from the summit to the foot."""
    first, spokes = random.uniform(0, 7), []
    for i in range(2 * ridges):
        bearing = first + np.pi / ridges * (i + random.uniform(-0.25, 0.25))
        length = random.uniform(7.6, 8.8) if i % 2 else random.uniform(9, 10.4)
        hand = random.choice((-1, 1))
        kinks = [hand * (-1) ** n * random.uniform(0.3, 1) * 0.2 / max(n, 1) for n in range(5)]
        spokes.append(length * _DOWNHILL * np.exp(1j * (bearing + 1.3 * np.array(kinks))))
    return spokes


def _through(*points: complex) -> Outline:
    return polygon([xy(point) for point in points])
