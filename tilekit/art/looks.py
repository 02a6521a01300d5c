"""Which texture each terrain gets, and what a texture means for a terrain's outline."""

import colorsys
import math
from collections.abc import Mapping
from dataclasses import replace

from tilekit.art.colours import channels, from_channels
from tilekit.model.tileset import Shape, Terrain, Texture

WATERY = ("stream", "waves")

_SPARE: dict[Shape, tuple[Texture, ...]] = {
    "area": ("trees", "rocks", "crops", "dunes", "reeds", "waves", "peaks", "tufts", "ice"),
    "path": ("verges", "rails", "stream", "plain"),
    "site": ("tower", "warp", "well", "blossom"),
}
_NATURAL: dict[Texture | None, str] = {
    "tufts": "#a4c662", "crops": "#f0d264", "trees": "#3f7d4e", "reeds": "#94ab78",
    "dunes": "#ecd29a", "rocks": "#a89a88", "peaks": "#8d8783", "waves": "#4a90c9",
    "ice": "#dcedf5", "walls": "#e2c08a", "houses": "#e3c29a", "verges": "#f3ead3",
    "stream": "#58a0d8", "rails": "#5c5048", "blossom": "#d9719f",
}  # fmt: skip
_PALETTES: dict[Shape, tuple[str, ...]] = {
    "area": ("#3f7d4e", "#4a90c9", "#f0d264", "#8d8783", "#c8574d", "#dcedf5"),
    "path": ("#f3ead3", "#58a0d8", "#5c5048", "#d2452f", "#f5b31f", "#8a55b8"),
    "site": ("#b5402f", "#6f4fa3", "#2f9c9a", "#d9719f"),
}
_EVERY_HUE = [
    from_channels(*colorsys.hsv_to_rgb(step / 12, saturation, value))
    for saturation, value in ((0.7, 0.85), (0.8, 0.5), (0.3, 0.95), (0.4, 0.65), (0.6, 0.25))
    for step in range(12)
]
_PLENTY = 0.25
_ROUGHNESS: dict[Texture, float] = {"waves": 1.5, "peaks": 1.5, "trees": 1.2, "ice": 1.2}


def coloured(terrains: Mapping[str, Terrain]) -> dict[str, Terrain]:
    """Where several terrains were given no colour, each gets one that stands out from the rest."""
    grey = [terrain for terrain in terrains.values() if terrain.colour == Terrain.colour]
    found = dict(terrains)
    taken = [terrain.colour for terrain in terrains.values() if terrain not in grey]
    for terrain in sorted(grey, key=lambda it: (not it.texture, not it.fills)) if grey[1:] else ():
        wishes = [
            *([_NATURAL[terrain.texture]] if terrain.texture in _NATURAL else []),
            *([_NATURAL["tufts"]] if terrain.fills else []),
            *_PALETTES[terrain.shape],
            *_EVERY_HUE,
        ]
        colour = max(wishes, key=lambda wish: _contrast(wish, taken))
        found[terrain.name] = replace(terrain, colour=colour)
        taken.append(colour)
    return found


def _contrast(colour: str, others: list[str]) -> float:
    """How far it is from the nearest of them, up to what is plenty."""
    return min([_PLENTY, *(math.dist(channels(colour), channels(other)) for other in others)])


def textures_of(terrains: Mapping[str, Terrain]) -> dict[str, Texture]:
    """A terrain that names no texture gets one that suits its shape and colour.

    No two get the same while there are others to give, so greyscale tells them apart.
    """
    chosen = {name: terrain.texture for name, terrain in terrains.items() if terrain.texture}
    open_choices = [terrain for terrain in terrains.values() if not terrain.texture]
    open_choices.sort(key=lambda terrain: not terrain.fills)
    for spare in (False, True):
        for terrain in open_choices:
            wishes = _SPARE[terrain.shape] if spare else _suited(terrain)
            free = [texture for texture in wishes if texture not in chosen.values()]
            if free and terrain.name not in chosen:
                chosen[terrain.name] = free[0]
    return {name: chosen.get(name, _suited(terrain)[0]) for name, terrain in terrains.items()}


def roughness(texture: Texture) -> float:
    """How far an area's outline strays from a smooth curve."""
    return _ROUGHNESS.get(texture, 0.0 if texture in ("walls", "houses") else 0.7)


def path_width(texture: Texture) -> float:
    return 14.0 if texture in WATERY else 9.5


def _suited(terrain: Terrain) -> tuple[Texture, ...]:
    turn, saturation, value = colorsys.rgb_to_hsv(*channels(terrain.colour))
    hue, grey = 360 * turn, saturation < 0.14
    blue = not grey and 170 <= hue < 255
    if terrain.shape == "path":
        return ("stream",) if blue else ("rails",) if value < 0.5 else ("verges",)
    if terrain.shape == "site":
        return ("well",) if blue else ("warp",) if not grey and 255 <= hue < 330 else ("tower",)
    if grey:
        return ("ice", "rocks") if value > 0.88 else ("peaks", "rocks")
    if blue:
        return ("waves", "ice")
    if 68 <= hue < 170:
        return ("tufts", "reeds") if terrain.fills or value > 0.68 else ("trees", "reeds")
    if 38 <= hue < 68:
        return ("crops", "dunes") if saturation > 0.45 else ("dunes", "crops")
    return ("rocks", "dunes") if terrain.fills or value < 0.6 else ("houses", "rocks")
