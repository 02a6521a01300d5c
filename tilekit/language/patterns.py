"""Groups and lines, which formulas go through as if they were lists of lists.

No engine has such a thing. A loop goes through one mark for each, and finds its members from that.
"""

from collections.abc import Callable
from dataclasses import dataclass

from tilekit.language import making
from tilekit.model.terms import NUMBER, Call, Each, Fold, Named, Sort, Term, Variable

GOES_WITH: dict[str, tuple[Sort, ...]] = {
    "groups": ("cell", "piece", "segment"),
    "reach": ("cell", "piece", "segment"),
    "lines": ("cell", "piece"),
    "best_split": ("cell", "piece"),
}
"""For each function, the sorts that it can be asked about."""
LOOPED = ("groups", "lines")
AXES = 3
"""A line's mark is the place of its first thing in the list, times this, plus its direction."""


def reach(start: Term, through: Term) -> Term:
    return Call("reach", (making.as_list(start), through), through.type, through.type.sort)


@dataclass(frozen=True)
class Pattern:
    function: str
    things: Term
    fresh: Callable[..., Variable]
    """Makes a variable of the formula's own, from its type, name and offset."""

    VARIABLES = 3

    @property
    def _all(self) -> Variable:
        return self.fresh(self.things.type, "things", 0)

    @property
    def _mark(self) -> Variable:
        return self.fresh(NUMBER if self.function == "lines" else self.things.type.one, "mark", 1)

    def members(self, name: str) -> Variable:
        return self.fresh(self.things.type, name, 2)

    def each(self, fold: Fold, members: Variable, value: Term, test: Term | None) -> Term:
        things, mark = self._all, self._mark
        marks = Call(f"marks of {self.function}", (things,), mark.type.several, things.type.sort)
        found = reach(mark, things)
        if self.function == "lines":
            found = Call("line", (mark, things), things.type, things.type.sort)
        value, *tests = (
            Named("members", ((members, found),), part) for part in (value, test) if part
        )
        loop = Each(fold, mark, marks, value, making.all_of(*tests))
        return Named(self.function, ((things, self.things),), loop)
