"""A tile's `segments` as they are written, in the short form or the long."""

from dataclasses import dataclass
from string import digits

from tilekit.files.names import Known
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import AlreadyReportedError, Report
from tilekit.files.parsing.syntax import tight_colon
from tilekit.model.fill import bands_of
from tilekit.model.grid import Grid
from tilekit.model.naming import band_name
from tilekit.model.tile import Band, Edge, Segment
from tilekit.model.tileset import Symbol, Terrain
from tilekit.model.words import counted, did_you_mean, listed

_LONG_KEYS = ("terrain", "reaches", "ends_at", "borders", "not_borders", "symbols")


@dataclass(frozen=True)
class Vocabulary:
    """What a tile may be made of."""

    grid: Grid | None
    terrains: Known[Terrain]
    edges: Known[Edge]
    symbols: Known[Symbol]


@dataclass(frozen=True)
class SegmentReader:
    tile: str
    edges: tuple[Edge, ...]
    edge_names: list[str]
    grid: Grid
    words: Vocabulary
    report: Report

    def segments(self, items: Node) -> list[Segment]:
        taken: set[Band] = set()
        return list(self.report.each(lambda node: self.segment(node, taken), items))

    def segment(self, node: Node, taken: set[Band]) -> Segment:
        name, reaches = self.terrain_and_reaches(node)
        symbols = self.report.attempt(symbols_in, node.part("symbols"), self.words, self.report)
        terrain = self.words.terrains.thing(name)
        sides = list(reaches)
        if terrain.shape == "site" and sides:
            message = f"tile {self.tile}'s {terrain.name} is a site, so it reaches no side"
            raise sides[0].fault(message, f"Write `{terrain.name}: []`.")
        if not (sides or terrain.shape == "site" or terrain.fills):
            remedy = "List the sides that it reaches, or give its terrain `shape: site`."
            raise name.fault(f"tile {self.tile}'s {terrain.name} reaches no side", remedy)
        reached = self.report.each(lambda side: self.take(side, terrain.name, sides, taken), sides)
        bands = tuple(sorted(band for bands in reached for band in bands))
        return Segment(terrain.name, bands, symbols or (), source=node.source)

    def terrain_and_reaches(self, node: Node) -> tuple[Node, Node]:
        is_long = "terrain" in node
        others = [entry for entry in node if entry.key not in _LONG_KEYS]
        others.sort(key=lambda entry: entry.key not in self.words.terrains.things)
        for extra in others if is_long else others[1:]:
            if ":" in extra.key:
                raise tight_colon(extra.name())
            remedy = did_you_mean(extra.key, _LONG_KEYS)
            if extra.key in self.words.terrains.things:
                remedy = "A segment has one terrain. Make this a segment of its own."
            raise extra.name().fault(f'unknown key "{shortened(extra.key)}" in a segment', remedy)
        if is_long:
            return node["terrain"], node.part("reaches")
        if not others:
            remedy = "Write `TERRAIN: [SIDES]`, or `{terrain: TERRAIN, reaches: [SIDES]}`."
            raise node.fault(f"a segment of tile {self.tile} has no terrain", remedy)
        for key in ("reaches", "ends_at", "borders", "not_borders"):
            if key in node:
                remedy = f"Write {{terrain: {others[0].key}, reaches: [...], {key}: ...}}."
                raise node[key].name().fault(f"`{key}` needs a segment's long form", remedy)
        return others[0].name(), others[0]

    def take(self, node: Node, terrain: str, beside: list[Node], taken: set[Band]) -> list[Band]:
        bands = self.bands(node, terrain, beside)
        if twice := taken.intersection(bands):
            band = band_name(self.grid, min(twice))
            remedy = "A band belongs to one segment. Remove it from one, or join the two."
            raise node.fault(f"tile {self.tile} has its {terrain} band {band} twice", remedy)
        taken.update(bands)
        return bands

    def bands(self, node: Node, terrain: str, beside: list[Node]) -> list[Band]:
        letters = node.text.rstrip(digits)
        number, side = node.text[len(letters) :], self.grid.side_named(letters)
        if side is None:
            remedy = f"The sides of a {self.grid.name} tile are {listed(self.grid.sides)}."
            if len(letters.split()) > 1:
                remedy = "Put a comma between sides."
            raise node.fault(f'there is no side "{shortened(node.text)}"', remedy)
        edge, name = self.edges[side], self.grid.sides[side]
        positions = [p for p in range(len(edge)) if number in ("", str(p + 1))]
        if not positions:
            message = f"tile {self.tile}'s {name} edge has only {counted(len(edge), 'band')}"
            raise node.fault(message, "Bands count clockwise from 1.")
        if bands := [Band(side, p) for p in positions if edge[p] == terrain]:
            return bands
        there = f'{name} edge is "{self.edge_names[side]}"'
        if number:
            there = f"band {name}{number} is {edge[positions[0]]}"
        message = f"tile {self.tile}'s {terrain} reaches {name}{number}, but its {there}"
        raise node.fault(message, self.where_it_lies(terrain, bool(number), beside))

    def where_it_lies(self, terrain: str, by_band: bool, beside: list[Node]) -> str:
        bands = [band for band, there in bands_of(self.edges).items() if there == terrain]
        names = (band_name(self.grid, b) if by_band else self.grid.sides[b.side] for b in bands)
        places = list(dict.fromkeys(names))
        if not places:
            return f"None of its edges has {terrain}. Change `edges`, or remove this segment."
        free = [place for place in places if place not in [node.value for node in beside]]
        guess = f" Did you mean {free[0]}?" if len(free) == 1 else ""
        return f"The edges have {terrain} on {listed(places)}.{guess}"

    def check_all_bands_taken(self, segments: list[Segment], fill: str | None, tile: Node) -> None:
        taken = {band for segment in segments for band in segment.bands}
        writes_fill = any(segment.terrain == fill for segment in segments)
        left: dict[str, list[Band]] = {}
        for band, terrain in bands_of(self.edges).items():
            if band not in taken and (terrain != fill or writes_fill):
                left.setdefault(terrain, []).append(band)
        for terrain, bands in left.items() if not tile.doubtful else ():
            names = [band_name(self.grid, band) for band in bands]
            remedy = f"Add it to a segment, or write one: `{terrain}: [{', '.join(names)}]`."
            if terrain == fill:
                remedy = f"A tile that writes any {fill} segment must write them all."
            message = f"tile {self.tile}'s {terrain} on {listed(names)} is in no segment"
            self.report.add(tile.fault(message, remedy, tile["edges"].items[bands[0].side].source))
        if left:
            raise AlreadyReportedError


def symbols_in(items: Node, words: Vocabulary, report: Report) -> tuple[str, ...]:
    return tuple(sorted(report.each(words.symbols.name, items)))
