"""One game in the design view: loaded again at each save, checked, and its balance read."""

import asyncio
import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tilekit.check.watch import watch
from tilekit.model.ruleset import Ruleset
from tilekit.studio.design import addons, jobs
from tilekit.studio.design.background import BackgroundJob
from tilekit.studio.design.jobs import MadeFile
from tilekit.studio.design.loading import Attempt, Design, load_design
from tilekit.studio.kit import Kit
from tilekit.studio.requests import Json, RefusedError, given

_MAKERS = {"sheets": jobs.make_sheets, "report": jobs.make_report}


class Workbench:
    def __init__(self, game: str | Path, settings: Sequence[str]) -> None:
        self.game = game
        self._given_settings = settings
        self._addons = addons.Switches()
        self._switching = asyncio.Lock()
        self.design: Design | None = None
        """The game as it last loaded without a fault."""
        self._base: Ruleset | None = None
        self._faults: list[Json] = []
        self._tried = asyncio.Event()
        self._stop = threading.Event()
        self._follower: threading.Thread | None = None
        self._design_pages: list[Callable[[], None]] = []
        self._room_pages: list[Callable[[], None]] = []
        self._examined: Design | None = None
        self._checking: BackgroundJob[list[Json]] = BackgroundJob(self._changed)
        self._reading: BackgroundJob[Json] = BackgroundJob(self._changed)
        self._products: dict[str, BackgroundJob[MadeFile]] = {
            what: BackgroundJob(self._changed) for what in _MAKERS
        }

    @property
    def settings(self) -> list[str]:
        return self._addons.before(self._given_settings)

    @contextmanager
    def followed_by(self, wake: Callable[[], None]) -> Iterator[None]:
        """For a room's page, which needs to hear only of a new design."""
        self._room_pages.append(wake)
        self._follow()
        try:
            yield
        finally:
            self._room_pages.remove(wake)

    @contextmanager
    def watched_by(self, wake: Callable[[], None]) -> Iterator[None]:
        self._design_pages.append(wake)
        self._follow()
        self._examine()
        wake()
        try:
            yield
        finally:
            self._design_pages.remove(wake)

    async def kit(self) -> Kit:
        self._follow()
        await self._tried.wait()
        if self.design is None:
            raise RefusedError("the game has a fault", "Mend it first.")
        return self.design.kit

    async def base(self) -> Ruleset | None:
        """The game as it first loaded."""
        self._follow()
        await self._tried.wait()
        return self._base

    def status(self) -> Json:
        design, checking = self.design, self._checking
        rules = design.kit.rules if design else None
        checked = None if checking.running else checking.result
        return {
            "type": "status",
            "faults": self._faults,
            "notes": [*(checked or design.lints), *design.warnings] if design else [],
            "addons": self._addons.added,
            "left_out": self._addons.left_out,
            "checking": checking.status(rules),
            "reading": {**self._reading.status(rules), "result": self._reading.result},
            **{what: _product_view(job, rules) for what, job in self._products.items()},
        }

    async def addon_choices(self) -> list[Json]:
        return await asyncio.to_thread(
            addons.choices, self.game, self._given_settings, self._addons
        )

    async def switch(self, addon: str, *, on: bool) -> None:
        known = await asyncio.to_thread(addons.addons_for, self.game)
        if addon not in (*known, *self._addons.added, *self._addons.left_out):
            raise RefusedError("there is no such add-on")
        async with self._switching:
            await self._stop_following()
            self._addons = self._addons.switched(addon, on=on)
            self._tried.clear()
            self._stop, self._follower = threading.Event(), None
            self._follow()
            await self._tried.wait()

    def product(self, what: str) -> BackgroundJob[MadeFile]:
        if what not in self._products:
            raise RefusedError("the studio can't make that", "Reload the page.")
        return self._products[what]

    async def make(self, request: Json) -> None:
        what = given(request, "what", str)
        job, kit = self.product(what), await self.kit()
        if not job.running:
            job.result = None
            job.start(_MAKERS[what], kit.rules, request)

    def made(self, token: str) -> MadeFile | None:
        wanted = token.encode(errors="replace")
        results = (job.result for job in self._products.values() if job.result)
        return next((m for m in results if secrets.compare_digest(m.token.encode(), wanted)), None)

    async def close(self) -> None:
        self._design_pages.clear()
        await self._stop_following()
        await self._checking.cancel()
        await self._reading.cancel()
        for job in self._products.values():
            await job.cancel()

    async def _stop_following(self) -> None:
        self._stop.set()
        if self._follower:
            await asyncio.to_thread(self._follower.join)

    def _changed(self) -> None:
        for wake in self._design_pages:
            wake()

    def _follow(self) -> None:
        loop = asyncio.get_running_loop()

        def read() -> Sequence[str]:
            attempt = load_design(self.game, self.settings)
            loop.call_soon_threadsafe(self._take, attempt)
            return attempt.files

        if self._follower is None:
            self._follower = threading.Thread(target=watch, args=(read, self._stop), daemon=True)
            self._follower.start()

    def _take(self, attempt: Attempt) -> None:
        old, new = self.design, attempt.design
        if new and not (old and old.kit.snapshot == new.kit.snapshot):
            self.design, self._base = new, self._base or new.kit.rules
            for wake in self._room_pages:
                wake()
        self._faults = attempt.faults
        self._tried.set()
        self._examine()
        self._changed()

    def _examine(self) -> None:
        """Games are played only while a page is there to show the outcome."""
        design = self.design
        if design is None or design is self._examined or not self._design_pages:
            return
        self._examined = design
        self._checking.start(jobs.check_game, design.kit.rules)
        # A save may overtake a reading, so the comparison is with the last that was shown.
        rules, previous = design.kit.rules, self._reading.rules
        self._reading.start(jobs.read_balance, rules, previous, self._base, early=True)
        self._reading.follow_with(jobs.read_balance, rules, previous, self._base, early=False)


def _product_view(job: BackgroundJob[MadeFile], rules: Ruleset | None) -> Json:
    made = job.result
    file = made and {"url": f"/made/{made.token}", "notes": made.notes, "choices": made.choices}
    return {**job.status(rules), "file": file}
