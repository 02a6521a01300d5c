"""The names that a formula may use, and its faults."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from tilekit.model.findings import Finding, TilekitError
from tilekit.model.ruleset import Counter, Stack
from tilekit.model.terms import Term, Variable


class Written(Protocol):
    """A formula's text, wherever it was written."""

    @property
    def text(self) -> str: ...

    @property
    def was(self) -> "Written | None":
        """The formula that it replaces."""


@dataclass(frozen=True)
class FormulaText:
    text: str
    was: Written | None = None


class FormulaError(TilekitError):
    def __init__(
        self, message: str, remedy: str, written: Written | None = None, offset: int = 0
    ) -> None:
        super().__init__(Finding(message, remedy))
        self.written = written
        """The formula with the fault, which may be a word that another formula used."""
        self.offset = offset
        """How many characters into it the fault lies."""


@dataclass(frozen=True)
class Definition:
    """One of a ruleset's own words."""

    written: Written
    takes: tuple[str, ...] = ()


@dataclass(frozen=True)
class PieceName:
    is_neutral: bool
    is_single: bool
    """Whether there is only ever one, so that its name means a piece and not a list."""


@dataclass(frozen=True)
class Names:
    """All that a game has named. With none, only the built-in words are known."""

    params: Mapping[str, int] = field(default_factory=dict)
    symbols: Collection[str] = ()
    goods: Collection[str] = ()
    terrains: Collection[str] = ()
    tiles: Collection[str] = ()
    groups: Collection[str] = ()
    pieces: Mapping[str, PieceName] = field(default_factory=dict)
    counters: Mapping[str, Counter] = field(default_factory=dict)
    stacks: Mapping[str, Stack] = field(default_factory=dict)
    """With the built-in ones."""
    words: Mapping[str, Definition] = field(default_factory=dict)
    """By key, as built-in words are."""
    cards: Collection[str] = ()
    decks: Collection[str] = ()
    values: Mapping[str, Collection[str]] = field(default_factory=dict)
    """By the sort that has them."""
    card_formulas: Mapping[str, Mapping[str, Definition]] = field(default_factory=dict)
    """By value and card: those that depend on the game."""
    has_own_boards: bool = False
    has_large_tiles: bool = False


@dataclass(frozen=True)
class Scope:
    names: Names = field(default_factory=Names)
    chosen: Mapping[str, Term | str] = field(default_factory=dict)
    """What the designer has named here. Text stands for a kind that a word was given."""
    given: Mapping[str, Term] = field(default_factory=dict)
    """What an event or a row has named."""
    subject: Term | None = None
    """The thing whose parts may be named by themselves."""
    in_play: bool = True
    """False where only `players` and the params are known."""
    depth: int = 0
    """How many variables of this formula are in use, which numbers the next."""
    within: tuple[str, ...] = ()
    """The words being written out, none of which may use itself."""

    def choosing(self, variable: Variable) -> "Scope":
        return replace(self, chosen={**self.chosen, variable.name: variable})

    def giving(self, given: Mapping[str, Term]) -> "Scope":
        chosen = {name: term for name, term in self.chosen.items() if name not in given}
        return replace(self, chosen=chosen, given={**self.given, **given})

    def deeper(self, levels: int = 1) -> "Scope":
        return replace(self, depth=self.depth + levels)
