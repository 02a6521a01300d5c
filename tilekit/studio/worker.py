"""Long jobs run in a child process, so that they stall nothing and can be stopped at once."""

import asyncio
import multiprocessing
import signal
import sys
import traceback
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from typing import Concatenate, ParamSpec, TypeVar

from tilekit.balance.running.processes import end_pool, start_pool
from tilekit.model.findings import Finding, TilekitError

Progress = Callable[[str, float | None], None]
"""Tells what a job is doing, and how much of it is done (0 to 1) where that is known."""

P = ParamSpec("P")
T = TypeVar("T")

_SECONDS_BETWEEN_LOOKS = 0.02
_to_server: Connection
"""In a child, where its reports go."""


class Worker:
    """Runs one job at a time, and stays warm for the next. Cancelling a job ends the process."""

    def __init__(self) -> None:
        self._child: _Child | None = None
        self._busy = asyncio.Lock()

    async def run(
        self,
        job: Callable[Concatenate[Progress, P], T],
        report: Progress,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        async with self._busy:
            if self._child and not self._child.pool.active:
                await self.stop()
            try:
                self._child = self._child or _Child()
                return await self._child.do(partial(_do, job, *args, **kwargs), report)
            except asyncio.CancelledError:
                await self.stop()
                raise
            except (OSError, RuntimeError) as error:
                await self.stop()
                remedy = "The machine may be short of memory. Try again."
                raise TilekitError(Finding("the work stopped before its end", remedy)) from error

    async def stop(self) -> None:
        child, self._child = self._child, None
        if child:
            await asyncio.to_thread(end_pool, child.pool)


class _Child:
    def __init__(self) -> None:
        self.reports, sender = multiprocessing.Pipe(duplex=False)
        self.pool = start_pool(1, _prepare, sender)

    async def do(self, work: Callable[[], T], report: Progress) -> T:
        result = self.pool.schedule(work)
        while not result.done():
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            while self.reports.poll():
                report(*self.reports.recv())
        return result.result()


def _prepare(sender: Connection) -> None:
    global _to_server
    _to_server = sender
    # A handler in Python would have to wait for a compiler to return.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _report(doing: str, done: float | None) -> None:
    try:
        _to_server.send((doing, done))
    except OSError:
        sys.exit()  # The server has gone.


def _do(job: Callable[Concatenate[Progress, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    try:
        return job(_report, *args, **kwargs)
    except TilekitError as error:
        raise TilekitError(*error.findings) from None  # Not every subclass can be unpickled.
    except Exception as error:
        traceback.print_exc()
        remedy = "This is a fault in tilekit. The terminal has the details."
        raise TilekitError(Finding(f"the work ended in {type(error).__name__}", remedy)) from None
