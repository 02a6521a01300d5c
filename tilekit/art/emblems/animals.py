"""Icons of animals. Most are faces, which stay clear when they are small."""

from tilekit.art.colours import GOLD, INK, TIMBER, WHITE, darker, lighter
from tilekit.art.emblems.pen import both_sides, lines, solid, spot
from tilekit.art.shapes import Shape, circle, ellipse
from tilekit.art.sketch import scallop

_PINK = "#f0b3ae"


def bird(colour: str) -> list[Shape]:
    return [
        lines("M-1.6,5 L-1.6,8.4 -3.2,8.4 M1.2,5 L1.2,8.4 -0.4,8.4"),
        solid("M-6.4,-5 L-9.4,-3.4 -6.4,-2.2 Z", GOLD),
        solid(
            "M-6.6,-3.6 C-6.6,-8.4 -0.4,-8.6 0.2,-3.6 C2,-1.6 6,-1.4 9.2,-3.2"
            " C8.6,2 4.6,5.8 -0.6,5.8 C-5.4,5.8 -7.4,1 -6.6,-3.6 Z",
            colour,
        ),
        solid("M-2.6,-0.6 C0,-1.8 3,0 5.6,0.2 C3.6,4 -2.6,4.4 -2.6,-0.6 Z", lighter(colour, 0.5)),
        spot(-3.8, -4.2),
    ]


def sheep(colour: str) -> list[Shape]:
    face = "#5c5048"
    return [
        lines("M-2,4 L-2,8 M4,4 L4,8", width=1.5),
        solid(scallop(9, 7, (1.4, -0.6)), colour),
        solid(ellipse((-8.2, -3), 1.5, 0.9) + ellipse((-2.2, -3), 1.5, 0.9), face),
        solid(ellipse((-5.2, -1.2), 2.6, 3.4), face),
        *(spot(x, -1.8, WHITE, 0.9) for x in (-6.2, -4.2)),
    ]


def deer(colour: str) -> list[Shape]:
    antler = lines("M1.6,-2 C2,-5 4,-6 5,-8.4 M2.6,-4.8 L1.6,-8.4 M3.6,-6 L7,-6", width=1.2)
    ear = solid("M2.6,-1.4 C4,-3.6 7,-3.4 8.2,-2.4 C7,0.4 4.6,0.8 3,0.6 Z", lighter(colour, 0.3))
    face = "M0,-2.8 C4.6,-2.8 4.4,2 2.6,5.6 C2,9.6 -2,9.6 -2.6,5.6 C-4.4,2 -4.6,-2.8 0,-2.8 Z"
    return [
        *both_sides(antler, ear),
        solid(face, colour),
        *both_sides(spot(1.8, 1.4)),
        spot(0, 7, size=2.2),
    ]


def bear(colour: str) -> list[Shape]:
    return [
        *both_sides(solid(circle((5, -5), 2.6), colour), spot(5.2, -5.2, darker(colour, 0.5), 2)),
        solid(ellipse((0, 1), 7.4, 7), colour),
        solid(ellipse((0, 4), 3.4, 3), lighter(colour, 0.65)),
        *both_sides(spot(3, -0.8)),
        solid("M-1.1,2.6 L1.1,2.6 0,3.9 Z", INK),
        lines("M0,3.6 L0,5.4", width=0.6),
    ]


def fox(colour: str) -> list[Shape]:
    cheek = solid("M8.4,1.6 C5,0.4 1.8,3 0,8.4 C3,6.6 6,4.6 8.4,1.6 Z", WHITE)
    return [
        solid(
            "M-6.2,-7.6 L-2,-4 2,-4 6.2,-7.6 6.6,-1.6 8.4,1.6 0,8.4 -8.4,1.6 -6.6,-1.6 Z", colour
        ),
        *both_sides(cheek, solid("M5.2,-5.2 L5.3,-3.2 3.8,-4 Z", INK), spot(2.8, 0.2)),
        spot(0, 7.6, size=2.2),
    ]


def rabbit(colour: str) -> list[Shape]:
    ear = solid("M0.8,0 C-0.4,-5 1.4,-9 3.4,-9 C5.6,-8.6 5.4,-4 3.8,0.4 Z", colour)
    return [
        *both_sides(ear, lines("M2.4,-2 L3,-6.6", _PINK, 1.3)),
        solid(ellipse((0, 3.6), 5.6, 5), colour),
        *both_sides(spot(2.3, 2.4), lines("M3,5 L7.6,4.2 M3,5.8 L6.8,6.6", width=0.45)),
        lines("M-1.3,6.4 L0,5.4 1.3,6.4", width=0.6),
        spot(0, 4.8, "#d9608f"),
    ]


