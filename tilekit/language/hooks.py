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


_AROUND: tuple[Timing, ...] = ("before", "after")
_DECIDED: tuple[Timing, ...] = ("after", "instead_of", "forbids")
_PLACING = {name: variable.type for name, variable in PLACING.items()}

EVENTS = {
    "turn": EventKind("your turn", _AROUND, "Each turn, extra ones too."),
    "lap": EventKind("each lap", _AROUND, "Every seat, or all of the phase's `order`, has a turn."),
    "draw": EventKind("a tile is drawn", ("after",), "A tile is drawn.", {"drawn": TILE}),
    "lay": EventKind("a tile is laid", _DECIDED, "A tile is laid. It is `tile`."),
    "claim": EventKind("a claim", _DECIDED, "A piece claims a segment.", _PLACING),
    "place": EventKind("a piece is placed", _DECIDED, "A `place` step, or a spread.", _PLACING),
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
    """In place of a decision nothing has been chosen, so there are no names."""
    return {} if hook.timing == "instead_of" else EVENTS[hook.event].gives
