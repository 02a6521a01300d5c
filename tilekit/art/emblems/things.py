"""Icons of treasures, tools and signs."""

from tilekit.art.colours import GOLD, INK, PAPER, STONE, TIMBER, WHITE, darker, lighter
from tilekit.art.emblems.pen import lines, solid, wash
from tilekit.art.shapes import Group, Path, Shape, circle, ellipse, line, placed
from tilekit.art.sketch import polar, star

_RED = "#d23c3c"
_BASALT = "#6b5a55"


def pennant(colour: str) -> list[Shape]:
    """In a ring of its own colour, since it mostly stands among roofs."""
    flag = solid("M-4.5,-7 C0,-9 3,-4 8.8,-5 L5,-1.2 8.8,3 C3,4 0,-0.5 -4.5,1.8 Z", colour)
    pole = lines("M-4.7,-7.6 L-4.7,8", width=1.5)
    return [
        Path(circle((0, 0), 11.8), colour),
        Path(circle((0, 0), 10), WHITE),
        placed(Group((flag, pole)), scale=0.88),
    ]


def tankard(colour: str) -> list[Shape]:
    return [
        solid("M3,-3 C10,-4.5 10,6 3,5 L3,3 C7,3.6 7,-2 3,-1 Z", STONE),
        solid("M-5.6,-4 L3.6,-4 4,7.2 -6,7.2 Z", colour),
        lines("M-3,0 L-3.1,5 M1,0 L1.1,5", darker(colour, 0.5)),
        solid(
            "M-6,-3 C-8.4,-4.6 -6.6,-7.6 -4,-6.8 C-3,-9.4 0.6,-9.2 1.4,-7 C4.6,-8 6,-4 3.8,-3"
            " L0.4,-3 C0.6,0 -2.2,0 -2,-3 Z",
            WHITE,
        ),
    ]


def tower(colour: str) -> list[Shape]:
    return [
        solid(
            "M-5.4,-7.6 L-2.9,-7.6 -2.9,-5.4 -1.2,-5.4 -1.2,-7.6 1.2,-7.6 1.2,-5.4 2.9,-5.4"
            " 2.9,-7.6 5.4,-7.6 5.4,-3.4 3.8,-2 4.8,7.6 -4.8,7.6 -3.8,-2 -5.4,-3.4 Z",
            colour,
        ),
        solid("M-1.8,7.6 L-1.8,3.6 C-1.8,1 1.8,1 1.8,3.6 L1.8,7.6 Z", INK),
        lines("M-3.8,-2 L3.8,-2"),
    ]


def five_points(colour: str) -> list[Shape]:
    return [solid(star(5, 9.4, 4.2), colour), Path(star(5, 4.6, 2), lighter(colour, 0.55))]


def coin(colour: str) -> list[Shape]:
    return [
        solid(circle((0, 0), 8), colour),
        Path(circle((0, 0), 5.9), stroke=darker(colour, 0.4), width=0.7),
        solid("M0,-3 L3,0 0,3 -3,0 Z", PAPER),
    ]


def gem(colour: str) -> list[Shape]:
    return [
        solid("M-4.6,-6.2 L4.6,-6.2 8.6,-1.6 0,8.6 -8.6,-1.6 Z", colour),
        wash("M0,-5.8 L3.4,-1.6 0,8 -3.4,-1.6 Z", lighter(colour, 0.5)),
        lines("M-8.6,-1.6 L8.6,-1.6 M-4.6,-6.2 L-3.4,-1.6 0,8.6 3.4,-1.6 4.6,-6.2", width=0.6),
    ]


def crown(colour: str) -> list[Shape]:
    return [
        solid("M-6.2,6 L-8,-4.6 -3.6,-0.6 0,-7.6 3.6,-0.6 8,-4.6 6.2,6 Z", colour),
        lines("M-6.6,3.4 L6.6,3.4"),
        solid(circle((0, 0.2), 1.4), _RED),
    ]


def shield(colour: str) -> list[Shape]:
    return [
        solid("M-6.6,-6 L0,-7.8 6.6,-6 C7,1.6 4.6,6.4 0,9 C-4.6,6.4 -7,1.6 -6.6,-6 Z", colour),
        solid("M-6.2,0.4 L0,-4 6.2,0.4 5,3.6 0,0 -5,3.6 Z", WHITE),
    ]


