"""For the bots: the numbers that the rules keep for a seat, or ask about it."""

from collections.abc import Iterator
from itertools import chain, islice

from tilekit.language import making, things
from tilekit.language import program as do
from tilekit.language.program import Program, supply_name
from tilekit.model.terms import (
    ME,
    NUMBER,
    SEAT,
    Call,
    Each,
    Named,
    Operation,
    Term,
    Variable,
    parts_of,
    walk,
)

MOST_KEPT, MOST_ASKED = 64, 8
_ARITHMETIC = ("+", "-", "*", "//", "%", "min", "max")
_KNOWN_ALREADY = ("has moved", "busy until", "is ending", "in_extra_turn", "total", "players")
_RIVAL = Variable("rival", SEAT, "readings")


def readings_of(program: Program) -> dict[str, Term]:
    """By a name that a variant of the game would give it too. Those of the table come last."""
    kept = dict(islice(chain(_counters(program), _stacks(program)), MOST_KEPT))
    asked = (term for test in _tests(program) for term in _quantities(test))
    new = dict.fromkeys(term for term in asked if term not in kept.values())
    named = kept | {repr(term): term for term in islice(new, MOST_ASKED)}
    return dict(sorted(named.items(), key=lambda reading: ME not in walk(reading[1])))


def is_of_the_board(reading: Term) -> bool:
    """Or else only a counter or a stack can change it."""
    plain = ("count", "counter", "stack", making.HOME, "seat.rivals")
    return any(isinstance(part, Call) and part.word not in plain for part in walk(reading))


def _counters(program: Program) -> Iterator[tuple[str, Term]]:
    changed = {step.counter for step in program.instructions if isinstance(step, do.Set)}
    for name, counter in program.counters.items():
        if name not in changed or name in program.tie_breaks:
            continue
        if counter.holds == SEAT and not counter.each:
            yield f"holding {name}", making.same(making.counter_of(counter), ME)
        elif counter.holds == NUMBER and not counter.each:
            yield name, making.counter_of(counter)
        elif counter.holds == NUMBER and counter.each == "seat":
            own, theirs = (making.counter_of(counter, seat) for seat in (ME, _RIVAL))
            best = Each("max", _RIVAL, making.word("seat.rivals", ME), theirs)
            yield name, own
            yield f"lead in {name}", Operation("-", own, best)


def _stacks(program: Program) -> Iterator[tuple[str, Term]]:
    for name, piece in program.rules.pieces.items():
        seat = [] if piece.is_neutral else [ME]
        yield supply_name(name), making.count(making.home_of(name, *seat))
    for stack in things.named_stacks(program.rules):
        if stack != things.PILE and not things.is_box(stack):
            yield (
                f"stack {stack.name}",
                making.count(making.stack_of(stack, *[ME] * stack.each_seat)),
            )


def _tests(program: Program) -> Iterator[Term]:
    """Those that decide the game come first."""
    for step in program.instructions:
        if isinstance(step, do.Set) and step.counter in program.tie_breaks:
            yield from [step.value] * (not program.rules.scoring)
        elif isinstance(step, do.BeginTurn) and step.until:
            yield step.until
        elif isinstance(step, do.Pay) and step.condition:
            yield step.condition
    for step in program.instructions:
        if isinstance(step, do.Fire) and step.condition:
            yield step.condition.term
        elif isinstance(step, do.Jump) and step.unless:
            yield step.unless
        elif isinstance(step, do.Decide):
            yield from (offer.condition.term for offer in step.offers if offer.condition)


def _quantities(term: Term) -> Iterator[Term]:
    """The largest parts that are numbers and no tests, and that depend on nothing but the seat."""
    is_test = isinstance(term, Operation) and term.operator not in _ARITHMETIC
    if is_test or term.type != NUMBER or _variables(term) - {ME}:
        for part in parts_of(term):
            yield from _quantities(part)
        return
    calls = [part for part in walk(term) if isinstance(part, Call)]
    if calls and not any(c.word in _KNOWN_ALREADY or c.name == things.PILE.name for c in calls):
        yield term


def _variables(term: Term) -> set[Variable]:
    """Those that it doesn't give a value itself."""
    used = {term} if isinstance(term, Variable) else set().union(*map(_variables, parts_of(term)))
    if isinstance(term, Each):
        return used - {term.variable}
    return used - {variable for variable, _ in term.given} if isinstance(term, Named) else used
