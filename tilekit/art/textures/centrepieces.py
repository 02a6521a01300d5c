"""What makes a place of a tile that is all one terrain. Each is drawn within a radius of 20.

It is scenery, so none is a round plot like a site's, and none has another terrain's look.
"""

from collections.abc import Callable
from functools import lru_cache

from tilekit.art.colours import GOLD, INK, LEAF, STONE, TIMBER, WHITE, darker, lighter, mix
from tilekit.art.shapes import Box, Group, Path, Shape, circle, line, placed, polygon, rectangle
from tilekit.art.sketch import polar, scallop, sketch
from tilekit.art.textures.stamps import boulder, house, palm, shadow, sheep, stall, tree
from tilekit.model.tileset import Texture

CENTREPIECE_RADIUS = 20.0

_CENTRE = (0.0, 0.0)
_RED = "#c9402f"
_WATER = "#7fb6cf"
_YARD = sketch(
    "M-19,-3 C-18,-13 -8,-17 2,-16 C13,-16 20,-9 19,1 C19,11 10,17 -1,16 C-12,17 -20,8 -19,-3 Z"
)


@lru_cache(maxsize=256)
def centrepiece(texture: Texture, colour: str) -> Group | None:
    draw = _CENTREPIECES.get(texture)
    return Group(tuple(draw(colour))) if draw else None


def _fold(colour: str) -> list[Shape]:
    """Sheep in an open pen."""
    posts = [(4, 12), (-13, 11), (-15, -9), (12, -12), (15, 6)]
    flock = (((-7, -3), 20), ((5, -5), 160), ((-3, 5), -50), ((7, 3), 70), ((13, 13), 30))
    return [
        Path(polygon(posts), lighter(colour, 0.18)),
        Path(line(posts), stroke=darker(TIMBER, 0.2), width=1.1),
        *(Path(circle(post, 1), TIMBER, INK, 0.35) for post in posts),
        *(placed(sheep(), at, turn=turn, scale=1.45) for at, turn in flock),
    ]


def _rickyard(colour: str) -> list[Shape]:
    straw = mix(GOLD, colour, 0.3)
    thatch = tuple(line([polar(1.5, turn), polar(5.2, turn)])[0] for turn in range(0, 360, 30))
    rick = Group(
        (
            shadow(circle(_CENTRE, 6), 2),
            Path(scallop(12, 6, puff=0.12), straw, darker(straw, 0.6), 0.5),
            Path(circle((-0.8, -0.9), 3.6), lighter(straw, 0.4)),
            Path(thatch, stroke=darker(straw, 0.35), width=0.35),
        )
    )
    bed = rectangle(Box(-5, -3, 10, 6), 0.5)
    cart = Group(
        (
            shadow(bed, 1.5),
            Path(sketch("M5,-1.8 L11,-1.4 M5,1.8 L11,1.4 M-3,-4 L1,-4 M-3,4 L1,4"), None, INK, 1),
            Path(bed, TIMBER, INK, 0.45),
            Path(scallop(7, 2.7, (-1.4, 0)) + scallop(6, 1.6, (2.8, 0)), straw, INK, 0.25),
        )
    )
    return [
        Path(_YARD, lighter(colour, 0.35), darker(colour, 0.3), 0.55),
        placed(rick, (-9, -4), scale=1.1),
        placed(rick, (4, -8), scale=0.9),
        placed(rick, (12, 1), scale=0.7),
        placed(cart, (-2, 8.5), turn=-12),
    ]


def _glade(colour: str) -> list[Shape]:
    """An old tree, and logs by a fire."""
    log = Path(rectangle(Box(-4.5, -1, 9, 2), 0.8), TIMBER, INK, 0.35)
    hearth = [placed(boulder(STONE, n % 4), polar(2.6, 60 * n), scale=0.22) for n in range(6)]
    fire = Group((*hearth, Path(scallop(5, 1.8, puff=0.7), GOLD, _RED, 0.5)))
    return [
        Path(scallop(9, 20, puff=0.12), lighter(colour, 0.14)),
        Path(scallop(7, 16, puff=0.15), lighter(mix(colour, GOLD, 0.15), 0.24)),
        placed(tree(mix(colour, GOLD, 0.45), 11), (-5, -5), scale=2.1),
        placed(fire, (8, 7)),
        *(placed(log, (-3 - n * 0.6, 10 + 2 * n), turn=14) for n in range(2)),
        placed(log, (13, 1), turn=60, scale=0.8),
    ]


def _hull() -> Group:
    """It points right."""
    hull = sketch("M-10,-3.4 C-2,-5.6 7,-4.4 13,0 C7,4.4 -2,5.6 -10,3.4 Z")
    return Group(
        (
            shadow(hull, 1.4),
            Path(hull, TIMBER, INK, 0.5),
            placed(Path(hull, lighter(TIMBER, 0.4), INK, 0.3), scale=0.78),
            Path(sketch("M-4,-3.2 L-4,3.2 M3,-3 L3,3"), stroke=TIMBER, width=1.3),
        )
    )


