"""One tile: from what is written to all its segments and borders."""

import re
from dataclasses import dataclass, replace

from tilekit.files.names import values_in
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import sound
from tilekit.files.resolver import Resolver
from tilekit.files.tileset.looks import art_of
from tilekit.files.tileset.segments import SegmentReader, Vocabulary, symbols_in
from tilekit.language.words import MOST_CELLS_OF_A_TILE
from tilekit.model import fill
from tilekit.model.grid import ORIGIN, Cell, Grid, cell_text
from tilekit.model.move import MoveError
from tilekit.model.naming import find_segment, segment_name
from tilekit.model.tile import Edge, Segment, Tile
from tilekit.model.words import counted, listed

_SEGMENT_NAME = re.compile(r"([^@#]+?) ?(@[A-Za-z_ -]+[0-9]{0,3}|#[0-9]{1,3})?")
_OFFSET = re.compile(r"([-+]?[0-9]{1,2}) ?, ?([-+]?[0-9]{1,2})")
_WHOLE_TILE_KEYS = ("count", "group", "upright", "values", "cells")


def build_tile(node: Node, words: Vocabulary, resolver: Resolver) -> Tile:
    grid = sound(words.grid)
    if "cells" in node:
        tile = _of_cells(node, grid, words, resolver)
    else:
        tile = _TileBuilder(node, grid, words, resolver).tile()
    return replace(
        tile,
        count=node["count"].number if "count" in node else 1,
        group=node.get("group") or None,
        upright=node.get("upright", False),
        values=values_in(node.part("values")),
    )


def _of_cells(node: Node, grid: Grid, words: Vocabulary, resolver: Resolver) -> Tile:
    """The whole tile's symbols and text are printed on its cell 0,0."""
    for entry in node:
        if entry.key not in (*_WHOLE_TILE_KEYS, "symbols", "text"):
            message = f"tile {node.key} has both `cells` and `{entry.key}`"
            raise entry.name().fault(message, f"Give each of its cells its own `{entry.key}`.")
    written = _cells_written(node["cells"], grid)
    faces = {
        offset: _TileBuilder(replace(cell, key=node.key), grid, words, resolver).tile()
        for offset, cell in written.items()
    }
    first = faces.pop(ORIGIN)
    own = symbols_in(node.part("symbols"), words, resolver.report)
    return replace(
        first,
        other_cells=tuple(faces.items()),
        symbols=tuple(sorted(first.symbols + own)),
        text=_text_of(node) or first.text,
        source=node.place,
    )


def _cells_written(cells: Node, grid: Grid) -> dict[Cell, Node]:
    written: dict[Cell, Node] = {}
    for cell in cells:
        if not (found := _OFFSET.fullmatch(cell.key)):
            remedy = 'Write its x and y, such as 1,0. Inside { }, put them in quotes: "1,0".'
            raise cell.name().fault(f'"{shortened(cell.key)}" is not a cell', remedy)
        if (offset := (int(found[1]), int(found[2]))) in written:
            raise cell.name().fault(f"the cell {cell_text(offset)} is written twice", "Remove one.")
        for key in _WHOLE_TILE_KEYS:
            if key in cell:
                raise cell[key].name().fault(f"one cell can't have `{key}`", "Give it to the tile.")
        written[offset] = cell
    if ORIGIN not in written or len(written) > MOST_CELLS_OF_A_TILE:
        message = f"a tile needs a cell 0,0, and may have {MOST_CELLS_OF_A_TILE} cells at most"
        raise cells.fault(message, "Count the others from that one.", cells.place)
    reached = [ORIGIN]
    for offset in reached:
        beside = (grid.across(offset, side) for side in range(len(grid.sides)))
        reached += (near for near in beside if near in written and near not in reached)
    for offset in written.keys() - reached:
        message = f"the cell {cell_text(offset)} doesn't hang together with 0,0"
        raise written[offset].name().fault(message, "A tile's cells must meet side to side.")
    return written


def _text_of(node: Node) -> str:
    return " ".join(node["text"].text.split()) if "text" in node else ""


def terrain_on_rim(node: Node, words: Vocabulary) -> str:
    terrain = words.terrains.thing(node)
    if terrain.shape == "site":
        remedy = "Put it among a tile's `segments`, or give it another `shape`."
        raise node.fault(f"{terrain.name} is a site, so it can't lie on a tile's rim", remedy)
    return terrain.name


