"""From a spreadsheet to a tile set's file, checked as any other is, with faults told by row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tilekit.files.formats import FORMATS
from tilekit.files.load import inspect
from tilekit.files.parsing.node import Node
from tilekit.files.parsing.reader import parse_yaml
from tilekit.files.parsing.report import AlreadyReportedError, Report
from tilekit.files.spreadsheet.cells import LARGEST_SHEET, Row, file_fault
from tilekit.files.spreadsheet.delimited import csv_rows
from tilekit.files.spreadsheet.entries import sheet_of
from tilekit.files.spreadsheet.guessing import guess_definitions, guess_segments
from tilekit.files.spreadsheet.notation import Data, count_in
from tilekit.files.spreadsheet.transcript import Keys, Transcript
from tilekit.files.text import read_bytes
from tilekit.files.writer import dump_yaml
from tilekit.model.fill import fill_terrain
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.tileset import TileSet

_ZIP_MARK = b"PK\x03\x04"
_OLD_EXCEL_MARK = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Imported:
    text: str
    """The tile set as YAML."""
    tileset: TileSet
    warnings: tuple[Finding, ...]


def import_sheet(
    path: Path, output: Path, *, tab: str | None = None, paths: Sequence[str] = ()
) -> Imported:
    """Nothing is written. Names and images are looked for from `output`, where the text will go.

    `tab` chooses among a workbook's sheets, and `paths` names the paths of a plain sheet.
    """
    rows, report = _rows(path, tab), Report()
    _refuse_newer_format(rows)
    with report.whole():
        transcript = Transcript(sheet_of(rows, str(path), report), report)
        _transcribe(transcript, output, paths)
        text, tileset = _checked(transcript.in_order(), transcript, output)
    return Imported(text, tileset, report.findings)


def _rows(path: Path, tab: str | None) -> list[Row]:
    data = read_bytes(path, LARGEST_SHEET)
    if data.startswith(_OLD_EXCEL_MARK):
        message = "this is an old .xls file, or a workbook with a password"
        raise file_fault(str(path), message, "Save it as .xlsx with no password, or as CSV.")
    if not data.startswith(_ZIP_MARK):
        return csv_rows(data, str(path))
    from tilekit.files.spreadsheet.workbook import workbook_rows

    return workbook_rows(data, str(path), tab)


def _refuse_newer_format(rows: list[Row]) -> None:
    """Before all else, since such a sheet may have rows that would look like faults."""
    for row in rows:
        words = {cell.text.lower() for cell in row}
        if {"setting", "format"} <= words and "tile" not in words:
            for cell in row:
                FORMATS["tileset"].refuse_newer(Report().attempt(count_in, cell), cell.source)


def _transcribe(transcript: Transcript, output: Path, paths: Sequence[str]) -> None:
    data, sheet = transcript.data, transcript.sheet
    transcript.read_settings()
    base = TileSet(sheet.grid, {}, {})
    if "adds_to" in data:
        _, base = _checked(transcript.in_order(), transcript, output)
    elif not (sheet.of_kind("tile") or transcript.report.failed):
        raise sheet.header[0].fault("there are no tiles under this header", "Give each a row.")
    transcript.inherit(base)
    transcript.read_definitions()
    if not (transcript.names["terrains"] or transcript.report.failed):
        guess_definitions(transcript, paths)
    elif paths and transcript.names["terrains"]:
        message = "--path is for a sheet that doesn't define its terrains, and this one does"
        raise sheet.header[0].fault(message, "Write path as the terrain's shape.")
    lacks_definitions = transcript.report.failed
    transcript.read_tiles()
    # What is missing would be blamed on every tile that uses it.
    if lacks_definitions or (transcript.report.failed and "tiles" not in data):
        raise AlreadyReportedError
    fills = (name for name, terrain in data.get("terrains", {}).items() if terrain.get("fills"))
    edges = {**base.edges, **data.get("edges", {})}
    guess_segments(transcript, edges, next(fills, fill_terrain(base.terrains)))


def _checked(data: Data, transcript: Transcript, output: Path) -> tuple[str, TileSet]:
    text, report = dump_yaml(data), transcript.report
    loaded = inspect(output, text=text)
    keys_at = _keys_by_source(text, str(output)) if loaded.findings else {}
    for finding in loaded.findings:
        if finding.source and finding.source.file == str(output):
            cell = transcript.cell_of(keys_at.get(finding.source, ()))
            finding = cell.finding(finding.message, finding.remedy, finding.severity)
        if finding.severity == "error":
            report.add(TilekitError(finding))
        else:
            report.warn(finding.message, finding.remedy, finding.source)
    if not isinstance(loaded.game, TileSet):
        raise AlreadyReportedError
    return text, loaded.game


def _keys_by_source(text: str, file: str) -> dict[Source, Keys]:
    def walk(node: Node, keys: Keys) -> Iterator[tuple[Source, Keys]]:
        yield from ((node.place, keys), (node.source, keys))
        if isinstance(node.value, dict | list):
            for index, child in enumerate(node):
                yield from walk(
                    child, (*keys, child.key if isinstance(node.value, dict) else index)
                )

    root = Report().attempt(parse_yaml, text, file, Report())
    return dict(walk(root, ())) if root else {}
