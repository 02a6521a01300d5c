"""From a game's files to the table."""

import os
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from tilekit.files.formats import FORMATS
from tilekit.files.load import load_any, load_ruleset
from tilekit.files.locate import locate
from tilekit.files.parsing.node import Node
from tilekit.files.parsing.schema import conform
from tilekit.files.resolver import Resolver
from tilekit.files.ruleset.composing import Composer
from tilekit.files.ruleset.settings import with_setting
from tilekit.files.ruleset.tiles import new_tiles_in
from tilekit.files.search import real
from tilekit.files.spreadsheet.cards import in_formulas
from tilekit.files.spreadsheet.cells import kept, quoted
from tilekit.files.spreadsheet.columns import (
    BEFORE_RIM,
    CARD_HEADINGS,
    CARD_TEXTS,
    FILL_SHAPE,
    HEADINGS,
    WITHOUT_SIDES,
    rim_headings,
    value_heading,
    value_named,
)
from tilekit.files.spreadsheet.notation import (
    Data,
    cells_text,
    names_text,
    segments_text,
    symbols_text,
)
from tilekit.files.writer import flow
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.grid import cell_text
from tilekit.model.tile import Edge, Tile
from tilekit.model.tileset import Back, TileSet

Texts = dict[str, str]
"""One row, by heading."""


def table_of(game: str | Path, settings: Sequence[str] = ()) -> tuple[list[list[str]], TileSet]:
    """A tile set, or all of a ruleset's tiles as one set."""
    loaded, resolver = load_any(game, settings), Resolver()
    if isinstance(loaded, TileSet):
        tileset, path = loaded, locate(game, None, resolver)[0]
        own = _as_written(path, settings, resolver)
    else:
        tileset = loaded.tileset
        new = new_tiles_in(_ruleset_as_written(game, settings, resolver).part("tiles")).data()
        of_sets = (tile for name, tile in tileset.tiles.items() if name not in new)
        sources = [tileset.source, *(tile.source for tile in of_sets)]
        files = [source.file for source in sources if source]
        sets = [_as_written(Path(file), (), resolver) for file in dict.fromkeys(files)]
        tiles = {name: tile for one in sets for name, tile in one.get("tiles", {}).items()} | new
        path, own = Path(files[0]), {"description": sets[0].get("description"), "tiles": tiles}
        for key in ("terrains", "symbols"):  # They too may need a later format.
            own[key] = {name: it for one in sets for name, it in (one.get(key) or {}).items()}
    entries = list(_Exporter(tileset, own, real(path.parent)).entries())
    # The columns that are used, and those that a new tile would need.
    used, (sides, corners) = set().union(*entries), rim_headings(tileset.grid).values()
    used |= {*BEFORE_RIM, *([*sides, "segments"] if used.isdisjoint(corners) else ())}
    values, after = sorted(filter(value_named, used)), HEADINGS.index("colour")
    in_order = *BEFORE_RIM, *sides, *corners, *HEADINGS[:after], *values, *HEADINGS[after:]
    headings = [heading for heading in dict.fromkeys(in_order) if heading in used]
    return _table(headings, entries), tileset


def cards_table_of(game: str | Path, settings: Sequence[str] = ()) -> tuple[list[list[str]], Data]:
    """A ruleset's cards, in a table and by deck, with their formulas and texts as written."""
    rules, resolver = load_ruleset(game, settings), Resolver()
    if not rules.cards:
        raise TilekitError(Finding(f"{rules.name} has no cards", "Leave out --cards."))
    path = locate(game, None, resolver)[0]
    written = _ruleset_as_written(game, settings, resolver)["cards"]
    decks: Data = {}
    for card in rules.cards.values():
        data = _card_as_written(written[card.deck][card.name])
        if isinstance(card.art, Path):
            data["art"] = Path(os.path.relpath(card.art, real(path.parent))).as_posix()
        decks.setdefault(card.deck, {})[card.name] = data
    entries = [_card(deck, *card) for deck, cards in decks.items() for card in cards.items()]
    usual = (heading for heading in CARD_HEADINGS if heading != "art")
    return _table([*dict.fromkeys(chain(usual, *entries))], entries), decks


def _table(headings: list[str], entries: list[Texts]) -> list[list[str]]:
    return [headings, *([entry.get(heading, "") for heading in headings] for entry in entries)]


def _card(deck: str, name: str, card: Data) -> Texts:
    texts = {"name": name, "count": card.get("count", 1)}
    texts |= {heading: card[key] for heading, key in CARD_TEXTS.items() if key in card}
    texts |= {"symbols": symbols_text(card["symbols"])} if card.get("symbols") else {}
    texts |= {value_heading(key): value for key, value in card.get("values", {}).items()}
    entry = {heading: kept(str(text)) for heading, text in texts.items()}
    if isinstance(texts["count"], str):
        entry["count"] = quoted(texts["count"])
    return entry | {"deck": deck if deck == in_formulas(deck, "deck") else quoted(deck)}


def _ruleset_as_written(game: str | Path, settings: Sequence[str], resolver: Resolver) -> Node:
    path = locate(game, None, resolver)[0]
    root = Composer(resolver).composed(resolver.document(path, "ruleset"), path, settings)
    return conform(root, "ruleset", resolver.report)


def _card_as_written(card: Node) -> Data:
    for node in (*card, *card.part("values")):
        if node.was:
            raise node.fault("a sheet can't hold a formula with `was`", "Write it in full.")
    return {node.key: node.data() for node in card if not (node.is_blank or node.is_null)}


