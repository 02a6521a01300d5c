"""A game's things as the page shows them: where each is, and what it is called.

A label is a list of words and seats' numbers, for which the page puts in the players' names.
Cells are those of the plane in which all boards lie. No tile or card goes by its number, which
would say where it was dealt.
"""

from typing import TypedDict

from tilekit.art.cards import card_title
from tilekit.engine.naming import stack_text
from tilekit.engine.table import Table, Value
from tilekit.language.things import tells_apart
from tilekit.model.grid import Cell
from tilekit.model.ruleset import NOBODY, Seat
from tilekit.model.terms import STACKED
from tilekit.model.words import one, spaced
from tilekit.studio.requests import Json
from tilekit.studio.rooms.wording import in_words, segment_in_words, tile_in_words

Label = list[str | Seat]


class Place(TypedDict):
    cell: Cell
    segment: int | None


def picked(table: Table, thing: Value, sort: str, *, face_up: bool) -> Json:
    """One thing, with its place on the board or the `key` by which a stack shows it."""
    view: Json = {"label": label_of(table, thing, sort, face_up=face_up)}
    if is_on_board(table, thing, sort):
        view |= {"at": place_of(table, thing, sort), "is_space": sort == "space"}
    elif sort in STACKED and face_up:
        view["key"] = _key(table, thing)
    if sort in STACKED:
        view |= pictured(table, thing, face_up=face_up)
    elif sort == "seat":
        view["piece"] = {"seat": thing, "kind": None}
    return view


def pictured(table: Table, thing: int, *, face_up: bool) -> Json:
    """A tile or a card with no name lies face down."""
    sort, kind = table.program.sort_of(thing), table.stock.kinds[thing]
    if sort == "piece":
        return {"piece": {"seat": table.owner(thing), "kind": kind}}
    view: Json = {sort: kind if face_up else None}
    if sort == "card":
        view["deck"] = table.rules.cards[kind].deck
    elif (group := table.rules.tileset.tiles[kind].group) in table.rules.tileset.group_backs:
        view["back"] = group
    return view


def is_face_up(table: Table, thing: Value, sort: str, seat: Seat = NOBODY) -> bool:
    return sort not in ("tile", "card") or not table.stock.is_unseen(thing, seat)


def is_on_board(table: Table, thing: Value, sort: str) -> bool:
    if sort in ("piece", "tile"):
        return thing in (table.spots if sort == "piece" else table.cell_of)
    return sort in ("cell", "space", "segment", "feature")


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


def label_of(table: Table, thing: Value, sort: str, *, face_up: bool) -> Label:
    match sort:
        case "seat":
            return [thing]
        case "board":
            return [thing, "’s board"] if isinstance(thing, int) else ["the board"]
        case "cell":
            return ["a tile"]
        case "space":
            return ["an empty space"]
        case "segment" | "feature":
            return [f"the {segment_label(table, thing)}"]
        case "kind of tile":
            return [one(tile_in_words(table.rules.tileset.tiles[thing]))]
        case "kind of card":
            return [card_title(table.rules.cards[thing])]
        case "tile" | "card" | "piece":
            return [*_name(table, thing, sort, face_up), *_whereabouts(table, thing, sort)]
    return [spaced(str(thing))]


def _name(table: Table, thing: int, sort: str, face_up: bool) -> Label:
    kind = table.stock.kinds[thing]
    if sort == "piece" and table.owner(thing):
        return [table.owner(thing), f"’s {spaced(kind)}"]
    if sort == "piece":
        return [one(spaced(kind)) if table.rules.pieces[kind].count > 1 else f"the {spaced(kind)}"]
    if not face_up:
        return [f"a face-down {sort}"]
    return [card_title(table.rules.cards[kind]) if sort == "card" else "a tile"]


def _whereabouts(table: Table, thing: int, sort: str) -> Label:
    if is_on_board(table, thing, sort):
        under = table.spots[thing].segment if sort == "piece" else None
        return [] if under is None else [f" on the {spaced(table.graph.segment(under).terrain)}"]
    if thing in table.riders:
        return []
    number = table.stock.stack_of[thing]
    (stack, seat), name = table.program.stacks[number], stack_text(table, number)
    if name == "home":
        return []
    if seat:
        return [" in ", seat, f"’s {spaced(stack.name)}"]
    return [f" in {in_words(name)}"]


def _key(table: Table, thing: int) -> str:
    """Like things share one, unless each has a place of its own, as they share a choice."""
    stock, number = table.stock, table.stock.stack_of[thing]
    if tells_apart(table.program.stacks[number].stack):
        return f"{number} slot {stock.slot_of(thing)}"
    owner = table.owner(thing) if thing < stock.first_card else ""
    return f"{number} {owner} {stock.kinds[thing]}"
