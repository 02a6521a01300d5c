"""A shallow copy, without the cost of `copy.copy`, since every move makes several."""

from typing import TypeVar

T = TypeVar("T")


def shallow_copy(thing: T) -> T:
    twin = object.__new__(type(thing))
    twin.__dict__ = thing.__dict__.copy()
    return twin
