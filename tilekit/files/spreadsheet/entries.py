"""The rows under the header, each as an entry of one kind."""

import re
from dataclasses import dataclass, field, replace

from tilekit.files.parsing.node import shortened
from tilekit.files.parsing.report import Report
from tilekit.files.spreadsheet.cells import SheetCell, SheetRow, is_total
from tilekit.files.spreadsheet.columns import (
    HEADINGS,
    HEADINGS_OF,
    NOTES,
    WITHOUT_SIDES,
    rim_headings,
    value_named,
)
from tilekit.files.spreadsheet.header import ONLY_FOR_YOU, Header, warn_of_other_columns
from tilekit.model.words import counted, did_you_mean, listed


@dataclass(frozen=True)
class SheetEntry:
    kind: str
    cells: dict[str, SheetCell]
    """By heading. Empty ones are left out."""
    place: SheetCell
    rim: dict[str, list[SheetCell]] = field(default_factory=dict)
    """A tile's `edges`, or its `corners`, `all` or `cells`."""
    copies: list["SheetEntry"] = field(default_factory=list)

    def needed(self, heading: str) -> SheetCell:
        if heading not in self.cells:
            raise self.place.fault(f"this {self.kind} has no {heading}", f"Fill in its {heading}.")
        return self.cells[heading]

    def warn_if_uncounted(self, report: Report) -> None:
        if "count" not in self.cells:
            message = f"this {self.kind} has no count, so there is one of it"
            self.place.warn(report, message, "Write 1, or 0 to leave it out of play.")

    def texts(self, *headings: str) -> dict[str, str]:
        return {heading: self.cells[heading].text for heading in headings if heading in self.cells}

    def choices(self, *headings: str) -> dict[str, str]:
        return {heading: text.lower() for heading, text in self.texts(*headings).items()}


def entries_of(header: Header, body: list[SheetRow], report: Report) -> list[SheetEntry]:
    warn_of_other_columns(header.cells, body, header.headings, _other_column, report)
    return [entry for row in body if (entry := report.attempt(_entry, row, header, report))]


def _other_column(heading: str) -> str:
    guess = did_you_mean(heading, HEADINGS)
    return guess if guess.endswith("?") else f"{ONLY_FOR_YOU} --column says what it means."


def _entry(row: SheetRow, header: Header, report: Report) -> SheetEntry | None:
    cells = {h: part for cell in row for h, part in _parts(cell, header).items() if h != NOTES}
    ways = rim_headings(header.grid) | {key: [key] for key in WITHOUT_SIDES}
    rims = {key: names for key, names in ways.items() if cells.keys() & names}
    stated = cells.get("kind")
    kind = stated.text.lower() if stated else "tile"
    if not (rims or (stated and kind in HEADINGS_OF)):
        if not cells or is_total(row):
            return None
        if len(cells) == 1:
            message = f'"{shortened(row[0].text)}" has no sides, so this row is left out'
            row[0].warn(report, message, "If it is a tile, fill in its sides.")
            return None
    if stated and kind not in HEADINGS_OF:
        remedy = f"{did_you_mean(kind, HEADINGS_OF)} If it is a name, add --column kind=name."
        raise stated.fault(f'there is no kind of row "{shortened(stated.text)}"', remedy)
    known = *HEADINGS_OF[kind], *(filter(value_named, cells) if kind == "tile" else ())
    for heading, cell in cells.items():
        if heading in known or (kind == "tile" and heading not in HEADINGS):
            cell.check_readable()
        elif heading != "kind":
            message = f"{kind} rows have no {heading}, so this is left out"
            cell.warn(report, message, "Empty the cell, or change the row's kind.")
    own = {heading: cell for heading, cell in cells.items() if heading in known}
    place = own.get("name", row[0])
    return SheetEntry(kind, own, place, _rim(cells, rims, place) if kind == "tile" else {})


def _parts(cell: SheetCell, header: Header) -> dict[str, SheetCell]:
    """A cell by its heading, or each side in it by theirs."""
    headings = header.headings.get(cell.column, [NOTES])
    if len(headings) == 1:
        return {headings[0]: cell}
    cell.check_readable()
    sides = re.findall(header.one_side, cell.text)
    if len(sides) != len(headings):
        message = f'"{shortened(cell.text)}" has {counted(len(sides), "side")}, not {len(headings)}'
        raise cell.fault(message, f"Give {listed(headings)}, in the same way in every row.")
    return {name: replace(cell, written=side) for name, side in zip(headings, sides, strict=True)}


def _rim(
    cells: dict[str, SheetCell], rims: dict[str, list[str]], place: SheetCell
) -> dict[str, list[SheetCell]]:
    if len(rims) != 1:
        both = listed("sides" if key == "edges" else key for key in rims)
        message = f"both {both}" if rims else "neither sides nor corners"
        raise place.fault(f"this tile has {message}", "Fill in one or the other.")
    [(key, headings)] = rims.items()
    if missing := [heading for heading in headings if heading not in cells]:
        raise place.fault(f"this tile has nothing under {listed(missing)}", f"Fill in its {key}.")
    return {key: [cells[heading] for heading in headings]}
