"""What to print: all, what is named, or what an earlier print doesn't have."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tilekit.art.backs import draw_back, titled_tileset
from tilekit.art.board import board_cells
from tilekit.art.icons import draw_symbol
from tilekit.art.images import read_artwork
from tilekit.art.looks import coloured, textures_of
from tilekit.art.svg import svg_fragment
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.ruleset import Ruleset
from tilekit.model.tile import Tile
from tilekit.model.tileset import TileSet
from tilekit.model.words import did_you_mean
from tilekit.printing.cards import card_components, card_name
from tilekit.printing.component import Component
from tilekit.printing.kit.board import board_components
from tilekit.printing.kit.counters import counter_components
from tilekit.printing.kit.mats import mat_components
from tilekit.printing.kit.score_pad import score_pads
from tilekit.printing.options import PrintOptions

Printable = Ruleset | TileSet


class Selection(NamedTuple):
    """Both count tiles by name, in the order of their set."""

    to_print: dict[str, int]
    to_take_out: dict[str, int]


def select(game: Printable, options: PrintOptions) -> Selection:
    """A tile that is printed on the kit's board is left out, unless --only names it."""
    old, wanted = options.changed_from, _wanted(game, options)
    ours = _loose(game, wanted)
    if old is None:
        counts = [{name: tile.count for name, tile in ours.tiles.items()}, {}]
    else:
        theirs = _loose(old, wanted)
        counts = [_lacking(ours, theirs, options), _lacking(theirs, ours, options)]
    return Selection(
        *(
            {name: n for name, n in it.items() if n and (not wanted or name in wanted)}
            for it in counts
        )
    )


def select_others(game: Printable, options: PrintOptions) -> tuple[list[Component], dict[str, int]]:
    """The other components, each with the copies to print, and those to take out of the box."""
    wanted = _wanted(game, options)

    def chosen(of: Printable | None) -> list[Component]:
        every = components_of(of, options) if of else ()
        return [it for it in every if not wanted or it.sort != "card" or it.name in wanted]

    def look(it: Component) -> Hashable:
        back = options.backs and it.back and svg_fragment(it.back(0))
        return it.name, it.size, svg_fragment(it.front(0, "")), back

    ours, theirs = chosen(game), chosen(options.changed_from)
    old = {look(it): it for it in theirs}
    kept = {
        it.name: min(it.copies, twin.copies) for it in ours if old and (twin := old.get(look(it)))
    }
    new, spare = (
        [replace(it, copies=n) for it in some if (n := it.copies - kept.get(it.name, 0))]
        for some in (ours, theirs)
    )
    return new, {it.name: it.copies for it in spare}


def components_of(game: Printable, options: PrintOptions) -> Iterator[Component]:
    """The cards, and the rest if the kit is asked for."""
    if isinstance(game, Ruleset):
        style, size = options.style, options.size_of(game.tileset)
        yield from card_components(game, style)
        if options.kit:
            yield from counter_components(game, style, size)
            yield from board_components(game, style, size)
            yield from mat_components(game, style, size)
            yield from score_pads(game, style)


def _loose(game: Printable, wanted: set[str]) -> TileSet:
    if isinstance(game, TileSet) or not (game.printed and board_cells(game)):
        return titled_tileset(game)
    on_board = {it: replace(game.tileset.tiles[it], count=0) for it in {*game.printed} - wanted}
    return replace(titled_tileset(game), tiles={**game.tileset.tiles, **on_board})


def _wanted(game: Printable, options: PrintOptions) -> set[str]:
    """The tiles and cards that --only names, by themselves or by their group or deck."""
    games = [game, *([options.changed_from] if options.changed_from else [])]
    tiles = [tile for it in games for tile in titled_tileset(it).tiles.values()]
    cards = [card for it in games if isinstance(it, Ruleset) for card in it.cards.values()]
    known: dict[str, list[str]] = {}
    for tile in tiles:
        if tile.group:
            known.setdefault(tile.group, []).append(tile.name)
    known |= {tile.name: [tile.name] for tile in tiles}
    for card in cards:
        for name in (card.deck, card.name):
            known.setdefault(name, []).append(card_name(card))
    wanted: set[str] = set()
    for text in options.only:
        names = [text] if text in known else [name.strip() for name in text.strip(", ").split(",")]
        for name in names:
            if name not in known:
                things = "tile, group, card or deck" if cards else "tile or group"
                message = (
                    f'--only names "{name}", which is no {things} of {titled_tileset(game).name}'
                )
                raise TilekitError(Finding(message, did_you_mean(name, known)))
            wanted.update(known[name])
    return wanted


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
        terrains = [painted[segment.terrain] for segment in tile.all_segments]
        return (
            options.size_of(tileset),
            frozenset(tile.turned(rotation).pattern for rotation in tile.rotations),
            frozenset(replace(terrain, texture=textures[terrain.name]) for terrain in terrains),
            frozenset((name, drawn(draw_symbol(tileset, name))) for name in tile.all_symbols),
            tuple(face.art and read_artwork(face.art, face.source).data for _, face in tile.cells),
            tuple(face.text for _, face in tile.cells),
            options.names and tile.name,
            options.backs and drawn(draw_back(tileset, tile)),
        )

    return {name: look(tile) for name, tile in tileset.tiles.items()}
