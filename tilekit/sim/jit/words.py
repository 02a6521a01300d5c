"""What a processor does to a word of 64 bits. lowering.py has the compiled forms.

Python's numbers never wrap round, so a word whose top bit is set may come as either sign.
"""

from collections.abc import Iterator

WORD = 64
_ALL = (1 << WORD) - 1
_TOP = 1 << WORD - 1


def unsigned(value: int) -> int:
    """The low 64 bits. Compiled sums and products wrap round only if both sides are unsigned."""
    return value & _ALL


def signed(value: int) -> int:
    """The low 64 bits, as a struct would hold them."""
    return (value + _TOP & _ALL) - _TOP


def each(bits: int) -> Iterator[int]:
    """The members of a set, lowest first."""
    rest = unsigned(bits)
    while rest:
        yield (rest & -rest).bit_length() - 1
        rest &= rest - 1


def count(bits: int) -> int:
    return unsigned(bits).bit_count()
