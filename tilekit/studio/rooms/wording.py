"""The game in a player's words. Its board shows no coordinates, and its tiles no names."""

import cmath
import math
import re
from collections.abc import Sequence
from dataclasses import replace

from tilekit.art.cells import cell_centre
from tilekit.engine.events import (
    Counted,
    Event,
    Moved,
    PieceMoved,
    Scored,
    TilesMoved,
    Unplayable,
)
from tilekit.model.grid import Grid
from tilekit.model.move import Act, Lay, Spread
from tilekit.model.tile import Band, Tile

_DIRECTIONS = (
    *("right", "bottom right", "bottom", "bottom left"),
    *("left", "top left", "top", "top right"),
)
_OFF_CENTRE = 0.35
"""How far to one side a segment's bands must lie, on average, where 1 is the tile's rim."""

_CELL = r"-?\d+,-?\d+"
_NOTATION = [
    (rf"^\S+ {_CELL} r\d+.*", "a tile"),
    (rf"\btile \S+(?: on {_CELL})?", "a tile"),
    (rf"(^|\b(?:on|from|to) ){_CELL}", r"\1a tile"),
    (rf"([^\s@#\[]+)(?:[@#]\w+)? {_CELL}", r"the \1"),
    (_CELL, "a tile"),
    ("_", " "),
]
"""In order: a lay, a tile, a cell, a segment, any other cell, and a name of several words."""


def sentence(event: Event, names: Sequence[str]) -> str:
    def name(seat: int) -> str:
        return names[seat - 1]

    match event:
        case Moved(seat, Lay(claim=claim), role):
            claimed = f" and claims the {_plain(claim.terrain)} ({role})" if claim else ""
            return f"{name(seat)} lays a tile{claimed}"
        case Moved(seat, Spread(piece)):
            return f"{name(seat)} puts 1 {_plain(piece)} on the board"
        case Moved(move=Act(action, target)):
            event = replace(event, move=Act(action, _plain(target)))
        case PieceMoved(_, piece, origin, to):
            # Which tile it left says nothing without the board.
            origin = "at home" if re.fullmatch(f"on {_CELL}", origin) else origin
            event = replace(event, piece=_plain(piece), origin=_plain(origin), to=_plain(to))
        case Counted(owner=owner, value=value):
            event = replace(event, owner=_plain(owner), value=_plain(value))
        case TilesMoved(to=to):
            event = replace(event, tiles=(), to=_plain(to))
        case Unplayable():
            event = replace(event, tile="a tile")
        case Scored(row=row, reason=reason):
            event = replace(event, reason=reason.replace(row, _plain(row), 1))
    return event.told(name)


def segment_in_words(grid: Grid, tile: Tile, segment: int) -> str:
    """`field`, or `top left field` where the tile, as it lies, has several."""
    terrain = tile.segments[segment].terrain
    places = {i: _place(grid, tile, tile.segments[i].bands) for i in tile.segments_of([terrain])}
    if len(places) == 1:
        return _plain(terrain)
    alike = [i for i, place in places.items() if place == places[segment]]
    number = f" ({alike.index(segment) + 1})" if len(alike) > 1 else ""
    return f"{places[segment]} {_plain(terrain)}{number}"


def _plain(text: str) -> str:
    for notation, words in _NOTATION:
        text = re.sub(notation, words, text)
    return text


def _place(grid: Grid, tile: Tile, bands: Sequence[Band]) -> str:
    middle = sum(cmath.rect(1, _angle(grid, tile, band)) for band in bands) / max(len(bands), 1)
    if abs(middle) < _OFF_CENTRE:
        return "middle"
    return _DIRECTIONS[round(cmath.phase(middle) / math.tau * 8) % 8]


def _angle(grid: Grid, tile: Tile, band: Band) -> float:
    """Clockwise from the right, as a side's bands are numbered."""
    along = (band.position + 0.5) / len(tile.edges[band.side]) - 0.5
    side = cmath.phase(complex(*cell_centre(grid, grid.steps[band.side])))
    return side + along * math.tau / len(grid.sides)
