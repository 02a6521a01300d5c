"""Tile sets: one file, the sets that it adds to, and several sets as one."""

from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from tilekit.files.limits import MOST_TILES
from tilekit.files.names import Known
from tilekit.files.parsing.node import Node
from tilekit.files.parsing.report import AlreadyReportedError, Report, sound
from tilekit.files.parsing.schema import conform
from tilekit.files.resolver import Resolver
from tilekit.files.search import real
from tilekit.files.tileset.looks import back_of, colour_of, icon_of, millimetres
from tilekit.files.tileset.segments import Vocabulary
from tilekit.files.tileset.tiles import build_tile, terrain_on_rim
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.grid import GRIDS, SQUARE, Grid
from tilekit.model.tile import Edge, Tile
from tilekit.model.tileset import Symbol, Terrain, TileSet

T = TypeVar("T")


@dataclass(frozen=True)
class Draft:
    """As much of a tile set as could be built, so that a ruleset can still be checked."""

    words: Vocabulary
    tiles: Known[Tile]
    looks: TileSet
    """Holds only the name, the size and the backs."""

    @classmethod
    def empty(cls, complete: bool) -> "Draft":
        terrains, symbols = Known[Terrain]("terrain"), Known[Symbol]("symbol")
        edges, tiles = Known[Edge]("edge"), Known[Tile]("tile")
        terrains.complete = symbols.complete = edges.complete = tiles.complete = complete
        return cls(Vocabulary(None, terrains, edges, symbols), tiles, TileSet(SQUARE, {}, {}))

    def tileset(self) -> TileSet:
        return replace(
            self.looks,
            grid=sound(self.words.grid),
            terrains=self.words.terrains.sound,
            tiles=self.tiles.sound,
            symbols=self.words.symbols.sound,
            edges=self.words.edges.sound,
        )


class TileSetReader:
    """Reads each of a game's tile sets once, however many others add to it."""

    def __init__(self, resolver: Resolver) -> None:
        self.resolver, self.report = resolver, resolver.report
        self.drafts: dict[Path, Draft] = {}

    def named(self, name: Node, chain: tuple[Path, ...] = ()) -> Draft:
        with self.report.part():
            path = self.resolver.follow(name, "tileset", chain)
            if real(path) not in self.drafts:
                root = self.resolver.document(path, "tileset")
                self.drafts[real(path)] = self.draft(root, (*chain, path))
            return self.drafts[real(path)]
        return Draft.empty(complete=False)

    def draft(self, written: Node, chain: tuple[Path, ...]) -> Draft:
        root = conform(written, "tileset", self.report)
        base = Draft.empty(complete=not root.doubtful or "grid" in root)
        if "adds_to" in root:
            base = self.named(root["adds_to"], chain)
        words = self.vocabulary(root, base.words)
        tiles = Known.read(
            "tile", root.part("tiles"), lambda n: build_tile(n, words, self.resolver), self.report
        )
        looks = replace(base.looks, name=root.get("name") or chain[-1].stem, source=root.source)
        return Draft(words, tiles, self.with_looks(root, looks, tiles))

    def vocabulary(self, root: Node, base: Vocabulary) -> Vocabulary:
        report = self.report
        terrains = Known.read(
            "terrain", root.part("terrains"), lambda n: self.terrain(n, base), report
        )
        symbols = Known.read("symbol", root.part("symbols"), lambda n: self.symbol(n, base), report)
        if not ("terrains" in root or "adds_to" in root):
            report.add(root.lacks("terrains"))
            terrains.complete = False
        words = Vocabulary(
            report.attempt(_grid, root, base.grid),
            _with_one_fill(_joined(base.terrains, terrains), report),
            base.edges,
            _joined(base.symbols, symbols),
        )

        def edge(node: Node) -> Edge:
            return report.each(lambda band: terrain_on_rim(band, words), node)

        edges = Known.read("edge", root.part("edges"), edge, report)
        return replace(words, edges=_joined(base.edges, edges))

    def terrain(self, node: Node, base: Vocabulary) -> Terrain:
        inherited = base.terrains.things.get(node.key)
        old = inherited or Terrain(node.key)
        terrain = Terrain(
            node.key,
            colour=colour_of(node, self.resolver) or old.colour,
            texture=node.get("texture", old.texture),
            shape=node.get("shape", old.shape),
            fills=node.get("fills", old.fills),
            borders_end=node.get("borders_end", old.borders_end),
            source=node.place,
        )
        if node.doubtful or node.part("shape").broken or node.part("fills").broken:
            raise AlreadyReportedError
        if terrain.fills and terrain.shape != "area":
            message = f"{terrain.name} is a {terrain.shape}, so it can't be the fill"
            raise node.fault(message, "Only an area can have `fills: true`.", node.place)
        if terrain.borders_end and terrain.shape != "path":
            message = f"{terrain.name} is no path, so it has no end to border"
            remedy = "Give `borders_end: true` to the path that ends at it, or write `shape: path`."
            raise node.fault(message, remedy, node.place)
        _check_alike(inherited, terrain)
        return terrain

    def symbol(self, node: Node, base: Vocabulary) -> Symbol:
        old = base.symbols.things.get(node.key) or Symbol(node.key)
        icon = self.report.attempt(icon_of, node["icon"], self.resolver) if "icon" in node else None
        colour = colour_of(node, self.resolver)
        is_decorative = node.get("decorative", old.is_decorative)
        return Symbol(node.key, icon or old.icon, colour or old.colour, node.place, is_decorative)

    def with_looks(self, root: Node, looks: TileSet, tiles: Known[Tile]) -> TileSet:
        with self.report.part():
            if "size" in root:
                looks = replace(looks, size=millimetres(root["size"]))
        with self.report.part():
            looks = replace(looks, back=back_of(root.part("back"), looks.back, self.resolver))
        backs = dict(looks.group_backs)
        with self.report.part():
            for group in root.part("groups"):
                with self.report.part():
                    backs[group.key] = back_of(group.part("back"), looks.back, self.resolver)
                    if "adds_to" not in root:
                        _warn_if_empty(group, tiles, self.report)
        return replace(looks, group_backs=backs)

    def combined(self, names: list[Node]) -> Draft:
        """Several sets as one. The first gives the name, the size and the back.

        A set that is listed again is another box of the same tiles.
        """
        drafts = [self.named(name) for name in names]
        whole = drafts[0]
        for index, (name, draft) in enumerate(zip(names[1:], drafts[1:], strict=True), 1):
            with self.report.part():
                is_again = any(draft is earlier for earlier in drafts[:index])
                whole = _with_copies(whole, draft) if is_again else self.added(whole, draft, name)
        return whole

    def added(self, whole: Draft, draft: Draft, name: Node) -> Draft:
        ours, theirs = whole.words, draft.words
        if ours.grid and theirs.grid and ours.grid != theirs.grid:
            message = f"{name.text} has {theirs.grid.name} tiles, but the others are"
            self.report.add(name.fault(f"{message} {ours.grid.name}", "A game has one grid."))
        for terrain in theirs.terrains.sound.values():
            self.report.attempt(_check_alike, ours.terrains.things.get(terrain.name), terrain)
        for tile in draft.tiles.sound.values():
            if first := whole.tiles.things.get(tile.name):
                remedy = f"The other is at {first.source}. Rename one."
                message = f"two of the game's tile sets have a tile {tile.name}"
                self.report.add(name.fault(message, remedy, tile.source))
        words = Vocabulary(
            ours.grid if ours.grid == theirs.grid else None,
            _joined(ours.terrains, _without_inherited(theirs.terrains, ours.terrains, draft)),
            _joined(ours.edges, theirs.edges),
            _joined(ours.symbols, _without_inherited(theirs.symbols, ours.symbols, draft)),
        )
        backs = {**draft.looks.group_backs, **whole.looks.group_backs}
        return Draft(
            words, _joined(whole.tiles, draft.tiles), replace(whole.looks, group_backs=backs)
        )


