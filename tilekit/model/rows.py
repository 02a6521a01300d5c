"""The kinds of row in a scoring table."""

from dataclasses import dataclass
from typing import Literal

from tilekit.model.fields import written_at
from tilekit.model.findings import Source
from tilekit.model.formula import FactName, Formula

FEATURE_FACTS: tuple[FactName, ...] = ("tiles", "around", "open_ends", "pieces", "players")
"""The built-in names of feature rows and piece rows, which may also ask what is `touching`."""
TILE_FACTS: tuple[FactName, ...] = ("matches", "neighbours", "around", "players")
GAME_FACTS: tuple[FactName, ...] = ("players",)
"""The built-in names of goods rows, a team's target and the score that ends a game."""


@dataclass(frozen=True)
class FeatureRow:
    """Scores a feature when it is finished or, if it is still held, at the round's end."""

    name: str
    feature: str
    finished: Formula | None = None
    at_end: Formula | None = None
    pays: Literal["majority", "finisher", "everyone"] = "majority"
    """`finisher` needs no piece, and has no `at_end`."""
    largest: Formula | None = None
    """Holds the row's points back to the round's end, and pays only where this was greatest."""
    source: Source | None = written_at()


@dataclass(frozen=True)
class PieceRow:
    """Scores each piece of a kind on the board at the round's end."""

    name: str
    piece: str
    each: Formula
    source: Source | None = written_at()


@dataclass(frozen=True)
class TileRow:
    """Scores each tile as it is laid, for the seat that lays it."""

    name: str
    laid: Formula
    source: Source | None = written_at()


@dataclass(frozen=True)
class GoodsRow:
    """Scores, at the round's end, the seats that have collected a symbol."""

    name: str
    goods: str
    at_end: Formula
    """Here a symbol's name is how many of it the scorer has collected."""
    pays: Literal["majority", "everyone"] = "majority"
    source: Source | None = written_at()


Row = FeatureRow | PieceRow | TileRow | GoodsRow


def formulas_of(row: Row) -> list[Formula]:
    return [value for value in vars(row).values() if isinstance(value, Formula)]
