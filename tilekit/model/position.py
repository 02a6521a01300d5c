"""What lies on the table at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from tilekit.model.grid import Cell
from tilekit.model.ruleset import Seat

Node = tuple[Cell, int]
"""One segment of one laid tile: its cell, and its index in the tile's segments."""


class LaidTile(NamedTuple):
    tile: str
    rotation: int


class PlacedPiece(NamedTuple):
    seat: Seat
    """NOBODY for a neutral piece."""
    piece: str


class ExtraPiece(NamedTuple):
    """A piece that has no segment to itself: it stands on the cell, or with another piece."""

    cell: Cell
    segment: int | None
    piece: PlacedPiece


@dataclass(frozen=True)
class Position:
    tiles: Mapping[Cell, LaidTile]
    """In the order laid."""
    pieces: Mapping[Node, PlacedPiece]
    extras: tuple[ExtraPiece, ...] = ()
