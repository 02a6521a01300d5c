"""Terms, as operations."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from tilekit.language import making, things
from tilekit.language.patterns import AXES
from tilekit.language.printed import PRINTED, by_kind
from tilekit.language.program import KIND_NAMES, Label, supply_name
from tilekit.model.ruleset import NOBODY
from tilekit.model.terms import (
    FEATURE,
    ME,
    NEW_TILE,
    NUMBER,
    PLAYERS,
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
from tilekit.sim.kernel import patterns, sums
from tilekit.sim.kernel import rules as tables
from tilekit.sim.kernel.operations import MEANINGS, WORD_OF_EACH
from tilekit.sim.kernel.sizes import MOST_SIDES, NONE
from tilekit.sim.tables.assembly import Assembly, Slot
from tilekit.sim.tables.numbering import set_of
from tilekit.sim.tables.simplifying import (
    WHEN,
    comparison,
    gives_nothing_for,
    plain,
    sifted,
    split_tests,
    takes_any_segment,
    tests_in,
    wanted_pieces,
    without_finding,
    words_on,
)

ONTO = {
    "cell": tables.ON_CELL,
    "segment": tables.ON_SEGMENT,
    "feature": tables.ON_SEGMENT,
    "piece": tables.ON_PIECE,
    "tile": tables.ON_TILE,
    "card": tables.FOR_CARD,
}
_PATTERNS = {
    "marks of groups": patterns.marks_of_groups,
    "marks of lines": patterns.marks_of_lines,
    "reach": patterns.reach,
    "line": patterns.line,
    "best_split": patterns.best_split,
}
_BOARD_STACKS = {"board.tiles": things.LAID_TILES, "board.pieces": things.PLACED_PIECES}
_FOLD_SIGNS = {"sum": sums.ADD, "min": sums.LEAST, "max": sums.GREATEST}
_AGES = {"cell": sums.BY_CELL, "tile": sums.BY_TILE}


class WorkedOut(NamedTuple):
    known: Mapping[Term, Slot] = {}
    """A formula's own variables, and any terms that have been worked out already."""
    needs_order: bool = True

    def knowing(self, more: Mapping[Term, Slot]) -> "WorkedOut":
        return self._replace(known={**self.known, **more})

    def ordered(self, needs_order: bool) -> "WorkedOut":
        return self._replace(needs_order=needs_order)


OUTERMOST = WorkedOut()


