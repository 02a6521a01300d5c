"""Which tiles to print: all, those named, or those that an earlier print doesn't have."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tilekit.art.backs import draw_back
from tilekit.art.icons import draw_symbol
from tilekit.art.images import read_artwork
from tilekit.art.looks import coloured, textures_of
from tilekit.art.svg import svg_fragment
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.tile import Tile
from tilekit.model.tileset import TileSet
from tilekit.model.words import did_you_mean
from tilekit.printing.options import PrintOptions


class Selection(NamedTuple):
    """Both count tiles by name, in the order of their set."""

    to_print: dict[str, int]
    to_take_out: dict[str, int]


def select(tileset: TileSet, options: PrintOptions) -> Selection:
    old = options.changed_from
    sets = [tileset, *([old] if old else [])]
    wanted = set(_named(sets, options.only)) if options.only else None
    if old is None:
        counts = [{name: tile.count for name, tile in tileset.tiles.items()}, {}]
    else:
        counts = [_lacking(tileset, old, options), _lacking(old, tileset, options)]
    return Selection(
        *({name: n for name, n in it.items() if wanted is None or name in wanted} for it in counts)
    )


def _named(sets: list[TileSet], lists: tuple[str, ...]) -> Iterator[str]:
    """The tiles that some comma-separated lists name, by themselves or by their group."""
    tiles = [tile for tileset in sets for tile in tileset.tiles.values()]
    known: dict[str, list[str]] = {}
    for tile in tiles:
        if tile.group:
            known.setdefault(tile.group, []).append(tile.name)
    known |= {tile.name: [tile.name] for tile in tiles}
    for text in lists:
        names = [text] if text in known else [name.strip() for name in text.strip(", ").split(",")]
        for name in names:
            if name not in known:
                message = f'--only names "{name}", which is no tile or group of {sets[0].name}'
                raise TilekitError(Finding(message, did_you_mean(name, known)))
            yield from known[name]


def _lacking(ours: TileSet, theirs: TileSet, options: PrintOptions) -> dict[str, int]:
    """Our tiles for which they have no copy that would do as well."""
    our_looks, their_looks = _looks(ours, options), _looks(theirs, options)
    spare: Counter[Hashable] = Counter()
    for name, look in their_looks.items():
        spare[look] += theirs.tiles[name].count
    lacking = {name: tile.count for name, tile in ours.tiles.items()}
    # Where tiles are alike but for their names, each first takes the copies of its own name.
    for own_first in (True, False):
        for name, look in our_looks.items():
            own = theirs.tiles[name].count if their_looks.get(name) == look else 0
            taken = min(lacking[name], spare[look], own if own_first else spare[look])
            lacking[name] -= taken
            spare[look] -= taken
    return {name: count for name, count in lacking.items() if count}


def _looks(tileset: TileSet, options: PrintOptions) -> dict[str, Hashable]:
    """For each tile, all that would tell it from another on the table.

    Colours, textures, badges and backs depend on the whole set, so each is compared as drawn.
    """
    painted = coloured(tileset.terrains)
    textures, drawn = textures_of(painted), cache(svg_fragment)

    def look(tile: Tile) -> Hashable:
        terrains = [painted[segment.terrain] for segment in tile.segments]
        return (
            options.size_of(tileset),
            frozenset(tile.turned(rotation).pattern for rotation in tile.rotations),
            frozenset(replace(terrain, texture=textures[terrain.name]) for terrain in terrains),
            frozenset((name, drawn(draw_symbol(tileset, name))) for name in tile.all_symbols),
            tile.art and read_artwork(tile.art, tile.source).data,
            options.names and tile.name,
            options.backs and drawn(draw_back(tileset, tile)),
        )

    return {name: look(tile) for name, tile in tileset.tiles.items()}
