"""From a formula's text to its typed tree. The text is parsed with `ast` and is never run."""

import ast
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import count, pairwise

from tilekit.language import making, patterns, remedies
from tilekit.language.meanings import Meanings, MisuseError
from tilekit.language.patterns import Pattern
from tilekit.language.scope import FormulaError, Scope, Written
from tilekit.language.words import FUNCTIONS, ROW_WORDS, WORDS
from tilekit.model.terms import (
    CELL,
    KINDS,
    NUMBER,
    SPACE,
    Call,
    Choice,
    Each,
    Fold,
    Listed,
    Named,
    Number,
    Operation,
    Term,
    Type,
    Variable,
    depth_of,
    nothing,
)
from tilekit.model.words import counted, did_you_mean, listed, plural

LONGEST_FORMULA = 500
MOST_TERMS = 200
MOST_TERMS_WRITTEN_OUT = 5_000
DEEPEST_TERM = 120
"""These two are with every word that it uses put in. The second keeps within Python's stack."""

SPLIT = "Split it over several scoring rows, or several steps."
_SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%",
    ast.And: "and", ast.Or: "or",
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
}  # fmt: skip
_FOLDS: dict[str, Fold] = {fold: fold for fold in ("sum", "min", "max", "any", "all", "most")}
_OF_THE_BOARD = "Write a list such as board.cells(KIND)."
_PATTERN_FORMS = {
    "groups": "Write count(groups(LIST)), or go through them: max(g for g in groups(LIST)).",
    "lines": "Write count(lines(LIST)), or go through them: max(run for run in lines(LIST)).",
    "reach": "Write reach(FROM, LIST).",
    "best_split": "Write best_split(LIST, [2, 5, 9]).",
}


class _TooLongError(Exception):
    pass


def parse_term(written: Written, scope: Scope, wanted: str = "anything") -> Term:
    """A formula as a `number`, as a `test`, or as `anything` that it is."""
    parser = _Parser(written, scope, count())
    try:
        read = {"number": parser.number, "test": parser.test, "anything": parser.term}[wanted]
        term = read(parser.syntax())
    except (RecursionError, _TooLongError):
        if not scope.names.words:
            raise too_many_terms(written) from None
        message = "this formula is too long once its words are written out"
        limit = f"the limit is {MOST_TERMS_WRITTEN_OUT:,} numbers, names and signs"
        raise FormulaError(f"{message}: {limit}", SPLIT) from None
    if depth_of(term) > DEEPEST_TERM:
        message = f"this formula has too many parts inside each other: the limit is {DEEPEST_TERM}"
        raise FormulaError(message, SPLIT)
    return term


def parts_written(written: Written, scope: Scope) -> tuple[tuple[str, Term], ...]:
    """What a sound formula's signs join, other than plain numbers and kinds."""
    parser, parts = _Parser(written, scope, count()), {}
    waiting: list[ast.AST] = [parser.syntax()]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.BoolOp | ast.BinOp | ast.UnaryOp | ast.Compare | ast.IfExp):
            waiting += reversed(list(ast.iter_child_nodes(node)))
        elif isinstance(node, ast.expr) and not isinstance(node, ast.Constant):
            with suppress(FormulaError):
                parts[parser.typed(node)] = parser.term(node)
    return tuple(parts.items())


def too_many_terms(written: Written) -> FormulaError:
    message = f"a formula may have {MOST_TERMS} numbers, names and signs at most"
    return FormulaError(message, SPLIT, written)


def described(kind: Type) -> str:
    """`a seat`, `a list of tiles`."""
    noun, of, rest = kind.sort.partition(" of")
    return f"a list of {plural(noun)}{of}{rest}" if kind.many else f"a {kind.sort}"


def _is_row_count(node: ast.expr) -> bool:
    """A row's short words have always been numbers, so `tiles == around` compares two counts."""
    match node:
        case ast.IfExp(_, then, otherwise):
            return _is_row_count(then) and _is_row_count(otherwise)
        case ast.Call(ast.Name("touching")):
            return True
    return isinstance(node, ast.Name) and node.id in ROW_WORDS


@lru_cache(maxsize=512)
def _syntax(line: str) -> ast.expr:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(line, mode="eval").body


