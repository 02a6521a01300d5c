"""The numbers by which the kernel knows a ruleset's names."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from tilekit.model.ruleset import Ruleset
from tilekit.sim.kernel.sizes import MOST_SIDES

T = TypeVar("T")


class Numbered(Generic[T]):
    """Things numbered from 0 in the order that they first come."""

    def __init__(self, things: Iterable[T]) -> None:
        self.number = {thing: number for number, thing in enumerate(dict.fromkeys(things))}
        self.things = list(self.number)

    def set_of(self, things: Iterable[T]) -> int:
        return bits_of(self.number[thing] for thing in things)


class Numbering:
    def __init__(self, rules: Ruleset) -> None:
        self.tiles = Numbered(rules.tileset.tiles)
        self.terrains = Numbered(rules.tileset.terrains)
        self.symbols = Numbered(rules.tileset.symbols)
        self.pieces = Numbered(rules.pieces)
        self.rows = Numbered(row.name for row in rules.scoring)

    def turn(self, tile: str, rotation: int) -> int:
        return self.tiles.number[tile] * MOST_SIDES + rotation


def bits_of(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))
