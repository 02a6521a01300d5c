"""Formulas, flattened to steps that read and write a row of values."""

from tilekit.model.formula import (
    Choice,
    Fact,
    Formula,
    Measure,
    Number,
    Operation,
    SymbolCount,
    Term,
    Touching,
    TouchingSymbols,
)
from tilekit.sim.kernel import rules as tables
from tilekit.sim.kernel.sizes import MOST_MEASURES
from tilekit.sim.numbering import Numbering, bits_of

_FACTS = {
    "tiles": tables.TILES,
    "around": tables.AROUND,
    "open_ends": tables.OPEN_ENDS,
    "pieces": tables.PIECES,
    "matches": tables.MATCHES,
    "neighbours": tables.NEIGHBOURS,
}
_OPERATORS = {
    "+": tables.ADD,
    "-": tables.SUBTRACT,
    "*": tables.MULTIPLY,
    "//": tables.DIVIDE,
    "<": tables.LESS,
    "<=": tables.AT_MOST,
    "==": tables.EQUAL,
    "!=": tables.UNEQUAL,
    "and": tables.BOTH,
    "or": tables.EITHER,
    "min": tables.LEAST,
    "max": tables.GREATEST,
}
_MIRRORED = {">": "<", ">=": "<="}


class FormulaWriter:
    """Adds formulas to the tables. A measure has one place, however many formulas read it."""

    def __init__(self, flat: tables.Rules, numbering: Numbering) -> None:
        self.flat, self.numbering = flat, numbering
        self.places: dict[Measure, int] = {}
        flat.values.length = MOST_MEASURES
        for kind in _FACTS.values():
            flat.measures.grow().kind = kind

    def write(self, target: tables.Formula, formula: Formula | None) -> None:
        if formula is not None:
            target.given, target.first_step = True, len(self.flat.steps)
            target.result = self._place(formula.term)
            target.last_step = len(self.flat.steps)
            read = (measure for measure in formula.measures if measure != Fact("players"))
            target.measures = bits_of(map(self._place, read))

    def _place(self, term: Term) -> int:
        match term:
            case Number(value):
                return self._value(value)
            case Fact(name):
                return self._value(self.flat.players) if name == "players" else _FACTS[name]
            case Operation(sign, left, right) if sign in _MIRRORED:
                return self._place(Operation(_MIRRORED[sign], right, left))
            case Operation(sign, left, right):
                return self._step(_OPERATORS[sign], self._place(left), self._place(right))
            case Choice(condition, then, otherwise):
                return self._step(tables.CHOOSE, *map(self._place, (then, otherwise, condition)))
        if term not in self.places:
            self.places[term] = self._measure(term)
        return self.places[term]

    def _value(self, value: int) -> int:
        self.flat.values.append(value)
        return len(self.flat.values) - 1

    def _step(self, operator: int, left: int, right: int, condition: int = 0) -> int:
        step = self.flat.steps.grow()
        step.operator, step.left, step.right, step.condition = operator, left, right, condition
        step.result = self._value(0)
        return step.result

    def _measure(self, term: SymbolCount | Touching | TouchingSymbols) -> int:
        place, measure = len(self.flat.measures), self.flat.measures.grow()
        if isinstance(term, Touching):
            measure.kind = tables.TOUCHING
            measure.subject = self.numbering.terrains.number[term.terrain]
        else:
            measure.kind = (
                tables.SYMBOL if isinstance(term, SymbolCount) else tables.TOUCHING_SYMBOLS
            )
            measure.subject = self.numbering.symbols.number[term.symbol]
        if not isinstance(term, SymbolCount):
            measure.only_finished = term.only_finished
            self.flat.touching_measures |= 1 << place
        return place
