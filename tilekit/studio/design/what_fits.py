"""Which tiles may be laid against each side of a tile."""

from collections import Counter

from tilekit.engine.fitting import Map
from tilekit.engine.table import Table
from tilekit.model.grid import ORIGIN, Cell, cell_text
from tilekit.model.move import Lay
from tilekit.model.phases import LayTiles
from tilekit.model.ruleset import Ruleset
from tilekit.studio.requests import Json, RefusedError


def what_fits(rules: Ruleset, name: str) -> list[Json]:
    """Each outer side, with the tiles that may lie across it and one way to turn each."""
    tileset, grid = rules.tileset, rules.grid
    if name not in tileset.tiles:
        raise RefusedError(f"there is no tile {name} now")
    tile, rotations = tileset.tiles[name], _rotations_beside(rules, name)
    return [
        {
            "side": f"{cell_text(cell)} {side_name}" if tile.other_cells else side_name,
            "edge": tileset.edge_name(face.edges[side]),
            "mates": [
                {"tile": other, "rotation": rotation}
                for other, rotation in rotations.get(grid.across(cell, side), {}).items()
            ],
        }
        for cell, face in tile.cells
        for side, side_name in enumerate(grid.sides)
        if grid.across(cell, side) not in dict(tile.cells)
    ]


def _rotations_beside(rules: Ruleset, name: str) -> dict[Cell, dict[str, int]]:
    """With that tile alone on the table: for a cell, the first rotation of each tile to fill it."""
    table = Table(rules.derived(_only_matching), 1, ())
    table.lay(Lay(name, ORIGIN, 0))
    set_up = Counter(lay.tile for lay in rules.setup_lays)
    found: dict[Cell, dict[str, int]] = {}
    for other in rules.tileset.tiles.values():
        is_in_the_pile = other.count > set_up[other.name]
        if is_in_the_pile and (other.name != name or other.count > 1):
            for _, at, rotation in Map(table).places(other):
                for cell, _ in other.turned(rotation).cells_at(at):
                    found.setdefault(cell, {}).setdefault(other.name, rotation)
    return found


def _only_matching(rules: Ruleset) -> Ruleset:
    """The other rules of laying ask about more of the map than two tiles."""
    laying = rules.laying
    matches = min(laying.min_matches, 1)
    phase = LayTiles(must_match=laying.must_match, wild=laying.wild, min_matches=matches)
    return Ruleset(rules.tileset, 1, 1, (phase,))
