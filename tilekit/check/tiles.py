"""Which tiles are there to be laid, and what they show."""

from dataclasses import replace

from tilekit.engine.table import Table
from tilekit.language.kinds import event_tiles
from tilekit.model.ruleset import Ruleset
from tilekit.model.tile import Edge, Tile
from tilekit.model.tileset import TileSet


def without_event_tiles(rules: Ruleset) -> Ruleset:
    events = rules.derived(event_tiles) - {lay.tile for lay in rules.setup}
    tiles = {name: tile for name, tile in rules.tileset.tiles.items() if name not in events}
    return replace(rules, tileset=replace(rules.tileset, tiles=tiles)) if events else rules


def loose_tiles(rules: Ruleset) -> list[Tile]:
    """All but those that are printed on the board."""
    return [tile for tile in rules.tileset.tiles.values() if tile.name not in rules.printed]


def loose_count(rules: Ruleset) -> int:
    return sum(tile.count for tile in loose_tiles(rules))


def faces_in(tileset: TileSet) -> list[Tile]:
    """Each cell of each tile, as a tile of one cell."""
    return [face for tile in tileset.tiles.values() for _, face in tile.cells]


def outer_edges(rules: Ruleset, tile: Tile) -> list[Edge]:
    """Those that another tile can touch. For a tile of one cell, they are by side."""
    cells = dict(tile.cells)
    return [
        edge
        for cell, face in cells.items()
        for side, edge in enumerate(face.edges)
        if rules.grid.across(cell, side) not in cells
    ]


def exposed_by_setup(rules: Ruleset) -> set[Edge]:
    frontier = Table(rules, rules.min_players, ()).board.frontier
    return {edge for facing in frontier.values() for edge in facing if edge}
