"""Small things that several textures put down. Each is drawn once, about the origin."""

from functools import lru_cache
from random import Random

from tilekit.art.colours import INK, STONE, darker, lighter
from tilekit.art.shapes import Box, Group, Outline, Path, circle, placed, polygon, rectangle
from tilekit.art.sketch import polar, scallop, sketch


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
    """A hipped roof with a chimney, its ridge running from left to right."""
    x, y = length / 2, width / 2
    ridge = x - min(y * 0.6, x)
    eaves = rectangle(Box(-x, -y, length, width))
    return Group(
        (
            shadow(eaves, 1.3),
            Path(eaves, roof, darker(roof, 0.65), 0.5),
            Path(polygon([(-x, -y), (x, -y), (ridge, 0), (-ridge, 0)]), lighter(roof, 0.24)),
            Path(polygon([(-x, y), (x, y), (ridge, 0), (-ridge, 0)]), darker(roof, 0.16)),
            Path(
                eaves
                + sketch(
                    f"M{-x},{-y} L{-ridge},0 {-x},{y} M{x},{-y} L{ridge},0 {x},{y} M{-ridge},0 L{ridge},0"
                ),
                stroke=darker(roof, 0.6),
                width=0.35,
            ),
            Path(rectangle(Box(ridge * 0.3, y * 0.25, 1.2, 1.2)), STONE, darker(roof, 0.65), 0.3),
        )
    )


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