class FormulaWriter:
    def __init__(self, code: Assembly) -> None:
        self.code, self.program = code, code.program
        self.variables: dict[Variable, Slot] = {v: code.lasting.take() for v in (ME, NEW_TILE)}
        self.rooms: dict[Variable, int] = {}
        """For a variable that holds a list of numbers."""
        self.printed: dict[tuple[str, str | None], Slot] = {}
        self.counters = {
            name: code.counters.take(code.most[counter.each] if counter.each else 1)
            for name, counter in self.program.counters.items()
        }

    def variable(self, variable: Variable) -> Slot:
        if variable not in self.variables:
            self.variables[variable] = self.code.lasting.take()
        return self.variables[variable]

    def room(self, term: Term) -> int:
        """How many items it can have."""
        if not term.type.many:
            return 1
        match term:
            case _ if (sort := term.type.sort) != "number":
                return self.code.most["cell" if sort == "space" else sort]
            case Call("segment.sides"):
                return MOST_SIDES
            case Each(fold, variable, items, value):
                return self.room(items) * (self.room(value) if fold == "list" else 1)
            case Listed(items):
                return sum(map(self.room, items))
            case Call("marks of lines", (marked,)):
                return AXES * self.room(marked)
            case Choice(_, then, otherwise):
                return max(self.room(then), self.room(otherwise))
            case Named(_, given, body):
                for variable, value in given:
                    self._make_room(variable, value)
                return self.room(body)
        assert isinstance(term, Variable)
        return self.rooms[term]

    def _make_room(self, variable: Variable, value: Term) -> None:
        self.rooms[variable] = max(self.rooms.get(variable, 0), self.room(value))

    def new_place(self, term: Term) -> Slot:
        """A list has its length, its items and a place to spare."""
        return self.code.passing.take(self.room(term) + 2 if term.type.many else 1)

    def as_list(self, term: Term, scope: WorkedOut = OUTERMOST) -> Slot:
        return self.value(term if term.type.many else Listed((term,), term.type.several), scope)

    def value(self, term: Term, scope: WorkedOut = OUTERMOST, out: Slot | None = None) -> Slot:
        """Work a term out, into `out` if that is given, and say where it is."""
        term, scope = self._opened(term, scope)
        found = self._at_hand(term, scope)
        if found and out:
            self._copy(out, found, term.type)
        if found:
            return out or found
        out = out or self.new_place(term)
        match term:
            case Variable():
                # A feature that was kept may have joined an older one since.
                self._apply("segment.feature", out, self.variable(term), NONE)
            case Call():
                self._call(term, scope, out)
            case Operation("and" | "or"):
                self._choice(Choice(term, Number(1), Number(0)), scope, out)
            case Operation(sign, left, right) if sign in sums.SIGNS:
                a, b = self.value(left, scope), self.value(right, scope)
                self.code.add(sums.operate, out=out, a=a, b=b, c=sums.SIGNS.index(sign))
            case Operation():
                self._compare(term, scope, out)
            case Choice():
                self._choice(term, scope, out)
            case Listed((item,), kind) if not item.type.many:
                self.code.add(sums.only, out=out, a=self.value(item, scope), c=kind.one != NUMBER)
            case Listed(items, kind):
                marks = self._begin_list(out, kind, may_repeat=bool(items))
                for item in items:
                    self._add(out, marks, item, scope)
            case Each():
                self._each(term, scope, out)
        return out

    def jump_if(self, test: Term, holds: bool, to: Label, scope: WorkedOut = OUTERMOST) -> None:
        """Jump if whether the test holds is as given."""
        test, scope = self._opened(test, scope)
        match test:
            case Number(value):
                if bool(value) == holds:
                    self.code.jump(to)
            case Operation("==", inner, Number(0)):
                self.jump_if(inner, not holds, to, scope)
            case Operation("and" | "or" as sign, left, right):
                settled, after = sign == "or", Label()
                self.jump_if(left, settled, to if settled == holds else after, scope)
                self.jump_if(right, holds, to, scope)
                self.code.here(after)
            case _:
                left, when, right = comparison(test)
                b, a = self.value(right, scope), self.value(left, scope)
                self.code.jump_if(a, when if holds else sums.ALWAYS ^ when, b, to)

    @contextmanager
    def each_of(self, items: Slot, item: Slot) -> Iterator[Label]:
        """A loop, with the label that goes on to its next item."""
        code, onward, taken = self.code, Label(), self.code.passing.take()
        code.add(sums.copy, onward, out=taken, a=code.constant(0))
        body = code.here()
        yield onward
        code.here(onward)
        code.add(sums.again, body, out=item, a=items, b=taken)

    def stack(self, term: Term, scope: WorkedOut = OUTERMOST) -> tuple[Slot, int]:
        """Its seat, and the stack of the first seat."""
        assert isinstance(term, Call)
        name = supply_name(term.name or "") if term.word == "home" else term.name
        seat = self.value(term.args[0], scope) if term.args else self.code.constant(0)
        return seat, self.program.stack_numbers[name or "", 1 if term.args else NOBODY]

    def _opened(self, term: Term, scope: WorkedOut) -> tuple[Term, WorkedOut]:
        """Without the wrappings that do no work of their own."""
        while term not in scope.known:
            match term:
                case Named(_, given, body):
                    for variable, value in given:
                        self._make_room(variable, value)
                    places = (
                        (name, self.value(value, scope.ordered(True))) for name, value in given
                    )
                    term, scope = body, scope.knowing(dict(places))
                case Choice(Call("exists", (thing,)), body, otherwise) if gives_nothing_for(
                    thing, body, otherwise
                ):
                    term = body
                case Call(word, (Name(str()),)) if word in _BOARD_STACKS:
                    term = Call("stack", (), term.type, _BOARD_STACKS[word].name)
                case Each() if (simpler := sifted(term)) is not term:
                    term = simpler
                case _:
                    break
        return term, scope

    def _at_hand(self, term: Term, scope: WorkedOut) -> Slot | None:
        match term:
            case _ if term in scope.known:
                return scope.known[term]
            case _ if term == PLAYERS:
                return self.code.constant(self.program.players)
            case Number(value):
                return self.code.constant(value)
            case Name(name, kind) if kind.sort in KIND_NAMES:
                numbers = self.program.numbers[KIND_NAMES[kind.sort]]
                return self.code.constant(numbers.get(name or "", NONE))
            case Name(name):
                return self.code.constant(NONE if name is None else 0)
            case Variable() if term.type != FEATURE:
                return self.variable(term)
            case Call("counter", (), kind, str(name)) if kind != FEATURE:
                return self.counters[name]
            case Call("first", (Call("pieces of a kind", (), name=str(kind)),)):
                return self.code.constant([*self.program.piece_numbers[kind, NOBODY], NONE][0])
            case Listed((Call("first", (Call("pieces of a kind", (), name=str(kind)),)),)):
                return self.code.constant_list(self.program.piece_numbers[kind, NOBODY][:1])
            case Listed((Number(value),)):
                return self.code.constant_list([value])
            case Call("count", (items,)):
                return self._count(items, scope.ordered(False))
        return None

    def _count(self, items: Term, scope: WorkedOut) -> Slot:
        """A list begins with its length."""
        items, scope = self._opened(items, scope)
        if isinstance(items, Call) and f"count of {items.word}" in MEANINGS:
            return self._word(items, "count of ", NUMBER, scope, self.code.passing.take())
        return self.value(items, scope)

    def _copy(self, out: Slot, source: Slot, kind: Type) -> None:
        if kind.many:
            self._begin_list(out, kind, may_repeat=False)
        self.code.add(sums.add_items if kind.many else sums.copy, out=out, a=source)

    def _compare(self, test: Term, scope: WorkedOut, out: Slot) -> None:
        left, when, right = comparison(test)
        a, b = self.value(left, scope), self.value(right, scope)
        self.code.add(sums.compare, out=out, a=a, when=when, b=b)

    def _choice(self, choice: Choice, scope: WorkedOut, out: Slot) -> None:
        otherwise, after = Label(), Label()
        self.jump_if(choice.condition, False, otherwise, scope)
        self.value(choice.then, scope, out)
        self.code.jump(after)
        self.code.here(otherwise)
        self.value(choice.otherwise, scope, out)
        self.code.here(after)

    def _call(self, call: Call, scope: WorkedOut, out: Slot) -> None:
        code = self.code
        if call.word in ("same", "exists"):
            self._compare(call, scope, out)
        elif call.word == "among":
            item, items = (self.value(arg, scope.ordered(False)) for arg in call.args)
            code.add(sums.among, out=out, a=item, b=items)
        elif call.word in _PATTERNS:
            *others, marked = (self.value(arg, scope) for arg in call.args)
            a = others[0] if others else marked
            code.add(_PATTERNS[call.word], out=out, a=a, b=marked, c=ONTO[call.name or ""])
        elif call.word == "first":
            listed, scope = self._opened(call.args[0], scope.ordered(True))
            if isinstance(listed, Call) and f"first of {listed.word}" in MEANINGS:
                self._word(listed, "first of ", call.type, scope, out)
            else:
                code.add(sums.first, out=out, a=self.value(listed, scope), c=_nothing(call.type))
        else:
            self._word(call, "", call.type, scope, out)
            if (call.word, call.type) == ("counter", FEATURE):
                self._apply("segment.feature", out, out, NONE)

    def _word(self, call: Call, prefix: str, gives: Type, scope: WorkedOut, out: Slot) -> Slot:
        code, meaning = self.code, MEANINGS[prefix + call.word]
        args = [self._argument(arg, call, scope) for arg in call.args] or [code.constant(0)]
        b = args[1] if len(args) > 1 else code.constant(self._named(call, meaning.sifts))
        code.add(meaning.function, out=out, a=args[0], b=b, c=_nothing(gives))
        if scope.needs_order and not meaning.is_in_order:
            code.add(sums.put_in_order, out=out, c=_AGES.get(gives.sort, sums.BY_NUMBER))
        return out

    def _apply(self, key: str, out: Slot, thing: Slot, nothing: int) -> None:
        self.code.add(MEANINGS[key].function, out=out, a=thing, b=self.code.constant(0), c=nothing)

    def _argument(self, arg: Term, call: Call, scope: WorkedOut) -> Slot:
        if not takes_any_segment(call) or arg in scope.known:
            return self.value(arg, scope)
        if isinstance(arg, Variable):
            return self.variable(arg)
        return self.value(without_finding(arg), scope)

    def _named(self, call: Call, sifts: bool) -> int | Slot:
        program, name = self.program, call.name or ""
        if call.word in PRINTED:
            if (key := (call.word, call.name)) not in self.printed:
                numbers = by_kind(program.rules, *key).values()
                self.printed[key] = self.code.constant_list(list(numbers))
            return self.printed[key]
        if call.word == "seat.pieces":
            return wanted_pieces(program, name.split())
        if sifts:
            return set_of(program, "terrain", [name] if name else program.rules.tileset.terrains)
        match call.word.rpartition(".")[2]:
            case "stack" | "home" if call.name:
                named = supply_name(name) if call.word == "home" else name
                return program.stack_numbers[named, 1 if call.args else NOBODY]
            case "counter":
                return self.counters.get(name, NONE)  # Some goods are never collected.
            case "reached by spreading":
                return [phase.name for phase in program.rules.phases].index(name)
            case "symbol" | "shows" | "pieces of a kind" | "first of pieces of a kind" as word:
                return program.numbers[{"symbol": word, "shows": "terrain"}.get(word, "piece")][
                    name
                ]
        return 0

    def _begin_list(self, out: Slot, kind: Type, *, may_repeat: bool) -> Slot | int:
        """The list's marks, if it needs any to leave out nothing and repeated things."""
        needs_marks = may_repeat and kind.sort != "number"
        marks = self.code.marks.take(self.code.most[kind.sort] + 1) if needs_marks else 0
        self.code.add(sums.begin_list, out=out, c=marks)
        return marks

    def _add(self, out: Slot, marks: Slot | int, term: Term, scope: WorkedOut) -> None:
        adding = sums.add_items if term.type.many else sums.add_item
        self.code.add(adding, out=out, a=self.value(term, scope), c=marks)

    def _each(self, each: Each, scope: WorkedOut, out: Slot) -> None:
        code, fold, done = self.code, each.fold, Label()
        items, test = self._filtered(each, scope.ordered(scope.needs_order and each.type.many), out)
        if fold == "list" and test is None and self._listed_at_once(each, items, scope, out):
            return
        if fold in _FOLD_SIGNS and test is None and self._folded_at_once(each, items, scope, out):
            return
        item, best = code.passing.take(), code.passing.take()
        marks: Slot | int = 0
        inner = scope.knowing({each.variable: item})
        if each.type.many:
            may_repeat = fold == "list" and each.value != each.variable
            marks = self._begin_list(out, each.type, may_repeat=may_repeat)
        else:
            self._copy(out, code.constant(int(fold == "all")), NUMBER)
        if fold in ("min", "max"):
            self._copy(best, code.constant(0), NUMBER)
        with self.each_of(items, item) as onward:
            if test:
                self.jump_if(test, False, onward, inner)
            if fold == "list":
                self._add(out, marks, each.value, inner)
            elif fold == "most":
                code.add(sums.add_if_best, out=out, a=item, b=self.value(each.value, inner), c=best)
            elif fold in ("any", "all"):
                self.jump_if(each.value, fold == "all", onward, inner)
                code.add(sums.copy, done, out=out, a=code.constant(int(fold == "any")))
            else:
                self._fold_in(fold, self.value(each.value, inner), out, best, onward)
        code.here(done)

    def _filtered(self, each: Each, scope: WorkedOut, out: Slot) -> tuple[Slot, Term | None]:
        """The items that pass the tests which need no loop, and the other tests."""
        code, done, room = self.code, Label(), self.room(each.items)
        at_once, rest = split_tests(each.variable, tests_in(each.test and plain(each.test)))
        if not at_once:
            return self.value(each.items, scope), making.all_of(*rest)
        is_all = not rest and (each.fold, each.value) == ("list", each.variable)
        items = self.value(each.items, scope, out if is_all else self.new_place(each.items))
        for words, when, right in at_once:
            if len(at_once) > 1 and words is at_once[0].words:
                code.jump_if(items, sums.EQUAL, code.constant(0), done)
            bound = self.value(right, scope)
            if len(words) == 1:
                self._of_each(words[0], items, items, scope, when=when, d=bound)
            else:
                column = self.column(words, items, room, scope)
                code.add(sums.keep, out=items, a=items, b=column, when=when, d=bound)
        code.here(done)
        return items, making.all_of(*rest)

    def _listed_at_once(self, each: Each, items: Slot, scope: WorkedOut, out: Slot) -> bool:
        words = words_on(each.variable, plain(each.value))
        if words is not None and items is not out:
            if words and each.type == NUMBER.several:
                column = self.column(words[:-1], items, self.room(each.items), scope)
                self._of_each(words[-1], column, out, scope)
                return True
            column = self.column(words, items, self.room(each.items), scope)
            marks = self._begin_list(out, each.type, may_repeat=True)
            self.code.add(sums.add_items, out=out, a=column, c=marks)
        return words is not None

    def _folded_at_once(self, each: Each, items: Slot, scope: WorkedOut, out: Slot) -> bool:
        words = words_on(each.variable, plain(each.value))
        if words is not None:
            column = self.column(words, items, self.room(each.items), scope)
            self.code.add(sums.fold, out=out, a=column, c=_FOLD_SIGNS[each.fold])
        return words is not None

    def column(
        self, words: list[Call], items: Slot, room: int, scope: WorkedOut = OUTERMOST
    ) -> Slot:
        """For every item, what some words give, each asked of what the last gave."""
        for call in words:
            self._of_each(call, items, items := self.code.passing.take(room + 2), scope)
        return items

    def _of_each(
        self, call: Call, items: Slot, out: Slot, scope: WorkedOut, **test: object
    ) -> None:
        named = self.code.constant(self._named(call, sifts=False))
        b = self.value(call.args[1], scope) if len(call.args) > 1 else named
        fields: dict[str, Any] = {"out": out, "a": items, "b": b, "c": _nothing(call.type), **test}
        self.code.add(MEANINGS[call.word].function, table=WORD_OF_EACH, **fields)

    def _fold_in(self, fold: str, value: Slot, out: Slot, has_begun: Slot, onward: Label) -> None:
        code, later = self.code, Label()
        if fold != "sum":
            code.jump_if(has_begun, WHEN["!="], code.constant(0), later)
            self._copy(has_begun, code.constant(1), NUMBER)
            code.add(sums.copy, onward, out=out, a=value)
        code.here(later)
        code.add(sums.operate, out=out, a=out, b=value, c=_FOLD_SIGNS[fold])


def _nothing(kind: Type) -> int:
    return 0 if kind == NUMBER else NONE
