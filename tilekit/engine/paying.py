"""A payment: who gets what, and the sentence that explains it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from tilekit.engine.events import Event, Scored, hidden
from tilekit.engine.formulas import ME_AT, Formulas
from tilekit.engine.naming import is_secret, thing_text
from tilekit.engine.table import Table, Value
from tilekit.language.formula_wording import noun_of
from tilekit.language.log import NONE, PAID, Entry
from tilekit.language.program import Pay
from tilekit.model.position import Node
from tilekit.model.rows import ListRow, PieceRow
from tilekit.model.ruleset import Ruleset, Seat
from tilekit.model.terms import ME, Call, Term
from tilekit.model.words import counted, listed, plural, spaced

_SIZES = ("tile", ""), ("cell", "")


class Payer:
    def __init__(self, pay: Pay, rules: Ruleset, formulas: Formulas) -> None:
        self.pay, self.row = pay, rules.row_names.index(pay.row)
        self.seats = formulas.list_reader(pay.seats)
        self.condition = formulas.reader(pay.condition) if pay.condition else None
        self.measures = [formulas.reader(measure) for measure in pay.points.measures]
        self.nouns = [_noun(measure, pay, rules) for measure in pay.points.measures]
        self.about = pay.about and formulas.reader(pay.about)
        self.sort = pay.about.type.sort if pay.about else ""
        self.title = [
            part if isinstance(part, str) else formulas.reader(part) for part in pay.title
        ]
        self.paid_at = pay.paid and formulas.place_of(pay.paid)
        self.worked_out = lru_cache(maxsize=1024)(self._worked_out)

    def pay_each(self, table: Table) -> None:
        me, seats = table.values[ME_AT], self.seats(table)
        for seat in seats:
            table.values[ME_AT] = seat
            if self.condition is None or self.condition(table):
                self._pay(table, seat, len(seats) if self.pay.splits else 1)
        table.values[ME_AT] = me

    def _pay(self, table: Table, seat: Seat, ways: int) -> None:
        whole, explanation = self.worked_out(*[read(table) for read in self.measures])
        about: Value = self.about and self.about(table)
        points, pieces = whole // ways, self._earners(table, seat, about)
        table.scores[seat] += points
        if self.paid_at:
            table.values[self.paid_at] = points
        is_for_card = self.sort == "card" and about is not None
        card = table.program.numbers["card"][table.stock.kinds[about]] if is_for_card else NONE
        table.log.append(
            Entry(PAID, seat - 1, pieces[0] if pieces else NONE, self.row, card, points)
        )
        reason = self._subject(table, about) + explanation
        reason += f", split {ways} ways = {points}" if ways > 1 else ""
        role, nodes = self._roles(table, pieces), self._nodes(table, about)
        at_end = table.is_scoring_the_end
        table.events.append(Scored(seat, self.pay.row, points, reason, role, nodes, at_end))

    def _earners(self, table: Table, seat: Seat, about: Value) -> list[int]:
        if not self.pay.by_pieces or about is None:
            return []
        there = [about] if self.sort == "piece" else table.pieces_on(table.graph.feature_of(about))
        return [piece for piece in there if table.owner(piece) == seat]

    def _subject(self, table: Table, about: Value) -> str:
        row, scored = spaced(self.pay.row), ""
        title = "".join(part if isinstance(part, str) else str(part(table)) for part in self.title)
        if self.sort == "piece" and self.pay.by_pieces:
            if about not in table.spots:
                return "that was on the board"
            segment = table.spots[about].segment
            return "on a tile" if segment is None else f"on {table.graph.segment(segment).terrain}"
        if about is None:
            scored = ""
        elif self.sort == "feature":
            feature = table.graph.feature_of(about)
            ends = table.rules.finish_of(feature.terrain) != "never"
            is_open = ends and not title and not table.is_finished(feature)
            scored = f"{'unfinished ' * is_open}{feature.terrain}"
        elif self.sort in ("tile", "card"):
            is_hidden = is_secret(table, about, self.sort) and not table.is_scoring_the_end
            kind = table.stock.kinds[about]
            own_title = table.rules.cards[kind].title if self.sort == "card" else ""
            scored = hidden(self.sort) if is_hidden else own_title or f"{self.sort} {kind}"
        elif self.sort == "segment":
            scored = table.graph.segment(about).terrain
        elif self.sort == "piece":
            scored = table.stock.kinds[about]
        elif self.sort in ("cell", "space"):
            scored = f"{self.sort} {thing_text(table, about, 'cell')}"
        subject = " ".join(filter(None, (scored, title)))
        # A row is named unless it is called after what it scores.
        named = spaced(subject).removeprefix("unfinished ").removeprefix("the ")
        names = named, named.removeprefix("most "), plural(named)
        if self.sort != "tile" and any(f"{name} ".startswith(f"{row} ") for name in names):
            return subject
        return f"{row}: {subject}" if subject else row

    def _worked_out(self, *numbers: int) -> tuple[int, str]:
        """The points, and what follows the subject: ` of 5 tiles, 2 × 5 = 10`."""
        readings = dict(zip(self.pay.points.measures, numbers, strict=True))
        points, working = self.pay.points.value(readings), self.pay.points.working(readings)
        pairs, counts = zip(numbers, self.nouns, strict=True), ""
        if told := [counted(number, noun[0]) + noun[1] for number, noun in pairs if noun]:
            counts = f" {'of' if self.nouns[0] in _SIZES else 'with'} {listed(told)}"
        return (
            points,
            f"{counts}, {counted(points, 'point') if working == str(points) else working}",
        )

    def _roles(self, table: Table, pieces: list[int]) -> str:
        kinds = [table.stock.kinds[piece] for piece in pieces]
        if self.sort != "feature" or not pieces:
            return _company(kinds)
        terrain = table.graph.segment(table.spots[pieces[0]].segment or 0).terrain
        return _company([table.rules.role_of(kind, terrain) for kind in kinds])

    def _nodes(self, table: Table, about: Value) -> frozenset[Node]:
        graph = table.graph
        segments: Sequence[int | None] = ()
        match self.sort if about is not None else "":
            case "feature":
                return graph.feature_of(about).nodes
            case "segment":
                segments = [about]
            case "piece" if about in table.spots:
                segments = [table.spots[about].segment]
            case "tile" | "cell":
                cells = table.cells_of(about) if self.sort == "tile" else [about]
                segments = [segment for cell in cells for segment in graph.segments_on(cell)]
        return frozenset(graph.nodes[segment] for segment in segments if segment is not None)


def _noun(measure: Term, pay: Pay, rules: Ruleset) -> tuple[str, str] | None:
    """A counter's name is no noun to count with, unless it is that of goods."""
    match measure:
        case Call("counter", name=name) if name not in rules.tileset.symbols:
            return None
    return noun_of(measure, pay.about or ME)


