"""Moving whole blocks of memory. lowering.py has the compiled forms."""

import ctypes
from typing import Any, TypeVar

from tilekit.sim.jit.structs import Array, List, Struct

T = TypeVar("T")


def copy_list(target: List[T], source: List[T]) -> None:
    """Make the first list equal to the second, at the cost of the items in use."""
    for index, item in enumerate(source):
        target[index] = item
    target.length = source.length


def wipe(block: Struct | Array[Any]) -> None:
    """Set a struct or an array to all zeros."""
    memory: Any = block
    ctypes.memset(ctypes.byref(memory), 0, ctypes.sizeof(memory))


def add_scaled(total: Array[float], added: Array[float], factor: float) -> None:
    """Item by item, rounding each product and each sum, so that all processors agree."""
    room: Any = total
    for index in range(len(room)):
        total[index] += added[index] * factor
