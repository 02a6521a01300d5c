"""A round of a game as one list of instructions, which both engines run.

Every piece, card and tile is a *thing* with a number, and lies in exactly one stack at a time: the
board and each supply are stacks too. Pieces come first, by kind and then by seat. Cards follow in
the order dealt, and then tiles: the setup's, and the pile's in the order dealt.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.formula import Formula
from tilekit.model.ruleset import NOBODY, Counter, Ruleset, Seat, Stack
from tilekit.model.steps import Ending, Rule
from tilekit.model.terms import Call, Each, Sort, Term, Variable

MOST_INSTRUCTIONS = 20_000
"""With every rule written out wherever it can fire."""
MOST_TURNS = 10_000
"""In one phase, besides one for each piece."""
MOST_REPEATS = 10_000
MOST_ITEMS = 100_000
"""In one turn: the times round all `repeat` and `while` loops, and the items of all `for` loops."""
MOST_REDRAWS = 20
"""In one turn, for each tile of the game. Only tiles that keep coming back can pass it."""

MOST_REMOVALS = 250
"""How often tiles may be taken off the board, slid or rotated in one round."""
MOST_TO_SPLIT = 24
"""The cells in a group that `best_split` searches."""
WON, FIRST_OUT = 1, -100
"""A seat's *fate* is 0 while it plays. Those that go out later have a greater one."""
KIND_NAMES = {
    "terrain": "terrain", "kind of tile": "tile", "kind of piece": "piece", "kind of card": "card",
}  # fmt: skip
"""For each sort of kind, its key in `Program.numbers`."""
ENDINGS: tuple[Ending, ...] = ("phase", "round", "game")
"""Each takes in those before it. Engines count them from 1."""


class Label:
    """A place among the instructions."""

    at = -1


@dataclass(frozen=True)
class Let:
    variable: Variable
    value: Term


@dataclass(frozen=True)
class Jump:
    to: Label
    unless: Term | None = None
    cost: int = 0
    """What it adds to the turn's items."""
    draws_again: bool = False


@dataclass(frozen=True)
class Next:
    """Take a list's next item, or leave the loop."""

    variable: Variable
    items: Variable
    taken: Variable
    done: Label
    cost: int = 0


@dataclass(frozen=True)
class NextFinished:
    """Take the next feature that waits to be scored, or leave the loop."""

    variable: Variable
    done: Label


@dataclass(frozen=True)
class Fire:
    rule: str
    condition: Formula | None
    skip: Label


class Limit(NamedTuple):
    """A test that a choice must pass, and the refusal of one that fails it."""

    test: Term
    refusal: str
    rule: str | None = None
    """The rule that `forbids`."""


@dataclass(frozen=True)
class Offer:
    """Some of a decision's choices. Taking one lays, places or names it, and goes on at `then`."""

    kind: int
    """LAY, CLAIM, PLACE, CHOOSE or ACT."""
    name: str
    then: Label
    items: Term | None = None
    """The tiles, the pieces, or whatever is chosen."""
    onto: Term | None = None
    """For a lay, the cells that it may cover or the spaces that it may fill."""
    item: Variable | None = None
    target: Variable | None = None
    """These two hold a choice, while `limits` judge it and once it is taken."""
    limits: tuple[Limit, ...] = ()
    rule: str | None = None
    condition: Formula | None = None
    """The rule whose action this is, and its `if`."""
    is_built_in: bool = False
    """Whether a phase's keys made it, and so it has a notation of its own."""
    is_usual_claim: bool = False
    """Whether it offers the seat's pieces at home, on the new tile."""
    avoid: Limit | None = None
    """A limit that is dropped if no choice passes it."""
    keeps: tuple[str, ...] = ()

    @property
    def covers(self) -> bool:
        return self.onto is not None and not self.target and self.onto.type.sort == "cell"

    @property
    def is_move(self) -> bool:
        """Drawing in place of a face-up tile is not yet a turn's move."""
        return not (self.is_built_in and self.items is None)


@dataclass(frozen=True)
class Decide:
    name: str
    offers: tuple[Offer, ...]
    otherwise: Label
    """Where to go on if there is nothing to choose, or the seat declines."""
    optional: bool = False
    always_asks: bool = False
    """Even where declining is all that there is."""
    needs_first: bool = False
    """Whether the other offers stand only if the first has a choice."""
    only_looks: bool = False
    """Goes straight on if there would be a choice."""


@dataclass(frozen=True)
class Draw:
    source: Term
    target: Term
    drawn: Variable
    empty: Label


