"""Telling a game in the terminal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tilekit.cli.output import say, say_table
from tilekit.engine.events import (
    Event,
    GameEnded,
    Moved,
    PhaseBegan,
    RoundBegan,
    RoundEnded,
    Scored,
)

if TYPE_CHECKING:
    from tilekit.engine.game import Game


def tell(events: Sequence[Event]) -> None:
    for before, event in zip([None, *events], events, strict=False):
        if _is_end_score(event) and not _is_end_score(before):
            say("Scoring at the end:", "bold")
        match event:
            case RoundEnded(round=1) if not any(isinstance(e, RoundBegan) for e in events):
                pass  # A game of one round ends just once.
            case RoundBegan() | GameEnded():
                say(f"\n{event}", "bold")
            case PhaseBegan() | RoundEnded():
                say(event, "bold")
            case Moved():
                say(event)
            case _:
                say(f"    {event}", "cyan")


def _is_end_score(event: Event | None) -> bool:
    return isinstance(event, Scored) and event.at_end


def tell_scores(game: Game) -> None:
    start = game.rules.starting_points(game.players)
    lines = [("(at the start)", *start)] if any(start) else []
    lines += [(row, *points) for row, points in game.points.items()]
    say()
    total = "Total" if game.over else "So far"
    say_table(["", *(f"Seat {seat}" for seat in game.table.seats)], [*lines, (total, *game.scores)])
