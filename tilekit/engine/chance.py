"""The shuffles of one round."""

from collections.abc import Sequence
from dataclasses import dataclass

from tilekit.model.findings import Finding, TilekitError
from tilekit.model.pile import shuffled
from tilekit.model.words import counted

Order = tuple[int, ...]
"""The places that a stack's things come from, counted from 1."""


@dataclass(frozen=True)
class Shuffles:
    seed: int | None = None
    """With none, a shuffle puts tiles back in the order in which the pile was listed."""
    given: tuple[Order, ...] = ()
    """A record's, which come first."""

    def order(self, number: int, things: Sequence[int]) -> Order:
        places = range(1, len(things) + 1)
        if number < len(self.given):
            if sorted(self.given[number]) != list(places):
                message = f"shuffle {number + 1} is not an order of {counted(len(things), 'thing')}"
                raise TilekitError(Finding(message, f"Give each of 1 to {len(things)} once."))
            return self.given[number]
        if self.seed is None:
            return tuple(sorted(places, key=lambda place: things[place - 1]))
        return tuple(shuffled(places, self.seed, number))