@dataclass(frozen=True)
class Move:
    things: Term
    to: Term | Literal["home", "box"]
    fits_nowhere: bool = False
    is_told: bool = True

    @property
    def sorts_out(self) -> bool:
        """Everyone can work out which tiles `pile(river)` takes, though they stay face down."""
        match self.things:
            case Each("list", items=Call("stack", ()), test=test):
                return test is not None
        return False


@dataclass(frozen=True)
class Remove:
    tiles: Term
    to: Term


@dataclass(frozen=True)
class Shift:
    """Move a laid tile, with its pieces, to a space. With none, turn it one side clockwise."""

    tile: Term
    to: Term | None = None


@dataclass(frozen=True)
class Shuffle:
    stack: Term


@dataclass(frozen=True)
class Tidy:
    """Put a stack in the order of some numbers, or else give each new thing the first free slot."""

    stack: Term
    keys: Term | None = None


@dataclass(frozen=True)
class Roll:
    die: str
    face: Variable


@dataclass(frozen=True)
class Set:
    counter: str
    owners: Term | None
    value: Term
    adds: bool = False


@dataclass(frozen=True)
class Pay:
    """Each of some seats, as `me`, scores some points."""

    row: str
    seats: Term
    points: Formula
    condition: Term | None = None
    splits: bool = False
    """Whether the points are divided by the number of seats."""
    paid: Variable | None = None
    """Gets the points."""
    about: Term | None = None
    """The feature, piece or tile that is scored."""
    by_pieces: bool = False
    """Whether the seat's pieces there are what earned the points."""
    title: tuple[str | Term, ...] = ()
    """What the explanation calls it, where `about` doesn't say."""


@dataclass(frozen=True)
class BeginPhase:
    phase: int
    round_over: Label


@dataclass(frozen=True)
class GiveTurn:
    """Make a seat the mover, in place of the one that comes next round the table."""

    seat: Term
    instead: Label | None = None
    """If given, where to go on when that is no seat, or one that is out."""


@dataclass(frozen=True)
class BeginTurn:
    until: Term | None
    laps: int | None
    phase_over: Label


@dataclass(frozen=True)
class EndTurn:
    again: Label


@dataclass(frozen=True)
class ExtraTurn:
    pass


@dataclass(frozen=True)
class End:
    what: Ending


@dataclass(frozen=True)
class OutOrWin:
    """Those of some seats that still play win, or go out together."""

    seats: Term
    wins: bool


@dataclass(frozen=True)
class EndPlay:
    pass


@dataclass(frozen=True)
class Stop:
    pass


Instruction = (
    Let | Jump | Next | NextFinished | Fire | Decide | Draw | Move | Remove | Shift | Shuffle
    | Tidy | Roll | Set | Pay | BeginPhase | GiveTurn | BeginTurn | EndTurn | ExtraTurn | End
    | OutOrWin | EndPlay | Stop
)  # fmt: skip


class WrittenAs(NamedTuple):
    """What an instruction was written as: `the rule harvest`."""

    what: str
    source: Source | None
    rule: str | None = None


GOODS = WrittenAs("finished features", None)
"""The origin of the instructions that hand out goods."""


class RuleError(TilekitError):
    """A game's own rules can't be played on from here."""


LOOPS_FOR_EVER, TURNS_FOR_EVER, MOVES_LAID_TILE, REMOVES_FOR_EVER, TOO_MANY_TO_SPLIT = range(1, 6)
_FAULTS = {
    LOOPS_FOR_EVER: (
        f"never stops: in one turn, loops may repeat {MOST_REPEATS:,} times, or go through "
        f"{MOST_ITEMS:,} items",
        "Make sure that its steps change what its `while` asks about, or give it a `repeat`.",
    ),
    TURNS_FOR_EVER: (
        f"never stops: a phase may have {MOST_TURNS:,} turns",
        "Give the phase an `until` that comes true, or an `extra_turn` an `if`.",
    ),
    MOVES_LAID_TILE: (
        "moves a tile that is on the board, and `move` leaves laid tiles where they are",
        "Write `remove` to take it off the board, or `slide`.",
    ),
    REMOVES_FOR_EVER: (
        f"removes, slides or rotates too many tiles: the limit is {MOST_REMOVALS} in a round",
        "End the phase sooner, with `until` or `laps`.",
    ),
    TOO_MANY_TO_SPLIT: (
        f"asks best_split about a group of more than {MOST_TO_SPLIT} cells",
        "Use `lines` or `groups`, which have no limit.",
    ),
}
_DRAWS_FOR_EVER = (
    "never stops drawing, since tiles that aren't laid keep coming back",
    "Make sure that no rule puts them back in the pile every time.",
)


