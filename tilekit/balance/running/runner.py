"""Playing many games.

A game depends on its number alone and tallies add exactly, so batches may be of any size. They are
taken in order, so whenever a run stops it holds the first n games of each match, for some n.
"""

import math
import time
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial

from tilekit.balance.running.batch import LARGEST_BATCH, Batch, BatchOrder, Simulators
from tilekit.balance.running.match import Match
from tilekit.balance.running.tallies import Tally
from tilekit.balance.running.teaching import TICK_SECONDS, lessons_for
from tilekit.balance.running.workers import Workers
from tilekit.sim.learning.valuations import Progress

BATCH_SECONDS = 0.4
OVERTIME_SECONDS = 3
MOST_GAMES = 10**9


@dataclass(frozen=True)
class RunLength:
    """A run ends at whichever limit comes first."""

    games: int = MOST_GAMES
    seconds: float = math.inf
    fewest_games: int = 1
    """Played even if the time is up, unless that would take over `OVERTIME_SECONDS` more."""

    def is_spent(self, games: int, seconds: float) -> bool:
        limit = self.seconds + OVERTIME_SECONDS * (games < self.fewest_games)
        return games >= self.games or (games > 0 and seconds >= limit)


@dataclass(frozen=True)
class Done:
    tallies: tuple[Tally, ...] = ()
    seconds: float = 0.0
    interrupted: bool = False

    @property
    def games(self) -> int:
        return self.tallies[0].games if self.tallies else 0

    def then(self, batch: Batch, seconds: float) -> "Done":
        tallies = map(Tally.then, self.tallies, batch.tallies) if self.tallies else batch.tallies
        return Done(tuple(tallies), seconds)


class Keeper:
    """Hears of each batch of a run. This one keeps nothing."""

    wants_lines = False

    def resume(self, length: RunLength) -> Done:
        return Done()

    def add(self, done: Done, lines: bytes) -> None:
        """`done` includes the batch that had these lines."""

    def finish(self, done: Done) -> None:
        """The run has ended, early or not."""


def part_of(progress: Progress, start: float, share: float) -> Progress:
    return lambda fraction: progress(start + share * fraction)


def split(progress: Progress, at: float) -> tuple[Progress, Progress]:
    """For the work before a fraction of the whole, and for that after it."""
    return part_of(progress, 0, at), part_of(progress, at, 1 - at)


def play(
    matches: Sequence[Match],
    length: RunLength,
    workers: Workers,
    progress: Progress = lambda _: None,
    keeper: Keeper | None = None,
) -> Done:
    """The same game numbers of every match, once its bots have learned.

    Ctrl-C returns what is done.
    """
    keeper = keeper or Keeper()
    done = keeper.resume(length)
    pace = _Pace(min(BATCH_SECONDS, max(length.seconds / 12, TICK_SECONDS)), workers)
    last = done.games if length.is_spent(done.games, done.seconds) else length.games
    ranges = pace.ranges(done.games, last)
    orders = map(partial(BatchOrder, tuple(matches), with_lines=keeper.wants_lines), ranges)
    try:
        if last > done.games:
            workers.teach(lessons_for(matches, last))
        began = time.monotonic() - done.seconds
        with closing(play_in_order(orders, workers)) as batches:
            for batch in batches:
                seconds = time.monotonic() - began
                if batch:
                    pace.learn(batch)
                    more = done.then(batch, seconds)
                    keeper.add(more, batch.lines)
                    done = more
                progress(min(max(done.games / length.games, seconds / length.seconds), 1))
                if length.is_spent(done.games, seconds):
                    done = replace(done, seconds=seconds)
                    break
    except KeyboardInterrupt:
        done = replace(done, interrupted=True)
    keeper.finish(done)
    return done


def play_in_order(
    orders: Iterator[BatchOrder], workers: Workers
) -> Generator[Batch | None, None, None]:
    """Each order's batch in turn, and None at each tick of waiting. Close it to stop the rest."""
    pending: deque[Future[Batch]] = deque()
    simulators = Simulators()
    try:
        while True:
            while len(pending) < 2 * workers.count() and (order := next(orders, None)):
                pending.append(workers.submit(order, simulators))
            if not pending:
                return
            is_ready = wait([pending[0]], TICK_SECONDS).done
            yield pending.popleft().result() if is_ready else None
    finally:
        for future in pending:
            future.cancel()
        simulators.stop()


@dataclass
class _Pace:
    """Sizes batches to last long enough to be worth sending, and no longer."""

    seconds: float
    workers: Workers
    size: int = 1

    def learn(self, batch: Batch) -> None:
        games = batch.tallies[0].games
        fitting = games * self.seconds / batch.seconds
        self.size = min(math.ceil(fitting), 16 * games, LARGEST_BATCH)

    def ranges(self, start: int, stop: int) -> Iterator[range]:
        while start < stop:
            share_of_rest = max((stop - start) // self.workers.count(), self.size // 8, 1)
            games = range(start, min(start + min(self.size, share_of_rest), stop))
            yield games
            start = games.stop
