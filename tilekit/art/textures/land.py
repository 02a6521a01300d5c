"""Open country: grass, crops, woods, marsh, sand and stones."""

import numpy as np

from tilekit.art.colours import GOLD, LEAF, TIMBER, WHITE, contrasting, darker, lighter, mix
from tilekit.art.geometry import xy
from tilekit.art.shapes import Contour, Group, Outline, Path, Shape, circle, ellipse, line, placed
from tilekit.art.sketch import sketch
from tilekit.art.textures.patch import Patch
from tilekit.art.textures.stamps import boulder, tree

_TUFT = sketch(
    "M-0.9,1 C-1,0.2 -1.4,-0.4 -2,-0.8 M0,1 C0.1,0 0,-1 -0.3,-1.9 M0.9,1 C1,0.2 1.4,-0.6 1.9,-1.1"
)
_REEDS = sketch("M-3,2 L3,2 M-1.2,2 L-2.2,-1.4 M0,2 L0,-2.6 M1.2,2 L2.3,-1")
_REED_HEADS = sketch("M-2.1,-1 L-2.4,-2.1 M0,-2.2 L0,-3.4")
_DUNE = "M-8,2.6 C-4,1.6 -3,-2.4 1,-2.4 C4,-2.4 5,0.6 8,1.6"


def plain(patch: Patch) -> list[Shape]:
    return [patch.ground(), patch.edge(darker(patch.colour, 0.4), 0.5)]


def tufts(patch: Patch) -> list[Shape]:
    colour, random = patch.colour, patch.random
    shapes: list[Shape] = [patch.ground(), *mottling(patch)]
    shapes.append(patch.inside(patch.edge(darker(colour, 0.3), 5, opacity=0.14)))
    bush = mix(darker(colour, 0.25), LEAF, 0.4)
    for at in patch.scatter(4.2, apart=26, most=random.randint(1, 3), margin=2.5):
        beside = at + 3.4 * np.exp(1j * random.uniform(0, 7))
        shapes.append(patch.stamp(tree(bush, 6), beside, 0.45))
        shapes.append(patch.stamp(tree(bush, 7), at, random.uniform(0.6, 0.78)))
    blades = repeated(_TUFT, patch.scatter(2.2, apart=10.5))
    shapes.append(Path(blades, stroke=contrasting(colour, 0.3), width=0.55))
    for petals in (WHITE, GOLD):
        beds = patch.scatter(2.6, apart=30, most=2)
        flowers = [at + step for at in beds for step in (-1.4, 1.1 - 1.1j, 0.6 + 1.5j)]
        shapes.append(Path(dots(flowers, 0.6), lighter(petals, 0.2)))
    return shapes


def crops(patch: Patch) -> list[Shape]:
    """Strips of field, each ploughed its own way."""
    colour, random = patch.colour, patch.random
    plots: list[Shape] = []
    for column in range(-3, 3):
        left, top = 27 * column, -100 + random.uniform(0, 20)
        while top < 80:
            height = random.uniform(20, 34)
            plots += _plot(patch, left, top, height)
            top += height
    quilt = placed(Group(tuple(plots)), turn=random.uniform(0, 180))
    return [
        patch.ground(),
        patch.inside(quilt, patch.edge(lighter(colour, 0.25), 3.4)),
        patch.edge(darker(colour, 0.45), 0.6),
    ]


def _plot(patch: Patch, left: float, top: float, height: float) -> list[Shape]:
    right, bottom = left + 27, top + height
    tone = patch.random.choice(
        (lighter(patch.colour, 0.2), patch.colour, darker(patch.colour, 0.07))
    )
    if patch.random.random() < 0.5:
        rows = [
            line([(left + 2, y), (right - 2, y)]) for y in np.arange(top + 3, bottom - 1.5, 3.0)
        ]
    else:
        rows = [
            line([(x, top + 2), (x, bottom - 2)]) for x in np.arange(left + 3, right - 1.5, 3.0)
        ]
    fence = sketch(f"M{left},{top} L{right},{top} {right},{bottom} {left},{bottom} Z")
    return [
        Path(fence, tone),
        Path(fence, stroke=darker(patch.colour, 0.3), width=0.6, opacity=0.7),
        Path(sum(rows, ()), stroke=contrasting(tone, 0.24), width=0.75, dash=(2.2, 0.7)),
    ]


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
    crests = patch.scatter(7, apart=6)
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
    ]


def rocks(patch: Patch) -> list[Shape]:
    colour = patch.colour
    shapes: list[Shape] = [patch.ground(), *mottling(patch), patch.edge(darker(colour, 0.5), 0.7)]
    for radius, apart in ((5.5, 14), (3.4, 9), (1.7, 7)):
        for at in patch.scatter(radius, apart=apart, margin=0.6):
            stone = boulder(lighter(colour, 0.15), patch.random.randrange(4))
            shapes.append(patch.stamp(stone, at, radius / 5, sway=30))
    return shapes


def mottling(patch: Patch, strength: float = 1) -> list[Shape]:
    """Soft patches of light and shade, so that open ground isn't flat."""
    shapes: list[Shape] = []
    for tone, opacity in (
        (lighter(mix(patch.colour, GOLD, 0.2), 0.5), 0.2),
        (darker(patch.colour, 0.4), 0.09),
    ):
        for radius in (15, 8):
            places = patch.scatter(radius, apart=6, most=3, margin=-1, keep=False)
            blots = tuple(_blot(patch, at, radius) for at in places)
            if blots:
                shapes.append(Path(blots, tone, opacity=opacity * strength))
    return shapes


def _blot(patch: Patch, centre: complex, radius: float) -> Contour:
    turns = np.exp(1j * (np.arange(7) * 2 * np.pi / 7 + patch.random.random()))
    points = centre + turns * [radius * patch.random.uniform(0.55, 0.95) for _ in turns]
    reach = (np.roll(points, -1) - np.roll(points, 1)) / 5
    steps = tuple(
        (*xy(points[i - 1] + reach[i - 1]), *xy(points[i] - reach[i]), *xy(points[i]))
        for i in range(len(points))
    )
    return Contour(xy(points[-1]), steps)


def repeated(outline: Outline, places: list[complex]) -> Outline:
    """One outline with a copy at each place. It is far shorter to write than a shape for each."""
    return tuple(
        Contour(
            (start[0] + at.real, start[1] + at.imag),
            tuple(tuple(n + xy(at)[i % 2] for i, n in enumerate(step)) for step in steps),
            closed,
        )
        for at in places
        for start, steps, closed in outline
    )


def dots(places: list[complex], radius: float) -> Outline:
    return tuple(circle(xy(at), radius)[0] for at in places)
