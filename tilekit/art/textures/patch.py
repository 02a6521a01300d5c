"""One segment's ground, as a texture sees it."""

import math
from dataclasses import dataclass
from functools import cached_property
from random import Random

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString

from tilekit.art.geometry import (
    Area,
    Curve,
    as_curve,
    as_line,
    depths,
    distances,
    largest_circle,
    lines_of,
    outline_of,
    strands,
    xy,
)
from tilekit.art.ground.plan import Site, Track
from tilekit.art.ground.spots import clearance, lattice
from tilekit.art.shapes import Group, Outline, Path, Shape, placed


@dataclass
class Patch:
    """Whatever stands on it keeps within the tile, so that no seam cuts anything in two."""

    colour: str
    area: Area
    """Within the tile."""
    whole: Area
    """The tile."""
    spread: Area
    """The area, carried on past the rim and past any bleed."""
    random: Random
    reserved: list[tuple[complex, float]]
    """Circles that are kept for symbols and gates."""
    neighbours: list[Area]
    """The ground that nothing may lean over: that of the other segments, but not the fill's."""
    track: Track | None = None
    site: Site | None = None

    @cached_property
    def outline(self) -> Outline:
        return outline_of(self.spread)

    @cached_property
    def shores(self) -> list[LineString]:
        """Where it meets other ground, within the tile."""
        return strands(self.area.boundary.intersection(self.whole.buffer(-0.05)))

    @cached_property
    def lines(self) -> Outline:
        """The middle of a path."""
        return lines_of(map(as_line, self.track.lines)) if self.track else ()

    @cached_property
    def heart(self) -> Site:
        """The largest circle in it."""
        if self.site:
            return self.site
        centre, edge = largest_circle(self.area)
        return Site(centre, min(abs(edge - centre), 24))

    def ground(self, colour: str | None = None) -> Path:
        """Its hairline closes the gap that smoothing leaves between two neighbours."""
        return Path(self.outline, colour or self.colour, colour or self.colour, 0.2)

    def edge(self, colour: str, width: float, opacity: float = 1) -> Path:
        """A line along the shore, half of it inside."""
        return Path(self.outline, stroke=colour, width=width, opacity=opacity)

    def inside(self, *shapes: Shape) -> Group:
        return Group(shapes, clip=self.outline)

    def scatter(
        self, radius: float, *, apart: float = 0, most: int = 500, margin: float = 0
    ) -> list[complex]:
        """Places for things of a radius, clear of the shore and of all that stands already.

        The margin is kept from the shore, but not from the rim.
        """
        points, depth = self._cloud
        free = (depth >= radius) & (self._room >= radius)
        if margin:
            free &= self._inland >= radius + margin
        places: list[complex] = []
        while len(places) < most and free.any():
            places.append(complex(points[np.argmax(free)]))
            away = np.abs(points - places[-1])
            free &= away >= 2 * radius + apart
            np.minimum(self._room, away - radius, out=self._room)
        return places

    def heap(
        self, largest: float, smallest: float, overlap: float, *, keep: bool = True
    ) -> list[tuple[complex, float]]:
        """Circles that fill it, each as large as the room that is left."""
        points, depth = self._cloud
        left = self._room if keep else self._room.copy()
        clear = np.minimum(np.minimum(depth, left), largest)
        circles = []
        while len(points):
            room = np.minimum(clear, left / (1 - overlap))
            best = np.argmax(room)
            if room[best] < smallest:
                break
            circles.append((complex(points[best]), float(room[best])))
            np.minimum(left, np.abs(points - points[best]) - room[best] * (1 - overlap), out=left)
        return circles

    def has_room(self, centre: complex, radius: float) -> bool:
        """For something on the shore, which leans out over the fill without closing it off."""
        point = shapely.Point(xy(centre))
        return (
            self.whole.boundary.distance(point) > radius + 1
            and all(abs(centre - other) > radius + reach for other, reach in self.reserved)
            and not any(1 < area.distance(point) < radius + 1 for area in self.neighbours)
        )

    def reserve(self, centre: complex, radius: float) -> None:
        np.minimum(self._room, np.abs(self._cloud[0] - centre) - radius, out=self._room)

    def stamp(self, shape: Shape, at: complex, scale: float = 1, *, sway: float = 0) -> Group:
        """A shape put down a little askew."""
        return placed(shape, xy(at), turn=self.random.uniform(-sway, sway), scale=scale)

    def from_shore(self, at: complex) -> float:
        point = shapely.Point(xy(at))
        return min((shore.distance(point) for shore in self.shores), default=math.inf)

    def along_shore(self, at: complex) -> float:
        """The bearing, in degrees, of the nearest shore."""
        if not self.shores:
            return 0.0
        point = shapely.Point(xy(at))
        start, end = as_curve(shapely.shortest_line(min(self.shores, key=point.distance), point))
        return math.degrees(np.angle(end - start)) + 90

    @cached_property
    def _cloud(self) -> tuple[Curve, NDArray[np.float64]]:
        """Points in no order, and how deep each lies."""
        shuffle = np.random.default_rng(self.random.getrandbits(32))
        points = shuffle.permutation(lattice(2.8))
        points += shuffle.uniform(-0.9, 0.9, (len(points), 2)) @ np.array([1, 1j])
        depth = depths(self.area, points)
        return points[depth > 0], depth[depth > 0]

    @cached_property
    def _inland(self) -> NDArray[np.float64]:
        """How far each point of the cloud lies from the shore."""
        return distances(self.shores, self._cloud[0])

    @cached_property
    def _room(self) -> NDArray[np.float64]:
        return clearance(self._cloud[0], self.reserved)
