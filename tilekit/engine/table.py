"""Everything on the table in one round."""

from collections import Counter
from collections.abc import Sequence
from copy import copy

from tilekit.engine.board import Board
from tilekit.engine.events import Event, Scored
from tilekit.engine.graph import Feature, FeatureGraph
from tilekit.engine.stock import Stock
from tilekit.model.grid import Cell
from tilekit.model.move import Lay
from tilekit.model.phases import STRAIGHT, bend
from tilekit.model.position import Node, PlacedPiece, Position
from tilekit.model.ruleset import Ruleset, Seat
from tilekit.model.tile import Band

Place = tuple[str, Cell, int]
"""A tile, a cell and a rotation."""


class Table:
    def __init__(self, rules: Ruleset, players: int, pile: Sequence[str]) -> None:
        self.rules = rules
        self.seats = range(1, players + 1)
        self.graph = FeatureGraph(Board(rules.grid, rules.board))
        self.stock = Stock(pile)
        self.pieces: dict[Node, PlacedPiece] = {}
        pieces = {name: piece.count for name, piece in rules.pieces.items()}
        self.in_hand = {seat: dict(pieces) for seat in self.seats}
        self.goods: dict[Seat, Counter[str]] = {seat: Counter() for seat in self.seats}
        self.last_bend = STRAIGHT
        self.held_back: list[tuple[int, Scored]] = []
        """What the `largest` rows would pay, each with the size of its feature."""
        self.scores = dict.fromkeys(self.seats, 0)
        self.events: list[Event] = []
        self.surrounded_by: dict[Cell, tuple[Node, ...]] = {}
        """For a cell, the segments that wait on it to be `surrounded`."""
        self.known_places: dict[str, list[Place]] = {}
        """By tile, for the board as it is: a turn asks for them several times."""
        for lay in rules.setup:
            self.lay(lay)

    @property
    def board(self) -> Board:
        return self.graph.board

    @property
    def position(self) -> Position:
        return Position(dict(self.board.laid), dict(self.pieces))

    def seats_from(self, first: Seat) -> list[Seat]:
        return [*self.seats[first - 1 :], *self.seats[: first - 1]]

    def seat_after(self, seat: Seat) -> Seat:
        return seat % len(self.seats) + 1

    def lay(self, lay: Lay) -> None:
        self.last_bend = self.bend_of(lay) or self.last_bend
        self.board.lay(self.rules.tileset.tiles[lay.tile], lay.cell, lay.rotation)
        self.graph.add(lay.cell)
        for i in self.board.tiles[lay.cell].segments_of(self.rules.terrains_finished["surrounded"]):
            for cell in (lay.cell, *self.board.grid.around(lay.cell)):
                self.surrounded_by[cell] = (*self.surrounded_by.get(cell, ()), (lay.cell, i))
        self.known_places = {}

    def entries_of(self, lay: Lay) -> list[Band]:
        """The bands by which a tile would join the terrain that must be continued."""
        if (continuing := self.rules.laying.continuing) is None:
            return []
        tile = self.rules.tile_as_laid(lay)
        bands = (band for band, _, _ in self.board.joins(tile, lay.cell))
        return [band for band in bands if tile.terrain_at(band) == continuing.terrain]

    def bend_of(self, lay: Lay) -> int:
        entries = self.entries_of(lay)
        return bend(self.rules.tile_as_laid(lay), entries[0]) if len(entries) == 1 else STRAIGHT

    def put(self, seat: Seat, piece: str, node: Node) -> None:
        self.in_hand[seat][piece] -= 1
        self.pieces[node] = PlacedPiece(seat, piece)

    def pieces_on(self, feature: Feature) -> dict[Node, PlacedPiece]:
        return {node: piece for node, piece in self.pieces.items() if node in feature.nodes}

    def send_home(self, feature: Feature) -> None:
        for node, (seat, piece) in self.pieces_on(feature).items():
            del self.pieces[node]
            self.in_hand[seat][piece] += 1

    def is_finished(self, feature: Feature) -> bool:
        return feature.is_finished(self.rules.finish_of(feature.terrain))

    def pay(self, score: Scored) -> None:
        self.scores[score.seat] += score.points
        self.events.append(score)

    def copy(self) -> "Table":
        twin = copy(self)
        twin.graph, twin.stock = self.graph.copy(), self.stock.copy()
        twin.pieces, twin.scores = dict(self.pieces), dict(self.scores)
        twin.surrounded_by = dict(self.surrounded_by)
        twin.in_hand = {seat: dict(pieces) for seat, pieces in self.in_hand.items()}
        twin.goods = {seat: goods.copy() for seat, goods in self.goods.items()}
        twin.held_back, twin.events = list(self.held_back), list(self.events)
        return twin
