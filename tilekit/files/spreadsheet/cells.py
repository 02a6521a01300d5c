"""The cells of a sheet, and how text is kept in one so that it comes back unchanged."""

import json
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from string import ascii_uppercase

from tilekit.files.parsing.report import Report
from tilekit.files.parsing.schema import Keys
from tilekit.model.findings import Finding, Source, TilekitError

MOST_WORDS = 150_000
MOST_ROWS = 5_000

# A program that splits at semicolons would see a formula begin, and XLSX reads _x0041_ as A.
_MISREAD = re.compile(r';(?=[\s"]*[=+\-@])|(?<=x[0-9A-Fa-f]{4})_')
WORD = r"[^\s,;:+/|()\[\]{}]+"
_WORD_OR_BRACKET = re.compile(rf"{WORD}|[\[{{]")
_NO_BREAK_SPACE = re.compile("[\xa0\u202f]")
_TOTAL = re.compile(r"(grand |sub-?)?(totals?|sum)\b.*", re.IGNORECASE)
_ERROR_VALUE = re.compile(r"#(REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|SPILL!|ERROR!)|Err:\d{3}")


@dataclass(frozen=True)
class SheetCell:
    written: str
    row: int
    column: int
    """Both count from 1."""
    source: Source
    trouble: str = ""
    """What it holds, if that can't be read as text."""

    @property
    def is_quoted(self) -> bool:
        return self.text != self._bare

    @property
    def text(self) -> str:
        if self._bare.startswith('"'):
            with suppress(ValueError):
                return str(json.loads(self._bare))
        return self._bare

    @property
    def _bare(self) -> str:
        text = _NO_BREAK_SPACE.sub(" ", self.written).strip().removeprefix("'")
        return unicodedata.normalize("NFC", text)

    def check_readable(self) -> None:
        if self.trouble or _ERROR_VALUE.fullmatch(self.written.strip()):
            trouble = self.trouble or f"the error {self.text}"
            remedy = "Type the value that you mean. A ' in front keeps it as text."
            raise self.fault(f"this cell holds {trouble}", remedy)

    def fault(self, message: str, remedy: str) -> TilekitError:
        return TilekitError(Finding(self.placed(message), remedy, self.source))

    def warn(self, report: Report, message: str, remedy: str) -> None:
        report.warn(self.placed(message), remedy, self.source)

    def placed(self, message: str) -> str:
        return f"row {self.row}, column {column_letters(self.column)}: {message}"


SheetRow = list[SheetCell]
"""The cells of a row that hold something. A sheet is the rows that have any."""


class Origins(dict[Keys, SheetCell]):
    """The cell that each value of a file came from. A part with none has its whole's."""

    def __missing__(self, keys: Keys) -> SheetCell:
        return self[keys[:-1]]


def rows_of(cells: Iterable[SheetCell], file: str) -> list[SheetRow]:
    """It stops the reading of a file that is far larger than any tile set."""
    rows: dict[int, SheetRow] = {}
    words = 0
    for cell in (cell for cell in cells if cell.written.strip()):
        rows.setdefault(cell.row, []).append(cell)
        words += len(_WORD_OR_BRACKET.findall(cell.written)) or 1
        if len(rows) > MOST_ROWS or words > MOST_WORDS:
            raise too_large(file, f"{MOST_ROWS:,} filled rows and {MOST_WORDS:,} words")
    return [sorted(rows[number], key=lambda cell: cell.column) for number in sorted(rows)]


def is_total(row: SheetRow) -> bool:
    return bool(_TOTAL.fullmatch(row[0].text))


def too_large(file: str, limit: str) -> TilekitError:
    remedy = "Copy just the table of tiles or cards into a new file."
    return file_fault(file, f"this sheet is too large: the limit is {limit}", remedy)


def file_fault(file: str, message: str, remedy: str) -> TilekitError:
    return TilekitError(Finding(message, remedy, Source(file)))


def column_letters(number: int) -> str:
    before, last = divmod(number - 1, len(ascii_uppercase))
    return (column_letters(before) if before else "") + ascii_uppercase[last]


def kept(text: str) -> str:
    """What to write in a cell so that its `text` is this."""
    is_plain = text.isprintable() and text == text.strip() and not text.startswith(("'", '"'))
    is_misread = _MISREAD.search(text) or _ERROR_VALUE.fullmatch(text)
    return text if text and is_plain and not is_misread else quoted(text)


def quoted(text: str) -> str:
    """As a JSON string."""
    spelt = (c if c.isprintable() and c not in '"\\' else json.dumps(c)[1:-1] for c in text)
    return _MISREAD.sub(lambda found: f"\\u{ord(found[0]):04x}", f'"{"".join(spelt)}"')