@dataclass(frozen=True)
class _Parser:
    written: Written
    scope: Scope
    terms_read: Iterator[int]

    @cached_property
    def line(self) -> str:
        return " ".join(self.written.text.splitlines()).strip()

    @property
    def meanings(self) -> Meanings:
        return Meanings(self.scope, self.other)

    def other(self, written: Written, scope: Scope) -> Term:
        parser = _Parser(written, scope, self.terms_read)
        return parser.term(parser.syntax())

    def syntax(self) -> ast.expr:
        if len(self.line) > LONGEST_FORMULA:
            message = f"a formula may be {LONGEST_FORMULA} characters long at most"
            raise FormulaError(message, SPLIT, self.written)
        try:
            return _syntax(self.line)
        except (SyntaxError, ValueError, MemoryError) as error:
            offset = max((getattr(error, "offset", None) or 1) - 1, 0)
            message = f'"{self.line}" is not a formula'
            raise FormulaError(
                message, remedies.for_syntax(self.line), self.written, offset
            ) from None

    def number(self, node: ast.expr) -> Term:
        return self.as_number(self.term(node), node)

    def as_number(self, term: Term, node: ast.expr) -> Term:
        """A list of things counts as its length."""
        if term.type == NUMBER:
            return term
        text = self.typed(node)
        if term.type.sort == "number":
            remedy = f"Say what to do with them: sum({text}), max({text}) or any({text})."
        elif term.type.many:
            return making.count(term)
        else:
            numbers = (w for w in WORDS.values() if w.gives == NUMBER and w.most != 1)
            parts = [f"{text}.{w.name}" for w in numbers if w.subject == term.type.sort]
            use = f"Use one of its numbers, such as {parts[0]}, or compare" if parts else "Compare"
            remedy = f"{use} it with ==."
            if plural(text) in self.meanings.bare_names():
                remedy = f"Did you mean {plural(text)}?"
        raise self.fault(node, f'"{text}" is {described(term.type)}, not a number', remedy)

    def test(self, node: ast.expr) -> Term:
        return self.as_test(self.term(node), node)

    def as_test(self, term: Term, node: ast.expr) -> Term:
        """A thing holds if it is there."""
        is_thing = term.type != NUMBER and not term.type.many
        return making.exists(term) if is_thing else self.as_number(term, node)

    def term(self, node: ast.expr) -> Term:
        if next(self.terms_read) > MOST_TERMS_WRITTEN_OUT:
            raise _TooLongError
        match node:
            case ast.Constant(int(value)) if not isinstance(value, bool):
                return Number(value)
            case ast.Constant(float()):
                remedy = "For a half, write `// 2`."
                raise self.fault(node, "formulas work in whole numbers", remedy)
            case ast.Name():
                return self.name(node)
            case ast.Attribute():
                return self.part(self.term(node.value), node)
            case ast.BinOp(_, ast.Div(), _):
                remedy = "Write `//`, which rounds down."
                raise self.fault(node, "`/` would give a fraction", remedy)
            case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
                return Operation(_SIGNS[type(sign)], self.number(left), self.number(right))
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.number(operand)
            case ast.UnaryOp(ast.USub(), operand):
                return Operation("-", Number(0), self.number(operand))
            case ast.UnaryOp(ast.Not(), operand):
                return making.negated(self.test(operand))
            case ast.BoolOp(sign, values):
                return making.chained(_SIGNS[type(sign)], [self.test(value) for value in values])
            case ast.Compare(left, signs, rest):
                pairs = zip(signs, pairwise([left, *rest]), strict=True)
                return making.chained("and", [self.comparison(s, *pair) for s, pair in pairs])
            case ast.IfExp():
                return self.choice(node)
            case ast.List([_, *_]):
                return self.listed(node)
            case ast.ListComp() | ast.GeneratorExp():
                return self.each("list", node)
            case ast.Call(
                ast.Name() | ast.Attribute() | ast.Call() | ast.ListComp() | ast.List(), [_, *_], []
            ):
                return self.call(node)
        text = self.typed(node)
        raise self.fault(node, f'a formula can\'t have "{text}"', remedies.for_syntax(text))

    def name(self, node: ast.Name, *, is_called: bool = False) -> Term:
        name, meanings = self.typed(node), self.meanings
        with self.blaming(node):
            if found := meanings.bare(name, is_called=is_called):
                return found
        if name == "was" and self.written.was:
            return self.other(self.written.was, self.scope)
        raise self.unknown(node, name, is_called)

    def unknown(self, node: ast.Name, name: str, is_called: bool) -> FormulaError:
        meanings = self.meanings
        if name == "was":
            remedy = "`was` is for changing a formula of the game that this file adds to."
            return self.fault(node, "there is no earlier formula here for `was` to mean", remedy)
        if name == "touching" and is_called:
            remedy = "Use it in a row that scores a feature or a piece, or write feature.touching."
            return self.fault(node, "touching needs a feature, and this formula has none", remedy)
        if is_called and not meanings.owners_of(name):
            remedy = remedies.for_function(name, meanings)
            return self.fault(node, f'there is no function "{name}"', remedy)
        remedy = remedies.for_name(name, meanings)
        return self.fault(node, f'this formula has no name "{name}" to use', remedy)

    def part(self, whole: Term, node: ast.Attribute) -> Term:
        name = self.last_name(node)
        with self.blaming(node):
            if found := self.meanings.part(whole, name):
                return found
        message = f'{described(whole.type.one)} has no part "{name}"'
        remedy = remedies.for_part(self.typed(node.value), whole.type, name, self.meanings)
        if whole.type.sort == "number":
            message, remedy = (
                f'a formula can\'t have "{self.typed(node)}"',
                "A number has no parts.",
            )
        raise self.fault(node, message, remedy, skip=len(self.typed(node)) - len(name))

    def comparison(self, sign: ast.cmpop, left: ast.expr, right: ast.expr) -> Term:
        if isinstance(sign, ast.IsNot | ast.NotIn):
            plain = ast.Is() if isinstance(sign, ast.IsNot) else ast.In()
            return making.negated(self.comparison(plain, left, right))
        one = self.term(left)
        if isinstance(sign, ast.Is):
            if one.type.many or one.type == NUMBER:
                is_sum = one.type == NUMBER or self.kind_name(right) is None
                remedy = "Write ==." if is_sum else "Write LIST(KIND) to keep a kind."
                message = f'`is` asks about one thing, and "{self.typed(left)}" is'
                raise self.fault(left, f"{message} {described(one.type)}", remedy)
            return self.trait(one, right)
        if isinstance(sign, ast.In):
            items = making.as_list(self.term(right))
            self.expect(left, one, items.type.one, "Ask about one thing of the list's sort.")
            return making.among(one, items)
        if one.type.many or one.type == NUMBER or not isinstance(sign, ast.Eq | ast.NotEq):
            other = self.term(right)
            is_of_lists = one.type.many and other.type != NUMBER
            are_counts = _is_row_count(left) and _is_row_count(right)
            if isinstance(sign, ast.Eq | ast.NotEq) and is_of_lists and not are_counts:
                remedy = "Write `a in list` for a member, or count(a) == count(b) for lengths."
                raise self.fault(left, "lists can't be compared with == or !=", remedy)
            numbers = self.as_number(one, left), self.as_number(other, right)
            return Operation(_SIGNS[type(sign)], *numbers)
        is_same = making.same(one, self.alike(right, one))
        return is_same if isinstance(sign, ast.Eq) else making.negated(is_same)

    def alike(self, node: ast.expr, one: Term) -> Term:
        """What a thing is compared with."""
        name = self.kind_name(node)
        if name == "nothing":
            remedy = "Write `not THING` to ask that it is nothing, or THING alone that it is there."
            raise self.fault(node, "a comparison can't ask for `nothing`", remedy)
        if one.type in KINDS and name is not None:
            return self.meanings.kind_named(one.type, name) or self.same_sort(node, one.type)
        if name in self.meanings.kinds_of(one.type.sort) and not self.meanings.bare(name or ""):
            raise self.fault(node, f"{name} is a kind, not one thing", f"Write `is {name}`.")
        return self.same_sort(node, one.type)

    def same_sort(self, node: ast.expr, kind: Type) -> Term:
        return self.expect(node, self.term(node), kind, "Compare things of one sort.")

    def trait(self, thing: Term, node: ast.expr, *, is_first: bool = True) -> Term:
        """Whether a thing is, shows or has what a name says."""
        if self.typed(node) in self.meanings.names.terrains:
            # Format 1 takes any terrain as it is typed, as in `touching(open-sea)`.
            node = ast.copy_location(ast.Name(self.typed(node)), node)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return making.negated(self.trait(thing, node.operand))
        name, meanings = self.kind_name(node), self.meanings
        if isinstance(node, ast.Attribute) and (kind := self.term(node)).type in KINDS:
            if found := meanings.like_kind(thing, kind):
                return found
            message = f"no {thing.type.sort} shows anything with the name of a {kind.type.sort}"
            raise self.fault(node, message, "Give a symbol or a terrain the same name.")
        if name is None:
            remedy = "For any other test, write [x for x in LIST if TEST]."
            if isinstance(node, ast.Constant):
                remedy = f"If that is a name, put it in quotes: '{self.typed(node)}'."
            elif isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And):
                remedy = "Put a comma in place of `and`."
            raise self.fault(node, "only a name can stand here", remedy)
        if name == "finished" and not is_first and thing.type.sort == "feature":
            return making.word("feature.finished", thing)
        chosen = self.scope.chosen.get(name)
        with self.blaming(node):
            found = meanings.kind_test(thing, name)
            if isinstance(chosen, Variable) and chosen.type in KINDS:
                found = found or meanings.like_kind(thing, chosen)
            found = found or meanings.part(thing, chosen if isinstance(chosen, str) else name)
            if found:
                return self.as_test(found, node)
            if (other := meanings.bare(name)) and other.type == thing.type:
                return making.same(thing, other)
        sort = thing.type.sort
        remedy = did_you_mean(name, [*meanings.kinds_of(sort), *meanings.part_names(sort)])
        what = "terrain" if sort in ("feature", "segment") else "kind"
        raise self.fault(node, f'there is no {what} "{name}", nor such a part of a {sort}', remedy)

    def choice(self, node: ast.IfExp) -> Term:
        condition, nodes = self.test(node.test), (node.body, node.orelse)
        then, otherwise = (None if self.typed(n) == "nothing" else self.term(n) for n in nodes)
        then = then or nothing(otherwise.type if otherwise else NUMBER)
        otherwise = otherwise or nothing(then.type)
        if then.type.sort != otherwise.type.sort or NUMBER in (then.type, otherwise.type):
            then, otherwise = self.as_number(then, nodes[0]), self.as_number(otherwise, nodes[1])
        elif then.type != otherwise.type:
            then, otherwise = making.as_list(then), making.as_list(otherwise)
        return Choice(condition, then, otherwise)

    def listed(self, node: ast.List) -> Term:
        items = [self.term(item) for item in node.elts]
        for item, written in zip(items, node.elts, strict=True):
            if item.type.sort != items[0].type.sort:
                self.expect(written, item, items[0].type, "A list holds things of one sort.")
        return Listed(tuple(items), items[0].type.several)

    def each(
        self, fold: Fold, node: ast.ListComp | ast.GeneratorExp, *, counts: bool = False
    ) -> Term:
        """With `counts`, each group or line that passes the tests is worth 1."""
        match node.generators:
            case [ast.comprehension(ast.Name() as name, source, tests, 0)]:
                pattern = self.pattern(source)
            case _:
                remedy = "Write [VALUE for NAME in LIST if TEST], with one `for`."
                raise self.fault(node, f'a formula can\'t have "{self.typed(node)}"', remedy)
        if pattern and fold == "most":
            raise self.fault(node, f"most can't go through {pattern.function}", "Use max.")
        if pattern:
            item, scope = pattern.members(self.typed(name)), self.scope.deeper(pattern.VARIABLES)
        else:
            items, scope = making.as_list(self.term(source)), self.scope.deeper()
            item = self.meanings.fresh(items.type.one, self.typed(name))
        inner = replace(self, scope=scope.choosing(item))
        read = {"list": inner.term, "any": inner.test, "all": inner.test}.get(fold, inner.number)
        value = making.TRUE if counts else read(node.elt)
        test = making.all_of(*map(inner.test, tests))
        return (
            pattern.each(fold, item, value, test)
            if pattern
            else Each(fold, item, items, value, test)
        )

    def pattern(self, node: ast.expr) -> Pattern | None:
        match node:
            case ast.Call(ast.Name(name), [things], []) if name in patterns.LOOPED:
                if name not in self.scope.names.words:
                    return Pattern(name, self.on_the_map(name, things), self.meanings.fresh)
        return None

    def on_the_map(self, function: str, node: ast.expr) -> Term:
        things, sorts = making.as_list(self.term(node)), patterns.GOES_WITH[function]
        if things.type.sort not in sorts:
            message = f"{function} needs {listed(map(plural, sorts), 'or')}, not"
            remedy = f"Write {self.typed(node)}.cells." * (things.type.sort in ("tile", "feature"))
            raise self.fault(node, f"{message} {plural(things.type.sort)}", remedy or _OF_THE_BOARD)
        return things

    def pattern_function(self, name: str, node: ast.Call) -> Term:
        match name, node.args:
            case "reach", [start, through]:
                things, first = self.on_the_map(name, through), making.as_list(self.term(start))
                remedy = "Start from things of the list's own sort."
                return patterns.reach(self.expect(start, first, things.type, remedy), things)
            case "best_split", [whole, ast.List([_, *_] as entries)]:
                table = Listed(tuple(map(self.number, entries)), NUMBER.several)
                parted = self.on_the_map(name, whole)
                return Call(name, (table, parted), NUMBER, parted.type.sort)
        raise self.fault(node, f"{name} can't be used like this", _PATTERN_FORMS[name])

    def call(self, node: ast.Call) -> Term:
        words, callee = self.scope.names.words, node.func
        if isinstance(callee, ast.Name):
            name, subject = self.typed(callee), self.scope.subject
            if subject and self.takes(key := f"{subject.type.sort}.{name}"):
                return self.own_word(node, key, subject)
            if self.takes(name):
                return self.own_word(node, name, None)
            if name not in words and (name in FUNCTIONS or (name in WORDS and WORDS[name].takes)):
                return self.function(name, node)
            return self.kept(self.name(callee, is_called=True), node)
        if isinstance(callee, ast.Attribute):
            whole = self.term(callee.value)
            key = f"{whole.type.sort}.{self.last_name(callee)}"
            if self.takes(key) and not whole.type.many:
                return self.own_word(node, key, whole)
            return self.kept(self.part(whole, callee), node)
        return self.kept(self.term(callee), node)

    def takes(self, key: str) -> bool:
        return key in self.scope.names.words and bool(self.scope.names.words[key].takes)

    def own_word(self, node: ast.Call, key: str, subject: Term | None) -> Term:
        args: list[Term | str] = []
        for arg in node.args:
            name = self.kind_name(arg) or ""
            name = chosen if isinstance(chosen := self.scope.chosen.get(name), str) else name
            is_kind = name not in self.scope.chosen and self.meanings.is_kind(name)
            args.append(name if is_kind else self.term(arg))
        with self.blaming(node):
            return self.meanings.own_word(key, subject, args)

    def kept(self, items: Term, node: ast.Call, skip: int = 0) -> Each:
        """`items(a, b)`: those that are, show or have each name."""
        if items.type.sort == "number":
            message = f'"{self.typed(node.func)}" is a number, so no brackets can follow it'
            raise self.fault(node, message, "To multiply, write *.")
        item, names = self.meanings.fresh(items.type.one), node.args[skip:]
        inner = replace(self, scope=self.scope.deeper())
        tests = (inner.trait(item, name, is_first=name is node.args[0]) for name in names)
        brackets = tuple(map(self.typed, names))
        return Each("list", item, making.as_list(items), item, making.all_of(*tests), brackets)

    def function(self, name: str, node: ast.Call) -> Term:
        match name, node.args:
            case "touching_symbols", _:
                return self.touching_symbols(node)
            case _ if name in patterns.GOES_WITH:
                return self.pattern_function(name, node)
            case "count", [over] if pattern := self.pattern(over):
                return pattern.each("sum", pattern.members("it"), making.TRUE, None)
            case "count", [ast.GeneratorExp(ast.Name(), [loop]) as over] if self.pattern(loop.iter):
                return self.each("sum", over, counts=True)
            case "min" | "max", [_, _, *_]:
                return making.chained(name, [self.number(arg) for arg in node.args])
            case "by_table", [index, ast.List([_, *_]) as entries]:
                return self.by_table(index, entries)
            case "by_table", _:
                message = "by_table needs a number and a list of numbers"
                raise self.fault(node, message, "Write by_table(n, [1, 3, 6]).")
            case _, [ast.GeneratorExp() | ast.ListComp() as over] if name in _FOLDS:
                return self.each(_FOLDS[name], over)
            case _, [over] if name in FUNCTIONS and name != "most":
                return self.of_list(name, over)
        if name in FUNCTIONS:
            remedy = f"Write {name}({'LIST' if name != 'most' else 'VALUE for NAME in LIST'})."
            raise self.fault(node, f"{name} needs one list", remedy)
        takes = WORDS[name].takes
        remedy = f"Write {name}({', '.join(kind.sort.upper() for kind in takes)})."
        if len(node.args) != len(takes):
            message = f"{name} needs {counted(len(takes), 'thing')} in its brackets"
            raise self.fault(node, message, remedy)
        args = [self.term(arg) for arg in node.args]
        for written, arg, kind in zip(node.args, args, takes, strict=True):
            if (arg.type, kind) != (SPACE, CELL):
                self.expect(written, arg, kind, remedy)
        return making.word(name, *args)

    def of_list(self, name: str, node: ast.expr) -> Term:
        items = self.term(node)
        if name in ("min", "max") and items.type != NUMBER.several:
            remedy = f"Write {name}(a, b), or {name}(VALUE for NAME in LIST)."
            raise self.fault(node, f"{name} needs two values or more, or a list of numbers", remedy)
        if name == "sum":
            self.expect(node, items, NUMBER.several, "Write sum(VALUE for NAME in LIST), or count.")
        elif items.type == NUMBER:
            raise self.fault(node, f"{name} needs a list, and this is a number", f"Drop {name}.")
        items = making.as_list(items)
        if name in ("count", "first"):
            return making.count(items) if name == "count" else making.first(items)
        item = self.meanings.fresh(items.type.one)
        return Each(_FOLDS[name], item, items, self.as_test(item, node))

    def by_table(self, index: ast.expr, entries: ast.List) -> Term:
        number, inner = self.meanings.fresh(NUMBER, "n"), replace(self, scope=self.scope.deeper())
        *early, body = (Number(0), *map(inner.number, entries.elts))
        for place, entry in reversed(list(enumerate(early))):
            body = Choice(Operation("<=", number, Number(place)), entry, body)
        return Named("by_table", ((number, self.number(index)),), body)

    def touching_symbols(self, node: ast.Call) -> Term:
        subject, symbols = self.scope.subject, self.scope.names.symbols
        if subject is None or f"{subject.type.sort}.touching" not in WORDS:
            remedy = "Use it in a row that scores a feature or a piece."
            message = "touching_symbols needs a feature, and this formula has none"
            raise self.fault(node, message, remedy)
        if (symbol := self.typed(node.args[0])) not in symbols:
            remedy = did_you_mean(symbol, symbols)
            raise self.fault(node.args[0], f'there is no symbol "{symbol}"', remedy)
        beside = self.kept(making.word(f"{subject.type.sort}.touching", subject), node, skip=1)
        return replace(beside, fold="sum", value=making.symbol_of(beside.variable, symbol))

    def expect(self, node: ast.expr, term: Term, kind: Type, remedy: str) -> Term:
        if term.type != kind:
            message = f'"{self.typed(node)}" is {described(term.type)}, not {described(kind)}'
            way = remedies.way_to(self.typed(node), term.type, kind)
            raise self.fault(node, message, way or remedy)
        return term

    def kind_name(self, node: ast.expr) -> str | None:
        """A name, which may be in quotes if it has spaces or signs."""
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            return node.value
        return self.typed(node) if isinstance(node, ast.Name) else None

    def last_name(self, node: ast.Attribute) -> str:
        return self.typed(node).rpartition(".")[2].strip()

    def typed(self, node: ast.expr) -> str:
        """A part as the designer typed it, since Python folds some letters in names."""
        text = self.line.encode()[node.col_offset : node.end_col_offset].decode()
        return unicodedata.normalize("NFC", text)

    @contextmanager
    def blaming(self, node: ast.expr) -> Iterator[None]:
        try:
            yield
        except MisuseError as error:
            raise self.fault(node, error.message, error.remedy) from None

    def fault(self, node: ast.expr, message: str, remedy: str, skip: int = 0) -> FormulaError:
        offset = len(self.line.encode()[: node.col_offset].decode()) + skip
        return FormulaError(message, remedy, self.written, offset)
