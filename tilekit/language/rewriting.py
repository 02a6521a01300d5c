"""Changes that are made all through a program, once it has been written."""

from collections.abc import Callable, Collection
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from tilekit.language import making
from tilekit.language.code import giving, term
from tilekit.language.program import Decide, Instruction, Jump, Label, Limit, Next
from tilekit.model.rows import SCORED_FEATURE, SCORED_PIECE
from tilekit.model.ruleset import Ruleset
from tilekit.model.terms import Call, Choice, Each, Named, Term, Variable, with_parts

T = TypeVar("T")
_HOLDERS = ("variable", "item", "target", "drawn", "face", "paid")
"""The fields that name a variable in order to fill it."""


def without_detours(instructions: list[Instruction]) -> tuple[Instruction, ...]:
    """Point each label that leads to a plain jump at where that goes."""
    offers = (offer for i in instructions if isinstance(i, Decide) for offer in i.offers)
    for holder in (*instructions, *offers):
        for label in (value for value in vars(holder).values() if isinstance(value, Label)):
            while (jump := instructions[label.at]) == Jump(getattr(jump, "to", label)):
                label.at = jump.to.at
    return tuple(instructions)


def rewritten(rules: Ruleset, part: T) -> T:
    return _with_strengths(rules, _forgetting_what_is_gone(rules, part))


def _with_strengths(rules: Ruleset, part: T) -> T:
    """With `strength` written out for the pieces whose strength varies."""
    varying = {name: p.varying_strength for name, p in rules.pieces.items() if p.varying_strength}
    if not varying:
        return part
    strength: Term = making.word("piece.strength", SCORED_PIECE)
    for name, formula in varying.items():
        within = term("max(0, min(strength, 100))", strength=formula.term)
        strength = Choice(making.is_kind(SCORED_PIECE, name), within, strength)

    def changed(part: Term) -> Term:
        if isinstance(part, Call) and part.word == "piece.strength":
            return giving({SCORED_PIECE: changed(part.args[0])}, strength)
        return with_parts(part, changed)

    return _with_terms(part, changed)


def _forgetting_what_is_gone(rules: Ruleset, part: T) -> T:
    """A remembered space is nothing once it is filled, and a cell, segment or feature once its
    tile has left. So no word is ever asked about one.
    """
    names_spaces = any(t.type.sort == "space" for f in rules.formulas for t in f.terms())
    sorts = ["space"] * names_spaces + ["cell", "segment", "feature"] * rules.removes_tiles
    if not sorts:
        return part
    return _with_terms(part, lambda term: _checked(term, sorts, {SCORED_FEATURE}))


def _checked(part: Term, sorts: Collection[str], own: Collection[Variable]) -> Term:
    """A formula's `own` variables hold what it has only just found."""
    match part:
        case Each(variable=variable):
            own = {*own, variable}
        case Named(given=given):
            own = {*own, *(variable for variable, _ in given)}
    is_kept = isinstance(part, Variable) and part not in own
    part = with_parts(part, lambda inner: _checked(inner, sorts, own))
    is_counter = isinstance(part, Call) and part.word == "counter"
    if part.type.sort not in sorts or not (is_kept or is_counter):
        return part
    word, item = f"{part.type.sort} still there", Variable("it", part.type.one, "remembered")
    if part.type.many:
        return Each("list", item, part, Call(word, (item,), item.type))
    return Call(word, (part,), part.type)


def _with_terms(part: T, change: Callable[[Term], Term]) -> T:
    def changed(part: Any) -> Any:
        if isinstance(part, Term):
            return change(part)
        if isinstance(part, Limit):
            return part._replace(test=change(part.test))
        if isinstance(part, tuple):
            return tuple(map(changed, part))
        if is_dataclass(part) and not isinstance(part, (type, Next)):
            read = (f.name for f in fields(part) if not _is_holder(part, f.name))
            return replace(part, **{name: changed(getattr(part, name)) for name in read})
        return part

    return cast(T, changed(part))


def _is_holder(part: object, name: str) -> bool:
    return name in _HOLDERS and isinstance(getattr(part, name), Variable)
