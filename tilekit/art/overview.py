"""Labelled pictures for the designer: a whole set, and the segments of one tile."""

import math
from collections.abc import Iterator
from dataclasses import replace

from tilekit.art.cells import SIZE, corners, on_board
from tilekit.art.colours import BLACK, INK, PAPER, WHITE, mix
from tilekit.art.footprint import footprint_of
from tilekit.art.icons import ICON_RADIUS, draw_symbol, on_seal
from tilekit.art.ink import styled
from tilekit.art.lettering import fitting, label, text_width
from tilekit.art.looks import coloured
from tilekit.art.shapes import (
    Box,
    Group,
    Path,
    Picture,
    Shape,
    Style,
    Text,
    circle,
    placed,
    rectangle,
)
from tilekit.art.tiles import draw_tile, is_sealed, path_ends, tile_picture
from tilekit.model.fill import bands_of, with_fill
from tilekit.model.grid import SQUARE, cell_text
from tilekit.model.naming import segment_name
from tilekit.model.tile import Edge, Segment, Tile
from tilekit.model.tileset import Terrain, TileSet, tiles_summary

SAMPLE_RADIUS = 12.0

_AROUND_AN_END = 24.0
_MARGIN = 22.0
_GAP = 14.0
_CAPTION = 18.0
_KEY_ROW = 30.0
_KEY_TEXT = 10.0
_FAINT = mix(INK, PAPER, 0.35)


def set_picture(tileset: TileSet, style: Style = "colour") -> Picture:
    """Every kind of tile with its name and count, over a key to the terrains and symbols."""
    grid, tiles = tileset.grid, list(tileset.tiles.values())
    boxes = [footprint_of(grid, tile).box() for tile in tiles]
    cells = round(sum(box.width / SIZE for box in boxes))
    columns = max(4, math.ceil(cells / max(1, round(math.sqrt(cells / 1.5)))))
    width = max([columns * (SIZE + _GAP) - _GAP, *(box.width for box in boxes)])
    summary = tiles_summary(tileset)
    title_size = fitting(tileset.name, 19, width)
    shapes: list[Shape] = [
        Text(tileset.name, (0, -27), title_size, INK, "start", bold=True),
        Text(summary, (0, -12), _KEY_TEXT, _FAINT, "start"),
    ]
    x, y, bottom = 0.0, 0.0, 0.0
    for tile, box in zip(tiles, boxes, strict=True):
        if x + box.width > width + 1:
            x, y = 0, bottom
        shapes.append(placed(tile_picture(tileset, tile, style).drawing, (x - box.x, y - box.y)))
        under = (x + box.width / 2, y + box.height + 9)
        shapes.append(label(f"{tile.name}  ×{tile.count}", under, 9, SIZE, INK))
        x, bottom = x + box.width + _GAP, max(bottom, y + box.height + _CAPTION + _GAP / 2)
    x, y = 0.0, bottom + _KEY_ROW / 2
    for name, sample in key_samples(tileset, style):
        room = min(42 + text_width(name, _KEY_TEXT), width)
        if x + room > width:
            x, y = 0, y + _KEY_ROW
        size = fitting(name, _KEY_TEXT, room - 30)
        shapes += [
            placed(sample, (x + SAMPLE_RADIUS, y)),
            Text(name, (x + 29, y + 3.5), size, INK, "start"),
        ]
        x += room
    page = Box(0, -42, width, y + 42 + _KEY_ROW / 2).grown(_MARGIN)
    return _on_paper(shapes, page, style, f"{tileset.name}: {summary}")


