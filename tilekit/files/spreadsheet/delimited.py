"""CSV files, with whatever separator and encoding they were saved."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from tilekit.files.parsing.report import Report
from tilekit.files.spreadsheet.cells import SheetCell, SheetRow, file_fault, rows_of
from tilekit.files.spreadsheet.header import likeness
from tilekit.files.spreadsheet.hints import Hints
from tilekit.files.text import text_of
from tilekit.model.findings import Finding, Source, TilekitError

_MOST_TITLE_LINES = _WIDEST_GAP = 1_000
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet program would open as a formula, a number, a date, a time or a truth.
_NOT_TAKEN_AS_TEXT = re.compile(
    r"(?!(0|[1-9][0-9]{0,8})$)([=+\-@\uff1d\uff0b\uff0d\uff20].*|true|false|\d+[-/.][^\W\d].*"
    rf"|[.$€£(]?\d[\d\W]*(e[-+]?\d+| [ap]|[ap]m|{_MONTH}[\d\W]*)?|{_MONTH}\W*\d[\d\W]*)",
    re.IGNORECASE,
)
_NOT_UNICODE = 'If that is wrong, save it as "CSV UTF-8", or add --encoding with its code page.'


def csv_bytes(table: list[list[str]]) -> bytes:
    text = io.StringIO()
    rows = ([f"'{c}" if _NOT_TAKEN_AS_TEXT.fullmatch(c) else c for c in row] for row in table)
    csv.writer(text).writerows(rows)
    # Excel needs the byte-order mark to read accents, and other programs are better without.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def csv_rows(data: bytes, file: str, hints: Hints, report: Report) -> list[SheetRow]:
    try:
        data = data.decode(hints.encoding).encode() if hints.encoding else data
        text, guess = text_of(data, file)
    except (LookupError, UnicodeError):
        remedy = "Try cp1250, cp1251, cp1252, mac_roman or shift_jis."
        raise file_fault(file, f"this file can't be read as {hints.encoding}", remedy) from None
    except TilekitError:
        message = "this is not a text file, and may be an old .xls file, damaged, or locked"
        raise file_fault(file, message, "Save it as XLSX, ODS or CSV, with no password.") from None
    if guess:
        report.warn(guess.message, _NOT_UNICODE, guess.source)
    return rows_of(_cells(text.split("\n"), file, hints), file)


def _cells(lines: list[str], file: str, hints: Hints) -> Iterator[SheetCell]:
    separator, ended = _separator(lines, hints), (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    line, number = 1, 0
    try:
        for number, texts in enumerate(reader, 1):
            end = 0
            for column, text in ((column, text) for column, text in enumerate(texts, 1) if text):
                at = max(lines[line - 1].find(text, end, end + len(text) + _WIDEST_GAP), end)
                # A message quotes its line in the guessed encoding, which would be wrong.
                source = Source(file) if hints.encoding else Source(file, line, at + 1)
                yield SheetCell(text, number, column, source)
                end = at + len(text)
            line = reader.line_num + 1
    except csv.Error as error:
        cause = "a cell is too long" if "limit" in str(error) else "its quotes don't pair up"
        remedy = 'A cell that begins with " must end with one, and any " inside it is doubled.'
        message = f"row {number + 1} can't be read: {cause}"
        raise TilekitError(Finding(message, remedy, Source(file, line))) from None


def _separator(lines: list[str], hints: Hints) -> str:
    """The one under which a line is the header. Sniffers are misled by the signs inside cells."""
    stated = re.findall(r'(?i)^"?sep=(.)"?$', lines[0])
    for sign, line in product([*stated, *",;\t|: "], lines[:_MOST_TITLE_LINES]):
        bare = line if hints.columns else re.sub(r"\([^()]{7,40}\)", "", line)  # sides (N,E,S,W)
        with suppress(csv.Error, ValueError):
            cells = next(csv.reader([bare], delimiter=sign, skipinitialspace=sign != " "))
            if cells[1:] and likeness(cells, hints):
                return str(sign)
    return ","
