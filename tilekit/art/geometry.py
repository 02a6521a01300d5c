"""Shapely, as the layout needs it. Points are complex numbers: x + y j."""

from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from tilekit.art.shapes import Contour, Outline, Point

Area = BaseGeometry
"""Any number of polygons."""

Curve = NDArray[np.complex128]

NOTHING: Area = Polygon()

_SPECK = 0.02
_UNSEEN = 0.04


def xy(point: complex) -> Point:
    return float(point.real), float(point.imag)


def disc(centre: complex, radius: float) -> Area:
    return shapely.Point(xy(centre)).buffer(radius, quad_segs=10)


def as_points(curve: Curve) -> NDArray[np.object_]:
    return np.asarray(shapely.points(curve.real, curve.imag))


def as_line(curve: Curve) -> LineString:
    return LineString(np.column_stack((curve.real, curve.imag)))


def as_curve(geometry: BaseGeometry) -> Curve:
    coordinates = shapely.get_coordinates(geometry)
    return np.asarray(coordinates[:, 0] + 1j * coordinates[:, 1])


def enclosed(ring: Curve) -> Area:
    """What a closed curve goes round, even if it crosses itself."""
    shape = Polygon(np.column_stack((ring.real, ring.imag)))
    return (
        shape
        if shape.is_valid
        else shapely.make_valid(shape, method="structure", keep_collapsed=False)
    )


def union(areas: Iterable[Area]) -> Area:
    some = [area for area in areas if not area.is_empty]
    return shapely.union_all(some) if len(some) > 1 else some[0] if some else NOTHING


def grown(area: Area, margin: float) -> Area:
    return area.buffer(margin, quad_segs=4)


def parts(area: Area) -> list[Polygon]:
    """The polygons, without the specks and stray lines that cutting leaves."""
    if isinstance(area, Polygon):
        return [area] if area.area > _SPECK else []
    return [part for member in getattr(area, "geoms", ()) for part in parts(member)]


def strands(lines: BaseGeometry) -> list[LineString]:
    """The lines, joined end to end where they can be."""
    members = [member for member in shapely.get_parts(lines) if member.length]
    merged = shapely.line_merge(shapely.GeometryCollection(members))
    return [strand for strand in shapely.get_parts(merged) if isinstance(strand, LineString)]


def holds(area: Area, points: Curve) -> NDArray[np.bool_]:
    return np.asarray(shapely.contains_xy(area, points.real, points.imag))


def depths(area: Area, points: Curve) -> NDArray[np.float64]:
    """How far inside the area each point lies. Those outside get 0."""
    depth, inside = np.zeros(len(points)), holds(area, points)
    if inside.any():
        depth[inside] = distances(shapely.get_rings(parts(area)), points[inside])
    return depth


def distances(lines: Iterable[BaseGeometry], points: Curve) -> NDArray[np.float64]:
    """From each point to the nearest line, to within 0.25.

    Shapely would need an object for every point, which takes longer than all of this.
    """
    nearest = np.full(len(points), np.inf)
    for line in lines:
        corners = as_curve(line.simplify(0.25))
        steps = np.diff(corners)
        lengths = np.abs(steps)
        # Each stretch of the line is turned to lie along the real axis.
        seen = (points - corners[:-1, None]) * np.exp(-1j * np.angle(steps))[:, None]
        past_an_end = seen.real - np.clip(seen.real, 0, lengths[:, None])
        nearest = np.minimum(nearest, (past_an_end**2 + seen.imag**2).min(axis=0))
    return np.asarray(np.sqrt(nearest))


def largest_circle(area: Area) -> tuple[complex, complex]:
    """Its centre, and a point at which it touches the area's edge."""
    solid = shapely.MultiPolygon(parts(area))
    centre, edge = as_curve(shapely.maximum_inscribed_circle(solid, 0.7))
    return complex(centre), complex(edge)


def nearest_to(seeds: dict[complex, int], area: Area) -> dict[int, Area]:
    """The area shared out among the seeds' owners, each point going to the nearest seed."""
    points = shapely.multipoints(as_points(np.array(list(seeds))))
    cells = shapely.get_parts(shapely.voronoi_polygons(points, extend_to=area, ordered=True))
    owners = np.array(list(seeds.values()))
    shares = {
        i: shapely.union_all(shapely.make_valid(cells[owners == i])) for i in set(seeds.values())
    }
    return {owner: union(parts(share.intersection(area))) for owner, share in shares.items()}


def distances_along(curve: Curve) -> NDArray[np.float64]:
    return np.concatenate(([0], np.cumsum(np.abs(np.diff(curve)))))


def evenly(curve: Curve, spacing: float) -> Curve:
    """The same curve, with its points about that far apart."""
    along = distances_along(curve)
    stops = np.linspace(0, along[-1], max(2, round(along[-1] / spacing) + 1))
    return np.asarray(np.interp(stops, along, curve), dtype=complex)


def headings(curve: Curve) -> Curve:
    """The direction of travel at each point. Times 1j, it points to the right."""
    return np.asarray(np.exp(1j * np.angle(np.gradient(curve))))


def outline_of(area: Area) -> Outline:
    rings = shapely.get_rings(parts(area.simplify(_UNSEEN)))
    return tuple(_contour(ring, closed=True) for ring in rings)


def lines_of(lines: Iterable[LineString]) -> Outline:
    return tuple(_contour(line.simplify(_UNSEEN), closed=False) for line in lines)


def _contour(line: BaseGeometry, *, closed: bool) -> Contour:
    (x, y), *rest = shapely.get_coordinates(line).tolist()
    return Contour((x, y), tuple(map(tuple, rest[:-1] if closed else rest)), closed)
