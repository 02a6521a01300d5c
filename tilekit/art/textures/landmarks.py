"""What stands on a site. Each is drawn with a radius of 20, and scaled to the room there is."""

from collections.abc import Callable
from functools import lru_cache

from tilekit.art.colours import GOLD, INK, LEAF, STONE, TIMBER, WHITE, darker, lighter, mix
from tilekit.art.geometry import xy
from tilekit.art.shapes import Box, Group, Path, Shape, circle, line, placed, polygon, rectangle
from tilekit.art.sketch import polar, scallop, sketch, star
from tilekit.art.textures.land import plain
from tilekit.art.textures.patch import Patch
from tilekit.art.textures.stamps import keep, shadow, tree

_CENTRE = (0.0, 0.0)
_GLOW = "#bff3ff"
_WATER = "#4fa3d1"
_RUNES = (
    "M-0.8,1.3 L-0.8,-1.3 0.9,-0.3 -0.8,0.5",
    "M-1,1.3 L0,-1.3 1,1.3",
    "M0,-1.3 L0,1.3 M-1,-1 L0,0 1,-1",
    "M0,-1.3 L1,0 0,1.3 -1,0 Z",
    "M0.8,-1.3 L-0.8,-0.2 0.8,0.2 -0.8,1.3",
)


def warp(patch: Patch) -> list[Shape]:
    glow = lighter(mix(patch.colour, _GLOW, 0.7), 0.45)
    centre, radius = xy(patch.heart.centre), patch.heart.radius
    halo = [Path(circle(centre, radius + reach), glow, opacity=0.24) for reach in (5, 3.4, 1.8)]
    return [*(halo if patch.site else ()), *_standing(patch, _warp_circle)]


def tower(patch: Patch) -> list[Shape]:
    return _standing(patch, _keep_in_its_court)


def well(patch: Patch) -> list[Shape]:
    return _standing(patch, _well)


def blossom(patch: Patch) -> list[Shape]:
    return _standing(patch, _flower_beds)


def _standing(patch: Patch, landmark: Callable[[str], Group]) -> list[Shape]:
    heart = patch.heart
    return [*plain(patch), patch.stamp(landmark(patch.colour), heart.centre, heart.radius / 20)]


@lru_cache(maxsize=64)
def _warp_circle(colour: str) -> Group:
    deep, glow = darker(colour, 0.5), mix(lighter(colour, 0.4), _GLOW, 0.6)
    stone = mix(STONE, colour, 0.2)
    arm = sketch("M0,0 C3,-1 5.6,-5 2.4,-11.4 C8.6,-6 6.6,1 0,0 Z")
    runes = [Path(sketch(rune), stroke=glow, width=0.55) for rune in _RUNES]
    menhir = Group(
        (
            Path(rectangle(Box(-2.5, -1.9, 5, 3.8), 1), stone, darker(stone, 0.75), 0.5),
            Path(rectangle(Box(-1.8, 0, 3.6, 1.3), 0.6), lighter(glow, 0.5)),
        )
    )
    return Group(
        (
            Path(circle(_CENTRE, 19.8), darker(colour, 0.15), darker(colour, 0.7), 0.6),
            Path(circle(_CENTRE, 16.4), deep, glow, 0.5),
            *(placed(runes[i % 5], polar(14.2, 24 * i), turn=24 * i) for i in range(15)),
            Path(circle(_CENTRE, 12), stroke=glow, width=2.4, opacity=0.3),
            Path(circle(_CENTRE, 12), colour, glow, 0.7),
            *(Path(circle(_CENTRE, r), glow, opacity=0.16) for r in (9.5, 7.4, 5.4)),
            *(placed(Path(arm, glow, opacity=0.6), turn=72 * i) for i in range(5)),
            Path(circle(_CENTRE, 3.6), WHITE, opacity=0.55),
            Path(star(4, 5, 1.3), WHITE, WHITE, 0.3),
            *(placed(menhir, polar(18.6, 45 * i + 22.5), turn=45 * i + 22.5) for i in range(8)),
        )
    )


@lru_cache(maxsize=64)
def _keep_in_its_court(colour: str) -> Group:
    paving = mix(STONE, colour, 0.25)
    return Group(
        (
            Path(circle(_CENTRE, 18.3), paving, darker(colour, 0.4), 0.4),
            Path(circle(_CENTRE, 16.4), None, darker(paving, 0.2), 2, (3, 0.7), 0.5),
            keep(colour),
        )
    )


@lru_cache(maxsize=64)
def _well(colour: str) -> Group:
    paving, dark = mix(STONE, colour, 0.3), darker(STONE, 0.7)
    water = mix(_WATER, colour, 0.25)
    joints = [line([polar(7.4, 30 * i), polar(10.6, 30 * i)])[0] for i in range(12)]
    beam = rectangle(Box(-12, -0.9, 24, 1.8), 0.5)
    return Group(
        (
            Path(circle(_CENTRE, 17.4), paving, darker(colour, 0.35), 0.4),
            *(
                Path(
                    circle(_CENTRE, r),
                    stroke=darker(paving, 0.2),
                    width=2,
                    dash=(3, 0.7),
                    opacity=0.5,
                )
                for r in (12.8, 15.5)
            ),
            shadow(circle(_CENTRE, 10.6), 1.6),
            Path(circle(_CENTRE, 10.6), lighter(STONE, 0.3), dark, 0.6),
            Path(tuple(joints), stroke=dark, width=0.4),
            Path(circle(_CENTRE, 7.4), darker(water, 0.3), dark, 0.6),
            Path(circle((0.6, 0.8), 6.1), water),
            Path(circle((0.6, 0.8), 4), stroke=lighter(water, 0.6), width=0.5, dash=(5, 3)),
            placed(Group((shadow(beam), Path(beam, TIMBER, INK, 0.45))), turn=-30),
            Path(circle(_CENTRE, 1.9), darker(TIMBER, 0.2), INK, 0.45),
            *(
                placed(tree(LEAF, 7), polar(15.4, b), scale=s)
                for b, s in ((20, 0.8), (42, 0.55), (205, 0.75))
            ),
        )
    )


@lru_cache(maxsize=64)
def _flower_beds(colour: str) -> Group:
    """Four beds within a hedge, around a tree in bloom."""
    hedge, gravel = darker(LEAF, 0.15), lighter(STONE, 0.45)
    arc = range(12, 79, 11)
    border = [*(polar(15.2, b) for b in arc), *(polar(8.2, b) for b in (68, 45, 22))]

    def flower(petals: str) -> Group:
        head = Path(scallop(5, 2.2, puff=0.5), petals, darker(colour, 0.5), 0.25)
        return Group((head, Path(circle(_CENTRE, 0.65), GOLD)))

    flowers = [flower(colour), flower(lighter(colour, 0.8))]
    places = ((12.6, 24), (12.4, 45), (12.6, 66))
    bed = Group(
        (
            Path(polygon(border), lighter(LEAF, 0.12), hedge, 0.7),
            *(placed(flowers[i % 2], polar(*at)) for i, at in enumerate(places)),
        )
    )
    return Group(
        (
            Path(scallop(26, 19.9, puff=0.1), hedge, darker(LEAF, 0.6), 0.5),
            Path(circle(_CENTRE, 16.6), gravel, darker(LEAF, 0.6), 0.4),
            *(placed(bed, turn=90 * i) for i in range(4)),
            placed(tree(lighter(colour, 0.2)), scale=1.35),
        )
    )
