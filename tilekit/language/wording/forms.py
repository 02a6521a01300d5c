"""What form a term has, as far as its wording cares."""

from collections.abc import Iterator

from tilekit.language.wording.inlining import meaning_of
from tilekit.language.words import WORDS
from tilekit.model.terms import (
    NEW_TILE,
    NUMBER,
    Call,
    Each,
    Named,
    Number,
    Operation,
    Term,
    Variable,
    joined_by,
    walk,
)

COMPARISONS = {
    "<": "less than",
    "<=": "at most",
    ">": "more than",
    ">=": "at least",
    "==": "exactly",
    "!=": "other than",
}


def word_of(term: Term) -> tuple[str, tuple[Term, ...]]:
    """A word's key and what it is asked of. Other terms have no key."""
    if isinstance(term, Named):
        return term.word, tuple(value for _, value in term.given)
    return (term.word, term.args) if isinstance(term, Call) else ("", ())


def is_test(term: Term) -> bool:
    """Whether it can only be 1 or 0."""
    if isinstance(term, Operation):
        return term.operator in (*COMPARISONS, "and", "or")
    if isinstance(term, Each):
        return term.fold in ("any", "all")
    key, _ = word_of(term)
    if key in WORDS:
        return WORDS[key].gives == NUMBER and not WORDS[key].says.startswith("the ")
    return key in ("exists", "same", "among", "like") or key.endswith((".in_group", ".shows"))


def means_a_test(term: Term) -> bool:
    """The same, looking into the designer's words."""
    return is_test(term) or (isinstance(term, Named) and means_a_test(meaning_of(term)))


def conjuncts(test: Term | None) -> Iterator[Term]:
    return (part for part in joined_by("and", test or Number(1)) if part != Number(1))


def is_laid(tiles: Term) -> bool:
    """Whether these can only be tiles on the board."""
    return not any(
        word_of(part)[0] in ("stack", "counter")
        or (isinstance(part, Variable) and part.type.sort == "tile" and part != NEW_TILE)
        for part in walk(tiles)
    )


def is_either(test: Term, holds: bool) -> bool:
    """Whether to say that it holds, or that it fails, takes an `or`."""
    match test:
        case Operation("==" | "!=" as sign, inner, Number(0)):
            return is_either(inner, holds == (sign == "!="))
    return isinstance(test, Operation) and test.operator == ("or" if holds else "and")
