"""What things are called in moves and in sentences: `seat 2's scout on wood 1,0`."""

from tilekit.engine.events import HIDDEN_TILE
from tilekit.engine.table import Spot, Table, Value
from tilekit.language.program import supply_name
from tilekit.model.grid import cell_text
from tilekit.model.naming import segment_name
from tilekit.model.ruleset import NOBODY
from tilekit.model.terms import Sort, Type
from tilekit.model.words import counted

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
        case "cell":
            return cell_text(thing)
        case "segment" | "feature":
            cell, index = table.graph.nodes[thing]
            name = segment_name(table.rules.grid, table.board.tiles[cell], index)
            return f"{name} {cell_text(cell)}"
        case "tile":
            where = f" on {cell_text(table.cell_of[thing])}" if thing in table.cell_of else ""
            return f"tile {table.stock.kinds[thing]}{where}"
        case "piece":
            owner = f"seat {table.owner(thing)}'s " if table.owner(thing) else ""
            return f"{owner}{table.stock.kinds[thing]} {whereabouts(table, thing)}"
    return str(thing)


def is_secret(table: Table, thing: Value, sort: str) -> bool:
    """Whether it is a tile that some seat can't see, which no event may name."""
    if sort != "tile" or thing is None:
        return False
    return table.stock.is_hidden(table.stock.stack_of[thing], NOBODY)


def public_text(table: Table, thing: Value, sort: Sort) -> str:
    return HIDDEN_TILE if is_secret(table, thing, sort) else value_text(table, thing, Type(sort))


def whereabouts(table: Table, piece: int) -> str:
    if piece in table.spots:
        return f"on {spot_text(table, table.spots[piece])}"
    stack = stack_text(table, table.stock.stack_of[piece])
    return "at home" if stack == "home" else f"in {stack}"


def spot_text(table: Table, spot: Spot) -> str:
    if spot.carrier is not None:
        return thing_text(table, spot.carrier, "piece")
    if spot.segment is not None:
        return thing_text(table, spot.segment, "segment")
    return cell_text(spot.cell)


def stack_text(table: Table, number: int) -> str:
    stack, seat = table.program.stacks[number]
    if stack.name.startswith(supply_name("")):
        return "home"
    if stack.name.startswith("box") and stack.source is None:
        return "the box"
    return (
        f"seat {seat}'s {stack.name}"
        if seat
        else f"the {stack.name}{' stack' * bool(stack.source)}"
    )
