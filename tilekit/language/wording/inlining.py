"""A term as it is to be told: with the designer's short words replaced by what they mean."""

from collections.abc import Collection, Iterator, Mapping
from itertools import count

from tilekit.language.words import WORDS
from tilekit.model.ruleset import Ruleset
from tilekit.model.terms import (
    NUMBER,
    Call,
    Choice,
    Each,
    Name,
    Named,
    Operation,
    Term,
    Variable,
    nothing,
    walk,
    with_parts,
)

MOST_TERMS = 2_000
"""More can't make a sentence that anyone could follow."""
_LONGEST_SPELT_OUT = 50
"""In the letters of a word's formula, with those of the words that it uses."""


class NotPlainError(Exception):
    """A term has no wording that is both plain and exact, so its formula is quoted instead."""


def long_words(rules: Ruleset) -> dict[str, Named]:
    """A use of each of the designer's words that is better named, and explained once."""
    uses: dict[str, list[Named]] = {}
    for formula in rules.formulas:
        for use in _own_words_in(formula.term, rules):
            uses.setdefault(use.word, []).append(use)

    def length(use: Named) -> int:
        return sum(len(rules.words[it.word].text) for it in (use, *_own_words_in(use.body, rules)))

    return {
        word: first
        for word, (first, *others) in uses.items()
        if word not in WORDS and length(first) > _LONGEST_SPELT_OUT
        # One that is given a kind has another meaning for each.
        if all(_names_in(other.body) == _names_in(first.body) for other in others)
    }


def meaning_of(use: Named) -> Term:
    """A part of nothing is nothing, which needn't be said where the meaning names the whole."""
    match use:
        case Named(word, ((whole, _), *_), Choice(Call("exists", (asked,)), meaning, otherwise)):
            is_guard = "." in word and asked == whole and otherwise == nothing(meaning.type)
            if is_guard and whole in walk(meaning):
                return meaning
    return use.body


def inlined(term: Term, own_words: Collection[str]) -> Term:
    return _inlined(term, own_words, {}, count())


def _inlined(
    term: Term, own_words: Collection[str], values: Mapping[Variable, Term], made: Iterator[int]
) -> Term:
    if isinstance(term, Variable):
        for _ in walk(values.get(term, term)):
            if next(made) > MOST_TERMS:
                raise NotPlainError
        return values.get(term, term)
    if isinstance(term, Named) and term.word in own_words:
        given = {name: _inlined(value, own_words, values, made) for name, value in term.given}
        return _inlined(meaning_of(term), own_words, {**values, **given}, made)
    if isinstance(term := _as_written(term), Named):
        args = tuple((name, _inlined(v, own_words, values, made)) for name, v in term.given)
        rest = {name: value for name, value in values.items() if name not in dict(args)}
        # Of tilekit's own words, only a table holds formulas of the designer's.
        is_table = term.word == "by_table"
        return Named(
            term.word, args, _inlined(term.body, own_words, rest, made) if is_table else term.body
        )
    return with_parts(
        term, lambda part: _inlined(part, own_words, _outside(term, part, values), made)
    )


def _as_written(term: Term) -> Term:
    """Undoes what the parser makes of a loop through groups or lines, and of `is piece.kind`."""
    match term:
        case Named(
            "groups" | "lines" as function,
            ((_, things),),
            Each(fold, value=Named(_, ((members, _),), value), test=test),
        ):
            patterns = Call(function, (things,), things.type)
            return Each(
                fold, members, patterns, value, test.body if isinstance(test, Named) else None
            )
        case Named("like", given, Operation("or", first)):
            return _as_written(Named("like", given, first))
        case Named("like", ((_, kind),), Operation("and", _, Call(args=(asked, *_)))):
            while isinstance(asked, Call) and asked.word.endswith((".kind", "cell.tile")):
                asked = asked.args[0]
            return Call("like", (asked, kind), NUMBER)
    return term


def _outside(whole: Term, part: Term, values: Mapping[Variable, Term]) -> Mapping[Variable, Term]:
    """Inside a loop, its variable is the item."""
    if isinstance(whole, Each) and part is not whole.items:
        return {name: value for name, value in values.items() if name != whole.variable}
    return values


def _own_words_in(term: Term, rules: Ruleset) -> Iterator[Named]:
    return (part for part in walk(term) if isinstance(part, Named) and part.word in rules.words)


def _names_in(term: Term) -> list[str]:
    return [part.name for part in walk(term) if isinstance(part, Name | Call) and part.name]