def segments_picture(tileset: TileSet, tile: Tile) -> Picture:
    """One tile, with the names that moves and files use for its sides and segments."""
    grid, art = tileset.grid, draw_tile(tileset, tile)
    shapes: list[Shape] = [tile_picture(tileset, tile).drawing]
    footprint, names = footprint_of(grid, tile), list[str]()
    for cell, face in tile.cells:
        points = [on_board(grid, corner, cell, 0) for corner in corners(grid, 7)]
        for i, side in enumerate(grid.sides):
            (x1, y1), (x2, y2) = points[i], points[(i + 1) % len(points)]
            if grid.across(cell, i) not in footprint.cells:
                shapes.append(label(side, ((x1 + x2) / 2, (y1 + y2) / 2), 4.5, 10, _FAINT))
        prefix = f"{cell_text(cell)} " if tile.other_cells else ""
        names += (prefix + segment_name(grid, face, i) for i in range(len(face.segments)))
    for name, (x, y) in zip(names, art.spots, strict=True):
        room = min(text_width(name, 3.4), 40)
        tag = rectangle(Box(x - room / 2 - 1.5, y - 2.7, room + 3, 5.4), 2.7)
        shapes += [Path(tag, WHITE, INK, 0.3), label(name, (x, y), 3.4, room, INK)]
    box = footprint.box().grown(14)
    shapes.append(
        label(f"{tile.name}  ×{tile.count}", (box.x + box.width / 2, box.y - 2), 7, SIZE, INK)
    )
    page = Box(box.x, box.y - 10, box.width, box.height + 10)
    return _on_paper(shapes, page, "colour", f"The segments of tile {tile.name}")


def draw_terrain(tileset: TileSet, name: str, style: Style = "colour") -> Group:
    """A round sample of a terrain for a key, within SAMPLE_RADIUS."""
    terrain, ground = tileset.terrains[name], Terrain("", "area", True, PAPER, "plain")
    terrains = {**coloured(tileset.terrains), "": ground}
    drawing = draw_tile(TileSet(SQUARE, terrains, {}), _sample_tile(terrain), style).drawing
    shore_in_view = terrain.shape == "area" and not terrain.fills
    view = placed(drawing, (4.6, 4.6) if shore_in_view else (0, 0), scale=0.4)
    return _in_a_ring(view)


def _in_a_ring(view: Shape) -> Group:
    rim = circle((0, 0), SAMPLE_RADIUS)
    return Group((Group((view,), clip=rim), Path(rim, None, BLACK, 0.3)))


def _sample_tile(terrain: Terrain) -> Tile:
    """A square of the terrain on plain ground, which has no name."""
    name = terrain.name
    edges: tuple[Edge, ...] = ((name if terrain.fills else "",),) * 4
    if terrain.shape == "path":
        edges = (("", name, ""), ("",)) * 2
    elif terrain.shape == "area" and not terrain.fills:
        edges = ((name,), ("",), ("",), (name,))
    bands = tuple(band for band, there in bands_of(edges).items() if there == name)
    segments, borders = with_fill(edges, [Segment(name, bands)], "")
    return Tile("", edges, tuple(segments), tuple(sorted(borders)) if bands else ((0, 1),))


def key_samples(tileset: TileSet, style: Style) -> Iterator[tuple[str, Shape]]:
    """Each terrain and symbol by name, within SAMPLE_RADIUS."""
    for name in tileset.terrains:
        yield name, draw_terrain(tileset, name, style)
    for name in tileset.symbols:
        symbol = draw_symbol(tileset, name)
        symbol = styled(on_seal(symbol) if is_sealed(tileset, name) else symbol, style)
        yield name, placed(symbol, scale=SAMPLE_RADIUS / ICON_RADIUS)


def ending_samples(tileset: TileSet, style: Style) -> Iterator[tuple[str, Shape]]:
    """Each way in which a path is drawn to end, by its terrain, within SAMPLE_RADIUS."""
    found: dict[tuple[str, str], Shape] = {}
    scale = SAMPLE_RADIUS / _AROUND_AN_END
    for tile in sorted(tileset.tiles.values(), key=lambda tile: len(tile.all_symbols)):
        for terrain, look, (x, y) in () if tile.art else path_ends(tileset, tile):
            drawing = draw_tile(tileset, tile, style).drawing
            view = placed(drawing, (-x * scale, -y * scale), scale=scale)
            found.setdefault((terrain, look), _in_a_ring(view))
    return ((terrain, found[terrain, look]) for terrain, look in sorted(found))


def _on_paper(shapes: list[Shape], page: Box, style: Style, title: str) -> Picture:
    paper = Path(rectangle(page), PAPER if style == "colour" else WHITE)
    if style == "ink":
        shapes = [replace(s, colour=BLACK) if isinstance(s, Text) else s for s in shapes]
    return Picture(Group((paper, *shapes)), page, title)
