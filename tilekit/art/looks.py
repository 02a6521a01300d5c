"""Which texture each terrain gets, and what a texture means for a terrain's outline."""

import colorsys
from collections.abc import Mapping

from tilekit.art.colours import channels
from tilekit.model.tileset import Shape, Terrain, Texture

_SPARE: dict[Shape, tuple[Texture, ...]] = {
    "area": ("trees", "rocks", "crops", "dunes", "reeds", "waves", "peaks", "tufts", "ice"),
    "path": ("verges", "rails", "stream"),
    "site": ("tower", "warp", "well"),
}
_ROUGHNESS: dict[Texture, float] = {"waves": 1.5, "peaks": 1.5, "trees": 1.2, "ice": 1.2}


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
    return 14.0 if texture in ("stream", "waves") else 9.5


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
