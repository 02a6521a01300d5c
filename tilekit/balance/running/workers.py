"""Where batches are played: on this machine's cores, or on a cluster."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

from tilekit.balance.running.batch import Batch, Job, Simulators, play_batch, warm_up
from tilekit.balance.running.match import Match


@dataclass(frozen=True)
class Workers:
    submit: Callable[[Job, Simulators], Future[Batch]]
    count: Callable[[], int]
    """How many batches can be played at once just now."""


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def hire(
    match: Match, jobs: int | None = None, scheduler: str | None = None
) -> AbstractContextManager[Workers]:
    """Workers for matches on this one's engine."""
    if scheduler:
        from tilekit.balance.running.cluster import cluster

        return cluster(scheduler)
    warm_up(match)
    jobs = jobs or cores()
    # The simulator lets go of Python's lock. The networkx engine doesn't, and needs processes.
    return _processes(jobs) if match.engine == "networkx" and jobs > 1 else _threads(jobs)


@contextmanager
def _threads(jobs: int) -> Iterator[Workers]:
    with ThreadPoolExecutor(jobs) as pool:
        yield Workers(lambda job, kept: pool.submit(play_batch, job, kept), lambda: jobs)


@contextmanager
def _processes(jobs: int) -> Iterator[Workers]:
    from tilekit.balance.running.processes import end_pool, start_pool

    pool = start_pool(jobs)
    try:
        yield Workers(lambda job, _: pool.schedule(play_batch, [job]), lambda: jobs)
    finally:
        end_pool(pool)
