"""What happens in a game. Every event can tell itself as a sentence."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal

from tilekit.model.grid import Cell, as_written, cell_text
from tilekit.model.move import Act, Draw, Lay, Move, Pass, Spread
from tilekit.model.position import Node, Position
from tilekit.model.ruleset import Seat
from tilekit.model.words import capital, counted, listed, one, spaced

Names = Callable[[Seat], str]
Outcome = Literal["fires", "doesn't fire", "is on offer", "is not on offer", "forbids"]


def hidden(sort: str) -> str:
    return f"a hidden {sort}"


@dataclass(frozen=True)
class Event(ABC):
    cause: str | None = field(default=None, kw_only=True, repr=False, compare=False)
    """The game's own rule that brought it about."""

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
        return f"Phase: {spaced(self.phase)}"


@dataclass(frozen=True)
class Moved(Event):
    seat: Seat
    move: Move
    role: str = ""
    """What the piece that the move placed is called there."""
    segment: Node | None = None
    """Where that piece went."""
    secret: str = ""
    """`tile` or `card`, if it chose one that some seat can't see."""
    declined: tuple[str, ...] = ()
    """For a pass, the names of what it was offered."""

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
            case Act("place" | "claim", target) if target and not self.secret:
                return f"{name(self.seat)} puts {one(_with_names(target, name))}"
            case Act(action, target):
                target = hidden(self.secret) if self.secret else target
                chosen = f"{name(self.seat)} chooses {spaced(action)}"
                return f"{chosen}: {_with_names(target, name)}" if target else chosen
            case Pass():
                declined = ", ".join(self.declined).replace("_", " ")
                return f"{name(self.seat)} passes" + f" (declined: {declined})" * bool(declined)


@dataclass(frozen=True)
class ExtraTurnBegan(Event):
    seat: Seat

    def told(self, name: Names) -> str:
        return f"{name(self.seat)} takes an extra turn"


@dataclass(frozen=True)
class PieceMoved(Event):
    owner: Seat
    piece: str
    origin: str
    to: str
    count: int = 1
    """More than one only `in_brief`."""

    def told(self, name: Names) -> str:
        whose = f"{name(self.owner)}'s" if self.owner else "The"
        pieces, verb = f"{whose} {self.piece}", "goes"
        if self.count > 1:
            pieces, verb = f"{whose} {counted(self.count, self.piece)}".removeprefix("The "), "go"
        origin = "" if self.origin == "at home" else f" {_with_names(self.origin, name)}"
        to = "home" if self.to == "home" else f"to {_with_names(self.to, name)}"
        return f"{pieces}{origin} {verb} {to}"


@dataclass(frozen=True)
class TilesMoved(Event):
    count: int
    tiles: tuple[str, ...]
    """Empty if they went face down."""
    to: str
    sort: str = "tile"
    """Or `card`."""
    origin: str = ""

    def told(self, name: Names) -> str:
        which = f" ({listed(self.tiles)})" if self.tiles else ""
        verb = "goes" if self.count == 1 else "go"
        way = _with_names(f"{self.origin} to {self.to}".lstrip(), name)
        return f"{counted(self.count, self.sort)}{which} {verb} {way}"


@dataclass(frozen=True)
class TileShifted(Event):
    tile: str
    origin: Cell
    to: Cell
    """Both are in the plane of all boards."""
    rotation: int

    def told(self, name: Names) -> str:
        origin, to = (cell_text(as_written(cell)) for cell in (self.origin, self.to))
        how = f"turns to r{self.rotation}" if to == origin else f"slides to {to}"
        return f"Tile {self.tile} on {origin} {how}"


@dataclass(frozen=True)
class Shuffled(Event):
    stack: str

    def told(self, name: Names) -> str:
        return f"{_with_names(capital(self.stack), name)} is shuffled"


@dataclass(frozen=True)
class Rolled(Event):
    seat: Seat
    die: str
    face: int

    def told(self, name: Names) -> str:
        return f"{name(self.seat)} rolls {spaced(self.die)}: {self.face}"


@dataclass(frozen=True)
class WentOut(Event):
    seats: tuple[Seat, ...]

    def told(self, name: Names) -> str:
        return f"{listed(map(name, self.seats))} {'is' if len(self.seats) == 1 else 'are'} out"


@dataclass(frozen=True)
class Counted(Event):
    counter: str
    seat: Seat
    """NOBODY unless it is a seat's counter."""
    owner: str
    """Where it is, if it is on the board."""
    value: str

    def told(self, name: Names) -> str:
        counter, value = spaced(self.counter), _with_names(self.value, name)
        counter = f"{name(self.seat)}'s {counter}" if self.seat else capital(counter)
        owner = f" on {_with_names(self.owner, name)}" if self.owner else ""
        return f"{counter}{owner}: now {value}"


@dataclass(frozen=True)
class RuleTried(Event):
    """Told only in a traced game."""

    rule: str
    seat: Seat
    outcome: Outcome
    reason: str

    @property
    def is_idle(self) -> bool:
        return self.outcome in ("doesn't fire", "is not on offer")

    def told(self, name: Names) -> str:
        reason = f": {self.reason}" if self.reason else ""
        return f"Rule {self.rule} {self.outcome} for {name(self.seat)}{reason}"


@dataclass(frozen=True)
class Unplayable(Event):
    seat: Seat
    tile: str
    set_aside: bool
    board_is_full: bool = False

    def told(self, name: Names) -> str:
        if self.board_is_full:
            return f"{name(self.seat)} has {self.tile} left over, since the board is full"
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
    is_on_points: bool = True
    """False if some seat won outright, or outlasted the others."""

    def told(self, name: Names) -> str:
        if self.team_target is not None:
            who = "The team" if len(self.scores) > 1 else name(1)
            if not self.is_on_points:
                return f"{who} {'wins' if self.winners else 'loses'}"
            result = (
                f"{'wins' if self.winners else 'loses'} with {counted(sum(self.scores), 'point')}"
            )
            return f"{who} {result}, against a target of {self.team_target:,}"
        verb = "wins" if len(self.winners) == 1 else "share the win"
        points = f" with {counted(self.scores[self.winners[0] - 1], 'point')}"
        if self.scores.count(self.scores[self.winners[0] - 1]) > len(self.winners):
            points += ", on a tie-break"
        return f"{listed(map(name, self.winners))} {verb}{points * self.is_on_points}"


def in_brief(events: Iterable[Event]) -> Iterator[Event]:
    """Like pieces that go the same way, one after another, are told as one."""
    for event, run in groupby(events):
        alike = list(run)
        yield from [replace(event, count=len(alike))] if isinstance(event, PieceMoved) else alike


def _with_names(text: str, name: Names) -> str:
    return re.sub(r"\b[Ss]eat (1[0-2]|[1-9])\b", lambda found: name(int(found[1])), text)
