"""What lies on the table at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tilekit.model.grid import Cell
from tilekit.model.ruleset import Seat
from tilekit.model.tile import Tile
from tilekit.model.tileset import TileSet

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
    """In the order laid. A tile of several cells is at each of them."""
    pieces: Mapping[Node, PlacedPiece]
    extras: tuple[ExtraPiece, ...] = ()
    parts: Mapping[Cell, int] = field(default_factory=dict)
    """Which of its tile's `cells` lies at a cell, where that is not the first."""
    boards: tuple["Position", ...] = ()
    """By seat, where each has a board of its own. The rest is then empty."""

    def face(self, tileset: TileSet, cell: Cell) -> Tile:
        """What a cell shows, as it lies."""
        name, rotation = self.tiles[cell]
        return tileset.tiles[name].turned(rotation).cells[self.parts.get(cell, 0)][1]
