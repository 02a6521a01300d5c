"""A table of cards, a card to a row, as the `cards` of an add-on."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from tilekit.files.names import fits_in_formulas, spelt_for_formulas
from tilekit.files.parsing.node import shortened
from tilekit.files.parsing.report import Report
from tilekit.files.spreadsheet.cells import Origins, SheetCell, SheetRow, is_total
from tilekit.files.spreadsheet.columns import (
    CARD_HEADINGS,
    CARD_TEXTS,
    NOTES,
    card_heading_of,
    value_heading,
    value_named,
)
from tilekit.files.spreadsheet.entries import SheetEntry
from tilekit.files.spreadsheet.header import known_headings, warn_of_other_columns
from tilekit.files.spreadsheet.hints import Hints
from tilekit.files.spreadsheet.notation import Data, count_in, is_numeric, number_in, symbols_in
from tilekit.model.words import listed


class CardList:
    def __init__(self, header: SheetRow, usual_deck: str, report: Report) -> None:
        self.header, self.usual_deck, self.report = header, usual_deck, report
        self.decks: Data = {}
        self.origins = Origins({(): header[0]})
        self.headings: dict[int, str] = {}

    def read(self, body: list[SheetRow], hints: Hints) -> None:
        rows = [row for row in body if not _is_row_of_totals(row, self.header)]
        texts = {cell.column: self._heading(cell, rows, hints) for cell in self.header}
        known = known_headings(self.header, texts, card_heading_of)
        warn_of_other_columns(self.header, rows, known, _other_column, self.report)
        self.headings = {column: heading for column, heading in known.items() if heading != NOTES}
        for row in rows:
            if cells := {self.headings[c.column]: c for c in row if c.column in self.headings}:
                self.report.attempt(self._card, cells)

    def _heading(self, title: SheetCell, rows: list[SheetRow], hints: Hints) -> str:
        """A column that tilekit doesn't know is a value, if it mostly holds numbers."""
        if card_heading_of(text := hints.heading(title.text)):
            return text
        cells = [cell for row in rows for cell in row if cell.column == title.column]
        words = [cell for cell in cells if not (is_numeric(cell) or cell.trouble)]
        if not cells or 2 * len(words) > len(cells):
            return text
        heading = value_heading(in_formulas(text, "value"))
        for cell in words:
            self.report.attempt(_refuse_words, cell, heading)
        return heading

    def _card(self, cells: dict[str, SheetCell]) -> None:
        name = cells.get("name") or cells.get("title")
        entry = SheetEntry("card", cells, name or next(iter(cells.values())))
        has_decks, has_counts = (heading in self.headings.values() for heading in ("deck", "count"))
        for cell in cells.values():
            cell.check_readable()
        if len(cells) == 1 and (has_decks or has_counts):
            message = f'"{shortened(entry.place.text)}" stands alone, so this row is left out'
            entry.place.warn(self.report, message, "If it is a card, fill in its other columns.")
            return
        name, deck = name or entry.needed("name"), in_formulas(self.usual_deck, "deck")
        if has_decks:
            cell = entry.needed("deck")
            deck = cell.text if cell.is_quoted else in_formulas(cell.text, "deck")
        if has_counts:
            entry.warn_if_uncounted(self.report)
        self._put(deck, " ".join(name.text.split()), entry, may_be_copy=not has_counts)

    def _put(self, deck: str, name: str, entry: SheetEntry, *, may_be_copy: bool) -> None:
        card, keys = dict(_data(entry.cells)), ("cards", deck, name)
        for other, cards in self.decks.items():
            if (first := cards.get(name)) is None:
                continue
            if may_be_copy and other == deck and first | {"count": 1} == card | {"count": 1}:
                first["count"] = first.get("count", 1) + 1
                return
            row = self.origins["cards", other, name].row
            remedy = "Rename one. For copies, keep one row and give it a count."
            raise entry.place.fault(f"the card {shortened(name)} is on row {row} too", remedy)
        self.decks.setdefault(deck, {})[name] = card
        self.origins[keys] = entry.place
        for heading, cell in entry.cells.items():
            value = value_named(heading)
            own = ("values", value) if value else (CARD_TEXTS.get(heading, heading),)
            self.origins[*keys, *own] = cell


def _data(cells: dict[str, SheetCell]) -> Iterator[tuple[str, Any]]:
    if cell := cells.get("count"):
        is_formula = cell.is_quoted or re.search(r"\bplayers\b", cell.text)
        if (count := cell.text if is_formula else count_in(cell)) != 1:
            yield "count", count
    yield from ((key, cells[h].text) for h, key in CARD_TEXTS.items() if h in cells)
    if cell := cells.get("symbols"):
        yield "symbols", symbols_in(cell)
    named = ((value_named(heading), cell) for heading, cell in cells.items())
    if values := {k: number_in(c) if is_numeric(c) else c.text for k, c in named if k}:
        yield "values", values


def _refuse_words(cell: SheetCell, heading: str) -> None:
    cell.check_readable()
    remedy = f'Write a whole number, or nothing. For formulas, head the column "{heading}".'
    raise cell.fault(f'"{shortened(cell.text)}" is not a number, as its column\'s are', remedy)


def _is_row_of_totals(row: SheetRow, header: SheetRow) -> bool:
    return is_total(row) and all(map(is_numeric, row[1:])) and len(row) < len(header)


def _other_column(heading: str) -> str:
    value = value_heading(in_formulas(heading, "value"))
    return (
        f'Head it {NOTES} if it is only for you, or "{value}" if it holds formulas.\n'
        f"The other columns are {listed(CARD_HEADINGS)}."
    )


def in_formulas(name: str, kind: str) -> str:
    """As a formula can name it."""
    name = unicodedata.normalize("NFKC", name).lower()
    return name if fits_in_formulas(name) else spelt_for_formulas(name, kind)
