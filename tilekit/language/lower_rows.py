"""The scoring table, as instructions."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from tilekit.language import making
from tilekit.language.code import giving, is_of, keeping, term, test
from tilekit.language.program import (
    GOODS,
    Jump,
    Label,
    Move,
    Next,
    NextFinished,
    Pay,
    Set,
    WrittenAs,
)
from tilekit.language.writer import StepWriter
from tilekit.model.formula import Formula
from tilekit.model.rows import (
    SCORED_FEATURE,
    SCORED_PIECE,
    FeatureRow,
    GoodsRow,
    ListRow,
    PieceRow,
    RankRow,
    Row,
    TileRow,
)
from tilekit.model.ruleset import COUNTER_LIMIT, Counter
from tilekit.model.steps import CashInStep, OutStep, WinStep
from tilekit.model.terms import (
    FEATURE,
    ME,
    NEW_TILE,
    NUMBER,
    SEAT,
    Call,
    Choice,
    Each,
    Name,
    Named,
    Number,
    Operation,
    Term,
    Type,
    Variable,
)

_UNLIMITED = 10**15


@dataclass(frozen=True)
class _Record:
    """The counters in which a `largest` row holds its points back."""

    size: Counter
    is_set: Counter
    points: Counter
    feature: Counter
    """These two are each seat's. One with no feature has no share in the record."""

    def terms(self) -> dict[str, Term]:
        return {
            "record": making.counter_of(self.size),
            "is_set": making.counter_of(self.is_set),
            "my_points": making.counter_of(self.points, ME),
            "my_feature": making.counter_of(self.feature, ME),
        }


