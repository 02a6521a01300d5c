"""Telling a game in the terminal."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from textwrap import fill

from tilekit.cli.output import LINE, say, say_table
from tilekit.engine.events import (
    Event,
    GameEnded,
    Moved,
    PhaseBegan,
    RoundBegan,
    RoundEnded,
    RuleTried,
    Scored,
    in_brief,
)
from tilekit.engine.game import Game
from tilekit.model.ruleset import NOBODY, Seat
from tilekit.model.words import listed


class Narrator:
    """Tells one game. Of a traced one, it tells of `only` these rules, or else of all."""

    def __init__(self, game: Game, only: Sequence[str] | None = None) -> None:
        self.rules, self.only = game.table.rules, only
        self._is_traced = game.is_traced
        self._mover = NOBODY
        self._last: Event | None = None
        self._told: dict[tuple[str, Seat], RuleTried] = {}

    def begin(self, events: Sequence[Event]) -> None:
        """A trace begins with the conditions that its values belong to."""
        if self._is_traced and not self.rules.rules:
            say("The game has no `rules` to trace.", "dim")
        for name, rule in self.rules.rules.items():
            if self._is_traced and name in (self.only or [name]):
                hooks = listed(f"{h.timing.replace('_', ' ')} {h.event}" for h in rule.hooks)
                hooks += ", optional" * bool(hooks and rule.optional)
                condition = f", if {rule.condition}" if rule.condition else ""
                say(f"Rule {name}: {hooks or 'where a step names it'}{condition}", "dim")
        self.tell(events)

    def tell(self, events: Sequence[Event]) -> None:
        for is_trace, run in groupby(events, lambda event: isinstance(event, RuleTried)):
            if is_trace:
                self._trace(event for event in run if isinstance(event, RuleTried))
            else:
                for event in in_brief(run):
                    self._tell(event)

    def _tell(self, event: Event) -> None:
        if _is_end_score(event) and not _is_end_score(self._last):
            say("Scoring at the end:", "bold")
        self._last = event
        match event:
            case RoundEnded() if self.rules.rounds == 1:
                pass  # A game of one round ends just once.
            case RoundBegan() | GameEnded():
                say(f"\n{event}", "bold")
            case PhaseBegan() | RoundEnded():
                say(event, "bold")
            case Moved():
                self._mover = event.seat
                say(event)
            case _:
                say(f"    {event}", "cyan")

    def _trace(self, tries: Iterable[RuleTried]) -> None:
        """Most rules stay idle for the same reason turn after turn, and those share a line."""
        unchanged: dict[str, None] = {}
        for tried in tries:
            if tried.rule not in (self.only or [tried.rule]):
                continue
            is_idle = tried.is_idle
            before = self._told.get((tried.rule, tried.seat), self._told.get((tried.rule, NOBODY)))
            self._told[tried.rule, tried.seat] = self._told[tried.rule, NOBODY] = tried
            is_same = before and (before.outcome, before.reason) == (tried.outcome, tried.reason)
            if is_idle and is_same and not self.only:
                unchanged[tried.rule] = None
                continue
            if tried.outcome == "fires":  # What it does comes next.
                _say_unchanged(unchanged)
                unchanged = {}
            whose = "" if tried.seat == self._mover else f" for seat {tried.seat}"
            reason = tried.reason and f"{' ' if tried.outcome == 'forbids' else ': '}{tried.reason}"
            line = f"{tried.rule} {tried.outcome}{whose}{reason}"
            say(f"    {'-' if is_idle else '+'} {line}", "dim" if is_idle else "green")
        _say_unchanged(unchanged)


def _say_unchanged(names: Collection[str]) -> None:
    if names:
        text = f"- idle as before: {', '.join(names)}"
        say(fill(text, LINE, initial_indent=" " * 4, subsequent_indent=" " * 6), "dim")


def _is_end_score(event: Event | None) -> bool:
    return isinstance(event, Scored) and event.at_end


def tell_scores(game: Game) -> None:
    start = game.rules.starting_points(game.players)
    lines = [("(at the start)", *start)] if any(start) else []
    lines += [(row, *points) for row, points in game.points.items()]
    if not lines:
        return
    say()
    total = "Total" if game.over else "So far"
    say_table(["", *(f"Seat {seat}" for seat in game.table.seats)], [*lines, (total, *game.scores)])
