"""One kind of long job, as the page follows it: its progress, and its last result."""

import asyncio
from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec, TypeVar

from tilekit.model.findings import TilekitError
from tilekit.studio.requests import Json, refusal
from tilekit.studio.worker import Progress, Worker

P = ParamSpec("P")
T = TypeVar("T")


class BackgroundJob(Generic[T]):
    def __init__(self, changed: Callable[[], None]) -> None:
        self.result: T | None = None
        self._changed = changed
        self._worker = Worker()
        self._task: asyncio.Task[None] | None = None
        self._next: Callable[[], asyncio.Future[T]] | None = None
        self._progress: tuple[str, float | None] | None = None
        self._failed: str | None = None

    @property
    def running(self) -> bool:
        return self._progress is not None

    def status(self) -> Json:
        return {"progress": self._progress, "failed": self._failed}

    def start(
        self, job: Callable[Concatenate[Progress, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """A job under way runs on unheeded, since it may be compiling. Only the latest follows."""
        run = self._worker.run
        self._next = lambda: asyncio.ensure_future(run(job, self._report, *args, **kwargs))
        if not self.running:
            self._failed = None
            self._report("Starting", None)
            self._task = asyncio.create_task(self._run())

    async def cancel(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)
        await self._worker.stop()
        self._next = self._progress = None
        self._changed()

    def _report(self, doing: str, done: float | None) -> None:
        self._progress = doing, done
        self._changed()

    async def _run(self) -> None:
        while job := self._next:
            self._next = None
            try:
                result, failed = await job(), None
            except TilekitError as error:
                result, failed = None, refusal(error)
        self.result, self._failed, self._progress = result, failed, None
        self._changed()
