"""Terrains differ without their hues: in lightness, or in how busy their textures are."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
import shapely

from tests.art.helpers import Rendered, area_of, small_set
from tests.helpers import shipped
from tilekit.art.tiles import draw_cell
from tilekit.files.load import load_any

LIGHTER = 10
"""In CIE lightness, which runs from 0 to 100."""
BUSIER = 1.5
TILES_OF_A_TERRAIN = 3

LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
EYES = {
    "greyscale": np.eye(3),
    # On linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity.
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def lightness(image, eye):
    levels = np.asarray(image) / 255
    linear = np.where(levels < 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    luminance = np.clip(linear @ np.transpose(EYES[eye]), 0, 1) @ LUMINANCE
    return np.maximum(116 * np.cbrt(luminance) - 16, 0)


def patches(tileset, terrain):
    """The first few tiles that show it, each with a mask of its pixels, clear of its outline."""
    tiles = [t for t in tileset.tiles.values() if any(s.terrain == terrain for s in t.segments)]
    for tile in tiles[:TILES_OF_A_TERRAIN]:
        art = draw_cell(tileset, replace(tile, text="", values=()))
        picture = Rendered(tileset.grid, art.drawing, pixels=150)
        regions = zip(tile.segments, art.regions, strict=True)
        area = shapely.union_all([area_of(r) for s, r in regions if s.terrain == terrain])
        inside = area.buffer(-2) - shapely.MultiPoint(art.symbol_spots).buffer(15)
        y, x = (np.indices(picture.image.size[::-1]) + 0.5) / picture.scale
        yield picture.image, shapely.contains_xy(inside, x + picture.box.x, y + picture.box.y)


def confusable(tileset):
    looks = defaultdict(dict)
    for terrain in tileset.terrains:
        seen = list(patches(tileset, terrain))
        for eye in EYES if seen else ():
            greys = [(lightness(image, eye), mask) for image, mask in seen]
            tones = np.concatenate([grey[mask] for grey, mask in greys])
            steps = np.concatenate([np.hypot(*np.gradient(grey))[mask] for grey, mask in greys])
            looks[eye][terrain] = tones.mean(), steps.mean()
    return [
        (eye, one, other)
        for eye, terrains in looks.items()
        for one, other in combinations(terrains, 2)
        if can_meet(tileset, one, other) and not differ(terrains[one], terrains[other])
    ]


def can_meet(tileset, *pair):
    """Any two that reach the rim may lie side by side. A site meets only what it borders."""
    if all(tileset.terrains[name].shape != "site" for name in pair):
        return True
    return any(
        {tile.segments[i].terrain for i in border} == set(pair)
        for tile in tileset.tiles.values()
        for border in tile.borders
    )


def differ(one, other):
    tones, steps = zip(one, other, strict=True)
    # A step of under half a point of lightness is no texture at all.
    return max(tones) - min(tones) >= LIGHTER or max(steps) >= BUSIER * max(min(steps), 0.5)


@pytest.mark.parametrize(
    "game",
    [
        "midgard-river",
        "fjords",
        "saffron-road",
        "willowmere",
        "crownland",
        "windpaths",
        "foxwood",
        "allotment",
        "night-mail",
        "saltmarsh",
    ],
)
def test_terrains_that_meet_in_a_shipped_set_look_different(game):
    assert confusable(shipped(game).tileset) == []


@pytest.mark.parametrize("name", ["midgard-river", "fjords"])
def test_terrains_that_meet_in_a_draft_set_look_different(shared, name):
    assert confusable(load_any(shared / "drafts" / "tilesets" / f"{name}.yaml")) == []


@pytest.mark.parametrize(("texture", "alike"), [("tufts", True), ("trees", False)])
def test_a_pink_as_light_as_the_green_beside_it_needs_another_texture(texture, alike):
    heath = {"heath": {"colour": "#f0a0a0", "texture": texture}}
    field = {"field": {"colour": "#9cc56b", "fills": True, "texture": "tufts"}}
    tiles = {name: {"corners": [name] * 4} for name in ("field", "heath")}
    assert (("greyscale", "field", "heath") in confusable(small_set(tiles, field | heath))) == alike
