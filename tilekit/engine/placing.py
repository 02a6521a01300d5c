"""Where a tile may be laid, and which rule stands in the way where it may not."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from tilekit.engine.board import Facing
from tilekit.engine.table import Table
from tilekit.model.grid import cell_text
from tilekit.model.move import IllegalMoveError, Lay
from tilekit.model.phases import LEFT, STRAIGHT
from tilekit.model.tile import Edge, edges_fit
from tilekit.model.words import counted, listed


def placements(table: Table, name: str) -> Iterator[Lay]:
    """Every legal way to lay a tile. Rotations that give the same tile come once."""
    rule, tile = table.rules.laying, table.rules.tileset.tiles[name]
    turns = tuple(tile.turned(rotation).edges for rotation in tile.rotations)
    fitting = _fitter(turns, rule.must_match, _fewest_neighbours(table))
    limited = rule.keep_connected or rule.continuing
    cells = [(cell, fitting(facing)) for cell, facing in table.board.frontier.items()]
    for rotation in tile.rotations:
        for cell, rotations in cells:
            if rotation in rotations:
                lay = Lay(name, cell, rotation)
                if not (limited and _broken_limit(table, lay)):
                    yield lay


def fits_somewhere(table: Table, name: str) -> bool:
    return any(placements(table, name))


def check_placement(table: Table, lay: Lay) -> None:
    if broken := _broken_basics(table, lay) or _broken_limit(table, lay):
        raise IllegalMoveError(
            f"{lay.tile} can't be laid at {cell_text(lay.cell)} r{lay.rotation}: {broken}",
            _where_instead(table, lay),
        )


@lru_cache(maxsize=512)
def _fitter(
    turns: tuple[tuple[Edge, ...], ...], must_match: tuple[str, ...] | None, fewest: int
) -> Callable[[Facing], tuple[int, ...]]:
    """Remembers a tile's rotations for each kind of empty cell, since the same few keep coming."""

    @lru_cache(maxsize=1024)
    def fitting(facing: Facing) -> tuple[int, ...]:
        if _neighbours(facing) < fewest:
            return ()
        return tuple(r for r, edges in enumerate(turns) if not _clashes(edges, facing, must_match))

    return fitting


def _fewest_neighbours(table: Table) -> int:
    return table.rules.laying.min_neighbours if table.board.tiles else 0


def _neighbours(facing: Facing) -> int:
    return len(facing) - facing.count(None)


def _clashes(
    edges: tuple[Edge, ...], facing: Facing, must_match: tuple[str, ...] | None
) -> list[tuple[int, Edge]]:
    """The sides that don't fit, each with the edge that it faces."""
    faced = ((side, theirs) for side, theirs in enumerate(facing) if theirs is not None)
    return [(side, it) for side, it in faced if not edges_fit(edges[side], it, must_match)]


def _broken_basics(table: Table, lay: Lay) -> str | None:
    rules, board = table.rules, table.board
    if not 0 <= lay.rotation < len(rules.grid.sides):
        return f"a {rules.grid.name} tile turns from r0 to r{len(rules.grid.sides) - 1}"
    if lay.cell in board.tiles:
        return f"tile {board.tiles[lay.cell].name} lies there"
    if not board.is_empty(lay.cell):
        return "that cell is off the board"
    if lay.cell not in board.frontier:
        return "a tile must touch another" if board.tiles else "the first tile goes at 0,0"
    facing, edges = board.frontier[lay.cell], rules.tile_as_laid(lay).edges
    if _neighbours(facing) < (fewest := _fewest_neighbours(table)):
        return f"it must touch {counted(fewest, 'tile')}, and would touch {_neighbours(facing)}"
    for side, theirs in _clashes(edges, facing, rules.laying.must_match):
        ours, faced = rules.tileset.edge_name(edges[side]), rules.tileset.edge_name(theirs[::-1])
        return f"sides must match, and its {rules.grid.sides[side]} side is {ours}, not {faced}"
    return None


def _broken_limit(table: Table, lay: Lay) -> str | None:
    return _broken_connection(table, lay) or _broken_continuation(table, lay)


def _broken_connection(table: Table, lay: Lay) -> str | None:
    terrains, tile = table.rules.laying.keep_connected, table.rules.tile_as_laid(lay)
    wholes = tile.wholes(terrains)
    if not wholes:
        return None
    # The board's share is one whole already, so each whole on the tile has to join it.
    joined = {tile.segment_at[band] for band, _ in table.board.joins(tile, lay.cell)}
    if all(whole & joined for whole in wholes):
        return None
    is_first = not any(laid.segments_of(terrains) for laid in table.board.tiles.values())
    if is_first and len(wholes) == 1:
        return None
    return f"all {listed(terrains)} must stay connected"


def _broken_continuation(table: Table, lay: Lay) -> str | None:
    rule = table.rules.laying.continuing
    if rule is None or not table.rules.tile_as_laid(lay).segments_of([rule.terrain]):
        return None
    if not table.entries_of(lay):
        return f"it must continue the {rule.terrain}"
    if rule.bends == "alternate" and STRAIGHT != table.last_bend == table.bend_of(lay):
        hand = "left" if table.last_bend == LEFT else "right"
        return f"bends must alternate, and the {rule.terrain} last turned {hand}"
    return None


def _where_instead(table: Table, lay: Lay) -> str:
    legal = list(placements(table, lay.tile))
    if here := [f"r{other.rotation}" for other in legal if other.cell == lay.cell]:
        return f"It fits there as {listed(here, 'or')}."
    nearest = min(
        legal,
        key=lambda other: abs(other.cell[0] - lay.cell[0]) + abs(other.cell[1] - lay.cell[1]),
        default=None,
    )
    return f"The nearest place is {nearest}." if nearest else "It fits nowhere just now."
