"""A short way to write small drawings."""

import math
import re

from tilekit.art.shapes import Contour, Outline, Point, polygon


def sketch(commands: str) -> Outline:
    """An outline from SVG path data that keeps to `M`, `L`, `C` and `Z`."""
    contours = []
    for stroke in commands.split("M")[1:]:
        points: list[tuple[float, ...]] = []
        for command, written in re.findall("([LC])([^LCZ]+)", f"L{stroke}"):
            numbers = [float(number) for number in written.replace(",", " ").split()]
            size = 6 if command == "C" else 2
            points += [tuple(numbers[i : i + size]) for i in range(0, len(numbers), size)]
        contours.append(Contour((points[0][0], points[0][1]), tuple(points[1:]), "Z" in stroke))
    return tuple(contours)


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """The point at a bearing, clockwise from the top."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def star(points: int, outer: float, inner: float, centre: Point = (0, 0)) -> Outline:
    radii = [outer, inner] * points
    return polygon([polar(radius, 180 * i / points, centre) for i, radius in enumerate(radii)])


def scallop(lobes: int, radius: float, centre: Point = (0, 0), puff: float = 0.3) -> Outline:
    """A ring of round lobes, like a cloud or the crown of a tree."""
    step, dip, handle = 360 / lobes, radius * (1 - puff * 0.75), radius * (1 + puff * 0.35)
    curves = tuple(
        (
            *polar(handle, step * (lobe + 0.1), centre),
            *polar(handle, step * (lobe + 0.9), centre),
            *polar(dip, step * (lobe + 1), centre),
        )
        for lobe in range(lobes)
    )
    return (Contour(polar(dip, 0, centre), curves),)
