"""Batches on a Dask cluster. Each carries its rules, so workers need tilekit but no shared disk."""

import logging
import math
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from typing import Any

from tilekit.balance.running.batch import Batch, BatchOrder, play_batch
from tilekit.balance.running.teaching import TICK_SECONDS, Lesson, teach
from tilekit.balance.running.workers import Workers
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.shells import command_line
from tilekit.sim.learning.valuations import Progress

SECONDS_TO_CONNECT = 10
SECONDS_FOR_A_WORKER = 120
SECONDS_BETWEEN_COUNTS = 1


@contextmanager
def cluster(address: str, learning: Progress = lambda _: None) -> Iterator[Workers]:
    """The scheduler gives the batches of a worker that dies to another."""
    with _connected(address) as client:
        pool = client.get_executor(pure=False)
        headcount = _Headcount(client, address)

        def submit(order: BatchOrder, _: object) -> Future[Batch]:
            future: Future[Batch] = pool.submit(_play_there, order, _version())
            return future

        def teach_all(lessons: Sequence[Lesson]) -> None:
            """A worker that joins later, or stands in for one that dies, learns as it plays."""
            futures = [
                client.submit(
                    _teach_there, lessons, threads, _version(),
                    workers=[worker], allow_other_workers=True, pure=False,
                )
                for worker, threads in (client.nthreads() if lessons else {}).items()
            ]  # fmt: skip
            while (done := sum(future.done() for future in futures)) < len(futures):
                headcount.threads()
                learning(done / len(futures))
                time.sleep(TICK_SECONDS)
            client.gather(futures)

        try:
            yield Workers(submit, headcount.threads, teach_all)
        except TilekitError:
            raise
        except Exception as error:
            if client.status == "running" and not _is_dasks(error):
                raise
            message = f"the cluster at {address} failed: {str(error) or 'the connection was lost'}"
            remedy = "See that it runs, with tilekit on every worker. With --out, a run resumes."
            raise TilekitError(Finding(message, remedy)) from None


class _Headcount:
    """Dask would wait for ever, and in silence, while it has no worker."""

    def __init__(self, client: Any, address: str) -> None:
        self.client, self.address = client, address
        self.count, self.counted_at = 0, -math.inf
        self.empty_since: float | None = None

    def threads(self) -> int:
        if (now := time.monotonic()) >= self.counted_at + SECONDS_BETWEEN_COUNTS:
            self.count, self.counted_at = sum(self.client.nthreads().values()), now
            if self.count:
                self.empty_since = None
            else:
                self._wait_or_give_up(now)
        return max(self.count, 1)

    def _wait_or_give_up(self, now: float) -> None:
        message = f"the scheduler at {self.address} has no workers"
        if self.empty_since is None:
            self.empty_since = now
            print(f"Waiting up to {SECONDS_FOR_A_WORKER} s: {message}.", file=sys.stderr)
        elif now >= self.empty_since + SECONDS_FOR_A_WORKER:
            start = command_line(["dask", "worker", self.address])
            raise TilekitError(Finding(message, f"With --out, a run resumes. Start some: {start}"))


def _is_dasks(error: Exception) -> bool:
    return type(error).__module__.startswith(("distributed", "concurrent")) or isinstance(
        error, ImportError
    )


def _connected(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        remedy = 'In the clone of tilekit, add its cluster extra: pip install ".[cluster]".'
        raise TilekitError(Finding("--scheduler needs Dask", remedy)) from None
    for part in ("distributed", "distributed.client"):  # They would log a fault as tracebacks.
        logging.getLogger(part).setLevel(logging.CRITICAL)
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        remedy = "Start one with `dask scheduler`, and give the address that it prints."
        raise TilekitError(Finding(f"no Dask scheduler at {address}: {error}", remedy)) from None
    return client


@cache
def _version() -> str:
    return version("tilekit")


def _play_there(order: BatchOrder, wanted: str) -> Batch:
    _check_version(wanted)
    return play_batch(order)


def _teach_there(lessons: Sequence[Lesson], threads: int, wanted: str) -> None:
    _check_version(wanted)
    teach(lessons, threads)


def _check_version(wanted: str) -> None:
    if _version() != wanted:
        message = f"a worker has tilekit {_version()}, and this is {wanted}"
        raise TilekitError(Finding(message, "Install the same version everywhere."))
