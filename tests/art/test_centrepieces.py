from math import dist

import pytest

from tests.art.helpers import small_set
from tilekit.art.icons import ICON_RADIUS
from tilekit.art.textures.centrepieces import centrepiece
from tilekit.art.tiles import draw_tile


@pytest.mark.parametrize("texture", ["tufts", "crops", "trees", "waves", "dunes", "houses"])
def test_a_tile_of_one_terrain_has_a_centrepiece_clear_of_its_symbols(texture):
    whole = {"edges": ["it"] * 4, "segments": [{"it": list("NESW"), "symbols": ["ore"] * 2}]}
    tileset = small_set(
        {
            "whole": whole,
            "part": {"edges": ["it", "it", "it", "field"], "segments": [{"it": list("NES")}]},
        },
        {"it": {"colour": "#779955", "texture": texture}},
        edges={"it": ["it"]},
        symbols={"ore": {}},
    )
    wanted = (centrepiece(texture, "#779955"),)
    whole, part = (draw_tile(tileset, tile) for tile in tileset.tiles.values())
    (place,), none = (
        [it.transform for it in art.drawing.shapes if getattr(it, "shapes", ()) == wanted]
        for art in (whole, part)
    )
    assert none == []
    assert all(dist(at, (place.e, place.f)) > 18 + ICON_RADIUS for at in whole.symbol_spots)
