"""Terms that can be worked out with less, and give the same."""

from dataclasses import replace
from typing import NamedTuple

from tilekit.language import making
from tilekit.language.program import Offer, Program
from tilekit.model.terms import (
    FEATURE,
    NEW_TILE,
    NUMBER,
    Call,
    Choice,
    Each,
    Name,
    Named,
    Number,
    Operation,
    Term,
    Variable,
    nothing,
    walk,
    with_parts,
    with_values,
)
from tilekit.sim.kernel import sums, words
from tilekit.sim.kernel.operations import MEANINGS
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.tables.numbering import bits_of

_SAME = sums.EQUAL | sums.BOTH_NOTHING
WHEN = {
    "<": sums.LESS,
    "<=": sums.LESS | _SAME,
    ">": sums.GREATER,
    ">=": sums.GREATER | _SAME,
    "==": _SAME,
    "!=": sums.LESS | sums.GREATER,
    "same": sums.EQUAL,
}


class ColumnTest(NamedTuple):
    """A test that a whole list can be put to at once: what some words give, against one value."""

    words: list[Call]
    when: int
    right: Term


def comparison(test: Term) -> tuple[Term, int, Term]:
    """A test as two values, and the ways that they stand when it holds."""
    match test:
        case Operation("==", Call("same" | "exists") | Operation("==" | "!=") as inner, Number(0)):
            left, when, right = comparison(inner)
            return left, sums.ALWAYS ^ when, right
        case Operation(sign, left, right) | Call(sign, (left, right)) if sign in WHEN:
            return left, WHEN[sign], right
        case Call("exists", (thing,)):
            return thing, WHEN["!="], Number(NONE)
    return test, WHEN["!="], Number(0)


def split_tests(
    item: Variable, tests: list[Term], other: Variable | None = None
) -> tuple[list[ColumnTest], list[Term]]:
    """Those that need no loop over the items, and the rest. `other` changes with the item."""
    at_once, rest = [], []
    for test in tests:
        if test == making.exists(making.word("segment.feature", item)) and item.is_sure:
            continue
        left, when, right = comparison(test)
        asked = words_on(item, left)
        if asked is None or item in walk(right) or (other and other in walk(test)):
            rest.append(test)
        else:
            at_once.append(ColumnTest(asked, when, right))
    return at_once, rest


def limits_of(offer: Offer) -> tuple[list[Term], list[Term]]:
    """The tests that are the same for all its choices, and those that each must be put to."""
    tests = [test for limit in offer.limits for test in tests_in(plain(limit.test))]
    if not offer.target:
        return [], tests
    if offer.is_usual_claim:
        cell = making.word("segment.cell", offer.target), making.word("tile.cell", NEW_TILE)
        tests = [with_values(test, {cell[0]: cell[1]}) for test in tests]
    for_all = [test for test in tests if {offer.item, offer.target}.isdisjoint(walk(test))]
    return for_all, [test for test in tests if test not in for_all]


def open_ends_test(test: Term) -> tuple[Term, int, Term] | None:
    """A test of a piece's feature by its open ends, which can be told without laying a tile.

    It gives the segment under the piece, and what the number is compared with.
    """
    left, when, right = comparison(test)
    match left, right:
        case Call("feature.open_ends", (Call("segment.feature", (segment,)),)), Number():
            words = {part.word for part in walk(segment) if isinstance(part, Call)}
            is_fixed = words <= {"piece.segment", "first", "pieces of a kind"}
            return (segment, when, right) if is_fixed else None
    return None


def gives_nothing_for(thing: Term, body: Term, otherwise: Term) -> bool:
    """Whether `body if thing else otherwise` is just `body`, as any part of nothing is nothing."""
    return otherwise == nothing(body.type) and _is_part_of(thing, body)


def _is_part_of(thing: Term, term: Term) -> bool:
    match term:
        case _ if term == thing:
            return True
        case Call(word, args) if word in (*MEANINGS, "count", "first", "same"):
            return any(_is_part_of(thing, arg) for arg in args)
        case Each(fold, items=items) if fold != "all":
            return _is_part_of(thing, items)
        case Named(_, ((name, value),), body):
            return _is_part_of(thing, value) and _is_part_of(name, body)
        case Choice(Call("exists", (inner,)), then, otherwise):
            return _is_part_of(thing, inner) and otherwise == nothing(then.type)
    return False


