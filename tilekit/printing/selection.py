"""Which tiles to print: all, those named, or those that an earlier print doesn't have."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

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
    image = cache(_contents)

    def look(tileset: TileSet, tile: Tile) -> Hashable:
        terrains = [tileset.terrains[segment.terrain] for segment in tile.segments]
        symbols = [tileset.symbols[name] for segment in tile.segments for name in segment.symbols]
        back = tileset.back_of(tile)
        return (
            options.size_of(tileset),
            frozenset(tile.turned(rotation).pattern for rotation in tile.rotations),
            frozenset(terrains),
            frozenset((symbol.name, symbol.colour, image(symbol.icon)) for symbol in symbols),
            image(tile.art),
            options.names and tile.name,
            options.backs and (back.colour, back.text, image(back.art)),
        )

    spare: Counter[Hashable] = Counter()
    for tile in theirs.tiles.values():
        spare[look(theirs, tile)] += tile.count
    lacking = {name: tile.count for name, tile in ours.tiles.items()}
    looks = {name: look(ours, tile) for name, tile in ours.tiles.items()}
    # Where tiles are alike but for their names, each first takes the copies of its own name.
    for own_first in (True, False):
        for name, key in looks.items():
            namesake = theirs.tiles.get(name)
            own = namesake.count if namesake and look(theirs, namesake) == key else 0
            taken = min(lacking[name], spare[key], own if own_first else spare[key])
            lacking[name] -= taken
            spare[key] -= taken
    return {name: count for name, count in lacking.items() if count}


def _contents(image: Path | str | None) -> Hashable:
    """An image is the same if its bytes are, wherever the file has moved."""
    return image.read_bytes() if isinstance(image, Path) else image
