"""What decisions and rows ask of the lowering of steps, which in turn calls on them."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Protocol

from tilekit.language.code import Code
from tilekit.language.program import Label
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import Rule, Steps, Timing
from tilekit.model.terms import Term


class StepWriter(Protocol):
    rules: Ruleset
    code: Code
    running: list[Rule]
    may_be_unsettled: bool
    has_pieces_on_tiles: bool

    def hooked(self, timing: Timing, event: str) -> list[Rule]: ...

    def hooks(self, timing: Timing, event: str, given: Mapping[str, Term] = ...) -> None: ...

    def forget_event(self, rule: Rule) -> None: ...

    def inside(self, rule: Rule) -> AbstractContextManager[None]: ...

    def steps(self, steps: Steps, stop: Label | None = None) -> None: ...

    def note_board_change(self) -> None: ...

    def score_new_tile(self) -> None: ...

    def clear_off(self, tiles: Term) -> None: ...
