"""The straight lines along which a sheet is cut, and the crop marks that show them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tilekit.art.shapes import Box, Contour, Outline, Point

Span = tuple[float, float]

MARK_GAP = 0.6
"""Keeps a crop mark off the corner of a tile, in mm."""
_SAME = 0.01
_OFF_ROUND = 0.1234
"""Round measures lie just where rounding changes, and could fall to either side of it."""


@dataclass(frozen=True)
class _Line:
    """Points on it are known by how far along it they lie."""

    direction: Point
    offset: float
    sides: list[Span]
    """Where tiles have their sides on it. Those that meet or overlap are one."""

    def stroke(self, start: float, end: float) -> Contour:
        return Contour(self.point(start), (self.point(end),), closed=False)

    def point(self, along: float) -> Point:
        dx, dy = self.direction
        return along * dx - self.offset * dy, along * dy + self.offset * dx

    def within(self, box: Box) -> Span:
        limits = ((box.x, box.width), (box.y, box.height))
        spans = [
            sorted(((low - origin) / step, (low + length - origin) / step))
            for (low, length), origin, step in zip(
                limits, self.point(0), self.direction, strict=True
            )
            if abs(step) > _SAME
        ]
        return max(span[0] for span in spans), min(span[1] for span in spans)


def strokes(tiles: Iterable[Sequence[Point]]) -> Outline:
    """Every side once, so that a cutter doesn't go twice over one that two tiles share."""
    return tuple(line.stroke(*side) for line in _lines(tiles) for side in line.sides)


def crop_marks(tiles: Iterable[Sequence[Point]], box: Box) -> Outline:
    """Each line of cut from one side of the box to the other, wherever it is no tile's side."""
    marks = []
    for line in _lines(tiles):
        first, last = line.within(box)
        ends = [(first, first - MARK_GAP), *line.sides, (last + MARK_GAP, last)]
        gaps = ((a[1] + MARK_GAP, b[0] - MARK_GAP) for a, b in pairwise(ends))
        marks += [line.stroke(start, end) for start, end in gaps if end > start]
    return tuple(marks)


def _lines(tiles: Iterable[Sequence[Point]]) -> Iterator[_Line]:
    found: defaultdict[tuple[int, int], list[_Line]] = defaultdict(list)
    for corners in tiles:
        for (x, y), (u, v) in pairwise([*corners, corners[0]]):
            degrees = round(math.degrees(math.atan2(v - y, u - x))) % 180
            dx, dy = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            start, end = sorted((x * dx + y * dy, u * dx + v * dy))
            line = _Line((dx, dy), y * dx - x * dy, [(start, end)])
            found[degrees, round(line.offset / _SAME + _OFF_ROUND)].append(line)
    for parts in found.values():
        sides = sorted(side for part in parts for side in part.sides)
        yield _Line(parts[0].direction, parts[0].offset, _merged(sides))


def _merged(spans: list[Span]) -> list[Span]:
    merged = spans[:1]
    for start, end in spans[1:]:
        if start <= merged[-1][1] + _SAME:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged
