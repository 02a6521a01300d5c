"""A ruleset's `rules`: named steps, and the events that they hook."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import AlreadyReportedError, sound
from tilekit.files.ruleset.formulas import sentence
from tilekit.files.ruleset.steps import LONE_VERBS, StepReader
from tilekit.language.hooks import EVENTS, given_by
from tilekit.model.ruleset import COUNTER_LIMIT
from tilekit.model.steps import Hook, Rule, Timing
from tilekit.model.terms import NUMBER, Variable
from tilekit.model.words import did_you_mean, listed


def rule(node: Node, reader: StepReader) -> Rule:
    formulas, report = reader.formulas, reader.report
    if node.doubtful:
        raise AlreadyReportedError
    if not re.fullmatch(r"[^\W\d]\w*", node.key) or node.key in LONE_VERBS:
        simpler = "_".join(["my"] * (node.key in LONE_VERBS) + re.findall(r"\w+", node.key))
        raise node.name().fault(
            f'a step or a move can\'t name the rule "{shortened(node.key)}"', f"Call it {simpler}."
        )
    hooks = tuple(dict.fromkeys(_hooks(node)))
    _refuse_misfits(node, hooks)
    given = _given(node.key, hooks)
    formulas.sizes.variables.update({v: COUNTER_LIMIT for v in given.values() if v.type == NUMBER})
    scope = formulas.scope.giving(given)
    says = report.attempt(sentence, node, formulas.names.params)
    by = report.attempt(formulas.things, node["by"], scope, "seat") if "by" in node else None
    condition = report.attempt(formulas.test, node["if"], scope) if "if" in node else None
    steps = replace(reader, row=node.key).steps(node["do"], scope) if "do" in node else ()
    if "if" in node:
        sound(condition)
    is_optional = node.get("optional", False)
    read = Rule(node.key, steps, hooks, given, by, condition, is_optional, says or "", node.place)
    return replace(read, may_be_idle=node.get("may_be_idle", False))


def _hooks(node: Node) -> Iterator[Hook]:
    for timing in get_args(Timing):
        written = node.entries.get(timing)
        for event in () if written is None else _one_or_more(written):
            fitting = [name for name, known in EVENTS.items() if timing in known.timings]
            if event.text not in fitting:
                message = f'a rule can\'t come `{timing}` "{shortened(event.text)}"'
                remedy = f"`{timing}` takes {listed(fitting, 'or')}."
                if event.text not in EVENTS:
                    message = f'there is no event "{shortened(event.text)}"'
                    remedy = did_you_mean(event.text, fitting)
                if "," in event.text:
                    remedy = f"Put several in square brackets: [{shortened(event.text)}]."
                if event.is_blank:
                    raise event.fault(f"`{timing}` has no event", remedy, event.place)
                raise event.fault(message, remedy)
            yield Hook(timing, event.text)


def _one_or_more(node: Node) -> list[Node]:
    return node.items if isinstance(node.value, list) else [node]


def _refuse_misfits(node: Node, hooks: tuple[Hook, ...]) -> None:
    timings = {hook.timing for hook in hooks}
    if "forbids" in timings:
        for entry in node:
            if entry.key not in ("forbids", "if", "says", "may_be_idle"):
                message = f"a rule that `forbids` can't have `{entry.key}`"
                raise entry.name().fault(
                    message, "It has only an `if`, which says what is refused."
                )
        if "if" not in node:
            raise node.lacks("if", "Say with `if` which choices it forbids.")
    elif "do" not in node:
        raise node.lacks("do", "Give the rule its steps under `do`.")
    for key in ("by", "optional") if "instead_of" in timings else ():
        if key in node:
            message = f"an `instead_of` rule can't have `{key}`"
            remedy = "It is always one more choice for the seat that is deciding."
            raise node[key].name().fault(message, remedy)


def _given(name: str, hooks: tuple[Hook, ...]) -> dict[str, Variable]:
    """The names that all of its events give."""
    gifts = [given_by(hook) for hook in hooks]
    shared = (
        [(key, kind) for key, kind in gifts[0].items() if all(key in g for g in gifts)]
        if gifts
        else []
    )
    return {key: Variable(key, kind, f"rule {name}", is_sure=False) for key, kind in shared}
