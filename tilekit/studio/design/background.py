"""One kind of long job, as the page follows it: its progress, and its last result."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Concatenate, Generic, ParamSpec, TypeVar

from tilekit.model.findings import TilekitError
from tilekit.model.ruleset import Ruleset
from tilekit.studio.requests import Json, refusal
from tilekit.studio.worker import Progress, Worker

P = ParamSpec("P")
T = TypeVar("T")


class BackgroundJob(Generic[T]):
    def __init__(self, changed: Callable[[], None]) -> None:
        self.result: T | None = None
        self.rules: Ruleset | None = None
        """Those that the last result is of."""
        self._changed = changed
        self._worker = Worker()
        self._task: asyncio.Task[None] | None = None
        self._next: tuple[Ruleset, Callable[[], Awaitable[T]]] | None = None
        self._progress: Json | None = None
        self._failed: str | None = None

    @property
    def running(self) -> bool:
        return self._progress is not None

    def status(self, current: Ruleset | None) -> Json:
        is_outdated = self.result is not None and self.rules is not current
        return {"progress": self._progress, "failed": self._failed, "outdated": is_outdated}

    def start(
        self,
        job: Callable[Concatenate[Progress, Ruleset, P], T],
        rules: Ruleset,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """A job under way runs on unheeded, since it may be compiling. Only the latest follows."""
        run = self._worker.run
        self._next = rules, lambda: run(job, self._report, rules, *args, **kwargs)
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
        self._progress = {"doing": doing, "done": done}
        self._changed()

    async def _run(self) -> None:
        while self._next:
            (rules, job), self._next = self._next, None
            try:
                result, failed = await job(), None
            except TilekitError as error:
                result, failed = None, refusal(error)
        if failed is None:
            self.rules = rules
        self.result, self._failed, self._progress = result, failed, None
        self._changed()
