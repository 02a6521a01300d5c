"""A table of cards, a card to a row, and the `cards` of a ruleset that it stands for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tilekit.files.names import fits_in_formulas, spelt_for_formulas
from tilekit.files.parsing.node import shortened
from tilekit.files.parsing.report import Report
from tilekit.files.parsing.schema import Keys
from tilekit.files.spreadsheet.cells import Row, SheetCell, column_letters, is_total, kept, quoted
from tilekit.files.spreadsheet.columns import CARD_HEADINGS, NOTES, value_heading, value_named
from tilekit.files.spreadsheet.header import card_heading_of
from tilekit.files.spreadsheet.hints import Hints
from tilekit.files.spreadsheet.notation import (
    Data,
    count_in,
    is_numeric,
    number_in,
    symbols_in,
    symbols_text,
)
from tilekit.model.words import listed

_KEYS = {"title": "title", "text": "says", "art": "art"}
"""For each column of plain text, its key in YAML."""
_ALWAYS = ("deck", "name", "count", "title", "text", "symbols")


def card_table(decks: Data) -> list[list[str]]:
    entries = [_entry(deck, *card) for deck, cards in decks.items() for card in cards.items()]
    used = dict.fromkeys([*_ALWAYS, *(heading for entry in entries for heading in entry)])
    return [list(used), *([entry.get(heading, "") for heading in used] for entry in entries)]


def _entry(deck: str, name: str, card: Data) -> dict[str, str]:
    texts = {"name": name, "count": card.get("count", 1)}
    texts |= {heading: card[key] for heading, key in _KEYS.items() if key in card}
    texts |= {"symbols": symbols_text(card["symbols"])} if card.get("symbols") else {}
    texts |= {value_heading(key): value for key, value in card.get("values", {}).items()}
    entry = {heading: kept(str(text)) for heading, text in texts.items()}
    if isinstance(texts["count"], str):
        entry["count"] = quoted(texts["count"])
    return entry | {"deck": deck if deck == _spelt(deck, "deck") else quoted(deck)}


@dataclass
class CardList:
    """A sheet's cards as data, with the cell that each value came from."""

    header: Row
    report: Report
    decks: Data = field(default_factory=dict)
    places: dict[Keys, SheetCell] = field(default_factory=dict)

    def read(self, body: list[Row], hints: Hints, usual_deck: str) -> None:
        repeat = [cell.text for cell in self.header]
        rows = [row for row in body if [cell.text for cell in row] != repeat]
        rows = [row for row in rows if not _is_row_of_totals(row, self.header)]
        headings = self._headings(rows, hints)
        for row in rows:
            cells = {headings[cell.column]: cell for cell in row if cell.column in headings}
            deck = None if "deck" in headings.values() else _spelt(usual_deck, "deck")
            if cells:
                self.report.attempt(self._card, cells, deck, "count" in headings.values())

    def cell_of(self, keys: Keys) -> SheetCell:
        return self.places.get(keys) or (self.cell_of(keys[:-1]) if keys else self.header[0])

    def _headings(self, rows: list[Row], hints: Hints) -> dict[int, str]:
        """By column. One that tilekit doesn't know is a value, if it mostly holds numbers."""
        titles, headings = {cell.column: cell for cell in self.header}, dict[int, str]()
        columns: dict[int, Row] = {column: [] for column in titles}
        for cell in (cell for row in rows for cell in row):
            columns.setdefault(cell.column, []).append(cell)
        has_name = "name" in (hints.heading(cell.text).lower() for cell in self.header)
        for column, cells in columns.items():
            text = hints.heading(titles[column].text) if column in titles else ""
            heading = card_heading_of(text)
            if heading == NOTES or (has_name and heading == "name" != text.lower()):
                continue
            if not heading and cells:
                heading = self._guessed(titles.get(column), text, cells)
            if twins := [column_letters(at) for at, other in headings.items() if other == heading]:
                message = f'"{titles[column].text}" means {heading}, and so does column {twins[0]}'
                remedy = f'To leave this one out, add --column "{titles[column].text}={NOTES}".'
                raise titles[column].fault(message, remedy)
            if heading:
                headings[column] = heading
        return headings

    def _guessed(self, title: SheetCell | None, text: str, cells: Row) -> str:
        numbers = [cell for cell in cells if is_numeric(cell) or cell.trouble]
        heading = value_heading(_spelt(text, "value"))
        if title and 2 * len(numbers) >= len(cells):
            for cell in cells:
                self.report.attempt(_refuse_words, cell, heading)
            return heading
        remedy = (
            f'Head it {NOTES} if it is only for you, or "{heading}" if it holds formulas.\n'
            f"The other columns are {listed(CARD_HEADINGS)}."
        )
        cause = f'tilekit has no column "{shortened(text)}"' if title else "no heading"
        (title or cells[0]).warn(self.report, f"this is left out: {cause}", remedy)
        return ""

    def _card(self, cells: dict[str, SheetCell], deck: str | None, has_counts: bool) -> None:
        place = cells.get("name") or cells.get("title") or next(iter(cells.values()))
        for cell in cells.values():
            cell.check_readable()
        if len(cells) == 1 and (deck is None or has_counts):
            message = f'"{shortened(place.text)}" stands alone, so this row is left out'
            place.warn(self.report, message, "If it is a card, fill in its other columns.")
            return
        if not cells.keys() & {"name", "title"}:
            raise place.fault("this card has no name", "Fill in its name.")
        if deck is None and "deck" not in cells:
            raise place.fault("this card has no deck", "Write its deck on every row.")
        if has_counts and "count" not in cells:
            message = "this card has no count, so there is one of it"
            place.warn(self.report, message, "Write 1, or 0 to leave it out of play.")
        if deck is None:
            named = cells["deck"]
            deck = named.text if named.is_quoted else _spelt(named.text, "deck")
        self._put(deck, place, dict(_data(cells)), cells, has_counts)

    def _put(
        self, deck: str, name: SheetCell, card: Data, cells: dict[str, SheetCell], has_counts: bool
    ) -> None:
        """In a list with no counts, a row that comes again is a copy."""
        called = " ".join(name.text.split())
        keys = ("cards", deck, called)
        for other, cards in self.decks.items():
            if (first := cards.get(called)) is None:
                continue
            if not has_counts and other == deck and first | {"count": 1} == card | {"count": 1}:
                first["count"] = first.get("count", 1) + 1
                return
            row = self.places["cards", other, called].row
            message = f"the card {shortened(called)} is on row {row} too"
            raise name.fault(message, "Rename one. For copies, keep one row and give it a count.")
        self.decks.setdefault(deck, {})[called] = card
        self.places[keys] = name
        for heading, cell in cells.items():
            value = value_named(heading)
            own = ("values", value) if value else (_KEYS.get(heading, heading),)
            self.places[*keys, *own] = cell


