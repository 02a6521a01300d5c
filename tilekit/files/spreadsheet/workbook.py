"""Reading XLSX and ODS workbooks."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from itertools import chain
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from python_calamine import CalamineWorkbook, CellError, SheetVisibleEnum

from tilekit.files.parsing.report import Report
from tilekit.files.spreadsheet.cells import SheetCell, SheetRow, file_fault, rows_of, too_large
from tilekit.files.spreadsheet.header import Likeness, find_header
from tilekit.files.spreadsheet.hints import Hints
from tilekit.model.findings import Source, TilekitError
from tilekit.model.words import did_you_mean, listed

LARGEST_UNPACKED = 20_000_000
_MERGED_IN_ODS = re.compile(rb'number-rows-spanned="(?!1")')


def workbook_rows(data: bytes, file: str, hints: Hints, report: Report) -> list[SheetRow]:
    try:
        archive = ZipFile(BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
            raise too_large(file, f"{LARGEST_UNPACKED // 1_000_000} MB when unpacked")
        is_ods = "content.xml" in archive.namelist()
        tab, rows = _chosen(CalamineWorkbook.from_filelike(BytesIO(data)), is_ods, file, hints)
        if not is_ods:
            with warnings.catch_warnings(action="ignore"):
                return rows_of(chain(*rows, _unsaved_formulas(data, tab, file)), file)
        if _MERGED_IN_ODS.search(archive.read("content.xml")):
            message = "in an ODS file, the lower rows of merged cells are read as empty"
            report.warn(message, "If the tiles have any, save it as .xlsx.", Source(file))
        return rows
    except TilekitError:
        raise
    except Exception:  # A damaged part gets whatever the libraries' parsers happen to raise.
        message = "this workbook is damaged, or is not an XLSX file or an ODS file"
        raise file_fault(file, message, "Save it again, with no password, or as CSV.") from None


def _chosen(
    book: CalamineWorkbook, is_ods: bool, file: str, hints: Hints
) -> tuple[str, list[SheetRow]]:
    """The sheet that was asked for, or else the one that has tiles, or else cards."""
    tabs = [tab.name for tab in book.sheets_metadata if tab.visible == SheetVisibleEnum.Visible]
    if hints.tab and not (tabs := [t for t in book.sheet_names if t.lower() == hints.tab.lower()]):
        message = f'this workbook has no sheet "{hints.tab}"'
        raise file_fault(file, message, did_you_mean(hints.tab, book.sheet_names))
    sheets = {tab: rows_of(_cells(book, tab, is_ods, file), file) for tab in tabs}
    headers = {tab: find_header(sheets[tab], hints)[0] for tab in tabs}
    of_tiles = [tab for tab in tabs if headers[tab] > Likeness.CARDS]
    found = of_tiles or [tab for tab in tabs if headers[tab]] or tabs[:1]
    if len(found) > 1:
        message = f"several sheets have {'tiles' if of_tiles else 'cards'}: {listed(found)}"
        raise file_fault(file, message, "Say which to import with --sheet.")
    return found[0], sheets[found[0]]


def _cells(book: CalamineWorkbook, tab: str, is_ods: bool, file: str) -> Iterator[SheetCell]:
    sheet = book.get_sheet_by_name(tab, load_merged_cells=not is_ods)
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    # A cell that is merged over several rows speaks for each. calamine can't see them in ODS.
    for (top, left), (bottom, _) in () if is_ods else sheet.merged_cell_ranges:
        for row in rows[top + 1 : bottom + 1]:
            if any(row) and left < len(row):
                row[left] = rows[top][left]
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if value != "":
                text, trouble = _text_and_trouble(value)
                yield SheetCell(text, number, column, Source(file, number, column), trouble)


def _text_and_trouble(value: object) -> tuple[str, str]:
    if isinstance(value, CellError):
        return value.value, f"the error {value.value}"
    text = str(value).removesuffix(".0" if isinstance(value, float) else "")
    return text, "a date or a time" if isinstance(value, date | time | timedelta) else ""


def _unsaved_formulas(data: bytes, tab: str, file: str) -> Iterator[SheetCell]:
    """calamine takes these for empty cells. openpyxl gives either a formula or its result."""

    def cells(results: bool) -> Iterator[Any]:
        sheet: Any = load_workbook(BytesIO(data), read_only=True, data_only=results)[tab]
        sheet.reset_dimensions()
        return chain.from_iterable(sheet.rows)

    for cell, formula in zip(cells(True), cells(False), strict=True):
        if formula.data_type == "f" and cell.value is None and cell.data_type != "str":
            source, trouble = Source(file, cell.row, cell.column), "a formula with no saved result"
            yield SheetCell(str(formula.value), cell.row, cell.column, source, trouble)
