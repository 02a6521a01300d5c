"""Gardens: vegetable rows, vines, flower beds, beehives, ponds, heaps and paved yards."""

from functools import lru_cache

import numpy as np

from tilekit.art.colours import (
    GOLD,
    INK,
    LEAF,
    STONE,
    TIMBER,
    WHITE,
    contrasting,
    darker,
    lighter,
    mix,
)
from tilekit.art.geometry import depths
from tilekit.art.ground.spots import clearance
from tilekit.art.shapes import Box, Group, Path, Shape, circle, ellipse, line, placed, rectangle
from tilekit.art.sketch import polar, scallop, sketch
from tilekit.art.textures.marks import dots, mottling, repeated
from tilekit.art.textures.patch import Patch
from tilekit.art.textures.stamps import shadow

_ROW = 14.0
_REACH = range(-6, 7)
"""Enough rows to cross a tile and its bleed."""
_STRAW = sketch("M-2,0.6 L2,-0.6 M-0.6,-1.6 L1.2,1.4")


def rows(patch: Patch) -> list[Shape]:
    """Root vegetables on ridges."""
    colour = patch.colour
    plants = [patch.stamp(_root(colour), at, sway=40) for at in _planted(patch, 10.5, 4.5)]
    return [*_ridges(patch, darker(colour, 0.2), lighter(colour, 0.16)), *plants]


def vines(patch: Patch) -> list[Shape]:
    """Climbers along wires."""
    colour, random = patch.colour, patch.random
    leaves = [lighter(mix(colour, LEAF, 0.4), share) for share in (0.1, 0.2, 0.3)]
    plants = [
        patch.stamp(_climber(random.choice(leaves)), at, sway=50) for at in _planted(patch, 9, 4.5)
    ]
    return [*_ridges(patch, darker(colour, 0.35), darker(colour, 0.1)), *plants]


def flowers(patch: Patch) -> list[Shape]:
    colour, random = patch.colour, patch.random
    petals = (WHITE, darker(colour, 0.22), lighter(GOLD, 0.3), mix(colour, "#7b4a9e", 0.45))
    blooms = [
        patch.stamp(_bloom(random.choice(petals)), at, radius / 5, sway=180)
        for radius, apart in ((8.5, 4), (5, 1.5))
        for at in patch.scatter(radius, apart=apart)
    ]
    return [*_lawn(patch), *blooms]


def hives(patch: Patch) -> list[Shape]:
    """Straw hives and their bees."""
    skeps = [patch.stamp(_skep(), at) for at in patch.scatter(12, apart=8, most=4, margin=1)]
    bees = [patch.stamp(_bee(), at, sway=180) for at in patch.scatter(4, apart=12)]
    clover = Path(dots(patch.scatter(1.2, apart=7), 0.8), WHITE)
    return [*_lawn(patch), clover, *skeps, *bees]


def lilies(patch: Patch) -> list[Shape]:
    """Still water."""
    colour, random = patch.colour, patch.random
    rings = [
        Path(circle((at.real, at.imag), radius), stroke=lighter(colour, 0.45), width=0.5)
        for at in patch.scatter(8, apart=30, most=2)
        for radius in (2.5, 5, 7.5)
    ]
    pads = [
        patch.stamp(_lily(random.random() < 0.45), at, radius / 5, sway=180)
        for radius, apart in ((7, 16), (4.5, 12))
        for at in patch.scatter(radius, apart=apart, margin=1)
    ]
    return [*_lawn(patch), *rings, *pads]


def heaps(patch: Patch) -> list[Shape]:
    """Mounds of earth, strewn with straw and leaves."""
    colour = patch.colour
    mounds = [
        patch.stamp(_mound(colour), at, radius / 5, sway=20)
        for at, radius in reversed(patch.heap(19, 7, overlap=0.1, keep=False))
    ]
    straw = Path(repeated(_STRAW, patch.scatter(2.4, apart=9)), None, mix(GOLD, colour, 0.3), 0.55)
    leaves = [patch.stamp(_leaf(LEAF), at, 0.8, sway=180) for at in patch.scatter(4, apart=18)]
    return [*_lawn(patch), *mounds, straw, *leaves]


def paving(patch: Patch) -> list[Shape]:
    colour = patch.colour
    joints = [line([(-90, _ROW * y), (90, _ROW * y)]) for y in _REACH]
    joints += [
        line([(across, _ROW * y), (across, _ROW * (y + 1))])
        for y in _REACH
        for across in (1.5 * _ROW * (x + y % 2 / 2) for x in _REACH)
    ]
    slabs = Path(sum(joints, ()), stroke=contrasting(colour, 0.22), width=0.6)
    return [*_lawn(patch), patch.inside(slabs)]


def _lawn(patch: Patch) -> list[Shape]:
    return [patch.ground(), *mottling(patch), patch.edge(darker(patch.colour, 0.4), 0.6)]


def _ridges(patch: Patch, furrow: str, ridge: str) -> list[Shape]:
    def across(offset: float, colour: str, width: float) -> Path:
        lines = (line([(-90, _ROW * n + offset), (90, _ROW * n + offset)])[0] for n in _REACH)
        return Path(tuple(lines), stroke=colour, width=width)

    soil = patch.inside(across(0, ridge, _ROW * 0.45), across(_ROW / 2, furrow, 1.4))
    return [patch.ground(), soil, patch.edge(darker(patch.colour, 0.5), 0.7)]


