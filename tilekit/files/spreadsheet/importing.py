"""From a spreadsheet to a tile set or an add-on of cards, with faults told by row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from zipfile import is_zipfile

from tilekit.files.formats import FORMATS
from tilekit.files.load import inspect
from tilekit.files.parsing.node import Node
from tilekit.files.parsing.reader import parse_yaml
from tilekit.files.parsing.report import AlreadyReportedError, Report
from tilekit.files.parsing.schema import Keys, conform
from tilekit.files.spreadsheet.cards import CardList
from tilekit.files.spreadsheet.cells import Origins, SheetRow, file_fault
from tilekit.files.spreadsheet.copies import without_copies
from tilekit.files.spreadsheet.delimited import csv_rows
from tilekit.files.spreadsheet.entries import entries_of
from tilekit.files.spreadsheet.guessing import guess_edges_and_segments, guess_terrains
from tilekit.files.spreadsheet.header import Likeness, find_header, header_of
from tilekit.files.spreadsheet.hints import Hints
from tilekit.files.spreadsheet.notation import Data, count_in
from tilekit.files.spreadsheet.tiles import TileList
from tilekit.files.spreadsheet.workbook import workbook_rows
from tilekit.files.text import read_bytes
from tilekit.files.writer import dump_yaml
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.tileset import TileSet

LARGEST_SHEET = 5_000_000
_NO_HEADER = (
    "Head the sides N, E, S and W, or NE, E, SE, SW, W and NW, or one column of them all `sides`."
    '\nOr say what your own headings mean, as with --column "Pattern=sides".'
    "\nIf it lists cards, add --cards."
)
_NO_HEADER_OF_CARDS = (
    "Head one column name or title, and others deck, count, text or symbols."
    '\nOr say what your own headings mean, as with --column "Karte=name".'
)


@dataclass(frozen=True)
class Imported:
    text: str
    """The tile set as YAML."""
    tileset: TileSet
    warnings: tuple[Finding, ...]


@dataclass(frozen=True)
class ImportedCards:
    text: str
    """An add-on that holds the cards, as YAML."""
    decks: Data
    warnings: tuple[Finding, ...]


def import_sheet(path: Path, output: Path, hints: Hints) -> Imported | ImportedCards:
    """Nothing is written. Names and images are looked for from `output`, where the text will go."""
    data, report = read_bytes(path, LARGEST_SHEET), Report()
    with report.whole():
        read = workbook_rows if is_zipfile(BytesIO(data)) else csv_rows
        rows = read(data, str(path), hints, report)
        _refuse_newer_format(rows)
        found, index = find_header(rows, hints)
        if not found:
            named, remedy = ("cards", _NO_HEADER_OF_CARDS) if hints.cards else ("sides", _NO_HEADER)
            message = f"no row of this sheet is a header that names the {named}"
            raise file_fault(str(path), message, remedy)
        header = [cell.text for cell in rows[index]]
        body = [row for row in rows[index:] if [cell.text for cell in row] != header]
        read_table = _cards if found == Likeness.CARDS else _tiles
        return read_table(rows[index], body, output, hints, report)


def _tiles(
    first: SheetRow, body: list[SheetRow], output: Path, hints: Hints, report: Report
) -> Imported:
    header = header_of(first, body, hints)
    entries = without_copies(entries_of(header, body, report), hints.copies, report)
    sheet = TileList(header, entries, report)
    _read_tiles(sheet, output, hints)
    return Imported(*_checked(sheet, output), report.findings)


def _cards(
    first: SheetRow, body: list[SheetRow], output: Path, hints: Hints, report: Report
) -> ImportedCards:
    """Their symbols and formulas can be checked only in the game that takes them in."""
    cards = CardList(first, output.stem, report)
    cards.read(body, hints)
    if not (cards.decks or report.failed):
        raise first[0].fault("there are no cards under this header", "Give each a row.")
    addon = {"format": FORMATS["addon"].first, "kind": "addon", "cards": cards.decks}
    text, own = dump_yaml(addon, levels=3), Report()
    with own.part():
        conform(parse_yaml(text, str(output), own), "addon", own)
    _pass_on(own.findings, text, output, cards.origins, report)
    return ImportedCards(text, cards.decks, report.findings)


def _refuse_newer_format(rows: list[SheetRow]) -> None:
    """Before all else, since such a sheet may have rows that would look like faults."""
    for row in rows:
        words = {cell.text.lower() for cell in row}
        if {"setting", "format"} <= words and "tile" not in words:
            for cell in row:
                FORMATS["tileset"].refuse_newer(Report().attempt(count_in, cell), cell.source)


def _read_tiles(sheet: TileList, output: Path, hints: Hints) -> None:
    data, report, header = sheet.data, sheet.report, sheet.origins[()]
    sheet.read("setting")
    base = TileSet(sheet.grid, {}, {})
    if "adds_to" in data:
        _, base = _checked(sheet, output)
    for key, names in sheet.names.items():
        names.update(getattr(base, key))
    sheet.read("terrain", "symbol", "edge", "back")
    may_lack_names = report.failed
    sheet.read("tile")
    # What is missing would be blamed on every tile that uses it.
    if may_lack_names or (report.failed and (sheet.is_plain or "tiles" not in data)):
        raise AlreadyReportedError
    if not data.keys() & {"tiles", "adds_to"}:
        raise header.fault("there are no tiles under this header", "Give each a row.")
    if sheet.is_plain and "adds_to" not in data:
        guess_terrains(sheet, hints)
    elif hints.paths or hints.fill:
        message = "--path and --fill are for a sheet with no terrain rows or no edge rows"
        raise header.fault(message, "Write path or fill as the terrain's shape.")
    guess_edges_and_segments(sheet, base)


def _checked(sheet: TileList, output: Path) -> tuple[str, TileSet]:
    text, report = dump_yaml(sheet.in_order()), sheet.report
    loaded = inspect(output, text=text)
    _pass_on(loaded.findings, text, output, sheet.origins, report)
    if not isinstance(loaded.game, TileSet):
        raise AlreadyReportedError
    return text, loaded.game


def _pass_on(
    findings: Sequence[Finding], text: str, output: Path, origins: Origins, report: Report
) -> None:
    """What was found in the YAML is told of the cell that it came from."""
    root = Report().attempt(parse_yaml, text, str(output), Report()) if findings else None
    keys_at = dict(_keys_by_source(root, ())) if root else {}
    for finding in findings:
        if finding.source and finding.source.file == str(output):
            cell = origins[keys_at.get(finding.source, ())]
            finding = replace(finding, message=cell.placed(finding.message), source=cell.source)
        if finding.severity == "error":
            report.add(TilekitError(finding))
        else:
            report.warn(finding.message, finding.remedy, finding.source)


def _keys_by_source(node: Node, keys: Keys) -> Iterator[tuple[Source, Keys]]:
    yield from ((node.place, keys), (node.source, keys))
    for index, child in enumerate(node if isinstance(node.value, dict | list) else ()):
        key = child.key if isinstance(node.value, dict) else index
        yield from _keys_by_source(child, (*keys, key))
