"""Icons of what is gathered and traded."""

from tilekit.art.colours import LEAF, TIMBER, WHITE, darker, lighter
from tilekit.art.emblems.pen import lines, solid, spot, wash
from tilekit.art.shapes import Box, Path, Shape, circle, line, placed, rectangle
from tilekit.art.sketch import polar

_LEAF = "M0.4,-5 C1,-8 4,-8.8 6,-7.8 C5,-5 3,-4.4 0.4,-5 Z"


def wood(colour: str) -> list[Shape]:
    """Three logs, from their ends."""
    shapes: list[Shape] = []
    for end in ((-4.2, 3), (4.2, 3), (0, -4.2)):
        shapes += [
            solid(circle(end, 4.2), colour),
            Path(circle(end, 2.9), lighter(colour, 0.65)),
            Path(circle(end, 1.4), stroke=colour, width=0.6),
        ]
    return shapes


def stone(colour: str) -> list[Shape]:
    return [
        solid("M-8.2,3 L-6,-3.4 -0.6,-7 5.4,-4.6 8.2,2.4 5.6,6.4 -5,6.4 Z", colour),
        wash("M-5.5,-3.1 L-0.6,-6.4 4.8,-4.3 2,0 -3,0.6 Z", lighter(colour, 0.5)),
        lines("M-6,-3.4 L-3,0.6 2,0 5.4,-4.6 M-3,0.6 L-5,6.4 M2,0 L5.6,6.4", width=0.55),
    ]


def brick(colour: str) -> list[Shape]:
    corners = ((-3.8, -6.4), (-7.6, -2.2), (0, -2.2), (-7.6, 2), (-3.8, 2), (3.8, 2))
    widths = (7.6, 7.6, 7.6, 3.8, 7.6, 3.8)
    return [
        solid(rectangle(Box(x, y, width, 4.2), 0.4), lighter(colour, i % 2 * 0.2))
        for i, ((x, y), width) in enumerate(zip(corners, widths, strict=True))
    ]


def ingot(colour: str) -> list[Shape]:
    bar = solid("M-3,-2.6 L3,-2.6 4.4,2.6 -4.4,2.6 Z", colour)
    shine = lines("M-2.2,-1.2 L1,-1.2", lighter(colour, 0.8))
    places = ((-4.4, 2.2), (4.4, 2.2), (0, -3))
    return [placed(part, at) for at in places for part in (bar, shine)]


def apple(colour: str) -> list[Shape]:
    return [
        solid("M0,-3.6 C7,-7.4 10.4,2.6 3.6,8 L0,7.4 -3.6,8 C-10.4,2.6 -7,-7.4 0,-3.6 Z", colour),
        lines("M0,-3 C0,-5 -0.4,-6.4 -1.4,-7.6", width=1.1),
        solid(_LEAF, LEAF),
        lines("M-4.8,1.4 C-5,-0.4 -4.4,-1.6 -3.4,-2", lighter(colour, 0.7), 1.1),
    ]


def grapes(colour: str) -> list[Shape]:
    places = ((0, 6.4), (-2.2, 2.6), (2.2, 2.6), (-4.4, -1.4), (4.4, -1.4), (0, -1.4))
    return [
        lines("M0,-3 C0,-5 -0.6,-7 -2.4,-8", width=1.1),
        solid(_LEAF, LEAF),
        *(solid(circle(at, 2.6), colour) for at in places),
    ]


def mushroom(colour: str) -> list[Shape]:
    spots = circle((-3.8, -2), 1.3) + circle((0.4, -4.8), 1.4) + circle((4, -1.6), 1.2)
    return [
        solid("M-2.2,0 L2.2,0 3.2,7 C2,8.6 -2,8.6 -3.2,7 Z", WHITE),
        solid("M-8.4,0.4 C-8,-10.6 8,-10.6 8.4,0.4 C5,2.2 -5,2.2 -8.4,0.4 Z", colour),
        Path(spots, WHITE),
    ]


def shell(colour: str) -> list[Shape]:
    ribs = tuple(line([(0, 6), polar(11.4, turn, (0, 6))])[0] for turn in (-28, -10, 10, 28))
    return [
        solid("M-3,4.4 L3,4.4 3.6,7.6 -3.6,7.6 Z", darker(colour, 0.15)),
        solid("M0,7 L-8.4,0.4 C-9,-10.4 9,-10.4 8.4,0.4 Z", colour),
        Path(ribs, stroke=darker(colour, 0.55), width=0.6),
    ]


