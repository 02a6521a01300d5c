"""Icons of what is built."""

from tilekit.art.colours import GOLD, INK, STONE, TIMBER, WHITE, darker, lighter
from tilekit.art.emblems.pen import both_sides, lines, solid
from tilekit.art.shapes import Box, Shape, circle, placed, rectangle

_WATER = "#3f8fd6"
_DOOR = "M-1.6,7 L-1.6,3.4 C-1.6,1 1.6,1 1.6,3.4 L1.6,7 Z"


def house(colour: str) -> list[Shape]:
    return [
        solid(rectangle(Box(3, -7, 2.2, 5)), STONE),
        solid(rectangle(Box(-5.8, -1, 11.6, 8)), WHITE),
        solid("M0,-8.4 L8.6,-0.4 -8.6,-0.4 Z", colour),
        solid(_DOOR, TIMBER),
    ]


def castle(colour: str) -> list[Shape]:
    tower = "M3,7 L3,-5.6 4.4,-5.6 4.4,-4.2 5.8,-4.2 5.8,-5.6 7.2,-5.6 7.2,7 Z"
    return [
        lines("M0,-1.6 L0,-9"),
        solid("M0,-9 L3.2,-7.8 0,-6.6 Z", "#d23c3c"),
        solid(rectangle(Box(-4, -1.6, 8, 8.6)), lighter(colour, 0.35)),
        *both_sides(solid(tower, colour), lines("M5.1,-1.6 L5.1,0.2", width=1)),
        solid(_DOOR, INK),
    ]


def windmill(colour: str) -> list[Shape]:
    sail = solid("M0,0 L0,-8.6 2.8,-8.6 2.8,-2.6 0,-2.6 Z", WHITE)
    return [
        solid("M-2.4,-2 L2.4,-2 4.2,8.4 -4.2,8.4 Z", colour),
        *(placed(sail, (0, -1.6), turn=turn, scale=0.92) for turn in (45, 135, 225, 315)),
        solid(circle((0, -1.6), 0.9), TIMBER),
    ]


def lighthouse(colour: str) -> list[Shape]:
    return [
        *both_sides(lines("M4,-5.4 L7,-6.4 M4,-3.8 L7.6,-3", darker(GOLD, 0.15), 1.1)),
        solid("M-2.4,-3 L2.4,-3 4,8.4 -4,8.4 Z", WHITE),
        solid("M-2.7,-0.8 L2.7,-0.8 3.1,2 -3.1,2 Z M-3.5,5 L3.5,5 4,8.4 -4,8.4 Z", colour),
        solid(rectangle(Box(-1.8, -6, 3.6, 3)), GOLD),
        solid("M0,-9 L2.8,-6 -2.8,-6 Z", colour),
    ]


def tent(colour: str) -> list[Shape]:
    return [
        lines("M-1.4,-8.6 L0,-6.2 1.4,-8.6"),
        solid("M0,-6.2 L7.8,6 -7.8,6 Z", colour),
        solid("M0,-0.6 L2.8,6 -2.8,6 Z", darker(colour, 0.7)),
    ]


def temple(colour: str) -> list[Shape]:
    return [
        *(solid(rectangle(Box(x - 1.1, -2.6, 2.2, 7.4)), WHITE) for x in (-4.8, 0, 4.8)),
        solid("M0,-8 L8.2,-2.6 -8.2,-2.6 Z", colour),
        solid(rectangle(Box(-7, 4.6, 14, 2.2)), colour),
    ]


def bridge(colour: str) -> list[Shape]:
    return [
        lines("M-7,5.8 C-4,3.8 -3,7.8 0,5.8 C3,3.8 4,7.8 7,5.8", _WATER, 1.3),
        solid(
            "M-8.6,-2.6 C-4,-6.6 4,-6.6 8.6,-2.6 L8.6,3.6 4.6,3.6"
            " C4.4,-2.6 -4.4,-2.6 -4.6,3.6 L-8.6,3.6 Z",
            colour,
        ),
        lines("M-8.4,-0.8 C-4,-4.6 4,-4.6 8.4,-0.8", width=0.5),
    ]


def ship(colour: str) -> list[Shape]:
    return [
        lines("M0,-9 L0,3"),
        solid("M0.2,-8.4 C4.6,-6 6.4,-2 6.4,1.2 L0.2,1.2 Z", WHITE),
        solid("M-1.4,-6.4 L-1.4,1.2 -6.6,1.2 Z", WHITE),
        solid("M-8.4,2.8 L8.4,2.8 5.2,7.2 -5.2,7.2 Z", colour),
    ]


def hive(colour: str) -> list[Shape]:
    return [
        solid("M-7,6 C-8,-3 -4.6,-8 0,-8 C4.6,-8 8,-3 7,6 Z", colour),
        lines("M-4.8,-5 L4.8,-5 M-6.6,-1.4 L6.6,-1.4 M-7.1,2.2 L7.1,2.2", darker(colour, 0.55)),
        solid("M-2,6 C-2.4,1.4 2.4,1.4 2,6 Z", INK),
        lines("M-7.4,6.4 L7.4,6.4", width=1.5),
    ]


def train(colour: str) -> list[Shape]:
    return [
        solid("M-6.2,-2 L-6.8,-6.4 -3,-6.4 -3.6,-2 Z", INK),
        solid("M-8,4 L-8,-2.4 1.4,-2.4 1.4,-6.4 7,-6.4 7,4 Z", colour),
        solid("M2.8,-4.8 L5.6,-4.8 5.6,-1.8 2.8,-1.8 Z", WHITE),
        solid(circle((3.4, 4), 3), WHITE),
        *(solid(circle((x, 5.2), 1.8), WHITE) for x in (-5.6, -1.8)),
    ]
