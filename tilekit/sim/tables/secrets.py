"""Whether a bot that tries its moves could learn what it hasn't seen."""

from collections.abc import Iterator

from tilekit.language.things import named_stacks
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import DrawStep, LayStep, ShuffleStep
from tilekit.model.terms import Call, Term, parts_of


def reads_secrets(rules: Ruleset) -> bool:
    """A trial stops short of a draw or a shuffle, and a stack's length is no secret."""
    hidden = {stack.name for stack in named_stacks(rules) if stack.seen_by != "all"}
    harmless = set()
    for step in rules.steps():
        match step:
            case DrawStep(_, source, target):
                harmless |= {id(source), id(target)}
            case ShuffleStep(stack) | LayStep(stack):
                harmless.add(id(stack))
    read = (formula.term for formula in rules.formulas if id(formula) not in harmless)
    return any(name in hidden for term in read for name in _stacks_read(term))


def _stacks_read(term: Term) -> Iterator[str]:
    match term:
        case Call("count", (Call("stack"),)):
            return
        case Call("stack", name=str(name)):
            yield name
    for part in parts_of(term):
        yield from _stacks_read(part)
