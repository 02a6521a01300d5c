"""Long jobs run in a child process, so that they stall nothing and can be stopped at once."""

import asyncio
import ctypes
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
from tilekit.studio.requests import our_fault

Progress = Callable[[str, float | None], None]
"""Tells what a job is doing, and how much of it is done (0 to 1) where that is known."""

P = ParamSpec("P")
T = TypeVar("T")

_SECONDS_BETWEEN_LOOKS = 0.02
_to_server: Connection
"""In a child, where its reports go."""
_is_unwanted = ctypes.c_bool(False)
"""In a child, whether the server has given up on its job."""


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

    def give_up(self) -> None:
        """Let the job under way end at its next `stop_if_unwanted`. The process stays warm."""
        if self._child:
            self._child.is_unwanted.value = True

    async def stop(self) -> None:
        child, self._child = self._child, None
        if child:
            await asyncio.to_thread(end_pool, child.pool)


class _Child:
    def __init__(self) -> None:
        self.reports, sender = multiprocessing.Pipe(duplex=False)
        self.is_unwanted = multiprocessing.RawValue(ctypes.c_bool)
        self.pool = start_pool(1, _prepare, sender, self.is_unwanted)

    async def do(self, work: Callable[[], T], report: Progress) -> T:
        self.is_unwanted.value = False
        result = self.pool.schedule(work)
        while not result.done():
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            while self.reports.poll():
                report(*self.reports.recv())
        return result.result()


async def cancel_and_wait(task: asyncio.Task[None] | None) -> None:
    if task:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


def stop_if_unwanted() -> None:
    if _is_unwanted.value:
        raise TilekitError("the work was given up")


def _prepare(sender: Connection, is_unwanted: ctypes.c_bool) -> None:
    global _to_server, _is_unwanted
    _to_server, _is_unwanted = sender, is_unwanted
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
        raise TilekitError(our_fault("the work", error)) from None
