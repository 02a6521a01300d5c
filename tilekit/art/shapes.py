"""The five shapes that every picture is made of. They are written out as SVG.

x grows to the right and y downwards. Later shapes cover earlier ones. Colours are `#rrggbb`.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import add
from typing import Literal, NamedTuple

Point = tuple[float, float]

Style = Literal["colour", "ink"]
"""`ink` is black lines on white paper, to save toner."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def centred(cls, width: float, height: float) -> "Box":
        """About the origin."""
        return cls(-width / 2, -height / 2, width, height)

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        x, y, width, height = self
        return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]

    def overlap(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Box(x, y, right - x, bottom - y)

    def grown(self, margin: float) -> "Box":
        x, y, width, height = self
        return Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin)

    def holds(self, point: Point) -> bool:
        return 0 < point[0] - self.x < self.width and 0 < point[1] - self.y < self.height


class Contour(NamedTuple):
    """One stroke of the pen."""

    start: Point
    steps: tuple[tuple[float, ...], ...]
    """`(x, y)` is a straight line, and `(x1, y1, x2, y2, x, y)` a cubic Bézier curve."""
    closed: bool = True


Outline = tuple[Contour, ...]
"""Fills and clips follow the even-odd rule, so a contour inside another is a hole."""


@dataclass(frozen=True)
class Path:
    """Filled, then stroked. Joins are round. Caps are round too, but butt where there is a dash."""

    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 1.0
    dash: tuple[float, ...] = ()
    opacity: float = 1.0
    """Of the fill and of the stroke, each by itself."""


@dataclass(frozen=True)
class Text:
    """One line in a sans-serif face. It is the user's text, and never markup."""

    text: str
    at: Point
    """On the baseline."""
    size: float
    colour: str = "#000000"
    anchor: Literal["start", "middle", "end"] = "middle"
    bold: bool = False


@dataclass(frozen=True)
class Paragraph:
    """The user's text in lines about the middle of a box, as large as has room there."""

    text: str
    box: Box
    size: float
    smallest: float
    colour: str = "#000000"
    bold: bool = False


@dataclass(frozen=True)
class Image:
    """A designer's image, stretched to a box that already has its proportions."""

    data: bytes
    kind: Literal["png", "jpeg", "svg"]
    box: Box
    name: str = ""
    """Its file's, for messages."""
    size: Point = (1, 1)
    """An SVG's own width and height."""


class Transform(NamedTuple):
    """A matrix as SVG writes it: `x' = a x + c y + e` and `y' = b x + d y + f`."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    def moved(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, outer: "Transform") -> "Transform":
        turned = outer._replace(e=0, f=0)
        across, down = turned.moved((self.a, self.b)), turned.moved((self.c, self.d))
        return Transform(*across, *down, *outer.moved((self.e, self.f)))


IDENTITY = Transform()


@dataclass(frozen=True, eq=False)
class Group:
    """Shapes that are clipped, then moved, as one.

    A group is equal only to itself. Where the same one stands in several places, a writer
    should draw it once and refer to that.
    """

    shapes: tuple["Shape", ...]
    transform: Transform = IDENTITY
    clip: Outline | None = None
    """In the same coordinates as the shapes."""


Shape = Path | Text | Paragraph | Image | Group


@dataclass(frozen=True)
class Picture:
    """A drawing, and the part of the plane that shows."""

    drawing: Shape
    box: Box
    title: str = ""
    """What a screen reader says."""


def placed(shape: Shape, at: Point = (0, 0), *, turn: float = 0, scale: float = 1) -> Group:
    """The shape scaled and turned (degrees clockwise) about the origin, then moved there."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    return Group((shape,), Transform(cos, sin, -sin, cos, *at))


def shrunk_to_fit(shape: Shape, box: Box, size: float) -> Group:
    """What lies in the box, about the origin, with its longer side of that size."""
    x, y = box.middle
    return placed(placed(shape, (-x, -y)), scale=size / max(box.width, box.height))


def uses(*roots: Shape) -> Counter[Group]:
    """In how many places each group stands, if every group is written out just once."""
    counts: Counter[Group] = Counter()
    waiting = list(roots)
    while waiting:
        if isinstance(group := waiting.pop(), Group):
            counts[group] += 1
            if counts[group] == 1:
                waiting += group.shapes
    return counts


def leaves(shape: Shape) -> list[Shape]:
    """All that is in it but groups."""
    if isinstance(shape, Group):
        return [leaf for member in shape.shapes for leaf in leaves(member)]
    return [shape]


def numbers(values: Iterable[float], places: int = 2) -> str:
    """Short, and never with an exponent."""
    return " ".join([f"{value:.{places}f}".rstrip("0").rstrip(".") for value in values])


def line(points: Sequence[Point]) -> Outline:
    return (Contour(points[0], tuple(points[1:]), closed=False),)


def shifted(outline: Outline, by: Point) -> Outline:
    shift = by * 3
    return tuple(
        Contour((x + by[0], y + by[1]), tuple([tuple(map(add, it, shift)) for it in steps]), closed)
        for (x, y), steps, closed in outline
    )


def polygon(points: Sequence[Point]) -> Outline:
    return (Contour(points[0], tuple(points[1:])),)


def rectangle(box: Box, radius: float = 0) -> Outline:
    if not radius:
        return polygon(box.corners)
    (left, top), _, (right, bottom), _ = box.corners
    near = radius * (1 - _QUARTER_CIRCLE)
    steps = (
        (right - radius, top),
        (right - near, top, right, top + near, right, top + radius),
        (right, bottom - radius),
        (right, bottom - near, right - near, bottom, right - radius, bottom),
        (left + radius, bottom),
        (left + near, bottom, left, bottom - near, left, bottom - radius),
        (left, top + radius),
        (left, top + near, left + near, top, left + radius, top),
    )
    return (Contour((left + radius, top), steps),)


def ellipse(centre: Point, across: float, down: float) -> Outline:
    """`across` and `down` are its two radii."""
    x, y = centre
    dx, dy = across * _QUARTER_CIRCLE, down * _QUARTER_CIRCLE
    steps = (
        (x + across, y + dy, x + dx, y + down, x, y + down),
        (x - dx, y + down, x - across, y + dy, x - across, y),
        (x - across, y - dy, x - dx, y - down, x, y - down),
        (x + dx, y - down, x + across, y - dy, x + across, y),
    )
    return (Contour((x + across, y), steps),)


def circle(centre: Point, radius: float) -> Outline:
    return ellipse(centre, radius, radius)


def box_around(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


_QUARTER_CIRCLE = 0.5523
"""How far along its tangents a Bézier curve's handles lie, to follow a quarter of a circle."""
