"""Random formulas of any type, as text. The built-in words come from their declarations."""

from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import NamedTuple

from tests.generate import SYMBOLS, TERRAINS
from tilekit.language.words import WORDS
from tilekit.model.terms import (
    CELL,
    FEATURE,
    KINDS,
    NUMBER,
    PIECE,
    SEAT,
    SEGMENT,
    SPACE,
    TILE,
    Type,
)

THINGS = (SEAT, TILE, CELL, SEGMENT, FEATURE, PIECE, SPACE)
CARDS = ("feast", "wood", "deer")
"""Two are called after other things, so that a kind can stand for those."""
LONGEST = 220
SIGNS = ("+", "+", "-", "//", "%", "<", "<=", ">", ">=", "==", "!=", "and", "or")

EVERY = {
    "seat": ("seats", "seating"),
    "tile": ("board.tiles",),
    "cell": ("board.cells",),
    "space": ("board.spaces",),
    "segment": ("board.segments",),
    "feature": ("board.features",),
    "card": ("[display, my.held, quests]", "display"),
    "piece": ("[board.pieces, my.pieces]", "board.pieces"),
}
_NEAR = {
    "seat": ("me", "mover", "my.next"),
    "tile": ("tile", "tile", "first(board.tiles)"),
    "cell": ("tile.cell", "tile.cell", "first(board.cells)", "first(tile.neighbours)"),
    "space": ("first(tile.spaces)", "first(board.spaces)"),
    "segment": ("first(tile.segments)", "first(board.pieces).segment", "first(board.segments)"),
    "feature": ("first(tile.features)", "first(board.pieces).feature", "first(board.features)"),
    "piece": ("first(board.pieces)", "first(my.pieces)", "first(my.pieces(placed))"),
    "card": ("first(display)", "first(my.held)", "first(quests)"),
    "board": ("board", "board", "my.next.board"),
}
_TELLING = {
    "seat": ("{}.slot",),
    "card": ("{}.slot", "{}.prize"),
    "board": ("count({}.cells)",),
    "tile": ("{}.cell.x", "{}.cell.y", "{}.deer"),
    "cell": ("{}.x", "{}.y"),
    "space": ("{}.x", "{}.y"),
    "segment": ("{}.cell.x", "{}.cell.y", "{}.open_ends"),
    "feature": ("first({}.cells).x", "count({}.segments)", "{}.open_ends"),
    "piece": ("{}.owner.slot", "{}.cell.x", "{}.strength"),
}
"""Numbers that tell one thing from another."""


class Part(NamedTuple):
    """A name, what it is a part of, and what goes in its brackets: types, or "terrain"."""

    subject: str
    name: str
    gives: Type
    takes: tuple = ()


BUILT_IN = tuple(Part(w.subject, w.name, w.gives, w.takes) for w in WORDS.values())
OF_CARDS = tuple(part for part in BUILT_IN if part.subject == "card")
BUILT_IN = tuple(part for part in BUILT_IN if part not in OF_CARDS)


