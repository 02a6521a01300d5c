"""Draw the manual's pictures of tiles again, after a change to the art.

python3 tools/run.py python tools/draw_doc_images.py
"""

import io
import math
from collections.abc import Container
from dataclasses import replace
from functools import partial
from pathlib import Path as File
from random import Random

from PIL import Image

from tilekit.art.board import board_picture
from tilekit.art.cells import cell_centre
from tilekit.art.colours import INK, PAPER
from tilekit.art.emblems.catalogue import EMBLEMS
from tilekit.art.icons import draw_symbol
from tilekit.art.overview import draw_terrain
from tilekit.art.shapes import (
    Box,
    Group,
    Path,
    Picture,
    Shape,
    Text,
    placed,
    rectangle,
    shrunk_to_fit,
)
from tilekit.art.tiles import tile_picture
from tilekit.engine.game import Game
from tilekit.files.load import load_ruleset
from tilekit.model.grid import Cell
from tilekit.model.move import Lay, Move
from tilekit.model.position import Position
from tilekit.model.tileset import Symbol, Terrain, TileSet
from tilekit.printing.raster import to_png
from tilekit.printing.typesetting.typesetter import Typesetter

FOLDER = File(__file__).parents[1] / "docs" / "images"
SAMPLES = (
    Terrain("plain", colour="#c9a0c0", texture="plain"),
    Terrain("tufts", colour="#a4c662", texture="tufts"),
    Terrain("crops", colour="#f0d264", texture="crops"),
    Terrain("trees", colour="#3f7d4e", texture="trees"),
    Terrain("reeds", colour="#94ab78", texture="reeds"),
    Terrain("dunes", colour="#ecd29a", texture="dunes"),
    Terrain("rocks", colour="#a89a88", texture="rocks"),
    Terrain("peaks", colour="#8d8783", texture="peaks"),
    Terrain("waves", colour="#4a90c9", texture="waves"),
    Terrain("ice", colour="#dcedf5", texture="ice"),
    Terrain("walls", colour="#e2c08a", texture="walls"),
    Terrain("houses", colour="#e3c29a", texture="houses"),
    Terrain("rows", colour="#e58a35", texture="rows"),
    Terrain("vines", colour="#3f7f45", texture="vines"),
    Terrain("flowers", colour="#f0b9d0", texture="flowers"),
    Terrain("hives", colour="#f6dd7a", texture="hives"),
    Terrain("lilies", colour="#4f93c8", texture="lilies"),
    Terrain("heaps", colour="#6b4f3a", texture="heaps"),
    Terrain("paving", colour="#d9c3a0", texture="paving"),
    Terrain("clouds", colour="#5b9bd0", texture="clouds"),
    Terrain("verges", "path", colour="#e6d3a8", texture="verges"),
    Terrain("stream", "path", colour="#58a0d8", texture="stream"),
    Terrain("rails", "path", colour="#8c8073", texture="rails"),
    Terrain("warp", "site", colour="#6f4fa3", texture="warp"),
    Terrain("tower", "site", colour="#b5402f", texture="tower"),
    Terrain("well", "site", colour="#2f9c9a", texture="well"),
    Terrain("blossom", "site", colour="#d9719f", texture="blossom"),
)
GAMES = (
    # Its name, its players, a seed that gives a full map, and its caption.
    ("midgard-river", 4, 0, "Roads, forts and majorities"),
    ("fjords", 2, 2, "Explore, then take the land"),
    ("crownland", 2, 0, "A draft of dominoes"),
    ("windpaths", 4, 0, "Follow the path, and stay in"),
    ("night-mail", 3, 0, "Routes and secret tickets"),
    ("foxwood", 2, 0, "Habitats and patterns"),
    ("allotment", 2, 0, "A market, coins and goals"),
    ("willowmere", 1, 0, "A valley for one"),
)
PANEL = Box(0, 0, 100, 112)


