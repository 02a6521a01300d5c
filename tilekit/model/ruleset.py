"""A ruleset: everything about a game that stays the same while it is played."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, get_args

from tilekit.model.fields import cosmetic, cosmetic_mapping, written_at
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.formula import Formula, Number
from tilekit.model.grid import Bounds, Grid
from tilekit.model.move import Lay
from tilekit.model.phases import LayTiles, Phase
from tilekit.model.rows import Row, formulas_of
from tilekit.model.tile import Tile
from tilekit.model.tileset import TileSet
from tilekit.model.words import counted

Seat = int
"""Counted from 1, as players do."""

Finish = Literal["closed", "surrounded", "never"]

TargetName = Literal[
    "seat_advantage", "tie_rate", "team_win_rate", "mean_score", "winning_margin",
    "unlaid_tiles", "stall_rate", "comeback_rate", "lead_changes", "choices_per_turn",
]  # fmt: skip


@dataclass(frozen=True)
class Piece:
    name: str
    count: int
    strength: int = 1
    source: Source | None = written_at()


@dataclass(frozen=True)
class FeatureRule:
    terrain: str
    finished: Finish = "never"
    goods: tuple[str, ...] = ()
    """The symbols that go to whoever finishes such a feature."""
    role: str | None = cosmetic(None)
    source: Source | None = written_at()


@dataclass(frozen=True)
class Param:
    value: int
    source: Source | None = written_at()


@dataclass(frozen=True)
class Target:
    """The range in which the designer wants a balance figure. Rates are percentages."""

    min: float | None = None
    max: float | None = None
    source: Source | None = written_at()


@dataclass(frozen=True)
class Origin:
    """How a ruleset was asked for, so that a record or a command can ask for it again."""

    game: str = ""
    """A shipped game's name, or a path."""
    settings: tuple[str, ...] = ()
    """Each `KEY=VALUE` given with `--set`."""
    files: tuple[str, ...] = ()
    """Every file that was read, the ruleset's own first."""


@dataclass(frozen=True)
class Ruleset:
    """The rules of a game, with its tiles. Mappings keep the order in which they were written."""

    tileset: TileSet
    """All of the game's sets as one, with the ruleset's own `tiles` changes made."""
    min_players: int
    max_players: int
    phases: tuple[Phase, ...]
    """Exactly one lays tiles, since a round has one pile."""
    setup: tuple[Lay, ...] = ()
    pile: tuple[str, ...] = ()
    """The groups that come first."""
    board: Bounds = field(default=Bounds())
    pieces: Mapping[str, Piece] = field(default_factory=dict)
    features: Mapping[str, FeatureRule] = field(default_factory=dict)
    scoring: tuple[Row, ...] = ()
    majority_ties: Literal["full", "split", "none"] = "full"
    start_points: tuple[int, ...] = ()
    """By seat. Seats past its end start with none."""
    rounds: int = 1
    next_starter: Literal["next", "loser"] = "next"
    end_score: Formula | None = None
    winner_ties: tuple[Literal["rounds_won", "shared"], ...] = ("shared",)
    team_target: Formula | None = None
    name: str = cosmetic("")
    params: Mapping[str, Param] = cosmetic_mapping()
    """Their values already stand in the formulas."""
    targets: Mapping[str, Target] = cosmetic_mapping()
    """By TargetName, or `share.ROW` for a scoring row's share of all points."""
    origin: Origin = field(default=Origin(), compare=False, repr=False)
    sources: Mapping[str, Source] = field(default_factory=dict, compare=False, repr=False)
    """Where each top-level key was written."""
    source: Source | None = written_at()

    @property
    def grid(self) -> Grid:
        return self.tileset.grid

    @property
    def player_counts(self) -> range:
        return range(self.min_players, self.max_players + 1)

    @property
    def players_in_words(self) -> str:
        """`2 to 5 players`."""
        fewest = f"{self.min_players} to " if len(self.player_counts) > 1 else ""
        return fewest + counted(self.max_players, "player")

    @property
    def formulas(self) -> list[Formula]:
        in_rows = [formula for row in self.scoring for formula in formulas_of(row)]
        return [*in_rows, *filter(None, (self.end_score, self.team_target))]

    @property
    def params_used(self) -> set[str]:
        terms = (term for formula in self.formulas for term in formula.terms())
        return {term.param for term in terms if isinstance(term, Number) and term.param}

    @cached_property
    def laying(self) -> LayTiles:
        return next(phase for phase in self.phases if isinstance(phase, LayTiles))

    def tile_as_laid(self, lay: Lay) -> Tile:
        return self.tileset.tiles[lay.tile].turned(lay.rotation)

    def role_of(self, piece: str, terrain: str) -> str:
        """What a piece is called on a terrain. Where there are several kinds, it says which."""
        role = self.features[terrain].role if terrain in self.features else None
        if role is None:
            return piece
        return role if piece == next(iter(self.pieces)) else f"{piece} {role}"

    def finish_of(self, terrain: str) -> Finish:
        return self.features[terrain].finished if terrain in self.features else "never"

    @cached_property
    def terrains_finished(self) -> dict[Finish, set[str]]:
        terrains = self.tileset.terrains
        return {way: {t for t in terrains if self.finish_of(t) == way} for way in get_args(Finish)}

    def starting_points(self, players: int) -> tuple[int, ...]:
        return (*self.start_points, *[0] * players)[:players]

    def check_players(self, players: int) -> None:
        if players not in self.player_counts:
            message = f"{self.name} is for {self.players_in_words}, not {players}"
            remedy = "Play with that many, or change `players` in the ruleset."
            raise TilekitError(Finding(message, remedy))
