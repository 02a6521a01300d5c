"""What a game asks of each kind of phase."""

from collections.abc import Sequence
from typing import Protocol

from tilekit.engine.table import Table
from tilekit.model.move import Lay, Move, Spread
from tilekit.model.ruleset import Seat


class PhaseInPlay(Protocol):
    """A phase keeps no state of its own: all that changes is on the table."""

    def begin(self, table: Table, seat: Seat) -> None:
        """Set the phase up. `seat` is first to move."""

    def begin_turn(self, table: Table, seat: Seat) -> bool:
        """Do what is forced on a seat, and say whether it then has a move."""

    def placements(self, table: Table, seat: Seat) -> Sequence[Lay | Spread]:
        """The seat's legal moves, without claims and without `draw`."""

    def may_draw(self, table: Table) -> bool:
        """Whether `draw` is a legal move."""

    def play(self, table: Table, seat: Seat, move: Move) -> None:
        """Make a move, or raise a MoveError before anything has changed."""
