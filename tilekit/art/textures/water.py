"""Seas, rivers, ice and clouds.

Pale water is the same grey as grass, so shallows are narrow, and waves and ripples many.
"""

import numpy as np

from tilekit.art.colours import WHITE, darker, lighter, mix
from tilekit.art.geometry import as_line, evenly, grown, headings, holds, lines_of, outline_of, xy
from tilekit.art.shapes import Contour, Outline, Path, Shape, circle, line
from tilekit.art.sketch import sketch
from tilekit.art.textures.marks import mottling, repeated
from tilekit.art.textures.patch import Patch

_SAND = "#eadcae"
_LAGOON = "#a8e6dc"
_WAVE = sketch(
    "M-4.6,-0.6 C-3,-2.6 -1.6,-0.4 0,-1 C1,-1.4 1.8,-2 3,-1.2 M-2,1.6 C0,0 1.6,2.6 4.4,0.8"
)
_RIPPLE = sketch("M-2.2,0.3 C-1,-0.8 1,0.9 2.2,-0.3")
_RIPPLE_EVERY = 7
_PUFFS = ((-0.66 + 0.14j, 0.28), (-0.24 - 0.04j, 0.46), (0.28 + 0.04j, 0.38), (0.68 + 0.18j, 0.24))


def waves(patch: Patch) -> list[Shape]:
    if patch.track:
        return stream(patch)
    colour = patch.colour
    shallows = [
        patch.edge(mix(colour, _LAGOON, share), width)
        for width, share in ((24, 0.07), (16, 0.18), (10, 0.45))
    ]
    surf = Path(
        outline_of(grown(patch.spread, -6.2)), None, lighter(colour, 0.8), 0.5, (9, 4, 3, 5)
    )
    crests = repeated(_WAVE, patch.scatter(4.6, apart=5.5, margin=5))
    return [
        patch.ground(),
        *mottling(patch, 0.55, _LAGOON),
        patch.inside(
            *shallows, surf, patch.edge(lighter(colour, 0.9), 6.4), patch.edge(_SAND, 4.8)
        ),
        patch.edge(darker(_SAND, 0.36), 0.55),
        Path(crests, stroke=lighter(colour, 0.65), width=0.65),
    ]


def stream(patch: Patch) -> list[Shape]:
    colour = patch.colour
    banks = (patch.edge(colour, 6.5), patch.edge(mix(colour, _LAGOON, 0.45), 3))
    ripples = _current(patch) + repeated(_RIPPLE, patch.scatter(3, apart=4, margin=5.5))
    return [
        patch.edge(_SAND, 3.4),
        patch.ground(),
        patch.inside(Path(patch.outline, darker(colour, 0.1)), *banks),
        Path(outline_of(grown(patch.spread, -1.2)), stroke=mix(colour, _LAGOON, 0.8), width=0.3),
        patch.edge(darker(colour, 0.45), 0.55),
        Path(ripples, stroke=lighter(colour, 0.8), width=0.6),
    ]


def _current(patch: Patch) -> Outline:
    """Short wavy strokes that follow the flow."""
    if not patch.track:
        return ()
    strokes = []
    for middle in patch.track.lines:
        points = evenly(middle, 0.8)
        aside = 1j * headings(points)
        points += aside * 0.5 * np.sin(np.arange(len(points)) * 0.9)
        for i in range(0, len(points) - 9, _RIPPLE_EVERY):
            hand = (-1) ** (i // _RIPPLE_EVERY)
            drift = patch.track.width * 0.2 * hand * patch.random.uniform(0.4, 1.1)
            stroke = (points + aside * drift)[i : i + patch.random.randint(6, 9)]
            if holds(patch.area, stroke).all():
                strokes.append(as_line(stroke))
    return lines_of(strokes)


def ice(patch: Patch) -> list[Shape]:
    colour, random = patch.colour, patch.random
    frost = mix(darker(colour, 0.25), "#5f9cc7", 0.5)
    cracks: list[Contour] = []
    for at in patch.scatter(7.5, apart=4, margin=1):
        first = random.uniform(0, 7)
        for arm in range(3):
            heading = np.exp(1j * (first + arm * 2.1 + random.uniform(-0.4, 0.4)))
            kink = at + heading * (3.6 + 1j * random.uniform(-1.4, 1.4))
            cracks += line([xy(at), xy(kink), xy(at + heading * random.uniform(5, 7.5))])
    glints = repeated(
        sketch("M-1.4,0 L1.4,0 M0,-1.4 L0,1.4"), patch.scatter(1.6, apart=14, margin=2)
    )
    return [
        patch.ground(),
        *mottling(patch, 0.7, WHITE),
        patch.inside(patch.edge(mix(colour, frost, 0.25), 8), patch.edge(WHITE, 3.6)),
        patch.edge(frost, 0.7),
        Path(tuple(cracks), stroke=frost, width=0.5),
        Path(glints, stroke=WHITE, width=0.6),
    ]


def clouds(patch: Patch) -> list[Shape]:
    """Faint, so that whatever crosses the sky stands out."""
    tone = lighter(patch.colour, 0.16)
    puffs = [
        Path(circle(xy(at + step * radius), size * radius), tone)
        for radius, apart in ((16, 14), (10, 10))
        for at in patch.scatter(radius, apart=apart, most=3)
        for step, size in _PUFFS
    ]
    return [patch.ground(), patch.edge(darker(patch.colour, 0.3), 0.5), *puffs]
