"""Where batches are played: on this machine's cores, or on a cluster."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial

from tilekit.balance.running.batch import Batch, BatchOrder, Simulators, play_batch, warm_up
from tilekit.balance.running.match import Match
from tilekit.balance.running.teaching import Lesson, teach
from tilekit.sim.learning.valuations import Progress


@dataclass(frozen=True)
class Workers:
    submit: Callable[[BatchOrder, Simulators], Future[Batch]]
    count: Callable[[], int]
    """How many batches can be played at once just now."""
    teach: Callable[[Sequence[Lesson]], None] = lambda _: None
    """Returns once the bots have learned these, wherever they will play."""


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def start_workers(
    match: Match,
    jobs: int | None = None,
    scheduler: str | None = None,
    learning: Progress = lambda _: None,
) -> AbstractContextManager[Workers]:
    """Workers for matches on this one's engine. `learning` hears how their bots' lessons go."""
    if scheduler:
        from tilekit.balance.running.cluster import cluster

        return cluster(scheduler, learning)
    warm_up(match)
    jobs = jobs or cores()
    # The simulator lets go of Python's lock. The networkx engine doesn't, and needs processes.
    return _processes(jobs) if match.engine == "networkx" and jobs > 1 else _threads(jobs, learning)


@contextmanager
def _threads(jobs: int, learning: Progress) -> Iterator[Workers]:
    with ThreadPoolExecutor(jobs) as pool:
        yield Workers(
            lambda order, kept: pool.submit(play_batch, order, kept),
            lambda: jobs,
            partial(teach, jobs=jobs, progress=learning),
        )


@contextmanager
def _processes(jobs: int) -> Iterator[Workers]:
    from tilekit.balance.running.processes import end_pool, start_pool

    pool = start_pool(jobs)
    try:
        yield Workers(lambda order, _: pool.schedule(play_batch, [order]), lambda: jobs)
    finally:
        end_pool(pool)
