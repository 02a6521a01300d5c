"""For the bots: what a feature would pay as it stands, and if it were finished."""

from collections import Counter
from dataclasses import replace

from tilekit.language import making
from tilekit.language.program import Label, Pay, Program
from tilekit.model.rows import SCORED_FEATURE
from tilekit.model.terms import ME, NUMBER, Call, Each, Operation, Term, parts_of, walk, with_parts
from tilekit.sim.kernel import sums
from tilekit.sim.kernel.rules import AS_IT_STANDS, FINISHER, HOPED
from tilekit.sim.tables.formulas import WorkedOut
from tilekit.sim.tables.program import ProgramWriter
from tilekit.sim.tables.simplifying import sifted


def write_appraisal(writer: ProgramWriter, terrain: str) -> tuple[Label, Label]:
    """Where the estimates for its holders begin, and those for the finisher that follow them."""
    code, formulas, program = writer.code, writer.formulas, writer.program
    start, code.passing.used, code.marks.used = code.here(), 0, 0
    ends = program.rules.finish_of(terrain) != "never"
    hopes = [
        replace(pay, points=replace(pay.points, term=_hoped(pay.points.term)))
        for pay in _payments_for(program, terrain, finished=ends)
    ]
    payments = [(AS_IT_STANDS, pay) for pay in _payments_for(program, terrain, finished=False)]
    payments = [(n, p) for n, p in [*payments, *((HOPED, pay) for pay in hopes)] if p.seats != ME]
    # Both estimates mostly read the same few things of the feature.
    read = Counter(term for _, pay in payments for term in {pay.seats, *_readings(pay.points.term)})
    outer = WorkedOut({SCORED_FEATURE: formulas.variable(SCORED_FEATURE)}, needs_order=False)
    shared = sorted((term for term, times in read.items() if times > 1), key=repr)
    scope = outer.knowing({term: formulas.value(term, outer) for term in shared})
    for number, pay in payments:
        writer.estimate(pay, number, scope)
    finishers = code.here()
    for pay in hopes:
        if pay.seats == ME:
            writer.estimate(pay, FINISHER, outer)
    code.add(sums.pause)
    return start, finishers


def _payments_for(program: Program, terrain: str, *, finished: bool) -> list[Pay]:
    return [pay for *scored, pay in program.feature_pay if scored == [terrain, finished]]


def _readings(term: Term) -> list[Term]:
    term = sifted(term) if isinstance(term, Each) else term
    if isinstance(term, Call) and term.args == (SCORED_FEATURE,):
        return [term]
    return [reading for part in parts_of(term) for reading in _readings(part)]


def _hoped(term: Term) -> Term:
    """With no open end, a tile in each gap around it, and its neighbours finished too."""
    match term:
        case Call("count", (Call("feature.around", (feature,)),)) if feature == SCORED_FEATURE:
            return Operation("+", term, Call("feature.empty around", (feature,), NUMBER))
        case Call("feature.open_ends", (feature,)) if feature == SCORED_FEATURE:
            return making.FALSE
        case Call("feature.finished"):
            return making.TRUE
    return with_parts(term, _hoped)


def words_read(program: Program, terrain: str) -> set[str]:
    payments = (pay for scored, _, pay in program.feature_pay if scored == terrain)
    terms = (term for pay in payments for term in filter(None, (pay.points.term, pay.condition)))
    return {part.word for term in terms for part in walk(term) if isinstance(part, Call)}
