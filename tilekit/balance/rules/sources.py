"""Which rule a change of a seat's counter comes from.

The log doesn't say, but it has landmarks: a round, a phase or a turn begins, a feature is finished,
a rule fires. Following the program from each shows which changes can come before the next. Where
several rules' can, the source names them all.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tilekit.language import making
from tilekit.language import program as do
from tilekit.language.log import NONE
from tilekit.language.lowering import program_of
from tilekit.model.ruleset import Ruleset
from tilekit.model.terms import NUMBER, Number, Operation
from tilekit.sim.tally_books import Counts
from tilekit.sim.tally_uses import FINISH_MARK, FIRST_PHASE_MARK, ROUND_MARK

Way = tuple[int, int]
"""The instruction that may come next, and the landmark on the way to it, or NONE."""


class CounterSource(NamedTuple):
    counter: str
    origins: tuple[str, ...]
    """Such as `the rule harvest`."""


class CounterSources(NamedTuple):
    counters: list[str]
    """The seats' numbers and goods that the rules ever change."""
    sources: list[CounterSource]
    table: Counts
    """As `Terms.sources`."""


def sources_of(rules: Ruleset, players: int) -> CounterSources:
    return rules.derived(_sources, players)


def _sources(rules: Ruleset, players: int) -> CounterSources:
    program = program_of(rules, players)
    changes = _changes(program)
    ways = list(_ways(program)) if changes else []
    marks = FIRST_PHASE_MARK + len(rules.phases) + len(rules.rules)
    table, numbers = np.full((len(changes), marks, 2), NONE, np.int64), dict[CounterSource, int]()
    for i, (counter, sets) in enumerate(changes.items()):
        heeded = _landmarks(program, {program.origins[at].what for at in sets})
        for mark in sorted(heeded):
            reached = sorted(_reached(ways, mark, heeded) & sets.keys())
            for is_loss in (False, True) if reached else ():
                alike = [at for at in reached if _is_loss(sets[at]) in (is_loss, None)] or reached
                origins = tuple(sorted({program.origins[at].what for at in alike}))
                source = CounterSource(counter, origins)
                table[i, mark, int(is_loss)] = numbers.setdefault(source, len(numbers))
    return CounterSources(list(changes), list(numbers), table)


def _changes(program: do.Program) -> dict[str, dict[int, do.Set]]:
    """For each counter that is tallied, the instructions that change it."""
    named = {*program.rules.counters, *program.rules.tileset.symbols}
    changes: dict[str, dict[int, do.Set]] = {
        name: {}
        for name, counter in program.counters.items()
        if name in named and counter.each == "seat" and counter.holds == NUMBER
    }
    for at, one in enumerate(program.instructions):
        if isinstance(one, do.Set) and one.counter in changes:
            changes[one.counter][at] = one
    return {name: sets for name, sets in changes.items() if sets}


def _is_loss(change: do.Set) -> bool | None:
    """None if it may go either way."""
    match change.value if change.adds else None:
        case Number(value):
            return value < 0
        case Operation("-", making.FALSE, _):
            return True
        case _:
            return None


def _landmarks(program: do.Program, origins: set[str]) -> set[int]:
    """Those that say something about a counter which these change. Others would only hide them."""
    phases = range(FIRST_PHASE_MARK, FIRST_PHASE_MARK + len(program.rules.phases))
    rules = (_rule_mark(program, r) for r in program.rules.rules if f"the rule {r}" in origins)
    return {ROUND_MARK, *phases, *rules, *[FINISH_MARK] * (do.GOODS.what in origins)}


def _rule_mark(program: do.Program, rule: str | None) -> int:
    first = FIRST_PHASE_MARK + len(program.rules.phases)
    return NONE if rule is None else first + program.numbers["rule"][rule]


def _ways(program: do.Program) -> Iterator[list[Way]]:
    phase = 0
    for after, one in enumerate(program.instructions, 1):
        jumps = [(part.at, NONE) for part in vars(one).values() if isinstance(part, do.Label)]
        match one:
            case do.Jump(unless=None) | do.EndTurn() | do.Stop():
                yield jumps
            case do.Decide(offers=offers, only_looks=False):
                yield [*jumps, *((o.then.at, _rule_mark(program, o.rule)) for o in offers)]
            case do.BeginPhase() | do.BeginTurn():
                phase = one.phase if isinstance(one, do.BeginPhase) else phase
                yield [*jumps, (after, FIRST_PHASE_MARK + phase)]
            case do.Fire(rule):
                yield [*jumps, (after, _rule_mark(program, rule))]
            case do.NextFinished():
                yield [*jumps, (after, FINISH_MARK)]
            case _:
                yield [*jumps, (after, NONE)]


def _reached(ways: list[list[Way]], start: int, heeded: set[int]) -> set[int]:
    """The instructions that can run after a landmark, before another is passed."""
    new = {0} if start == ROUND_MARK else {at for on in ways for at, mark in on if mark == start}
    reached: set[int] = set()
    while new:
        reached |= new
        new = {to for at in new for to, mark in ways[at] if mark not in heeded} - reached
    return reached
