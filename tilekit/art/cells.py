"""Where a tile's corners, bands and neighbours lie. A tile is drawn about the origin."""

import math
from functools import cache

from tilekit.art.shapes import Box, Outline, Point, box_around, polygon
from tilekit.model.grid import Cell, Grid

SIZE = 100.0
"""A tile's width from side to side, in the units of every drawing."""


def step_angle(grid: Grid) -> float:
    """The degrees in one step of rotation."""
    return 360 / len(grid.sides)


@cache
def corners(grid: Grid, bleed: float = 0) -> tuple[Point, ...]:
    """Clockwise, in the grid's order, with every side pushed out by the bleed."""
    step = math.radians(step_angle(grid))
    reach = (SIZE / 2 + bleed) / math.cos(step / 2)
    first = -step / 2 if grid.corners[0] == "NW" else 0
    bearings = (first + step * corner for corner in range(len(grid.corners)))
    return tuple((round(reach * math.sin(b), 9), round(-reach * math.cos(b), 9)) for b in bearings)


def tile_outline(grid: Grid, bleed: float = 0) -> Outline:
    return polygon(corners(grid, bleed))


def tile_box(grid: Grid, bleed: float = 0) -> Box:
    return box_around(corners(grid, bleed))


def cell_centre(grid: Grid, cell: Cell) -> Point:
    x, y = cell
    if grid.name == "hex":
        return SIZE * (x + y / 2), SIZE * y * math.sqrt(3) / 2
    return SIZE * x, SIZE * y


def on_board(grid: Grid, point: Point, cell: Cell, rotation: int) -> Point:
    """Where a point of a tile's drawing lies once the tile is laid."""
    angle = math.radians(rotation * step_angle(grid))
    cos, sin = math.cos(angle), math.sin(angle)
    (x, y), (left, top) = point, cell_centre(grid, cell)
    return left + x * cos - y * sin, top + x * sin + y * cos