@dataclass
class Formulas:
    """A scope maps each name that an event, a row or a step has given to its type.

    Under the name "" is the type of the thing whose parts may stand by themselves.
    """

    chance: Random
    tile_kinds: list
    groups: list
    piece_kinds: list
    own: list = field(default_factory=list)
    numbers: count = field(default_factory=count)
    things = THINGS
    sorts_of_kind = KINDS[:3]

    def number(self, scope, depth=2):
        return self.of(NUMBER, scope, depth)

    def test(self, scope, depth=1):
        return self._short(lambda: self._test(scope, depth))

    def likely(self, scope):
        """A test that mostly holds, so that what it guards does happen."""
        return f"{self.test(scope)} or {self.pick('not ', '', '')}({self.test(scope, 0)})"

    def of(self, kind, scope, depth=1):
        return self._short(lambda: self._of(kind, scope, depth))

    def few(self, kind, scope):
        """One thing, or a list."""
        return self.of(self.pick(kind, kind.several, kind.several), scope)

    def showing(self, part, scope):
        """A number that depends on what a word gives, for every thing that it can be asked of."""
        if part.subject not in EVERY:
            return self._telling(self._use(part, scope, 1), part.gives)
        name = self.new_name()
        asked = f"{name}.{part.name}{self._brackets(part, scope)}"
        return f"sum({self._telling(asked, part.gives)} for {name} in {EVERY[part.subject][0]})"

    def kinds(self, sort):
        of_tiles = [*self.tile_kinds[:3], *self.groups, *TERRAINS[:3]]
        return {
            **dict.fromkeys(("segment", "feature", "terrain"), TERRAINS),
            **dict.fromkeys(("tile", "cell"), of_tiles),
            **dict.fromkeys(("piece", "kind of piece"), self.piece_kinds),
            "kind of tile": self.tile_kinds,
            "card": (*CARDS, "quests"),
            "kind of card": CARDS,
        }.get(sort, ())

    def pick(self, *choices):
        return self.chance.choice(choices)

    def new_name(self):
        return f"v{next(self.numbers)}"

    def _short(self, make):
        while len(text := make()) > LONGEST:
            pass
        return text

    def _of(self, kind, scope, depth):
        if depth <= 0:
            return self._plain(kind, scope)
        makers = [self._by_part] * 4 + [self._either]
        if kind == NUMBER:
            makers += [self._sums] * 3 + [self._fold] * 3 + [self._told]
            makers += [lambda *_: self._test(scope, depth - 1)]
        elif kind.many:
            makers += [self._listed, self._comprehension, self._parts_of_list, self._most]
            makers += [self._kept] * 3 * (kind.one in self.things)
        else:
            makers += [lambda *_: f"first({self._of(kind.several, scope, depth)})"] * 2
        return self.pick(*makers)(kind, scope, depth - 1)

    def _plain(self, kind, scope):
        names = [name for name, its in scope.items() if name and its == kind]
        subject = scope[""].sort if "" in scope else None
        bare = [p.name for p in self._parts(kind) if p.subject == subject and not p.takes]
        if (names or bare) and self.chance.random() < 0.7:
            return self.pick(*names * 3, *bare)
        if kind == NUMBER and self.chance.random() < 0.3:
            return self.pick("0", "1", "2", "3", "5", "bonus")
        if kind == NUMBER.several:
            return f"[{', '.join(str(self.chance.randint(0, 4)) for _ in range(3))}]"
        if kind in self.things and self.chance.random() < 0.8:
            return self.pick(*_NEAR[kind.sort])
        if kind.one in KINDS and kind.many:
            return self._parts_of_list(kind, scope, 0)
        return self._by_part(kind, scope, -1)

    def _parts(self, kind=None):
        return [part for part in (*BUILT_IN, *self.own) if kind in (None, part.gives)]

    def _by_part(self, kind, scope, depth):
        parts = self._parts(kind)
        return self._use(self.pick(*parts), scope, depth) if parts else self._plain(kind, scope)

    def _use(self, part, scope, depth):
        called = part.name + self._brackets(part, scope)
        if not part.subject:
            return called
        return f"{self._thing(Type(part.subject), scope, depth)}.{called}"

    def _thing(self, kind, scope, depth):
        if depth >= 0 and kind in self.things:
            return self._of(kind, scope, depth)
        names = [name for name, its in scope.items() if name and its == kind]
        return self.pick(*names * 6, *_NEAR[kind.sort])

    def _brackets(self, part, scope):
        def argument(kind):
            if kind == "terrain":
                return self.pick(*TERRAINS)
            if kind == CELL and not part.subject and part in BUILT_IN:
                kind = self.pick(CELL, CELL, SPACE)
            # A symbol's bare name would be taken for a kind.
            return (
                f"0 + {self._plain(kind, {})}" if kind == NUMBER else self._thing(kind, scope, -1)
            )

        return f"({', '.join(map(argument, part.takes))})" if part.takes else ""

    def _either(self, kind, scope, depth):
        then = self._of(kind, scope, depth)
        other = "nothing" if self.chance.random() < 0.2 else self._of(kind, scope, depth)
        return f"({then} if {self._test(scope, depth)} else {other})"

    def _sums(self, _, scope, depth):
        a, b = (self._of(NUMBER, scope, depth) for _ in "ab")
        return self.pick(
            *(f"({a} {sign} {b})" for sign in self.chance.sample(SIGNS, 6)),
            f"({self.chance.randint(2, 3)} * {a})",
            f"min({a}, {b})",
            f"max({a}, {b}, 1)",
            f"(-{a})",
            f"by_table({a}, [{b}, 3, 7])",
        )

    def _loop(self, scope, depth):
        """`for NAME in LIST if TEST`, and the scope within it."""
        name, kind = self.new_name(), self.pick(*self.things, NUMBER)
        return self._loop_over(name, kind, scope, depth)

    def _loop_over(self, name, kind, scope, depth):
        inner = scope | {name: kind}
        test = f" if {self._test(inner, 0)}" * (self.chance.random() < 0.4)
        return f"for {name} in {self._of(kind.several, scope, depth)}{test}", inner

    def _about(self, name, inner):
        """A number that depends on a loop's item."""
        kind = inner[name]
        parts = [p for p in self._parts(NUMBER) if p.subject == kind.sort and not p.takes]
        if parts and self.chance.random() < 0.7:
            return f"{name}.{self.pick(*parts).name}"
        return self._telling(name, kind)

    def _fold(self, _, scope, depth):
        fold = self.pick("sum", "sum", "min", "max", "any", "all", "count")
        if fold == "count":
            counted = self.pick(*self.things, *self.sorts_of_kind)
            return f"count({self._of(counted.several, scope, depth)})"
        if self.chance.random() < 0.25:
            return f"{fold}({self._parts_of_list(NUMBER.several, scope, depth)})"
        loop, inner = self._loop(scope, depth)
        return f"{fold}({self._about(list(inner)[-1], inner)} {loop})"

    def _test(self, scope, depth):
        kind = self.pick(*self.things)
        one, other = (self._of(kind, scope, depth) for _ in "ab")
        items, sort = self._of(kind.several, scope, depth), self.pick(*self.sorts_of_kind)
        a, b = (self._of(NUMBER, scope, depth) for _ in "ab")
        return self.pick(
            f"({one} {self.pick('==', '!=')} {other})",
            f"({one} {self.pick('in', 'not in')} {items})",
            f"({one} {self.pick('is', 'is not')} {self._trait(kind)})",
            f"({self._plain(sort, scope)} {self.pick('==', '!=')} {self._alike(sort, scope)})",
            f"({a} {self.pick('<', '<=', '>', '>=', '!=')} {b})",
            f"(0 < {a} <= {self.chance.randint(1, 4)})",
            f"({a} in [0, 2, {b}])",
            f"({items} > {self.chance.randint(0, 3)})",
            f"(not {self.pick(one, items, a)})",
            f"({one} {self.pick('and', 'or')} {self.pick(items, a)})",
            f"({self._of(TILE.several, scope, 0)}.{self.pick(*SYMBOLS)} > 0)",
        )

    def _alike(self, kind, scope):
        return self.pick(self._plain(kind, scope), self.pick(*self.kinds(kind.sort)))

    def _trait(self, kind):
        parts = [p.name for p in self._parts() if p.subject == kind.sort and not p.takes]
        parts = [name for name in parts if name not in ("kind", "board", "sides")]
        return self.pick(*(self.pick(parts, self.kinds(kind.sort)) or parts))

    def _told(self, _, scope, depth):
        kind = self.pick(*self.things)
        return self._telling(self._of(kind, scope, depth), kind)

    def _telling(self, text, kind):
        if kind == NUMBER:
            return text
        if kind.many:
            name = self.new_name()
            total = f"sum(1 + {self._telling(name, kind.one)} for {name} in {text})"
            return f"({total} + {self._telling(f'first({text})', kind.one)})"
        if kind in KINDS:
            return f"({text} == {self.pick(*self.kinds(kind.sort))})"
        return self.pick(*_TELLING[kind.sort]).format(text)

    def _listed(self, kind, scope, depth):
        items = (self._of(self.pick(kind.one, kind), scope, depth) for _ in range(2))
        return f"[{', '.join(items)}]"

    def _sources(self, kind):
        """The parts that, taken of each item of a list, give a list of this kind."""
        return [
            part
            for part in self._parts()
            if part.gives.several == kind and part.subject in EVERY and not part.takes
            if part.name not in SYMBOLS or part.subject == "seat"
        ]

    def _comprehension(self, kind, scope, depth):
        part, name = self.pick(*self._sources(kind)), self.new_name()
        if kind.one in self.things and self.chance.random() < 0.4:
            return f"[{name} {self._loop_over(name, kind.one, scope, depth)[0]}]"
        return f"[{name}.{part.name} {self._loop_over(name, Type(part.subject), scope, depth)[0]}]"

    def _parts_of_list(self, kind, scope, depth):
        part = self.pick(*self._sources(kind))
        return f"{self._of(Type(part.subject, many=True), scope, depth)}.{part.name}"

    def _most(self, kind, scope, depth):
        name = self.new_name()
        loop, inner = self._loop_over(name, kind.one, scope, depth)
        return f"most({self._about(name, inner)} {loop})"

    def _kept(self, kind, scope, depth):
        traits = [self.pick("", "", "not ") + self._trait(kind.one) for _ in range(2)]
        part = self.pick(*(part for part in self._parts(kind) if not part.takes))
        return f"{self._use(part, scope, depth)}({', '.join(traits[: self.pick(1, 1, 2)])})"