def _planted(patch: Patch, apart: float, radius: float) -> list[complex]:
    points = np.array([complex(apart * (x + y % 2 / 2), _ROW * y) for y in _REACH for x in _REACH])
    room = np.minimum(depths(patch.area, points), clearance(points, patch.reserved))
    return [complex(at) for at in points[room >= radius]]


@lru_cache(maxsize=64)
def _leaf(colour: str) -> Group:
    """It grows upwards from the origin."""
    blade = sketch("M0,0 C-2.8,-1 -2.2,-3.8 0,-5 C2.2,-3.8 2.8,-1 0,0 Z")
    return Group((Path(blade, colour, darker(colour, 0.55), 0.35),))


@lru_cache(maxsize=64)
def _root(colour: str) -> Group:
    root = sketch("M-2,-0.6 C-1.6,-2.2 1.6,-2.2 2,-0.6 C1.8,2 0.8,4 0,5.6 C-0.8,4 -1.8,2 -2,-0.6 Z")
    tops = (
        placed(_leaf(lighter(LEAF, 0.1)), (0, -1.2), turn=turn, scale=0.8) for turn in (-50, 50, 0)
    )
    return Group(
        (shadow(root), *tops, Path(root, darker(colour, 0.06), darker(colour, 0.65), 0.45))
    )


@lru_cache(maxsize=64)
def _climber(colour: str) -> Group:
    pod = sketch("M1,0.6 C3.6,1.4 4.4,3.6 3.8,6 C2.4,4.6 1.2,3 1,0.6 Z")
    return Group(
        (
            *(placed(_leaf(colour), turn=turn) for turn in range(0, 360, 72)),
            Path(pod, lighter(mix(colour, GOLD, 0.3), 0.4), darker(colour, 0.55), 0.35),
            Path(circle((0, 0), 1), TIMBER, INK, 0.3),
        )
    )


@lru_cache(maxsize=64)
def _bloom(petals: str) -> Group:
    return Group(
        (
            *(placed(_leaf(lighter(LEAF, 0.25)), turn=turn, scale=1.05) for turn in (30, 200)),
            Path(scallop(6, 3.8, puff=0.6), petals, darker(petals, 0.45), 0.3),
            Path(circle((0, 0), 1.2), GOLD, darker(GOLD, 0.5), 0.25),
        )
    )


@lru_cache(maxsize=1)
def _skep() -> Group:
    dome, straw = sketch("M-9,8 C-10.4,-3 -6,-10 0,-10 C6,-10 10.4,-3 9,8 Z"), "#dc9f3c"
    coils = sketch(
        "M-6.2,-6.4 L6.2,-6.4 M-8.4,-2.8 L8.4,-2.8 M-9.1,0.8 L9.1,0.8 M-9.2,4.4 L9.2,4.4"
    )
    return Group(
        (
            shadow(dome, 2),
            Path(dome, straw, INK, 0.55),
            Path(coils, stroke=darker(straw, 0.45), width=0.5),
            Path(sketch("M-2.4,8 C-2.8,2.4 2.8,2.4 2.4,8 Z"), INK, INK, 0.3),
            Path(rectangle(Box(-10.4, 8, 20.8, 1.8), 0.6), TIMBER, INK, 0.4),
        )
    )


@lru_cache(maxsize=1)
def _bee() -> Group:
    return Group(
        (
            *(Path(ellipse((0.2, y), 1.1, 1.6), WHITE, INK, 0.25) for y in (-1.9, 1.9)),
            Path(ellipse((0, 0), 2.6, 1.5), GOLD, INK, 0.4),
            Path(sketch("M-1,-1.1 L-1,1.1 M0.6,-1.2 L0.6,1.2"), stroke=INK, width=0.7),
        )
    )


@lru_cache(maxsize=2)
def _lily(in_flower: bool) -> Group:
    pad = sketch("M0,0 L4.7,-1.6 C3,-7 -5,-5.6 -5,0 C-5,5.6 3,7 4.7,1.6 Z")
    flower = (
        Path(scallop(7, 2.6, (-1.2, 0), puff=0.8), "#fbe3ee", "#b8688c", 0.25),
        Path(circle((-1.2, 0), 0.7), GOLD),
    )
    leaf = Path(pad, lighter(LEAF, 0.22), darker(LEAF, 0.5), 0.35)
    return Group((shadow(pad, 0.6), leaf, *flower * in_flower))


@lru_cache(maxsize=64)
def _mound(colour: str) -> Group:
    foot = scallop(9, 5, puff=0.12)
    return Group(
        (
            shadow(foot, 0.5),
            Path(foot, lighter(colour, 0.06), darker(colour, 0.5), 0.18),
            Path(scallop(7, 3.4, polar(0.8, -40), 0.15), lighter(colour, 0.14)),
            Path(scallop(5, 1.7, polar(1.4, -40), 0.2), lighter(mix(colour, STONE, 0.05), 0.2)),
        )
    )
