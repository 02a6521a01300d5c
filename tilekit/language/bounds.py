"""How great a formula can get, and how long it can take. One that loads can't overflow or hang."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import islice

from tilekit.language.parser import MOST_TERMS, SPLIT, parse_term, parts_written, too_many_terms
from tilekit.language.patterns import AXES
from tilekit.language.scope import FormulaError, Scope, Written
from tilekit.language.words import WORDS
from tilekit.model.findings import Source
from tilekit.model.formula import Formula, sums_of
from tilekit.model.terms import (
    NUMBER,
    Call,
    Choice,
    Each,
    Listed,
    Named,
    Number,
    Operation,
    Term,
    Variable,
    parts_of,
)

GREATEST_STEP = 2**63 - 1
GREATEST_RESULT = 10**12
"""Low enough that a game's total of such results still fits in 64 bits."""
MOST_WORK = 10**8
"""How many items the loops inside loops of one formula could come to."""

_SMALLER = "Use smaller numbers."
_TESTS = ("exists", "same", "among", "tile.in_group", "card.in_group", "tile.shows", "cell.shows")


@dataclass(frozen=True)
class Sizes:
    """How many there are of things in one game, at most."""

    things: Mapping[str, int] = field(default_factory=dict)
    """By sort, or by a word whose lists are known to be shorter."""
    parts: int = 1
    """No count of bands, segments or symbols is greater."""
    counters: Mapping[str, int] = field(default_factory=dict)
    """Their limits. Goods that aren't here are as many as `parts`."""
    values: Mapping[str, int] = field(default_factory=dict)
    """The greatest of each number that is printed on tiles, pieces or cards."""
    variables: dict[Variable, int] = field(default_factory=dict)
    """The greatest that each variable of numbers can hold."""
    lengths: Mapping[Variable, int] = field(default_factory=dict)
    """The longest that each variable of a list of numbers can be."""

    def greatest(self, term: Term) -> int:
        """A size that a number, or each number of a list, can't pass either side of zero."""
        size = self._greatest(term)
        if size > GREATEST_STEP:
            raise FormulaError("a step of this formula could pass 64 bits", _SMALLER)
        return size

    def longest(self, term: Term) -> int:
        """How many items a list can have. Anything else counts as one."""
        if not term.type.many:
            return 1
        all_there_are = self.things.get(term.type.sort, GREATEST_STEP)
        return min(self._longest(term), all_there_are)

    def work(self, term: Term) -> int:
        """How many items the term can have to look at."""
        if isinstance(term, Each):
            inner = sum(map(self._inside(term).work, parts_of(term)[1:]))
            return self.work(term.items) + self.longest(term.items) * (1 + inner)
        sizes = self._given(term) if isinstance(term, Named) else self
        is_search = isinstance(term, Call) and term.word in ("reach", "line")
        return sum(map(sizes.work, parts_of(term))) + (self.longest(term) if is_search else 0)

    def _greatest(self, term: Term) -> int:
        if isinstance(term, Named):
            return self._given(term).greatest(term.body)
        if isinstance(term, Each):
            return self._of_each(term)
        sizes = [self.greatest(part) for part in parts_of(term)]
        match term:
            case _ if term.type.sort != "number":
                return 0
            case Number(value):
                return abs(value)
            case Variable():
                return self.variables[term]
            case Operation(sign):
                a, b = sizes
                widest = {"+": a + b, "-": a + b, "*": a * b, "//": a, "%": b}
                return max(a, b) if sign in ("min", "max") else widest.get(sign, 1)
            case Call("count", (items,)):
                return self.longest(items)
            case Call("counter", name=str(name)):
                return self.counters.get(name, self.parts)
            case Call(word, name=str(name)) if word.endswith(".value"):
                return self.values[name]
            case Call("card.number"):
                return self.things["kind of card"]
            case Call("marks of lines"):
                return self.longest(term)
            case Call("best_split", (_, things)):
                return self.longest(things) * sizes[0]
            case Call("tile.matches"):
                return self._most("tile.matches", 0) * self.things.get("tile.cells", 1)
            case Call(word) if word != "first":
                return 1 if word in _TESTS else self._most(word, self.parts)
        return max(sizes[:2] if isinstance(term, Choice) else sizes, default=0)

    def _of_each(self, term: Each) -> int:
        inner = self._inside(term)
        items = inner.variables[term.variable]
        value, *_ = (inner.greatest(part) for part in parts_of(term)[1:])
        if term.fold != "sum":
            return {"any": 1, "all": 1, "most": items}.get(term.fold, value)
        # Features and segments share no symbol, so together they have no more than there are.
        is_symbol = isinstance(term.value, Call) and term.value.word.endswith(".symbol")
        is_own = is_symbol and parts_of(term.value) == (term.variable,)
        return value if is_own else value * self.longest(term.items)

    def _longest(self, term: Term) -> int:
        match term:
            case Named(word):
                return self.things.get(word) or self._given(term).longest(term.body)
            case Each("list", items=items, value=value):
                return self.longest(items) * self._inside(term).longest(value)
            case Each(items=items):
                return self.longest(items)
            case Listed(items):
                return sum(map(self.longest, items))
            case Choice(_, then, otherwise):
                return max(self.longest(then), self.longest(otherwise))
            case Variable():
                return self.lengths.get(term, GREATEST_STEP)
            case Call("marks of lines" | "marks of groups" | "line" | "reach" as word, args):
                return self.longest(args[-1]) * (AXES if word == "marks of lines" else 1)
        return self._most(term.word, GREATEST_STEP) if isinstance(term, Call) else 1

    def _inside(self, term: Each) -> "Sizes":
        return replace(self, variables=self.variables | {term.variable: self.greatest(term.items)})

    def _given(self, term: Named) -> "Sizes":
        variables = {variable: self.greatest(value) for variable, value in term.given}
        lengths = {variable: self.longest(value) for variable, value in term.given}
        return replace(
            self, variables=self.variables | variables, lengths={**self.lengths, **lengths}
        )

    def _most(self, key: str, otherwise: int) -> int:
        most = WORDS[key].most if key in WORDS else None
        return otherwise if most is None else self.things[most] if isinstance(most, str) else most


def parse_formula(
    written: Written,
    scope: Scope,
    sizes: Sizes,
    wanted: str = "number",
    source: Source | None = None,
) -> Formula:
    """Check and parse a formula. `wanted` is as for `parse_term`."""
    term = parse_term(written, scope, wanted)
    if any(islice(sums_of(term), MOST_TERMS, None)):
        raise too_many_terms(written)
    if sizes.greatest(term) > GREATEST_RESULT and term.type.one == NUMBER:
        raise FormulaError(f"this formula could pass {GREATEST_RESULT:,}", _SMALLER)
    if sizes.work(term) > MOST_WORK:
        message = f"this formula's loops could look at over {MOST_WORK:,} things"
        raise FormulaError(message, f"Put fewer loops inside each other. {SPLIT}")
    parts = parts_written(written, scope) if wanted == "test" else ()
    return Formula(term, " ".join(written.text.splitlines()).strip(), source, parts)
