"""Values that need more than a word, in one cell: `town: N W +flag; road: E S`.

Whatever this short way can't say is written as it would be in YAML.
"""

import re
import unicodedata
from collections.abc import Collection
from fractions import Fraction
from string import digits
from typing import Any

from tilekit.files.parsing.node import shortened
from tilekit.files.parsing.reader import parse_yaml
from tilekit.files.parsing.report import Report
from tilekit.files.spreadsheet.cells import WORD, SheetCell
from tilekit.files.writer import flow
from tilekit.model.findings import TilekitError
from tilekit.model.grid import GRIDS

Data = dict[str, Any]

_NUMBER = re.compile(r"[x×]? ?\+?([0-9]{1,9}(?:[.,][0-9]{0,20})?(?:e[-+]?0?[0-9])?) ?[x×]?")
_LONG_KEYS = {"ends_at", "borders", "not_borders"}


def names_text(names: list[str]) -> str:
    return " ".join(names) if _are_words(names) else flow(names)


def names_in(cell: SheetCell) -> Any:
    return yaml_in(cell, "[]") if cell.text.startswith("[") else re.findall(WORD, cell.text)


def segments_text(segments: list[Data]) -> str:
    texts = [_segment_text(segment) for segment in segments]
    return "; ".join(texts) if all(texts) else flow(segments)


def _segment_text(segment: Data) -> str:
    """Empty if the short way can't say it."""
    terrain, sides = terrain_and_sides(segment)
    symbols = segment.get("symbols", [])
    if _LONG_KEYS & segment.keys() or not _are_words([terrain, *sides, *symbols]):
        return ""
    return " ".join([f"{terrain}:" if sides else terrain, *sides, *(f"+{s}" for s in symbols)])


def terrain_and_sides(segment: Data) -> tuple[Any, Any]:
    if "terrain" in segment:
        return segment["terrain"], segment.get("reaches", [])
    return next(((key, value) for key, value in segment.items() if key != "symbols"), ("", []))


def segments_in(cell: SheetCell, terrains: Collection[str]) -> list[Data]:
    if cell.text.startswith("[") or "{" in cell.text:
        segments = yaml_in(cell, "[]")
        if not (isinstance(segments, list) and all(isinstance(s, dict) for s in segments)):
            raise cell.fault("these are not segments", "Write TERRAIN: SIDES; TERRAIN: SIDES.")
        return segments
    parts: list[tuple[str, list[str], list[str]]] = []
    for piece in re.split(r"[;|\n]", cell.text):
        for index, (plus, word, colon) in enumerate(re.findall(rf"(\+ *)?({WORD})( *:)?", piece)):
            if plus and not index:
                message = f"+{shortened(word)} is on no segment"
                raise cell.fault(message, "Write it after its segment, before the semicolon.")
            if plus:
                parts[-1][2].append(word)
            elif colon or not index or _is_terrain(word, terrains):
                parts.append((word, [], []))
            else:
                parts[-1][1].append(word)
    return [segment_data(*part) for part in parts]


def segment_data(terrain: str, sides: list[str], symbols: list[str]) -> Data:
    is_a_key = terrain in ("terrain", "reaches", "symbols", *_LONG_KEYS)
    segment: Data = {"terrain": terrain, "reaches": sides} if is_a_key else {terrain: sides}
    return segment | ({"symbols": symbols} if symbols else {})


def yaml_in(cell: SheetCell, brackets: str) -> Any:
    """A list or a mapping, whose outer brackets may be left out."""
    text, report = cell.text, Report()
    try:
        with report.whole():
            whole = text if text.startswith(brackets[0]) else text.join(brackets)
            data = parse_yaml(whole, cell.source.file, report).data()
    except TilekitError as error:
        raise cell.fault(error.findings[0].message, error.findings[0].remedy) from None
    return data


def count_in(cell: SheetCell) -> int:
    text = unicodedata.normalize("NFKC", cell.text).lower()
    remedy = "Write it in plain digits, such as 4."
    if found := re.fullmatch("([1-9][0-9]{0,2})[.,]000", text):
        raise cell.fault(f'"{text}" could be {found[1]} or {found[1]}000', remedy)
    found = _NUMBER.fullmatch(text)
    if not found or (number := Fraction(found[1].replace(",", "."))).denominator != 1:
        raise cell.fault(f'"{shortened(cell.text)}" is not a whole number from 0 up', remedy)
    return int(number)


def _are_words(names: list[str]) -> bool:
    return all(re.fullmatch(WORD, name) for name in names)


def _is_terrain(word: str, terrains: Collection[str]) -> bool:
    """After a terrain, S is a side even where the sea is called S."""
    is_side = any(grid.side_named(word.rstrip(digits)) is not None for grid in GRIDS.values())
    return not is_side and any(word.casefold() == name.casefold() for name in terrains)
