"""Everything that changes in one round."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from tilekit.engine.board import Board
from tilekit.engine.chance import Order, Shuffles
from tilekit.engine.copying import shallow_copier
from tilekit.engine.decision import Decision, Place
from tilekit.engine.events import Event
from tilekit.engine.graph import Feature, FeatureGraph
from tilekit.engine.stock import Stock
from tilekit.engine.turns import Turns
from tilekit.language.log import Entry
from tilekit.language.lowering import program_of
from tilekit.model.grid import Cell
from tilekit.model.move import Lay
from tilekit.model.phases import STRAIGHT, bend
from tilekit.model.position import ExtraPiece, Node, PlacedPiece, Position
from tilekit.model.ruleset import Ruleset, Seat
from tilekit.model.terms import NUMBER
from tilekit.model.tile import Band, Tile

Value = Any
"""What a formula gives. A seat is its number from 1, and a cell its x and y. A tile, piece, segment
or feature is a number, and a kind is its name. None is nothing, and lists are never changed."""


class Spot(NamedTuple):
    """Where a piece stands: on a cell, and there perhaps on a segment or on another piece."""

    cell: Cell
    segment: int | None = None
    carrier: int | None = None


class Table:
    __slots__ = (
        "at", "cell_of", "counters", "decision", "earlier_scores", "events", "graph",
        "is_scoring_the_end", "is_traced", "just_laid", "known_places", "last_bend", "log",
        "moves_played", "program", "round", "rules", "scores", "seats", "shuffled", "shuffles",
        "spots", "stock", "surrounded_by", "tile_at", "turns", "unscored", "values",
    )  # fmt: skip

    def __init__(
        self, rules: Ruleset, players: int, pile: Sequence[str], starter: Seat = 1
    ) -> None:
        self.program = program_of(rules, players)
        self.rules = rules = self.program.rules
        self.seats = range(1, players + 1)
        self.round = 1
        self.graph = FeatureGraph(Board(rules.grid, rules.board))
        self.stock = Stock(self.program, pile)
        self.tile_at: dict[Cell, int] = {}
        self.cell_of: dict[int, Cell] = {}
        self.spots: dict[int, Spot] = {}
        """By piece, in the order that they came."""
        self.counters: dict[tuple[str, Value], Value] = {}
        """By name and owner. One that isn't here is as it started."""
        self.scores = dict.fromkeys(self.seats, 0)
        self.earlier_scores = rules.starting_points(players)
        self.last_bend = STRAIGHT
        self.surrounded_by: dict[Cell, tuple[int, ...]] = {}
        """For a cell, the segments that wait on it to be `surrounded`."""
        self.known_places: dict[str, list[Place]] = {}
        """By tile, for the board as it is: a turn asks for them several times."""
        self.unscored: tuple[int, ...] = ()
        """The finished features that wait for their turn's scoring."""
        self.shuffles = Shuffles()
        self.shuffled: tuple[Order, ...] = ()
        self.turns = Turns(players, starter, starter, starter)
        self.at = 0
        """The next instruction."""
        self.values: list[Value] = []
        """The program's variables."""
        self.decision: Decision | None = None
        self.just_laid: Seat | None = None
        """Who laid a tile, if that was the last choice."""
        self.moves_played = 0
        """In the whole game. A lay and its claim are one."""
        self.is_scoring_the_end = False
        self.is_traced = False
        self.log: list[Entry] = []
        self.events: list[Event] = []
        for tile, lay in enumerate(rules.setup, self.stock.first_tile):
            self.lay_tile(tile, lay.cell, lay.rotation)

    @property
    def board(self) -> Board:
        return self.graph.board

    @property
    def position(self) -> Position:
        pieces: dict[Node, PlacedPiece] = {}
        extras = []
        for number, (cell, segment, carrier) in self.spots.items():
            piece = PlacedPiece(self.owner(number), self.stock.kinds[number])
            under = segment if carrier is None else self.spots[carrier].segment
            node = None if under is None else self.graph.nodes[under]
            if node and carrier is None and node not in pieces:
                pieces[node] = piece
            else:
                extras.append(ExtraPiece(cell, node and node[1], piece))
        return Position(dict(self.board.laid), pieces, tuple(extras))

    def owner(self, piece: int) -> Seat:
        return self.program.pieces[piece].owner

    def total(self, seat: Seat) -> int:
        return self.earlier_scores[seat - 1] + self.scores[seat]

    def at_home(self, seat: Seat) -> dict[str, int]:
        """How many of each kind of piece are in a seat's supply."""
        homes = {p.kind: p.home for p in self.program.pieces if p.owner == seat}
        kinds = (name for name, piece in self.rules.pieces.items() if not piece.is_neutral)
        return {kind: len(self.stock.stacks[homes[kind]]) if kind in homes else 0 for kind in kinds}

    def counter(self, name: str, owner: Value = None) -> Value:
        if (name, owner) in self.counters:
            return self.counters[name, owner]
        counter = self.program.counters.get(name)
        if counter is None or counter.holds == NUMBER:
            return self.program.starts.get(name, 0)
        return None

    def seats_from(self, first: Seat) -> list[Seat]:
        return [*self.seats[first - 1 :], *self.seats[: first - 1]]

    def lay_tile(self, tile: int, cell: Cell, rotation: int) -> None:
        self.stock.move(tile, self.stock.laid)
        self.tile_at, self.cell_of = self.tile_at | {cell: tile}, self.cell_of | {tile: cell}
        self._lay(self.stock.kinds[tile], cell, rotation)

    def lay(self, lay: Lay) -> None:
        """Change the board alone, as a search for places does."""
        self._lay(lay.tile, lay.cell, lay.rotation)

    def _lay(self, kind: str, cell: Cell, rotation: int) -> None:
        rules = self.rules
        if rules.laying.continuing:
            self.last_bend = self.bend_of(Lay(kind, cell, rotation)) or self.last_bend
        tile, sites = rules.derived(_with_sites, kind)
        self.graph = self.graph.with_tile(tile, cell, rotation)
        self.known_places = {}
        for index in sites:
            segment, waiting = self.graph.number((cell, index)), self.surrounded_by.copy()
            for near in (cell, *rules.grid.around(cell)):
                waiting[near] = (*waiting.get(near, ()), segment)
            self.surrounded_by = waiting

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

    def spot_of(self, sort: str, place: Value) -> Spot | None:
        """Where a piece would stand on a cell, a segment or a piece."""
        if place is None or (sort == "piece" and place not in self.spots):
            return None
        if sort == "piece":
            return Spot(self.spots[place].cell, carrier=place)
        return Spot(place) if sort == "cell" else Spot(self.graph.nodes[place][0], place)

    def move(self, thing: int, stack: int, spot: Spot | None = None) -> None:
        """Pieces on a lifted piece drop to its cell."""
        if thing in self.spots:
            self.spots = {
                piece: Spot(at.cell) if at.carrier == thing else at
                for piece, at in self.spots.items()
                if piece != thing
            }
        self.stock.move(thing, stack)
        if spot:
            self.spots = self.spots | {thing: spot}

    def pieces_on(self, feature: Feature) -> list[int]:
        segments = feature.segments
        return [piece for piece, spot in self.spots.items() if spot.segment in segments]

    def is_finished(self, feature: Feature) -> bool:
        return feature.is_finished(self.rules.finish_of(feature.terrain))

    def copy(self) -> Table:
        """What isn't copied here is only ever replaced, never changed."""
        twin = _copy_table(self)
        twin.stock, twin.turns = self.stock.copy(), _copy_turns(self.turns)
        twin.counters, twin.scores = self.counters.copy(), self.scores.copy()
        twin.values, twin.log, twin.events = self.values.copy(), self.log.copy(), self.events.copy()
        return twin


def _with_sites(rules: Ruleset, kind: str) -> tuple[Tile, list[int]]:
    """A tile, and those of its segments that are finished by being `surrounded`."""
    tile = rules.tileset.tiles[kind]
    return tile, tile.segments_of(rules.terrains_finished["surrounded"])


_copy_table, _copy_turns = shallow_copier(Table), shallow_copier(Turns)
