"""A `spend` step as a price, so that a choice which can't be paid for is never offered."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from tilekit.language import making
from tilekit.model.formula import Formula
from tilekit.model.steps import ChooseStep, DecisionStep, SpendStep, Step, Steps
from tilekit.model.terms import NUMBER, Call, Operation, Term


def can_pay(step: SpendStep) -> Term:
    held = Call("counter", (step.owner.term,) if step.owner else (), NUMBER, step.counter)
    return Operation(">=", held, step.amount.term)


def with_priced_choices(steps: Steps) -> Iterator[Step]:
    """Each `choose` offers only what the `spend` steps straight after it can pay for."""
    for number, step in enumerate(steps):
        if isinstance(step, ChooseStep):
            yield replace(step, where=_also_paying(step.where, _leading(steps[number + 1 :])))
        else:
            yield step


def as_action(condition: Formula | None, steps: Steps) -> tuple[Formula | None, Steps]:
    """An action that begins with a price needs it in hand, and pays once its decision is made."""
    price = _leading(steps)
    rest = steps[len(price) :]
    if rest and isinstance(rest[0], DecisionStep) and not (rest[0].optional or rest[0].otherwise):
        steps = (rest[0], *price, *rest[1:])
    return _also_paying(condition, price), tuple(with_priced_choices(steps))


def _leading(steps: Steps) -> list[SpendStep]:
    first = takewhile(lambda step: isinstance(step, SpendStep), steps)
    return [step for step in first if isinstance(step, SpendStep)]


def _also_paying(test: Formula | None, price: list[SpendStep]) -> Formula | None:
    if not price:
        return test
    terms = [*([test.term] if test else []), *map(can_pay, price)]
    texts = [
        *([test.text] if test else []),
        *(f"{step.counter} >= {step.amount}" for step in price),
    ]
    return Formula(
        making.chained("and", terms), " and ".join(texts), parts=test.parts if test else ()
    )
