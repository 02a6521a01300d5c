"""What happens in a game. Every event can tell itself as a sentence."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from tilekit.model.grid import cell_text
from tilekit.model.move import Draw, Lay, Move, Spread
from tilekit.model.position import Node, Position
from tilekit.model.ruleset import Seat
from tilekit.model.words import counted, listed

Names = Callable[[Seat], str]


class Event(ABC):
    @abstractmethod
    def told(self, name: Names) -> str:
        """The event as a sentence, calling each seat by `name(seat)`."""

    def __str__(self) -> str:
        return self.told(lambda seat: f"Seat {seat}")


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int
    starter: Seat

    def told(self, name: Names) -> str:
        return f"Round {self.round}: {name(self.starter)} starts"


@dataclass(frozen=True)
class PhaseBegan(Event):
    phase: str

    def told(self, name: Names) -> str:
        return f"Phase: {self.phase.replace('_', ' ')}"


@dataclass(frozen=True)
class Moved(Event):
    seat: Seat
    move: Move
    role: str = ""
    """What the piece that the move placed is called there."""
    segment: Node | None = None
    """Where that piece went."""

    def told(self, name: Names) -> str:
        match self.move:
            case Lay(tile, cell, rotation, claim):
                laid = f"{name(self.seat)} lays {tile} at {cell_text(cell)} r{rotation}"
                if claim is None:
                    return laid
                return f"{laid} and claims the {claim.terrain}{claim.which} ({self.role})"
            case Spread(piece, cell):
                return f"{name(self.seat)} puts 1 {piece} on {cell_text(cell)}"
            case Draw():
                return f"{name(self.seat)} draws rather than lay a face-up tile"


@dataclass(frozen=True)
class Unplayable(Event):
    seat: Seat
    tile: str
    set_aside: bool

    def told(self, name: Names) -> str:
        verb = "sets aside" if self.set_aside else "discards"
        return f"{name(self.seat)} {verb} {self.tile}, which fits nowhere"


@dataclass(frozen=True)
class Skipped(Event):
    seat: Seat

    def told(self, name: Names) -> str:
        return f"{name(self.seat)} can't move"


@dataclass(frozen=True)
class Scored(Event):
    seat: Seat
    row: str
    points: int
    reason: str
    """What was scored, and the sum."""
    role: str = ""
    """What the scorer's piece there is called, if there is one."""
    segments: frozenset[Node] = frozenset()
    at_end: bool = False

    def told(self, name: Names) -> str:
        scorer = f"{name(self.seat)}'s {self.role}" if self.role else name(self.seat)
        return f"{scorer}: {self.reason}"


@dataclass(frozen=True)
class Collected(Event):
    seat: Seat
    symbol: str
    count: int

    def told(self, name: Names) -> str:
        return f"{name(self.seat)} collects {self.count} × {self.symbol}"


@dataclass(frozen=True)
class RoundEnded(Event):
    round: int
    scores: tuple[int, ...]
    """What each seat scored in this round."""
    position: Position
    discarded: tuple[str, ...]
    left_over: tuple[str, ...]
    """The tiles still set aside, held or in the pile."""

    def told(self, name: Names) -> str:
        scores = (f"{name(seat)} scored {score}" for seat, score in enumerate(self.scores, 1))
        return f"Round {self.round} is over: {listed(scores)}"


@dataclass(frozen=True)
class GameEnded(Event):
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]
    team_target: int | None = None

    def told(self, name: Names) -> str:
        if self.team_target is not None:
            who = "The team" if len(self.scores) > 1 else name(1)
            result = (
                f"{'wins' if self.winners else 'loses'} with {counted(sum(self.scores), 'point')}"
            )
            return f"{who} {result}, against a target of {self.team_target:,}"
        verb = "wins" if len(self.winners) == 1 else "share the win"
        return f"{listed(map(name, self.winners))} {verb} with {counted(max(self.scores), 'point')}"