def sack(colour: str) -> list[Shape]:
    return [
        solid("M-2,-4 L-4,-8 -1.2,-7 0.4,-8.6 1.8,-7 4,-8 2,-4 Z", lighter(colour, 0.2)),
        solid("M-2,-4 L2,-4 C7,-0.6 9,7.6 3.6,7.8 L-3.6,7.8 C-9,7.6 -7,-0.6 -2,-4 Z", colour),
        lines("M-2.6,-4 L2.6,-4 4.6,-1.4", darker(TIMBER, 0.5), 1.4),
        lines("M-3.4,5 C-4.2,3.6 -3.8,1.6 -2.6,0.2", darker(colour, 0.35), 0.6),
    ]


def acorn(colour: str) -> list[Shape]:
    cup = "M-7,-1 C-7.4,-8 7.4,-8 7,-1 C3,0.4 -3,0.4 -7,-1 Z"
    return [
        lines("M0,-6 C0,-7.6 0.6,-8.6 2,-9", width=1.5),
        solid("M-5.4,-1 C-6,5 -2,7.4 0,9 C2,7.4 6,5 5.4,-1 Z", colour),
        lines("M-3,1.6 C-3,3.4 -2.4,4.6 -1.4,5.6", lighter(colour, 0.6), 1),
        solid(cup, darker(colour, 0.45)),
        lines("M-4,-4 L-2,-2 0,-4 2,-2 4,-4", lighter(colour, 0.2), 0.7),
    ]


def carrot(colour: str) -> list[Shape]:
    tops = "M2,-2 L2.6,-8.4 M2,-2 L6.6,-6.6 M2,-2 L8.4,-2.6"
    return [
        lines(tops, width=3.4),
        lines(tops, LEAF, 1.9),
        solid(
            "M-1.4,-3.8 C1.6,-5.4 5.4,-1.6 3.8,1.4 C1,4.6 -4,7 -7,7 C-7,4 -4.6,-1 -1.4,-3.8 Z",
            colour,
        ),
        lines("M-2.6,-2 L-0.6,0 M1.4,3.2 L0,1.8 M-4.8,1.8 L-3.2,3.4", darker(colour, 0.5)),
    ]


def bean(colour: str) -> list[Shape]:
    pod = "M-8,5.6 C-8,-2 -1,-7 6.6,-6 C8.6,1 1,8.4 -8,5.6 Z"
    seeds = ((-3.8, 2.2), (-0.2, -0.2), (3.2, -2.6))
    return [
        lines("M6,-5.4 L7.4,-7.2", width=1.5),
        solid(pod, darker(colour, 0.25)),
        *(solid(circle(at, 2.2), lighter(colour, 0.4)) for at in seeds),
    ]


def herb(colour: str) -> list[Shape]:
    stems = "M0,8 L0,-7.6 M0,5 C-4,4 -6,1 -6.4,-2.6 M0,5 C4,4 6,1 6.4,-2.6"
    stems += " M0,0 C-2.6,-1.4 -3.4,-3.6 -3.4,-6 M0,0 C2.6,-1.4 3.4,-3.6 3.4,-6"
    return [lines(stems, width=3.2), lines(stems, colour, 1.8)]


def salt(colour: str) -> list[Shape]:
    return [
        solid("M-6.6,2 C-4,-1 -2.6,-7.4 0,-7.4 C2.6,-7.4 4,-1 6.6,2 Z", WHITE),
        *(spot(x, y, colour, 0.9) for x, y in ((-2, -0.6), (0.4, -3.6), (2.2, -0.2))),
        solid("M-8.6,1.6 L8.6,1.6 C7.6,6 4,7.6 0,7.6 C-4,7.6 -7.6,6 -8.6,1.6 Z", colour),
    ]


def letter(colour: str) -> list[Shape]:
    return [
        solid("M-7.6,-5.2 L7.6,-5.2 7.6,5.2 -7.6,5.2 Z", WHITE),
        lines("M-7.6,-5.2 L0,1.4 7.6,-5.2 M-7.6,5.2 L-2.4,-0.6 M7.6,5.2 L2.4,-0.6"),
        solid(circle((0, 1), 2.1), colour),
    ]


def spade(colour: str) -> list[Shape]:
    shaft = "M0,1 L0,-8 M-2.4,-8 L2.4,-8"
    return [
        lines(shaft, width=3),
        lines(shaft, "#c89a62", 1.5),
        solid("M-4.4,0 L4.4,0 4.4,5 C4,7.6 1.6,8.6 0,9.4 C-1.6,8.6 -4,7.6 -4.4,5 Z", colour),
        lines("M0,0 L0,4"),
    ]
