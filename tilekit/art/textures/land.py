"""Open country: grass, crops, woods, marsh, sand and stones."""

import numpy as np
import shapely
from shapely.affinity import rotate

from tilekit.art.colours import GOLD, LEAF, TIMBER, WHITE, contrasting, darker, lighter, mix
from tilekit.art.geometry import grown, xy
from tilekit.art.shapes import (
    Box,
    Group,
    Path,
    Shape,
    ellipse,
    line,
    placed,
    rectangle,
)
from tilekit.art.sketch import sketch
from tilekit.art.textures.marks import dots, mottling, repeated
from tilekit.art.textures.patch import Patch
from tilekit.art.textures.stamps import boulder, palm, sheep, tree

_TUFT = sketch(
    "M-0.9,1 C-1,0.2 -1.4,-0.4 -2,-0.8 M0,1 C0.1,0 0,-1 -0.3,-1.9 M0.9,1 C1,0.2 1.4,-0.6 1.9,-1.1"
)
_REEDS = sketch("M-3,2 L3,2 M-1.2,2 L-2.2,-1.4 M0,2 L0,-2.6 M1.2,2 L2.3,-1")
_REED_HEADS = sketch("M-2.1,-1 L-2.4,-2.1 M0,-2.2 L0,-3.4")
_PLOT = 27
_GROVE = ((3.4 + 2.4j, 0.7), (-2 - 1.4j, 1.0))
_DUNE = "M-8,2.6 C-4,1.6 -3,-2.4 1,-2.4 C4,-2.4 5,0.6 8,1.6"


def plain(patch: Patch) -> list[Shape]:
    return [patch.ground(), patch.edge(darker(patch.colour, 0.4), 0.5)]


def tufts(patch: Patch) -> list[Shape]:
    colour, random = patch.colour, patch.random
    shapes: list[Shape] = [patch.ground(), *mottling(patch)]
    shade = [patch.edge(darker(colour, 0.35), width, opacity=0.09) for width in (9, 4.5)]
    shapes += [patch.inside(*shade), patch.edge(darker(colour, 0.35), 0.4)]
    bush = mix(darker(colour, 0.22), LEAF, 0.45)
    for at in patch.scatter(7.5, apart=34, most=random.randint(1, 2), margin=0.5):
        shapes += _copse(patch, at, bush)
    for at in patch.scatter(3, apart=30, most=random.randint(0, 2), margin=1.5):
        shapes.append(patch.stamp(tree(lighter(bush, 0.08), 6), at, 0.55))
    for at in patch.scatter(6, most=int(random.random() < 0.3), margin=2):
        flock = (at - 3 - 1.5j, at + 3 - 2j, at + 3.2j)
        shapes += [patch.stamp(sheep(), place, sway=180) for place in flock]
    blades = repeated(_TUFT, patch.scatter(2.2, apart=11.5))
    shapes.append(Path(blades, stroke=contrasting(colour, 0.26), width=0.5))
    for petals in (WHITE, "#ffe066"):
        beds = patch.scatter(2.6, apart=30, most=2)
        flowers = [at + step for at in beds for step in (-1.4, 1.1 - 1.1j, 0.6 + 1.5j)]
        shapes.append(Path(dots(flowers, 0.6), lighter(petals, 0.2)))
    return shapes


def _copse(patch: Patch, centre: complex, colour: str) -> list[Shape]:
    way = np.exp(1j * patch.random.uniform(0, 7))
    crowns = [(4.2 - 1j, 0.62, mix(colour, GOLD, 0.22)), (-1 + 4.2j, 0.55, lighter(colour, 0.1))]
    crowns = [*crowns[: patch.random.randint(1, 2)], (-1.6 - 1j, 0.98, colour)]
    return [patch.stamp(tree(tone, 8), centre + step * way, size) for step, size, tone in crowns]


def crops(patch: Patch) -> list[Shape]:
    """Plots of field, each ploughed its own way."""
    colour, random = patch.colour, patch.random
    turn = random.uniform(0, 180)
    near = rotate(grown(patch.area, 30).intersection(patch.spread), -turn, (0, 0))
    plots: list[Shape] = []
    for left in range(-4 * _PLOT, 4 * _PLOT, _PLOT):
        top = random.uniform(-120, -100)
        while top < 100:
            plot = Box(left, top, _PLOT, random.uniform(20, 34))
            top += plot.height
            if near.intersects(shapely.box(left, plot.y, left + _PLOT, top)):
                plots += _plot(patch, plot)
    quilt = placed(Group(tuple(plots)), turn=turn)
    return [
        patch.ground(),
        patch.inside(quilt, patch.edge(lighter(colour, 0.25), 3.4)),
        patch.edge(darker(colour, 0.5), 0.7),
    ]