def _yes(is_so: bool) -> str | None:
    return "yes" if is_so else None


def _offset(text: str) -> str:
    return ",".join(str(int(number)) for number in text.split(","))


def _as_written(path: Path, settings: Sequence[str], resolver: Resolver) -> Data:
    """The model has forgotten which way a tile was written, and the designer hasn't."""
    root = resolver.document(path, "tileset")
    for setting in settings:
        root = with_setting(root, setting, resolver.report)
    return dict(conform(root, "tileset", resolver.report).data())


class _Exporter:
    def __init__(self, tileset: TileSet, written: Data, folder: Path) -> None:
        self.tileset, self.written, self.folder = tileset, written, folder
        self.edges = dict(tileset.edges)
        groups = {tile.group for tile in tileset.tiles.values() if tile.group}
        self.groups = groups.union(tileset.group_backs)

    def entries(self) -> Iterator[Texts]:
        tileset = self.tileset
        yield from map(self.tile, tileset.tiles.values())
        for name, terrain in tileset.terrains.items():
            if self.is_own("terrains", name):
                shape = FILL_SHAPE if terrain.fills else terrain.shape
                looks = {"colour": terrain.colour, "texture": terrain.texture}
                borders_end = _yes(terrain.borders_end)
                yield self.entry("terrain", name, shape=shape, borders_end=borders_end, **looks)
        for name, bands in self.edges.items():
            if self.is_own("edges", name):
                yield self.entry("edge", name, value=names_text(list(bands)))
        for name, symbol in tileset.symbols.items():
            if self.is_own("symbols", name):
                decorative = _yes(symbol.is_decorative)
                yield self.entry(
                    "symbol", name, icon=symbol.icon, colour=symbol.colour, decorative=decorative
                )
        if tileset.back != Back() and self.is_own("back"):
            yield self.back(None, tileset.back)
        for group, back in tileset.group_backs.items():
            if self.is_own("groups", group):
                yield self.back(group, back)
        yield from self.settings()

    def is_own(self, key: str, name: str | None = None) -> bool:
        """An expansion leaves out what it only inherits."""
        if "adds_to" not in self.written:
            return True
        return key in self.written and (name is None or name in self.written[key])

    def settings(self) -> Iterator[Texts]:
        values = {
            "name": self.tileset.name,
            "description": self.written.get("description"),
            "adds_to": self.written.get("adds_to"),
            "size": f"{self.tileset.size:.9g}mm" if self.is_own("size") else None,
            "format": FORMATS["tileset"].lowest_for(self.written),
        }
        return (self.entry("setting", key, value=value) for key, value in values.items() if value)

    def tile(self, tile: Tile) -> Texts:
        written = self.written["tiles"][tile.name]
        symbols_at = written.get("symbols_at")
        has_sides = written.keys().isdisjoint(WITHOUT_SIDES)
        symbols = list(tile.symbols) if has_sides else written.get("symbols", [])
        return self.group(tile.group) | self.entry(
            "tile",
            tile.name,
            count=tile.count,
            **self.face(tile, written),
            segments=segments_text(written.get("segments", [])) or None,
            symbols_at=flow(symbols_at)[1:-1] if symbols_at else None,
            tile_symbols=names_text(symbols) or None,
            fill=written.get("fill"),
            upright=_yes(tile.upright),
            text=tile.text or None,
            art=None if "cells" in written else tile.art,
            **{value_heading(name): value for name, value in tile.values},
        )

    def face(self, tile: Tile, written: Data) -> Data:
        """The columns that say what covers it."""
        if "all" in written:
            return {"all": written["all"]}
        if "cells" in written:
            faces = {cell_text(offset): face for offset, face in tile.cells}
            cells = {_offset(at): cell for at, cell in written["cells"].items()}
            return {"cells": cells_text({at: self.cell(faces[at], cells[at]) for at in cells})}
        key = "corners" if "corners" in written else "edges"
        rim = written.get("corners") or map(self.edge_name, written["edges"], tile.edges)
        return dict(zip(rim_headings(self.tileset.grid)[key], rim, strict=True))

    def cell(self, face: Tile, written: Data) -> Data:
        edges = list(map(self.edge_name, written.get("edges", ()), face.edges))
        changed = {"edges": edges, "art": face.art and self.text(face.art)}
        return written | {key: value for key, value in changed.items() if value}

    def edge_name(self, name: str, edge: Edge) -> str:
        """Two of a ruleset's sets may use one name for different edges."""
        while self.edges.setdefault(name, edge) != edge:
            name += "2"
        return name

    def back(self, group: str | None, back: Back) -> Texts:
        entry = self.entry("back", None, colour=back.colour, value=back.text, art=back.art)
        return entry | self.group(group)

    def group(self, name: str | None) -> Texts:
        """Quotes keep apart the groups that differ only in their letter case."""
        if name is None:
            return {}
        namesakes = [group for group in self.groups if group.casefold() == name.casefold()]
        return {"group": quoted(name) if len(namesakes) > 1 else kept(name)}

    def entry(self, kind: str, name: str | None, /, **cells: object) -> Texts:
        named = {"kind": kind, "name": name, **cells}.items()
        return {heading: kept(self.text(value)) for heading, value in named if value is not None}

    def text(self, value: object) -> str:
        if isinstance(value, Path):
            return Path(os.path.relpath(value, self.folder)).as_posix()
        return str(value)
