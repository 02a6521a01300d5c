"""The kinds of row in a scoring table. Each is a short way to write some `score` steps."""

from dataclasses import dataclass
from typing import Literal

from tilekit.model.fields import cosmetic, written_at
from tilekit.model.findings import Source
from tilekit.model.formula import Formula
from tilekit.model.terms import FEATURE, PIECE, Variable

SCORED_FEATURE = Variable("feature", FEATURE, "row")
SCORED_PIECE = Variable("piece", PIECE, "row")
OWN_PIECES = "own pieces"
"""The word that a row's bare `pieces` stands for."""


@dataclass(frozen=True, kw_only=True)
class _Row:
    condition: Formula | None = None
    """The row pays a seat only if this holds."""
    says: str = cosmetic("")
    source: Source | None = written_at()


@dataclass(frozen=True)
class FeatureRow(_Row):
    """Scores a feature when it is finished or, if it is still held, at the round's end."""

    name: str
    terrains: tuple[str, ...]
    finished: Formula | None = None
    at_end: Formula | None = None
    pays: Literal["majority", "finisher", "everyone"] = "majority"
    """`finisher` needs no piece, and has no `at_end`."""
    largest: Formula | None = None
    """Holds the row's points back to the round's end, and pays only where this was greatest."""


@dataclass(frozen=True)
class PieceRow(_Row):
    """Scores each piece of a kind on the board at the round's end."""

    name: str
    piece: str
    each: Formula


@dataclass(frozen=True)
class TileRow(_Row):
    """Scores each tile as it is laid, for the seat that lays it."""

    name: str
    laid: Formula


@dataclass(frozen=True)
class GoodsRow(_Row):
    """Scores, at the round's end, the seats that have collected a symbol."""

    name: str
    goods: str
    at_end: Formula
    """Here a symbol's name is how many of it the scorer has collected."""
    pays: Literal["majority", "everyone"] = "majority"


@dataclass(frozen=True)
class ListRow(_Row):
    """Pays each seat, at the round's end, for each item of a list."""

    name: str
    items: Formula
    item: Variable
    at_end: Formula
    pays: Literal["everyone", "team"] = "everyone"
    """The team is paid once, and seat 1 keeps its points."""


@dataclass(frozen=True)
class RankRow(_Row):
    """Pays the seats, at the round's end, by their places in some measure. 0 gets no prize."""

    name: str
    measure: Formula
    prizes: tuple[Formula, ...]


Row = FeatureRow | PieceRow | TileRow | GoodsRow | ListRow | RankRow
