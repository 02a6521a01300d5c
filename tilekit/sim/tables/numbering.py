"""The numbers by which the kernel knows things that the log doesn't name."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from tilekit.language.program import Program
from tilekit.sim.kernel.sizes import MOST_SIDES

T = TypeVar("T")


class Numbered(Generic[T]):
    """Things numbered from 0 in the order that they first come."""

    def __init__(self, things: Iterable[T]) -> None:
        self.number = {thing: number for number, thing in enumerate(dict.fromkeys(things))}
        self.things = list(self.number)


def orientation_of(program: Program, tile: str, rotation: int) -> int:
    return program.numbers["tile"][tile] * MOST_SIDES + rotation


def set_of(program: Program, sort: str, names: Iterable[str]) -> int:
    return bits_of(program.numbers[sort][name] for name in names)


def bits_of(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))