def _plot(patch: Patch, plot: Box) -> list[Shape]:
    colour, (x, y, width, height) = patch.colour, plot.grown(-2.4)
    tone = patch.random.choice((lighter(colour, 0.25), colour, lighter(colour, 0.1)))
    if patch.random.random() < 0.5:
        rows = [line([(x, y + down), (x + width, y + down)]) for down in _furrows(height)]
    else:
        rows = [line([(x + across, y), (x + across, y + height)]) for across in _furrows(width)]
    furrows = sum(rows, ())
    return [
        Path(rectangle(plot), tone, darker(colour, 0.3), 0.55),
        Path(furrows, stroke=contrasting(colour, 0.2), width=1.9),
        Path(furrows, stroke=contrasting(colour, 0.42), width=0.55, dash=(1.6, 1)),
    ]


def _furrows(room: float) -> list[float]:
    gaps = round(room / 4.3)
    return [room * i / gaps for i in range(gaps + 1)]


def trees(patch: Patch) -> list[Shape]:
    colour, random = patch.colour, patch.random
    tones = (colour, lighter(colour, 0.12), mix(colour, GOLD, 0.2), darker(colour, 0.1))
    shapes: list[Shape] = [patch.ground(darker(colour, 0.14)), patch.edge(darker(colour, 0.5), 0.6)]
    for at, radius in reversed(patch.heap(7, 2.4, overlap=0.25)):
        crown = tree(random.choice(tones), random.choice((7, 9)))
        shapes.append(patch.stamp(crown, at, radius / 4.7, sway=25))
    return shapes


def reeds(patch: Patch) -> list[Shape]:
    colour = patch.colour
    shapes: list[Shape] = [patch.ground(), *mottling(patch), patch.edge(darker(colour, 0.4), 0.6)]
    water = mix(lighter(colour, 0.3), "#7fb6cf", 0.65)
    for at in patch.scatter(5.5, apart=13, margin=1):
        for grow, tone in ((0.6, darker(colour, 0.25)), (0, water)):
            for step, size in ((-1 - 0.8j, 4), (1.6 + 1.2j, 3.4)):
                shapes.append(Path(ellipse(xy(at + step), size + grow, size / 2 + grow), tone))
    clumps = patch.scatter(3.2, apart=3.5)
    shapes.append(Path(repeated(_REEDS, clumps), stroke=contrasting(colour, 0.5), width=0.5))
    shapes.append(Path(repeated(_REED_HEADS, clumps), stroke=darker(TIMBER, 0.3), width=1.1))
    return shapes


def dunes(patch: Patch) -> list[Shape]:
    colour = patch.colour
    groves = patch.scatter(7, most=int(patch.random.random() < 0.4), margin=2)
    palms = [
        patch.stamp(palm(), at + step, size, sway=40) for at in groves for step, size in _GROVE
    ]
    stones = [
        patch.stamp(boulder(colour, 1), at, 0.4, sway=90) for at in patch.scatter(2.4, most=1)
    ]
    crests = patch.scatter(7, apart=7)
    lee = sketch(f"{_DUNE} C4,2.2 3,0.2 0.6,0.2 C-2,0.2 -4,2.8 -8,2.6 Z")
    windward = sketch(f"{_DUNE} C6,-1 4.6,-4.6 0.8,-4.6 C-3.6,-4.6 -5,0 -8,2.6 Z")
    grains = [at + step for at in patch.scatter(2, apart=7) for step in (-1, 1 - 0.8j, 0.5 + 1j)]
    return [
        patch.ground(),
        *mottling(patch),
        patch.edge(darker(colour, 0.3), 0.5),
        Path(repeated(windward, crests), lighter(colour, 0.3)),
        Path(repeated(lee, crests), darker(colour, 0.12)),
        Path(repeated(sketch(_DUNE), crests), stroke=contrasting(colour, 0.3), width=0.55),
        Path(dots(grains, 0.35), contrasting(colour, 0.3)),
        *stones,
        *palms,
    ]


def rocks(patch: Patch) -> list[Shape]:
    colour = patch.colour
    shapes: list[Shape] = [patch.ground(), *mottling(patch), patch.edge(darker(colour, 0.5), 0.7)]
    for radius, apart in ((5.5, 14), (3.4, 9), (1.7, 7)):
        for at in patch.scatter(radius, apart=apart, margin=0.6):
            stone = boulder(lighter(colour, 0.15), patch.random.randrange(4))
            shapes.append(patch.stamp(stone, at, radius / 5, sway=30))
    return shapes
