"""The three tables of operations, which functions join by a decorator.

A *step* gets its operation and the address after it, and gives the address to go on at, or PAUSE.
A *word* gets two numbers, and gives one. A *list word* also gets a place to append its items at.
A word may jump as well, if it or its length stands to d as `when` says.
A word is never asked about nothing. Its second number may stand for a name, or be unused.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from tilekit.sim.jit.compiling import inlined
from tilekit.sim.jit.structs import Array

F = TypeVar("F", bound=Callable[..., Any])

PAUSE = -1
STEP, WORD, LIST_WORD, WORD_OF_EACH = range(4)
"""The last uses the words too, on every item of a list."""


@dataclass(frozen=True)
class Meaning:
    function: Callable[..., Any]
    table: int
    is_in_order: bool = True
    """If not, its list is sorted from the oldest thing wherever the order could show."""
    sifts: bool = False
    """Whether its second number is a set of what is wanted: one terrain or all, or some pieces."""


STEPS: list[Callable[..., int]] = []
MEANINGS: dict[str, Meaning] = {}
"""By a word's key. `count of KEY` and `first of KEY` are short cuts past a list."""


def step(function: F) -> F:
    STEPS.append(function)
    return function


def word(*keys: str) -> Callable[[F], F]:
    return lambda function: _with_keys(keys, Meaning(function, WORD), function)


def list_word(*keys: str, is_in_order: bool = True, sifts: bool = False) -> Callable[[F], F]:
    return lambda f: _with_keys(keys, Meaning(f, LIST_WORD, is_in_order, sifts), f)


def _with_keys(keys: tuple[str, ...], meaning: Meaning, function: F) -> F:
    MEANINGS.update(dict.fromkeys(keys, meaning))
    return function


@inlined
def append(values: Array[int], out: int, item: int) -> None:
    values[out] += 1
    values[out + values[out]] = item


@inlined
def append_if(values: Array[int], out: int, item: int, is_wanted: bool) -> None:
    """Quicker than a branch that can't be foreseen. Every list has a place to spare for it."""
    values[out + values[out] + 1] = item
    values[out] += is_wanted
