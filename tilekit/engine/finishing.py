"""Which features a tile has just finished."""

from collections.abc import Iterator

from tilekit.engine.table import Table
from tilekit.model.grid import Cell


def finished_by(table: Table, cell: Cell) -> list[int]:
    """Those on the tile itself in its own order, and then any others from the oldest."""
    graph = table.graph
    order: dict[int, tuple[bool, int]] = {}
    for segment in _might_be_finished(table, cell):
        if table.is_finished(feature := graph.feature_of(segment)):
            own = feature.segments.intersection(graph.segments_on(cell))
            order[feature.oldest] = not own, min(own, default=feature.oldest)
    return sorted(order, key=order.__getitem__) if order else []


def _might_be_finished(table: Table, cell: Cell) -> Iterator[int]:
    """The segments that were unfinished before this cell had a tile, and may not be now."""
    graph, closing = table.graph, table.rules.terrains_finished["closed"]
    board = graph.board
    tile, open_sides = board.tiles[cell], board.open_sides(cell)
    for number, segment in enumerate(tile.segments, graph.firsts[cell]):
        if segment.terrain in closing and open_sides.isdisjoint(segment.sides):
            yield number
    if table.rules.sides_may_differ:
        # A side that doesn't match closes the neighbour's segments without joining them.
        for side, there, neighbour in board.neighbours(cell):
            for band, index in neighbour.rim[board.grid.opposite(side)]:
                if neighbour.terrain_at(band) in closing:
                    yield graph.number((there, index))
    for number in table.surrounded_by.get(cell, ()):
        if not any(map(board.is_empty, board.grid.around(graph.nodes[number][0]))):
            yield number
