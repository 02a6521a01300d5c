"""Everything that changes in one round."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from tilekit.engine.board import Board
from tilekit.engine.chance import Chance
from tilekit.engine.copying import shallow_copier
from tilekit.engine.decision import Decision, Place
from tilekit.engine.events import Event
from tilekit.engine.graph import Feature, FeatureGraph
from tilekit.engine.stock import Stock
from tilekit.engine.turns import Turns
from tilekit.language import things
from tilekit.language.log import Entry
from tilekit.language.lowering import program_of
from tilekit.model.grid import Cell, as_written, seat_of
from tilekit.model.move import Lay
from tilekit.model.phases import STRAIGHT, bend
from tilekit.model.position import ExtraPiece, Node, PlacedPiece, Position
from tilekit.model.record import Luck
from tilekit.model.ruleset import Ruleset, Seat
from tilekit.model.terms import NUMBER
from tilekit.model.tile import Band, Tile

Value = Any
"""What a formula gives. A seat is its number from 1, and a cell its place in the plane of all
boards. A thing, a segment or a feature is a number, and a kind is its name. None is nothing,
and lists are never changed."""


class Spot(NamedTuple):
    """Where a piece stands: on a cell, and there perhaps on a segment or on another piece."""

    cell: Cell
    segment: int | None = None
    carrier: int | None = None


class BoardChange(NamedTuple):
    """A tile that came onto the board, or with no cell, that left it."""

    tile: int
    kind: str
    cell: Cell | None = None
    rotation: int = 0


_NO_CHANCE = Chance()


class Table:
    __slots__ = (
        "at", "cell_of", "chance", "counters", "decision", "earlier_scores", "events", "graph",
        "history", "is_scoring_the_end", "is_traced", "just_laid", "known_places", "last_bends",
        "log", "luck", "moves_played", "program", "riders", "round", "rules", "scores", "seats",
        "spots", "stock", "surrounded_by", "tile_at", "turns", "unscored", "values",
    )  # fmt: skip

    def __init__(
        self,
        rules: Ruleset,
        players: int,
        pile: Sequence[str],
        starter: Seat = 1,
        chance: Chance = _NO_CHANCE,
    ) -> None:
        self.program = program_of(rules, players)
        self.rules = rules = self.program.rules
        self.seats = range(1, players + 1)
        self.round = 1
        self.graph = FeatureGraph(Board(rules.grid, rules.board, rules.open_cells))
        self.stock = Stock(self.program, pile, chance.cards(rules))
        self.tile_at: dict[Cell, int] = {}
        self.cell_of: dict[int, Cell] = {}
        """Where each laid tile has its cell 0,0."""
        self.history: tuple[BoardChange, ...] = ()
        self.spots: dict[int, Spot] = {}
        """By piece, in the order that they came."""
        self.riders: dict[int, int] = {}
        """For each piece on a tile that has not been laid, that tile."""
        self.counters: dict[tuple[str, Value], Value] = {}
        """By name and owner. One that isn't here is as it started."""
        self.scores = dict.fromkeys(self.seats, 0)
        self.earlier_scores = rules.starting_points(players)
        self.last_bends: dict[Seat, int] = {}
        """By board."""
        self.surrounded_by: dict[Cell, tuple[int, ...]] = {}
        """For a cell, the segments that wait on it to be `surrounded`."""
        self.known_places: dict[str, list[Place]] = {}
        """By tile, for the board as it is: a turn asks for them several times."""
        self.unscored: tuple[int, ...] = ()
        """The finished features that wait for their turn's scoring."""
        self.chance = chance
        self.luck = Luck()
        """The shuffles and draws so far."""
        self.turns = Turns(players, starter, starter, starter)
        self.at = 0
        """The next instruction."""
        self.values: list[Value] = []
        """The program's variables."""
        self.decision: Decision | None = None
        self.just_laid: Seat | None = None
        """Who laid a tile of one cell, if that was the last choice."""
        self.moves_played = 0
        """In the whole game. A lay and its claim are one."""
        self.is_scoring_the_end = False
        self.is_traced = False
        self.log: list[Entry] = []
        self.events: list[Event] = []
        for tile, lay in enumerate(rules.setup_lays, self.stock.first_tile):
            self.lay_tile(tile, lay.cell, lay.rotation)

    @property
    def board(self) -> Board:
        return self.graph.board

    @property
    def position(self) -> Position:
        if self.rules.board.each_seat:
            return Position({}, {}, boards=tuple(map(self._position_on, self.seats)))
        return self._position_on(1)

    def _position_on(self, board: Seat) -> Position:
        pieces: dict[Node, PlacedPiece] = {}
        extras = []
        for number, (cell, segment, carrier) in self.spots.items():
            if seat_of(cell) != board:
                continue
            piece = PlacedPiece(self.owner(number), self.stock.kinds[number])
            under = segment if carrier is None else self.spots[carrier].segment
            node = None if under is None else (as_written(cell), self.graph.nodes[under][1])
            if node and carrier is None and node not in pieces:
                pieces[node] = piece
            else:
                extras.append(ExtraPiece(as_written(cell), node and node[1], piece))
        if self.rules.lays_simply:
            return Position(dict(self.board.laid), pieces, tuple(extras))
        tiles = {as_written(cell): self.board.laid[cell] for cell in self.board.cells_of(board)}
        parts = {
            as_written(cell): part
            for tile in self.cell_of
            for part, cell in enumerate(self.cells_of(tile))
            if part and seat_of(cell) == board
        }
        return Position(tiles, pieces, tuple(extras), parts)

    def board_of(self, seat: Seat) -> Seat:
        """The seat as whose board this one's lies in the plane."""
        return seat if self.rules.board.each_seat else 1

    def cells_of(self, tile: int) -> list[Cell]:
        if (cell := self.cell_of.get(tile)) is None:
            return []
        return [there for there, _ in self.board.tiles[cell].cells_at(cell)]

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
        list(self.laying_tile(tile, cell, rotation))

    def laying_tile(self, tile: int, cell: Cell, rotation: int) -> Iterator[Cell]:
        """Lay a tile cell by cell, and give each as it has been filled."""
        kind = self.stock.kinds[tile]
        self.stock.move(tile, self.stock.laid)
        self.cell_of = self.cell_of | {tile: cell}
        self.history += (BoardChange(tile, kind, cell, rotation),)
        for filled in self._filling(kind, cell, rotation):
            self.tile_at = self.tile_at | {filled: tile}
            yield filled

    def lay(self, lay: Lay) -> None:
        """Change the board alone, as a search for places does."""
        list(self._filling(lay.tile, lay.cell, lay.rotation))

    def _filling(self, kind: str, first: Cell, rotation: int) -> Iterator[Cell]:
        rules, self.known_places = self.rules, {}
        if rules.laying.continuing and (bent := self.bend_of(Lay(kind, first, rotation))):
            self.last_bends = self.last_bends | {seat_of(first): bent}
        for (x, y), face, sites in rules.derived(_faces, kind, rotation):
            cell = first[0] + x, first[1] + y
            self.graph = self.graph.with_tile(face, cell, rotation)
            for index in sites:
                segment, waiting = self.graph.number((cell, index)), self.surrounded_by.copy()
                for near in (cell, *rules.grid.around(cell)):
                    waiting[near] = (*waiting.get(near, ()), segment)
                self.surrounded_by = waiting
            yield cell

    def take_off(self, tile: int) -> None:
        """Clear a tile's cells. The tile and the pieces on it are the caller's to move."""
        cells = self.cells_of(tile)
        self.history += (BoardChange(tile, self.stock.kinds[tile]),)
        self.graph, self.known_places = self.graph.without(cells), {}
        self.tile_at = {cell: other for cell, other in self.tile_at.items() if other != tile}
        self.cell_of = {other: cell for other, cell in self.cell_of.items() if other != tile}
        self.surrounded_by = {
            cell: tuple(segment for segment in waiting if segment in self.graph.joins)
            for cell, waiting in self.surrounded_by.items()
        }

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
        """Where a piece would stand on a cell, a tile, a segment or a piece, if that is laid."""
        if sort == "tile":
            sort, place = "cell", self.cell_of.get(place)
        if place is None or (sort == "piece" and place not in self.spots):
            return None
        if sort == "piece":
            return Spot(self.spots[place].cell, carrier=place)
        return Spot(place) if sort == "cell" else Spot(self.graph.nodes[place][0], place)

    def put(self, piece: int, sort: str, place: Value) -> None:
        """Stand a piece on a place that it can stand on."""
        spot = self.spot_of(sort, place)
        self.move(piece, self.stack_for(spot), spot)
        if spot is None:
            self.riders = self.riders | {piece: place}

    def stack_for(self, spot: Spot | None) -> int:
        return self.stock.placed if spot else self.program.stack_number(things.PIECES_ON_TILES)

    def move(self, thing: int, stack: int, spot: Spot | None = None) -> None:
        """Pieces on a lifted piece drop to its cell."""
        if thing in self.spots:
            self.spots = {
                piece: Spot(at.cell) if at.carrier == thing else at
                for piece, at in self.spots.items()
                if piece != thing
            }
        if thing in self.riders:
            self.riders = {piece: tile for piece, tile in self.riders.items() if piece != thing}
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


def _faces(rules: Ruleset, kind: str, rotation: int) -> list[tuple[Cell, Tile, list[int]]]:
    """A turned tile's cells, each with its segments that are finished by being `surrounded`."""
    sites, tile = rules.terrains_finished["surrounded"], rules.tileset.tiles[kind].turned(rotation)
    return [(offset, face, face.segments_of(sites)) for offset, face in tile.cells]


_copy_table, _copy_turns = shallow_copier(Table), shallow_copier(Turns)
