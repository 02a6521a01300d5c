"""Small things that several textures put down. Each is drawn once, about the origin."""

from functools import lru_cache
from random import Random

from tilekit.art.colours import GOLD, INK, LEAF, STONE, WHITE, darker, lighter
from tilekit.art.shapes import (
    Box,
    Group,
    Outline,
    Path,
    circle,
    ellipse,
    line,
    placed,
    polygon,
    rectangle,
)
from tilekit.art.sketch import polar, scallop, sketch, star


def shadow(outline: Outline, height: float = 1) -> Group:
    return placed(Path(outline, INK, opacity=0.26), (0.55 * height, 0.75 * height))


@lru_cache(maxsize=256)
def tree(colour: str, lobes: int = 8) -> Group:
    """Of radius 5."""
    crown = scallop(lobes, 5)
    return Group(
        (
            shadow(crown, 1.2),
            Path(crown, darker(colour, 0.1), darker(colour, 0.55), 0.45),
            Path(scallop(lobes - 1, 3.7, (-0.5, -0.6)), lighter(colour, 0.06)),
            Path(scallop(5, 2, (-1.1, -1.3)), lighter(colour, 0.26)),
        )
    )


@lru_cache(maxsize=256)
def house(roof: str, length: float = 9.0, width: float = 6.0) -> Group:
    """A tiled roof with a chimney, its ridge running from left to right."""
    x, y, dark = length / 2, width / 2, darker(roof, 0.6)
    eaves = rectangle(Box(-x, -y, length, width), 0.4)
    courses = sum((line([(-x, y * row), (x, y * row)]) for row in (-0.66, -0.33, 0.33, 0.66)), ())
    return Group(
        (
            shadow(eaves, 1.7),
            Path(eaves, darker(roof, 0.1), dark, 0.5),
            Path(rectangle(Box(0.25 - x, 0.25 - y, length - 0.5, y - 0.25)), lighter(roof, 0.2)),
            Path(courses, stroke=dark, width=0.22, opacity=0.35),
            Path(line([(-x, 0), (x, 0)]), stroke=dark, width=0.45),
            Path(rectangle(Box(x * 0.35, y * 0.2, 1.4, 1.4)), lighter(STONE, 0.4), dark, 0.3),
        )
    )


@lru_cache(maxsize=16)
def pine(colour: str) -> Group:
    """Of radius 5."""
    boughs = star(8, 5, 3.2)
    return Group(
        (
            shadow(boughs, 1.4),
            Path(boughs, colour, darker(colour, 0.5), 0.5),
            Path(star(6, 3, 1.6, (-0.3, -0.4)), lighter(colour, 0.25)),
        )
    )


@lru_cache(maxsize=1)
def palm() -> Group:
    """Of radius 5."""
    frond = sketch("M0,0 C-1.8,-1.8 -1,-4.2 1,-5 C1.4,-3.4 1.4,-1.6 0,0 Z")
    leaves = [Path(frond, tone, darker(LEAF, 0.5), 0.3) for tone in (LEAF, lighter(LEAF, 0.2))]
    fronds = (placed(leaves[i % 2], turn=360 * i / 7) for i in range(7))
    return Group((shadow(star(7, 5, 2), 1.6), *fronds))


@lru_cache(maxsize=64)
def hall(roof: str) -> Group:
    """A house with a wing, of radius 10."""
    wing = placed(house(roof, 9, 6.6), (-3.4, 3.4), turn=90)
    return Group((wing, placed(house(roof, 16, 8.4), (0, -2.2))))


@lru_cache(maxsize=64)
def keep(roof: str) -> Group:
    """A square tower with a turret at each corner, of radius 17."""
    base, eaves = rectangle(Box(-10, -10, 20, 20)), [(-7, -7), (7, -7), (7, 7), (-7, 7)]
    tones = (lighter(roof, 0.12), lighter(roof, 0.3), darker(roof, 0.14), darker(roof, 0.3))
    battlements = rectangle(Box(-9.1, -9.1, 18.2, 18.2))
    return Group(
        (
            shadow(base, 3),
            Path(base, STONE, darker(STONE, 0.72), 0.6),
            Path(battlements, stroke=darker(STONE, 0.4), width=1.2, dash=(1.3, 1.6)),
            *(
                Path(polygon([(0, 0), eaves[i - 1], eaves[i]]), tone, darker(roof, 0.65), 0.45)
                for i, tone in enumerate(tones)
            ),
            *(placed(turret(roof, STONE), polar(13, 45 + 90 * i), scale=0.8) for i in range(4)),
            Path(circle((0, 0), 1.1), GOLD, INK, 0.35),
        )
    )


@lru_cache(maxsize=16)
def stall(awning: str) -> Group:
    """A striped market stall, of radius 3."""
    cloth = rectangle(Box(-2.5, -1.8, 5, 3.6), 0.3)
    stripes = Path(line([(-2.5, 0), (2.5, 0)]), stroke=awning, width=3.2, dash=(1, 1))
    return Group((shadow(cloth), Path(cloth, WHITE, darker(awning, 0.6), 0.4), stripes))


@lru_cache(maxsize=1)
def sheep() -> Group:
    fleece = ellipse((0, 0), 1.9, 1.3)
    head = Path(ellipse((2.1, 0), 0.8, 0.6), INK, INK, 0.2)
    return Group((shadow(fleece, 0.6), head, Path(fleece, WHITE, darker(STONE, 0.45), 0.3)))


@lru_cache(maxsize=256)
def turret(roof: str, stone: str) -> Group:
    """A round tower of radius 5 with battlements and a pointed roof."""
    line = darker(stone, 0.7)
    lit = polygon([(0, 0), *(polar(3.1, bearing) for bearing in range(225, 406, 15))])
    return Group(
        (
            shadow(circle((0, 0), 5), 1.5),
            Path(circle((0, 0), 5), stone, line, 0.55),
            Path(circle((0, 0), 4.3), stroke=darker(stone, 0.38), width=1, dash=(1.1, 1.6)),
            Path(circle((0, 0), 3.2), darker(roof, 0.12), line, 0.45),
            Path(lit, lighter(roof, 0.22)),
            Path(circle((0, 0), 0.45), line, line, 0.2),
        )
    )


@lru_cache(maxsize=256)
def boulder(colour: str, kind: int) -> Group:
    """Of radius 5."""
    random = Random(kind)
    rim = [polar(random.uniform(3.9, 5), 51 * i + random.uniform(-12, 12)) for i in range(7)]
    top = [(x * 0.62 - 0.6, y * 0.62 - 0.8) for x, y in rim]
    return Group(
        (
            shadow(polygon(rim), 1.3),
            Path(polygon(rim), darker(colour, 0.1), darker(colour, 0.6), 0.6),
            Path(polygon(top), lighter(colour, 0.3)),
        )
    )
