"""Every kind of tile with its count, to check the box against."""

import math
from dataclasses import replace

from tilekit.art.cells import SIZE, tile_box
from tilekit.art.colours import BLACK
from tilekit.art.overview import tally
from tilekit.art.shapes import Group, Shape, Text, placed
from tilekit.art.tiles import tile_picture
from tilekit.model.tile import Tile
from tilekit.printing.job import Job
from tilekit.printing.kit.frame import WIDTH, Frame, whole_page
from tilekit.printing.page import GREY, Page, body
from tilekit.printing.prose import Block, beside, stacked

_COLUMNS = range(5, 10)
_COLUMNS_ON_A_SHEET = range(5, 8)
"""Tiles any smaller are worth a page of their own."""
_BELOW_THE_CUTS = 14.0
"""In mm, which clears the bleed and the crop marks."""
_FILL = 0.86
_TEXT = 3.3


def tile_list_pages(job: Job) -> list[Page]:
    frame = whole_page(job)
    columns = _fewest_columns(frame, _COLUMNS) or _COLUMNS[-1]
    return frame.pages("list", tally(job.tileset), _rows(job, columns))


def with_tile_list(job: Job, sheet: Page) -> Page | None:
    """The sheet with the list below what is cut from it, if there is room."""
    lowest = max(y for contour in sheet.cuts for _, y in (contour.start, *contour.steps))
    area = body(job.options)
    frame = whole_page(job).between(lowest + _BELOW_THE_CUTS, area.y + area.height)
    columns = _fewest_columns(frame, _COLUMNS_ON_A_SHEET)
    if sheet.folds or not columns:
        return None
    subtitle = f"{tally(job.tileset)} · cut this list off first"
    tile_list = frame.around(subtitle, stacked(_rows(job, columns)).drawing)
    return replace(sheet, drawing=Group((sheet.drawing, tile_list)))


def _fewest_columns(frame: Frame, choices: range) -> int | None:
    kinds = len(frame.job.tileset.tiles)
    fitting = (n for n in choices if math.ceil(kinds / n) * _height(frame.job, n) <= frame.room)
    return next(fitting, None)


def _rows(job: Job, columns: int) -> list[Block]:
    tiles = list(job.tileset.tiles.values())
    return [
        beside(
            (i * WIDTH / columns, _entry(job, tile, columns))
            for i, tile in enumerate(tiles[start : start + columns])
        )
        for start in range(0, len(tiles), columns)
    ]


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