@dataclass(frozen=True)
class _TileBuilder:
    node: Node
    grid: Grid
    words: Vocabulary
    resolver: Resolver

    @property
    def fill(self) -> str | None:
        return fill.fill_terrain(self.words.terrains.sound)

    def tile(self) -> Tile:
        node = self.node
        art = art_of(node, self.resolver)
        read = self.by_all if "all" in node else self.by_corners if "corners" in node else None
        edges, segments = (read or self.by_edges)()
        tile = Tile(node.key, edges, tuple(segments), art=art, source=node.place)
        tile = self.with_symbols(self.without_borders(self.with_borders(self.with_fill(tile))))
        placed = [replace(s, source=s.source or node.place) for s in tile.segments]
        return replace(tile, segments=tuple(placed), text=_text_of(node))

    def refuse_other_ways(self, way: str) -> None:
        for key in ("edges", "segments", "corners"):
            if key in self.node and key != way:
                message = f"tile {self.node.key} has both `{way}` and `{key}`"
                remedy = f"`{way}` replaces `edges` and `segments`. Use one way or the other."
                raise self.node[key].name().fault(message, remedy)

    def by_all(self) -> tuple[tuple[Edge, ...], list[Segment]]:
        self.refuse_other_ways("all")
        terrain = terrain_on_rim(self.node["all"], self.words)
        edges = ((terrain,),) * len(self.grid.sides)
        return edges, [Segment(terrain, tuple(fill.bands_of(edges)))]

    def by_corners(self) -> tuple[tuple[Edge, ...], list[Segment]]:
        self.refuse_other_ways("corners")
        items = self.one_each("corners", self.grid.corners)
        corners = self.resolver.report.each(lambda item: terrain_on_rim(item, self.words), items)
        edges = fill.edges_between(corners)
        return edges, fill.runs_of(edges, self.fill)

    def by_edges(self) -> tuple[tuple[Edge, ...], list[Segment]]:
        node, report = self.node, self.resolver.report
        if "edges" not in node:
            raise node.lacks(
                "edges", "Give the tile `edges`, one for each side, `corners` or `all`."
            )
        items = self.one_each("edges", self.grid.sides)
        edges = report.each(self.edge, items)
        names = [item.text for item in items]
        reader = SegmentReader(node.key, edges, names, self.grid, self.words, report)
        segments = reader.segments(node.part("segments"))
        reader.check_all_bands_taken(segments, self.fill, node)
        return edges, segments

    def edge(self, item: Node) -> Edge:
        name, edges = item.text, self.words.edges
        if edges.complete and name not in edges.things and name in self.words.terrains.things:
            remedy = f"{name} is a terrain. Say what such a side is under `edges`: `{name}: [...]`."
            raise item.fault(f'there is no edge "{name}"', remedy)
        return edges.thing(item)

    def one_each(self, key: str, places: tuple[str, ...]) -> list[Node]:
        items = self.node[key].items
        if len(items) != len(places):
            message = (
                f"tile {self.node.key} has {counted(len(items), key[:-1])}, "
                f"but a {self.grid.name} tile has {len(places)}"
            )
            remedy = f"Give one each for {listed(places)}, with commas between."
            raise self.node[key].fault(message, remedy)
        return items

    def written(self, key: str) -> dict[int, Node]:
        """By segment, the value of a key of the long form."""
        segments = enumerate(self.node.part("segments"))
        return {index: segment[key] for index, segment in segments if key in segment}

    def with_fill(self, tile: Tile) -> Tile:
        terrains = self.words.terrains.sound
        ends = self.written("ends_at")
        # Fill can't be named until it has been derived, and a path that ends in it walls nothing.
        in_fill = {i: end for i, end in ends.items() if _terrain_in(end) == self.fill}
        tile = self.with_ends(tile, {i: end for i, end in ends.items() if i not in in_fill})
        paths = [i for i, s in enumerate(tile.segments) if fill.has_one_end(s, terrains)]
        loose = [i for i in paths if i not in ends]
        places = fill.places_to_end(tile.segments, loose, terrains)
        segments = list(tile.segments)
        if len(places) == 1:
            segments = fill.ending_at(segments, loose, places[0])
        fills_corners = not ("corners" in self.node or "fill" in self.node)
        segments, borders = fill.with_fill(
            tile.edges, segments, self.fill, meeting=loose, fills_corners=fills_corners
        )
        if len(places) > 1 and len(segments) > len(tile.segments):
            self.refuse_tie(tile, loose[0], places)
        tile = replace(tile, segments=tuple(segments), borders=tuple(borders))
        return self.with_ends(tile, in_fill)

    def refuse_tie(self, tile: Tile, path: int, places: list[int]) -> None:
        segment = tile.segments[path]
        names = [segment_name(self.grid, tile, place) for place in places]
        side = self.grid.sides[segment.bands[0].side]
        message = f"tile {tile.name}'s {segment.terrain} could end at {listed(names, 'or')}"
        long_form = f"{{terrain: {segment.terrain}, reaches: [{side}], ends_at: {names[0]}}}"
        raise self.node.fault(message, f"Say which with `ends_at`: {long_form}.", segment.source)

    def with_ends(self, tile: Tile, ends: dict[int, Node]) -> Tile:
        segments = list(tile.segments)
        for path, end in ends.items():
            if not fill.has_one_end(segments[path], self.words.terrains.sound):
                message = "only a path that reaches one band can have `ends_at`"
                raise end.name().fault(message, "Remove it.")
            segments = fill.ending_at(segments, [path], self.other_segment(tile, end, path))
        return replace(tile, segments=tuple(segments))

    def with_borders(self, tile: Tile) -> Tile:
        borders, written = {*tile.borders, *self.pairs(tile, "borders")}, self.written("borders")
        for index, segment in enumerate(tile.segments):
            terrain = self.words.terrains.sound[segment.terrain]
            if terrain.borders_end and segment.ends_at is not None:
                borders.add(fill.border(index, segment.ends_at))
            if index not in written and terrain.shape == "site":
                borders.update(fill.border(index, f) for f in tile.segments_of([self.fill or ""]))
        return replace(tile, borders=tuple(sorted(borders)))

    def without_borders(self, tile: Tile) -> Tile:
        stated, denied = self.pairs(tile, "borders"), self.pairs(tile, "not_borders")
        for pair, name in denied.items():
            both = listed(segment_name(self.grid, tile, index) for index in pair)
            if pair in stated:
                message = f"tile {tile.name} has {both} under both `borders` and `not_borders`"
                raise name.fault(message, "Remove one.")
            if pair not in tile.borders:
                message = f"tile {tile.name}'s {both} wouldn't border each other anyway"
                self.resolver.report.warn(
                    message, "Name another segment, or remove it.", name.source
                )
        return replace(tile, borders=tuple(pair for pair in tile.borders if pair not in denied))

    def pairs(self, tile: Tile, key: str) -> dict[tuple[int, int], Node]:
        """The pairs of segments that a key of the long form names, and where."""
        return {
            fill.border(index, self.other_segment(tile, name, index)): name
            for index, names in self.written(key).items()
            for name in names
        }

    def with_symbols(self, tile: Tile) -> Tile:
        segments = list(tile.segments)
        for entry in self.node.part("symbols_at"):
            with self.resolver.report.part():
                index = self.segment_named(tile, entry.name())
                added = symbols_in(entry, self.words, self.resolver.report)
                symbols = tuple(sorted(segments[index].symbols + added))
                segments[index] = replace(segments[index], symbols=symbols)
        own = symbols_in(self.node.part("symbols"), self.words, self.resolver.report)
        if "all" in self.node:
            segments[0], own = (
                replace(segments[0], symbols=tuple(sorted(segments[0].symbols + own))),
                (),
            )
        return replace(tile, segments=tuple(segments), symbols=own)

    def other_segment(self, tile: Tile, name: Node, own: int) -> int:
        index = self.segment_named(tile, name)
        if index == own:
            raise name.fault(f"`{name.key}` names the segment itself", "Name another segment.")
        return index

    def segment_named(self, tile: Tile, name: Node) -> int:
        found = _SEGMENT_NAME.fullmatch(name.text)
        if not found:
            remedy = "Write TERRAIN, or TERRAIN@SIDE where the tile has several."
            raise name.fault(f'"{shortened(name.text)}" doesn\'t name a segment', remedy)
        try:
            return find_segment(self.grid, tile, found[1], found[2] or "")
        except MoveError as error:
            raise name.fault(error.message, error.remedy) from None


def _terrain_in(segment_name: Node) -> str:
    return re.split("[@#]", segment_name.text)[0].strip()
