"""The game in a player's words. Its board shows no coordinates, and its tiles no names."""

import cmath
import math
import re
from collections.abc import Sequence
from dataclasses import replace

from tilekit.art.cards import card_title
from tilekit.art.cells import cell_centre
from tilekit.engine.events import (
    Collected,
    Counted,
    Event,
    Moved,
    PieceMoved,
    Scored,
    Shuffled,
    TileShifted,
    TilesMoved,
    Unplayable,
)
from tilekit.model.grid import Cell, Grid
from tilekit.model.move import Act, Lay, Spread
from tilekit.model.ruleset import Ruleset
from tilekit.model.terms import Variable
from tilekit.model.tile import Band, Tile
from tilekit.model.words import listed, one, spaced

_DIRECTIONS = (
    "right", "bottom right", "bottom", "bottom left", "left", "top left", "top", "top right",
)  # fmt: skip
_OFF_CENTRE = 0.35
"""How far to one side a segment's bands must lie, on average, where 1 is the tile's rim."""

_SORTS = {"seat": "player", "cell": "tile", "segment": "part of a tile"}
"""Where a player's word isn't the designer's."""

_CELL = r"-?\d+,-?\d+"
_NOTATION = [
    (r" in slot \d+| on seat \d+'s board", ""),
    (r"\bthe (?!bag stack)((?:(?!the )\S+ )*?\S+) stack\b", r"“\1”"),
    ("the bag stack", "the bag"),
    (rf"\btile \S+(?: on {_CELL})?", "a tile"),
    (rf"(^|\b(?:on|from|to) ){_CELL}", r"\1a tile"),
    (rf"([^\s@#\[]+)(?:[@#]\w+)? {_CELL}", r"the \1"),
    (_CELL, "a tile"),
    ("_", " "),
]
"""In order: where exactly, a stack, a tile, a cell, a segment, any other cell, and a long name."""
_SCORED_PLACE = rf"(^|: )(?:cell {_CELL}(?: on seat \d+'s board)?|tile [^\s,]+)"


def sentence(event: Event, names: Sequence[str], rules: Ruleset) -> str:
    def name(seat: int) -> str:
        return names[seat - 1]

    def titled(text: str) -> str:
        """A card goes by its title."""
        start, _, card = text.partition("card ")
        found = rules.cards.get(card.partition(" ")[0])
        return card_title(found) if found and not start else in_words(text)

    match event:
        case Moved(seat, Lay(claim=claim), role):
            claimed = f" and claims the {in_words(claim.terrain)} ({role})" if claim else ""
            return f"{name(seat)} lays a tile{claimed}"
        case Moved(seat, Spread(piece)):
            return f"{name(seat)} puts 1 {in_words(piece)} on the board"
        case Moved(move=Act(action)):
            event = replace(event, move=Act(action))
        case PieceMoved(_, piece, origin, to):
            # Which tile it left says nothing without the board.
            origin, to = in_words(origin), in_words(to)
            if origin == f"on {to}" != "on a tile":
                origin, to = "at home", f"another part of {to}"
            origin = "at home" if origin == "on a tile" else origin
            event = replace(event, piece=in_words(piece), origin=origin, to=to)
        case Counted(owner=owner, value=value):
            event = replace(event, owner=titled(owner), value=titled(value))
        case TilesMoved(tiles=tiles, to=to, sort=sort, origin=origin):
            titles = tuple(card_title(rules.cards[it]) for it in tiles if sort == "card")
            event = replace(
                event, tiles=titles, to=in_words(to), origin=origin and "from the board"
            )
        case TileShifted(origin=origin, to=to):
            return "A tile turns clockwise" if origin == to else _slide(rules.grid, origin, to)
        case Shuffled(stack):
            event = Shuffled(in_words(stack))
        case Unplayable():
            event = replace(event, tile="a tile")
        case Collected(symbol=symbol):
            event = replace(event, symbol=spaced(symbol))
            if event.count < 0:
                return f"{name(event.seat)} hands in {-event.count} × {event.symbol}"
        case Scored(reason=reason):
            event = replace(event, reason=spaced(re.sub(_SCORED_PLACE, r"\1a tile", reason)))
    return event.told(name)


def wanted_in_words(item: Variable) -> str:
    """`a card (given)`. The designer's name for it may be no noun, or a mere letter."""
    sort, name = _SORTS.get(item.type.sort, item.type.sort), spaced(item.name)
    is_telling = len(name) > 2 and name not in (sort, item.type.sort)
    return one(sort) + f" ({name})" * is_telling


def tile_in_words(tile: Tile) -> str:
    """`tile with road, field and inn`."""
    parts = [*(segment.terrain for segment in tile.all_segments), *tile.all_symbols]
    return f"tile with {listed(map(spaced, dict.fromkeys(parts)))}"


def segment_in_words(grid: Grid, tile: Tile, segment: int) -> str:
    """`field`, or `top left field` where the tile, as it lies, has several."""
    terrain = tile.segments[segment].terrain
    places = {i: _place(grid, tile, tile.segments[i].bands) for i in tile.segments_of([terrain])}
    if len(places) == 1:
        return in_words(terrain)
    alike = [i for i, place in places.items() if place == places[segment]]
    number = f" ({alike.index(segment) + 1})" if len(alike) > 1 else ""
    return f"{places[segment]} {in_words(terrain)}{number}"


def in_words(text: str) -> str:
    for notation, words in _NOTATION:
        text = re.sub(notation, words, text)
    return text


def _slide(grid: Grid, origin: Cell, to: Cell) -> str:
    start, end = (complex(*cell_centre(grid, cell)) for cell in (origin, to))
    return f"A tile slides towards the {_direction(end - start)}"


def _direction(way: complex) -> str:
    return _DIRECTIONS[round(cmath.phase(way) / math.tau * 8) % 8]


def _place(grid: Grid, tile: Tile, bands: Sequence[Band]) -> str:
    middle = sum(cmath.rect(1, _angle(grid, tile, band)) for band in bands) / max(len(bands), 1)
    return "middle" if abs(middle) < _OFF_CENTRE else _direction(middle)


def _angle(grid: Grid, tile: Tile, band: Band) -> float:
    """Clockwise from the right, as a side's bands are numbered."""
    along = (band.position + 0.5) / len(tile.edges[band.side]) - 0.5
    side = cmath.phase(complex(*cell_centre(grid, grid.steps[band.side])))
    return side + along * math.tau / len(grid.sides)
