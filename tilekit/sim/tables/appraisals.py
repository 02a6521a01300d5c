"""For the bots: what a held feature would pay as it stands, and if it were finished."""

from collections import Counter
from dataclasses import replace

from tilekit.language import making
from tilekit.language.program import Label, Pay, Program
from tilekit.model.rows import SCORED_FEATURE
from tilekit.model.terms import ME, Call, Each, Operation, Term, parts_of, walk, with_parts
from tilekit.sim.kernel import sums
from tilekit.sim.tables.formulas import Known
from tilekit.sim.tables.program import ProgramWriter
from tilekit.sim.tables.simplifying import sifted

AS_IT_STANDS, HOPED = range(2)


def write_appraisal(writer: ProgramWriter, terrain: str) -> Label:
    code, formulas = writer.code, writer.formulas
    start, code.passing.used, code.marks.used = code.here(), 0, 0
    ends = writer.program.rules.finish_of(terrain) != "never"
    payments = [
        (AS_IT_STANDS, pay) for pay in payments_for(writer.program, terrain, finished=False)
    ]
    for pay in payments_for(writer.program, terrain, finished=ends):
        payments.append(
            (HOPED, replace(pay, points=replace(pay.points, term=_hoped(pay.points.term))))
        )
    # Both estimates mostly read the same few things of the feature.
    read = Counter(term for _, pay in payments for term in {pay.seats, *_readings(pay.points.term)})
    scope = Known({SCORED_FEATURE: formulas.variable(SCORED_FEATURE)}, needs_order=False)
    scope = scope.knowing({term: formulas.value(term, scope) for term, n in read.items() if n > 1})
    for number, pay in payments:
        writer.estimate(pay, number, scope)
    code.add(sums.pause)
    return start


def payments_for(program: Program, terrain: str, *, finished: bool) -> list[Pay]:
    """Without those to the finisher, who could be anyone."""
    return [
        pay
        for scored, is_finished, pay in program.feature_pay
        if (scored, is_finished) == (terrain, finished) and pay.seats != ME
    ]


def _readings(term: Term) -> list[Term]:
    term = sifted(term) if isinstance(term, Each) else term
    if isinstance(term, Call) and term.args == (SCORED_FEATURE,):
        return [term]
    return [reading for part in parts_of(term) for reading in _readings(part)]


def _hoped(term: Term) -> Term:
    """A tile at each open end, a tile in each gap, and its neighbours finished too."""
    match term:
        case Call("count", (Call("feature.tiles" | "feature.cells", (feature,)),)) if (
            feature == SCORED_FEATURE
        ):
            return Operation("+", term, making.word("feature.open_ends", feature))
        case Call("count", (Call("feature.around", (feature,)),)) if feature == SCORED_FEATURE:
            return Operation("+", term, making.word("feature.gaps", feature))
        case Call("feature.open_ends" | "feature.gaps", (feature,)) if feature == SCORED_FEATURE:
            return making.FALSE
        case Call("feature.finished"):
            return making.TRUE
    return with_parts(term, _hoped)


def words_read(program: Program, terrain: str) -> set[str]:
    payments = (pay for scored, _, pay in program.feature_pay if scored == terrain)
    terms = (term for pay in payments for term in filter(None, (pay.points.term, pay.condition)))
    return {part.word for term in terms for part in walk(term) if isinstance(part, Call)}
