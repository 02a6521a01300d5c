"""What happened in a run of games: the entries of language/log.py, which NumPy reads in place."""

from typing import Any, cast

import numpy as np

from tilekit.sim.jit.compiling import inlined
from tilekit.sim.jit.structs import Byte, Flag, Int, List, Long, Short, Struct, room, struct
from tilekit.sim.kernel.sizes import MOST_EVENTS


@struct
class Entry(Struct):
    kind: Byte
    seat: Byte
    name: Short
    thing: Int
    place: Int
    amount: Long


EVENT = np.dtype(cast(Any, Entry))


@struct
class Log(Struct):
    is_kept: Flag
    overflowed: Flag
    events: List[Entry] = room(MOST_EVENTS)


@inlined
def note(log: Log, kind: int, seat: int, thing: int, name: int, place: int, amount: int) -> None:
    if log.is_kept:
        if len(log.events) == MOST_EVENTS:
            log.overflowed = True
            log.events.clear()
        event = log.events.grow()
        event.kind, event.seat, event.thing = kind, seat, thing
        event.name, event.place, event.amount = name, place, amount
