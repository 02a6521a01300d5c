"""A formula as a rulebook would put it: `2 per tile + 2 per flag`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce

from tilekit.language.wording.forms import COMPARISONS, is_test
from tilekit.language.wording.inlining import NotPlainError, inlined
from tilekit.language.wording.phrases import Phrases
from tilekit.model.formula import Formula, is_measure, sums_of
from tilekit.model.row_words import RowWord, row_word
from tilekit.model.terms import (
    ME,
    OPERATORS,
    Call,
    Choice,
    Each,
    Number,
    Operation,
    Term,
    joined_by,
)
from tilekit.model.words import listed, plural, spaced

Rates = dict[Term | None, int]
"""A sum of so many points per measure. None holds the points that are simply given."""

LONGEST_WORDING = 600
_MOST_CASES = 4
_FACT_NOUNS = {
    "tiles": ("tile", ""),
    "around": ("tile", " around it"),
    "open_ends": ("open end", ""),
    "pieces": ("own piece", ""),
    "matches": ("matched side", ""),
    "neighbours": ("neighbour", ""),
    "players": ("player", ""),
}


def noun_of(measure: Term, scored: Term | None = None) -> tuple[str, str] | None:
    """What a measure counts, and the words that follow: `("tile", " around it")`."""
    match measure:
        case Call("count", (Call("feature.cells", (whole,)),)) if whole == scored:
            return "cell", ""
    match row_word(measure, scored):
        case RowWord("symbol", symbol):
            return spaced(symbol), ""
        case RowWord("touching", terrain, only_finished):
            return f"finished {terrain}" if only_finished else terrain, " beside it"
        case RowWord("touching_symbols", symbol, only_finished):
            return spaced(symbol), f" in {'finished ' * only_finished}features beside it"
        case RowWord(name):
            return _FACT_NOUNS[name]
    return None


@dataclass(frozen=True)
class RowPhrases(Phrases):
    """In a scoring row, the usual measures of what is scored have short names."""

    scored: Term = ME

    @classmethod
    def about(cls, scored: Term, phrases: Phrases) -> "RowPhrases":
        names = {} if scored == ME else {scored: "it"}
        return cls(**{**vars(phrases), "names": names, "scored": scored})

    def short(self, measure: Term) -> tuple[str, str] | None:
        word = row_word(measure, self.scored)
        is_counter = word and word.word == "symbol" and word.name not in self.goods
        return None if is_counter else noun_of(measure, self.scored)

    def measure(self, term: Term) -> str:
        noun = self.short(term)
        return plural(noun[0]) + noun[1] if noun else super().measure(term)

    def condition(self, term: Term) -> str:
        if all(self.short(part) for part in sums_of(term) if is_measure(part)):
            return f"with {self._having(term)}"
        return super().condition(term)

    def _having(self, term: Term, inner: bool = False) -> str:
        """A condition, to follow the word `with`."""
        match term:
            case Operation("and" | "or" as link, left, right):
                text = f"{self._having(left, True)} {link} {self._having(right, True)}"
                return f"({text})" if inner else text
            case Operation(sign, left, Number(value)) if sign in COMPARISONS and self.short(left):
                noun, rest = self.short(left) or ("", "")
                if (sign, value) in (("==", 0), ("<", 1)):
                    return f"no {noun}{rest}"
                comparison = COMPARISONS[sign].replace("less", "fewer")
                return f"{comparison} {value} {noun if value == 1 else plural(noun)}{rest}"
            case Operation(sign, left, right) if sign in COMPARISONS:
                first, second = (self.number(part, inner=True) for part in (left, right))
                return f"{first} {COMPARISONS[sign].replace('exactly', 'equal to')} {second}"
        if short := self.short(term):
            return f"any {''.join(short)}"
        return f"{self.number(term, inner=True)} other than 0"


def quoted_unless_plain(formula: Formula, phrases: Phrases, tell: Callable[[Term], str]) -> str:
    """A formula as `tell` puts its term, or else as it was written."""
    try:
        told = tell(inlined(formula.term, phrases.own_words))
    except (NotPlainError, RecursionError):
        return f"`{formula}`"
    return told if len(told) <= LONGEST_WORDING else f"`{formula}`"


def in_words(formula: Formula, phrases: Phrases) -> str:
    """The points that a row's formula gives."""
    return quoted_unless_plain(formula, phrases, lambda term: _case_by_case(term, phrases))


