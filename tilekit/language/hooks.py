"""The events that a rule can hook, and the names that each gives it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tilekit.model.steps import PLACING, Hook, Timing
from tilekit.model.terms import FEATURE, NUMBER, TILE, Type


@dataclass(frozen=True)
class EventKind:
    says: str
    timings: tuple[Timing, ...]
    help: str
    gives: Mapping[str, Type] = field(default_factory=dict)
    is_decision: bool = False
    """Before one, nothing has been chosen, so it gives no names yet."""


_AROUND: tuple[Timing, ...] = ("before", "after")
_ALL: tuple[Timing, ...] = (*_AROUND, "instead_of", "forbids")
_PLACING = {name: variable.type for name, variable in PLACING.items()}

EVENTS = {
    "turn": EventKind("your turn", _AROUND, "Each turn, extra ones too."),
    "lap": EventKind("each lap", _AROUND, "Every seat, or all of the phase's `order`, has a turn."),
    "draw": EventKind("a tile is drawn", ("after",), "A tile is drawn.", {"drawn": TILE}),
    "lay": EventKind("a tile is laid", _ALL, "A tile is laid. It is `tile`.", is_decision=True),
    "claim": EventKind("a claim", _ALL, "A piece claims a segment.", _PLACING, is_decision=True),
    "place": EventKind(
        "a piece is placed", _ALL, "A `place` step, or a spread.", _PLACING, is_decision=True
    ),
    "move": EventKind("a rule moves something", ("after",), "A `move` step has been taken."),
    "settle": EventKind(
        "finished features are scored", _AROUND, "All that the turn has finished is scored."
    ),
    "finish": EventKind(
        "a finished feature is scored",
        _AROUND,
        "One finished feature is scored, and its pieces go home.",
        {"feature": FEATURE},
    ),
    "score": EventKind("you score", ("after",), "`me` gains or loses points.", {"points": NUMBER}),
    "end": EventKind("the scoring at the end", _AROUND, "The scoring at a round's end."),
}


def given_by(hook: Hook) -> Mapping[str, Type]:
    event = EVENTS[hook.event]
    return {} if event.is_decision and hook.timing in ("before", "instead_of") else event.gives
