"""Terms as phrases: a thing, a list, a test or a number. Each word's own comes from its `says`."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from tilekit.language.wording.forms import (
    COMPARISONS,
    conjuncts,
    is_either,
    is_laid,
    is_test,
    means_a_test,
    word_of,
)
from tilekit.language.wording.inlining import NotPlainError, long_words
from tilekit.language.wording.nouns import (
    Noun,
    chosen_name,
    counter_name,
    either,
    possessed,
    quoted,
    sort_noun,
    word_name,
)
from tilekit.language.words import WORDS, Word
from tilekit.model.rows import OWN_PIECES
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import PLACING, OutStep
from tilekit.model.terms import (
    KINDS,
    ME,
    NEW_TILE,
    NUMBER,
    PLAYERS,
    SEAT,
    Call,
    Choice,
    Each,
    Listed,
    Name,
    Named,
    Number,
    Operation,
    Term,
    Variable,
    joined_by,
    with_values,
    worked_out,
)
from tilekit.model.words import listed, one, spaced

_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
_SIGNS = {"+": "+", "-": "−", "*": "×"}
_GIVEN = {
    "drawn": "the drawn tile",
    "points": "the number of points just scored",
    "was": "the usual points",
}
_NOUN_PHRASE = re.compile(
    r"the (.+?)(?: ((?:of|on|under|with|next|joined|around|after|beside|facing|across)\b.*))?"
)
_HOLDERS = {"of {0}": "{0} has", "next to {0}": "{0} is next to"}
_COUNTABLE = ("open_ends", "matches")
_QUALITIES = {
    ("feature.finished", True): ("finished", ""),
    ("feature.finished", False): ("unfinished", ""),
    ("feature.unfinished", True): ("unfinished", ""),
    ("feature.unfinished", False): ("finished", ""),
    ("piece.mine", True): ("", "of yours"),
    ("piece.home", True): ("", "at home"),
    ("piece.placed", True): ("", "on the board"),
    ("piece.placed", False): ("", "off the board"),
}
"""The words before and after a noun that say that a test holds, or fails."""


@dataclass(frozen=True)
class Phrases:
    """Each method may raise NotPlainError."""

    own_words: Collection[str] = ()
    """The designer's words that are spelt out."""
    named_words: Collection[str] = ()
    """Those that the glossary explains."""
    goods: Collection[str] = ()
    single_pieces: Collection[str] = ()
    """The kinds of which there is only ever one."""
    stacks: Mapping[str, str] = field(default_factory=dict)
    """What those are that aren't plain stacks: a deck or a bag."""
    dice: Collection[str] = ()
    player_counts: Collection[int] = ()
    has_large_tiles: bool = False
    """Without them, players see no difference between a cell and the tile that lies there."""
    seats_go_out: bool = False
    staying_pieces: Collection[str] = ()
    names: Mapping[Term, str] = field(default_factory=dict)
    """What a row's subject and the items of loops are called."""

    @classmethod
    def of(cls, rules: Ruleset) -> "Phrases":
        single = [
            name
            for name, piece in rules.pieces.items()
            if piece.count == 1 and ("pieces", name) not in rules.varying
        ]
        bags = {name: "bag" for name, stack in rules.stacks.items() if stack.is_bag}
        named = rules.derived(long_words).keys()
        return cls(
            rules.words.keys() - named,
            named,
            rules.tileset.symbols,
            single,
            stacks=bags | dict.fromkeys(rules.decks, "deck"),
            dice=[name for name, counter in rules.counters.items() if counter.faces],
            player_counts=rules.player_counts,
            has_large_tiles=rules.tileset.has_large_tiles,
            seats_go_out=any(isinstance(step, OutStep) for step in rules.steps()),
            staying_pieces=[name for name, piece in rules.pieces.items() if piece.stays],
        )

    def by_players(self, term: Term) -> dict[int, int]:
        """A number for each count of players. It is empty if the number depends on more."""
        found = {n: worked_out(term, {PLAYERS: Number(n)}) for n in self.player_counts}
        fixed = {n: number.value for n, number in found.items() if isinstance(number, Number)}
        return fixed if len(fixed) == len(found) else {}

    def calling(self, term: Term, name: str) -> Self:
        return replace(self, names={**self.names, term: name})

    def thing(self, term: Term) -> str:
        key, args = word_of(term)
        match term:
            case Variable():
                return self._variable(term)
            case Named(word) if word in self.named_words:
                name, rest = word_name(word), args
                if "." in word:
                    name, rest = possessed(name, self.thing(args[0])), args[1:]
                return name + self._for(rest)
            case Name(name):
                return "the board" if term.type.sort == "board" else name or "nothing"
            case Choice(condition, then, otherwise):
                first, second = self.anything(then), self.anything(otherwise)
                return f"({first} if {self.clause(condition)}, otherwise {second})"
            case Call("first", (Call("pieces of a kind", owner, name=str(kind)),)) if (
                kind in self.single_pieces
            ):
                return self.owned(spaced(kind), *owner)
            case Call("first", (items,)):
                return f"the first {self.noun(items).singular()}"
            case Call("counter", owner, name=str(name)):
                return self.counter(name, term, *owner)
            case Call(word, (whole,), name=str(name)) if word.endswith(".value"):
                return possessed(quoted(name), self.thing(whole))
            case Named(word) if word.startswith("card.") and word not in WORDS:
                return possessed(quoted(word.removeprefix("card.")), self.thing(args[0]))
        if args and self._is_same_to_players(key, args[0]):
            return self.thing(args[0])
        return self._said(key, args)

    def anything(self, term: Term) -> str:
        if term.type.many:
            return self.things(term)
        return self.number(term, inner=True) if term.type == NUMBER else self.thing(term)

    def owned(self, noun: str, *owner: Term) -> str:
        return possessed(noun, self.thing(owner[0])) if owner else f"the {noun}"

    def counter(self, name: str, counter: Term, *owner: Term) -> str:
        if name in self.dice:
            return f"the last roll of the {quoted(name)} die"
        if name in self.goods or (counter.type == SEAT and not owner):
            return self.owned(spaced(name), *owner)
        return counter_name(name, self.thing(owner[0]) if owner else "", *owner)

    def stack(self, term: Term) -> str:
        assert isinstance(term, Call) and term.name
        return self.owned(self._stack_noun(term.name), *term.args)

    def things(self, term: Term) -> str:
        """All of a list."""
        match term:
            case Listed(items):
                return listed(map(self.anything, items)) or "nothing"
            case Choice() | Variable():
                return self.thing(term)
        return f"every {self.noun(term).singular()}"

    def any_of(self, term: Term) -> str:
        """One of a list, or the one thing."""
        if isinstance(term, Listed) and term.items:
            return listed(map(self.any_of, term.items), "or")
        if term.type.many:
            return self.noun(term).a()
        return self.anything(term)

    def one_from(self, term: Term) -> str:
        """The same, for what is taken from where it lies."""
        if term.type.many and not isinstance(term, Listed):
            noun = self.noun(term)
            return replace(noun, place=re.sub("^in ", "from ", noun.place)).a()
        return self.any_of(term)

    def noun(self, term: Term) -> Noun:
        """What an item of a list is."""
        key, args = word_of(term)
        match term:
            case Named(word, _, body) if word == OWN_PIECES:
                return self.noun(body)
            case Named(word) if word in self.named_words:
                return Noun(self._sort(term), f"in {self.thing(term)}")
            case Named("rivals") | Call("seat.rivals", (Variable("me"),)):
                return self._players("rival")
            case Named("seats"):
                return self._players("player")
            case Call("seat.seats", (first,)):
                return self._players("player").but(after=f"from {self.thing(first)} on")
            case Variable() if term in self.names:
                return Noun(self._sort(term), f"in {self.names[term]}")
            case Call("groups" | "lines" as pattern, (things,)):
                members = self.noun(things).but(before="connected" * (pattern == "groups"))
                return Noun(pattern[:-1], f"of {members.plural()}", members=members)
            case Call("reach", (start, through)):
                way = f"connected to {self.any_of(start)} by way of"
                return Noun(self._sort(term), f"{way} {self.noun(through).plural()}")
            case Call("stack"):
                return Noun(sort_noun(term), f"in {self.stack(term)}")
            case Call("pieces of a kind", owner, name=str(kind)):
                return Noun(spaced(kind), f"of {self._owner(owner[0])}" if owner else "")
            case Each("list", item, items, value, test) if item.type.many and value == item:
                patterns = self.kept(self.noun(items), item, test)
                of_any, of_all = f"in any {patterns.singular()}", f"in the {patterns.plural()}"
                return Noun(self._sort(term), of_any, of_all)
            case Each("list", item, items, value, test):
                return self._gathered(item, self.kept(self.noun(items), item, test), value, items)
            case Each("most", item, items, value, test):
                among = self.kept(self.noun(items), item, test)
                inner, name = self._naming(item, among)
                most = f"{inner.number(value, inner=True)} is the greatest among {among.plural()}"
                return replace(among, clauses=(*among.clauses, most), pronoun=name)
            case Listed(items) if items and all(item.type.many for item in items):
                return either([*map(self.noun, items)]) or self._among(term)
            case Listed(items) if items:
                return self._among(term)
            case Choice():
                return Noun(self._sort(term), f"among {self.thing(term)}")
        return self._noun_said(key, args)

    def kept(self, noun: Noun, item: Variable, test: Term | None) -> Noun:
        """Those for which a test holds."""
        for part in conjuncts(test):
            noun = self._qualified(noun, item, part) or self._with_clause(noun, item, part)
        return noun

    def countable(self, term: Term) -> Noun | None:
        """What a number counts, if it is a count."""
        key, args = word_of(term)
        match term:
            case Call("count", (items,)) if items.type.sort != "number":
                return self.noun(items)
            case Call(word, (whole,), name=str(symbol)) if word.endswith(".symbol"):
                return Noun(spaced(symbol), f"{_within(whole)} {self.thing(whole)}")
            case Each("sum", item, items, Number(1), test):
                return self.kept(self.noun(items), item, test)
            case Each("max", item, items, Call("count", (parts,)), test) if _is_size(parts, item):
                largest = self.kept(self.noun(items), item, test)
                largest = largest.but(before="longest" if largest.head == "line" else "largest")
                part = self._sort(parts)
                return Noun(part, f"in the {largest.singular()}")
            case Each("sum", item, items, Call(word, (whole,), name=str(symbol)), test):
                if word.endswith(".symbol") and whole == item:
                    bearer = self.kept(self.noun(items), item, test)
                    of_any, of_all = f"any {bearer.singular()}", f"the {bearer.plural()}"
                    within = _within(item)
                    return Noun(spaced(symbol), f"{within} {of_any}", f"{within} {of_all}")
        is_count = key in WORDS and WORDS[key].name in _COUNTABLE
        return self._noun_said(key, args) if is_count else None

    def number(self, term: Term, *, inner: bool = False) -> str:
        """`inner` brackets all but a single measure."""
        match term:
            case Number(value):
                return str(value).replace("-", "−")
            case Operation("-", Number(0), Number(value)):
                return self.number(Number(-value))
            case Operation("-", Number(0), right):
                text = f"−{self.number(right, inner=True)}"
            case Operation("//", left, right):
                over, under = (self.number(part, inner=True) for part in (left, right))
                text = f"{over} ÷ {under}, rounded down"
            case Operation("%", left, right):
                over, under = (self.number(part, inner=True) for part in (left, right))
                text = f"the remainder of {over} ÷ {under}"
            case Operation("min" | "max" as limit):
                parts = [self.number(part, inner=True) for part in joined_by(limit, term)]
                which = {"min": ("lesser", "least"), "max": ("greater", "greatest")}[limit]
                text = f"the {which[len(parts) > 2]} of {listed(parts)}"
            case Operation(sign, left, right) if sign in _SIGNS:
                first, second = self._operand(left, sign, True), self._operand(right, sign, False)
                text = f"{first} {_SIGNS[sign]} {second}"
            case _ if is_test(term):
                text = f"1 {self.condition(term)}, otherwise 0"
            case Choice(condition, then, otherwise):
                first = self.number(then, inner=True)
                second = self.number(otherwise, inner=not isinstance(otherwise, Choice))
                text = f"{first} {self.condition(condition)}, otherwise {second}"
            case Named("by_table", ((index, value),), body):
                below = "" if self.countable(value) else ", and 0 for less than 1"
                text = f"by {self.number(value, inner=True)}: {self._table(index, body)}{below}"
            case Call("best_split", (Listed(worths), things)):
                lengths = (f"{self.number(w, inner=True)} for {n}" for n, w in enumerate(worths, 1))
                text = (
                    f"the best total from parting the {self.noun(things).plural()} into straight "
                    f"runs, which are worth {listed(lengths)}"
                )
            case Each(fold) if not self.countable(term):
                text = self._folded(term, fold)
            case _:
                return self.measure(term)
        return f"({text})" if inner else text

    def measure(self, term: Term) -> str:
        match term:
            case Call("count", (Variable() as members,)) if members in self.names:
                return possessed("size", self.names[members])
        noun = self.countable(term)
        return f"the number of {noun.plural()}" if noun else self.thing(term)

    def condition(self, term: Term) -> str:
        return f"if {self.clause(term)}"

    def clause(self, term: Term, holds: bool = True) -> str:
        """That a test holds, or that it fails."""
        match term:
            case Operation("==" | "!=" as sign, test, Number(0)):
                return self.clause(test, holds == (sign == "!="))
            case Operation("and" | "or" as link):
                return self._joined(link, term, holds)
            case Operation(sign, left, right) if sign in COMPARISONS:
                return self._comparison(sign if holds else _OPPOSITES[sign], left, right)
            case Named(word) if word in self.named_words and means_a_test(term):
                return self._own_test(term, holds)
            case Number(value):
                return "that is always so" if bool(value) == holds else "that is never so"
            case Each("any" | "all" as fold, item, Each("list") as numbers, value, None) if (
                numbers.value.type == NUMBER
            ):
                asked = with_values(value, {item: numbers.value})
                return self.clause(replace(numbers, fold=fold, value=asked), holds)
            case Each("any" | "all" as fold, item, items, value, test):
                asked = value if fold == "any" else Operation("==", value, Number(0))
                noun = self.kept(self.kept(self.noun(items), item, test), item, asked)
                return _there_is(noun, holds == (fold == "any"))
            case Call("count", (items,)) if word_of(items)[0] == "stack":
                return f"{self.stack(items)} is {'not ' * holds}empty"
            case Call(word, (whole,), name=str(name)) if word.endswith(".symbol"):
                has = one(spaced(name)) if holds else f"no {spaced(name)}"
                return f"{self.thing(whole)} has {has}"
        if is_test(term):
            return self._fact(term, holds)
        if counted := self.countable(term):
            return _there_is(counted, holds)
        return f"{self.number(term, inner=True)} is {'not ' * holds}0"

    def _variable(self, variable: Variable) -> str:
        if variable in self.names:
            return self.names[variable]
        if variable in (ME, NEW_TILE):
            return "you" if variable == ME else "the new tile"
        if variable in PLACING.values():
            return f"that {self._sort(variable)}"
        if variable.scope.startswith("rule ") or variable.name == "was":
            return _GIVEN.get(variable.name, f"the {self._sort(variable)} in question")
        return chosen_name(variable)

    def _for(self, args: tuple[Term, ...]) -> str:
        return f" for {listed(map(self.anything, args))}" if args else ""

    def _own_test(self, use: Named, holds: bool) -> str:
        """A part may be taken for an adjective, unless it ends like a verb."""
        key, args = word_of(use)
        name = word_name(key)
        if "." in key and not key.endswith("s"):
            return f"{self._is(args[0])} {'not ' * (not holds)}{name}{self._for(args[1:])}"
        return f"{name} {'holds' if holds else 'does not hold'}{self._for(args)}"

    def _owner(self, seat: Term) -> str:
        return "yours" if seat == ME else self.thing(seat)

    def _players(self, head: str) -> Noun:
        return Noun(head).but(before="remaining" * self.seats_go_out)

    def _among(self, items: Term) -> Noun:
        return Noun(self._sort(items), f"among ({self.things(items)})")

    def _sort(self, term: Term) -> str:
        return "cell" if self.has_large_tiles and term.type.sort == "cell" else sort_noun(term)

    def _is_same_to_players(self, key: str, whole: Term) -> bool:
        is_same = key == "cell.tile" or (key == "tile.cell" and is_laid(whole))
        return is_same and not self.has_large_tiles

    def _stack_noun(self, name: str) -> str:
        form = self.stacks.get(name, "stack")
        is_plain = name in ("pile", "box", "hand", "market", form)
        return name if is_plain else quoted(name) + f" {form}" * (not name.endswith(f"_{form}"))

    def _says(self, key: str) -> str:
        if key not in WORDS:
            raise NotPlainError
        word = WORDS[key]
        if self.has_large_tiles and word.gives.sort == "cell":
            filled = "filled " * (word.name in ("neighbours", "around") or word.subject == "board")
            return re.sub("^the (tile|place)", f"the {filled}cell", _about_any_board(word))
        return _about_any_board(word)

    def _said(self, key: str, args: tuple[Term, ...]) -> str:
        says = self._says(key)
        if found := re.fullmatch(r"the (.*) of \{0\}", says):
            return possessed(found[1], self.thing(args[0]))
        return says.format(*map(self.thing, args))

    def _noun_said(self, key: str, args: tuple[Term, ...], of: str = "") -> Noun:
        """`of` stands for what the word is asked of."""
        if not (found := _NOUN_PHRASE.fullmatch(self._says(key))):
            raise NotPlainError
        place = found[2] or ""
        if args == (ME,) and place == "of {0}":
            place = "of yours"
        subjects = [of] if of else [*map(self.thing, args)]
        holder = "" if of else _HOLDERS.get(place, "").format(*subjects)
        return Noun(found[1].removesuffix("s"), place.format(*subjects), holder=holder)

    def _gathered(self, item: Variable, source: Noun, value: Term, items: Term) -> Noun:
        """Some part of each item."""
        if value == item:
            return source
        match value:
            case Call("first", (Call("pieces of a kind", name=kind) as pieces,)):
                value = pieces if kind in self.single_pieces else value
        key, args = word_of(value)
        if args != (item,):
            inner, _ = self._naming(item, source)
            of_each = f"for each {source.singular()}, {inner.anything(value)}"
            return Noun(self._sort(value), f"among ({of_each})")
        if self._is_same_to_players(key, items):
            return source
        if key.endswith(".kind"):
            return Noun("kind", f"among the {source.plural()}")
        of_any = self._part_of(value, item, f"any {source.singular()}")
        of_all = self._part_of(value, item, f"the {source.plural()}")
        return replace(of_any, place_of_all=of_all.place)

    def _part_of(self, value: Term, item: Variable, owner: str) -> Noun:
        match value:
            case Call("stack", name=str(name)):
                return Noun(sort_noun(value), f"in the {self._stack_noun(name)} of {owner}")
            case Call("pieces of a kind", name=str(kind)):
                return Noun(spaced(kind), f"of {owner}")
            case Call("counter", name=str(name)):
                return Noun(sort_noun(value), f"in {counter_name(name, owner, item)}")
            case Call("seat.seats"):
                return self._players("player").but(after=f"from {owner} on")
        if value.type == NUMBER:
            raise NotPlainError
        key, args = word_of(value)
        if key in self.named_words:
            return Noun(self._sort(value), f"in the {word_name(key)} of {owner}")
        return self._noun_said(key, args, owner)

    def _naming(self, item: Variable, noun: Noun) -> tuple[Self, str]:
        """With a name for the item that nothing else in the sentence has."""
        taken = {name for term, name in self.names.items() if term != item}
        names = ["it"] * (item.type not in (SEAT, *KINDS)) + [f"this {noun.head}"]
        if not (name := next((name for name in names if name not in taken), "")):
            raise NotPlainError
        return self.calling(item, name), name

    def _with_clause(self, noun: Noun, item: Variable, test: Term) -> Noun:
        inner, name = self._naming(item, noun)
        if noun.clauses and name != noun.pronoun:
            raise NotPlainError
        return replace(noun, clauses=(*noun.clauses, inner.clause(test)), pronoun=name)

    def _qualified(self, noun: Noun, item: Variable, test: Term, holds: bool = True) -> Noun | None:
        """With a word or two that say the test, if there are such."""
        key, args = word_of(test)
        is_plain = noun.head == self._sort(item) and not noun.clauses
        match test:
            case Operation("==", inner, Number(0)):
                return self._qualified(noun, item, inner, not holds)
            case Operation(sign, Call("count", (whole,)), Number(size)) if whole == item:
                if noun.members and sign in COMPARISONS:
                    return _of_size(noun, noun.members, sign if holds else _OPPOSITES[sign], size)
            case Call("same", (Call(word, (whole,)), Variable() as kind)) if whole == item:
                if holds and word.endswith(".kind") and self.names.get(kind) == "this kind":
                    return noun.but(after="of this kind")
            case Call(word, (whole,), name=str(name)) if word.endswith(".in_group"):
                if _is_of(whole, item):
                    return _called(noun, name, holds)
            case Call(word, (whole,), name=str(name)) if word.endswith(".shows") and whole == item:
                return noun.but(after=f"with {'no ' * (not holds)}{spaced(name)}")
            case Call("same", (Call(_, (whole,)), Name(str(kind), sort))) if _is_of(whole, item):
                if sort == KINDS[1]:
                    return _called(noun, kind, holds)
                if holds and is_plain:
                    return replace(noun, head=spaced(kind) + " segment" * (noun.head == "segment"))
            case Call(word, (whole,), name=str(name)) if word.endswith(".symbol") and whole == item:
                return noun.but(
                    after=f"with {one(spaced(name)) if holds else f'no {spaced(name)}'}"
                )
            case Call("count", (Each("list", other, Call("piece.pieces", (whole,)), value, kind),)):
                rider = kind and self._qualified(Noun("piece"), other, kind)
                if rider and whole == item and value == other:
                    return noun.but(
                        after=f"with {rider.a() if holds else f'no {rider.singular()}'}"
                    )
            case Call("exists", (Call("piece.owner", (whole,)),)) if whole == item:
                return noun.but(after="of any player") if holds else noun.but(before="neutral")
        if args != (item,):
            return None
        if key == "piece.follower" and holds and is_plain:
            return replace(noun, head="follower")
        if key.endswith(".free") and noun.head == "filled cell":
            return noun.but(after=f"with {'no' if holds else 'a'} piece")
        if key.endswith(".free") and item.type.sort != "piece":
            return noun.but(before="empty" if holds else "occupied")
        before, after = _QUALITIES.get((key, holds), ("", ""))
        return noun.but(before=before, after=after) if before or after else None

    def _operand(self, term: Term, outer: str, first: bool) -> str:
        """In brackets, unless the usual order of working makes them needless."""
        sign = term.operator if isinstance(term, Operation) else None
        is_bare = sign == "*" or (sign in ("+", "-") and outer != "*" and first)
        return self.number(term, inner=not is_bare)

    def _table(self, index: Variable, body: Term) -> str:
        entries: list[Term] = []
        while isinstance(body, Choice) and body.condition == Operation(
            "<=", index, Number(len(entries))
        ):
            entries.append(body.then)
            body = body.otherwise
        told = [
            f"{self.number(entry, inner=True)} for {n}" for n, entry in enumerate([*entries, body])
        ]
        return f"{listed(told[1:])} or more"

    def over_each(self, each: Each) -> tuple[Noun, Self]:
        """What a loop goes through, and the phrases that have a name for one of those."""
        noun = self.kept(self.noun(each.items), each.variable, each.test)
        return noun, self._naming(each.variable, noun)[0]

    def _folded(self, each: Each, fold: str) -> str:
        item, items, value = each.variable, each.items, each.value
        if value == item and each.test is None and isinstance(items, Each) and items.fold == "list":
            if items.value.type.many:
                raise NotPlainError
            return self._folded(items, fold)
        noun, inner = self.over_each(each)
        which = {"sum": "total", "min": "least", "max": "greatest"}[fold]
        return f"the {which}, over every {noun.singular()}, of {inner.number(value, inner=True)}"

    def _joined(self, link: str, term: Term, holds: bool) -> str:
        said = link if holds else {"and": "or", "or": "and"}[link]
        parts = [self._part(part, holds, said) for part in joined_by(link, term)]
        is_mixed = said == "or" and any(" and " in part for part in parts)
        return f"{',' * is_mixed} {said} ".join(parts)

    def _part(self, term: Term, holds: bool, outer: str) -> str:
        """A test among others. An `or` inside an `and` needs brackets."""
        text = self.clause(term, holds)
        return f"({text})" if outer == "and" and is_either(term, holds) else text

    def _comparison(self, sign: str, left: Term, right: Term) -> str:
        if isinstance(right, Number) and (noun := self.countable(left)):
            number, comparison = right.value, COMPARISONS[sign].replace("less", "fewer")
            verb = "is" if number == 1 else "are"
            return noun.there_is(lambda it: f"{comparison} {it.counted(number)}", verb)
        comparison = {"==": "", "!=": "not "}.get(sign, f"{COMPARISONS[sign]} ")
        return f"{self.number(left, inner=True)} is {comparison}{self.number(right, inner=True)}"

    def _fact(self, test: Term, holds: bool) -> str:
        (key, args), no = word_of(test), "" if holds else "not "
        match test:
            case Call("exists", (thing,)):
                return self._exists(thing, holds)
            case Call("same", (kind, Name(str(name), sort))) if word_of(kind)[0].endswith(".kind"):
                named = f"of the kind {name}" if sort == KINDS[1] else one(spaced(name))
                return f"{self.thing(word_of(kind)[1][0])} is {no}{named}"
            case Call("same", (first, second)):
                first, second = (
                    (second, first) if second == ME or second in self.names else (first, second)
                )
                return f"{self._is(first)} {no}{self.thing(second)}"
            case Call("among", (thing, items)):
                return f"{self._is(thing)} {no}{self.any_of(items)}"
            case Call("tile.in_group", (tile,), name=name):
                return f"{self.thing(tile)} is {no}of the group {name}"
            case Call("card.in_group", (card,), name=str(name)):
                return f"{self.thing(card)} is {no}of the {quoted(name)} deck"
            case Call("like", (thing, kind)):
                shows = "shows" if holds else "doesn't show"
                return f"{self.thing(thing)} {shows} {self.thing(kind)}"
            case Call("tile.shows" | "cell.shows", (tile,), name=name):
                return f"{self.thing(tile)} shows {'any' if holds else 'no'} {name}"
        says = WORDS[key].says
        if not holds:
            says = (
                re.sub(r"\bno\b", "a", says)
                if re.search(r"\bno\b", says)
                else says.replace(" is ", " is not ", 1)
            )
        return re.sub("^you is", "you are", says.format(*map(self.thing, args)))

    def _is(self, term: Term) -> str:
        return "you are" if term == ME else f"{self.anything(term)} is"

    def _exists(self, thing: Term, holds: bool) -> str:
        (key, args), no = word_of(thing), "" if holds else "not "
        if key in ("tile.cell", "piece.cell", "piece.tile"):
            return f"{self.thing(args[0])} is {no}on the board"
        if key == "first":
            return _there_is(self.noun(args[0]), holds)
        if key in WORDS and args:
            return _there_is(self._noun_said(key, args), holds)
        if key == "counter" and thing.type == SEAT and not args:
            return f"{'somebody' if holds else 'nobody'} is {self.thing(thing)}"
        if thing == NEW_TILE:
            return f"a tile has {no}been laid this turn"
        return (
            f"there is {'such a' if holds else 'no such'} {sort_noun(thing)} as {self.thing(thing)}"
        )