def barrel(colour: str) -> list[Shape]:
    return [
        solid(
            "M-4.6,-7.6 L4.6,-7.6 C7.6,-3 7.6,3 4.6,7.6 L-4.6,7.6 C-7.6,3 -7.6,-3 -4.6,-7.6 Z",
            colour,
        ),
        lines("M-1.6,-7.4 C-2.6,-3 -2.6,3 -1.6,7.4 M1.6,-7.4 C2.6,-3 2.6,3 1.6,7.4", width=0.5),
        solid("M-6,-4.8 L6,-4.8 6.5,-3 -6.5,-3 Z M-6,4.8 L6,4.8 6.5,3 -6.5,3 Z", STONE),
    ]


def wheat(colour: str) -> list[Shape]:
    grain = solid("M0,0 C-2.4,-1.8 -1.8,-4.4 0,-6 C1.8,-4.4 2.4,-1.8 0,0 Z", colour)
    pairs = [placed(grain, (0, y), turn=turn) for y in (-1, 2.6, 6.2) for turn in (-52, 52)]
    ear = Group((lines("M0,-3 L0,9.4", width=1), placed(grain, (0, -3.4)), *pairs))
    return [placed(ear, turn=20)]


def cloth(colour: str) -> list[Shape]:
    return [
        solid("M-5,-6.4 L6.2,-6.4 6.2,6.6 3.4,5 0.6,6.8 -2.2,5 -5,6.6 Z", colour),
        lines("M-4.4,0.6 L5.6,0.6 M-4.4,2.8 L5.6,2.8", lighter(colour, 0.8), 1),
        solid("M-5.6,-6.8 L5.6,-6.8 C8,-6.8 8,-2 5.6,-2 L-5.6,-2 Z", darker(colour, 0.15)),
        solid(ellipse((-5.6, -4.4), 1.8, 2.4), lighter(colour, 0.6)),
    ]


def fish(colour: str) -> list[Shape]:
    return [
        solid("M-2.6,-3.6 L1.4,-6.8 2.4,-2 Z", darker(colour, 0.2)),
        solid(
            "M-9,0 C-6,-5.6 1,-5.4 4.6,-1.2 L8.4,-4.2 7.4,0 8.4,4.2 4.6,1.2 C1,5.4 -6,5.6 -9,0 Z",
            colour,
        ),
        lines("M-3,-2.6 C-1.8,-1 -1.8,1 -3,2.6"),
        lines("M-5.6,-0.8 L-5.5,-0.8", width=1.5),
    ]


def tree(colour: str) -> list[Shape]:
    return [
        solid("M-1.3,4 L1.3,4 1.3,8.8 -1.3,8.8 Z", TIMBER),
        solid(
            "M0,-9.2 L4.2,-3.8 2.4,-3.8 5.8,0.6 3.8,0.6 7.2,5.2 -7.2,5.2"
            " -3.8,0.6 -5.8,0.6 -2.4,-3.8 -4.2,-3.8 Z",
            colour,
        ),
    ]


def flower(colour: str) -> list[Shape]:
    petals: list[Shape] = [solid(circle(polar(5, 72 * i), 3.6), colour) for i in range(5)]
    return [*petals, solid(circle((0, 0), 2.8), GOLD)]


def anchor(colour: str) -> list[Shape]:
    return [
        solid(
            "M-1,-5 L1,-5 1,-3.4 4,-3.4 4,-1.6 1,-1.6 1,6 C3,5.8 4.8,4.6 5.4,3.4 L4,2.8 7.8,0.4"
            " 8,4.6 7,4.2 C5.6,7 2.6,7.6 0,9 C-2.6,7.6 -5.6,7 -7,4.2 L-8,4.6 -7.8,0.4 -4,2.8"
            " -5.4,3.4 C-4.8,4.6 -3,5.8 -1,6 L-1,-1.6 -4,-1.6 -4,-3.4 -1,-3.4 Z",
            colour,
        ),
        solid(circle((0, -6.6), 2.5) + circle((0, -6.6), 1), colour),
    ]


