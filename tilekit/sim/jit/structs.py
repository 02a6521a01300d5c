"""Structs: plain blocks of memory that Python and compiled code both read by name.

A struct holds all of its arrays and lists in place. So compiled code passes one pointer, and
copying a game is a few short moves of memory. Whatever its width, a whole number reads as an int.
"""

import ctypes
import mmap
from collections.abc import Iterator
from functools import cache
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Generic,
    Protocol,
    Self,
    TypeVar,
    get_args,
    get_origin,
)

T = TypeVar("T")
_SMALL = 64
"""A struct of fewer bytes is padded to a power of two."""

Byte = Annotated[int, ctypes.c_int8]
Short = Annotated[int, ctypes.c_int16]
Int = Annotated[int, ctypes.c_int32]
Long = Annotated[int, ctypes.c_int64]
Bits = Long
"""A set of small numbers."""
Real = Annotated[float, ctypes.c_double]
Flag = Annotated[bool, ctypes.c_bool]
Signal = Annotated[bool, ctypes.c_uint8]
"""A flag that another thread may raise, so that it is read afresh each time."""

if TYPE_CHECKING:
    # ctypes would let any misspelt field pass.
    Memory = object
else:
    Memory = ctypes.Structure


class Struct(Memory):
    @classmethod
    def blank(cls) -> Self:
        """All zeros. The system lends memory only for the parts that come to be used."""
        layout: Any = cls
        # Not NumPy's zeros: those ask for huge pages, and one touch then costs 2 MB.
        memory = mmap.mmap(-1, ctypes.sizeof(layout), access=mmap.ACCESS_COPY)
        blank: Self = layout.from_buffer(memory)
        return blank


class Array(Protocol[T]):
    """A fixed number of items. Storing a struct in one copies it."""

    def __getitem__(self, index: int) -> T: ...

    def __setitem__(self, index: int, item: T) -> None: ...


class List(Struct, Generic[T]):
    """Up to a fixed number of items. Compiled code runs these same methods."""

    length: int
    items: Array[T]

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, index: int) -> T:
        return self.items[index]

    def __setitem__(self, index: int, item: T) -> None:
        self.items[index] = item

    def __iter__(self) -> Iterator[T]:
        """A loop also reaches the items that are added while it runs."""
        index = 0
        while index < self.length:
            yield self.items[index]
            index += 1

    def append(self, item: T) -> None:
        self.items[self.length] = item
        self.length += 1

    def grow(self) -> T:
        """Add an item for the caller to fill in. It holds whatever was there before."""
        self.length += 1
        return self.items[self.length - 1]

    def clear(self) -> None:
        self.length = 0


def room(*sizes: int) -> Any:
    """How many items an Array or a List has room for, the outermost first."""
    return sizes


def struct(cls: type[T]) -> type[T]:
    """Lay a Struct's fields out in the order of its annotations."""
    layout: Any = cls
    fields = cls.__annotations__.items()
    laid_out = [(name, _c_type(hint, vars(cls).get(name, ()))) for name, hint in fields]
    size = ctypes.sizeof(type("Trial", (ctypes.Structure,), {"_fields_": laid_out}))
    # An item of a list is found by a shift, and no product, if its size is a power of two.
    spare = (1 << (size - 1).bit_length()) - size if size < _SMALL else 0
    layout._fields_ = laid_out + [("_spare", ctypes.c_int8 * spare)] * bool(spare)
    return cls


def _c_type(hint: Any, sizes: tuple[int, ...]) -> Any:
    if get_origin(hint) is Annotated:
        return get_args(hint)[1]
    if get_origin(hint) in (Array, List):
        items = _c_type(get_args(hint)[0], sizes[1:]) * sizes[0]
        return _list_of(items) if get_origin(hint) is List else items
    return hint


@cache
def _list_of(items: Any) -> type:
    return type("List", (List,), {"_fields_": [("length", ctypes.c_int64), ("items", items)]})
