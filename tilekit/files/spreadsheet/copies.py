"""A list with a row for each copy of a tile, as one with a row for each kind."""

import re

from tilekit.files.parsing.report import Report
from tilekit.files.spreadsheet.entries import SheetEntry


def without_copies(
    entries: list[SheetEntry], copies: bool | None, report: Report
) -> list[SheetEntry]:
    """Unless `copies` says, they are like rows with no counts, named alike but for a number."""
    tiles = [entry for entry in entries if entry.rim]
    if copies is False or (not copies and any("count" in tile.cells for tile in tiles)):
        return entries
    kinds: dict[object, dict[str, SheetEntry]] = {}
    for tile in tiles:
        name = "" if copies else re.sub(r"[\W_]*\d+", "", tile.choices("name").get("name", ""))
        if (first := kinds.setdefault(_likeness(tile), {}).setdefault(name, tile)) is not tile:
            first.copies.append(tile)
    twins = [list(alike.values()) for alike in kinds.values()]
    firsts = sorted((tile for alike in twins for tile in alike), key=lambda tile: tile.place.row)
    if not copies and (first_copied := next((tile for tile in firsts if tile.copies), None)):
        message = f"tilekit counted like rows, such as {first_copied.copies[0].place.row} and this"
        first_copied.place.warn(report, f"{message}, as copies", "--no-copies keeps them apart.")
    if alike := next((alike for alike in twins if alike[1:]), None):
        message = f"this is the tile of row {alike[0].place.row} again, under another name"
        alike[1].place.warn(report, message, "To count such rows as copies, add --copies.")
    return firsts + [entry for entry in entries if not entry.rim]


def _likeness(tile: SheetEntry) -> object:
    """A tile is the same however it is turned, unless something else in its row names a side."""
    [(key, cells)], rest = tile.rim.items(), tile.texts(*tile.cells.keys() - {"name", "count"})
    rim = tuple(cell.text.lower() for cell in cells)
    turns = 1 if rest.keys() & {"segments", "symbols_at", "art", "upright"} else len(rim)
    return key, min(rim[turn:] + rim[:turn] for turn in range(turns)), frozenset(rest.items())
