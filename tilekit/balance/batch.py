"""A batch: some games of some matches, played and tallied by one worker."""

import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tilekit.balance.audit import audit
from tilekit.balance.engine_log import logged_game
from tilekit.balance.match import Match
from tilekit.balance.sheet import lines_of
from tilekit.balance.tallies import Played, Tally, tally_of
from tilekit.sim.simulator import Simulator
from tilekit.sim.tally import tally
from tilekit.sim.tally_books import Counts, Records, new_books, new_scratch, terms_of

LARGEST_BATCH = 4096

Chunk = tuple[range, Counts, NDArray[np.bool_], Records, Counts]
"""Some games, their scores and winners, their events, and where each game's events start."""


@dataclass(frozen=True)
class Job:
    matches: tuple[Match, ...]
    games: range
    with_lines: bool = False


@dataclass(frozen=True)
class Batch:
    tallies: tuple[Tally, ...]
    lines: bytes
    """For the CSV file."""
    seconds: float


class Brake:
    """Stops the simulators of a run's batches from another thread."""

    def __init__(self) -> None:
        self._pulled = False
        self._running: dict[int, Simulator] = {}

    def fit(self, simulator: Simulator) -> None:
        self._running[threading.get_ident()] = simulator
        if self._pulled:
            simulator.stop()

    def pull(self) -> None:
        self._pulled = True
        for simulator in list(self._running.values()):
            simulator.stop()


def play_batch(job: Job, brake: Brake | None = None) -> Batch:
    began = time.perf_counter()
    played = [_play(match, job.games, brake or Brake()) for match in job.matches]
    tallies = tuple(map(tally_of, job.matches, played))
    lines = lines_of(job.matches, played) if job.with_lines else b""
    return Batch(tallies, lines, time.perf_counter() - began)


def _play(match: Match, games: range, brake: Brake) -> Played:
    if match.engine == "networkx":
        return _entered(match, games, _engine_chunks(match, games))
    simulator = Simulator(match.rules, match.players, bots=match.bots, seed=match.seed)
    brake.fit(simulator)
    logs = simulator.logs(games)
    played = _entered(
        match, games, ((g.games, g.scores, g.winners, g.events, g.starts) for g in logs)
    )
    audit(match, simulator, played)
    return played


def _engine_chunks(match: Match, games: range) -> Iterator[Chunk]:
    for number in games:
        game, events = logged_game(match.rules, match.players, match.seed, number)
        winners = np.array([[seat in game.winners for seat in game.table.seats]])
        starts = np.array([0, len(events)], np.int64)
        yield range(number, number + 1), np.array([game.scores]), winners, events, starts


def _entered(match: Match, games: range, chunks: Iterator[Chunk]) -> Played:
    rules, shape = match.rules, (len(games), match.players)
    books = new_books(rules, match.players, len(games))
    played = Played(games, np.zeros(shape, np.int64), np.zeros(shape, np.bool_), books)
    terms, scratch = terms_of(rules, match.players), new_scratch(rules, match.players)
    for numbers, scores, winners, events, starts in chunks:
        lines = slice(numbers.start - games.start, numbers.stop - games.start)
        played.scores[lines], played.winners[lines] = scores, winners
        tally(
            events, starts, played.winners[lines], numbers.start, lines.start, books, terms, scratch
        )
    return played
