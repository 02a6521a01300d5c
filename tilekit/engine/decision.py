"""What a game waits on: a seat, a name and a list of choices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tilekit.language.program import Decide, Offer
from tilekit.model.grid import Cell
from tilekit.model.ruleset import Seat

Place = tuple[str, Cell, int]
"""A kind of tile, a cell and a rotation."""


@dataclass(slots=True, eq=False)
class Offered:
    """An offer's choices: each a Place, a piece with its target, an item, or None for an action."""

    offer: Offer
    choices: Sequence[Any] = ()
    tiles: Mapping[str, int] = field(default_factory=dict)
    """For a lay: the tile that stands for each kind, whether or not it fits."""


@dataclass(slots=True)
class Decision:
    """Choices are numbered through the offers in turn. Passing, if it is allowed, comes last."""

    seat: Seat
    rule: Decide
    offers: Sequence[Offered]
    size: int
    follows_lay: bool
    """Whether it is the claim right after this seat's lay, and so part of the same move."""

    def choice(self, number: int) -> tuple[Offered, Any] | None:
        """None is passing."""
        for offered in self.offers:
            if number < len(offered.choices):
                return offered, offered.choices[number]
            number -= len(offered.choices)
        return None

    def first_of(self, offered: Offered) -> int:
        """The number of an offer's first choice."""
        number = 0
        for other in self.offers:
            if other is offered:
                break
            number += len(other.choices)
        return number
