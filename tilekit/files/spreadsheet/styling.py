"""Writing the table as an XLSX workbook that is pleasant to edit."""

import io
from collections import Counter
from typing import Any, get_args

from openpyxl import Workbook
from openpyxl.styles import DEFAULT_FONT, Alignment, Border, Font, PatternFill, Side
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from tilekit.files.spreadsheet.cells import column_letters
from tilekit.files.spreadsheet.columns import FILL_SHAPE, HEADINGS_OF, RIM_KEYS, Table, rim_headings
from tilekit.model.tileset import Icon, Shape, Texture, TileSet

_HEADER_COLOUR = "2f3b47"
_WIDEST_COLUMN = 50
_PALENESS = 0.5
"""How much white is mixed into a terrain's colour, so that black text can be read on any."""


def workbook_bytes(table: Table, tileset: TileSet) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Tiles", "C2"
    rows = table.rows()
    for column, texts in enumerate(zip(*rows, strict=True), 1):
        _write_column(sheet, column, texts)
    _tint(sheet, table, tileset)
    _rule_off_kinds(sheet, table)
    _offer_choices(sheet, table.headings)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _write_column(sheet: Worksheet, column: int, texts: tuple[str, ...]) -> None:
    is_count = texts[0] == "count"
    whole = sheet.column_dimensions[column_letters(column)]
    whole.width = min(max(map(len, texts)) + 3, _WIDEST_COLUMN)
    # The format @ keeps what is typed there later from becoming a date or a formula.
    whole.number_format = "General" if is_count else "@"
    for row, text in enumerate(texts, 1):
        cell: Any = sheet.cell(row, column)
        cell.number_format = whole.number_format
        if is_count:
            cell.alignment = Alignment(horizontal="center")
        if is_count and text.isdigit():
            cell.value = int(text)
        elif text:
            cell.value = text
            cell.data_type = "s"
    sheet.cell(1, column).font = Font(DEFAULT_FONT.name, DEFAULT_FONT.sz, bold=True, color="ffffff")
    sheet.cell(1, column).fill = PatternFill("solid", fgColor=_HEADER_COLOUR)


def _tint(sheet: Worksheet, table: Table, tileset: TileSet) -> None:
    """Each side and corner takes the colour of its terrain, or of its rarest."""
    terrains = {name: terrain.colour for name, terrain in tileset.terrains.items()}
    edges = {name: terrains[Counter(e).most_common()[-1][0]] for name, e in tileset.edges.items()}
    colours_under = {
        heading: colours
        for key, colours in zip(RIM_KEYS, (edges, terrains), strict=True)
        for heading in rim_headings(table.grid, key)
    }
    for column, heading in enumerate(table.headings, 1):
        for row, entry in enumerate(table.entries, 2):
            text = entry.get(heading, "")
            if colour := text if heading == "colour" else colours_under.get(heading, {}).get(text):
                pale = (round(c + (255 - c) * _PALENESS) for c in bytes.fromhex(colour[1:]))
                sheet.cell(row, column).fill = PatternFill("solid", fgColor=bytes(pale).hex())


def _rule_off_kinds(sheet: Worksheet, table: Table) -> None:
    firsts = {entry["kind"]: row for row, entry in reversed(list(enumerate(table.entries, 2)))}
    for row in firsts.values():
        for cell in sheet[row]:
            cell.border = Border(top=Side("thin", color=_HEADER_COLOUR))


def _offer_choices(sheet: Worksheet, headings: list[str]) -> None:
    choices = {
        "kind": tuple(HEADINGS_OF),
        "shape": (*get_args(Shape), FILL_SHAPE),
        "texture": get_args(Texture),
        "icon": get_args(Icon),
    }
    for column, heading in enumerate(headings, 1):
        if heading in choices:
            menu = DataValidation(
                type="list", formula1=f'"{",".join(choices[heading])}"', allow_blank=True
            )
            menu.add(f"{column_letters(column)}2:{column_letters(column)}{2 * sheet.max_row}")
            sheet.add_data_validation(menu)
