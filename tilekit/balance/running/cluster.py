"""Batches on a Dask cluster. Each carries its rules, so workers need tilekit but no shared disk."""

import logging
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.metadata import version
from typing import Any

from tilekit.balance.running.batch import Batch, Job, play_batch
from tilekit.balance.running.workers import Workers
from tilekit.model.findings import Finding, TilekitError

SECONDS_TO_CONNECT = 10
SECONDS_FOR_A_WORKER = 120


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    """The scheduler gives the batches of a worker that dies to another."""
    with _connected(address) as client:
        pool = client.get_executor(pure=False)

        @lru_cache(maxsize=1)
        def threads(_second: int) -> int:
            return max(sum(client.nthreads().values()), 1)

        def submit(job: Job, _: object) -> Future[Batch]:
            future: Future[Batch] = pool.submit(_play_there, job, _version())
            return future

        try:
            yield Workers(submit, lambda: threads(int(time.monotonic())))
        except TilekitError:
            raise
        except Exception as error:
            if client.status == "running" and not _is_dasks(error):
                raise
            message = f"the cluster at {address} failed: {str(error) or 'the connection was lost'}"
            remedy = "See that it runs, with tilekit on every worker. With --out, a run resumes."
            raise TilekitError(Finding(message, remedy)) from None


def _is_dasks(error: Exception) -> bool:
    return type(error).__module__.startswith(("distributed", "concurrent")) or isinstance(
        error, ImportError
    )


def _connected(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        remedy = "In tilekit's clone, add its cluster extra: pip install '.[cluster]'."
        raise TilekitError(Finding("--scheduler needs Dask", remedy)) from None
    for part in ("distributed", "distributed.client"):  # They would log a fault as tracebacks.
        logging.getLogger(part).setLevel(logging.CRITICAL)
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        remedy = "Start one with `dask scheduler`, and give the address that it prints."
        raise TilekitError(Finding(f"no Dask scheduler at {address}: {error}", remedy)) from None
    try:
        client.wait_for_workers(1, timeout=SECONDS_FOR_A_WORKER)
    except TimeoutError:
        client.close()
        message = f"the scheduler at {address} has no workers"
        raise TilekitError(Finding(message, f"Start some: dask worker {address}")) from None
    return client


@cache
def _version() -> str:
    return version("tilekit")


def _play_there(job: Job, wanted: str) -> Batch:
    if _version() != wanted:
        message = f"a worker has tilekit {_version()}, and this is {wanted}"
        raise TilekitError(Finding(message, "Install the same version everywhere."))
    return play_batch(job)
