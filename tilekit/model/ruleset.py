"""A ruleset: everything about a game that stays the same while it is played."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

from tilekit.model.about import About
from tilekit.model.fields import NOT_A_RULE, cosmetic, cosmetic_mapping, written_at
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.formula import Formula
from tilekit.model.grid import Bounds, Cell, Grid, on_board_of
from tilekit.model.move import Lay
from tilekit.model.phases import LayTiles, Phase
from tilekit.model.rows import Row
from tilekit.model.steps import (
    LayStep,
    RemoveStep,
    RotateStep,
    Rule,
    ScoreStep,
    SlideStep,
    Step,
    Steps,
    formulas_in,
    steps_within,
)
from tilekit.model.terms import NUMBER, Number, Sort, Type, Variable
from tilekit.model.tile import Tile
from tilekit.model.tileset import Back, Icon, TileSet
from tilekit.model.words import counted

T = TypeVar("T")

Seat = int
"""Counted from 1, as players do."""
NOBODY: Seat = 0

COUNTER_LIMIT = 1_000_000

CARD_SIZES = {
    "poker": (63.0, 88.0),
    "bridge": (57.0, 88.0),
    "euro": (59.0, 92.0),
    "mini": (44.0, 68.0),
    "square": (70.0, 70.0),
    "tarot": (70.0, 120.0),
}
"""Width and height, in millimetres."""

CountKey = tuple[
    Literal["pieces", "tiles", "cards", "slots", "draw", "rounds", "start_points"], str
]
"""Which count is meant, and whose: a name, or a seat's number."""
TieBreak = Literal["rounds_won", "shared"] | Formula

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
    is_neutral: bool = False
    """Whether it belongs to the table. If not, each seat has `count` of them."""
    goes_on: tuple[str, ...] | None = None
    """The terrains that it may claim, in every claim. None leaves that to the phase."""
    where: Formula | None = None
    """Its own test of a claim, in place of `only_unclaimed`."""
    varying_strength: Formula | None = None
    """In place of `strength`, where that depends on the game."""
    source: Source | None = written_at()
    values: tuple[tuple[str, int], ...] = ()
    says: str = cosmetic("")
    icon: Icon | Path | None = cosmetic(None)
    stays: bool = False
    """Whether it keeps its place when its feature is scored."""


@dataclass(frozen=True)
class Card:
    name: str
    deck: str
    count: int = 1
    symbols: tuple[str, ...] = ()
    values: tuple[tuple[str, int], ...] = ()
    formulas: tuple[tuple[str, Formula], ...] = ()
    """Its values that depend on the game."""
    title: str = cosmetic("")
    says: str = cosmetic("")
    source: Source | None = written_at()
    art: Icon | Path | None = cosmetic(None)


@dataclass(frozen=True)
class DeckLook:
    """How a deck's cards are printed."""

    size: tuple[float, float] = CARD_SIZES["poker"]
    back: Back = field(default=Back())
    source: Source | None = written_at()


@dataclass(frozen=True)
class Counter:
    name: str
    each: Sort | None = None
    """What has one. None is the table."""
    holds: Type = NUMBER
    start: Formula | None = None
    limit: int = COUNTER_LIMIT
    """It stops so far either side of 0."""
    source: Source | None = written_at()
    faces: tuple[int, ...] = ()
    """A die is a counter of the table's that holds its last roll."""
    says: str = cosmetic("")
    is_shown: bool = cosmetic(True)
    """False for the rules' own bookkeeping."""
    tokens: int | None = cosmetic(None)
    """How many a kit prints for it. None leaves that to the kit."""
    icon: Icon | Path | None = cosmetic(None)


