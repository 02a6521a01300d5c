"""Steps, and the rules that are made of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from tilekit.model.fields import cosmetic, written_at
from tilekit.model.findings import Source
from tilekit.model.formula import Formula
from tilekit.model.terms import CELL, FEATURE, PIECE, SEGMENT, Variable

Steps = tuple["Step", ...]

Timing = Literal["before", "after", "instead_of", "forbids"]
Ending = Literal["phase", "round", "game"]

PLACING = {
    name: Variable(name, kind, "placing", is_sure=name == "piece")
    for name, kind in {"piece": PIECE, "cell": CELL, "segment": SEGMENT, "feature": FEATURE}.items()
}
"""The names with which a `where` asks about a piece and the place that it might go to."""


@dataclass(frozen=True, kw_only=True)
class DecisionStep:
    """A step at which a seat chooses."""

    optional: bool = False
    otherwise: Steps = ()
    """What happens if there is nothing to choose, or the seat declines."""
    avoid: Formula | None = None
    """The choices for which it holds are on offer only if there are no others."""


@dataclass(frozen=True)
class LayStep(DecisionStep):
    tiles: Formula
    where: Formula | None = None
    onto: Formula | None = None
    """Spaces, one of which the tile must fill."""
    over: Formula | None = None
    """Cells, on one of which the tile takes the place of the one that lies there."""
    keeps: tuple[str, ...] = ()
    """The terrains of the covered tile that the new one must carry on."""


@dataclass(frozen=True)
class ClaimStep(DecisionStep):
    pieces: Formula | None = None
    """None is whatever the seat has at home that may claim."""
    onto: Formula | None = None
    """None is the segments of the new tile."""
    where: Formula | None = None


@dataclass(frozen=True)
class PlaceStep(DecisionStep):
    pieces: Formula
    onto: Formula
    where: Formula | None = None


@dataclass(frozen=True)
class ChooseStep(DecisionStep):
    """If nothing is chosen, the rest of its list is left out, and a `repeat` round it ends."""

    variable: Variable
    items: Formula
    where: Formula | None = None


@dataclass(frozen=True)
class OneOfStep(DecisionStep):
    rules: tuple[str, ...]


@dataclass(frozen=True)
class MayStep(DecisionStep):
    """Steps that the seat may decline."""

    steps: Steps


@dataclass(frozen=True)
class DrawStep:
    count: Formula
    source: Formula
    target: Formula
    """Both are stacks."""


@dataclass(frozen=True)
class MoveStep:
    things: Formula
    to: Formula | Literal["home", "box"]
    """A stack, or a segment, cell, tile or piece to stand on."""


@dataclass(frozen=True)
class RemoveStep:
    """Takes laid tiles off the board."""

    tiles: Formula
    to: Formula


@dataclass(frozen=True)
class SlideStep:
    tile: Formula
    to: Formula
    """A space."""


@dataclass(frozen=True)
class RotateStep:
    tiles: Formula


@dataclass(frozen=True)
class ShuffleStep:
    stack: Formula


@dataclass(frozen=True)
class SetStep:
    counter: str
    owners: Formula | None
    """Whose counters change. None is the table's."""
    value: Formula
    adds: bool = False


@dataclass(frozen=True)
class SpendStep:
    """If the counter holds too little, the rest of its list is left out."""

    counter: str
    owner: Formula | None
    amount: Formula


@dataclass(frozen=True)
class RollStep:
    die: str


@dataclass(frozen=True)
class ScoreStep:
    points: Formula
    row: str


@dataclass(frozen=True)
class SettleStep:
    """Scores the features that have been finished since it last ran."""


@dataclass(frozen=True)
class CashInStep:
    features: Formula
    was: Variable
    """In `pay`, what a row would pay."""
    pay: Formula | None = None


@dataclass(frozen=True)
class ExtraTurnStep:
    pass


@dataclass(frozen=True)
class EndStep:
    """Takes effect when the turn is over."""

    what: Ending


@dataclass(frozen=True)
class OutStep:
    seats: Formula


@dataclass(frozen=True)
class WinStep:
    seats: Formula


@dataclass(frozen=True)
class DoStep:
    rule: str


@dataclass(frozen=True)
class GroupStep:
    """Steps in a list of their own, which an unmade `choose` ends."""

    steps: Steps


@dataclass(frozen=True)
class IfStep:
    test: Formula
    steps: Steps
    otherwise: Steps = ()


@dataclass(frozen=True)
class ByStep:
    seats: Formula
    steps: Steps


@dataclass(frozen=True)
class ForStep:
    variable: Variable
    items: Formula
    steps: Steps
    where: Formula | None = None
    """Asked of each item when its turn comes."""


@dataclass(frozen=True)
class RepeatStep:
    times: Formula | None
    while_: Formula | None
    steps: Steps
    in_turn: bool = False


Step = (
    LayStep | ClaimStep | PlaceStep | ChooseStep | OneOfStep | MayStep
    | DrawStep | MoveStep | RemoveStep | SlideStep | RotateStep | ShuffleStep
    | SetStep | SpendStep | RollStep
    | ScoreStep | SettleStep | CashInStep | ExtraTurnStep | EndStep | OutStep | WinStep
    | DoStep | GroupStep | IfStep | ByStep | ForStep | RepeatStep
)  # fmt: skip


@dataclass(frozen=True)
class Hook:
    timing: Timing
    event: str


@dataclass(frozen=True)
class Rule:
    name: str
    steps: Steps = ()
    hooks: tuple[Hook, ...] = ()
    """With none, it runs only where a step names it."""
    given: Mapping[str, Variable] = field(default_factory=dict)
    """The names that its events give it."""
    by: Formula | None = None
    condition: Formula | None = None
    optional: bool = False
    says: str = cosmetic("")
    """The designer's own sentence, with the params filled in."""
    source: Source | None = written_at()
    may_be_idle: bool = cosmetic(False)
    """Whether it is only there in case, so that it is no fault if no game needs it."""


def steps_within(steps: Steps) -> Iterator[Step]:
    """These steps and all that are written inside them."""
    for step in steps:
        yield step
        yield from steps_within(getattr(step, "steps", ()))
        yield from steps_within(getattr(step, "otherwise", ()))


def formulas_in(thing: Any) -> list[Formula]:
    """Those that a step, a rule, a row or a piece holds itself."""
    # Not `vars`, to which another thread may be adding what it has worked out.
    held = (getattr(thing, part.name) for part in fields(thing))
    parts = (part if isinstance(part, tuple) else (part,) for part in held)
    return [value for values in parts for value in values if isinstance(value, Formula)]
