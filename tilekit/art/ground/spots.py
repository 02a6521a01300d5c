"""Where on a tile its pieces, symbols and name go."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tilekit.art.cells import SIZE
from tilekit.art.geometry import Area, Curve, as_curve, depths, disc, evenly, holds
from tilekit.art.ground.plan import GroundPlan
from tilekit.art.icons import ICON_RADIUS

PIECE_ROOM = 10.0
"""From a spot to the nearest edge of a symbol."""

_DEEP_ENOUGH = 17.0
_SYMBOL_SCALES = (1.0, 0.85, 0.7, 0.55, 0.42, 0.3)
_SEAL_SCALE = 1.25
_SEAL_MARGIN = 4.0
_LOOSE_SCALE = 1.45
_LOOSE_PITCH = 2 * ICON_RADIUS * _LOOSE_SCALE
_HUDDLES = ((0j,), (-0.5, 0.5), (-0.5 - 0.29j, 0.5 - 0.29j, 0.58j))
"""Where one, two or three symbols lie about a tile's middle, in pitches."""
_ABOVE_THE_SCENERY = -24.5j


@dataclass(frozen=True)
class Spots:
    """Those of one segment, or of the whole tile."""

    piece: complex
    symbols: tuple[complex, ...] = ()
    scale: float = 1.0
    """Of the symbols, which shrink when room is short."""
    crowded: bool = False


def find_spots(plan: GroundPlan) -> tuple[Spots, ...]:
    """Each segment's in turn, and then the whole tile's."""
    areas = plan.in_the_open()
    huddle, found = _huddle(plan), list[Spots]()
    for segment in plan.segments:
        points, depth = _candidates(plan, segment, areas[segment])
        symbols = [
            (at, ICON_RADIUS * other.scale) for other in (*found, huddle) for at in other.symbols
        ]
        pieces = [(other.piece, PIECE_ROOM) for other in found]
        comfort = _comfort(plan, segment, points, depth)
        comfort -= 0.25 * np.maximum(0, PIECE_ROOM - clearance(points, pieces))
        comfort -= np.maximum(0, PIECE_ROOM - clearance(points, symbols))
        decks = [(bridge.line.mean(), bridge.width) for bridge in plan.bridges]
        comfort -= 0.3 * np.maximum(0, 14 - clearance(points, decks))
        room = depth + 1
        if _is_narrow(plan, segment):  # a symbol stands on it like a signpost
            ends = [(hamlet.centre, hamlet.radius - 1) for hamlet in plan.hamlets]
            ends += [(gate.at, 2.0) for gate in plan.gates if gate.path == segment]
            room = np.minimum(depths(plan.whole, points) - 1, clearance(points, ends))
            room = np.minimum(room, ICON_RADIUS * _SYMBOL_SCALES[1])
        room = np.minimum(room, clearance(points, symbols))
        found.append(_arrange(points, comfort, room, len(plan.tile.segments[segment].symbols)))
    return (*found, huddle if huddle.symbols else _seals(plan, found))


def _huddle(plan: GroundPlan) -> Spots:
    """A few loose symbols lie large and together, if nothing is built where they would."""
    count = len(plan.tile.symbols) if plan.subject.has_loose_symbols else 0
    if not 0 < count <= len(_HUDDLES) or plan.tracks or plan.sites:
        return Spots(0j)
    if len(plan.segments) > 1:
        return Spots(0j, tuple(_LOOSE_PITCH * at for at in _HUDDLES[count - 1]), _LOOSE_SCALE)
    row = (_ABOVE_THE_SCENERY + _LOOSE_PITCH * (n - (count - 1) / 2) for n in range(count))
    return Spots(0j, tuple(row), _LOOSE_SCALE)


def _seals(plan: GroundPlan, taken: list[Spots]) -> Spots:
    """The whole tile's symbols keep off paths, buildings, pieces and the segments' symbols."""
    wanted = len(plan.tile.symbols)
    if not wanted:
        return Spots(0j)
    circles = [(spot.piece, PIECE_ROOM) for spot in taken]
    circles += [(at, ICON_RADIUS * spot.scale) for spot in taken for at in spot.symbols]
    circles += [(site.centre, site.radius) for site in plan.sites.values()]
    circles += [(hamlet.centre, hamlet.radius) for hamlet in plan.hamlets]
    circles += [(gate.at, 6.0) for gate in plan.gates]
    circles += _along_tracks(plan)
    points = lattice(2.5)[holds(plan.whole, lattice(2.5))]
    room = np.minimum(depths(plan.whole, points) - _SEAL_MARGIN, clearance(points, circles))
    depth = np.max([depths(area, points) for area in plan.ground.values() if area], 0)
    for scale in (_SEAL_SCALE, *_SYMBOL_SCALES):
        radius, places = ICON_RADIUS * scale, list[complex]()
        # Best is within one segment, and high up, which leaves the bottom for the tile's name.
        order = np.lexsort((points.imag + 0.4 * points.real, depth < radius + 2))
        for at in points[order][room[order] >= radius]:
            if all(abs(at - other) >= 2 * radius for other in places):
                places.append(complex(at))
            if len(places) == wanted:
                return Spots(0j, tuple(places), scale)
    return Spots(0j, (complex(points[np.argmax(room)]),) * wanted, scale, crowded=True)


def clearance(points: Curve, circles: list[tuple[complex, float]]) -> NDArray[np.float64]:
    """How far each point lies from the nearest of the circles."""
    gaps = [np.abs(points - centre) - radius for centre, radius in circles]
    return np.asarray(np.min(gaps, axis=0)) if gaps else np.full(len(points), np.inf)


