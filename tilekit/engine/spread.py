"""The phase in which pieces spread out from those already on the board."""

from dataclasses import dataclass

from tilekit.engine.events import Moved
from tilekit.engine.table import Table
from tilekit.model.grid import cell_text
from tilekit.model.move import IllegalMoveError, Move, Spread
from tilekit.model.naming import find_segment, which_of
from tilekit.model.phases import SpreadPieces
from tilekit.model.position import Node
from tilekit.model.ruleset import Seat
from tilekit.model.words import listed


@dataclass(frozen=True)
class Spreading:
    rule: SpreadPieces

    def begin(self, table: Table, seat: Seat) -> None:
        """Nothing is dealt."""

    def begin_turn(self, table: Table, seat: Seat) -> bool:
        return bool(self._reached(table, seat))

    def placements(self, table: Table, seat: Seat) -> list[Spread]:
        reached = self._reached(table, seat)
        return [self._move_to(table, node) for node in table.graph.joins if node in reached]

    def may_draw(self, table: Table) -> bool:
        return False

    def play(self, table: Table, seat: Seat, move: Move) -> None:
        piece, over = self.rule.piece, self.rule.over
        if not isinstance(move, Spread) or move.piece != piece:
            raise self._refusal(table, seat, f'"{move}" is no move now, as each {piece} spreads')
        where = cell_text(move.cell)
        if move.cell not in table.board.tiles:
            raise self._refusal(table, seat, f"there is no tile at {where}")
        tile = table.board.tiles[move.cell]
        node = move.cell, find_segment(table.rules.grid, tile, over, move.which)
        if node in table.pieces:
            raise self._refusal(table, seat, f"a piece already stands on the {over} at {where}")
        if node not in self._reached(table, seat):
            own = listed(self.rule.from_pieces, "or")
            broken = f"the {over} at {where} joins none that holds seat {seat}'s {own}"
            raise self._refusal(table, seat, broken)
        table.events.append(Moved(seat, self._move_to(table, node), piece, node))
        table.put(seat, piece, node)

    def _reached(self, table: Table, seat: Seat) -> set[Node]:
        """The empty segments that the seat could put a piece on."""
        if not table.in_hand[seat][self.rule.piece]:
            return set()
        return {
            joined
            for node, (owner, piece) in table.pieces.items()
            if owner == seat and piece in self.rule.from_pieces
            if table.graph.segment(node).terrain == self.rule.over
            for joined in table.graph.joins.neighbors(node)
            if joined not in table.pieces
        }

    def _move_to(self, table: Table, node: Node) -> Spread:
        cell, segment = node
        which = which_of(table.rules.grid, table.board.tiles[cell], segment)
        return Spread(self.rule.piece, cell, which)

    def _refusal(self, table: Table, seat: Seat, broken: str) -> IllegalMoveError:
        return IllegalMoveError(broken, f"One legal move is {self.placements(table, seat)[0]}.")
