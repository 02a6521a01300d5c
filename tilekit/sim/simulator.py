"""Playing many games between bots."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilekit.language.log import Entry
from tilekit.model.findings import TilekitError
from tilekit.model.pile import MASK, mix
from tilekit.model.ruleset import Ruleset
from tilekit.sim import runs
from tilekit.sim.bots import Bot, seat_bots
from tilekit.sim.calling import interruptibly, results, warm_up
from tilekit.sim.jit.bits import signed
from tilekit.sim.kernel.log import EVENT
from tilekit.sim.kernel.sizes import MOST_EVENTS
from tilekit.sim.kernel.state import Game
from tilekit.sim.limits import LimitError
from tilekit.sim.seating import take_seats
from tilekit.sim.tables.flatten import tables_of

_MOST_IN_A_LOG = 1024


class StoppedError(TilekitError):
    """The simulator was told to stop."""


@dataclass(frozen=True)
class Results:
    """Each array has a row for each game, and a column for each seat."""

    games: range
    scores: NDArray[np.int64]
    winners: NDArray[np.bool]


@dataclass(frozen=True)
class LoggedGames(Results):
    events: NDArray[Any]
    """Of kernel.log.EVENT. They hold good until the simulator plays again."""
    starts: NDArray[np.int64]
    """Game k's events are `events[starts[k] : starts[k + 1]]`."""


class Simulator:
    """Plays the numbered games of a seed. A game is the same whichever others are played with it.

    It plays without the GIL. Give each thread its own.
    """

    def __init__(
        self, rules: Ruleset, players: int, bots: Sequence[str | Bot] = ("greedy",), seed: int = 0
    ) -> None:
        rules.check_players(players)
        self.rules, self.players, self.seed = rules, players, seed
        self.bots = seat_bots(bots, players)
        self.tables = tables_of(rules, players)
        self.game, self._run = Game.blank(), runs.RunState.blank()
        self._run.seed, self._is_seated = signed(mix(seed & MASK)), False

    def play(self, games: range) -> Results:
        return self._play(games, logged=False)

    def logs(self, games: range) -> Iterator[LoggedGames]:
        """The games with all that happened in them, a few at a time."""
        while games:
            log = self._play(games[:_MOST_IN_A_LOG], logged=True)
            games = games[len(log.games) :]
            yield log

    def entries(self, game: int) -> list[Entry]:
        """All that happened in one game."""
        events = self._play(range(game, game + 1), logged=True).events
        return [Entry(*fields) for fields in events[list(Entry._fields)].tolist()]

    def replay(
        self,
        piles: Sequence[Sequence[str]],
        choices: Sequence[int],
        game: int = 0,
        luck: Sequence[int] = (),
    ) -> list[Entry]:
        """What comes of some choices, up to one that isn't there. `self.game` is left there.

        The rounds that have no pile here are dealt. `luck` is as in kernel/state.py.
        """
        run, numbers = self._run, self.tables.program.numbers["tile"]
        for pile in piles:
            given = run.piles.grow()
            given.clear()
            for tile in pile:
                given.append(numbers[tile])
        for choice in choices:
            run.script.append(choice)
        for place in luck:
            self.game.luck.append(place)
        for seat in range(self.players):
            run.players[seat].kind = runs.SCRIPTED
        self.game.always_waits = self._is_seated = True
        try:
            return self.entries(game)
        finally:
            run.piles.length = run.script.length = run.followed = self.game.luck.length = 0
            self.game.always_waits = self._is_seated = False

    def stop(self) -> None:
        """From any thread: make the call in progress, and all later ones, raise StoppedError."""
        self._run.search.is_stopped = True

    def _check_not_stopped(self, _: float = 0) -> None:
        if self._run.search.is_stopped:
            raise StoppedError("the games were stopped")

    def _play(self, games: range, *, logged: bool) -> LoggedGames:
        if games.step != 1:
            raise ValueError("games are played in order, so their range can't have a step")
        warm_up()
        if not self._is_seated:
            take_seats(self._run, self.tables, self.bots, self._check_not_stopped)
            self._is_seated = True
        scores, won, starts = results(len(games), self.players)
        log, now, search = self.game.log, self.game.now, self._run.search
        log.is_kept, log.overflowed, now.fault = logged, False, 0
        task = self.tables.flat, self.game, self._run, runs.PLAY, signed(games.start)
        played = interruptibly(partial(runs.perform, *task, scores, won, starts[1:]), search)
        self._check_not_stopped()
        if now.fault:
            raise self.tables.error(now.fault, now.fault_at)
        if log.overflowed:
            most = MOST_EVENTS - runs.LOG_CHUNK
            raise LimitError(f"the simulator has room for {most:,} events in one game")
        items: Any = log.events.items
        events = np.frombuffer(memoryview(items).cast("B"), EVENT, len(log.events))
        return LoggedGames(
            games[:played], scores[:played], won[:played], events, starts[: played + 1]
        )


def events_of(entries: Sequence[Entry]) -> NDArray[Any]:
    events = np.zeros(len(entries), EVENT)
    for name, column in zip(Entry._fields, zip(*entries, strict=True), strict=False):
        events[name] = column
    return events
