"""What a designer would otherwise find only at the table, seen without playing a game."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace

from tilekit.check.assumptions import at_each_count
from tilekit.check.formulas import mentions
from tilekit.check.proofs.finishing import why_never_finished
from tilekit.check.proofs.prices import beyond_means
from tilekit.check.proofs.touching import never_reaching, never_touching
from tilekit.check.proofs.unused import symbols_shown, unused
from tilekit.check.tiles import exposed_by_setup, outer_edges, without_event_tiles
from tilekit.check.wording import warning
from tilekit.model.findings import Finding, Source
from tilekit.model.phases import LayTiles
from tilekit.model.pile import pile_counts
from tilekit.model.ruleset import Ruleset
from tilekit.model.tile import Edge, Tile
from tilekit.model.tileset import TileSet
from tilekit.model.words import some_of


def lint(game: Ruleset | TileSet) -> list[Finding]:
    rules = game if isinstance(game, Ruleset) else plain_rules(game)
    findings = [*_twins(rules), *at_each_count(rules, _unmated), *_on_no_tile(rules)]
    if isinstance(game, Ruleset):
        findings += [*unused(game), *at_each_count(game, _endless), *never_touching(game)]
        findings += [*never_reaching(game), *beyond_means(game)]
    return findings


def plain_rules(tileset: TileSet) -> Ruleset:
    """The least game that a tile set by itself can be tried in: lay tiles whose sides match."""
    laying = LayTiles(source=tileset.source)
    return Ruleset(tileset, 1, 1, (laying,), name=tileset.name, source=tileset.source)


def _twins(rules: Ruleset) -> Iterator[Finding]:
    """A group, a picture, a text, the setup or a formula may be why a tile is written twice."""
    seen: dict[Hashable, tuple[Tile, int]] = {}
    named = mentions(rules.formulas).tiles
    names = (n for n in pile_counts(rules) if n not in named and ("tiles", n) not in rules.varying)
    for tile in map(rules.tileset.tiles.__getitem__, names):
        if found := seen.get((tile.group, tile.art, tile.text, tile.pattern)):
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
                seen[tile.group, tile.art, tile.text, tile.turned(r).pattern] = tile, r


def _mateless_edges(rules: Ruleset) -> dict[Edge, list[Tile]]:
    """The edges that fit no edge of any other tile, each with the tiles that have it."""
    having: defaultdict[Edge, list[Tile]] = defaultdict(list)
    exposed = exposed_by_setup(rules) if rules.printed else set()
    for tile in without_event_tiles(rules).tileset.tiles.values():
        for edge in dict.fromkeys(outer_edges(rules, tile)):
            if tile.name not in rules.printed or edge in exposed:
                having[edge].append(tile)

    def has_mate(ours: Edge) -> bool:
        return any(
            a is not b or a.count > 1
            for theirs in having
            if rules.laying.may_touch(ours, theirs)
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


def _on_no_tile(rules: Ruleset) -> Iterator[Finding]:
    tileset = rules.tileset
    segments = [segment for tile in tileset.tiles.values() for segment in tile.all_segments]
    # An expansion that is played without its base needn't use all of the base's words.
    files = {_file(tile.source) for tile in tileset.tiles.values()}
    for kind, defined, used in (
        ("terrain", tileset.terrains, {segment.terrain for segment in segments}),
        ("symbol", tileset.symbols, symbols_shown(rules)),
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


def _file(source: Source | None) -> str | None:
    return source.file if source else None
