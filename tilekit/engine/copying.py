"""Shallow copies, without the cost of `copy.copy`, since every move makes several."""

from collections.abc import Callable
from dataclasses import make_dataclass
from operator import attrgetter
from typing import TypeVar

T = TypeVar("T")


def shallow_copier(kind: type[T]) -> Callable[[T], T]:
    """For a class with slots. An object that is given a copied `__dict__` is slow ever after."""
    names = vars(kind)["__slots__"]
    read = attrgetter(*names)
    write = vars(make_dataclass(kind.__name__, names, repr=False, eq=False))["__init__"]

    def shallow_copy(thing: T) -> T:
        twin = object.__new__(kind)
        write(twin, *read(thing))
        return twin

    return shallow_copy