def _data(cells: dict[str, SheetCell]) -> Iterator[tuple[str, Any]]:
    if cell := cells.get("count"):
        is_formula = cell.is_quoted or re.search(r"\bplayers\b", cell.text)
        if (count := cell.text if is_formula else count_in(cell)) != 1:
            yield "count", count
    yield from ((key, cells[heading].text) for heading, key in _KEYS.items() if heading in cells)
    if cell := cells.get("symbols"):
        yield "symbols", symbols_in(cell)
    named = ((value_named(heading), cell) for heading, cell in cells.items())
    if values := {k: number_in(c) if is_numeric(c) else c.text for k, c in named if k}:
        yield "values", values


def _refuse_words(cell: SheetCell, heading: str) -> None:
    cell.check_readable()
    if not is_numeric(cell):
        remedy = f'Write a whole number, or nothing. For formulas, head the column "{heading}".'
        raise cell.fault(f'"{shortened(cell.text)}" is not a number, as its column\'s are', remedy)


def _is_row_of_totals(row: Row, header: Row) -> bool:
    return is_total(row) and all(map(is_numeric, row[1:])) and len(row) < len(header)


def _spelt(name: str, kind: str) -> str:
    """As a formula can name it."""
    return (
        name.lower() if fits_in_formulas(name.lower()) else spelt_for_formulas(name.lower(), kind)
    )
