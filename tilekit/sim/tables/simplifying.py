"""Terms that can be worked out with less, and give the same."""

from dataclasses import replace

from tilekit.language import making
from tilekit.model.terms import Call, Choice, Each, Name, Named, Operation, Term, nothing
from tilekit.sim.kernel.operations import MEANINGS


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
    """With its test of a terrain left to the word that lists the items, if that can sift."""
    items, (first, *rest) = each.items, _tests(each.test) or [None]
    can_sift = isinstance(items, Call) and items.word in MEANINGS and MEANINGS[items.word].sifts
    match first:
        case Call("same", (Call(word, (item,)), Name(str(terrain)))) if (
            can_sift and item == each.variable and word.endswith(".kind")
        ):
            assert isinstance(items, Call)
            if items.name is None:
                each = replace(each, items=replace(items, name=terrain), test=making.all_of(*rest))
    is_plain = each.fold == "list" and each.value == each.variable and each.test is None
    return each.items if is_plain else each


def _tests(test: Term | None) -> list[Term | None]:
    if isinstance(test, Operation) and test.operator == "and":
        return [*_tests(test.left), *_tests(test.right)]
    return [] if test is None else [test]
