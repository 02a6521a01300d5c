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
    piece: str


@dataclass(frozen=True)
class Position:
    tiles: Mapping[Cell, LaidTile]
    """In the order laid."""
    pieces: Mapping[Node, PlacedPiece]
