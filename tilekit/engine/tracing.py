"""Telling which rules fired, which didn't, and the values that decided it."""

from collections import Counter

from tilekit.engine.events import Outcome, RuleTried
from tilekit.engine.formulas import ME_AT, Formulas
from tilekit.engine.naming import value_text
from tilekit.engine.table import Table
from tilekit.language.program import Limit
from tilekit.model.formula import Formula
from tilekit.model.words import counted, listed


class Tracer:
    def __init__(self, rule: str | None, condition: Formula | None, formulas: Formulas) -> None:
        self.rule, self.condition = rule, condition
        self.holds = formulas.reader(condition.term) if condition else lambda _: 1
        parts = condition.parts if condition else ()
        self.parts = [(text, term.type, formulas.reader(term)) for text, term in parts]

    def tell(self, table: Table, outcome: Outcome, more: str = "") -> None:
        reasons = [more] * bool(more)
        if self.condition:
            verdict = f"`{self.condition}` {'holds' if self.holds(table) else 'fails'}"
            values = [
                f"{t} is {value_text(table, read(table), kind)}" for t, kind, read in self.parts
            ]
            reasons.append(f"{verdict}, as {listed(values)}" if values else verdict)
        table.events.append(
            RuleTried(self.rule or "", table.values[ME_AT], outcome, "; ".join(reasons))
        )

    def tell_of_offer(self, table: Table, choices: int, broken: list[Limit]) -> None:
        for rule, times in Counter(limit.rule for limit in broken if limit.rule).items():
            reason = counted(times, "choice")
            table.events.append(RuleTried(rule, table.values[ME_AT], "forbids", reason))
        if self.rule and choices:
            self.tell(table, "is on offer", counted(choices, "choice"))
        elif self.rule:
            self.tell(
                table, "is not on offer", "it has nothing to choose from" * bool(self.holds(table))
            )
