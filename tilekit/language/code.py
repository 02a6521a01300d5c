"""Writing instructions, with the loops and branches that steps are made of."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from tilekit.language import making
from tilekit.language.parser import parse_term
from tilekit.language.program import (
    MOST_INSTRUCTIONS,
    Instruction,
    Jump,
    Label,
    Let,
    Next,
    WrittenAs,
)
from tilekit.language.scope import FormulaText, Scope
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.terms import ME, Each, Named, Term, Type, Variable, walk


class Code:
    def __init__(self, origin: WrittenAs) -> None:
        self.instructions: list[Instruction] = []
        self.origins: list[WrittenAs] = []
        self.origin = origin
        self._variables = 0

    def add(self, instruction: Instruction) -> None:
        if len(self.instructions) == MOST_INSTRUCTIONS:
            message = (
                f"the rules are too long once {self.origin.what} is written out wherever it can "
                f"fire: the limit is {MOST_INSTRUCTIONS:,} steps"
            )
            remedy = "Use fewer rules that set each other off."
            raise TilekitError(Finding(message, remedy, self.origin.source))
        self.instructions.append(instruction)
        self.origins.append(self.origin)

    def here(self, label: Label | None = None) -> Label:
        label = label or Label()
        label.at = len(self.instructions)
        return label

    def variable(self, kind: Type, *, is_sure: bool = True) -> Variable:
        self._variables += 1
        return Variable(kind.sort, kind, f"step {self._variables}", is_sure)

    def kept(self, value: Term) -> Variable:
        """A variable that holds what the term is now."""
        variable = self.variable(value.type, is_sure=False)
        self.add(Let(variable, value))
        return variable

    @contextmanager
    def coming_from(self, origin: WrittenAs) -> Iterator[None]:
        outer, self.origin = self.origin, origin
        yield
        self.origin = outer

    @contextmanager
    def when(self, test: Term | None) -> Iterator[None]:
        after = Label()
        if test is not None:
            self.add(Jump(after, unless=test))
        yield
        self.here(after)

    @contextmanager
    def each(self, variable: Variable, items: Term, cost: int = 0) -> Iterator[None]:
        """The list is made once, before its first item is taken."""
        listed, taken = self.kept(making.as_list(items)), self.kept(making.FALSE)
        again, done = self.here(), Label()
        self.add(Next(variable, listed, taken, done, cost))
        yield
        self.add(Jump(again))
        self.here(done)

    @contextmanager
    def by(self, seats: Term, cost: int = 0) -> Iterator[None]:
        outer = self.kept(ME)
        with self.each(ME, seats, cost):
            yield
        self.add(Let(ME, outer))


def term(text: str, **given: Term) -> Term:
    """One of tilekit's own formulas, which knows the built-in words and these names."""
    return parse_term(FormulaText(text), Scope(chosen=given))


def test(text: str, **given: Term) -> Term:
    return parse_term(FormulaText(text), Scope(chosen=given), "test")


def keeping(items: Term, terrains: tuple[str, ...]) -> Term:
    """The features or segments that are of these terrains."""
    item = Variable("it", items.type.one, "keeping")
    return Each("list", item, items, item, is_of(item, terrains))


def is_of(thing: Term, terrains: tuple[str, ...]) -> Term:
    return making.chained("or", [making.is_kind(thing, terrain) for terrain in terrains])


def giving(values: Mapping[Variable, Term], body: Term) -> Term:
    """A term with those of the variables that it uses given their values."""
    used = {part for part in walk(body) if isinstance(part, Variable)}
    given = tuple((variable, value) for variable, value in values.items() if variable in used)
    return Named("", given, body) if given else body
