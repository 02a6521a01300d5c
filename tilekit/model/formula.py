"""A formula as it was written, which can show its working."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from tilekit.model.fields import cosmetic, written_at
from tilekit.model.findings import Source
from tilekit.model.terms import (
    OPERATORS,
    PLAYERS,
    Choice,
    Number,
    Operation,
    Term,
    Type,
    joined_by,
    parts_of,
    walk,
    with_values,
    worked_out,
)

Readings = Mapping[Term, int]
"""The value of each of a formula's measures."""

_BINDING = {"or": 1, "and": 2, "+": 4, "-": 4, "*": 5, "//": 5, "%": 5}
_COMPARISON_BINDING = 3
_SIGNS = {"*": "×", "//": "÷", "%": "mod"}


@dataclass(frozen=True)
class Formula:
    term: Term
    text: str = cosmetic("")
    source: Source | None = written_at()
    parts: tuple[tuple[str, Term], ...] = cosmetic(())
    """For a test: what it compares or joins, each as it was written."""

    @property
    def type(self) -> Type:
        return self.term.type

    @cached_property
    def measures(self) -> tuple[Term, ...]:
        """What must be read off the game to do its sums, in the order written."""
        return tuple(dict.fromkeys(filter(is_measure, sums_of(self.term))))

    def terms(self) -> Iterator[Term]:
        return walk(self.term)

    def with_values(self, values: Mapping[Term, Term]) -> "Formula":
        return replace(self, term=with_values(self.term, values))

    def value(self, readings: Readings) -> int:
        return _value(self.term, readings)

    def value_for(self, players: int) -> int:
        """The value of a formula that knows only `players` and the params."""
        number = worked_out(self.term, {PLAYERS: Number(players)})
        assert isinstance(number, Number)
        return number.value

    def working(self, readings: Readings) -> str:
        """The sum with its numbers put in: `2 × 5 + 2 × 1 = 12`."""
        sum_, result = _shown(self.term, readings), str(self.value(readings))
        return result if sum_ == result else f"{sum_} = {result}"

    def __str__(self) -> str:
        return self.text


def is_measure(term: Term) -> bool:
    return not isinstance(term, Number | Operation | Choice)


def sums_of(term: Term) -> Iterator[Term]:
    """A term's signs, numbers and measures, without looking inside the measures."""
    waiting = [term]
    while waiting:
        yield (term := waiting.pop())
        if not is_measure(term):
            waiting += reversed(parts_of(term))


def _value(term: Term, readings: Readings) -> int:
    match term:
        case Number(value):
            return value
        case Operation(sign, left, right):
            return OPERATORS[sign](_value(left, readings), _value(right, readings))
        case Choice():
            return _value(_chosen(term, readings), readings)
    return readings[term]


def _chosen(choice: Choice, readings: Readings) -> Term:
    return choice.then if _value(choice.condition, readings) else choice.otherwise


def _shown(term: Term, readings: Readings, outer_binding: int = 0) -> str:
    match term:
        case Choice():
            return _shown(_chosen(term, readings), readings, outer_binding)
        case Operation("min" | "max" as name):
            return f"{name}({', '.join(_shown(part, readings) for part in joined_by(name, term))})"
        case Operation("-", Number(0), right):
            return f"-{_shown(right, readings, _BINDING['*'] + 1)}"
        case Operation(sign, left, right):
            binding = _BINDING.get(sign, _COMPARISON_BINDING)
            # `a < b < c` would read as a chain, so comparisons bracket their left side too.
            first = _shown(left, readings, binding + (binding == _COMPARISON_BINDING))
            text = f"{first} {_SIGNS.get(sign, sign)} {_shown(right, readings, binding + 1)}"
            return f"({text})" if binding < outer_binding else text
    return str(_value(term, readings))