def pig(colour: str) -> list[Shape]:
    return [
        *both_sides(solid("M2.4,-5.6 L7,-6.8 6.8,-1.6 Z", darker(colour, 0.12))),
        solid(ellipse((0, 1), 7.4, 7), colour),
        solid(ellipse((0, 3.2), 3.4, 2.5), darker(colour, 0.12)),
        *both_sides(spot(3, -1.2), spot(1.2, 3.2, size=1.1)),
    ]


def cow(colour: str) -> list[Shape]:
    horn = solid("M2.6,-5.4 C4.6,-5.4 5.4,-6.6 5.4,-8 C7.4,-5.6 6,-3.4 3.6,-3.2 Z", WHITE)
    face = "M0,-6 C5.6,-6 5,-1 4.2,4 L-4.2,4 C-5,-1 -5.6,-6 0,-6 Z"
    return [
        *both_sides(solid(ellipse((6.4, -1.8), 2.6, 1.5), colour), horn),
        solid(face, colour),
        lines("M0,-4.4 L0,2", WHITE, 1.8),
        solid(ellipse((0, 5), 5, 3.4), _PINK),
        *both_sides(spot(2.6, -1.2), spot(1.9, 5)),
    ]


def horse(colour: str) -> list[Shape]:
    return [
        solid("M0,-7 C6,-7.4 8.6,-1 7,6.4 L3,6.4 Z", darker(TIMBER, 0.6)),
        solid(
            "M-2.4,-6 L-1.6,-9 0.2,-6.6 C4,-5 5.4,0 5,7.6 L-3.6,7.6 C-3.4,4.6 -0.6,2.6 -0.8,0"
            " C-2.6,1.2 -4,0.6 -5.4,2.2 C-7.4,3.2 -9,0.6 -8,-0.6 Z",
            colour,
        ),
        spot(-2.8, -3.2),
        spot(-6.8, 0.4, size=0.8),
    ]


def bee(colour: str) -> list[Shape]:
    wing = solid("M1.6,-2 C5,-6 10,-4 9,-0.6 C8,2.4 4,1.6 1.6,-0.6 Z", "#dcedf5")
    return [
        *both_sides(wing, lines("M0.8,-6 C1,-7.6 2,-8.4 3,-8.4")),
        solid("M0,-3.4 C5.4,-3.4 5,5.6 0,9 C-5,5.6 -5.4,-3.4 0,-3.4 Z", colour),
        lines("M-3.2,0.6 L3.2,0.6 M-2.7,4 L2.7,4", width=1.4),
        solid(circle((0, -4.4), 2.2), INK),
    ]


def hawk(colour: str) -> list[Shape]:
    head = "M-5,7.8 C-6,4 -5.6,1 -5,-3 C-4,-8.6 4,-8.6 6,-3 C7,1 7.4,4 7,6 C3,9.4 -2,9.4 -5,7.8 Z"
    throat = "M-5,1 C-2,0 1,2 1.6,8.4 C-1,8.8 -3,8.6 -5,7.8 C-5.6,5 -5.4,3 -5,1 Z"
    return [
        solid(head, colour),
        solid(throat, lighter(colour, 0.75)),
        solid("M-4.6,-4 C-8.6,-3.8 -10,-0.6 -8.6,2.4 C-7.8,0.6 -6,0.4 -3,0.6 Z", GOLD),
        spot(-1, -3, GOLD, 3),
        spot(-1.2, -3),
        lines("M-3.6,-4 L1.4,-5", width=1.1),
    ]


def eel(colour: str) -> list[Shape]:
    body = "M-5,-5.4 C6,-8.4 8,-1 0,0.4 C-8,1.8 -4,8.6 3,6"
    return [
        solid("M2.4,4.6 C5,4 6.6,3 8.4,2.6 C7.4,5.4 5.6,7 3.2,7.4 Z", colour),
        lines(body, width=4.6),
        lines(body, colour, 3),
        solid(ellipse((-4.8, -5.2), 3, 2.2), colour),
        spot(-5.6, -5.6, WHITE, 1.1),
    ]
