"""Every kind of tile with its count, to check the box against."""

import math

from tilekit.art.cells import SIZE, tile_box
from tilekit.art.colours import BLACK
from tilekit.art.shapes import Group, Shape, Text, placed
from tilekit.art.tiles import tile_picture
from tilekit.model.tile import Tile
from tilekit.model.words import counted
from tilekit.printing.job import Job
from tilekit.printing.kit.frame import WIDTH, framed_pages, room_below_heading
from tilekit.printing.page import GREY, Page
from tilekit.printing.prose import Block, beside

_COLUMNS = range(5, 10)
_FILL = 0.86
_TEXT = 3.3


def tile_list_pages(job: Job) -> list[Page]:
    tiles, room = list(job.tileset.tiles.values()), room_below_heading(job)
    columns = next(
        (n for n in _COLUMNS if math.ceil(len(tiles) / n) * _height(job, n) <= room), _COLUMNS[-1]
    )
    rows = [
        beside(
            (i * WIDTH / columns, _entry(job, tile, columns))
            for i, tile in enumerate(tiles[start : start + columns])
        )
        for start in range(0, len(tiles), columns)
    ]
    subtitle = f"{counted(job.tileset.tile_count, 'tile')} of {counted(len(tiles), 'kind')}"
    return framed_pages(job, "list", subtitle, rows)


def _height(job: Job, columns: int) -> float:
    lines = 2 if any(tile.group for tile in job.tileset.tiles.values()) else 1
    return tile_box(job.tileset.grid).height * _scale(columns) + (lines + 1.5) * _TEXT


def _scale(columns: int) -> float:
    return WIDTH / columns * _FILL / SIZE


def _entry(job: Job, tile: Tile, columns: int) -> Block:
    fonts, middle, room = job.writer.fonts, WIDTH / columns / 2, WIDTH / columns - 1
    height = tile_box(job.tileset.grid).height * _scale(columns)
    picture = tile_picture(job.tileset, tile, job.options.style)
    shapes: list[Shape] = [placed(picture.drawing, (middle, height / 2), scale=_scale(columns))]
    captions = [
        (f"{tile.count} × {tile.name}", True),
        *([(tile.group, False)] if tile.group else []),
    ]
    for number, (caption, bold) in enumerate(captions, 1):
        text = fonts.shortened(caption, _TEXT * 0.6, room, bold)
        size = fonts.fitting(text, _TEXT if bold else _TEXT * 0.8, room, bold)
        at = (middle, height + 0.6 + number * _TEXT)
        shapes.append(Text(text, at, size, BLACK if bold else GREY, bold=bold))
    return Block(Group(tuple(shapes)), _height(job, columns))