def _with_copies(whole: Draft, draft: Draft) -> Draft:
    more = {
        name: replace(tile, count=tile.count + copy.count)
        for name, copy in draft.tiles.sound.items()
        if (tile := whole.tiles.things.get(name))
    }
    return replace(whole, tiles=replace(whole.tiles, things=whole.tiles.things | more))


def groups_of(tiles: Known[Tile]) -> Known[str]:
    groups = {tile.group: tile.group for tile in tiles.sound.values() if tile.group}
    return Known("group", dict(groups), tiles.complete and None not in tiles.things.values())


def check_tile_count(tiles: Known[Tile], source: Source) -> None:
    count = sum(tile.count for tile in tiles.sound.values())
    if count > MOST_TILES:
        message = f"there are too many tiles, {count:,}: the limit is {MOST_TILES:,}"
        raise TilekitError(Finding(message, "Lower the counts.", source))
    if not count and groups_of(tiles).complete:
        remedy = "Give at least one tile a count above 0, under `tiles`."
        raise TilekitError(Finding("there are no tiles", remedy, source))


def _warn_if_empty(group: Node, tiles: Known[Tile], report: Report) -> None:
    try:
        groups_of(tiles).name(group.name())
    except TilekitError as error:
        for finding in error.findings:
            report.warn(f"no tile is in the group {group.key}", finding.remedy, finding.source)


def _grid(root: Node, inherited: Grid | None) -> Grid:
    if "grid" not in root:
        if "adds_to" in root:
            return sound(inherited)
        raise root.lacks("grid", "Write `grid: square` or `grid: hex`.")
    grid = GRIDS[root["grid"].text]
    if inherited not in (None, grid):
        message = f"this set's grid is {grid.name}, unlike that of the set that it adds to"
        raise root["grid"].fault(message, "Remove `grid`.")
    return grid


def _check_alike(first: Terrain | None, second: Terrain) -> None:
    if first is None:
        return
    is_shaped_alike = (first.shape, first.fills) == (second.shape, second.fills)
    if not is_shaped_alike or first.borders_end != second.borders_end:
        keys = "`borders_end`" if is_shaped_alike else "`shape` or `fills`"
        message = f"the terrain {second.name} has another {keys} in another set"
        remedy = f"See {first.source}. Make them alike, or rename one."
        raise TilekitError(Finding(message, remedy, second.source))


def _with_one_fill(terrains: Known[Terrain], report: Report) -> Known[Terrain]:
    for first, other in pairwise([terrain for terrain in terrains.sound.values() if terrain.fills]):
        message = f"only one terrain can be the fill, but {first.name} and {other.name} both are"
        remedy = "Remove `fills: true` from one."
        report.add(TilekitError(Finding(message, remedy, other.source)))
        terrains.things[first.name] = terrains.things[other.name] = None
    return terrains


def _joined(first: Known[T], second: Known[T]) -> Known[T]:
    return Known(first.kind, first.things | second.things, first.complete and second.complete)


_Defined = TypeVar("_Defined", Terrain, Symbol)


def _without_inherited(new: Known[_Defined], old: Known[_Defined], draft: Draft) -> Known[_Defined]:
    """What an expansion only inherits must not undo the looks of a set listed before it."""
    file = draft.looks.source and draft.looks.source.file
    own = {name for name, thing in new.sound.items() if thing.source and thing.source.file == file}
    kept = {name: t for name, t in new.things.items() if name in own or name not in old.things}
    return replace(new, things=kept)
