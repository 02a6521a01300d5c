"""Which tiles an empty cell could take, going by the edges of one cell alone."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache

from tilekit.engine.board import Board, Facing
from tilekit.engine.game import Game
from tilekit.engine.table import Table
from tilekit.model.grid import Cell, on_board_of, seat_of
from tilekit.model.move import Lay
from tilekit.model.pile import pile_counts
from tilekit.model.ruleset import Ruleset
from tilekit.model.tile import Edge, Tile, edges_fit

TurnedTile = tuple[str, int]
"""A tile's name and a rotation."""


class FittingTiles:
    """The kinds of tile in a game's pile. Sides must fit as `must_match` says."""

    def __init__(self, rules: Ruleset, must_match: Collection[str] | None) -> None:
        self._must_match, self._match = must_match, rules.laying.match
        self._all: set[TurnedTile] = set()
        self._showing: list[defaultdict[Edge, set[TurnedTile]]] = [
            defaultdict(set) for _ in rules.grid.sides
        ]
        for name in pile_counts(rules):
            tile = rules.tileset.tiles[name]
            for rotation in tile.rotations:
                self._all.add((name, rotation))
                for side, edge in enumerate(tile.turned(rotation).edges):
                    self._showing[side][edge].add((name, rotation))
        self._mates = cache(self._find_mates)
        self.tiles_for = cache(self._find_tiles)

    def turns_for(self, facing: Facing) -> set[TurnedTile]:
        mates = [self._mates(side, theirs) for side, theirs in enumerate(facing) if theirs]
        return set.intersection(*mates or [self._all])

    def _find_tiles(self, facing: Facing) -> frozenset[str]:
        return frozenset(name for name, _ in self.turns_for(facing))

    def _find_mates(self, side: int, theirs: Edge) -> set[TurnedTile]:
        showing = self._showing[side]
        return set().union(*(showing[ours] for ours in showing if self._fits(ours, theirs)))

    def _fits(self, ours: Edge, theirs: Edge) -> bool:
        return edges_fit(ours, theirs, self._must_match) or self._match(ours, theirs)


def kinds_left(table: Table) -> list[str]:
    """Each tile that is neither laid nor out of play."""
    return [table.stock.kinds[tile] for tile in table.stock.left_over()]


def facings_after(board: Board, tile: Tile, cell: Cell) -> Iterator[tuple[Cell, Facing]]:
    """The empty cells beside one, each as it would be once a turned tile lay in that one."""
    for side, edge in enumerate(tile.edges):
        if board.is_empty(beside := board.grid.across(cell, side)):
            facing = list(board.frontier.get(beside) or [None] * len(tile.edges))
            facing[board.grid.opposite(side)] = edge
            yield beside, tuple(facing)


def _faces_of(game: Game, lay: Lay) -> list[tuple[Cell, Tile]]:
    """What a lay by the seat to move would put where, in the plane of all boards."""
    first = on_board_of(game.table.board_of(game.seat), lay.cell)
    return game.rules.tile_as_laid(lay).cells_at(first)


def terrains_joined(game: Game, lay: Lay) -> list[str]:
    """The terrain of each band that would join another tile's."""
    board, faces = game.table.board, _faces_of(game, lay)
    return [face.segments[i].terrain for cell, face in faces for _, i, _ in board.joins(face, cell)]


def snugness(game: Game, lay: Lay) -> int:
    """High if many sides would touch other tiles, and no cell would be wasted."""
    touching = sum(1 for cell, _ in _faces_of(game, lay) for _ in game.table.board.neighbours(cell))
    return touching - 10 * _shut_in_by(game, lay)


def _shut_in_by(game: Game, lay: Lay) -> int:
    """How many empty cells would be left all alone, and so too small for a large tile."""
    if not game.rules.tileset.has_large_tiles:
        return 0
    board, cells = game.table.board, [cell for cell, _ in _faces_of(game, lay)]
    filled = [*cells, *board.cells_of(seat_of(cells[0]))]

    def free_beside(cell: Cell) -> set[Cell]:
        beside = (board.grid.across(cell, side) for side in range(len(board.grid.sides)))
        empty = (near for near in beside if near not in cells and board.is_empty(near))
        return {near for near in empty if board.bounds.fit_in_span([near, *filled])}

    return sum(not free_beside(near) for near in set().union(*map(free_beside, cells)))


def is_in_span(board: Board, cell: Cell) -> bool:
    return not board.bounds.span or board.bounds.fit_in_span([cell, *board.cells_of(seat_of(cell))])


def neighbours_in(facing: Iterable[Edge | None]) -> int:
    return sum(edge is not None for edge in facing)
