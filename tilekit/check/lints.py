"""What a designer would otherwise find only at the table, seen without playing a game."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace

from tilekit.check.finishing import why_never_finished
from tilekit.check.mentions import mentions
from tilekit.check.touching import never_touching
from tilekit.check.understood import at_each_count
from tilekit.check.unused import unused
from tilekit.check.wording import some_of, warning
from tilekit.model.findings import Finding, Source
from tilekit.model.phases import LayTiles
from tilekit.model.pile import pile_counts
from tilekit.model.ruleset import Ruleset
from tilekit.model.tile import Edge, Tile, edges_fit
from tilekit.model.tileset import TileSet


def lint(game: Ruleset | TileSet) -> list[Finding]:
    rules = game if isinstance(game, Ruleset) else plain_rules(game)
    findings = [*_twins(rules), *at_each_count(rules, _unmated), *_on_no_tile(rules.tileset)]
    if isinstance(game, Ruleset):
        findings += [*unused(game), *at_each_count(game, _endless), *never_touching(game)]
    return findings


def plain_rules(tileset: TileSet) -> Ruleset:
    """The least game that a tile set by itself can be tried in: lay tiles whose sides match."""
    laying = LayTiles(source=tileset.source)
    return Ruleset(tileset, 1, 1, (laying,), name=tileset.name, source=tileset.source)


def _twins(rules: Ruleset) -> Iterator[Finding]:
    """Another group or picture, the setup, or a formula may be a reason to write a tile twice."""
    seen: dict[Hashable, tuple[Tile, int]] = {}
    named = mentions(rules.formulas).tiles
    names = (n for n in pile_counts(rules) if n not in named and ("tiles", n) not in rules.varying)
    for tile in map(rules.tileset.tiles.__getitem__, names):
        if found := seen.get((tile.group, tile.art, tile.pattern)):
            first, rotation = found
            turned = f" turned by r{rotation}" if rotation else ""
            twin = warning(
                f"tile {tile.name} is the same as tile {first.name}{turned}",
                f"Change one of them, or drop {tile.name} and give {first.name} "
                f"`count: {first.count + tile.count}`.",
                tile.source,
            )
            # An expansion may well bring more of a tile that its base has.
            is_expansion = _file(tile.source) != _file(first.source)
            yield replace(twin, severity="note") if is_expansion else twin
        else:
            for r in tile.rotations:
                seen[tile.group, tile.art, tile.turned(r).pattern] = tile, r


def _mateless_edges(rules: Ruleset) -> dict[Edge, list[Tile]]:
    """The edges that fit no edge of any other tile, each with the tiles that have it."""
    having: defaultdict[Edge, list[Tile]] = defaultdict(list)
    for tile in rules.tileset.tiles.values():
        for edge in dict.fromkeys(tile.edges):
            having[edge].append(tile)

    def has_mate(ours: Edge) -> bool:
        return any(
            a is not b or a.count > 1
            for theirs in having
            if edges_fit(ours, theirs, rules.laying.must_match)
            for a in having[ours]
            for b in having[theirs]
        )

    is_one_tile = rules.tileset.tile_count == 1
    return {edge: tiles for edge, tiles in having.items() if not (is_one_tile or has_mate(edge))}


def _unmated(rules: Ruleset) -> Iterator[Finding]:
    for edge, tiles in rules.derived(_mateless_edges).items():
        remedy = f"Give another tile a side that reads [{', '.join(edge[::-1])}] clockwise."
        if edge != edge[::-1]:
            remedy += " Two sides match when one's bands are the other's reversed."
        yield warning(
            f'the edge "{rules.tileset.edge_name(edge)}" has no mate: nothing can be laid against '
            f"that side of tile {some_of((tile.name for tile in tiles), 'or')}",
            remedy,
            tiles[0].source,
        )


def _on_no_tile(tileset: TileSet) -> Iterator[Finding]:
    segments = [segment for tile in tileset.tiles.values() for segment in tile.segments]
    # An expansion that is played without its base needn't use all of the base's words.
    files = {_file(tile.source) for tile in tileset.tiles.values()}
    for kind, defined, used in (
        ("terrain", tileset.terrains, {segment.terrain for segment in segments}),
        ("symbol", tileset.symbols, _symbols_on_tiles(tileset)),
    ):
        for name, thing in defined.items():
            if name not in used and _file(thing.source) in files:
                remedy = "Put it on a tile, or remove it."
                yield warning(f"the {kind} {name} is on no tile", remedy, thing.source)


def _endless(rules: Ruleset) -> Iterator[Finding]:
    for terrain, feature in rules.features.items():
        if why := why_never_finished(rules, terrain, rules.derived(_mateless_edges)):
            yield warning(
                f"no {terrain} can ever be finished: {why}",
                f"Add tiles on which a {terrain} ends, or write `finished: never`.",
                feature.source,
            )


def _symbols_on_tiles(tileset: TileSet) -> set[str]:
    return {name for tile in tileset.tiles.values() for name in tile.all_symbols}


def _file(source: Source | None) -> str | None:
    return source.file if source else None
