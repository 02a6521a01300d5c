import csv
import io
import zipfile

import pytest
from openpyxl import Workbook

from tilekit.files.spreadsheet.hints import Hints
from tilekit.files.spreadsheet.importing import import_sheet
from tilekit.model.findings import TilekitError

SHEET = """\
kind,name,count,group,N,E,S,W,segments,colour,shape,icon,value
tile,café,4,start,town,road,field,road,town: N +flag; road: E W,,,,
tile,bend,12,start,field,field,road,road,road: S W,,,,
terrain,field,,,,,,,,#9cc56b,fill,,
terrain,road,,,,,,,,#f3ead3,path,,
terrain,town,,,,,,,,#cf9f62,area,,
edge,field,,,,,,,,,,,field
edge,road,,,,,,,,,,,field road field
edge,town,,,,,,,,,,,town
symbol,flag,,,,,,,,,,pennant,
setting,name,,,,,,,,,,,Mine
"""
SAME_AS_YAML = """
    name: Mine
    grid: square
    terrains:
      field: {colour: "#9cc56b", fills: true}
      road: {colour: "#f3ead3", shape: path}
      town: {colour: "#cf9f62"}
    edges: {field: [field], road: [field, road, field], town: [town]}
    symbols: {flag: {icon: pennant}}
    tiles:
      café:
        count: 4
        group: start
        edges: [town, road, field, road]
        segments: [{town: [N], symbols: [flag]}, road: [E, W]]
      bend: {count: 12, group: start, edges: [field, field, road, road], segments: [road: [S, W]]}
"""


def rows_of(text=SHEET):
    return list(csv.reader(io.StringIO(text)))


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_workbook(change=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    if change:
        change(book)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def as_ods(rows, attributes=""):
    def cell(text):
        error = 'office:string-value="" calcext:value-type="error"' * str(text).startswith("Err:")
        begun = f'<table:table-cell office:value-type="string" {error} {attributes}>'
        return f"{begun}<text:p>{text}</text:p></table:table-cell>"

    cells = ("".join(map(cell, row)) for row in rows)
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in cells)
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="Tiles">{table}</table:table>')
    return data.getvalue()


def imported(folder, content, **options):
    path = folder / "sheet"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return import_sheet(path, folder / "tiles.yaml", Hints(**options))


def faults(folder, content, **options):
    with pytest.raises(TilekitError) as refusal:
        imported(folder, content, **options)
    return [finding for finding in refusal.value.findings if finding.severity == "error"]
