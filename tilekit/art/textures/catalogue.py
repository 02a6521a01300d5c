"""Every texture, by the name that designers write. Any of them works on a terrain of any shape."""

from collections.abc import Callable

from tilekit.art.shapes import Shape
from tilekit.art.textures import gardens, heights, land, landmarks, towns, water, ways
from tilekit.art.textures.patch import Patch
from tilekit.model.tileset import Texture

PAINTERS: dict[Texture, Callable[[Patch], list[Shape]]] = {
    "plain": land.plain,
    "tufts": land.tufts,
    "crops": land.crops,
    "trees": land.trees,
    "reeds": land.reeds,
    "dunes": land.dunes,
    "rocks": land.rocks,
    "rows": gardens.rows,
    "vines": gardens.vines,
    "flowers": gardens.flowers,
    "hives": gardens.hives,
    "lilies": gardens.lilies,
    "heaps": gardens.heaps,
    "paving": gardens.paving,
    "peaks": heights.peaks,
    "waves": water.waves,
    "ice": water.ice,
    "clouds": water.clouds,
    "stream": water.stream,
    "walls": towns.walls,
    "houses": towns.houses,
    "verges": ways.verges,
    "rails": ways.rails,
    "warp": landmarks.warp,
    "tower": landmarks.tower,
    "well": landmarks.well,
    "blossom": landmarks.blossom,
}
