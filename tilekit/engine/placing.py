"""Where a tile may be laid, and which rule stands in the way where it may not."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress, product, starmap
from typing import overload

from tilekit.engine.board import Gap
from tilekit.engine.decision import Place
from tilekit.engine.table import Table
from tilekit.model.grid import cell_text
from tilekit.model.move import IllegalMoveError, Lay
from tilekit.model.phases import LEFT, STRAIGHT
from tilekit.model.ruleset import Ruleset
from tilekit.model.tile import Edge, edges_fit
from tilekit.model.words import counted, listed

_MOST_REMEMBERED = 2048
_ONLY_BIT = [bytes(byte & 1 << bit for byte in range(256)) for bit in range(8)]
"""Tables for `bytes.translate`."""


class Placements(Sequence[Lay]):
    """Legal placements. Each becomes a move only when asked for, since most never are."""

    def __init__(self, places: Sequence[Place]) -> None:
        self._places = places

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, index: int) -> Lay: ...
    @overload
    def __getitem__(self, index: slice) -> list[Lay]: ...
    def __getitem__(self, index: int | slice) -> Lay | list[Lay]:
        return list(self)[index] if isinstance(index, slice) else Lay(*self._places[index])

    def __iter__(self) -> Iterator[Lay]:
        return starmap(Lay, self._places)

    def __repr__(self) -> str:
        return f"<Placements: {'; '.join(map(str, self))}>"


def places(table: Table, name: str) -> list[Place]:
    """Every legal way to lay a tile. Rotations that give the same tile come once."""
    if name not in table.known_places:
        found = _matching(table, name)
        if table.rules.laying.keep_connected or table.rules.laying.continuing:
            found = [place for place in found if not _broken_limit(table, Lay(*place))]
        table.known_places[name] = found
    return table.known_places[name]


def check_placement(table: Table, lay: Lay) -> None:
    if broken := _broken_basics(table, lay) or _broken_limit(table, lay):
        raise refused_placement(lay, broken, Placements(places(table, lay.tile)))


def refused_placement(lay: Lay, broken: str, legal: Sequence[Lay]) -> IllegalMoveError:
    return IllegalMoveError(
        f"{lay.tile} can't be laid at {cell_text(lay.cell)} r{lay.rotation}: {broken}",
        _where_instead(lay, [other for other in legal if other.tile == lay.tile]),
    )


def _matching(table: Table, name: str) -> list[Place]:
    """In the order of rotations, and then of the frontier, as the simulator counts them."""
    gaps = table.graph.board.gaps
    fits = table.rules.derived(_Fits, name, _fewest_neighbours(table))
    by_gap = bytes(map(fits.__getitem__, gaps.values()))
    found: list[Place] = []
    for rotation in fits.rotations:
        cells = compress(gaps, by_gap.translate(_ONLY_BIT[rotation]))
        found += product((name,), cells, (rotation,))
    return found


class _Fits(dict[Gap, int]):
    """For each kind of empty cell, a bit for each rotation in which a tile fits there.

    They are remembered, since the same few keep coming.
    """

    def __init__(self, rules: Ruleset, name: str, fewest_neighbours: int) -> None:
        tile, must_match = rules.tileset.tiles[name], rules.laying.must_match
        self.rotations, self._fewest_neighbours = tile.rotations, fewest_neighbours

        @cache
        def against(side: int, theirs: Edge) -> int:
            turns = enumerate(tile.turned_edges)
            return sum(edges_fit(edges[side], theirs, must_match) << r for r, edges in turns)

        self._against = against

    def __missing__(self, gap: Gap) -> int:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        bits = 2 ** len(self.rotations) - 1 if len(gap.faced) >= self._fewest_neighbours else 0
        for side, theirs in gap.faced:
            bits &= self._against(side, theirs)
        self[gap] = bits
        return bits


def _fewest_neighbours(table: Table) -> int:
    return table.rules.laying.min_neighbours if table.graph.board.tiles else 0


def _broken_basics(table: Table, lay: Lay) -> str | None:
    rules, board = table.rules, table.board
    if not 0 <= lay.rotation < len(rules.grid.sides):
        return f"a {rules.grid.name} tile turns from r0 to r{len(rules.grid.sides) - 1}"
    if lay.cell in board.tiles:
        return f"tile {board.tiles[lay.cell].name} lies there"
    if not board.is_empty(lay.cell):
        return "that cell is off the board"
    if lay.cell not in board.gaps:
        return "a tile must touch another" if board.tiles else "the first tile goes at 0,0"
    faced = board.gaps[lay.cell].faced
    if len(faced) < (fewest := _fewest_neighbours(table)):
        return f"it must touch {counted(fewest, 'tile')}, and would touch {len(faced)}"
    edges = rules.tile_as_laid(lay).edges
    for side, theirs in faced:
        if not edges_fit(edges[side], theirs, rules.laying.must_match):
            ours, needed = map(rules.tileset.edge_name, (edges[side], theirs[::-1]))
            return (
                f"sides must match, and its {rules.grid.sides[side]} side is {ours}, not {needed}"
            )
    return None


def _broken_limit(table: Table, lay: Lay) -> str | None:
    return _broken_connection(table, lay) or _broken_continuation(table, lay)


def _broken_connection(table: Table, lay: Lay) -> str | None:
    terrains, tile = table.rules.laying.keep_connected, table.rules.tile_as_laid(lay)
    wholes = table.rules.derived(_wholes, lay.tile)
    if not wholes:
        return None
    # The board's share is one whole already, so each whole on the tile has to join it.
    joined = {segment for _, segment, _ in table.board.joins(tile, lay.cell)}
    if all(whole & joined for whole in wholes):
        return None
    is_first = not any(laid.segments_of(terrains) for laid in table.board.tiles.values())
    if is_first and len(wholes) == 1:
        return None
    return f"all {listed(terrains)} must stay connected"


def _wholes(rules: Ruleset, tile: str) -> list[set[int]]:
    return rules.tileset.tiles[tile].wholes(rules.laying.keep_connected)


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


def _where_instead(lay: Lay, legal: list[Lay]) -> str:
    if here := [f"r{other.rotation}" for other in legal if other.cell == lay.cell]:
        return f"It fits there as {listed(here, 'or')}."
    nearest = min(
        legal,
        key=lambda other: abs(other.cell[0] - lay.cell[0]) + abs(other.cell[1] - lay.cell[1]),
        default=None,
    )
    return f"The nearest place is {nearest}." if nearest else "It fits nowhere just now."
