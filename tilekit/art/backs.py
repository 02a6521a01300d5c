"""The back of a tile. It is the same for every tile of a group, and gives nothing away."""

from dataclasses import replace
from functools import lru_cache
from pathlib import PurePath

from tilekit.art.cells import tile_outline
from tilekit.art.colours import GOLD, contrasting, darker, ink_on, lighter, lightness, mix
from tilekit.art.footprint import OVERLAP, Footprint, footprint_of
from tilekit.art.images import read_artwork
from tilekit.art.ink import styled
from tilekit.art.lettering import fitting, label, text_width, wrapped
from tilekit.art.shapes import Group, Path, Shape, Style, circle, placed, polygon
from tilekit.art.sketch import polar
from tilekit.art.tiles import own_art
from tilekit.model.grid import Grid
from tilekit.model.ruleset import Ruleset
from tilekit.model.tile import Tile
from tilekit.model.tileset import TileSet

_USUAL_COLOUR = "#35594f"
_TEXT_ROOM = 50.0


def draw_back(tileset: TileSet, tile: Tile, style: Style = "colour", bleed: float = 0.0) -> Group:
    """The same object for tiles with the same back.

    A tile of several cells has one back on each. It is seen from behind, so east and west swap.
    """
    if not tile.other_cells:
        return _of_a_cell(tileset, tile, style, bleed)
    cell = _of_a_cell(tileset, tile, style, bleed + OVERLAP)
    return _on_each(footprint_of(tileset.grid, tile).mirrored, cell, bleed)


def titled_tileset(game: Ruleset | TileSet) -> TileSet:
    """With the game's name for its backs, if it has only its file's."""
    tileset = game.tileset if isinstance(game, Ruleset) else game
    is_nameless = tileset.source and tileset.name == PurePath(tileset.source.file).stem
    return replace(tileset, name=game.name) if is_nameless else tileset


def trim_on(colour: str) -> str:
    return mix(GOLD, colour, 0.25) if lightness(colour) < 0.55 else darker(colour, 0.55)


@lru_cache(maxsize=64)
def _on_each(footprint: Footprint, back: Group, bleed: float) -> Group:
    return Group(
        footprint.covered([back] * len(footprint.cells), bleed), clip=footprint.outline(bleed)
    )


def _of_a_cell(tileset: TileSet, tile: Tile, style: Style, bleed: float) -> Group:
    back = tileset.back_of(tile)
    if back.art:
        return own_art(tileset.grid, read_artwork(back.art, tileset.source), bleed)
    text = next(text for text in (back.text, tileset.back.text, tileset.name) if text is not None)
    colour = back.colour or tileset.back.colour or _USUAL_COLOUR
    # Without colour, only a ring can tell a group's back from the others.
    backs = list(dict.fromkeys([tileset.back, *tileset.group_backs.values()]))
    return styled(_back(tileset.grid, colour, text, backs.index(back), bleed), style)


@lru_cache(maxsize=64)
def _back(grid: Grid, colour: str, text: str, rings: int, bleed: float) -> Group:
    """Nothing comes near the rim, where a printer's drift would show."""
    trim = trim_on(colour)
    shapes: list[Shape] = [
        Path(tile_outline(grid, bleed), colour),
        Path(tile_outline(grid, -7), darker(colour, 0.12)),
        Path(tile_outline(grid, -7), stroke=trim, width=0.7),
        *compass(len(grid.sides), colour, trim),
        Path(circle((0, 0), 29), colour, trim, 1.1),
        *(
            Path(circle((0, 0), 31.5 + 2.2 * ring), stroke=trim, width=1.3, dash=(2.4, 1.6))
            for ring in range(min(rings, 5))
        ),
        Path(circle((0, 0), 27), stroke=contrasting(colour, 0.3), width=0.35),
    ]
    widths = [text_width(word, 1) for word in text.split()]
    lines = wrapped(text, 1, max([5, 1.4 * text_width(text, 1) ** 0.5, *widths]))
    size = min([34 / max(len(lines), 1), *(fitting(it, 11, _TEXT_ROOM * 0.92) for it in lines)])
    for i, words in enumerate(lines):
        middle = (0, (i - (len(lines) - 1) / 2) * size * 1.15)
        shapes.append(label(words, middle, size, _TEXT_ROOM, ink_on(colour)))
    if not lines:
        shapes.append(placed(Group(tuple(compass(len(grid.sides), colour, trim))), scale=0.55))
    return Group(tuple(shapes), clip=tile_outline(grid, bleed))


def compass(sides: int, colour: str, trim: str) -> list[Shape]:
    """A point towards each corner, and a shorter one towards each side."""
    step, first = 360 / sides, 45 if sides == 4 else 0
    shapes: list[Shape] = []
    for offset, length in ((step / 2, 39), (0, 54 if sides == 4 else 46)):
        for bearing in (first + offset + step * i for i in range(sides)):
            for hand, tone in ((-1, trim), (1, lighter(colour, 0.08))):
                half = polygon(
                    [(0, 0), polar(length, bearing), polar(20, bearing + hand * step / 3)]
                )
                shapes.append(Path(half, tone, trim, 0.4))
    return shapes
