"""Reading XLSX workbooks."""

import io
import re
import warnings
import zipfile
from bisect import insort
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, time, timedelta
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries

from tilekit.files.spreadsheet.cells import (
    LARGEST_UNPACKED,
    Cell,
    CellBudget,
    Row,
    file_fault,
    too_large,
)
from tilekit.files.spreadsheet.columns import header_index
from tilekit.model.findings import Source, TilekitError
from tilekit.model.words import did_you_mean, listed

_MERGED = re.compile(rb'mergeCell ref="([A-Z]+[0-9]+:[A-Z]+[0-9]+)"')


def workbook_rows(data: bytes, file: str, tab: str | None) -> list[Row]:
    """The rows of the sheet called `tab`, or else of the one that has tiles."""
    try:
        _check_archive(data, file)
        with warnings.catch_warnings(action="ignore"):
            sheets = dict(_sheets(data, file, tab))
    except TilekitError:
        raise
    except Exception:  # openpyxl meets a damaged part with whatever its parsers happen to raise.
        message = "this workbook is damaged, or is not an XLSX file"
        raise file_fault(file, message, "Open it and save it again, as .xlsx or CSV.") from None
    with_tiles = [title for title, rows in sheets.items() if header_index(rows) is not None]
    if len(with_tiles) > 1:
        message = f"several sheets have tiles: {listed(with_tiles)}"
        raise file_fault(file, message, "Say which to import with --sheet.")
    return sheets[with_tiles[0]] if with_tiles else []


def _check_archive(data: bytes, file: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "content.xml" in archive.namelist():
            message = "this is an OpenDocument file, which tilekit doesn't read"
            raise file_fault(file, message, "Save it as .xlsx or CSV.")
        # zipfile never gives more of a part than the size that is stated for it.
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
            raise too_large(file, f"the limit is {LARGEST_UNPACKED // 1_000_000} MB when unpacked")


def _sheets(data: bytes, file: str, tab: str | None) -> Iterator[tuple[str, list[Row]]]:
    """Read twice over, since openpyxl gives either a formula or its result."""
    results, formulas = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=only, keep_links=False)
        for only in (True, False)
    )
    chosen = [sheet for sheet in results.worksheets if sheet.sheet_state == "visible"]
    if tab is not None:
        chosen = [sheet for sheet in results.worksheets if sheet.title.lower() == tab.lower()]
        if not chosen:
            message = f'this workbook has no sheet "{tab}"'
            raise file_fault(file, message, did_you_mean(tab, results.sheetnames))
    budget = CellBudget(file)
    for sheet in chosen:
        rows = {row[0].row: row for row in _rows(sheet, formulas[sheet.title], budget) if row}
        _copy_merged_cells_down(sheet, rows, budget)
        yield sheet.title, list(rows.values())


def _rows(results: Any, formulas: Any, budget: CellBudget) -> Iterator[Row]:
    # Some programs state a sheet's size wrongly, and openpyxl would stop there.
    results.reset_dimensions()
    formulas.reset_dimensions()
    for number, (values, typed) in enumerate(zip(results.rows, formulas.rows, strict=True), 1):
        row = [
            Cell(_text(value), number, column, Source(budget.file, number, column), trouble)
            for column, (value, formula) in enumerate(zip(values, typed, strict=True), 1)
            if formula.value is not None
            if (trouble := _trouble(value, formula)) or _text(value).strip()
        ]
        budget.spend(len(values), (cell.written for cell in row))
        yield row


def _text(cell: Any) -> str:
    if isinstance(cell.value, float) and cell.value.is_integer():
        return str(int(cell.value))
    return "" if cell.value is None else str(cell.value)


def _trouble(result: Any, formula: Any) -> str:
    if isinstance(result.value, date | time | timedelta):
        return "a date or a time"
    if formula.data_type == "f" and result.value is None and result.data_type != "str":
        return "a formula that was saved without its result"
    return ""


def _copy_merged_cells_down(sheet: Any, rows: dict[int, Row], budget: CellBudget) -> None:
    """A cell merged over several rows speaks for each. openpyxl's read-only mode lists none."""
    with sheet._get_source() as source:
        ranges = _MERGED.findall(source.read())
    for cells in ranges:
        left, top, _, bottom = (bound or 0 for bound in range_boundaries(cells.decode()))
        merged = next((cell for cell in rows.get(top, ()) if cell.column == left), None)
        budget.spend(bottom - top, ())
        for number in range(top + 1, bottom + 1):
            if merged and number in rows:
                budget.spend(len(rows[number]), ())
                insort(rows[number], replace(merged, row=number), key=lambda cell: cell.column)
