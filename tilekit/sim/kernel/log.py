"""What happened in a run of games, as one flat list that NumPy can read in place.

A move's payments follow it, and then the pieces that came home. Each kind of event sets only the
fields that are named beside it.
"""

from typing import Any, cast

import numpy as np

from tilekit.sim.jit.compiling import compiled
from tilekit.sim.jit.structs import Byte, Flag, Int, List, Long, Short, Struct, room, struct
from tilekit.sim.kernel.sizes import MOST_EVENTS

ROUND_BEGAN = 0  # seat
DRAWN = 1  # seat (NONE for the market), tile
DISCARDED = 2  # seat, tile
SET_ASIDE = 3  # seat, tile
CHOSE_TO_DRAW = 4  # seat, placements
LAID = 5  # seat, tile, x, y, rotation, placements, places, may_draw, claims, in_hand
CLAIMED = 6  # seat, piece, terrain, node
SPREAD = 7  # seat, piece, terrain, node, placements
PAID = 8  # seat, row, points, node (a piece that earned them, or NONE)
CAME_HOME = 9  # seat, piece, terrain, node
PLAY_ENDED = 10  # What is paid after this is the scoring at the round's end.
UNLAID = 11  # tile
ROUND_ENDED = 12


@struct
class Event(Struct):
    points: Long
    x: Int
    y: Int
    placements: Int
    places: Int
    """Those of the placements that were for the tile laid."""
    in_hand: Int
    """The mover's pieces that may claim, before the move."""
    claims: Short
    tile: Short
    node: Short
    kind: Byte
    seat: Byte
    piece: Byte
    terrain: Byte
    row: Byte
    rotation: Byte
    may_draw: Flag


EVENT = np.dtype(cast(Any, Event))


@struct
class Log(Struct):
    is_kept: Flag
    overflowed: Flag
    events: List[Event] = room(MOST_EVENTS)


@compiled
def note(log: Log, kind: int, seat: int) -> Event:
    """A new event, for the caller to fill in."""
    if len(log.events) == MOST_EVENTS:
        log.overflowed = True
        log.events.clear()
    event = log.events.grow()
    event.kind, event.seat = kind, seat
    return event


@compiled
def note_tile(log: Log, kind: int, seat: int, tile: int) -> None:
    if log.is_kept:
        note(log, kind, seat).tile = tile


@compiled
def note_moment(log: Log, kind: int, seat: int) -> None:
    if log.is_kept:
        note(log, kind, seat)
