"""What a game waits on: a seat, a name and a list of choices."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tilekit.language.program import Decide, Offer
from tilekit.model.grid import Cell
from tilekit.model.ruleset import Seat

Place = tuple[str, Cell, int]
"""A kind of tile, a cell and a rotation."""


class Offered(NamedTuple):
    """An offer's choices: each a Place, a piece with its target, an item, or None for an action."""

    offer: Offer
    choices: Sequence[Any] = ()
    tiles: Mapping[str, int] = {}
    """For a lay: the tile that stands for each kind, whether or not it fits."""


class Decision(NamedTuple):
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
