"""Sets of small numbers, as the bits of one word."""

from tilekit.sim.jit.compiling import compiled
from tilekit.sim.jit.words import WORD, count, each, signed, unsigned

__all__ = ["WORD", "count", "each", "has", "nth", "signed", "unsigned", "word_and_bit"]

_WORD_BITS = WORD.bit_length() - 1


@compiled
def has(bits: int, member: int) -> bool:
    return bits >> member & 1 != 0


@compiled
def word_and_bit(member: int) -> tuple[int, int]:
    """Where a member lies in a set that takes several words."""
    return member >> _WORD_BITS, signed(1 << (member & WORD - 1))


@compiled
def nth(bits: int, index: int) -> int:
    """A set's member by its place among them, from 0. Halving the word spares a branch each."""
    member = 0
    for step in range(_WORD_BITS):
        half = WORD // 2 >> step
        below = count(bits >> member & (1 << half) - 1)
        beyond = index >= below
        member += half * beyond
        index -= below * beyond
    return member
