"""The one list of events, which both engines write alike, in numbers.

Everything counts from 0, seats too, and NONE is no seat, thing or name. Things are numbered as in
`Program`, and segments in the order that they were laid. Each kind sets the fields named beside it.
"""

from typing import NamedTuple

NONE = -1

ROUND_BEGAN = 0  # seat
PHASE_BEGAN = 1  # name: the phase
TURN_BEGAN = 2  # seat; amount: 1 for an extra turn
SKIPPED = 3  # seat
DREW = 4  # seat: the stack's owner; thing; name: its kind; place: the stack that it went to
CHOSE = 5  # seat; thing: 1 if the first offer had anything to offer; name: one of the offers below;
#            place: the choice; amount: how many choices there were
LAID = 6  # seat; thing; name: its kind; place: the placements of that kind; amount: of all kinds
PLACED = 7  # seat: the owner; thing; name: its kind; place: the terrain under it; amount: the offer
MOVED = 8  # seat: who acted; thing; name: its kind; place: the stack it went to; amount: came from
SHUFFLED = 9  # place: the stack
COUNTED = 10  # seat: who acted; thing: whose counter; name: the counter; amount: its new value
FIRED = 11  # seat; name: the rule
FINISHED = 12  # seat; thing: the feature's oldest segment; name: its terrain
PAID = 13  # seat; thing: a piece that earned them; name: the row; amount: the points;
#            place: the kind of the card that they were for
PLAY_ENDED = 14  # What follows is the scoring at the round's end.
UNLAID = 15  # thing; name: its kind
ROUND_ENDED = 16
ROLLED = 17  # seat; name: the die, among the counters; amount: its face
FATED = 18  # seat; amount: its fate, as program.py has it
SHIFTED = 19  # seat: who acted; thing: a tile; name: its kind; amount: its rotation now

LAY, CLAIM, PLACE, CHOOSE, ACT, PASS = range(6)
"""The kinds of offer."""


class Entry(NamedTuple):
    kind: int
    seat: int = NONE
    thing: int = NONE
    name: int = NONE
    place: int = NONE
    amount: int = 0