def key(colour: str) -> list[Shape]:
    stem = solid("M-1.2,-2 L1.2,-2 1.2,3 4.4,3 4.4,5 1.2,5 1.2,6.4 4,6.4 4,8.6 -1.2,8.6 Z", colour)
    bow = solid(circle((0, -4.8), 4.3) + circle((0, -4.8), 1.8), colour)
    return [placed(Group((stem, bow)), turn=-40)]


def heart(colour: str) -> list[Shape]:
    return [
        solid("M0,8.2 C-13,-0.6 -6,-10.6 0,-3.8 C6,-10.6 13,-0.6 0,8.2 Z", colour),
        lines("M-5.4,-1.6 C-5.4,-3 -4.6,-3.8 -3.4,-3.8", lighter(colour, 0.7), 1.1),
    ]


def drop(colour: str) -> list[Shape]:
    return [
        solid("M0,-9 C2,-5 6,-1.6 6,2.6 C6,10.4 -6,10.4 -6,2.6 C-6,-1.6 -2,-5 0,-9 Z", colour),
        lines("M-3.4,2.4 C-3.4,4.2 -2.4,5.4 -1,5.8", lighter(colour, 0.8), 1.1),
    ]


def volcano(colour: str) -> list[Shape]:
    sparks = "M0,-4.6 C-2.2,-6.4 -1,-8 0,-9.8 C1,-8 2.2,-6.4 0,-4.6 Z"
    return [
        *(placed(placed(solid(sparks, colour), (0, 2)), (0, -2), turn=t) for t in (-48, 0, 48)),
        solid("M-8.4,6.2 C-5.6,3.6 -3.8,0.6 -2.8,-3 L2.8,-3 C3.8,0.6 5.6,3.6 8.4,6.2 Z", _BASALT),
        solid(
            "M-2.8,-3 L2.8,-3 4.2,0.8 C3,2.4 2.2,0.6 1.6,0.2 C1.8,4.8 -1.2,4.8 -1,0.6"
            " C-2,0.4 -3,2.4 -4.2,0.8 Z",
            colour,
        ),
    ]


def claw(colour: str) -> list[Shape]:
    """The print of a foot with three talons."""
    toe = Group(
        (
            solid("M-1.3,-8.4 C-1.2,-10.4 -0.6,-12 0.3,-13.4 C1,-12 1.4,-10.4 1.3,-8.4 Z", WHITE),
            solid("M-1.7,0 C-2.6,-3 -2.6,-7 -1.4,-8.8 L1.4,-8.8 C2.6,-7 2.6,-3 1.7,0 Z", colour),
        )
    )
    toes = [placed(toe, (0, 3.6), turn=turn, scale=0.9 if turn else 1) for turn in (-42, 42, 0)]
    return [
        *toes,
        solid("M-4,2.6 C-3,0 3,0 4,2.6 C4,6 1.6,8.6 0,8.8 C-1.6,8.6 -4,6 -4,2.6 Z", colour),
    ]


def swirl(colour: str) -> list[Shape]:
    spiral = line([polar(0.5 + 6.4 * step / 60, 13 * step) for step in range(61)])
    return [solid(circle((0, 0), 9.2), colour), Path(spiral, stroke=WHITE, width=1.4)]


def kite(colour: str) -> list[Shape]:
    return [
        lines("M-2,4 C-3,8 1,6 4,8.4"),
        solid("M3.6,-8.4 L7,-1 -2.4,4.6 -4.4,-6 Z", colour),
        wash("M3.6,-8.4 L1.4,-3.5 7,-1 Z M-4.4,-6 L1.4,-3.5 -2.4,4.6 Z", GOLD),
        lines("M3.6,-8.4 L7,-1 -2.4,4.6 -4.4,-6 Z M3.6,-8.4 L-2.4,4.6 M-4.4,-6 L7,-1"),
    ]


def wave(colour: str) -> list[Shape]:
    crest = "M-8.4,4 C-6,2 -5,-7.4 2,-7.4 C5.6,-7.4 7.4,-4.6 7,-2.4 C4,-5 0.6,-3 1.4,0.4"
    return [
        solid(f"{crest} C2.4,3.6 6,4 8.4,3.6 C5,9.6 -5,9.6 -8.4,4 Z", colour),
        lines("M-3.4,3 C-2.6,-1 -1.6,-4.6 2.4,-5.4", WHITE, 1.1),
    ]
