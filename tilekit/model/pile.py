"""The order of a pile or a deck, which both engines must deal alike.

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
    """One physical tile of the pile, or card of a deck."""

    rank: int
    """Its group's place in the ruleset's `pile`, or its deck's among the decks."""
    salt: int
    kind: str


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
    return counts - Counter(lay.tile for lay in rules.setup_lays)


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


def card_copies(rules: Ruleset) -> list[Copy]:
    return [
        Copy(rank, _salt(f"card {card.name}", copy), card.name)
        for rank, cards in enumerate(rules.decks.values())
        for card in cards
        for copy in range(card.count)
    ]


def round_seed(seed: int, game: int, round_index: int) -> int:
    return branch(stream_seed(seed, game, PILE_STREAM), round_index)


def shuffled(things: Sequence[int], seed: int, number: int) -> list[int]:
    """Some things after the numbered shuffle of the round that has this seed."""
    order, own_seed = list(things), branch(seed, number)
    for last in range(len(order) - 1, 0, -1):
        other = picked(own_seed, last, last + 1)
        order[last], order[other] = order[other], order[last]
    return order


def picked(seed: int, number: int, among: int) -> int:
    """The numbered pick of a seed, from 0."""
    return (branch(seed, number) >> 32) * among >> 32


def deal(rules: Ruleset, seed: int, game: int, round_index: int) -> tuple[str, ...]:
    """The pile of one round in drawing order. Games and rounds count from 0."""
    return _in_order(rules.derived(pile_copies), round_seed(seed, game, round_index))


def deal_cards(rules: Ruleset, seed: int) -> tuple[str, ...]:
    """The cards of the round that has this seed, deck by deck."""
    return _in_order(rules.derived(card_copies), seed)


def _in_order(copies: Sequence[Copy], seed: int) -> tuple[str, ...]:
    return tuple(copy.kind for copy in sorted(copies, key=lambda c: (c.rank, mix(seed ^ c.salt))))


def _salt(name: str, copy: int) -> int:
    return int.from_bytes(blake2b(f"{name}\0{copy}".encode(), digest_size=8).digest(), "little")