@dataclass(frozen=True)
class Stack:
    name: str
    holds: Literal["tile", "piece", "card"] = "tile"
    each_seat: bool = False
    seen_by: Literal["all", "owner", "nobody"] = "all"
    source: Source | None = written_at()
    is_bag: bool = False
    """Whether a draw takes any of its things by chance."""
    slots: int = 0
    closes_up: bool = False
    """Whether the things in its slots move along when one is taken."""
    sorted_by: Formula | None = None

    @property
    def item(self) -> Variable:
        """What `sorted_by` is about."""
        return Variable(self.holds, Type(self.holds), "sorting")


@dataclass(frozen=True)
class OwnWord:
    """A designer's named formula. Its meaning already stands wherever it is used."""

    name: str
    text: str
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
    """On each board. Those that it has printed on it come first."""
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
    winner_ties: tuple[TieBreak, ...] = ("shared",)
    team_target: Formula | None = None
    counters: Mapping[str, Counter] = field(default_factory=dict)
    stacks: Mapping[str, Stack] = field(default_factory=dict)
    """With the decks."""
    cards: Mapping[str, Card] = field(default_factory=dict)
    """Deck by deck."""
    deck_looks: Mapping[str, DeckLook] = cosmetic_mapping()
    """Those that the designer wrote."""
    printed: tuple[str, ...] = ()
    """The tiles that are part of the board. They never move, and none is in the pile."""
    boards: int = 1
    """One, or one for each seat. That is the most seats, except in `for_players`."""
    rules: Mapping[str, Rule] = field(default_factory=dict)
    setup_steps: Steps = ()
    """Taken after the setup's tiles are laid."""
    varying: Mapping[CountKey, Formula] = field(default_factory=dict)
    """The counts that depend on the players. Elsewhere each stands at its greatest."""
    words: Mapping[str, OwnWord] = cosmetic_mapping()
    name: str = cosmetic("")
    about: About = field(default=About(), metadata=NOT_A_RULE)
    params: Mapping[str, Param] = cosmetic_mapping()
    """Their values already stand in the formulas."""
    targets: Mapping[str, Target] = cosmetic_mapping()
    """By TargetName, or `share.ROW` for a scoring row's share of all points."""
    origin: Origin = field(default=Origin(), compare=False, repr=False)
    sources: Mapping[str, Source] = field(default_factory=dict, compare=False, repr=False)
    """Where each top-level key was written."""
    source: Source | None = written_at()

    def __hash__(self) -> int:
        return hash((self.min_players, self.max_players, tuple(self.tileset.tiles), self.setup))

    def __getstate__(self) -> dict[str, Any]:
        return {part.name: getattr(self, part.name) for part in fields(self)}

    def derived(self, make: Callable[..., T], *args: Hashable) -> T:
        """`make(self, *args)`, which is worked out once and kept with the ruleset."""
        kept = self.__dict__.setdefault("_derived", {})
        if (make, args) not in kept:
            kept[make, args] = make(self, *args)
        found: T = kept[make, args]
        return found

    def for_players(self, players: int) -> "Ruleset":
        """The rules with every count as it is for so many players."""
        varies = self.varying or (self.board.each_seat and self.boards != players)
        return self.derived(_for_players, players) if varies else self

    @cached_property
    def setup_lays(self) -> tuple[Lay, ...]:
        """Those of every board, in the plane of all the boards."""
        seats = range(1, self.boards + 1)
        return tuple(
            replace(lay, cell=on_board_of(seat, lay.cell)) for seat in seats for lay in self.setup
        )

    @cached_property
    def decks(self) -> dict[str, list[Card]]:
        decks: dict[str, list[Card]] = {}
        for card in self.cards.values():
            decks.setdefault(card.deck, []).append(card)
        return decks

    @cached_property
    def shifts_tiles(self) -> bool:
        return any(isinstance(step, SlideStep | RotateStep) for step in self.steps())

    @cached_property
    def sides_may_differ(self) -> bool:
        return self.laying.must_match is not None or bool(self.laying.wild) or self.shifts_tiles

    @cached_property
    def removes_tiles(self) -> bool:
        """Whether a tile can leave its place, if only for a moment."""
        return self.shifts_tiles or any(
            isinstance(step, RemoveStep) or (isinstance(step, LayStep) and step.over)
            for step in self.steps()
        )

    @cached_property
    def lays_simply(self) -> bool:
        """Whether each tile is one cell on one map, where only its neighbours say if it fits."""
        is_aimed = any(isinstance(step, LayStep) and step.onto for step in self.steps())
        is_limited = self.board.each_seat or self.board.span or self.laying.min_matches
        is_odd = self.open_cells or self.removes_tiles or self.tileset.has_large_tiles
        return not (is_limited or is_aimed or is_odd)

    @cached_property
    def open_cells(self) -> tuple[Cell, ...]:
        """Where tiles needn't touch, those of every board. Otherwise there are none."""
        cells = () if self.laying.min_neighbours else tuple(self.board.cells(self.grid))
        return tuple(on_board_of(n + 1, cell) for n in range(self.boards) for cell in cells)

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
        parts = (*self.scoring, *self.pieces.values(), *self.counters.values(), *self.phases)
        holders = (self, *parts, *self.stacks.values(), *self.rules.values(), *self.steps())
        of_cards = (formula for card in self.cards.values() for _, formula in card.formulas)
        held = (formula for holder in holders for formula in formulas_in(holder))
        return [*held, *of_cards, *self.varying.values()]

    def steps(self) -> Iterator[Step]:
        """Every step that the designer wrote."""
        turns = (phase.turn or () for phase in self.phases)
        for steps in (self.setup_steps, *turns, *(rule.steps for rule in self.rules.values())):
            yield from steps_within(steps)

    @cached_property
    def row_names(self) -> tuple[str, ...]:
        """The scoring table's rows, and then those of `score` steps."""
        scored = (step.row for step in self.steps() if isinstance(step, ScoreStep))
        return tuple(dict.fromkeys([*(row.name for row in self.scoring), *scored]))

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
        return (*self.for_players(players).start_points, *[0] * players)[:players]

    def check_players(self, players: int) -> None:
        if players not in self.player_counts:
            message = f"{self.name} is for {self.players_in_words}, not {players}"
            remedy = "Play with that many, or change `players` in the ruleset."
            raise TilekitError(Finding(message, remedy))