class StackCopy(NamedTuple):
    """One stack on the table: a seat's own, if each has one."""

    stack: Stack
    seat: Seat


class PieceCopy(NamedTuple):
    kind: str
    owner: Seat
    home: int
    """Its supply, among the stacks."""


@dataclass(frozen=True)
class Program:
    rules: Ruleset
    """With every count as it is for these players."""
    players: int
    instructions: tuple[Instruction, ...]
    origins: tuple[WrittenAs, ...]
    counters: Mapping[str, Counter]
    """With goods, and those that the instructions keep for themselves."""
    stacks: tuple[StackCopy, ...]
    claimers: tuple[str, ...]
    """The kinds of piece that a claim offers. One that names none means the first."""
    claimable: Mapping[str, tuple[str, ...]]
    """The terrains that each kind of piece may claim."""
    needs_unclaimed: frozenset[str]
    """The kinds of piece that may not claim a feature that someone holds."""
    feature_pay: tuple[tuple[str, bool, Pay], ...]
    """For the bots: each terrain, whether finished or not, and a payment for such a feature."""
    other_pay: tuple[tuple[str, int], ...]
    """For the bots: each other row, and where the instructions begin that pay it as things stand.

    They come after all that a game plays, and each row's end with a `Stop`.
    """
    tie_breaks: tuple[str | None, ...]
    """The counters that break a tie, in turn. None stands for the rounds won."""

    @cached_property
    def stack_numbers(self) -> dict[tuple[str, Seat], int]:
        return {(stack.name, seat): number for number, (stack, seat) in enumerate(self.stacks)}

    def stack_number(self, stack: Stack, seat: Seat = NOBODY) -> int:
        return self.stack_numbers[stack.name, seat]

    @cached_property
    def pieces(self) -> tuple[PieceCopy, ...]:
        seats = range(1, self.players + 1)
        return tuple(
            PieceCopy(name, owner, self.stack_numbers[supply_name(name), owner])
            for name, piece in self.rules.pieces.items()
            for owner in ([NOBODY] if piece.is_neutral else seats)
            for _ in range(piece.count)
        )

    @cached_property
    def piece_numbers(self) -> dict[tuple[str, Seat], list[int]]:
        """By kind and owner."""
        owners = range(self.players + 1)
        numbers: dict[tuple[str, Seat], list[int]] = {
            (k, o): [] for k in self.rules.pieces for o in owners
        }
        for number, (kind, owner, _) in enumerate(self.pieces):
            numbers[kind, owner].append(number)
        return numbers

    @cached_property
    def numbers(self) -> dict[str, dict[str, int]]:
        """For each sort of name, the number by which the log knows each."""
        rules, tileset = self.rules, self.rules.tileset
        names: dict[str, Iterable[str]] = {
            "tile": tileset.tiles,
            "terrain": tileset.terrains,
            "symbol": tileset.symbols,
            "piece": rules.pieces,
            "card": rules.cards,
            "counter": self.counters,
            "rule": rules.rules,
            "row": rules.row_names,
        }
        return {sort: {name: n for n, name in enumerate(names[sort])} for sort in names}

    @cached_property
    def starts(self) -> dict[str, int]:
        """The counters that don't start at 0."""
        return {
            name: c.start.value_for(self.players) for name, c in self.counters.items() if c.start
        }

    @cached_property
    def first_tile(self) -> int:
        return len(self.pieces) + sum(card.count for card in self.rules.cards.values())

    def rule_at(self, at: int) -> Rule | None:
        """The rule among whose steps an instruction was written."""
        return self.rules.rules.get(self.origins[at].rule or "")

    def sort_of(self, thing: int) -> Sort:
        return (
            "piece" if thing < len(self.pieces) else "card" if thing < self.first_tile else "tile"
        )

    @property
    def played(self) -> int:
        """How many of the instructions are the game's own."""
        return self.other_pay[0][1] if self.other_pay else len(self.instructions)

    @property
    def most_turns(self) -> int:
        return MOST_TURNS + len(self.pieces)

    def error(self, fault: int, at: int) -> RuleError:
        (what, source, _), (cause, remedy) = self.origins[at], _FAULTS[fault]
        if isinstance(jump := self.instructions[at], Jump) and jump.draws_again:
            cause, remedy = _DRAWS_FOR_EVER
        return RuleError(Finding(f"{what} {cause}", remedy, source))


def supply_name(piece: str) -> str:
    return f"supply of {piece}"