def _sailing_boat(colour: str) -> list[Shape]:
    wake = sketch("M12,-2 C4,-8 -8,-8 -18,-9 M12,2 C4,8 -8,8 -18,9 M-12,-2 L-19,-3 M-12,2 L-17,3")
    sail = sketch("M0,-10 C9,-6 9,6 0,10 C2.6,4 2.6,-4 0,-10 Z")
    return [
        Path(wake, stroke=lighter(colour, 0.7), width=0.9),
        _hull(),
        placed(Group((shadow(sail, 2), Path(sail, WHITE, INK, 0.45))), turn=14),
    ]


def _punt(colour: str) -> list[Shape]:
    pool = Path(_YARD, mix(lighter(colour, 0.3), _WATER, 0.5), darker(colour, 0.25), 0.7)
    pads = [Path(circle(at, 1.6), LEAF, INK, 0.25) for at in ((-9, 8), (-5, 10), (10, -7))]
    return [placed(pool, scale=0.92), *pads, placed(_hull(), turn=-15, scale=0.8)]


def _camp(colour: str) -> list[Shape]:
    def tent(cloth: str) -> Group:
        eaves = polygon([(-7, -4), (0, -5), (7, -4), (7, 4), (0, 5), (-7, 4)])
        ropes = sketch("M-9,-6 L-7,-4 M9,-6 L7,-4 M9,6 L7,4 M-9,6 L-7,4 M-10,0 L10,0")
        return Group(
            (
                shadow(eaves, 2),
                Path(eaves, cloth, INK, 0.45),
                Path(polygon([(-7, 0), (7, 0), (7, 4), (0, 5), (-7, 4)]), darker(cloth, 0.2)),
                Path(sketch("M-4,-4.2 L-4,4.2 M4,-4.2 L4,4.2"), stroke=_RED, width=1.6),
                Path(ropes, stroke=INK, width=0.4),
            )
        )

    return [
        Path(_YARD, darker(colour, 0.06)),
        placed(tent(lighter(STONE, 0.6)), (-7, -6), turn=-25),
        placed(tent(lighter(TIMBER, 0.45)), (1, 9), turn=10, scale=0.85),
        placed(palm(), (10, -5), scale=1.3),
    ]


def _cairn(colour: str) -> list[Shape]:
    stone = lighter(colour, 0.2)
    around = [placed(boulder(stone, n % 4), polar(11.5, 51 * n), scale=1.25) for n in range(7)]
    return [*around, placed(boulder(stone, 1), scale=2.1), placed(boulder(STONE, 2), (-1, -1))]


def _igloo(colour: str) -> list[Shape]:
    joint = darker(mix(colour, _WATER, 0.5), 0.4)
    porch = rectangle(Box(6, -4, 10, 8), 2)
    joints = tuple(
        line([polar(inner, turn + 6 * inner), polar(inner + 4, turn + 6 * inner)])[0]
        for inner in (3, 7)
        for turn in range(0, 360, 45)
    )
    return [
        shadow(circle(_CENTRE, 11), 2),
        Path(porch, WHITE, joint, 0.6),
        *(Path(circle(_CENTRE, radius), WHITE, joint, 0.5) for radius in (11, 7, 3)),
        Path(joints, stroke=joint, width=0.4),
    ]


def _market(colour: str) -> list[Shape]:
    square = rectangle(Box(-15, -15, 30, 30), 3)
    awnings = (_RED, "#2f6db5", "#3f8f55", "#d9a021")
    return [
        Path(square, mix(colour, STONE, 0.6), darker(colour, 0.35), 0.5),
        *(
            placed(stall(awning), polar(10.6, 90 * n), turn=90 * n, scale=1.6)
            for n, awning in enumerate(awnings)
        ),
        placed(tree(LEAF)),
    ]


def _hut(_: str) -> list[Shape]:
    """With a water butt, and shrubs in pots."""
    butt = (Path(circle((15, -6), 3.4), TIMBER, INK, 0.45), Path(circle((15, -6), 2.4), _WATER))
    pots = [placed(tree(LEAF, 7), (x, 12.5), scale=0.62) for x in (-12, -5, 8)]
    return [placed(house("#5f8467", 15, 10), (-3, -2), scale=1.8), *butt, *pots]


_CENTREPIECES: dict[Texture, Callable[[str], list[Shape]]] = {
    "tufts": _fold,
    "crops": _rickyard,
    "trees": _glade,
    "waves": _sailing_boat,
    "reeds": _punt,
    "dunes": _camp,
    "rocks": _cairn,
    "ice": _igloo,
    "houses": _market,
    "walls": _market,
    "paving": _hut,
}
