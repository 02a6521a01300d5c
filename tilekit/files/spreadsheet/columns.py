"""The columns of the table, and finding them in a designer's sheet."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tilekit.files.spreadsheet.cells import Row, column_letters
from tilekit.model.grid import GRIDS, HEX, Grid
from tilekit.model.words import listed

BEFORE_RIM = ("kind", "name", "count", "group")
AFTER_RIM = (
    "segments",
    "symbols_at",
    "tile_symbols",
    "fill",
    "colour",
    "shape",
    "texture",
    "icon",
    "value",
    "art",
)
NOTES = "notes"
"""A column for the designer's eyes only."""
HEADINGS_OF = {
    "tile": ("name", "count", "group", "segments", "symbols_at", "tile_symbols", "fill", "art"),
    "terrain": ("name", "colour", "shape", "texture"),
    "edge": ("name", "value"),
    "symbol": ("name", "icon", "colour"),
    "back": ("group", "colour", "value", "art"),
    "setting": ("name", "value"),
}
"""The kinds of row, and the columns of each. A tile has its sides or corners too."""
FILL_SHAPE = "fill"
"""In a sheet, the `shape` of the terrain that has `fills: true`."""

_OTHER_WORDS = {
    "name": ("tile", "tile name", "tile id", "id", "code"),
    "count": ("copies", "quantity", "qty", "amount", "how many", "tile count"),
    "segments": ("segment",),
    "colour": ("color",),
    "art": ("image",),
    NOTES: ("note", "comment", "comments"),
}
_HEADINGS = {
    word.replace("_", " "): heading
    for heading in (*BEFORE_RIM, *AFTER_RIM, NOTES)
    for word in (heading, *_OTHER_WORDS.get(heading, ()))
}
_COMPASS = {"top": "north", "right": "east", "bottom": "south", "left": "west"}
_FEWEST_RIM_HEADINGS = 3
_LONGEST_HEADING = 40


def rim_headings(grid: Grid, key: str) -> list[str]:
    """The columns that hold a tile's `edges`, or its `corners`."""
    return list(grid.sides) if key == "edges" else [f"corner {name}" for name in grid.corners]


RIM_KEYS = ("edges", "corners")
_RIM = {name for grid in GRIDS.values() for key in RIM_KEYS for name in rim_headings(grid, key)}


@dataclass(frozen=True)
class Table:
    """What is exported: for each row, its cells by heading."""

    grid: Grid
    entries: Sequence[dict[str, str]]

    @property
    def headings(self) -> list[str]:
        """The columns that are used, and those that a new tile would need."""
        used = {heading for entry in self.entries for heading in entry}
        sides, corners = (rim_headings(self.grid, key) for key in RIM_KEYS)
        if used.isdisjoint(corners):
            used |= {*sides, "segments"}
        return [*BEFORE_RIM, *(h for h in (*sides, *corners, *AFTER_RIM) if h in used)]

    def rows(self) -> list[list[str]]:
        headings = self.headings
        return [headings, *([entry.get(h, "") for h in headings] for entry in self.entries)]


@lru_cache(maxsize=256)
def heading_of(text: str) -> str | None:
    """The column that `Qty`, `north edge` or `NE corner` means."""
    if len(text) > _LONGEST_HEADING:
        return None
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).lower())
    if heading := _HEADINGS.get(" ".join(words)):
        return heading
    way = "".join(_COMPASS.get(w, w) for w in words if w not in ("side", "edge", "corner"))
    sides = (grid.sides[i] for grid in GRIDS.values() if (i := grid.side_named(way)) is not None)
    side = next(sides, None)
    return f"corner {side}" if side and "corner" in words else side


def is_header(texts: Iterable[str]) -> bool:
    return len(_RIM.intersection(map(heading_of, texts))) >= _FEWEST_RIM_HEADINGS


def header_index(rows: Sequence[Row]) -> int | None:
    return next((i for i, row in enumerate(rows) if is_header(cell.text for cell in row)), None)


def headings_in(header: Row) -> dict[int, str]:
    """By column, for those that tilekit knows. Beside `Name`, an `ID` is not the name."""
    headings: dict[int, str] = {}
    has_name = any(cell.text.lower() == "name" for cell in header)
    for cell in header:
        heading = heading_of(cell.text)
        if heading is None or (has_name and heading == "name" != cell.text.lower()):
            continue
        twins = [column for column, other in headings.items() if other == heading != NOTES]
        if twins:
            message = (
                f'"{cell.text}" means {heading}, and so does column {column_letters(twins[0])}'
            )
            raise cell.fault(message, "Rename or remove one.")
        headings[cell.column] = heading
    return headings


def grid_of(header: Row) -> Grid:
    """The grid that has just these sides, or these corners, or both."""
    found = _RIM.intersection(heading_of(cell.text) for cell in header)
    choices = [
        (grid, [heading for key in keys for heading in rim_headings(grid, key)])
        for grid in GRIDS.values()
        for keys in (RIM_KEYS[:1], RIM_KEYS[1:], RIM_KEYS)
    ]
    grid, wanted = min(choices, key=lambda choice: len(found.symmetric_difference(choice[1])))
    if found == set(wanted):
        return grid
    if found == set(HEX.corners):
        message = f"{listed(HEX.corners)} could be a hex's corners or, with a flat top, its sides"
        remedy = f'Write "corner N" and so on, or else name the sides {listed(HEX.sides)}.'
        raise header[0].fault(message, remedy)
    missing, extra = [h for h in wanted if h not in found], sorted(found.difference(wanted))
    message = f"no column for {listed(missing)}" if missing else f"{listed(extra)} too"
    remedy = f"A {grid.name} tile needs just these: {listed(wanted)}."
    raise header[0].fault(f"the header has {message}", remedy)
