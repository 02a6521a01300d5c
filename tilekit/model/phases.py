"""The kinds of phase that a round is made of."""

from dataclasses import dataclass
from typing import Literal

from tilekit.model.fields import cosmetic, written_at
from tilekit.model.findings import Source
from tilekit.model.formula import Formula
from tilekit.model.steps import Steps
from tilekit.model.tile import Band, Edge, Tile, edges_fit, edges_match

STRAIGHT, LEFT, RIGHT = 0, -1, 1


@dataclass(frozen=True)
class Claiming:
    """Which pieces may go on which terrains of the tile just laid."""

    pieces: tuple[str, ...]
    features: tuple[str, ...]
    only_unclaimed: bool = True


@dataclass(frozen=True)
class Continuing:
    """A tile that has this terrain must join it to the board's."""

    terrain: str
    bends: Literal["any", "alternate"] = "any"


@dataclass(frozen=True)
class Drawing:
    """Tiles to choose from: a hidden hand for each seat, or one face-up market for all."""

    kind: Literal["hand", "market"]
    size: int


@dataclass(frozen=True, kw_only=True)
class _Phase:
    turn: Steps | None = None
    """None is the usual turn of its kind."""
    until: Formula | None = None
    laps: int | None = None
    order: Formula | None = None
    """The seats, or their pieces, that take a turn each in a lap."""
    says: str = cosmetic("")
    source: Source | None = written_at()


@dataclass(frozen=True)
class LayTiles(_Phase):
    """The phase whose keys every `lay` and `claim` of the game obeys."""

    name: str = cosmetic("")
    min_neighbours: int = 1
    unplayable: Literal["discard", "set_aside"] = "discard"
    draw: Drawing | None = None
    """None draws one tile a turn."""
    must_match: tuple[str, ...] | None = None
    """None is every terrain."""
    keep_connected: tuple[str, ...] = ()
    continuing: Continuing | None = None
    claim: Claiming | None = None
    min_matches: int = 0
    wild: tuple[str, ...] = ()
    """A side of only these terrains matches any other."""

    def is_wild(self, edge: Edge) -> bool:
        return all(terrain in self.wild for terrain in edge)

    def may_touch(self, ours: Edge, theirs: Edge) -> bool:
        return edges_fit(ours, theirs, self.must_match) or self.match(ours, theirs)

    def match(self, ours: Edge, theirs: Edge) -> bool:
        return edges_match(ours, theirs) or self.is_wild(ours) or self.is_wild(theirs)


@dataclass(frozen=True)
class SpreadPieces(_Phase):
    piece: str
    over: str
    from_pieces: tuple[str, ...]
    name: str = cosmetic("")


@dataclass(frozen=True)
class OwnTurns(_Phase):
    """A phase that is nothing but its own `turn`."""

    name: str = cosmetic("")


Phase = LayTiles | SpreadPieces | OwnTurns


def bend(tile: Tile, entry: Band) -> int:
    """Which way a path turns when it enters by this band. An end or a fork counts as straight."""
    exits = [band for band in tile.segments[tile.segment_at[entry]].bands if band != entry]
    if len(exits) != 1:
        return STRAIGHT
    sides = len(tile.edges)
    clockwise = (exits[0].side - entry.side) % sides
    if clockwise in (0, sides // 2):
        return STRAIGHT
    return LEFT if clockwise < sides // 2 else RIGHT
