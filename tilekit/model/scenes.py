"""Moments of play as plain data, which the engine works out and a rulebook shows."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tilekit.model.findings import Finding
from tilekit.model.grid import Cell
from tilekit.model.position import Node, Position
from tilekit.model.ruleset import Seat


class Payment(NamedTuple):
    seat: Seat
    row: str
    working: str
    """What was scored, and the sum."""
    points: int
    place: Node | None
    """A segment of what was scored, as its own board counts it."""
    board: Seat


class Board(NamedTuple):
    seat: Seat
    """NOBODY for a board that all share."""
    position: Position
    marked: tuple[Cell, ...] = ()
    """The cells of the tile that is being laid."""
    before: Position | None = None
    """Given where the move did more than add to the board."""


@dataclass(frozen=True)
class Example:
    title: str
    boards: tuple[Board, ...]
    story: tuple[str, ...]
    payments: tuple[Payment, ...] = ()
    is_refused: bool = False


class Heap(NamedTuple):
    """What lies in one stack."""

    name: str
    holds: Literal["tile", "piece", "card"]
    kinds: tuple[str, ...]
    owners: tuple[Seat, ...]
    """Of each of its pieces."""
    is_face_up: bool
    each_seat: bool


@dataclass(frozen=True)
class Scenes:
    players: int
    start: Position
    heaps: tuple[Heap, ...]
    """Beside the map, as the first turn begins."""
    played: Position
    examples: tuple[Example, ...] = ()
    warnings: tuple[Finding, ...] = ()
