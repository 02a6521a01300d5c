"""One kind of long job, as the page follows it: its progress, and its last result."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Concatenate, Generic, ParamSpec, TypeVar

from tilekit.model.findings import TilekitError
from tilekit.model.ruleset import Ruleset
from tilekit.studio.requests import Json, refusal
from tilekit.studio.worker import Progress, Worker, cancel_and_wait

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
        self._steps: list[tuple[Ruleset, Callable[[], Awaitable[T | None]]]] = []
        """The first is under way."""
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
        job: Callable[Concatenate[Progress, Ruleset, P], T | None],
        rules: Ruleset,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """A job under way goes unheeded. It is left to end itself, since it may be compiling."""
        self._steps = []
        self._worker.give_up()
        self.follow_with(job, rules, *args, **kwargs)

    def follow_with(
        self,
        job: Callable[Concatenate[Progress, Ruleset, P], T | None],
        rules: Ruleset,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Each step's result takes the place of the last, unless it has none."""
        run = self._worker.run
        self._steps.append((rules, lambda: run(job, self._report, rules, *args, **kwargs)))
        if not self.running:
            self._failed = None
            self._report("Starting", None)
            self._task = asyncio.create_task(self._run())

    async def cancel(self) -> None:
        await cancel_and_wait(self._task)
        await self._worker.stop()
        self._steps, self._progress = [], None
        self._changed()

    def _report(self, doing: str, done: float | None) -> None:
        self._progress = {"doing": doing, "done": done}
        self._changed()

    async def _run(self) -> None:
        while steps := self._steps:
            rules, job = steps[0]
            try:
                result, failed = await job(), None
            except TilekitError as error:
                result, failed = None, refusal(error)
            del steps[0]
            if steps is self._steps and (result is not None or failed):
                self.result, self._failed = result, failed
                self.rules = self.rules if failed else rules
                self._changed()
        self._progress = None
        self._changed()
