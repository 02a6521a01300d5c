"""How fast tiles are drawn, and how often a random tile can't be drawn truthfully."""

import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

from benchmarks.figure import Figure, cpu_seconds
from tilekit.art.svg import to_svg
from tilekit.art.tiles import draw_tile, tile_picture
from tilekit.files.load import load_ruleset
from tilekit.model.grid import GRIDS
from tilekit.model.tileset import TileSet

SEEDS = range(25)


def run() -> Iterator[Figure]:
    midgard = load_ruleset("midgard").tileset
    first, again = (cpu_seconds(lambda: draw_all(midgard)) for _ in range(2))
    yield Figure("Midgard's 24 kinds of tile, to SVG", first, "CPU-seconds", at_most=1)
    yield Figure("the same again, as a share of that", 100 * again / first, "%")
    sys.path.append(str(Path(__file__).parents[2]))
    makers = {
        "generated": import_module("tests.generate").generated_tileset,
        "awkward": import_module("tests.art.awkward").awkward_tileset,
    }
    for kind, make in makers.items():
        untrue = list(untrue_tiles(make(seed, grid) for seed in SEEDS for grid in GRIDS))
        name = f"{kind} tiles that can't be drawn truthfully, of {len(untrue)}"
        yield Figure(name, 100 * sum(untrue) / len(untrue), "%")


def draw_all(tileset: TileSet) -> list[str]:
    return [to_svg(tile_picture(tileset, tile)) for tile in tileset.tiles.values()]


def untrue_tiles(tilesets: Iterable[TileSet]) -> Iterator[bool]:
    for tileset in tilesets:
        for tile in tileset.tiles.values():
            yield bool(draw_tile(tileset, tile).problems)
