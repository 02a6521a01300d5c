"""The kinds of row that a table has, its columns, and the headings that they go by."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from tilekit.model.grid import GRIDS, Grid

NOTES = "notes"
"""A column for the designer's eyes only."""
BEFORE_RIM = ("kind", "name", "count", "group")
WITHOUT_SIDES = ("all", "cells")
"""Each of these columns gives a tile's whole face."""
_OF_TILES = (*WITHOUT_SIDES, "segments", "symbols_at", "tile_symbols", "fill", "upright", "text")
HEADINGS_OF = {
    "tile": ("name", "count", "group", *_OF_TILES, "art"),
    "terrain": ("name", "colour", "shape", "texture", "borders_end"),
    "edge": ("name", "value"),
    "symbol": ("name", "icon", "colour", "decorative"),
    "back": ("group", "colour", "value", "art"),
    "setting": ("name", "value"),
}
"""The kinds of row, and the columns of each. A tile has its sides or corners too."""
_OF_OTHERS = ("colour", "shape", "texture", "borders_end", "icon", "decorative", "value")
HEADINGS = (*BEFORE_RIM, *_OF_TILES, *_OF_OTHERS, "art")
CARD_HEADINGS = ("deck", "name", "count", "title", "text", "symbols", "art")
CARD_TEXTS = {"title": "title", "text": "says", "art": "art"}
"""For each column of a card's plain text, its key in YAML."""
FILL_SHAPE = "fill"
"""In a sheet, the `shape` of the terrain that has `fills: true`."""

_ALSO_HEADED = {
    "name": ("tile", "tile name", "tile id", "id", "code"),
    "count": ("copies", "quantity", "qty", "amount", "how many", "tile count"),
    "segments": ("segment",),
    "colour": ("color",),
    "art": ("image",),
    NOTES: ("note", "comment", "comments"),
}
_ALSO_HEADED_ON_CARDS = _ALSO_HEADED | {
    "deck": ("deck name",),
    "name": ("card", "card name", "card id", "id", "code"),
    "title": ("card title",),
    "text": ("says", "card text", "rules text", "effect", "description", "ability"),
    "symbols": ("symbol", "icons"),
}
_COMPASS = {"top": "north", "right": "east", "bottom": "south", "left": "west"}
_LONGEST_HEADING = 40


def rim_headings(grid: Grid) -> dict[str, list[str]]:
    """The columns that hold a tile's `edges`, and its `corners`."""
    return {"edges": list(grid.sides), "corners": [f"corner {name}" for name in grid.corners]}


def value_heading(name: str) -> str:
    return f"value: {name}"


def value_named(heading: str) -> str:
    """Which of the `values` a heading such as `value: cost` is for, if any."""
    found = re.fullmatch(r"values? ?[:.] *(\w+)", heading, re.IGNORECASE)
    return found[1] if found else ""


def words_in(heading: str) -> str:
    """In lower case, without its signs."""
    text = unicodedata.normalize("NFKC", heading) if len(heading) <= _LONGEST_HEADING else ""
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


@lru_cache(maxsize=256)
def heading_of(text: str) -> str:
    """The column of tiles that `Qty`, `north edge` or `NE corner` means, if any."""
    words = words_in(text).split()
    way = "".join(_COMPASS.get(w, w) for w in words if w not in ("side", "edge", "corner"))
    for grid in GRIDS.values():
        if (side := grid.side_named(way)) is not None:
            return f"corner {grid.sides[side]}" if "corner" in words else grid.sides[side]
    return _meaning(text, HEADINGS, _ALSO_HEADED)


@lru_cache(maxsize=256)
def card_heading_of(text: str) -> str:
    return _meaning(text, CARD_HEADINGS, _ALSO_HEADED_ON_CARDS)


def _meaning(text: str, headings: tuple[str, ...], also: Mapping[str, tuple[str, ...]]) -> str:
    if name := value_named(text):
        return value_heading(name)
    words = words_in(text)
    meant = (h for h in (*headings, NOTES) if words in (h.replace("_", " "), *also.get(h, ())))
    return next(meant, "")
