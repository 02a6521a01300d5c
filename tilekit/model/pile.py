"""The order of a pile, which both engines must deal alike.

Each copy of each tile gets a key from the seed, the game, the round, its name and its number, and
the pile is sorted by key. So a changed count leaves all the other tiles in their order.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from tilekit.model.findings import Finding, TilekitError
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import did_you_mean

MASK = 2**64 - 1
GOLDEN_GAMMA = 0x9E3779B97F4A7C15

PILE_STREAM = 0
"""A game's stream 0 deals its piles. Stream n is for the bot in seat n."""


class Copy(NamedTuple):
    """One physical tile of the pile."""

    rank: int
    """Its group's place in the ruleset's `pile`."""
    salt: int
    tile: str


def mix(value: int) -> int:
    """The output function of splitmix64."""
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & MASK
    value = (value ^ value >> 27) * 0x94D049BB133111EB & MASK
    return value ^ value >> 31


def branch(seed: int, number: int) -> int:
    """The seed of a numbered part of whatever `seed` is for."""
    return mix(seed + (number + 1) * GOLDEN_GAMMA & MASK)


@lru_cache(maxsize=64)
def stream_seed(seed: int, game: int, stream: int) -> int:
    return branch(branch(mix(seed & MASK), game), stream)


def pile_counts(rules: Ruleset) -> Counter[str]:
    """How many of each tile are left for the pile after the setup."""
    counts = Counter({name: tile.count for name, tile in rules.tileset.tiles.items()})
    return counts - Counter(lay.tile for lay in rules.setup)


def check_pile(rules: Ruleset, pile: Sequence[str]) -> None:
    """A given pile may be short, but can't hold tiles that the game doesn't have."""
    counts = pile_counts(rules)
    for name, count in Counter(pile).items():
        if name not in rules.tileset.tiles:
            message = f'the pile has a tile "{name}", which {rules.name} does not'
            raise TilekitError(Finding(message, did_you_mean(name, rules.tileset.tiles)))
        if count > counts[name]:
            message = f"the pile has {count} of tile {name}, and the setup leaves {counts[name]}"
            raise TilekitError(Finding(message, "Take some out of the pile, or raise its count."))


def pile_copies(rules: Ruleset) -> list[Copy]:
    ranks: dict[str | None, int] = {group: rank for rank, group in enumerate(rules.pile)}
    return [
        Copy(ranks.get(rules.tileset.tiles[name].group, len(rules.pile)), _salt(name, copy), name)
        for name, count in pile_counts(rules).items()
        for copy in range(count)
    ]


def round_seed(seed: int, game: int, round_index: int) -> int:
    return branch(stream_seed(seed, game, PILE_STREAM), round_index)


def shuffled(things: Sequence[int], seed: int, number: int) -> list[int]:
    """Some things after the numbered shuffle of the round that has this seed."""
    order, own_seed = list(things), branch(seed, number)
    for last in range(len(order) - 1, 0, -1):
        other = (branch(own_seed, last) >> 32) * (last + 1) >> 32
        order[last], order[other] = order[other], order[last]
    return order


def deal(rules: Ruleset, seed: int, game: int, round_index: int) -> tuple[str, ...]:
    """The pile of one round in drawing order. Games and rounds count from 0."""
    own_seed = round_seed(seed, game, round_index)
    copies = sorted(rules.derived(pile_copies), key=lambda c: (c.rank, mix(own_seed ^ c.salt)))
    return tuple(copy.tile for copy in copies)


def _salt(name: str, copy: int) -> int:
    return int.from_bytes(blake2b(f"{name}\0{copy}".encode(), digest_size=8).digest(), "little")
