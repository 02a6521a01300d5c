"""Terms as functions of the table, made once for a game so that working them out is quick."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from tilekit.engine.table import Table, Value
from tilekit.engine.words import MEANINGS, segment_feature
from tilekit.model.terms import (
    FEATURE,
    ME,
    NEW_TILE,
    NUMBER,
    OPERATORS,
    Call,
    Choice,
    Each,
    Listed,
    Name,
    Named,
    Number,
    Operation,
    Term,
    Type,
    Variable,
)

Reader = Callable[[Table], Value]
Bound = Mapping[Variable, int]
"""The variables that a formula has made for itself, with their places among the table's values."""

ME_AT, NEW_TILE_AT = 0, 1
_UNBOUND: Bound = {}

_OF_LISTS: dict[str, Callable[..., Value]] = {
    "count": len,
    "exists": lambda thing: int(thing is not None),
    "same": lambda one, other: int(one is not None and one == other),
    "among": lambda item, items: int(item in items),
}
_FOLDS: dict[str, Callable[[list[int]], int]] = {
    "sum": sum,
    "min": lambda numbers: min(numbers, default=0),
    "max": lambda numbers: max(numbers, default=0),
    "any": lambda numbers: int(any(numbers)),
    "all": lambda numbers: int(all(numbers)),
}


class Formulas:
    def __init__(self) -> None:
        self.places = {ME: ME_AT, NEW_TILE: NEW_TILE_AT}
        """Where the variables of steps are among the table's values."""
        self.size = len(self.places)

    def place_of(self, variable: Variable) -> int:
        if variable not in self.places:
            self.places[variable] = self._new_place()
        return self.places[variable]

    def _new_place(self) -> int:
        self.size += 1
        return self.size - 1

    def list_reader(self, term: Term, bound: Bound = _UNBOUND) -> Reader:
        """One thing is a list of one, and nothing is an empty list."""
        read = self.reader(term, bound)
        if term.type.many:
            return read
        return lambda table: () if (one := read(table)) is None else (one,)

    def reader(self, term: Term, bound: Bound = _UNBOUND) -> Reader:
        match term:
            case Number(value) | Name(value):
                return lambda _: value
            case Variable():
                place = bound[term] if term in bound else self.place_of(term)
                read: Reader = lambda table: table.values[place]  # noqa: E731
                return _as_it_is_now(read) if term.type == FEATURE and term not in bound else read
            case Call():
                return self._call(term, [self.reader(arg, bound) for arg in term.args])
            case Operation(sign, left, right):
                return _operation(sign, self.reader(left, bound), self.reader(right, bound))
            case Choice():
                parts = term.condition, term.then, term.otherwise
                condition, then, otherwise = (self.reader(part, bound) for part in parts)
                return lambda table: then(table) if condition(table) else otherwise(table)
            case Listed(items, kind):
                lists = [self.list_reader(item, bound) for item in items]
                if len(items) == 1 and not items[0].type.many:
                    return lambda table: [*lists[0](table)]
                return lambda table: _joined([items(table) for items in lists], kind)
            case Each():
                return self._each(term, bound)
            case Named():
                return self._named(term, bound)

    def _call(self, call: Call, args: list[Reader]) -> Reader:
        nothing = _nothing(call.type)
        if call.word == "first":
            return lambda table: items[0] if (items := args[0](table)) else nothing
        if plain := _OF_LISTS.get(call.word):
            one, other = args[0], args[-1]
            return (
                (lambda t: plain(one(t))) if len(args) == 1 else lambda t: plain(one(t), other(t))
            )
        meaning, name = MEANINGS[call.word], () if call.name is None else (call.name,)

        def of_one(table: Table) -> Value:
            thing = args[0](table)
            if thing is None:
                return nothing
            return meaning(table, thing, name[0]) if name else meaning(table, thing)

        def of_any(table: Table) -> Value:
            things = [arg(table) for arg in args]
            return nothing if None in things else meaning(table, *things, *name)

        read = of_any if len(args) > 1 else of_one if args else lambda t: meaning(t, *name)
        return _as_it_is_now(read) if (call.word, call.type) == ("counter", FEATURE) else read

    def _each(self, each: Each, bound: Bound) -> Reader:
        items, place = self.reader(each.items, bound), self._new_place()
        inner = {**bound, each.variable: place}
        value = (self.list_reader if each.fold == "list" else self.reader)(each.value, inner)
        test = self.reader(each.test, inner) if each.test else None

        def found(table: Table) -> tuple[list[Value], list[Value]]:
            kept, values = [], []
            for item in items(table):
                table.values[place] = item
                if test is None or test(table):
                    kept.append(item)
                    values.append(value(table))
            return kept, values

        def most(table: Table) -> list[Value]:
            kept, values = found(table)
            best = max(values, default=0)
            return [item for item, value in zip(kept, values, strict=True) if value == best]

        if each.fold == "list":
            return lambda table: _joined(found(table)[1], each.type)
        return most if each.fold == "most" else lambda table: _FOLDS[each.fold](found(table)[1])

    def _named(self, named: Named, bound: Bound) -> Reader:
        places = {variable: self._new_place() for variable, _ in named.given}
        given = [(places[variable], self.reader(value, bound)) for variable, value in named.given]
        body = self.reader(named.body, {**bound, **places})

        def read(table: Table) -> Value:
            for place, value in given:
                table.values[place] = value(table)
            return body(table)

        return read


def _operation(sign: str, left: Reader, right: Reader) -> Reader:
    if sign == "and":
        return lambda table: 1 if left(table) and right(table) else 0
    if sign == "or":
        return lambda table: 1 if left(table) or right(table) else 0
    work = OPERATORS[sign]
    return lambda table: work(left(table), right(table))


def _joined(lists: Iterable[Sequence[Value]], kind: Type) -> list[Value]:
    """Numbers may repeat, and things may not."""
    items = [item for items in lists for item in items]
    return items if kind.sort == "number" or len(items) < 2 else list(dict.fromkeys(items))


def _nothing(kind: Type) -> Any:
    return () if kind.many else 0 if kind == NUMBER else None


def _as_it_is_now(kept: Reader) -> Reader:
    """A feature that was kept may have joined an older one since."""
    return lambda table: None if (one := kept(table)) is None else segment_feature(table, one)
