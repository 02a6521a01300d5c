"""One game on the designer's bench: loaded again at each save, checked, and weighed."""

import asyncio
import logging
import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tilekit.check.watch import watch
from tilekit.model.findings import Finding
from tilekit.studio.design import jobs
from tilekit.studio.design.background import BackgroundJob
from tilekit.studio.design.describing import findings_view
from tilekit.studio.design.drafts import Attempt, Draft, read_draft
from tilekit.studio.design.jobs import Made
from tilekit.studio.kit import Kit
from tilekit.studio.requests import Json, RefusedError, given

_MAKERS = {"sheets": jobs.make_sheets, "report": jobs.make_report}


class Workbench:
    def __init__(self, game: str | Path, settings: Sequence[str]) -> None:
        self.game = game
        self.settings = settings
        self.draft: Draft | None = None
        """The game as it last loaded without a fault."""
        self._faults: list[Json] = []
        self._tried = asyncio.Event()
        self._stop = threading.Event()
        self._follower: threading.Thread | None = None
        self._watchers: list[Callable[[], None]] = []
        self._examined: Draft | None = None
        self._checking: BackgroundJob[list[Json]] = BackgroundJob(self._changed)
        self._reading: BackgroundJob[Json] = BackgroundJob(self._changed)
        self._products: dict[str, BackgroundJob[Made]] = {
            what: BackgroundJob(self._changed) for what in _MAKERS
        }

    @contextmanager
    def watched_by(self, wake: Callable[[], None]) -> Iterator[None]:
        self._watchers.append(wake)
        self._follow()
        self._examine()
        wake()
        try:
            yield
        finally:
            self._watchers.remove(wake)

    async def kit(self) -> Kit:
        self._follow()
        await self._tried.wait()
        if self.draft is None:
            raise RefusedError("the game has a fault", "Mend it first.")
        return self.draft.kit

    def status(self) -> Json:
        draft, checking = self.draft, self._checking
        checked = None if checking.running else checking.result
        return {
            "type": "status",
            "faults": self._faults,
            "notes": [*(checked or draft.lints), *draft.warnings] if draft else [],
            "checking": checking.status(),
            "reading": {**self._reading.status(), "result": self._reading.result},
            **{what: _product_view(job) for what, job in self._products.items()},
        }

    def product(self, what: str) -> BackgroundJob[Made]:
        if what not in self._products:
            raise RefusedError("the studio can't make that", "Reload the page.")
        return self._products[what]

    async def make(self, request: Json) -> None:
        what = given(request, "what", str)
        job, kit = self.product(what), await self.kit()
        if not job.running:
            job.result = None
            job.start(_MAKERS[what], kit.rules, request)

    def made(self, token: str) -> Made | None:
        wanted = token.encode(errors="replace")
        results = (job.result for job in self._products.values() if job.result)
        return next((m for m in results if secrets.compare_digest(m.token.encode(), wanted)), None)

    async def close(self) -> None:
        self._stop.set()
        self._watchers.clear()
        await self._checking.cancel()
        await self._reading.cancel()
        for job in self._products.values():
            await job.cancel()
        if self._follower:
            await asyncio.to_thread(self._follower.join)

    def _changed(self) -> None:
        for wake in self._watchers:
            wake()

    def _follow(self) -> None:
        loop = asyncio.get_running_loop()

        def read() -> Sequence[str]:
            attempt = _read_whatever_happens(self.game, self.settings)
            loop.call_soon_threadsafe(self._take, attempt)
            return attempt.files

        if self._follower is None:
            self._follower = threading.Thread(target=watch, args=(read, self._stop), daemon=True)
            self._follower.start()

    def _take(self, attempt: Attempt) -> None:
        old, new = self.draft, attempt.draft
        if new and not (old and old.kit.snapshot == new.kit.snapshot):
            self.draft = new
        self._faults = attempt.faults
        self._tried.set()
        self._examine()
        self._changed()

    def _examine(self) -> None:
        """Games are played only while a page is there to show the outcome."""
        draft, before = self.draft, self._examined
        if draft is None or draft is before or not self._watchers:
            return
        self._examined = draft
        self._checking.start(jobs.check_game, draft.kit.rules)
        if before is None or before.fingerprint != draft.fingerprint:
            previous = before.kit.rules if before else None
            self._reading.start(jobs.read_balance, draft.kit.rules, previous)


def _read_whatever_happens(game: str | Path, settings: Sequence[str]) -> Attempt:
    """A fault in tilekit itself must not end the following of saves."""
    try:
        return read_draft(game, settings)
    except Exception as error:
        logging.getLogger(__name__).exception("Reading %s failed", game)
        remedy = "This is a fault in tilekit. The terminal has the details."
        fault = Finding(f"reading the game ended in {type(error).__name__}", remedy)
        return Attempt([str(game)], None, findings_view([fault]))


def _product_view(job: BackgroundJob[Made]) -> Json:
    made = job.result
    return {**job.status(), "file": made and {"url": f"/made/{made.token}", "notes": made.notes}}