def _for_players(rules: Ruleset, players: int) -> Ruleset:
    counts = {key: formula.value_for(players) for key, formula in rules.varying.items()}
    boards = players if rules.board.each_seat else 1
    for name in rules.printed:
        counts["tiles", name] = boards * sum(lay.tile == name for lay in rules.setup)
    tiles = {
        name: replace(tile, count=counts.get(("tiles", name), tile.count))
        for name, tile in rules.tileset.tiles.items()
    }
    pieces = {
        name: replace(piece, count=counts.get(("pieces", name), piece.count))
        for name, piece in rules.pieces.items()
    }
    cards = {
        name: replace(card, count=counts.get(("cards", name), card.count))
        for name, card in rules.cards.items()
    }
    stacks = {
        name: replace(stack, slots=counts.get(("slots", name), stack.slots))
        for name, stack in rules.stacks.items()
    }
    laying = rules.laying
    if laying.draw:
        size = counts.get(("draw", ""), laying.draw.size)
        laying = replace(laying, draw=replace(laying.draw, size=size))
    starts = enumerate((*rules.start_points, *[0] * players)[:players], 1)
    return replace(
        rules,
        tileset=replace(rules.tileset, tiles=tiles),
        pieces=pieces,
        cards=cards,
        stacks=stacks,
        boards=boards,
        phases=tuple(laying if phase is rules.laying else phase for phase in rules.phases),
        rounds=counts.get(("rounds", ""), rules.rounds),
        start_points=tuple(counts.get(("start_points", str(seat)), n) for seat, n in starts),
        varying={},
    )
