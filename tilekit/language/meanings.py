"""What a name means where it stands: by itself, after a dot, or in brackets."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from tilekit.language import making
from tilekit.language.scope import Definition, FormulaText, Names, Scope, Written
from tilekit.language.words import WITH_LARGE_TILES, WORDS, Word, parts_named
from tilekit.model.terms import (
    BOARD,
    KINDS,
    ME,
    NEW_TILE,
    NUMBER,
    PIECE,
    PLAYERS,
    Call,
    Choice,
    Each,
    Name,
    Named,
    Number,
    Operation,
    Term,
    Type,
    Variable,
    nothing,
)
from tilekit.model.words import counted

_BEARERS = ("segment", "feature", "tile", "cell", "card")
"""The sorts that have symbols."""
_ALWAYS: dict[str, Term] = {"me": ME, "my": ME, "tile": NEW_TILE}
_EVERY_BOARD = Name("board", BOARD)


class MisuseError(Exception):
    """A name that is known, but can't be used like this. The parser says where."""

    def __init__(self, message: str, remedy: str) -> None:
        self.message, self.remedy = message, remedy


@dataclass(frozen=True)
class Meanings:
    """Each method gives None for a name that it doesn't know.

    The designer's names come first, so that a new built-in word never breaks a file.
    """

    scope: Scope
    parse: Callable[[Written, Scope], Term]

    @property
    def names(self) -> Names:
        return self.scope.names

    def bare(self, name: str, *, is_called: bool = False) -> Term | None:
        """`is_called` if brackets follow, which they can't after a number."""
        scope, subject = self.scope, self.scope.subject
        if isinstance(chosen := scope.chosen.get(name), str):
            return self.bare(chosen, is_called=is_called)
        if chosen is not None:
            return chosen
        if name in self.names.params and not is_called:
            return Number(self.names.params[name], name)
        if name in self.names.words:
            return self.own_word(name, None, ())
        if not scope.in_play:
            return PLAYERS if name == "players" else None
        own = subject and self._own_part(subject, name, is_bare=True)
        if own and not (is_called and own.type == NUMBER):
            return own
        return (
            self._of_table(name)
            or scope.given.get(name)
            or (subject and self._built_in_part(subject, name))
            or (self._board_of(ME) if name == "board" else _ALWAYS.get(name))
            or (self._built_in(WORDS[name]) if name in WORDS and not WORDS[name].takes else None)
        )

    def part(self, whole: Term, name: str) -> Term | None:
        if not whole.type.many:
            return self._own_part(whole, name) or self._built_in_part(whole, name)
        item = self.fresh(whole.type.one)
        part = replace(self, scope=self.scope.deeper()).part(item, name)
        if part is None:
            return None
        is_symbol = isinstance(part, Call) and part.word.endswith(".symbol")
        return Each("sum" if is_symbol else "list", item, whole, part)

    def kind_test(self, thing: Term, name: str) -> Term | None:
        """Whether a thing is of a named kind, or shows it."""
        chosen, sort = self.scope.chosen.get(name), thing.type.sort
        if isinstance(chosen, str):
            return self.kind_test(thing, chosen)
        is_terrain = name in self.names.terrains and name not in self.names.symbols
        if sort == "cell" and is_terrain and chosen is None:
            return Call("cell.shows", (thing,), NUMBER, name)
        if sort == "cell":
            return self.kind_test(making.word("cell.tile", thing), name)
        kind = making.word(f"{sort}.kind", thing) if f"{sort}.kind" in WORDS else thing
        if chosen is not None and chosen.type == kind.type:
            return making.same(kind, chosen)
        if named := self.kind_named(kind.type, name):
            return making.same(kind, named)
        if name in {"tile": self.names.groups, "card": self.names.decks}.get(sort, ()):
            return Call(f"{sort}.in_group", (thing,), NUMBER, name)
        if sort == "tile" and is_terrain:
            return Call("tile.shows", (thing,), NUMBER, name)
        return None

    def like_kind(self, thing: Term, kind: Term) -> Term | None:
        """Whether a thing is, or shows, what has the same name as some other thing's kind."""
        own = WORDS.get(f"{thing.type.sort}.kind")
        if own and own.gives == kind.type:
            return making.same(making.word(own.key, thing), kind)
        asked, inner = self.fresh(kind.type, "kind"), replace(self, scope=self.scope.deeper())
        cases: list[tuple[Term, Term]] = []
        for name in self.kinds_of(kind.type.sort):
            shows = name in self.names.symbols and thing.type.sort in _BEARERS
            symbol = making.symbol_of(thing, name) if shows else None
            if test := inner.kind_test(thing, name) or symbol:
                cases.append((making.same(asked, Name(name, kind.type)), test))
        if not cases:
            return None
        return Named("like", ((asked, kind),), _one_of(cases))

    def kind_named(self, kind: Type, name: str) -> Term | None:
        name = chosen if isinstance(chosen := self.scope.chosen.get(name), str) else name
        return Name(name, kind) if kind in KINDS and name in self.kinds_of(kind.sort) else None

    def kinds_of(self, sort: str) -> list[str]:
        names = self.names
        if sort in ("tile", "cell"):
            return [*names.tiles, *names.groups, *names.terrains]
        if sort in ("segment", "feature", "terrain"):
            return [*names.terrains]
        if sort in ("piece", "kind of piece"):
            return [*names.pieces]
        if sort in ("card", "kind of card"):
            return [*names.cards, *(names.decks if sort == "card" else ())]
        return [*names.tiles] if sort == "kind of tile" else []

    def is_kind(self, name: str) -> bool:
        names = self.names
        return name in (*self.kinds_of("tile"), *names.pieces, *names.symbols, *names.cards)

    def own_word(self, key: str, subject: Term | None, args: Sequence[Term | str]) -> Term:
        return self._written_out(key, self.names.words[key], self.names, subject, args)

    def fresh(self, kind: Type, name: str = "it", offset: int = 0) -> Variable:
        return Variable(name, kind, f"formula {self.scope.depth + offset}")

    def bare_names(self) -> list[str]:
        """For the remedy of an unknown one."""
        scope, names = self.scope, self.names
        if not scope.in_play:
            return ["players", *names.params]
        parts = self.part_names(scope.subject.type.sort) if scope.subject else []
        owned = (*names.counters, *names.stacks, *names.pieces)
        words = (key for key in (*names.words, *WORDS) if "." not in key)
        shared = filter(self._of_table, owned)
        always = *_ALWAYS, "board"
        return [*scope.chosen, *scope.given, *parts, *names.params, *shared, *always, *words]

    def part_names(self, sort: str) -> list[str]:
        return [*parts_named(sort), *self._own_part_names(sort)]

    def owners_of(self, name: str) -> list[str]:
        """The sorts that have a part of this name."""
        sorts = "seat", *_BEARERS, "piece", "space"
        return [sort for sort in sorts if name in self.part_names(sort)]

    def _own_part_names(self, sort: str) -> Iterator[str]:
        names = self.names
        yield from (key.partition(".")[2] for key in names.words if key.startswith(f"{sort}."))
        yield from (name for name, counter in names.counters.items() if counter.each == sort)
        yield from names.symbols if sort in _BEARERS else ()
        yield from names.values.get("tile" if sort == "cell" else sort, ())
        if sort == "seat":
            yield from (name for name, stack in names.stacks.items() if stack.each_seat)
            yield from (name for name, piece in names.pieces.items() if not piece.is_neutral)
            yield from names.goods

    def _of_table(self, name: str) -> Term | None:
        names = self.names
        if name in names.counters and names.counters[name].each is None:
            return making.counter_of(names.counters[name])
        if name in names.pieces and names.pieces[name].is_neutral:
            return self._pieces(name)
        if name in names.stacks and not names.stacks[name].each_seat:
            return making.stack_of(names.stacks[name])
        return None

    def _own_part(self, whole: Term, name: str, *, is_bare: bool = False) -> Term | None:
        names, sort = self.names, whole.type.sort
        if f"{sort}.{name}" in names.words:
            return self.own_word(f"{sort}.{name}", whole, ())
        if name in names.counters and names.counters[name].each == sort:
            return making.counter_of(names.counters[name], whole)
        if name in names.symbols and sort in _BEARERS:
            return making.symbol_of(whole, name)
        if name in names.values.get("tile" if sort == "cell" else sort, ()):
            return self._value(making.word("cell.tile", whole) if sort == "cell" else whole, name)
        if sort != "seat":
            return None
        if name in (names.symbols if is_bare else names.goods):
            return Call("counter", (whole,), NUMBER, name)
        if name in names.pieces and not names.pieces[name].is_neutral:
            return None if is_bare and name == "players" else self._pieces(name, whole)
        if name in names.stacks and names.stacks[name].each_seat:
            return making.stack_of(names.stacks[name], whole)
        return None

    def _value(self, thing: Term, name: str) -> Term:
        formulas = self.names.card_formulas.get(name) if thing.type.sort == "card" else None
        if not formulas:
            return making.value_of(thing, name)
        card, inner = self.fresh(thing.type, "card"), replace(self, scope=self.scope.deeper())
        values = [
            inner._written_out(f"{name} of {kind}", formulas[kind], self.names, card, ())
            if kind in formulas
            else making.value_of(card, name)
            for kind in self.names.cards
        ]
        values = [making.count(value) if value.type.many else value for value in values]
        chosen = _by_halves(Call("card.number", (card,), NUMBER), values)
        body = Choice(Call("exists", (card,), NUMBER), chosen, making.FALSE)
        return Named(f"card.{name}", ((card, thing),), body)

    def _board_of(self, seat: Term) -> Term:
        return making.word("seat.board", seat) if self.names.has_own_boards else _EVERY_BOARD

    def _pieces(self, kind: str, *seat: Term) -> Term:
        pieces = Call("pieces of a kind", seat, PIECE.several, kind)
        return making.first(pieces) if self.names.pieces[kind].is_single else pieces

    def _built_in_part(self, whole: Term, name: str) -> Term | None:
        found = WORDS.get(f"{whole.type.sort}.{name}")
        if found and found.key == "seat.board":
            return self._board_of(whole)
        return self._built_in(found, whole) if found else None

    def _built_in(self, word: Word, *subject: Term) -> Term:
        if word.means is None:
            return making.word(word.key, *subject)
        names = Names(has_large_tiles=self.names.has_large_tiles)
        means = WITH_LARGE_TILES.get(word.key, word.means) if names.has_large_tiles else word.means
        about = next(iter(subject), None)
        return self._written_out(word.key, Definition(FormulaText(means)), names, about, ())

    def _written_out(
        self,
        key: str,
        definition: Definition,
        names: Names,
        subject: Term | None,
        args: Sequence[Term | str],
    ) -> Term:
        name, takes, is_own = key.rpartition(".")[2], definition.takes, names is self.names
        if is_own and key in self.scope.within:
            raise MisuseError(f"the word {name} is defined by itself", "Write it without itself.")
        if len(args) != len(takes):
            remedy = f"Write {name}({', '.join(takes)})."
            message = f"{name} needs {counted(len(takes), 'thing')} in its brackets"
            raise MisuseError(message, remedy)
        given = [(self.fresh(subject.type, subject.type.sort), subject)] if subject else []
        chosen: dict[str, Term | str] = {}
        for taken, arg in zip(takes, args, strict=True):
            if not isinstance(arg, str):
                given.append((replace(self.fresh(arg.type, taken, len(given)), is_sure=False), arg))
            chosen[taken] = arg if isinstance(arg, str) else given[-1][0]
        it = given[0][0] if subject else None
        inner = Scope(
            names,
            chosen,
            {it.name: it} if it else {},
            it,
            self.scope.in_play,
            self.scope.depth + len(given),
            (*self.scope.within, key) if is_own else (),
        )
        body = self.parse(definition.written, inner)
        if it and subject and making.exists(subject) != making.TRUE:
            body = Choice(Call("exists", (it,), NUMBER), body, nothing(body.type))
        return Named(key, tuple(given), body)


def _one_of(cases: list[tuple[Term, Term]]) -> Term:
    """Whether the case that applies holds. Halving keeps the term shallow."""
    if len(cases) == 1:
        return Operation("and", *cases[0])
    half = len(cases) // 2
    return Operation("or", _one_of(cases[:half]), _one_of(cases[half:]))


def _by_halves(number: Term, values: list[Term], first: int = 0) -> Term:
    """The value with this number. Halving keeps the term shallow, however many there are."""
    if all(value == values[0] for value in values):
        return values[0]
    half = len(values) // 2
    lower = _by_halves(number, values[:half], first)
    upper = _by_halves(number, values[half:], first + half)
    return Choice(Operation("<", number, Number(first + half)), lower, upper)
