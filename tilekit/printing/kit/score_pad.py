"""Sheets on which to add up a game that scores at its end."""

from collections.abc import Iterator

from tilekit.art.colours import CARDBOARD, INK, PAPER, WHITE, ink_on, mix
from tilekit.art.ink import styled
from tilekit.art.lettering import fitting, label
from tilekit.art.pieces import seat_colour
from tilekit.art.shapes import Box, Group, Path, Point, Shape, Style, Text, circle, rectangle
from tilekit.model.rows import FeatureRow, ListRow, Row, TileRow
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import ScoreStep
from tilekit.model.words import capital, spaced
from tilekit.printing.component import Component
from tilekit.printing.kit.mats import heading_of

SHEETS_IN_A_PAD = 4

_RIM = 4.0
_TOP = 12.0
_NAMES = 33.0
_COLUMN = 14.0
_ROW = 7.5


def needs_a_track(rules: Ruleset) -> bool:
    """Whether anyone has points before the game is over."""
    if any(isinstance(step, ScoreStep) for step in rules.steps()) or any(rules.start_points):
        return True
    return any(rules.rounds > 1 or _pays_in_play(row) for row in rules.scoring)


def score_pads(rules: Ruleset, style: Style) -> Iterator[Component]:
    """Where there is a track, that serves for features and for one row more."""
    rows, has_track = list(filter(_pays_at_the_end, rules.scoring)), needs_a_track(rules)
    if not rows or (has_track and sum(not isinstance(row, FeatureRow) for row in rows) < 2):
        return
    names = [*["On the track"] * has_track, *(capital(spaced(row.name)) for row in rows), "Total"]
    is_for_the_team = all(isinstance(row, ListRow) and row.pays == "team" for row in rows)
    seats = range(1, 2 if is_for_the_team else rules.max_players + 1)
    column = _COLUMN * (2 if is_for_the_team else 1)
    box = Box.centred(
        _NAMES + column * len(seats) + 2 * _RIM, _TOP + _ROW * (len(names) + 1) + _RIM
    )
    left, table = box.x + _RIM + _NAMES, list[Shape]()
    for seat in seats:
        at = (left + (seat - 0.5) * column, box.y + _TOP + 2.8)
        table += [label("Team", at, 4, column, INK)] if is_for_the_team else _badge(seat, at)
    for number, name in enumerate(names, 1):
        y, is_total = box.y + _TOP + number * _ROW, number == len(names)
        size, fill = fitting(name, 3.6, _NAMES - 2), mix(PAPER, WHITE, 0.3 if is_total else 1)
        table.append(Text(name, (box.x + _RIM, y + 5), size, INK, "start", is_total))
        cells = (Box(left + (seat - 1) * column, y, column, _ROW) for seat in seats)
        table += (Path(rectangle(it), fill, CARDBOARD, 0.5 if is_total else 0.2) for it in cells)

    def front(bleed: float, mark: str) -> Group:
        drawing = Group((*heading_of(box, rules.name, CARDBOARD, bleed, mark), *table))
        return styled(drawing, style)

    yield Component("mat", "score sheet", SHEETS_IN_A_PAD, (box.width, box.height), front)


def _badge(seat: int, at: Point) -> list[Shape]:
    colour = seat_colour(seat)
    return [Path(circle(at, 3), colour, INK, 0.2), label(str(seat), at, 4, 5, ink_on(colour))]


def _pays_in_play(row: Row) -> bool:
    return isinstance(row, TileRow) or (isinstance(row, FeatureRow) and bool(row.finished))


def _pays_at_the_end(row: Row) -> bool:
    if isinstance(row, FeatureRow):
        return bool(row.at_end or row.largest)
    return not isinstance(row, TileRow)
