"""A record: all that is needed to play a game again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tilekit.model.fields import written_at
from tilekit.model.findings import Source
from tilekit.model.move import Move

Order = tuple[int, ...]
"""The places that a shuffled stack's things came from, counted from 1."""


@dataclass(frozen=True)
class Luck:
    """How chance falls in a round, besides its pile. What this leaves open, the seed decides."""

    cards: tuple[str, ...] = ()
    """Those on top of their decks, in drawing order."""
    shuffles: tuple[Order, ...] = ()
    draws: tuple[str, ...] = ()
    """What comes out of each bag and each die, in turn."""


@dataclass(frozen=True)
class RecordedRound:
    pile: tuple[str, ...]
    """In drawing order, without the setup tiles. A short pile ends the round early."""
    moves: tuple[Move, ...] = ()
    luck: Luck = field(default=Luck())


@dataclass(frozen=True)
class Record:
    ruleset: str
    """A shipped game's name, or a path. In a file, a path is relative to that file."""
    players: int
    rounds: tuple[RecordedRound, ...]
    expect: Mapping[str, object] = field(default_factory=dict)
    """Keys of the replay's result, as JSON, with the values that they should have."""
    seed: int | None = None
    game: int | None = None
    """Which game of the seed's run this was, from 0."""
    bots: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    """Each `KEY=VALUE` given with `--set`. Its key in a file is `set`."""
    fingerprint: str | None = None
    source: Source | None = written_at()

    @property
    def folder(self) -> Path | None:
        """Where the ruleset's path starts from, if the record came from a file."""
        return Path(self.source.file).parent if self.source else None
