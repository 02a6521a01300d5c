"""A game's things as the page shows them: where each is, and what it is called.

A label is a list of words and seats' numbers, for which the page puts in the players' names.
"""

from typing import TypedDict

from tilekit.engine.naming import stack_text
from tilekit.engine.table import Table, Value
from tilekit.model.grid import Cell, cell_text
from tilekit.model.ruleset import Seat
from tilekit.studio.requests import Json
from tilekit.studio.rooms.wording import segment_in_words


class Place(TypedDict):
    cell: Cell
    segment: int | None


def spoken(name: str) -> str:
    return name.replace("_", " ")


def picked(table: Table, thing: Value, sort: str, seat: Seat) -> Json:
    """One thing, as that seat may see it."""
    view: Json = {"label": _label(table, thing, sort, seat)}
    if is_on_board(table, thing, sort):
        view["at"] = place_of(table, thing, sort)
    if sort == "piece":
        view["piece"] = {"seat": table.owner(thing), "kind": table.stock.kinds[thing]}
    elif sort == "seat":
        view["piece"] = {"seat": thing, "kind": None}
    elif sort == "tile":
        view["tile"] = None if _is_face_down(table, thing, seat) else table.stock.kinds[thing]
    return view


def is_on_board(table: Table, thing: Value, sort: str) -> bool:
    if sort in ("piece", "tile"):
        return thing in (table.spots if sort == "piece" else table.cell_of)
    return sort in ("cell", "segment", "feature")


def place_of(table: Table, thing: Value, sort: str) -> Place:
    if sort == "piece":
        cell, segment, carrier = table.spots[thing]
        under = segment if carrier is None else table.spots[carrier].segment
        return place_of(table, cell, "cell") if under is None else place_of(table, under, "segment")
    if sort in ("segment", "feature"):
        cell, index = table.graph.nodes[thing]
        return Place(cell=cell, segment=index)
    return Place(cell=table.cell_of[thing] if sort == "tile" else thing, segment=None)


def segment_label(table: Table, segment: int) -> str:
    cell, index = table.graph.nodes[segment]
    return segment_in_words(table.rules.grid, table.board.tiles[cell], index)


def _is_face_down(table: Table, tile: int, seat: Seat) -> bool:
    return table.stock.is_hidden(table.stock.stack_of[tile], seat)


def _label(table: Table, thing: Value, sort: str, seat: Seat) -> list[str | Seat]:
    match sort:
        case "seat":
            return [thing]
        case "cell":
            return [f"cell {cell_text(thing)}"]
        case "segment" | "feature":
            return [f"{segment_label(table, thing)} at {cell_text(table.graph.nodes[thing][0])}"]
        case "tile":
            kind = table.stock.kinds[thing]
            name = "a face-down tile" if _is_face_down(table, thing, seat) else f"tile {kind}"
            return [name, *_whereabouts(table, thing, sort)]
        case "piece":
            owner: list[str | Seat] = [table.owner(thing), "’s "] if table.owner(thing) else []
            return [*owner, spoken(table.stock.kinds[thing]), *_whereabouts(table, thing, sort)]
    return [spoken(str(thing))]


def _whereabouts(table: Table, thing: int, sort: str) -> list[str | Seat]:
    if is_on_board(table, thing, sort):
        return [f" at {cell_text(place_of(table, thing, sort)['cell'])}"]
    number = table.stock.stack_of[thing]
    (stack, seat), name = table.program.stacks[number], stack_text(table, number)
    if name == "home":
        return []
    return [" in ", seat, f"’s {spoken(stack.name)}"] if seat else [f" in {spoken(name)}"]
