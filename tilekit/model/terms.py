"""The typed trees that formulas are made of."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, NamedTuple

from tilekit.model.fields import cosmetic

Sort = Literal[
    "number", "seat", "board", "tile", "cell", "space", "segment", "feature", "piece", "card",
    "terrain", "kind of tile", "kind of piece", "kind of card",
]  # fmt: skip


class Type(NamedTuple):
    """One value of a sort, or a list of them. A list of things holds each thing once."""

    sort: Sort
    many: bool = False

    @property
    def one(self) -> "Type":
        return Type(self.sort)

    @property
    def several(self) -> "Type":
        return Type(self.sort, many=True)


NUMBER, SEAT, BOARD, TILE = Type("number"), Type("seat"), Type("board"), Type("tile")
CELL, SEGMENT, FEATURE, PIECE = Type("cell"), Type("segment"), Type("feature"), Type("piece")
CARD, SPACE = Type("card"), Type("space")
KINDS = Type("terrain"), Type("kind of tile"), Type("kind of piece"), Type("kind of card")
STACKED: tuple[Sort, ...] = ("tile", "piece", "card")
"""The sorts that lie in stacks."""


@dataclass(frozen=True)
class Number:
    value: int
    param: str | None = cosmetic(None)
    """The param that gave the value."""
    type: ClassVar[Type] = NUMBER


@dataclass(frozen=True)
class Name:
    """A terrain, a kind of tile or piece, or the board. With no name, it is nothing."""

    name: str | None
    type: Type


@dataclass(frozen=True)
class Variable:
    name: str
    type: Type
    scope: str = ""
    """Tells apart variables that have one name."""
    is_sure: bool = True
    """False if it may hold nothing."""


@dataclass(frozen=True)
class Call:
    """A word that each engine works out by itself. Any part of nothing is nothing, or 0."""

    word: str
    args: tuple["Term", ...]
    type: Type
    name: str | None = None
    """Which symbol, value, counter, stack, group, terrain or kind of piece the word asks about."""


@dataclass(frozen=True)
class Operation:
    operator: str
    """A key of OPERATORS."""
    left: "Term"
    right: "Term"
    type: ClassVar[Type] = NUMBER


@dataclass(frozen=True)
class Choice:
    condition: "Term"
    then: "Term"
    otherwise: "Term"

    @property
    def type(self) -> Type:
        return self.then.type


Fold = Literal["list", "sum", "min", "max", "any", "all", "most"]


@dataclass(frozen=True)
class Each:
    """A value for each item that passes a test, folded into one.

    `list` gathers the values, and `most` keeps the items whose value is greatest.
    """

    fold: Fold
    variable: Variable
    items: "Term"
    value: "Term"
    test: "Term | None" = None
    brackets: tuple[str, ...] = cosmetic(())
    """The names that the test was written as, in `items(a, b)`."""

    @property
    def type(self) -> Type:
        if self.fold == "list":
            return self.value.type.several
        return self.items.type if self.fold == "most" else NUMBER


@dataclass(frozen=True)
class Listed:
    """Values and lists, one after another. Nothing is left out."""

    items: tuple["Term", ...]
    type: Type


@dataclass(frozen=True)
class Named:
    """A word that is written in the language, with the values that it was given."""

    word: str
    given: tuple[tuple[Variable, "Term"], ...]
    body: "Term"

    @property
    def type(self) -> Type:
        return self.body.type


Term = Number | Name | Variable | Call | Operation | Choice | Each | Listed | Named

ME = Variable("me", SEAT)
"""The seat that is acting, or being paid."""
NEW_TILE = Variable("tile", TILE, is_sure=False)
"""The tile that this turn laid last."""
PLAYERS = Call("players", (), NUMBER)

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": lambda a, b: a // b if b else 0,
    "%": lambda a, b: a % b if b else 0,
    "<": lambda a, b: int(a < b),
    "<=": lambda a, b: int(a <= b),
    ">": lambda a, b: int(a > b),
    ">=": lambda a, b: int(a >= b),
    "==": lambda a, b: int(a == b),
    "!=": lambda a, b: int(a != b),
    "and": lambda a, b: int(bool(a and b)),
    "or": lambda a, b: int(bool(a or b)),
    "min": min,
    "max": max,
}


def nothing(kind: Type) -> Term:
    """What stands for no value of a type."""
    if kind.many:
        return Listed((), kind)
    return Number(0) if kind == NUMBER else Name(None, kind)


def parts_of(term: Term) -> tuple[Term, ...]:
    match term:
        case Call(args=parts) | Listed(items=parts):
            return parts
        case Operation(_, left, right):
            return left, right
        case Choice(condition, then, otherwise):
            return then, otherwise, condition
        case Each(items=items, value=value, test=test):
            return (items, value) if test is None else (items, value, test)
        case Named(_, given, body):
            return *(value for _, value in given), body
    return ()


def walk(term: Term) -> Iterator[Term]:
    """A term and all the terms inside it."""
    waiting = [term]
    while waiting:
        yield (term := waiting.pop())
        waiting += reversed(parts_of(term))


def depth_of(term: Term) -> int:
    depth, level = 0, [term]
    while level:
        depth, level = depth + 1, [part for whole in level for part in parts_of(whole)]
    return depth


def with_parts(term: Term, change: Callable[[Term], Term]) -> Term:
    """The term with each of its own parts changed."""
    match term:
        case Call():
            return replace(term, args=tuple(map(change, term.args)))
        case Listed():
            return replace(term, items=tuple(map(change, term.items)))
        case Operation(sign, left, right):
            return Operation(sign, change(left), change(right))
        case Choice(condition, then, otherwise):
            return Choice(change(condition), change(then), change(otherwise))
        case Each(items=items, value=value, test=test):
            return replace(
                term, items=change(items), value=change(value), test=test and change(test)
            )
        case Named(word, given, body):
            return Named(word, tuple((name, change(value)) for name, value in given), change(body))
    return term


def with_values(term: Term, values: Mapping[Term, Term]) -> Term:
    """The term with some terms replaced, wherever they stand."""
    return values[term] if term in values else with_parts(term, lambda t: with_values(t, values))


def joined_by(sign: str, term: Term) -> Iterator[Term]:
    """`a`, `b` and `c`, of `a + b + c`."""
    if isinstance(term, Operation) and term.operator == sign:
        yield from joined_by(sign, term.left)
        yield from joined_by(sign, term.right)
    else:
        yield term


def worked_out(term: Term, known: dict[Term, Term]) -> Term:
    """The term with some values put in, and with every sum done that they allow."""
    if isinstance(term, Variable) or term == PLAYERS:
        return known.get(term, term)
    if isinstance(term, Named):
        given = [(variable, worked_out(value, known)) for variable, value in term.given]
        fixed: dict[Term, Term] = {v: n if isinstance(n, Number) else v for v, n in given}
        body = worked_out(term.body, known | fixed)
        rest = tuple((v, value) for v, value in given if not isinstance(value, Number))
        return body if isinstance(body, Number) else Named(term.word, rest, body)
    if isinstance(term, Each):
        known = known | {term.variable: term.variable}
    match term := with_parts(term, lambda part: worked_out(part, known)):
        case Operation(sign, Number(left), Number(right)):
            return Number(OPERATORS[sign](left, right))
        case Choice(Number(condition), then, otherwise):
            return then if condition else otherwise
    return term
