"""Where batches are played: on this machine's cores, or on a cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from multiprocessing.connection import wait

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
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(jobs, context, initializer=_follow_parent) as pool:

        def submit(job: Job, _: Simulators) -> Future[Batch]:
            with _ctrl_c_blocked():
                return pool.submit(play_batch, job)

        yield Workers(submit, lambda: jobs)


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A process that starts now inherits this, so Ctrl-C can't catch it while it imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def end_with_parent() -> None:
        wait([parent.sentinel])
        os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()
