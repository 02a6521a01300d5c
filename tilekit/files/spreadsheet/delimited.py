"""CSV files, with whatever separator and encoding they were saved."""

import csv
import io
import re
from contextlib import suppress
from itertools import islice

from tilekit.files.spreadsheet.cells import Cell, CellBudget, Row
from tilekit.files.spreadsheet.columns import Table, is_header
from tilekit.files.text import text_of
from tilekit.model.findings import Finding, Source, TilekitError

_SEPARATORS = ",;\t|: "
_MOST_TITLE_LINES = 1_000
_WIDEST_GAP = 1_000
_STATED_SEPARATOR = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
# What a spreadsheet program would open as a formula, a number, a date or a truth.
_NOT_TAKEN_AS_TEXT = re.compile(
    r"[=+\-@\uff1d\uff0b\uff0d\uff20].*|[.$(]?\d[\d\W]*(e[-+]?\d+)?|true|false"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ ]?\d+",
    re.IGNORECASE,
)
_WHOLE_NUMBER = re.compile("0|[1-9][0-9]{0,8}")


def csv_bytes(table: Table) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in table.rows())
    # Excel needs the byte-order mark to read accents, and other programs are better without.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def _as_text(cell: str) -> str:
    is_at_risk = _NOT_TAKEN_AS_TEXT.fullmatch(cell) and not _WHOLE_NUMBER.fullmatch(cell)
    return f"'{cell}" if is_at_risk else cell


def csv_rows(data: bytes, file: str) -> list[Row]:
    text, _ = text_of(data, file)
    lines = text.split("\n")
    stated = _STATED_SEPARATOR.match(text)
    separator = _separator(lines, (stated[1] if stated else "") + _SEPARATORS)
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    rows, budget, line, number = [], CellBudget(file), 1, 0
    try:
        for number, texts in enumerate(reader, 1):
            budget.spend(len(texts), texts)
            rows.append(_row(texts, number, lines[line - 1], Source(file, line)))
            line = reader.line_num + 1
    except csv.Error as error:
        cause = "a cell is too long" if "limit" in str(error) else "its quotes don't pair up"
        remedy = 'A cell that begins with " must end with one, and any " inside it is doubled.'
        message = f"row {number + 1} can't be read: {cause}"
        raise TilekitError(Finding(message, remedy, Source(file, line))) from None
    return [row for row in rows if row]


def _separator(lines: list[str], candidates: str) -> str:
    """The one under which a line is the header. Counting them would be misled by the cells."""
    for separator in candidates:
        for line in islice(lines, _MOST_TITLE_LINES):
            with suppress(csv.Error, ValueError):
                cells = csv.reader([line], delimiter=separator, skipinitialspace=separator != " ")
                if is_header(next(cells)):
                    return separator
    return ","


def _row(texts: list[str], number: int, line: str, start: Source) -> Row:
    cells, reached = [], 0
    for column, text in enumerate(texts, 1):
        if text.strip():
            at = max(line.find(text, reached, reached + len(text) + _WIDEST_GAP), reached)
            cells.append(Cell(text, number, column, Source(start.file, start.line, at + 1)))
            reached = at + len(text)
    return cells
