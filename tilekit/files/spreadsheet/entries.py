"""The rows under the header, each as an entry of one kind."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from tilekit.files.parsing.node import shortened
from tilekit.files.parsing.report import Report
from tilekit.files.spreadsheet.cells import Cell, Row, file_fault
from tilekit.files.spreadsheet.columns import (
    AFTER_RIM,
    BEFORE_RIM,
    HEADINGS_OF,
    NOTES,
    RIM_KEYS,
    grid_of,
    header_index,
    headings_in,
    rim_headings,
)
from tilekit.model.grid import HEX, SQUARE, Grid
from tilekit.model.words import did_you_mean, listed

_TOTAL = re.compile(r"(grand |sub-?)?(totals?|sum)\b.*", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    kind: str
    cells: dict[str, Cell]
    """By heading. Empty ones are left out."""
    first: Cell

    @property
    def place(self) -> Cell:
        return self.cells.get("name", self.first)


@dataclass(frozen=True)
class Sheet:
    grid: Grid
    header: Row
    entries: Sequence[Entry]

    @cached_property
    def used(self) -> set[str]:
        """The headings under which any tile has something."""
        return {heading for entry in self.of_kind("tile") for heading in entry.cells}

    def of_kind(self, kind: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind == kind]


def sheet_of(rows: list[Row], file: str, report: Report) -> Sheet:
    index = header_index(rows)
    if index is None:
        remedy = (
            f"It needs name, count and a column for each side: {listed(SQUARE.sides)}, "
            f"or for hexes {listed(HEX.sides)}."
        )
        raise file_fault(file, "no row of this sheet is a header that names the sides", remedy)
    header, body = rows[index], rows[index + 1 :]
    reader = _EntryReader(grid_of(header), headings_in(header), report)
    reader.warn_of_other_columns(header, body)
    repeats = [cell.text for cell in header]
    entries = (report.attempt(reader.entry, r) for r in body if [c.text for c in r] != repeats)
    return Sheet(reader.grid, header, [entry for entry in entries if entry])


def warn(report: Report, cell: Cell, message: str, remedy: str) -> None:
    report.warn(cell.finding(message, remedy).message, remedy, cell.source)


@dataclass(frozen=True)
class _EntryReader:
    grid: Grid
    headings: dict[int, str]
    report: Report

    @property
    def rim(self) -> Iterator[str]:
        return (heading for key in RIM_KEYS for heading in rim_headings(self.grid, key))

    def warn_of_other_columns(self, header: Row, body: list[Row]) -> None:
        titles = {cell.column: cell for cell in header}
        firsts = {cell.column: cell for row in reversed(body) for cell in row}
        for column in sorted(firsts.keys() - self.headings.keys()):
            remedy = f"Head it {NOTES} if it is only for you."
            if title := titles.get(column):
                guess = did_you_mean(title.text, [*BEFORE_RIM, *AFTER_RIM])
                message = f'tilekit has no column "{shortened(title.text)}", so it is left out'
                warn(self.report, title, message, guess if guess.endswith("?") else remedy)
            else:
                message = "this column has no heading, so it is left out"
                warn(self.report, firsts[column], message, remedy)

    def entry(self, row: Row) -> Entry | None:
        cells = {self.headings.get(cell.column, NOTES): cell for cell in row}
        cells.pop(NOTES, None)
        stated = cells.get("kind")
        kind = stated.text.lower() if stated else "tile"
        has_kind = stated is not None and kind in HEADINGS_OF
        if not (has_kind or cells.keys() & self.rim):
            if not cells or _TOTAL.fullmatch(row[0].text):
                return None
            if len(cells) == 1:
                message = f'"{shortened(row[0].text)}" has no sides, so this row is left out'
                warn(self.report, row[0], message, "If it is a tile, fill in its sides.")
                return None
        if stated and not has_kind:
            message = f'there is no kind of row "{shortened(stated.text)}"'
            remedy = f"{did_you_mean(kind, HEADINGS_OF)} Or give this column another heading."
            raise stated.fault(message, remedy)
        return Entry(kind, self.cells_of(kind, cells), row[0])

    def cells_of(self, kind: str, cells: dict[str, Cell]) -> dict[str, Cell]:
        known = {*HEADINGS_OF[kind], *(self.rim if kind == "tile" else ())}
        for heading, cell in cells.items():
            if heading in known:
                cell.check_readable()
            elif heading != "kind":
                message = f"{kind} rows have no {heading}, so this is left out"
                warn(self.report, cell, message, "Empty the cell, or change the row's kind.")
        return {heading: cell for heading, cell in cells.items() if heading in known}
