"""Curves across a tile that cross only where they must.

Two chords of a disc cross only if their ends alternate round its rim. So each curve is planned
as a chord, bent into the arc that meets the rim squarely (the Poincaré model), and carried onto
the tile by the map that keeps angles (Schwarz–Christoffel). It then meets a side at a right
angle, which is what lets it run on smoothly into any neighbour.
"""

import math
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from tilekit.art.cells import corners
from tilekit.art.geometry import Curve, evenly
from tilekit.model.grid import Grid

SPACING = 2.0
"""Between the points of a curve."""

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(16)
_NODES, _WEIGHTS = (_NODES + 1) / 2, _WEIGHTS / 2
_ALONG_CHORD = (1 - np.cos(np.pi * (1 - np.cos(np.linspace(0, np.pi, 57))) / 2)) / 2
_SWAY = 3.2


class Plane:
    """One tile's map from the disc, with a gentle sway of its own so that no two look alike.

    A place on the rim is a number: 2.5 is half way along side 2.
    """

    def __init__(self, grid: Grid, random: Random) -> None:
        self.sides = len(grid.sides)
        self.corners = [complex(*corner) for corner in corners(grid)]
        self.side_length = abs(self.corners[1] - self.corners[0])
        turn = random.uniform(0, math.tau)
        self._waves = [
            (np.exp(1j * (turn + i * math.tau / 3)), random.uniform(0, math.tau)) for i in range(3)
        ]

    def on_rim(self, place: float) -> complex:
        side, share = divmod(place, 1)
        start, end = (self.corners[(int(side) + i) % self.sides] for i in (0, 1))
        return start + (end - start) * share

    def outward(self, place: float) -> complex:
        """The step that takes a place on the rim one unit further from its side or sides."""
        if place % 1 == 0:
            corner = self.on_rim(place)
            return corner / abs(corner) / math.cos(math.pi / self.sides)
        middle = self.on_rim(place // 1 + 0.5)
        return middle / abs(middle)

    def in_disc(self, place: float) -> complex:
        side, share = divmod(place, 1)
        shares, turns = _side_table(self.sides)
        return complex(
            np.exp(1j * math.tau * (side + np.interp(share, shares, turns)) / self.sides)
        )

    def on_tile(self, points: Curve) -> Curve:
        """Where points of the disc land."""
        bent = points / (1 + np.sqrt(np.maximum(0, 1 - np.abs(points) ** 2)))
        flat = self.corners[0] * _conformal(bent, self.sides) / _to_corner(self.sides)
        sway = sum(
            1j * heading * np.sin((flat / heading).real / 14 + phase)
            for heading, phase in self._waves
        )
        return np.asarray(flat + _SWAY * sway * (1 - np.abs(bent) ** 2) ** 2)

    def across(self, start: float, end: float) -> Curve:
        """From one place on the rim to another."""
        return self._chord(self.in_disc(start), self.in_disc(end), start, end)

    def inward(self, start: float, goal: complex) -> Curve:
        """From a place on the rim to a point of the disc."""
        return self._chord(self.in_disc(start), goal, start, None)

    def _chord(self, first: complex, last: complex, start: float, end: float | None) -> Curve:
        curve = self.on_tile(first + (last - first) * _ALONG_CHORD)
        curve[:3] = self.on_rim(start)  # the map is least exact on the rim itself
        if end is not None:
            curve[-3:] = self.on_rim(end)
        return evenly(curve, SPACING)


def _conformal(points: Curve, sides: int) -> Curve:
    """The integral of (1 - z^n)^(-2/n) from 0, with a change of variable that tames its corners."""
    steps = np.outer(points**sides, (1 - _NODES**6) ** sides)
    slopes = (1 - steps + 1e-15) ** (-2 / sides)
    return np.asarray(points * (slopes * (6 * _NODES**5 * _WEIGHTS)).sum(axis=1))


@cache
def _to_corner(sides: int) -> float:
    return math.gamma(1 / sides) * math.gamma(1 - 2 / sides) / math.gamma(1 - 1 / sides) / sides


@cache
def _side_table(sides: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Shares of a side, and the shares of its arc of the disc that land on them."""
    turns = (1 - np.cos(np.linspace(0, np.pi, 201))) / 2
    landed = _conformal(np.exp(1j * math.tau * turns / sides), sides) / _to_corner(sides)
    shares = ((landed - 1) / (np.exp(1j * math.tau / sides) - 1)).real
    shares[0], shares[-1] = 0, 1
    return shares, turns