def sifted(each: Each) -> Term:
    """With the tests that its list's own word can make left to that word, as its name."""
    items, tests = each.items, tests_in(each.test)
    if (
        isinstance(items, Call)
        and items.name is None
        and items.word in MEANINGS
        and MEANINGS[items.word].sifts
    ):
        traits = {test: trait for test in tests if (trait := _trait(plain(test), each.variable))}
        traits = traits if items.type.sort == "piece" else dict(list(traits.items())[:1])
        if traits:
            rest = making.all_of(*(test for test in tests if test not in traits))
            each = replace(each, items=replace(items, name=" ".join(traits.values())), test=rest)
    is_plain = each.fold == "list" and each.value == each.variable and each.test is None
    return each.items if is_plain else each


def _trait(test: Term, item: Variable) -> str | None:
    match test:
        case Call("same", (Call("feature.kind" | "segment.kind", (thing,)), Name(str(terrain)))):
            return terrain if thing == item else None
        case Call("piece.home" | "piece.placed" | "piece.follower" as trait, (thing,)):
            return trait if thing == item else None
        case Operation("==", Call("count", (Call("piece.pieces", (thing,)),)), Number(0)):
            return "piece.free" if thing == item else None
    return None


def wanted_pieces(program: Program, traits: list[str]) -> int:
    places = {words.AT_HOME, words.ELSEWHERE, words.PLACED, words.CARRYING}
    places &= {words.AT_HOME} if "piece.home" in traits else places
    places &= {words.PLACED, words.CARRYING} if "piece.placed" in traits else places
    places -= {words.CARRYING} if "piece.free" in traits else set()
    kinds = (
        number
        for number, piece in enumerate(program.rules.pieces.values())
        if not piece.is_neutral and (piece.strength or "piece.follower" not in traits)
    )
    return bits_of([*kinds, *places])


def tests_in(test: Term | None) -> list[Term]:
    if isinstance(test, Operation) and test.operator == "and":
        return [*tests_in(test.left), *tests_in(test.right)]
    if isinstance(test, Choice) and test.otherwise == making.FALSE:
        return [*tests_in(test.condition), *tests_in(test.then)]
    return [] if test is None else [test]


def plain(term: Term) -> Term:
    """With each word written out, wherever that can't mix up two variables."""
    match term:
        case Named(_, given, body) if not any(isinstance(part, Each) for part in walk(body)):
            values: dict[Term, Term] = {name: plain(value) for name, value in given}
            return with_values(plain(body), values)
        case Choice(Call("exists", (thing,)), body, otherwise) if gives_nothing_for(
            thing, body, otherwise
        ):
            return plain(body)
    return with_parts(term, plain)


def takes_any_segment(call: Call) -> bool:
    """A feature's own words find it from any of its segments."""
    return call.word.removeprefix("count of ").startswith("feature.")


def without_finding(feature: Term) -> Term:
    """One of a feature's segments, where that is nearer to hand."""
    match found := plain(feature):
        case Call("segment.feature", (segment,)):
            return segment
    return found


def words_on(item: Variable, term: Term) -> list[Call] | None:
    """The term as words that are asked one of another, starting from the item, if it is such."""
    match term:
        case _ if term == item:
            return []
        case Call("count", (Call(word) as items,)) if f"count of {word}" in MEANINGS:
            is_of_stack = word in ("stack", "home")
            return (
                None
                if is_of_stack
                else words_on(item, replace(items, word=f"count of {word}", type=NUMBER))
            )
        case Call("first", (Call("pieces of a kind", (_,)) as pieces,), kind):
            return words_on(item, replace(pieces, word=f"first of {pieces.word}", type=kind))
        case Call(word, (first, *others), kind) if word in MEANINGS and not kind.many:
            is_own = (word, kind) != ("counter", FEATURE) and not any(
                item in walk(o) for o in others
            )
            first = without_finding(first) if takes_any_segment(term) else first
            inner = words_on(item, first) if is_own else None
            return None if inner is None else [*inner, term]
    return None
