"""What lies beside the board: the stacks and counters of the table and of each seat."""

from collections import Counter as Tally
from collections.abc import Iterator
from itertools import groupby

from tilekit.engine.table import Table, Value
from tilekit.model.ruleset import NOBODY, Counter, Seat, Stack
from tilekit.model.words import spaced
from tilekit.studio.requests import Json
from tilekit.studio.rooms.things import (
    is_face_up,
    is_on_board,
    label_of,
    picked,
    pictured,
    place_of,
)

MOST_LAID_OUT = 12
"""A longer stack without slots is shown by how many it has of each kind."""


def belongings(table: Table, seat: Seat) -> Json:
    """Those of a seat, or with NOBODY the table's, as everyone sees them."""
    pieces, counters = table.program.pieces, _shown_counters(table).values()
    neutral = (p.kind for n, p in enumerate(pieces) if table.stock.stack_of[n] == p.home)
    waiting = Tally(kind for kind in neutral if table.rules.pieces[kind].is_neutral)
    at_home = table.at_home(seat) if seat else waiting
    return {
        "pieces": [{"kind": kind, "count": count} for kind, count in at_home.items()],
        "counters": [
            _counter(table, counter.name, seat or None)
            for counter in counters
            if counter.each == ("seat" if seat else None)
        ],
        "stacks": [
            _counted(table, stack, seat)
            for stack in table.rules.stacks.values()
            if stack.each_seat == bool(seat) and not _is_on_display(table, stack)
        ],
    }


def display(table: Table) -> list[Json]:
    """The table's stacks whose things lie face up, side by side."""
    stacks = table.rules.stacks.values()
    return [_laid_out(table, stack, NOBODY) for stack in stacks if _is_on_display(table, stack)]


def private_stacks(table: Table, seat: Seat) -> list[Json]:
    """Those that only this seat sees, unless they are empty."""
    stacks = (stack for stack in table.rules.stacks.values() if stack.seen_by == "owner")
    return [_laid_out(table, it, seat) for it in stacks if seat and table.stock.kinds_in(it, seat)]


def marks(table: Table) -> Iterator[Json]:
    """The counters that have changed since the start, and are of or hold a thing on the board."""
    shown = _shown_counters(table)
    for (name, owner), value in table.counters.items():
        counter = shown.get(name)
        if counter is None or value == table.counter(name):
            continue
        if counter.each and is_on_board(table, owner, counter.each):
            yield {**_counter(table, name, owner), "at": place_of(table, owner, counter.each)}
        elif counter.each in (None, "seat") and is_on_board(table, value, counter.holds.sort):
            whose = ["(", owner, ")"] if owner else []
            at = place_of(table, value, counter.holds.sort)
            yield {"name": spaced(name), "value": whose, "at": at}


def _shown_counters(table: Table) -> dict[str, Counter]:
    return {name: counter for name, counter in table.rules.counters.items() if counter.is_shown}


def _is_on_display(table: Table, stack: Stack) -> bool:
    if stack.each_seat or stack.is_bag or stack.seen_by != "all":
        return False
    return bool(stack.slots) or len(table.stock.kinds_in(stack)) <= MOST_LAID_OUT


def _laid_out(table: Table, stack: Stack, seat: Seat) -> Json:
    stock, counters = table.stock, _shown_counters(table).values()
    own = [counter.name for counter in counters if counter.each == stack.holds]
    things = stock.stacks[table.program.stack_number(stack, seat)]
    if stack.is_bag:
        things = tuple(sorted(things, key=stock.kinds.__getitem__))
    views = [
        {
            **picked(table, thing, stack.holds, face_up=True),
            "slot": stock.slot_of(thing) if stack.slots else place,
            "riders": [
                pictured(table, piece, face_up=True)["piece"]
                for piece, under in table.riders.items()
                if under == thing
            ],
            "counters": [
                _counter(table, name, thing)
                for name in own
                if table.counter(name, thing) != table.counter(name)
            ],
        }
        for place, thing in enumerate(things, 1)
    ]
    return {"name": spaced(stack.name), "holds": stack.holds, "slots": stack.slots, "things": views}


def _counted(table: Table, stack: Stack, seat: Seat) -> Json:
    """Things that look alike are counted together, in an order that owes nothing to the stack's."""
    number = table.program.stack_number(stack, seat)
    face_up = not table.stock.is_hidden(number, NOBODY)
    views = [pictured(table, thing, face_up=face_up) for thing in table.stock.stacks[number]]
    alike = groupby(sorted(views, key=str))
    held = [{**view, "count": len(list(copies))} for view, copies in alike]
    return {"name": spaced(stack.name), "held": held}


def _counter(table: Table, name: str, owner: Value) -> Json:
    value, counter = table.counter(name, owner), table.rules.counters[name]
    if value is None:
        return {"name": spaced(name), "value": None}
    sort = counter.holds.sort
    label = label_of(table, value, sort, face_up=is_face_up(table, value, sort))
    die = {"face": value} if value in counter.faces else {}
    return {"name": spaced(name), "value": label, **die}
