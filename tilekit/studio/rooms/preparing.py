"""Getting one room's bots ready in the background: the compiling, and then their learning."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import CancelledError

from tilekit.engine.game import Game
from tilekit.model.findings import TilekitError
from tilekit.model.move import Move
from tilekit.model.ruleset import Ruleset
from tilekit.sim.bots import Learning
from tilekit.studio.learning import LEARNING
from tilekit.studio.requests import Json
from tilekit.studio.rooms.bots import PLAIN_BOT, Bots
from tilekit.studio.worker import cancel_and_wait

BaseOf = Callable[[Ruleset], Awaitable[Ruleset | None]]
"""Gives the game that some rules are an edit of."""

COMPILING = "Getting the bots ready. The first time, this takes up to a minute."


class RoomBots:
    def __init__(
        self, bots: Bots, rules: Ruleset, base_of: BaseOf, changed: Callable[[], None]
    ) -> None:
        self.progress: Json | None = None
        self._bots, self._rules = bots, rules
        self._base_of, self._changed = base_of, changed
        self._players = 0
        self._outcomes: dict[int, Learning | TilekitError] = {}
        """For each number of players that has been prepared for."""
        self._task: asyncio.Task[None] | None = None
        self._is_closed = threading.Event()

    def prepare_for(self, players: int) -> bool:
        """Whether they are ready. Any learning under way goes on, since the next builds on it."""
        self._players = players
        is_idle = self._task is None or self._task.done()
        if players not in self._outcomes and is_idle and not self._is_closed.is_set():
            self._task = asyncio.create_task(self._prepare())
        return players in self._outcomes

    async def choose(self, bot: str, game: Game) -> Move:
        """`game` must be a copy that nothing else changes."""
        if bot == PLAIN_BOT:
            return await self._bots.choose(bot, Learning(0), game)
        while not self.prepare_for(game.players):
            assert self._task
            await asyncio.shield(self._task)
        if isinstance(outcome := self._outcomes[game.players], TilekitError):
            raise TilekitError(*outcome.findings)
        return await self._bots.choose(bot, outcome, game)

    async def close(self) -> None:
        self._is_closed.set()
        await cancel_and_wait(self._task)

    async def _prepare(self) -> None:
        try:
            if not (compiling := self._bots.compiling()).done():
                self._show(COMPILING, None)
                await asyncio.shield(compiling)
            while (players := self._players) not in self._outcomes:
                try:
                    self._outcomes[players] = await self._learn(players)
                except TilekitError as error:
                    self._outcomes[players] = error
        finally:
            self._show(None, None)

    async def _learn(self, players: int) -> Learning:
        base, loop = await self._base_of(self._rules), asyncio.get_running_loop()

        def tell(done: float) -> None:
            if self._is_closed.is_set():
                raise CancelledError
            if done < 1:
                loop.call_soon_threadsafe(self._show, LEARNING, round(done, 2))

        return await self._bots.learn(self._rules, players, base, tell)

    def _show(self, doing: str | None, done: float | None) -> None:
        progress = {"doing": doing, "done": done} if doing else None
        if progress != self.progress:
            self.progress = progress
            self._changed()
