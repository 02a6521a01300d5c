"""A ruleset's own `tiles`: changes to those of its tile sets, and new ones."""

from dataclasses import replace

from tilekit.files.names import Known, values_in
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.resolver import Resolver
from tilekit.files.ruleset.counts import CountReader
from tilekit.files.ruleset.formulas import on_top_of
from tilekit.files.ruleset.inherited import without
from tilekit.files.tileset.reading import Draft, check_tile_count
from tilekit.files.tileset.tiles import build_tile
from tilekit.model.tile import Tile
from tilekit.model.words import did_you_mean

_OF_A_NEW_TILE = ("edges", "segments", "corners")


def with_own_tiles(draft: Draft, root: Node, counts: CountReader, resolver: Resolver) -> Draft:
    tiles, report = replace(draft.tiles, things=dict(draft.tiles.things)), resolver.report
    with report.part():
        tiles.things |= _new_tiles(root.part("tiles"), draft, resolver).things
        for node in root.part("tiles"):
            with report.part():
                tile = tiles.thing(node.name())
                tiles.things[tile.name], count = None, tile.count
                if "count" in node:
                    count = counts.greatest(
                        on_top_of(node["count"], str(count)), ("tiles", tile.name)
                    )
                group = node.get("group", tile.group) or None
                values = _changed_values(tile, node.part("values"), draft.tiles)
                tiles.things[tile.name] = replace(tile, count=count, group=group, values=values)
        check_tile_count(tiles, root.part("tiles" if "tiles" in root else "tileset").place)
    return replace(draft, tiles=tiles)


def new_tiles_in(mapping: Node) -> Node:
    new = (node for node in mapping if not node.broken and any(k in node for k in _OF_A_NEW_TILE))
    return replace(mapping, value={node.key: node for node in new})


def _new_tiles(mapping: Node, draft: Draft, resolver: Resolver) -> Known[Tile]:
    def new_tile(node: Node) -> Tile:
        if node.key in draft.tiles.things:
            message = f"the tile set has a tile {node.key} already, and a ruleset can't redraw it"
            remedy = "Give the new tile another name, and this one `count: 0`."
            raise node.name().fault(message, remedy)
        return build_tile(without(node, "count", "values"), draft.words, resolver)

    return Known.read("tile", new_tiles_in(mapping), new_tile, resolver.report)


def _changed_values(tile: Tile, changes: Node, tiles: Known[Tile]) -> tuple[tuple[str, int], ...]:
    known = {name for other in tiles.sound.values() for name, _ in other.values}
    for node in changes:
        if node.key not in known:
            message = f'no tile has a value "{shortened(node.key)}"'
            raise node.name().fault(message, did_you_mean(node.key, sorted(known)))
    return tuple(sorted((dict(tile.values) | dict(values_in(changes))).items()))
