"""Whose turn it is, and when a phase is over."""

from dataclasses import dataclass

from tilekit.model.ruleset import Seat


@dataclass(slots=True)
class Turns:
    players: int
    mover: Seat
    regular: Seat
    """Whose turn it is, but for extra turns."""
    carries_over: Seat
    """Who would begin the next phase: the seat after the last that moved."""
    phase: int = 0
    taken: int = 0
    regular_taken: int = 0
    idle: int = 0
    """How many turns running have had no move and no draw."""
    extra: tuple[Seat, ...] = ()
    """A seat for each extra turn that is owed."""
    blamed: int = 0
    """The instruction that gave the last of them, in case they never stop."""
    is_extra: bool = False
    has_moved: bool = False
    has_drawn: bool = False
    was_asked: bool = False
    skipped: tuple[Seat, ...] = ()
    """Told only once somebody can move, since otherwise the phase is simply over."""
    items: int = 0
    """What this turn's loops have cost."""
    ending: int = 0
    """What ends with this turn, by its place in ENDINGS from 1."""

    fates: tuple[int, ...] = ()
    """By seat, as program.py has them. None has one until some seat wins or goes out."""

    def fate_of(self, seat: Seat) -> int:
        return self.fates[seat - 1] if self.fates else 0

    def owe_turns(self, seats: tuple[Seat, ...]) -> None:
        self.extra = tuple(seat for seat in seats if self.fate_of(seat) >= 0)

    def after(self, seat: Seat) -> Seat:
        return seat % self.players + 1

    def begin_phase(self, phase: int) -> None:
        self.phase, self.taken, self.regular_taken, self.idle, self.ending = phase, 0, 0, 0, 0
        self.end_phase()

    def end_phase(self) -> None:
        self.mover = self.regular = self.carries_over
        self.extra, self.skipped, self.is_extra, self.items = (), (), False, 0
        self._pass_those_out()

    def _pass_those_out(self) -> None:
        """Each counts as having had an idle turn."""
        for _ in self.fates:
            if self.fate_of(self.regular) < 0:
                self.regular_taken, self.idle = self.regular_taken + 1, self.idle + 1
                self.mover = self.regular = self.after(self.regular)

    def is_phase_over(self, laps: int | None) -> bool:
        if self.ending or self.fate_of(self.mover) < 0:
            return True
        spent = self.regular_taken >= laps * self.players if laps else self.idle >= self.players
        return spent and not self.is_extra

    def begin_turn(self) -> None:
        self.taken, self.items = self.taken + 1, 0
        self.has_moved = self.has_drawn = self.was_asked = False

    def end_turn(self) -> None:
        if not self.was_asked and self.mover not in self.skipped:
            self.skipped += (self.mover,)
        if self.has_moved:
            self.carries_over = self.after(self.regular)
        if self.has_moved or self.has_drawn:
            self.idle = 0
        elif not self.is_extra:
            self.idle += 1
        self.is_extra = bool(self.extra)
        if self.is_extra:
            self.mover, *rest = sorted(self.extra, key=lambda s: (s - self.regular) % self.players)
            self.extra = tuple(rest)
        else:
            self.regular_taken += 1
            self.mover = self.regular = self.after(self.regular)
            self._pass_those_out()
