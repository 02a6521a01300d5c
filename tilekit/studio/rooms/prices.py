"""What a choice costs."""

from contextlib import suppress
from itertools import takewhile

from tilekit.engine.decision import Offered
from tilekit.engine.interpreter import interpreter_of
from tilekit.engine.table import Table, Value
from tilekit.language.log import CHOSE, COUNTED, FIRED
from tilekit.language.program import RuleError
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import SpendStep
from tilekit.studio.requests import Json


def price_of(table: Table, offered: Offered, choice: Value) -> list[Json]:
    """What the seat to move would spend of its own, as soon as it had chosen."""
    decision, purses = table.decision, table.rules.derived(_spent_counters)
    if not (decision and purses):
        return []
    after, number = table.copy(), decision.first_of(offered) + offered.choices.index(choice)
    with suppress(RuleError):
        interpreter_of(table.rules, len(table.seats)).choose(after, number)
    news = (entry for entry in after.log[len(table.log) :] if entry.kind not in (CHOSE, FIRED))
    names, price = list(table.program.counters), []
    for entry in takewhile(lambda entry: entry.kind == COUNTED, news):
        name = names[entry.name]
        if not table.program.counters[name].is_shown:
            continue
        is_own = name in purses and entry.thing == decision.seat - 1
        if not is_own or (amount := table.counter(name, decision.seat) - entry.amount) <= 0:
            break
        price.append({"name": name, "amount": amount})
    return price


def _spent_counters(rules: Ruleset) -> set[str]:
    return {step.counter for step in rules.steps() if isinstance(step, SpendStep) and step.owner}
