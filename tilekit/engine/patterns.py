"""Groups, lines and the like, among some cells, pieces or segments."""

from collections.abc import Sequence
from functools import cache
from itertools import count, takewhile

import networkx as nx

from tilekit.engine.table import Table, Value
from tilekit.engine.words import word
from tilekit.language.patterns import AXES
from tilekit.language.program import MOST_TO_SPLIT
from tilekit.model.grid import Cell, Grid, shifted


class TooManyToSplitError(Exception):
    pass


def _places(table: Table, things: Sequence[Value], sort: str) -> dict[Value, Value]:
    """By thing: its cell, or the segment itself. A piece off the board has no place."""
    if sort == "piece":
        return {piece: table.spots[piece].cell for piece in things if piece in table.spots}
    return {thing: thing for thing in things}


def _beside(table: Table, place: Value, sort: str) -> list[Value]:
    if sort == "segment":
        return [*table.graph.joins.neighbors(place), *table.graph.bordering(place)]
    return [there for _, there, _ in table.board.neighbours(place)]


def _groups(table: Table, places: Sequence[Value], sort: str) -> list[set[Value]]:
    graph: nx.Graph[Value] = nx.Graph()
    graph.add_nodes_from(places)
    graph.add_edges_from((a, b) for a in places for b in _beside(table, a, sort) if b in graph)
    return list(nx.connected_components(graph))


@word("marks of groups")
def marks_of_groups(table: Table, things: Sequence[Value], sort: str) -> list[Value]:
    """The first of each."""
    places = _places(table, things, sort)
    groups = _groups(table, list(places.values()), sort)
    return [next(thing for thing, at in places.items() if at in group) for group in groups]


@word("reach")
def reach(table: Table, start: Sequence[Value], things: Sequence[Value], sort: str) -> list[Value]:
    """What it starts from needn't be in the list."""
    places, first = _places(table, things, sort), set(_places(table, start, sort).values())
    groups = _groups(table, [*first, *places.values()], sort)
    reached = set[Value]().union(*(group for group in groups if group & first))
    return [thing for thing, place in places.items() if place in reached]


def _axes(grid: Grid) -> tuple[Cell, ...]:
    """East and the directions after it, which all lead on in reading order."""
    return grid.steps[1 : 1 + len(grid.sides) // 2]


def _run(cells: set[Cell] | frozenset[Cell], first: Cell, step: Cell) -> list[Cell]:
    return list(takewhile(cells.__contains__, (shifted(first, step, n) for n in count())))


@word("marks of lines")
def marks_of_lines(table: Table, things: Sequence[Value], sort: str) -> list[int]:
    firsts: dict[Cell, int] = {}
    for thing, cell in _places(table, things, sort).items():
        firsts.setdefault(cell, things.index(thing))
    return [
        number * AXES + axis
        for cell, number in firsts.items()
        for axis, step in enumerate(_axes(table.rules.grid))
        if shifted(cell, step) in firsts and shifted(cell, step, -1) not in firsts
    ]


@word("line")
def line(table: Table, mark: int, things: Sequence[Value], sort: str) -> list[Value]:
    places, (number, axis) = _places(table, things, sort), divmod(mark, AXES)
    run = _run(set(places.values()), places[things[number]], _axes(table.rules.grid)[axis])
    return [thing for thing, cell in places.items() if cell in run]


@word("best_split")
def best_split(table: Table, worths: Sequence[int], things: Sequence[Value], sort: str) -> int:
    """Every cell goes into one run, which is no longer than the table."""

    @cache
    def best(cells: frozenset[Cell]) -> int:
        if not cells:
            return 0
        first = min(cells, key=lambda cell: cell[::-1])
        runs = (_run(cells, first, step)[: len(worths)] for step in _axes(table.rules.grid))
        return max(
            worths[n] + best(cells - {*run[: n + 1]}) for run in runs for n in range(len(run))
        )

    groups = _groups(table, list(_places(table, things, sort).values()), "cell")
    if any(len(group) > MOST_TO_SPLIT for group in groups):
        raise TooManyToSplitError
    return sum(best(frozenset(group)) for group in groups)
