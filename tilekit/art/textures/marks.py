"""Marks that several textures spread over their ground."""

import numpy as np

from tilekit.art.colours import GOLD, darker, lighter, mix
from tilekit.art.geometry import xy
from tilekit.art.shapes import Contour, Outline, Path, Shape, circle, placed, shifted
from tilekit.art.textures.patch import Patch


def mottling(patch: Patch, strength: float = 1, sunshine: str = GOLD) -> list[Shape]:
    """Soft patches of light and shade, so that open ground isn't flat."""
    tones = (lighter(mix(patch.colour, sunshine, 0.3), 0.35), darker(patch.colour, 0.2))
    shapes: list[Shape] = []
    for i, (at, radius) in enumerate(patch.heap(26, 8.5, overlap=0.12, keep=False)):
        blot = (_blot(patch, radius),)
        rings = [Path(blot, tones[i % 2], opacity=0.13 * strength)] * 2
        shapes += [
            placed(ring, xy(at), turn=50 * n, scale=1 - 0.36 * n) for n, ring in enumerate(rings)
        ]
    return shapes


def _blot(patch: Patch, radius: float) -> Contour:
    turns = np.exp(1j * (np.arange(7) * 2 * np.pi / 7 + patch.random.random()))
    points = turns * [radius * patch.random.uniform(0.62, 1.0) for _ in turns]
    reach = (np.roll(points, -1) - np.roll(points, 1)) / 5
    steps = tuple(
        (*xy(points[i - 1] + reach[i - 1]), *xy(points[i] - reach[i]), *xy(points[i]))
        for i in range(len(points))
    )
    return Contour(xy(points[-1]), steps)


def repeated(outline: Outline, places: list[complex]) -> Outline:
    """One outline with a copy at each place. It is far shorter to write than a shape for each."""
    return tuple(contour for at in places for contour in shifted(outline, xy(at)))


def dots(places: list[complex], radius: float) -> Outline:
    return tuple(circle(xy(at), radius)[0] for at in places)
