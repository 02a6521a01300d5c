"""All the places where a tile may be laid."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress, product, starmap
from typing import overload

from tilekit.engine.board import Gap
from tilekit.engine.decision import Place
from tilekit.engine.fitting import Map, Onto
from tilekit.engine.table import Table
from tilekit.model.grid import cell_text
from tilekit.model.move import IllegalMoveError, Lay
from tilekit.model.ruleset import Ruleset
from tilekit.model.tile import Edge
from tilekit.model.words import listed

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


def places(table: Table, name: str, onto: Onto | None = None) -> list[Place]:
    """Every legal way to lay a tile. Rotations that give the same tile come once."""
    if not table.rules.lays_simply:
        return list(Map(table, onto).places(table.rules.tileset.tiles[name]))
    if name not in table.known_places:
        found = _matching(table, name)
        if table.rules.laying.keep_connected or table.rules.laying.continuing:
            own = Map(table)
            found = [place for place in found if not own.broken_limit(Lay(*place))]
        table.known_places[name] = found
    return table.known_places[name]


def check_placement(table: Table, lay: Lay) -> None:
    own = Map(table)
    if broken := own.broken(own.in_plane(lay)):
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
        tile, may_touch = rules.tileset.tiles[name], rules.laying.may_touch
        self.rotations, self._fewest_neighbours = tile.rotations, fewest_neighbours

        @cache
        def against(side: int, theirs: Edge) -> int:
            turns = enumerate(tile.turned_edges)
            return sum(may_touch(edges[side], theirs) << r for r, edges in turns)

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


def _where_instead(lay: Lay, legal: list[Lay]) -> str:
    if here := [f"r{other.rotation}" for other in legal if other.cell == lay.cell]:
        return f"It fits there as {listed(here, 'or')}."
    nearest = min(
        legal,
        key=lambda other: abs(other.cell[0] - lay.cell[0]) + abs(other.cell[1] - lay.cell[1]),
        default=None,
    )
    return f"The nearest place is {nearest}." if nearest else "It fits nowhere just now."
