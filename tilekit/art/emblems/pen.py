"""The few strokes that icons are made of."""

from tilekit.art.colours import INK
from tilekit.art.shapes import Group, Outline, Path, Shape, Transform, line
from tilekit.art.sketch import sketch


def solid(outline: str | Outline, colour: str) -> Path:
    return Path(sketch(outline) if isinstance(outline, str) else outline, colour, INK, 0.85)


def wash(commands: str, colour: str) -> Path:
    return Path(sketch(commands), colour)


def lines(commands: str, colour: str = INK, width: float = 0.8) -> Path:
    return Path(sketch(commands), stroke=colour, width=width)


def spot(x: float, y: float, colour: str = INK, size: float = 1.4) -> Path:
    return Path(line([(x, y), (x + 0.05, y)]), stroke=colour, width=size)


def both_sides(*right: Shape) -> list[Shape]:
    return [*right, Group(right, Transform(a=-1))]
