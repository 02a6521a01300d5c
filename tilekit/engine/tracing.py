"""Telling which rules fired, which didn't, and the values that decided it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from tilekit.engine.events import Outcome, RuleTried
from tilekit.engine.formulas import ME_AT, Formulas
from tilekit.engine.naming import value_text
from tilekit.engine.table import Table
from tilekit.language.program import Limit
from tilekit.model.formula import Formula
from tilekit.model.terms import Call, Number, Operation, Term, parts_of
from tilekit.model.words import counted, listed

Values = Callable[[Table], list[str]]


class Tracer:
    def __init__(self, rule: str | None, condition: Formula | None, formulas: Formulas) -> None:
        self.rule, self.condition = rule, condition
        self.holds = formulas.reader(condition.term) if condition else lambda _: 1
        self.values: Values = lambda _: []
        if condition:
            written = {term: text for text, term in condition.parts}
            self.values = _deciding(condition.term, written, formulas)

    def tell(self, table: Table, outcome: Outcome, reason: str = "") -> None:
        """Without a reason, it gives the values that decided the rule's `if`."""
        if self.condition and not reason:
            reason = listed(dict.fromkeys(self.values(table)))
            reason = reason or f"`{self.condition}` {'holds' if self.holds(table) else 'fails'}"
        table.events.append(RuleTried(self.rule or "", table.values[ME_AT], outcome, reason))

    def tell_of_offer(self, table: Table, choices: int, broken: list[Limit]) -> None:
        for rule, times in Counter(limit.rule for limit in broken if limit.rule).items():
            reason = counted(times, "choice")
            table.events.append(RuleTried(rule, table.values[ME_AT], "forbids", reason))
        if self.rule and choices:
            values = listed(dict.fromkeys(self.values(table)))
            self.tell(table, "is on offer", counted(choices, "choice") + (values and f"; {values}"))
        elif self.rule:
            self.tell(
                table, "is not on offer", "it has nothing to choose from" * bool(self.holds(table))
            )


def _deciding(test: Term, written: Mapping[Term, str], formulas: Formulas) -> Values:
    """Of `a and b`, the side that fails, or both if neither does; and likewise for `or`."""
    match test:
        case Operation("==", negated, Number(0)):
            return _deciding(negated, written, formulas)
        case Operation("and" | "or" as sign, left, right):
            sides = [(formulas.reader(s), _deciding(s, written, formulas)) for s in (left, right)]

            def values(table: Table) -> list[str]:
                deciding = [told for read, told in sides if bool(read(table)) == (sign == "or")]
                return [v for told in deciding[:1] or [s[1] for s in sides] for v in told(table)]

            return values
        case Call("among", (item, _)) if item in written:
            is_there, one = formulas.reader(item), _values(item, written, formulas)
            both = _values(test, written, formulas)
            return lambda table: one(table) if is_there(table) is None else both(table)
    return _values(test, written, formulas)


def _values(test: Term, written: Mapping[Term, str], formulas: Formulas) -> Values:
    found = _written_in(test, written, as_numbers=isinstance(test, Operation))
    parts = [(text, term.type, formulas.reader(term)) for text, term in found]
    return lambda table: [f"{t} is {value_text(table, read(table), of)}" for t, of, read in parts]


def _written_in(
    term: Term, written: Mapping[Term, str], *, as_numbers: bool
) -> Iterator[tuple[str, Term]]:
    """`as_numbers` gives a list's length, where that is what is compared."""
    if term in written:
        yield written[term], term
    elif as_numbers and isinstance(term, Call) and term.word == "count" and term.args[0] in written:
        yield written[term.args[0]], term
    else:
        for part in parts_of(term):
            yield from _written_in(part, written, as_numbers=as_numbers)