def gathered(events: list[Event], rules: Ruleset) -> Iterator[Event]:
    """Pieces or items that score alike are told as one, or a round would end in dozens of lines."""
    rows = {row.name for row in rules.scoring if isinstance(row, PieceRow | ListRow)}
    for row, run in groupby(events, lambda e: isinstance(e, Scored) and e.row in rows and e.row):
        if not row:
            yield from run
            continue
        scores = (event for event in run if isinstance(event, Scored))
        for _, alike in groupby(sorted(scores, key=_likeness), _likeness):
            yield _as_one(list(alike))


def _likeness(score: Scored) -> tuple[Seat, int, str]:
    return score.seat, score.points, score.reason


def _as_one(alike: list[Scored]) -> Scored:
    first, times = alike[0], len(alike)
    if times == 1:
        return first
    points = first.points * times
    return replace(
        first,
        points=points,
        reason=f"{first.reason} each, {times} × {first.points} = {points}",
        role=first.role and _company([first.role] * times),
        segments=frozenset[Node]().union(*(score.segments for score in alike)),
    )


def _company(roles: list[str]) -> str:
    """`Scout`, or `2 Scouts and Chief`."""
    if len(roles) == 1:
        return roles[0]
    return listed(role if n == 1 else counted(n, role) for role, n in Counter(roles).items())
