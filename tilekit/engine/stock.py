"""The tiles of a round that are not on the board."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from random import Random

from tilekit.model.ruleset import Ruleset, Seat

MARKET = 0
"""Holds the market's tiles, as a seat holds its hand."""


class Stock:
    def __init__(self, order: Sequence[str]) -> None:
        self.order = list(order)
        """The pile as it was at first. A held tile is known by its place in it."""
        self.taken = 0
        self.holders: defaultdict[int, list[int]] = defaultdict(list)
        self.drawn: str | None = None
        self.set_aside: list[str] = []
        self.discarded: list[str] = []

    @property
    def left(self) -> int:
        """How many tiles are still in the pile."""
        return len(self.order) - self.taken

    def draw(self) -> str:
        self.taken += 1
        return self.order[self.taken - 1]

    def held(self, holder: int) -> list[str]:
        """A hand or the market, the oldest tile first."""
        return [self.order[place] for place in self.holders[holder]]

    def deal_to(self, holder: int) -> None:
        if self.left:
            self.holders[holder].append(self.taken)
            self.taken += 1

    def replace(self, holder: int, tile: str) -> None:
        """Take the oldest such tile from its holder, who gets another if the pile has one."""
        del self.holders[holder][self.held(holder).index(tile)]
        self.deal_to(holder)

    def left_over(self) -> list[str]:
        """Every tile that is neither laid nor discarded."""
        held = [tile for holder in self.holders for tile in self.held(holder)]
        drawn = [] if self.drawn is None else [self.drawn]
        return [*self.set_aside, *drawn, *held, *self.order[self.taken :]]

    def shuffle_unseen(self, rules: Ruleset, seat: Seat) -> None:
        """Put what a seat can't see in an order that owes nothing to the true one."""
        hidden = [
            p for who, held in self.holders.items() if who not in (seat, MARKET) for p in held
        ]
        by_group: defaultdict[str | None, list[int]] = defaultdict(list)
        for place in sorted([*hidden, *range(self.taken, len(self.order))]):
            group = rules.tileset.tiles[self.order[place]].group
            by_group[group if group in rules.pile else None].append(place)
        for places in by_group.values():
            tiles = _shuffled((self.order[place] for place in places), self.taken)
            for place, tile in zip(places, tiles, strict=True):
                self.order[place] = tile

    def copy(self) -> "Stock":
        twin = copy(self)
        twin.order = list(self.order)
        twin.holders = defaultdict(list, {who: list(held) for who, held in self.holders.items()})
        twin.set_aside, twin.discarded = list(self.set_aside), list(self.discarded)
        return twin


def _shuffled(tiles: Iterable[str], seed: int) -> list[str]:
    order = sorted(tiles)
    Random(seed).shuffle(order)
    return order
