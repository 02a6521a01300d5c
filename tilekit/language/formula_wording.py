"""A formula as a rulebook would put it: `2 per tile + 2 per flag`."""

from collections.abc import Iterator
from functools import reduce

from tilekit.model.formula import Formula, is_measure, sums_of
from tilekit.model.row_words import RowWord, row_word
from tilekit.model.terms import OPERATORS, Choice, Number, Operation, Term
from tilekit.model.words import plural

Rates = dict[Term | None, int]
"""A sum of so many points per measure. None holds the points that are simply given."""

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
_COMPARISONS = {
    "<": "fewer than",
    "<=": "at most",
    ">": "more than",
    ">=": "at least",
    "==": "exactly",
    "!=": "other than",
}
_SIGNS = {"+": "+", "-": "−", "*": "×"}


def noun_of(measure: Term, scored: Term | None = None) -> tuple[str, str] | None:
    """What a measure counts, and the words that follow: `("tile", " around it")`."""
    match row_word(measure, scored):
        case RowWord("symbol", symbol):
            return symbol, ""
        case RowWord("touching", terrain, only_finished):
            return f"finished {terrain}" if only_finished else terrain, " beside it"
        case RowWord("touching_symbols", symbol, only_finished):
            return symbol, " in finished features beside it" if only_finished else " beside it"
        case RowWord(name):
            return _FACT_NOUNS[name]
    return None


def _noun(measure: Term) -> tuple[str, str]:
    return noun_of(measure) or ("thing", "")


def in_words(formula: Formula) -> str:
    """The points that a formula gives."""
    cases = list(_cases(formula.term))
    if len(cases) == 1 or len(cases) > _MOST_CASES:
        return _points(formula.term)
    *special, (_, otherwise) = cases
    told = [f"with {_test(reduce(_both, tests))}: {_points(term)}" for tests, term in special]
    return "; otherwise ".join([*told, _points(otherwise)])


def amount_in_words(formula: Formula) -> str:
    """What a formula measures: `tiles + flags`."""
    return _amount(formula.term)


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
        elif _is_test(part):
            yield part


def _is_test(term: Term) -> bool:
    return isinstance(term, Operation) and term.operator in (*_COMPARISONS, "and", "or")


def _both(first: Term, second: Term) -> Term:
    return Operation("and", first, second)


def _assuming(term: Term, condition: Term, holds: bool) -> Term:
    if term == condition and _is_test(term):
        return Number(int(holds))
    match term:
        case Choice(own, then, otherwise) if own == condition:
            return _assuming(then if holds else otherwise, condition, holds)
        case Choice(own, then, otherwise):
            return Choice(own, *(_assuming(part, condition, holds) for part in (then, otherwise)))
        case Operation(sign, left, right):
            return Operation(sign, *(_assuming(part, condition, holds) for part in (left, right)))
    return term


def _points(term: Term) -> str:
    if (rates := _rates(term)) is not None:
        parts = [(rate, _per(measure)) for measure, rate in rates.items() if rate] or [(0, "")]
        sum_ = " ".join(f"{'+' if rate >= 0 else '−'} {abs(rate)}{per}" for rate, per in parts)
        return sum_[2:] if sum_[0] == "+" else f"−{sum_[2:]}"
    match term:
        case Operation("min" | "max" as limit, rest, Number() as bound) | Operation(
            "min" | "max" as limit, Number() as bound, rest
        ) if _rates(rest) is not None:
            return (
                f"{_points(rest)}, but at {'most' if limit == 'min' else 'least'} {_points(bound)}"
            )
    return _amount(term)


def _per(measure: Term | None) -> str:
    return f" per {''.join(_noun(measure))}" if measure else ""


def _rates(term: Term) -> Rates | None:
    """None where the term is no such sum."""
    if isinstance(term, Number):
        return {None: term.value}
    if isinstance(term, Choice):
        return None
    if not isinstance(term, Operation):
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


def _amount(term: Term, inner: bool = False) -> str:
    match term:
        case Number(value):
            return str(value).replace("-", "−")
        case Operation("-", Number(0), right):
            text = f"−{_amount(right, True)}"
        case Operation("//", left, right):
            text = f"{_amount(left, True)} ÷ {_amount(right, True)}, rounded down"
        case Operation("min" | "max" as limit, left, right):
            which = "lesser" if limit == "min" else "greater"
            text = f"the {which} of {_amount(left, True)} and {_amount(right, True)}"
        case Operation(sign, left, right) if sign in _SIGNS:
            text = f"{_operand(left, sign, True)} {_SIGNS[sign]} {_operand(right, sign, False)}"
        case Operation():
            text = f"1 with {_test(term)}, otherwise 0"
        case Choice(condition, then, otherwise):
            first, second = _amount(then, True), _amount(otherwise, True)
            text = f"{first} with {_test(condition)}, otherwise {second}"
        case _:
            noun, rest = _noun(term)
            return plural(noun) + rest
    return f"({text})" if inner else text


def _operand(term: Term, outer: str, first: bool) -> str:
    """In brackets, unless the usual order of working makes them needless."""
    sign = term.operator if isinstance(term, Operation) else None
    return _amount(term, not (sign == "*" or (sign in ("+", "-") and outer != "*" and first)))


def _test(term: Term, inner: bool = False) -> str:
    """A condition, to follow the word `with`."""
    match term:
        case Operation("and" | "or" as link, left, right):
            text = f"{_test(left, True)} {link} {_test(right, True)}"
            return f"({text})" if inner else text
        case Operation(sign, left, Number(value)) if sign in _COMPARISONS and is_measure(left):
            noun, rest = _noun(left)
            if (sign, value) in (("==", 0), ("<", 1)):
                return f"no {noun}{rest}"
            return f"{_COMPARISONS[sign]} {value} {noun if value == 1 else plural(noun)}{rest}"
        case Operation(sign, left, right) if sign in _COMPARISONS:
            comparison = _COMPARISONS[sign].replace("fewer", "less").replace("exactly", "equal to")
            return f"{_amount(left, True)} {comparison} {_amount(right, True)}"
        case Number() | Operation() | Choice():
            return f"{_amount(term, True)} other than 0"
    return f"any {''.join(_noun(term))}"
