"""Writing the table as an XLSX workbook that is pleasant to edit."""

import io
import re
from itertools import pairwise
from typing import Any, get_args

from openpyxl import Workbook
from openpyxl.styles import DEFAULT_FONT, Alignment, Border, Font, PatternFill, Side
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from tilekit.files.spreadsheet.cells import column_letters
from tilekit.files.spreadsheet.columns import FILL_SHAPE, HEADINGS_OF, value_named
from tilekit.model.tileset import Icon, Shape, Texture, TileSet

_HEADER_COLOUR = "2f3b47"
_WIDEST_COLUMN = 50
_PALENESS = 0.5
"""How much white is mixed into a terrain's colour, so that black text can be read on any."""
_CHOICES = {
    "kind": tuple(HEADINGS_OF),
    "shape": (*get_args(Shape), FILL_SHAPE),
    "texture": get_args(Texture),
    "icon": get_args(Icon),
}


def workbook_bytes(table: list[list[str]], tileset: TileSet | None = None) -> bytes:
    """With no tile set, the table is one of cards."""
    book, data = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Tiles" if tileset else "Cards", "C2"
    for column, texts in enumerate(zip(*table, strict=True), 1):
        _write_column(sheet, column, texts)
        if tileset:
            _tint(sheet, column, texts, tileset)
    for row, (above, below) in enumerate(pairwise(table), 2):
        for cell in sheet[row] if above[0] != below[0] else ():
            cell.border = Border(top=Side("thin", color=_HEADER_COLOUR))
    book.save(data)
    return data.getvalue()


def _write_column(sheet: Worksheet, column: int, texts: tuple[str, ...]) -> None:
    is_number = texts[0] == "count" or value_named(texts[0])
    whole = sheet.column_dimensions[column_letters(column)]
    whole.width = min(max(map(len, texts)) + 3, _WIDEST_COLUMN)
    # The format @ keeps what is typed there later from becoming a date or a formula.
    whole.number_format = "General" if is_number else "@"
    for row, text in enumerate(texts, 1):
        cell: Any = sheet.cell(row, column)
        cell.number_format = whole.number_format
        if is_number:
            cell.alignment = Alignment(horizontal="center")
        if is_number and re.fullmatch("-?[0-9]{1,9}", text):
            cell.value = int(text)
        elif text:
            cell.value = text
            cell.data_type = "s"
    sheet.cell(1, column).font = Font(DEFAULT_FONT.name, DEFAULT_FONT.sz, bold=True, color="ffffff")
    sheet.cell(1, column).fill = PatternFill("solid", fgColor=_HEADER_COLOUR)
    if choices := ",".join(_CHOICES.get(texts[0], ())):
        cells = f"{column_letters(column)}2:{column_letters(column)}{2 * len(texts)}"
        menu = DataValidation("list", f'"{choices}"', allow_blank=True, sqref=cells)
        sheet.add_data_validation(menu)


def _tint(sheet: Worksheet, column: int, texts: tuple[str, ...], tileset: TileSet) -> None:
    """Each side and corner takes the colour of its terrain, or of its rarest."""
    colours = {name: terrain.colour for name, terrain in tileset.terrains.items()}
    if texts[0] in tileset.grid.sides:
        colours = {name: colours[min(e[::-1], key=e.count)] for name, e in tileset.edges.items()}
    elif not (texts[0].startswith("corner") or texts[0] == "all"):
        colours = {text: text for text in texts if texts[0] == "colour"}
    for row, text in enumerate(texts[1:], 2):
        if colour := colours.get(text):
            pale = (round(c + (255 - c) * _PALENESS) for c in bytes.fromhex(colour[1:]))
            sheet.cell(row, column).fill = PatternFill("solid", fgColor=bytes(pale).hex())
