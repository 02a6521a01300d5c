"""Values that need more than a word, in one cell: `town: N W +flag; road: E S`.

Whatever this short way can't say is written as it would be in YAML.
"""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import replace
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
_TIMES = re.compile(r"[x×]?([1-9][0-9]?)[x×]?")
_YES, _NO = ("yes", "y", "true", "x", "1"), ("no", "n", "false", "0")
_LONG_KEYS = {"ends_at", "borders", "not_borders"}


def names_text(names: list[str]) -> str:
    return " ".join(names) if _are_words(names) else flow(names)


def names_in(cell: SheetCell) -> Any:
    return yaml_in(cell, "[]") if cell.text.startswith("[") else re.findall(WORD, cell.text)


def symbols_text(names: list[str]) -> str:
    """A word that looks like a count needs the brackets."""
    return flow(names) if any(map(_TIMES.fullmatch, names)) else names_text(names)


def symbols_in(cell: SheetCell) -> Any:
    """`salt salt oyster`, which may be `2 salt, oyster` or `salt x2, oyster`."""
    if cell.text.startswith("["):
        return names_in(cell)
    names: list[str] = []
    for part in re.split(r"[,;+\n]", cell.text):
        times, last = 1, None
        for word in re.findall(WORD, part):
            if not (found := _TIMES.fullmatch(word)):
                names += [word] * times
                times, last = 1, word
            elif last and not word[0].isdigit():
                names += [last] * (int(found[1]) - 1)
            else:
                times = int(found[1])
        if times != 1:
            raise cell.fault(f"{times} counts no symbol", "Write it before its symbol: 2 NAME.")
    return names


def cells_text(cells: Data) -> str:
    """`0,0: wheat +crown; 1,0: lake`, where each cell is all one terrain."""
    plain = all("all" in face and face.keys() <= {"all", "symbols"} for face in cells.values())
    faces = {at: [face.get("all"), *face.get("symbols", [])] for at, face in cells.items()}
    if not (plain and all(map(_are_words, faces.values()))):
        return flow(cells)
    return "; ".join(f"{at}: {' +'.join(words)}" for at, words in faces.items())


def cells_in(cell: SheetCell) -> Any:
    """Cells that don't say where they are lie in a row, from west to east."""
    if "{" in cell.text:
        return yaml_in(cell, "{}")
    cells: Data = {}
    for x, part in enumerate(filter(str.strip, re.split(r"[;|\n]", cell.text))):
        at, _, face = part.rpartition(":")
        words, at = [word.strip() for word in face.split("+")], "".join(at.split()) or f"{x},0"
        if not _are_words(words) or at in cells:
            remedy = "Write each once, with semicolons between: 0,0: TERRAIN +SYMBOL; 1,0: TERRAIN."
            raise cell.fault(f'"{shortened(part.strip())}" is not one more cell', remedy)
        cells[at] = {"all": words[0]} | ({"symbols": words[1:]} if words[1:] else {})
    return cells


def truth_in(cell: SheetCell) -> bool:
    if (word := cell.text.lower()) not in (*_YES, *_NO):
        message = f'"{shortened(cell.text)}" is neither yes nor no'
        raise cell.fault(message, "Write yes, or nothing.")
    return word in _YES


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


def is_numeric(cell: SheetCell) -> bool:
    """Whether it is meant as a number, even as one that is refused."""
    return bool(re.fullmatch(r"[-+−(]? ?[$€£]?\d[\d.,'\s]*([eE][-+]?\d+)?[%$€£)]?", cell.text))


def number_in(cell: SheetCell) -> int:
    if cell.text.startswith(("-", "−")):
        return -count_in(replace(cell, written=cell.text[1:].strip()), "a whole number")
    return count_in(cell, "a whole number")


def count_in(cell: SheetCell, wanted: str = "a whole number from 0 up") -> int:
    text = unicodedata.normalize("NFKC", cell.text).lower()
    remedy = "Write it in plain digits, such as 4."
    if found := re.fullmatch("([1-9][0-9]{0,2})[.,]([0-9]{3})", text):
        small, large = float(".".join(found.groups())), "".join(found.groups())
        raise cell.fault(f'"{text}" could be {small:g} or {large}', remedy)
    if re.fullmatch("[1-9][0-9]{0,2}( [0-9]{3})+", text):
        text = text.replace(" ", "")
    found = _NUMBER.fullmatch(text)
    if not found or (number := Fraction(found[1].replace(",", "."))).denominator != 1:
        raise cell.fault(f'"{shortened(cell.text)}" is not {wanted}', remedy)
    return int(number)


def _are_words(names: list[str]) -> bool:
    return all(re.fullmatch(WORD, name) for name in names)


def _is_terrain(word: str, terrains: Collection[str]) -> bool:
    """After a terrain, S is a side even where the sea is called S."""
    is_side = any(grid.side_named(word.rstrip(digits)) is not None for grid in GRIDS.values())
    return not is_side and any(word.casefold() == name.casefold() for name in terrains)
