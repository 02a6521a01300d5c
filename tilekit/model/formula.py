"""Formulas: the whole-number language of scoring tables, as trees that can show their working."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from tilekit.model.fields import cosmetic, written_at
from tilekit.model.findings import Source

FactName = Literal["tiles", "around", "open_ends", "pieces", "matches", "neighbours", "players"]


@dataclass(frozen=True)
class Number:
    value: int
    param: str | None = cosmetic(None)
    """The param that gave the value."""


@dataclass(frozen=True)
class Fact:
    """A built-in name."""

    name: FactName


@dataclass(frozen=True)
class SymbolCount:
    symbol: str


@dataclass(frozen=True)
class Touching:
    """How many other features of a terrain border this one."""

    terrain: str
    only_finished: bool = False


@dataclass(frozen=True)
class TouchingSymbols:
    """How many of a symbol lie in the other features that border this one."""

    symbol: str
    only_finished: bool = False


@dataclass(frozen=True)
class Operation:
    operator: str
    """A key of OPERATORS."""
    left: "Term"
    right: "Term"


@dataclass(frozen=True)
class Choice:
    condition: "Term"
    then: "Term"
    otherwise: "Term"


Measure = Fact | SymbolCount | Touching | TouchingSymbols
"""A term whose value is read off the game."""
Term = Number | Measure | Operation | Choice
Readings = Mapping[Measure, int]

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": lambda a, b: a // b if b else 0,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "and": lambda a, b: bool(a and b),
    "or": lambda a, b: bool(a or b),
    "min": min,
    "max": max,
}
_BINDING = {"or": 1, "and": 2, "+": 4, "-": 4, "*": 5, "//": 5}
_COMPARISON_BINDING = 3
_SIGNS = {"*": "×", "//": "÷"}


@dataclass(frozen=True)
class Formula:
    term: Term
    text: str = cosmetic("")
    source: Source | None = written_at()

    @cached_property
    def measures(self) -> tuple[Measure, ...]:
        """What must be read off the game to work this out, in the order written."""
        return tuple(dict.fromkeys(term for term in self.terms() if isinstance(term, Measure)))

    def terms(self) -> Iterator[Term]:
        return _walk(self.term)

    def value(self, readings: Readings) -> int:
        return _value(self.term, readings)

    def value_for(self, players: int) -> int:
        """The value of a formula that knows only `players` and the params."""
        return self.value({Fact("players"): players})

    def working(self, readings: Readings) -> str:
        """The sum with its numbers put in: `2 × 5 + 2 × 1 = 12`."""
        sum_, result = _shown(self.term, readings), str(self.value(readings))
        return result if sum_ == result else f"{sum_} = {result}"

    def __str__(self) -> str:
        return self.text


def _walk(term: Term) -> Iterator[Term]:
    yield term
    match term:
        case Operation(_, left, right):
            parts: tuple[Term, ...] = (left, right)
        case Choice(condition, then, otherwise):
            parts = (then, otherwise, condition)
        case _:
            parts = ()
    for part in parts:
        yield from _walk(part)


def _value(term: Term, readings: Readings) -> int:
    match term:
        case Number(value):
            return value
        case Operation(sign, left, right):
            return int(OPERATORS[sign](_value(left, readings), _value(right, readings)))
        case Choice():
            return _value(_chosen(term, readings), readings)
    return readings[term]


def _chosen(choice: Choice, readings: Readings) -> Term:
    return choice.then if _value(choice.condition, readings) else choice.otherwise


def _shown(term: Term, readings: Readings, outer_binding: int = 0) -> str:
    match term:
        case Choice():
            return _shown(_chosen(term, readings), readings, outer_binding)
        case Operation("min" | "max" as name, left, right):
            return f"{name}({_shown(left, readings)}, {_shown(right, readings)})"
        case Operation("-", Number(0), right):
            return f"-{_shown(right, readings, _BINDING['*'] + 1)}"
        case Operation(sign, left, right):
            binding = _BINDING.get(sign, _COMPARISON_BINDING)
            # `a < b < c` would read as a chain, so comparisons bracket their left side too.
            first = _shown(left, readings, binding + (binding == _COMPARISON_BINDING))
            text = f"{first} {_SIGNS.get(sign, sign)} {_shown(right, readings, binding + 1)}"
            return f"({text})" if binding < outer_binding else text
    return str(_value(term, readings))
