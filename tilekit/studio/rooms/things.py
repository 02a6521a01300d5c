"""A game's things as the page shows them: where each is, and what it is called.

A label is a list of words and seats' numbers, for which the page puts in the players' names.
"""

from tilekit.engine.naming import stack_text, thing_text
from tilekit.engine.table import Table, Value
from tilekit.model.grid import cell_text
from tilekit.model.ruleset import Seat
from tilekit.studio.requests import Json

Place = tuple[int, int, int | None]
"""A cell, and perhaps the index of a segment there."""


def spoken(name: str) -> str:
    return name.replace("_", " ")


def picked(table: Table, thing: Value, sort: str, seat: Seat) -> Json:
    """One thing, as that seat may see it."""
    view: Json = {"label": _label(table, thing, sort, seat)}
    if is_on_board(table, thing, sort):
        view["at"] = place_of(table, thing, sort)
    if sort == "piece":
        view["piece"] = [table.owner(thing), table.stock.kinds[thing]]
    elif sort == "seat":
        view["piece"] = [thing, None]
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
        return (*cell, None) if under is None else place_of(table, under, "segment")
    if sort in ("segment", "feature"):
        cell, index = table.graph.nodes[thing]
        return *cell, index
    x, y = table.cell_of[thing] if sort == "tile" else thing
    return x, y, None


def _is_face_down(table: Table, tile: int, seat: Seat) -> bool:
    return table.stock.is_hidden(table.stock.stack_of[tile], seat)


def _label(table: Table, thing: Value, sort: str, seat: Seat) -> list[str | Seat]:
    match sort:
        case "seat":
            return [thing]
        case "cell":
            return [f"cell {cell_text(thing)}"]
        case "segment" | "feature":
            name, _, cell = thing_text(table, thing, sort).rpartition(" ")
            return [f"{name.replace('@', ' ').replace('#', ' ')} at {cell}"]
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
        return [f" at {cell_text(place_of(table, thing, sort)[:2])}"]
    number = table.stock.stack_of[thing]
    (stack, seat), name = table.program.stacks[number], stack_text(table, number)
    if name == "home":
        return []
    return [" in ", seat, f"’s {spoken(stack.name)}"] if seat else [f" in {spoken(name)}"]
