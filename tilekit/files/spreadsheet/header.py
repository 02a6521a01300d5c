"""Finding the table's columns in a designer's sheet."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import IntEnum

from tilekit.files.parsing.node import shortened
from tilekit.files.parsing.report import Report
from tilekit.files.spreadsheet.cells import SheetCell, SheetRow, column_letters
from tilekit.files.spreadsheet.columns import (
    NOTES,
    WITHOUT_SIDES,
    card_heading_of,
    heading_of,
    rim_headings,
    words_in,
)
from tilekit.files.spreadsheet.hints import Hints
from tilekit.model.grid import GRIDS, HEX, SQUARE, Grid
from tilekit.model.words import listed

ONLY_FOR_YOU = f"Head it {NOTES} if it is only for you."
_POINTS = {"N", "S", *HEX.sides}
_RIM = _POINTS | {f"corner {point}" for point in _POINTS}
_GRID_OF = {len(grid.sides): grid for grid in GRIDS.values()}
_ALL_SIDES = re.compile(r"(tile )?(sides|edges|corners)( clockwise)?( from (the )?(top|north))?")
# What parts the sides in one cell: signs, spaces, hyphens, or nothing.
_ONE_SIDE = (r"[^,;/|\n\[\]]+", r"[^\s,;/|\[\]]+", r"[^-]+", r"[^\s,;/|\[\]-]")


class Likeness(IntEnum):
    """What makes a row look like the header, from the least sure sign to the surest."""

    NONE = 0
    CARDS = 1
    WHOLE_FACES = 2
    SIDES = 3
    COMPASS = 4


@dataclass(frozen=True)
class Header:
    cells: SheetRow
    grid: Grid
    headings: dict[int, list[str]]
    """By column, for those that tilekit knows. One that holds all the sides has several."""
    one_side: str
    """The pattern of each side in such a column."""


def _order_in(text: str) -> list[str]:
    """The sides that a heading such as `edges (NSEW)` lists."""
    words = _ALL_SIDES.sub("", words_in(text)).split()
    order = [heading_of(word) for word in (words[0] if len(words) == 1 else words)]
    return order if len(order) == len(_POINTS.intersection(order)) in _GRID_OF else []


def _has_all_sides(text: str) -> bool:
    return bool(_ALL_SIDES.fullmatch(words_in(text)) or _order_in(text))


def _side_number(text: str) -> str:
    found = re.fullmatch(r"(?:side|edge|corner) ?([0-9]{1,9})", words_in(text))
    return found[1] if found else ""


def likeness(texts: Sequence[str], hints: Hints) -> Likeness:
    texts = [hints.heading(text) for text in set(texts)]
    headings = set(map(heading_of, texts))
    if len(_RIM & headings) > 2:
        return Likeness.COMPASS
    if not hints.cards and _has_sides_without_compass(texts):
        return Likeness.SIDES
    if not hints.cards and headings.intersection(WITHOUT_SIDES) and headings & {"name", "count"}:
        return Likeness.WHOLE_FACES
    is_named = len(texts) > 1 and {"name", "title"}.intersection(map(card_heading_of, texts))
    words = {word for text in texts for word in words_in(text).split()}
    is_of_cards = is_named and (hints.cards or words & {"deck", "card"})
    return Likeness.CARDS if is_of_cards else Likeness.NONE


def _has_sides_without_compass(texts: Collection[str]) -> bool:
    return len(set(map(_side_number, texts)) - {""}) in _GRID_OF or any(map(_has_all_sides, texts))


def find_header(rows: Sequence[SheetRow], hints: Hints) -> tuple[Likeness, int]:
    """What kind of header a sheet has, and which of its rows that is."""
    found = [likeness([cell.text for cell in row], hints) for row in rows]
    best = max(found, default=Likeness.NONE)
    if best == Likeness.COMPASS and hints.cards:
        return Likeness.NONE, 0
    # Under a header of cards, one that is called `corners` is no header of tiles.
    if best != Likeness.COMPASS and next(filter(None, found), None) == Likeness.CARDS:
        best = Likeness.CARDS
    return best, found.index(best) if best else 0


def header_of(row: SheetRow, body: list[SheetRow], hints: Hints) -> Header:
    texts = {cell.column: hints.heading(cell.text) for cell in row}
    known = known_headings(row, texts, heading_of)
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


def known_headings(
    row: SheetRow, texts: dict[int, str], meaning: Callable[[str], str]
) -> dict[int, str]:
    """By column, as the `texts` are. Beside `Name`, an `ID` is not the name."""
    known: dict[int, str] = {}
    has_name = "name" in map(str.lower, texts.values())
    for cell in row:
        heading, text = meaning(texts[cell.column]), texts[cell.column].lower()
        if not heading or (has_name and heading == "name" != text):
            continue
        if twins := [column_letters(at) for at, h in known.items() if h == heading != NOTES]:
            message = f'"{cell.text}" means {heading}, and so does column {twins[0]}'
            raise cell.fault(message, f'To leave this one out, add --column "{cell.text}={NOTES}".')
        known[cell.column] = heading
    return known


def warn_of_other_columns(
    row: SheetRow,
    body: list[SheetRow],
    known: Collection[int],
    remedy: Callable[[str], str],
    report: Report,
) -> None:
    """`remedy` is given each one's heading."""
    firsts = {cell.column: cell for cells in reversed(body) for cell in cells}
    titles = {cell.column: cell for cell in row}
    for column in firsts.keys() - known:
        if title := titles.get(column):
            message = f'this is left out: tilekit has no column "{shortened(title.text)}"'
            title.warn(report, message, remedy(title.text))
        else:
            firsts[column].warn(report, "this is left out: no heading", ONLY_FOR_YOU)


def _rim_without_compass(
    texts: dict[int, str], body: list[SheetRow], hints: Hints
) -> tuple[dict[int, list[str]], str]:
    """Sides go clockwise unless their heading says. Most rows show how they share a cell."""
    numbered = sorted((int(n), at) for at, text in texts.items() if (n := _side_number(text)))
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
