"""Short ways to make terms, for the parser and the lowering."""

from functools import reduce

from tilekit.language.words import WORDS
from tilekit.model.ruleset import Counter, Stack
from tilekit.model.terms import (
    NUMBER,
    PIECE,
    Call,
    Choice,
    Listed,
    Name,
    Number,
    Operation,
    Term,
    Type,
    Variable,
)

TRUE, FALSE = Number(1), Number(0)

HOME = "home"
"""The word for a supply of pieces. It takes the kind's name, and a seat unless they are neutral."""


def word(key: str, *args: Term) -> Call:
    return Call(key, args, WORDS[key].gives)


def count(items: Term) -> Term:
    """`tiles if a else pieces` stays a choice between two counts, as fingerprints have it."""
    if isinstance(items, Choice):
        return Choice(items.condition, count(items.then), count(items.otherwise))
    return Call("count", (items,), NUMBER)


def first(items: Term) -> Term:
    return Call("first", (items,), items.type.one)


def exists(thing: Term) -> Term:
    is_sure = isinstance(thing, Variable) and thing.is_sure
    return TRUE if is_sure else Call("exists", (thing,), NUMBER)


def same(one: Term, other: Term) -> Term:
    """Nothing is the same as nothing else, not even as nothing."""
    return Call("same", (one, other), NUMBER)


def among(item: Term, items: Term) -> Term:
    return Call("among", (item, items), NUMBER)


def negated(test: Term) -> Term:
    return Operation("==", test, FALSE)


def chained(sign: str, terms: list[Term]) -> Term:
    return reduce(lambda left, right: Operation(sign, left, right), terms)


def all_of(*tests: Term | None) -> Term | None:
    """None is no test at all."""
    given = [test for test in tests if test is not None]
    return chained("and", given) if given else None


def as_list(term: Term) -> Term:
    return term if term.type.many else Listed((term,), term.type.several)


def is_kind(thing: Term, name: str) -> Term:
    kind = word(f"{thing.type.sort}.kind", thing)
    return same(kind, Name(name, kind.type))


def symbol_of(thing: Term, symbol: str) -> Term:
    return Call(f"{thing.type.sort}.symbol", (thing,), NUMBER, symbol)


def value_of(thing: Term, name: str) -> Term:
    """A number that is printed on a tile, a piece or a card."""
    return Call(f"{thing.type.sort}.value", (thing,), NUMBER, name)


def counter_of(counter: Counter, *owner: Term) -> Call:
    return Call("counter", owner, counter.holds, counter.name)


def stack_of(stack: Stack, *seat: Term) -> Call:
    return Call("stack", seat, Type(stack.holds, many=True), stack.name)


def home_of(piece: str, *seat: Term) -> Call:
    return Call(HOME, seat, PIECE.several, piece)