def _there_is(noun: Noun, holds: bool) -> str:
    return noun.there_is(lambda it: it.a() if holds else f"no {it.singular()}")


def _about_any_board(word: Word) -> str:
    if word.subject != "board":
        return word.says
    return word.says.replace("the board", "{0}").replace("the rim", "the rim of {0}")


def _is_of(whole: Term, item: Variable) -> bool:
    """A cell's kind is that of its tile."""
    return whole == item or word_of(whole) == ("cell.tile", (item,))


def _called(noun: Noun, name: str, holds: bool) -> Noun:
    return noun.but(before=quoted(name)) if holds else noun.but(after=f"other than {quoted(name)}")


def _is_size(parts: Term, whole: Variable) -> bool:
    return parts == whole or word_of(parts) in (
        ("feature.cells", (whole,)),
        ("feature.tiles", (whole,)),
    )


def _of_size(pattern: Noun, members: Noun, sign: str, size: int) -> Noun:
    if (pattern.head, sign, size) == ("group", "==", 1) and not pattern.clauses:
        return replace(members, before=(*members.before[:-1], "lone"))
    amount = f"{COMPARISONS[sign].replace('less', 'fewer')} {members.counted(size)}"
    return replace(pattern, place=f"of {amount}", members=None)


def _within(bearer: Term) -> str:
    return "in" if bearer.type.sort in ("feature", "segment") else "on"
