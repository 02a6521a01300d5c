"""The kinds of row that the table has, and its columns."""

import re

from tilekit.model.grid import Grid

NOTES = "notes"
"""A column for the designer's eyes only."""
BEFORE_RIM = ("kind", "name", "count", "group")
WITHOUT_SIDES = ("all", "cells")
"""Each of these columns gives a tile's whole face."""
_OF_TILES = (*WITHOUT_SIDES, "segments", "symbols_at", "tile_symbols", "fill", "upright", "text")
HEADINGS_OF = {
    "tile": ("name", "count", "group", *_OF_TILES, "art"),
    "terrain": ("name", "colour", "shape", "texture"),
    "edge": ("name", "value"),
    "symbol": ("name", "icon", "colour"),
    "back": ("group", "colour", "value", "art"),
    "setting": ("name", "value"),
}
"""The kinds of row, and the columns of each. A tile has its sides or corners too."""
HEADINGS = (*BEFORE_RIM, *_OF_TILES, "colour", "shape", "texture", "icon", "value", "art")
CARD_HEADINGS = ("deck", "name", "count", "title", "text", "symbols", "art")
FILL_SHAPE = "fill"
"""In a sheet, the `shape` of the terrain that has `fills: true`."""


def rim_headings(grid: Grid) -> dict[str, list[str]]:
    """The columns that hold a tile's `edges`, and its `corners`."""
    return {"edges": list(grid.sides), "corners": [f"corner {name}" for name in grid.corners]}


def value_heading(name: str) -> str:
    return f"value: {name}"


def value_named(heading: str) -> str:
    """Which of the `values` a heading such as `value: cost` is for, if any."""
    found = re.fullmatch(r"values? ?[:.] *(\w+)", heading, re.IGNORECASE)
    return found[1] if found else ""
