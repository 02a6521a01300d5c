"""Finding the table's columns in a designer's sheet."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tilekit.files.spreadsheet.cells import Row, SheetCell, column_letters
from tilekit.files.spreadsheet.columns import (
    CARD_HEADINGS,
    HEADINGS,
    NOTES,
    WITHOUT_SIDES,
    rim_headings,
    value_heading,
    value_named,
)
from tilekit.files.spreadsheet.hints import Hints
from tilekit.model.grid import GRIDS, HEX, SQUARE, Grid
from tilekit.model.words import listed

_OTHER_WORDS = {
    "name": ("tile", "tile name", "tile id", "id", "code"),
    "count": ("copies", "quantity", "qty", "amount", "how many", "tile count"),
    "segments": ("segment",),
    "colour": ("color",),
    "art": ("image",),
    NOTES: ("note", "comment", "comments"),
}
_MEANINGS = {
    word.replace("_", " "): heading
    for heading in (*HEADINGS, NOTES)
    for word in (heading, *_OTHER_WORDS.get(heading, ()))
}
_ON_CARDS = _OTHER_WORDS | {
    "deck": ("deck name",),
    "name": ("card", "card name", "card id", "id", "code"),
    "title": ("card title",),
    "text": ("says", "card text", "rules text", "effect", "description", "ability"),
    "symbols": ("symbol", "icons"),
}
_CARD_MEANINGS = {
    word: heading
    for heading in (*CARD_HEADINGS, NOTES)
    for word in (heading, *_ON_CARDS.get(heading, ()))
}
OF_CARDS = 1
"""The rank of a header of cards. Those of tiles are higher."""
_BY_COMPASS = OF_CARDS + 3
_COMPASS = {"top": "north", "right": "east", "bottom": "south", "left": "west"}
_POINTS = {"N", "S", *HEX.sides}
_RIM = _POINTS | {f"corner {point}" for point in _POINTS}
_GRID_OF = {len(grid.sides): grid for grid in GRIDS.values()}
_ALL_SIDES = re.compile(r"(tile )?(sides|edges|corners)( clockwise)?( from (the )?(top|north))?")
# What parts the sides in one cell: signs, spaces, hyphens, or nothing.
_ONE_SIDE = (r"[^,;/|\n\[\]]+", r"[^\s,;/|\[\]]+", r"[^-]+", r"[^\s,;/|\[\]-]")
_LONGEST_HEADING = 40


@dataclass(frozen=True)
class Header:
    cells: Row
    grid: Grid
    headings: dict[int, list[str]]
    """By column, for those that tilekit knows. One that holds all the sides has several."""
    one_side: str
    """The pattern of each side in such a column."""


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower() if len(text) <= _LONGEST_HEADING else ""
    return " ".join(re.findall(r"[^\W_]+", text))


@lru_cache(maxsize=256)
def _heading_of(text: str) -> str:
    """The column that `Qty`, `north edge` or `NE corner` means, if any."""
    if name := value_named(text):
        return value_heading(name)
    words = _plain(text).split()
    way = "".join(_COMPASS.get(w, w) for w in words if w not in ("side", "edge", "corner"))
    sides = (grid.sides[i] for grid in GRIDS.values() if (i := grid.side_named(way)) is not None)
    side = next(sides, "")
    return _MEANINGS.get(_plain(text), f"corner {side}" if side and "corner" in words else side)


def card_heading_of(text: str) -> str:
    name = value_named(text)
    return value_heading(name) if name else _CARD_MEANINGS.get(_plain(text), "")


def _order_in(text: str) -> list[str]:
    """The sides that a heading such as `edges (NSEW)` lists."""
    words = _ALL_SIDES.sub("", _plain(text)).split()
    order = [_heading_of(word) for word in (words[0] if len(words) == 1 else words)]
    return order if len(order) == len(_POINTS.intersection(order)) in _GRID_OF else []


def _has_all_sides(text: str) -> bool:
    return bool(_ALL_SIDES.fullmatch(_plain(text)) or _order_in(text))


def _number_in(text: str) -> str:
    found = re.fullmatch(r"(?:side|edge|corner) ?(\d+)", _plain(text))
    return found[1] if found else ""


def header_rank(texts: Sequence[str], hints: Hints) -> int:
    """How sure it is that a row is the header. Sides named by the compass rank highest."""
    texts = [hints.heading(text) for text in set(texts)]
    headings = set(map(_heading_of, texts))
    if len(_RIM & headings) > 2:
        return _BY_COMPASS
    if hints.cards:
        return OF_CARDS * _is_of_cards(texts, is_stated=True)
    if _has_sides_without_compass(texts):
        return OF_CARDS + 2
    if headings.intersection(WITHOUT_SIDES) and headings & {"name", "count"}:
        return OF_CARDS + 1
    return OF_CARDS * _is_of_cards(texts, is_stated=False)


def _has_sides_without_compass(texts: Collection[str]) -> bool:
    return len(set(map(_number_in, texts)) - {""}) in _GRID_OF or any(map(_has_all_sides, texts))


def _is_of_cards(texts: Collection[str], *, is_stated: bool) -> bool:
    headings = set(map(card_heading_of, texts))
    speaks_of_cards = any({"deck", "card"}.intersection(_plain(text).split()) for text in texts)
    is_named = headings & {"name", "title"}
    return bool(is_named) and len(texts) > 1 and (is_stated or speaks_of_cards)


def sheet_rank(rows: Sequence[Row], hints: Hints) -> int:
    index = header_index(rows, hints)
    return 0 if index is None else header_rank([cell.text for cell in rows[index]], hints)


def header_index(rows: Sequence[Row], hints: Hints) -> int | None:
    ranks = [header_rank([cell.text for cell in row], hints) for row in rows]
    if hints.cards and _BY_COMPASS in ranks:
        return None
    # Under a header of cards, one that is called `corners` is no header of tiles.
    is_of_cards = next(filter(None, ranks), 0) == OF_CARDS and _BY_COMPASS not in ranks
    return ranks.index(OF_CARDS if is_of_cards else max(ranks)) if any(ranks) else None


def header_of(row: Row, body: list[Row], hints: Hints) -> Header:
    texts = {cell.column: hints.heading(cell.text) for cell in row}
    known = _known_headings(row, texts)
    rim, one_side = {column: [h] for column, h in known.items() if h in _RIM}, ""
    others = {column: [heading] for column, heading in known.items() if heading not in _RIM}
    if len(rim) <= 2 and not _has_sides_without_compass(texts.values()):
        return Header(row, SQUARE, others, "")
    if len(rim) <= 2:
        rim, one_side = _rim_without_compass(texts, body, hints)
    if hints.rim == "corners":
        rim = {at: [f"corner {h.split()[-1]}" for h in some] for at, some in rim.items()}
    found = {heading for some in rim.values() for heading in some}
    if hints.rim == "sides" and found == set(HEX.corners):
        turned = dict(zip(HEX.corners, HEX.sides, strict=True))
        rim, found = {at: [turned[h] for h in some] for at, some in rim.items()}, set(HEX.sides)
    return Header(row, _grid_of(found, row[0]), others | rim, one_side)


def _known_headings(row: Row, texts: dict[int, str]) -> dict[int, str]:
    """Beside `Name`, an `ID` is not the name."""
    known: dict[int, str] = {}
    has_name = "name" in map(str.lower, texts.values())
    for cell in row:
        heading, text = _heading_of(texts[cell.column]), texts[cell.column].lower()
        if not heading or (has_name and heading == "name" != text):
            continue
        if twins := [column_letters(at) for at, h in known.items() if h == heading != NOTES]:
            message = f'"{cell.text}" means {heading}, and so does column {twins[0]}'
            raise cell.fault(message, f'To leave this one out, add --column "{cell.text}={NOTES}".')
        known[cell.column] = heading
    return known


def _rim_without_compass(
    texts: dict[int, str], body: list[Row], hints: Hints
) -> tuple[dict[int, list[str]], str]:
    """Sides go clockwise unless their heading says. Most rows show how they share a cell."""
    numbered = sorted((int(n), at) for at, text in texts.items() if (n := _number_in(text)))
    column = next((at for at, text in texts.items() if _has_all_sides(text)), 0) or numbered[0][1]
    key = "corners" if "corner" in f"{texts[column].lower()} {hints.rim}" else "edges"
    if not _has_all_sides(texts[column]):
        sides = rim_headings(_GRID_OF.get(len(numbered), SQUARE))[key]
        return {at: [side] for (_, at), side in zip(numbered, sides, strict=False)}, ""
    cells = (cell.text for row in body for cell in row if cell.column == column)
    ways = Counter((way, len(re.findall(way, text))) for text in cells for way in _ONE_SIDE)
    fitting = (way for way, _ in ways.most_common() if way[1] in _GRID_OF)
    one_side, number = next(fitting, (_ONE_SIDE[-1], len(SQUARE.sides)))
    order = [f"corner {h}" if key == "corners" else h for h in _order_in(texts[column])]
    return {column: order or rim_headings(_GRID_OF[number])[key]}, one_side


def _grid_of(found: set[str], place: SheetCell) -> Grid:
    """The grid that has just these sides, or these corners, or both."""
    rims = {grid: rim_headings(grid).values() for grid in GRIDS.values()}
    choices = [(grid, wanted) for grid, (a, b) in rims.items() for wanted in (a, b, a + b)]
    grid, wanted = min(choices, key=lambda choice: len(found.symmetric_difference(choice[1])))
    if found == set(wanted):
        return grid
    if found == set(HEX.corners):
        message = f"{listed(HEX.corners)} could be a hex's corners or, with a flat top, its sides"
        raise place.fault(message, "Say which with --rim corners or --rim sides.")
    missing, extra = [h for h in wanted if h not in found], sorted(found.difference(wanted))
    message = f"no column for {listed(missing)}" if missing else f"{listed(extra)} too"
    remedy = f"A {grid.name} tile needs just {listed(wanted)}. --column says what a heading means."
    raise place.fault(f"the header has {message}", remedy)
