"""Long jobs run in a child process, so that they stall nothing and can be stopped at once."""

import asyncio
import os
import pickle
import struct
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

from tilekit.model.findings import Finding, TilekitError

Report = Callable[[str, float | None], None]
"""Tells what a job is doing, and how much of it is done (0 to 1) where that is known."""

P = ParamSpec("P")
T = TypeVar("T")

_SIZE = struct.Struct("<Q")
# -P keeps a designer's own `random.py` off the path.
_COMMAND = (sys.executable, "-P", "-c", "from tilekit.studio.worker import serve; serve()")


class Worker:
    """Runs one job at a time, and stays warm for the next. Cancelling a job ends the process."""

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._busy = asyncio.Lock()

    async def run(
        self,
        job: Callable[Concatenate[Report, P], T],
        report: Report,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        async with self._busy:
            try:
                outcome, value = await self._ask(_framed((job, args, kwargs)), report)
            except (OSError, EOFError) as error:
                await self.stop()
                remedy = "The machine may be short of memory. Try again."
                raise TilekitError(Finding("the work stopped before its end", remedy)) from error
            except asyncio.CancelledError:
                await self.stop()
                raise
        if outcome == "failed":
            raise TilekitError(*value)
        result: T = value
        return result

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _ask(self, job: bytes, report: Report) -> tuple[str, Any]:
        if self._process is None or self._process.returncode is not None:
            pipe = asyncio.subprocess.PIPE
            # In a session of its own, Ctrl-C reaches only the server, which then ends the child.
            self._process = await asyncio.create_subprocess_exec(
                *_COMMAND, stdin=pipe, stdout=pipe, start_new_session=True
            )
        asks, answers = self._process.stdin, self._process.stdout
        assert asks and answers
        asks.write(job)
        await asks.drain()
        while True:
            (size,) = _SIZE.unpack(await answers.readexactly(_SIZE.size))
            outcome, value = pickle.loads(await answers.readexactly(size))
            if outcome != "progress":
                return outcome, value
            report(*value)


def serve() -> None:
    """The child's side: do jobs until the server goes."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def answer(outcome: str, value: object) -> None:
        try:
            answers.write(_framed((outcome, value)))
            answers.flush()
        except OSError:
            os._exit(0)

    while head := sys.stdin.buffer.read(_SIZE.size):
        job, args, kwargs = pickle.loads(sys.stdin.buffer.read(*_SIZE.unpack(head)))
        try:
            answer("done", job(lambda *progress: answer("progress", progress), *args, **kwargs))
        except TilekitError as error:
            answer("failed", error.findings)
        except Exception as error:
            traceback.print_exc()
            remedy = "This is a fault in tilekit. The terminal has the details."
            answer("failed", [Finding(f"the work ended in {type(error).__name__}", remedy)])


def _framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return _SIZE.pack(len(data)) + data