def _case_by_case(term: Term, phrases: Phrases) -> str:
    cases = list(_cases(term))
    if len(cases) == 1 or len(cases) > _MOST_CASES:
        return rates_in_words(term, phrases)
    *special, (_, otherwise) = cases
    told = [
        f"{phrases.condition(reduce(_both, tests))}: {rates_in_words(points, phrases)}"
        for tests, points in special
    ]
    return "; otherwise ".join([*told, rates_in_words(otherwise, phrases)])


def _cases(term: Term, depth: int = 0) -> Iterator[tuple[list[Term], Term]]:
    """The term without its choices, case by case. The first case whose tests hold applies."""
    condition = next(_conditions(term), None) if depth < _MOST_CASES else None
    if condition is None:
        yield [], term
        return
    for tests, case in _cases(_assuming(term, condition, True), depth + 1):
        yield [condition, *tests], case
    yield from _cases(_assuming(term, condition, False), depth + 1)


def _conditions(term: Term) -> Iterator[Term]:
    """A comparison is one too, as it chooses between 1 and 0."""
    for part in sums_of(term):
        if isinstance(part, Choice):
            yield part.condition
        elif is_test(part):
            yield part


def _both(first: Term, second: Term) -> Term:
    return Operation("and", first, second)


def _assuming(term: Term, condition: Term, holds: bool) -> Term:
    if term == condition and is_test(term):
        return Number(int(holds))
    match term:
        case Choice(own, then, otherwise) if own == condition:
            return _assuming(then if holds else otherwise, condition, holds)
        case Choice(own, then, otherwise):
            return Choice(own, *(_assuming(part, condition, holds) for part in (then, otherwise)))
        case Operation(sign, left, right):
            return Operation(sign, *(_assuming(part, condition, holds) for part in (left, right)))
    return term


def rates_in_words(term: Term, phrases: Phrases) -> str:
    """So many points per thing, as far as the term is such a sum."""
    if (rates := _rates(term)) is not None:
        match list(rates.items()):
            case [(only, 1)] if only and not (_is_set(only) or _each_of(only, phrases)):
                return _for_each(only, phrases) or phrases.number(only)
        parts = [(rate, _per(abs(rate), of, phrases)) for of, rate in rates.items() if rate]
        sum_ = " ".join(f"{'+' if rate > 0 else '−'} {per}" for rate, per in parts) or "+ 0"
        return sum_[2:] if sum_[0] == "+" else f"−{sum_[2:]}"
    match term:
        case Operation("min" | "max" as limit, rest, Number() as bound) | Operation(
            "min" | "max" as limit, Number() as bound, rest
        ) if _rates(rest) is not None:
            most = "most" if limit == "min" else "least"
            return f"{rates_in_words(rest, phrases)}, but at {most} {phrases.number(bound)}"
    return phrases.number(term)


def _for_each(term: Term, phrases: Phrases) -> str | None:
    if not isinstance(term, Each) or term.fold != "sum" or term.value == term.variable:
        return None
    noun, inner = phrases.over_each(term)
    return f"for each {noun.singular()}, {rates_in_words(term.value, inner)}"


def _per(rate: int, measure: Term | None, phrases: Phrases) -> str:
    if measure is None:
        return str(rate)
    if _is_set(measure):
        parts = [_each_of(part, phrases) for part in joined_by("min", measure)]
        if all(parts):
            return f"{rate} per set of {listed(f'one {part}' for part in parts)}"
    elif noun := _each_of(measure, phrases):
        return f"{rate} per {noun}"
    return f"{rate} × " * (rate != 1) + phrases.number(measure, inner=True)


def _each_of(measure: Term, phrases: Phrases) -> str | None:
    if isinstance(phrases, RowPhrases) and (short := phrases.short(measure)):
        return "".join(short)
    noun = phrases.countable(measure)
    return noun.singular() if noun else None


def _is_set(term: Term) -> bool:
    """Whether it is the least of three measures or more."""
    parts = list(joined_by("min", term))
    return len(parts) > 2 and all(map(is_measure, parts))


def _rates(term: Term) -> Rates | None:
    """None where the term is no such sum."""
    if isinstance(term, Number):
        return {None: term.value}
    if isinstance(term, Choice):
        return None
    if not isinstance(term, Operation) or _is_set(term):
        return {term: 1}
    left, right, work = _rates(term.left), _rates(term.right), OPERATORS[term.operator]
    if left is None or right is None:
        return None
    if term.operator in ("+", "-") or left.keys() == right.keys() == {None}:
        return {key: int(work(left.get(key, 0), right.get(key, 0))) for key in left | right}
    for factor, rest in ((left, right), (right, left)):
        if term.operator == "*" and factor.keys() == {None}:
            return {key: factor[None] * rate for key, rate in rest.items()}
    return None