def tag_place(
    plan: GroundPlan,
    spots: tuple[Spots, ...],
    half: complex,
    towards: complex,
    inset: float,
    tags: list[tuple[complex, complex]],
) -> complex:
    """The middle of a tag, as far that way as a clear place can be found.

    `half` reaches from there to a corner, and `tags` has the middle and half of those before it.
    """
    points = lattice(3.0)
    corners = [half, -half, half.conjugate(), -half.conjugate()]
    safe = plan.whole.buffer(-max(inset, 3))
    points = points[np.all([holds(safe, points + corner) for corner in corners], axis=0)]
    if not len(points):
        return 0j
    areas = [area for i, area in plan.in_the_open().items() if not _is_narrow(plan, i)]
    on_one = [np.all([holds(a, points + c) for c in (0, *corners)], axis=0) for a in areas]
    merit = towards.real * points.real + towards.imag * points.imag - 0.2 * abs(points.real)
    merit += 200 * np.any(on_one, axis=0) if areas and not plan.is_dense else 0
    symbols = [(at, ICON_RADIUS * max(spot.scale, 1)) for spot in spots for at in spot.symbols]
    ways = [(site.centre, site.radius) for site in plan.sites.values()] + _along_tracks(plan)
    for circles, harm in ((symbols, 800), (ways, 300)):
        gaps = [_gap(points, half, at, 0j) - radius for at, radius in circles]
        merit -= harm * (np.min(gaps, axis=0) < 0.5) if gaps else 0
    for at, other in tags:
        merit -= 1600 * (_gap(points, half, at, other) < 1)
    return complex(points[np.argmax(merit)])


def _gap(points: Curve, half: complex, centre: complex, other: complex) -> NDArray[np.float64]:
    """From a rectangle about each point to one about the centre."""
    away, reach = points - centre, half + other
    across, down = np.abs(away.real) - reach.real, np.abs(away.imag) - reach.imag
    return np.asarray(np.hypot(np.maximum(across, 0), np.maximum(down, 0)))


def _along_tracks(plan: GroundPlan) -> list[tuple[complex, float]]:
    lines = ((line, track.width / 2) for track in plan.tracks.values() for line in track.lines)
    return [(at, radius) for line, radius in lines for at in evenly(line, 3)]


@cache
def lattice(spacing: float) -> Curve:
    """Points that cover a tile of either grid, in staggered rows."""
    reach = int(0.6 * SIZE / spacing / 0.866) + 1
    across, down = np.meshgrid(*[np.arange(-reach, reach + 1)] * 2)
    points = (spacing * (across + down % 2 / 2 + 0.866j * down)).ravel()
    return np.asarray(
        points[(np.abs(points.real) < SIZE / 2) & (np.abs(points.imag) < 0.58 * SIZE)]
    )


def _is_narrow(plan: GroundPlan, segment: int) -> bool:
    return plan.is_path(segment) or segment in plan.sites


def _candidates(plan: GroundPlan, segment: int, area: Area) -> tuple[Curve, NDArray[np.float64]]:
    """Points of the segment, and how deep in it each lies."""
    if area.is_empty:
        return np.array([0j]), np.zeros(1)
    points = lattice(3.5)
    if plan.is_path(segment):
        points = np.concatenate([evenly(line, 1.5) for line in plan.tracks[segment].lines])
    elif segment in plan.sites:
        site = plan.sites[segment]
        points = site.centre + lattice(3.5) * site.radius / 25
        area = area.intersection(disc(site.centre, site.radius)) or area
    if not holds(area, points).any():
        points = as_curve(area.representative_point())
    points = points[holds(area, points)] if area.area else points
    return points, depths(area, points)


def _comfort(
    plan: GroundPlan, segment: int, points: Curve, depth: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Deep in the segment first, then near its middle and away from the rim."""
    comfort = np.minimum(depth, _DEEP_ENOUGH) - 0.04 * np.abs(points - points.mean())
    if plan.is_path(segment):
        comfort += 0.2 * np.minimum(depths(plan.whole, points), _DEEP_ENOUGH)
    return np.asarray(comfort)


def _arrange(
    points: Curve, comfort: NDArray[np.float64], room: NDArray[np.float64], symbols: int
) -> Spots:
    """The best spot that leaves room for the symbols, which are as large as they can be."""
    order = np.argsort(-comfort)
    if not symbols:
        return Spots(complex(points[order[0]]))
    decent = order[comfort[order] >= min(comfort[order[0]] * 0.45, comfort[order[0]] - 2.5)]
    for scale in _SYMBOL_SCALES:
        for piece in points[decent[:: len(decent) // 24 + 1]]:
            places = _symbol_places(points, room, piece, ICON_RADIUS * scale, symbols)
            if len(places) == symbols:
                return Spots(complex(piece), places, scale)
    heap = tuple(complex(points[order[-1 - i % len(order)]]) for i in range(symbols))
    return Spots(complex(points[order[0]]), heap, _SYMBOL_SCALES[-1], crowded=True)


def _symbol_places(
    points: Curve, room: NDArray[np.float64], piece: complex, radius: float, wanted: int
) -> tuple[complex, ...]:
    away = np.abs(points - piece)
    clear = PIECE_ROOM * min(1, radius / ICON_RADIUS + 0.3)
    free = (room >= radius) & (away >= clear + radius)
    merit = np.minimum(room, radius + 6) - 0.1 * away
    places: list[complex] = []
    while free.any() and len(places) < wanted:
        places.append(complex(points[np.argmax(np.where(free, merit, -np.inf))]))
        free &= np.abs(points - places[-1]) >= 2 * radius
    return tuple(places)