def finished_board(name: str, players: int, seed: int) -> Picture:
    """The map, or seat 1's, after a game by players who like it compact and well matched."""
    game, chance = Game(load_ruleset(name), players, seed=seed), Random(seed)
    grid = game.rules.grid

    def board_of(seat: int) -> Position:
        position = game.position
        return position.boards[seat - 1] if position.boards else position

    def appeal(move: Move, laid: Container[Cell]) -> float:
        if not isinstance(move, Lay):
            return chance.random() - (str(move) == "pass")
        x, y = cell_centre(grid, move.cell)
        beside = sum(grid.across(move.cell, side) in laid for side in range(len(grid.sides)))
        return 2 * beside - max(abs(x), abs(y)) / 60 + chance.random()

    while not game.over:
        rate = partial(appeal, laid=board_of(game.seat).tiles)
        move = max(game.placements() or game.legal_moves(), key=rate)
        claims = game.claims(move) if chance.random() < 0.6 else []
        if claims and isinstance(move, Lay):
            move = move.claiming(chance.choice(claims))
        game.play(move)
    return board_picture(game.rules, board_of(1))


def boards(columns: int = 4) -> Picture:
    """Unlike games side by side, each over its name and caption."""
    shapes: list[Shape] = []
    for i, (name, players, seed, caption) in enumerate(GAMES):
        board = finished_board(name, players, seed)
        panel = (
            placed(shrunk_to_fit(board.drawing, board.box, 94), (50, 48)),
            Text(name, (50, 101), 5.6, INK, bold=True),
            Text(caption, (50, 108), 5.2, INK),
        )
        at = (i % columns * PANEL.width, i // columns * PANEL.height)
        shapes.append(placed(Group(panel), at))
    box = Box(0, 0, columns * PANEL.width, math.ceil(len(GAMES) / columns) * PANEL.height)
    return Picture(Group(tuple(shapes)), box.grown(3))


def chart(samples: dict[str, Shape], columns: int, cell: float, size: float) -> Picture:
    """Drawings in rows, each over its name."""
    shapes: list[Shape] = []
    for i, (name, sample) in enumerate(samples.items()):
        x, y = (i % columns + 0.5) * cell, (i // columns + 0.45) * (cell + size)
        shapes += [placed(sample, (x, y)), Text(name, (x, y + cell / 2 + size * 0.6), size, INK)]
    height = math.ceil(len(samples) / columns) * (cell + size)
    return Picture(Group(tuple(shapes)), Box(0, 0, columns * cell, height).grown(size))


def textures(base: TileSet) -> Picture:
    tileset = replace(base, terrains={terrain.name: terrain for terrain in SAMPLES})
    return chart({name: draw_terrain(tileset, name) for name in tileset.terrains}, 9, 27, 3.4)


def icons(base: TileSet) -> Picture:
    tileset = replace(
        base, symbols={icon: Symbol(icon) for icon in [*EMBLEMS, "pay1", "pay5", "pay12"]}
    )
    return chart({name: draw_symbol(tileset, name) for name in tileset.symbols}, 13, 27, 3.4)


def fixtures(river: TileSet, taverns: TileSet) -> Picture:
    tiles = {
        "hamlet": tile_picture(river, river.tiles["L"]),
        "gate": tile_picture(river, river.tiles["S"]),
        "bridge": tile_picture(river, river.tiles["bridge"]),
        "hedge": tile_picture(taverns, taverns.tiles["TG"]),
        "--style ink": tile_picture(river, river.tiles["gate-bridge"], "ink"),
    }
    return chart({name: picture.drawing for name, picture in tiles.items()}, 5, 110, 8)


def save(name: str, picture: Picture, width: int) -> None:
    on_paper = Group((Path(rectangle(picture.box.grown(5)), PAPER), picture.drawing))
    size = (width, round(width * picture.box.height / picture.box.width))
    png = to_png(replace(picture, drawing=on_paper), (2 * size[0], 2 * size[1]), Typesetter())
    image = Image.open(io.BytesIO(png)).resize(size, Image.Resampling.BOX)
    image = image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE)
    image.save(FOLDER / name, optimize=True)


if __name__ == "__main__":
    river, taverns = (load_ruleset(name).tileset for name in ("midgard-river", "midgard-taverns"))
    save("boards.png", boards(), 2200)
    save("textures.png", textures(river), 1300)
    save("icons.png", icons(river), 1200)
    save("fixtures.png", fixtures(river, taverns), 1300)
