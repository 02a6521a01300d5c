"""The rules as players know them: without the counters that are marked `shown: false`."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from tilekit.model import steps as s
from tilekit.model.ruleset import Ruleset


def without_bookkeeping(rules: Ruleset) -> Ruleset:
    """It is only for telling, as it can't be played."""
    hidden = {name for name, counter in rules.counters.items() if not counter.is_shown}
    if not hidden:
        return rules
    steps = (step for step in rules.steps() if isinstance(step, s.OneOfStep))
    choices, idle = {name for step in steps for name in step.rules}, set[str]()

    def told(steps: s.Steps) -> s.Steps:
        return tuple(_told(steps, hidden, idle))

    def is_idle(rule: s.Rule) -> bool:
        is_chosen = rule.name in choices or any(it.timing == "instead_of" for it in rule.hooks)
        return bool(rule.steps) and not (rule.says or is_chosen or told(rule.steps))

    while more := {name for name, rule in rules.rules.items() if is_idle(rule)} - idle:
        idle |= more
    kept = (rule for rule in rules.rules.values() if rule.name not in idle)
    return replace(
        rules,
        counters={name: it for name, it in rules.counters.items() if it.is_shown},
        setup_steps=told(rules.setup_steps),
        phases=tuple(replace(it, turn=it.turn and told(it.turn)) for it in rules.phases),
        rules={rule.name: replace(rule, steps=told(rule.steps)) for rule in kept},
    )


def _told(steps: s.Steps, hidden: Collection[str], idle: Collection[str]) -> Iterator[s.Step]:
    for step in steps:
        if isinstance(step, s.SetStep) and step.counter in hidden:
            continue
        if isinstance(step, s.DoStep) and step.rule in idle:
            continue
        inner: dict[str, Any] = {
            key: tuple(_told(getattr(step, key), hidden, idle))
            for key in ("steps", "otherwise")
            if hasattr(step, key)
        }
        if "steps" not in inner or any(inner.values()):
            yield replace(step, **inner)
