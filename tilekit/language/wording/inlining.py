"""A term as it is to be told: with the designer's own words replaced by what they mean."""

from collections.abc import Collection, Iterator, Mapping
from itertools import count

from tilekit.model.terms import (
    NUMBER,
    Call,
    Choice,
    Each,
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


class NotPlainError(Exception):
    """A term has no wording that is both plain and exact, so its formula is quoted instead."""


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
        return _inlined(_unguarded(term.body), own_words, {**values, **given}, made)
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


def _unguarded(body: Term) -> Term:
    """A part of nothing is nothing, which needn't be said where the meaning gives that anyway."""
    match body:
        case Choice(Call("exists", (subject,)), meaning, otherwise):
            if otherwise == nothing(meaning.type) and _is_part_of(meaning, subject):
                return meaning
    return body


def _is_part_of(term: Term, subject: Term) -> bool:
    match term:
        case Call(args=(whole,)) | Each("list" | "sum" | "any", items=whole):
            return _is_part_of(whole, subject)
        case Named(word, ((_, whole),)) if "." in word:
            return _is_part_of(whole, subject)
    return term == subject
