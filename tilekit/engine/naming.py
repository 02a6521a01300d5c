"""What things are called in moves and in sentences: `seat 2's scout on wood 1,0`."""

from tilekit.engine.events import hidden
from tilekit.engine.formulas import ME_AT
from tilekit.engine.table import Spot, Table, Value
from tilekit.language import things
from tilekit.language.program import supply_name
from tilekit.model.grid import as_written, cell_text, seat_of
from tilekit.model.naming import segment_name
from tilekit.model.ruleset import NOBODY
from tilekit.model.terms import Sort, Type
from tilekit.model.words import counted, spaced

MOST_NAMED = 4


def value_text(table: Table, value: Value, kind: Type) -> str:
    if kind.many and len(value) > MOST_NAMED:
        return counted(len(value), kind.sort.partition(" of")[0])
    if kind.many and not value:
        return "empty"
    if kind.many:
        return f"[{'; '.join(value_text(table, item, kind.one) for item in value)}]"
    return "nothing" if value is None else thing_text(table, value, kind.sort)


def thing_text(table: Table, thing: Value, sort: str) -> str:
    match sort:
        case "seat":
            return f"seat {thing}"
        case "cell" | "space":
            is_own = seat_of(thing) == table.board_of(table.values[ME_AT])
            whose = "" if is_own else f" on seat {seat_of(thing)}'s board"
            return cell_text(as_written(thing)) + whose
        case "board":
            return f"seat {thing}'s board" if isinstance(thing, int) else "the board"
        case "segment" | "feature":
            cell, index = table.graph.nodes[thing]
            name = segment_name(table.rules.grid, table.board.tiles[cell], index)
            return f"{name} {thing_text(table, cell, 'cell')}"
        case "tile" if thing in table.cell_of:
            return f"tile {table.stock.kinds[thing]} on {place_text(table, thing, sort)}"
        case "tile" | "card":
            return f"{sort} {table.stock.kinds[thing]}{_slot_text(table, thing)}"
        case "piece":
            return f"{_piece_name(table, thing)} {whereabouts(table, thing)}"
    return str(thing)


def _piece_name(table: Table, piece: int) -> str:
    owner = f"seat {table.owner(piece)}'s " if table.owner(piece) else ""
    return owner + table.stock.kinds[piece]


def place_text(table: Table, place: Value, sort: str) -> str:
    """Of somewhere for a piece to stand. A laid tile goes by its cell."""
    if sort == "tile" and place in table.cell_of:
        return thing_text(table, table.cell_of[place], "cell")
    return thing_text(table, place, sort)


def _slot_text(table: Table, thing: int) -> str:
    has_slots = table.program.stacks[table.stock.stack_of[thing]].stack.slots
    return f" in slot {table.stock.slot_of(thing)}" if has_slots else ""


def is_secret(table: Table, thing: Value, sort: str) -> bool:
    """Whether it is a tile or a card that some seat can't see, which no event may name."""
    if sort not in ("tile", "card") or thing is None:
        return False
    return table.stock.is_unseen(thing, NOBODY)


def public_text(table: Table, thing: Value, sort: Sort) -> str:
    return hidden(sort) if is_secret(table, thing, sort) else value_text(table, thing, Type(sort))


def whereabouts(table: Table, piece: int) -> str:
    if piece in table.spots:
        return f"on {spot_text(table, table.spots[piece])}"
    if piece in table.riders:
        return f"on {public_text(table, table.riders[piece], 'tile')}"
    stack = stack_text(table, table.stock.stack_of[piece])
    return "at home" if stack == "home" else f"in {stack}{_slot_text(table, piece)}"


def spot_text(table: Table, spot: Spot) -> str:
    """Of a tower of pieces, which may be of any height, only the next one down is named."""
    if spot.carrier is not None:
        under = table.spots[spot.carrier]._replace(carrier=None)
        return f"{_piece_name(table, spot.carrier)} on {spot_text(table, under)}"
    if spot.segment is not None:
        return thing_text(table, spot.segment, "segment")
    return thing_text(table, spot.cell, "cell")


def stack_text(table: Table, number: int) -> str:
    stack, seat = table.program.stacks[number]
    if stack.name.startswith(supply_name("")):
        return "home"
    if things.is_box(stack):
        return "the box"
    name, form = spaced(stack.name), "bag" if stack.is_bag else "stack"
    if seat:
        return f"seat {seat}'s {name}"
    return f"the {name} {form}" if stack.source and not name.endswith(form) else f"the {name}"
