"""A batch: some games of some matches, played and tallied by one worker."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from tilekit.balance.running.audit import audit
from tilekit.balance.running.books import full_after, new_books, new_scratch, terms_of
from tilekit.balance.running.csv_rows import lines_of
from tilekit.balance.running.leftovers import pass_over_leftovers
from tilekit.balance.running.match import Engine, Match
from tilekit.balance.running.tallies import PlayedGames, Tally, tally_of
from tilekit.engine.random_play import random_game
from tilekit.sim.bots import STINT, Bot, is_second_bots
from tilekit.sim.simulator import Simulator, events_of
from tilekit.sim.tally import tally
from tilekit.sim.tally_books import Counts, Records

LARGEST_BATCH = 4096
_warm: set[Engine] = set()

Chunk = tuple[range, Counts, NDArray[np.bool_], Records, Counts]
"""Some games, their scores and winners, their events, and where each game's events start."""


@dataclass(frozen=True)
class BatchOrder:
    matches: tuple[Match, ...]
    games: range
    with_lines: bool = False


@dataclass(frozen=True)
class Batch:
    tallies: tuple[Tally, ...]
    lines: bytes
    """For the CSV file."""
    seconds: float


class Simulators:
    """Each thread's simulators, which any thread can stop.

    Only those of its latest match are kept, since each reserves most of a gigabyte.
    """

    def __init__(self) -> None:
        self._stopped = False
        self._by_thread: dict[int, tuple[Match, dict[int, Simulator]]] = {}

    def of(self, match: Match, game: int) -> Simulator:
        """The one that plays a game of a match."""
        thread = threading.get_ident()
        if self._by_thread.get(thread, (None,))[0] is not match:
            self._by_thread[thread] = match, {}
        kept = self._by_thread[thread][1]
        if (key := is_second_bots(game) * match.alternates) not in kept:
            kept[key] = match.of_game(game).simulator()
        if self._stopped:
            self.stop()
        return kept[key]

    def stop(self) -> None:
        self._stopped = True
        for _, simulators in list(self._by_thread.values()):
            for simulator in list(simulators.values()):
                simulator.stop()


def play_batch(order: BatchOrder, simulators: Simulators | None = None) -> Batch:
    began = time.perf_counter()
    if order.matches[0].engine == "networkx":
        played = [_entered(m, order.games, _engine_chunks(m, order.games)) for m in order.matches]
    else:
        of = (simulators or Simulators()).of
        played = [_simulated(m, partial(of, m), order.games) for m in order.matches]
    tallies = tuple(map(tally_of, order.matches, played))
    lines = lines_of(order.matches, played) if order.with_lines else b""
    return Batch(tallies, lines, time.perf_counter() - began)


def example_tallies(matches: Sequence[Match]) -> tuple[Tally, ...]:
    """Of one quick game each, which show the columns that a tally has today."""
    quick = tuple(replace(match, bots=(Bot("random"),) * match.players) for match in matches)
    return play_batch(BatchOrder(quick, range(1, 2))).tallies


def warm_up(match: Match) -> None:
    """Load or compile all that a batch needs, so that no clock runs meanwhile."""
    if match.engine not in _warm:
        example_tallies([match])
        _warm.add(match.engine)


def _simulated(match: Match, simulator_of: Callable[[int], Simulator], games: range) -> PlayedGames:
    stints = _stints(games) if match.alternates else [games]
    logs = (log for stint in stints for log in simulator_of(stint.start).logs(stint))
    chunks = ((log.games, log.scores, log.winners, log.events, log.starts) for log in logs)
    played = _entered(match, games, chunks)
    audit(match, simulator_of, played)
    return played


def _stints(games: range) -> list[range]:
    starts = range(games.start - games.start % STINT, games.stop, STINT)
    return [range(max(start, games.start), min(start + STINT, games.stop)) for start in starts]


def _engine_chunks(match: Match, games: range) -> Iterator[Chunk]:
    for number in games:
        game = random_game(match.rules, match.players, match.seed, number)
        events = events_of(game.log)
        winners = np.array([[seat in game.winners for seat in game.table.seats]])
        starts = np.array([0, len(events)], np.int64)
        yield range(number, number + 1), np.array([game.scores]), winners, events, starts


def _entered(match: Match, games: range, chunks: Iterator[Chunk]) -> PlayedGames:
    rules, shape = match.rules, (len(games), match.players)
    books = new_books(rules, match.players, len(games))
    played = PlayedGames(games, np.zeros(shape, np.int64), np.zeros(shape, np.bool_), books)
    terms, full = terms_of(rules, match.players), full_after(rules, match.players)
    for numbers, scores, winners, events, starts in chunks:
        if full:
            pass_over_leftovers(events, full, terms.first_tile)
        scratch = new_scratch(rules, match.players, len(events))
        lines = slice(numbers.start - games.start, numbers.stop - games.start)
        played.scores[lines], played.winners[lines] = scores, winners
        tally(
            events, starts, played.winners[lines], numbers.start, lines.start, books, terms, scratch
        )
    return played