@dataclass(frozen=True)
class Rows:
    writer: StepWriter
    counters: dict[str, Counter] = field(default_factory=dict)

    def pay(self, payment: Pay) -> None:
        writer, code = self.writer, self.writer.code
        if not writer.hooked("after", "score"):
            code.add(payment)
            return
        seats, seat = code.kept(making.as_list(payment.seats)), code.variable(SEAT)
        with code.each(seat, seats):
            points = code.kept(making.FALSE)
            condition = making.all_of(making.same(ME, seat), payment.condition)
            code.add(replace(payment, seats=seats, condition=condition, paid=points))
            limit = Number(COUNTER_LIMIT)
            within = term("max(-limit, min(points, limit))", points=points, limit=limit)
            with code.when(points), code.by(seat):
                writer.hooks("after", "score", {"points": within})

    def score_new_tile(self) -> None:
        for row in self.writer.rules.scoring:
            if isinstance(row, TileRow):
                self.pay(Pay(row.name, ME, row.laid, _condition(row), about=NEW_TILE))

    def score_finished(self) -> None:
        writer, code = self.writer, self.writer.code
        again, done, feature = code.here(), Label(), code.variable(FEATURE)
        code.add(NextFinished(feature, done))
        writer.may_be_unsettled = False
        writer.hooks("before", "finish", {"feature": feature})
        rows = [(row, row.finished) for row in self._feature_rows() if row.finished]
        needs_pieces = all(row.pays != "finisher" for row, _ in rows) and not self._goods()
        with code.when(test("f.pieces", f=feature) if needs_pieces else None):
            for row, points in rows:
                with code.when(is_of(feature, row.terrains)):
                    self._score_feature(row, points, feature)
            for terrain, symbol in self._goods():
                with code.when(is_of(feature, (terrain,))), code.coming_from(GOODS):
                    code.add(Set(symbol, ME, making.symbol_of(feature, symbol), adds=True))
            self._send_home(feature)
        writer.hooks("after", "finish", {"feature": feature})
        code.add(Jump(again))
        code.here(done)

    def cash_in(self, step: CashInStep) -> None:
        code = self.writer.code
        with code.each(feature := code.variable(FEATURE), step.features.term, cost=1):
            for row in self._feature_rows():
                if points := row.at_end:
                    if step.pay:
                        points = step.pay.with_values({step.was: points.term})
                    with code.when(is_of(feature, row.terrains)):
                        self._score_feature(row, points, feature)
            self._send_home(feature)

    def score_the_end(self) -> None:
        code = self.writer.code
        held = code.kept(term("board.pieces.feature"))
        for row in self.writer.rules.scoring:
            with code.coming_from(origin_of_row(row)):
                if isinstance(row, FeatureRow) and row.at_end:
                    with code.each(feature := code.variable(FEATURE), keeping(held, row.terrains)):
                        self._score_feature(row, row.at_end, feature)
                for payment in self.other_payments(row, making.word("seating")):
                    self.pay(payment)

    def other_payments(self, row: Row, listing: Term) -> Iterator[Pay]:
        """What a row pays at the end for anything but a held feature, inside the loop for it.

        A row that has `for` is gone through only for the seats that are `listing`.
        """
        code, everyone = self.writer.code, making.word("seating")
        match row:
            case FeatureRow(largest=Formula() as size):
                record = self._record(row)
                best = making.counter_of(record.feature, ME)
                points = Formula(making.counter_of(record.points, ME))
                title = f"for the largest ({size}: ", making.counter_of(record.size), ")"
                yield Pay(row.name, everyone, points, making.exists(best), about=best, title=title)
            case PieceRow():
                is_kind = making.is_kind(SCORED_PIECE, row.piece)
                pieces = Each("list", SCORED_PIECE, term("board.pieces"), SCORED_PIECE, is_kind)
                with code.each(SCORED_PIECE, pieces):
                    owner = making.word("piece.owner", SCORED_PIECE)
                    paying = Pay(row.name, owner, row.each, _condition(row), about=SCORED_PIECE)
                    yield replace(paying, by_pieces=True)
            case GoodsRow():
                seat = Variable("s", SEAT, "goods")
                goods, own = (Call("counter", (s,), NUMBER, row.goods) for s in (seat, ME))
                seats: Term = Each("list", seat, everyone, seat, goods)
                most = row.pays == "majority"
                seats = self._untied(Each("most", seat, seats, goods)) if most else seats
                title = f"{'the most ' * most}{row.goods} (", own, " collected)"
                splits = most and self.writer.rules.majority_ties == "split"
                yield Pay(row.name, seats, row.at_end, _condition(row), splits, title=title)
            case ListRow():
                paid = making.first(everyone) if row.pays == "team" else listing
                with code.by(paid), code.each(row.item, row.items.term):
                    yield Pay(row.name, ME, row.at_end, _condition(row), about=row.item)
            case RankRow():
                yield from self._prizes(row)

    def _prizes(self, row: RankRow) -> Iterator[Pay]:
        code, everyone = self.writer.code, making.word("seating")
        seat = Variable("s", SEAT, "ranked")
        measures = code.kept(Each("list", seat, everyone, row.measure.with_values({ME: seat}).term))
        taken = code.kept(making.FALSE)
        with code.by(everyone):
            code.add(Next(mine := code.variable(NUMBER), measures, taken, after := Label()))
            with code.when(Operation(">", mine, making.FALSE)):
                ahead = code.kept(term("sum(n > mine for n in all)", all=measures, mine=mine))
                tied = code.kept(term("sum(n == mine for n in all)", all=measures, mine=mine))
                prize = Named("prize", (), self._prize(row, ahead, tied))
                rank = Operation("+", ahead, making.TRUE)
                title = "ranked no. ", rank, " with a count of ", mine
                condition = making.all_of(_condition(row), prize)
                yield Pay(row.name, ME, Formula(prize), condition, title=title)
            code.here(after)

    def _prize(self, row: RankRow, ahead: Term, tied: Term) -> Term:
        """Those who split a prize pool it with those of the places that they fill."""
        tests = {
            "full": "place == ahead",
            "none": "place == ahead and tied == 1",
            "split": "ahead <= place < ahead + tied",
        }
        ties = self.writer.rules.majority_ties
        won: list[Term] = [
            Choice(test(tests[ties], place=Number(n), ahead=ahead, tied=tied), p.term, making.FALSE)
            for n, p in enumerate(row.prizes)
        ]
        total = making.chained("+", won)
        return Operation("//", total, tied) if ties == "split" else total

    def note_tie_breaks(self) -> Iterator[str | None]:
        """Each formula is worked out into a counter, unless one seat leads for sure."""
        code, seat = self.writer.code, Variable("s", SEAT, "totals")
        leaders = Each("most", seat, making.word("seating"), Call("total", (seat,), NUMBER))
        has_fates = any(isinstance(step, OutStep | WinStep) for step in self.writer.rules.steps())
        are_level = None if has_fates else test("leaders > 1", leaders=leaders)
        for number, tie in enumerate(self.writer.rules.winner_ties, 1):
            if tie == "shared":
                return
            if isinstance(tie, str):
                yield None
                continue
            counter = Counter(f"tie-break {number}", "seat", limit=_UNLIMITED)
            self.counters[counter.name] = counter
            with code.when(are_level), code.by(making.word("seating")):
                code.add(Set(counter.name, ME, tie.term))
            yield counter.name

    def feature_payments(self) -> Iterator[tuple[str, bool, Pay]]:
        for row in self._feature_rows():
            for is_finished, points in ((True, row.finished), (False, row.at_end)):
                if points:
                    payment = self._payment(row, points, SCORED_FEATURE)
                    if row.largest:
                        payment = replace(payment, points=self._gain(row, points, row.largest))
                    yield from ((terrain, is_finished, payment) for terrain in row.terrains)

    def _gain(self, row: FeatureRow, points: Formula, size: Formula) -> Formula:
        """What a feature would add to a seat's points in a `largest` row."""
        now = self._record(row).terms() | {"points": points.term, "size": size.term}
        gain = "max(points - (my_points if my_feature else 0), 0)"
        return Formula(term(f"{gain} if not is_set or size >= record else 0", **now))

    def _feature_rows(self) -> list[FeatureRow]:
        return [row for row in self.writer.rules.scoring if isinstance(row, FeatureRow)]

    def _goods(self) -> list[tuple[str, str]]:
        features = self.writer.rules.features.values()
        return [(feature.terrain, symbol) for feature in features for symbol in feature.goods]

    def _send_home(self, feature: Variable) -> None:
        pieces: Term = making.word("feature.pieces", feature)
        for name, piece in self.writer.rules.pieces.items():
            if piece.stays:
                is_other = making.negated(making.is_kind(SCORED_PIECE, name))
                pieces = Each("list", SCORED_PIECE, pieces, SCORED_PIECE, is_other)
        self.writer.code.add(Move(pieces, "home", is_told=False))

    def _untied(self, leaders: Term) -> Term:
        if self.writer.rules.majority_ties != "none":
            return leaders
        tied = Variable("tied", leaders.type, "ties")
        return giving({tied: leaders}, term("tied if tied == 1 else nothing", tied=tied))

    def _payment(self, row: FeatureRow, points: Formula, feature: Variable) -> Pay:
        by_pays: dict[str, Term] = {
            "finisher": ME,
            "everyone": making.word("feature.holders", feature),
            "majority": self._untied(term("f.leaders", f=feature)),
        }
        return Pay(
            row.name,
            by_pays[row.pays],
            points.with_values({SCORED_FEATURE: feature}),
            row.condition.with_values({SCORED_FEATURE: feature}).term if row.condition else None,
            splits=row.pays == "majority" and self.writer.rules.majority_ties == "split",
            about=feature,
            by_pieces=row.pays != "finisher",
        )

    def _score_feature(self, row: FeatureRow, points: Formula, feature: Variable) -> None:
        payment = self._payment(row, points, feature)
        if row.largest:
            size = row.largest.with_values({SCORED_FEATURE: feature}).term
            self._hold_back(self._record(row), payment, size, feature)
        else:
            self.pay(payment)

    def _hold_back(self, record: _Record, payment: Pay, size: Term, feature: Variable) -> None:
        code, seats = self.writer.code, self.writer.code.kept(making.as_list(payment.seats))
        with code.by(seats), code.when(payment.condition):
            now = record.terms() | {
                "size": code.kept(size),
                "points": code.kept(payment.points.term),
            }
            if payment.splits:
                share = term("points // count(paid)", points=now["points"], paid=seats)
                now["points"] = code.kept(share)
            with code.when(test("not is_set or size > record", **now)):
                code.add(Set(record.size.name, None, now["size"]))
                code.add(Set(record.is_set.name, None, making.TRUE))
                code.add(Set(record.feature.name, making.word("seating"), Name(None, FEATURE)))
            with code.when(
                test("size == record and (not my_feature or points > my_points)", **now)
            ):
                code.add(Set(record.points.name, ME, now["points"]))
                code.add(Set(record.feature.name, ME, feature))

    def _record(self, row: FeatureRow) -> _Record:
        def counter(what: str, holds: Type = NUMBER, each_seat: bool = False) -> Counter:
            name = f"{row.name}'s {what}"
            made = Counter(name, "seat" if each_seat else None, holds, limit=_UNLIMITED)
            return self.counters.setdefault(name, made)

        points, feature = counter("points", NUMBER, True), counter("feature", FEATURE, True)
        return _Record(counter("record"), counter("record is set"), points, feature)


def origin_of_row(row: Row) -> WrittenAs:
    return WrittenAs(f"the row {row.name}", row.source)


def _condition(row: Row) -> Term | None:
    return row.condition.term if row.condition else None
