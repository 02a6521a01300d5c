"""The bots that take seats and give hints. Each thinks in a thread of its own."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tilekit.engine.game import Game
from tilekit.model.findings import TilekitError
from tilekit.model.move import Move
from tilekit.studio.worker import Progress, Worker

BOTS = {"random": "Easy", "greedy": "Steady", "mcts:1000": "Strong"}
"""Each bot on offer, with what the page calls it."""
PLAIN_BOT = "random"
"""Plays any game, and needs no compiling."""
HINT_BOT = "mcts:1000"
STAND_IN_BOT = "greedy"
"""Plays on for a person who has resigned."""
WARMING = "Getting the bots ready. The first time, this takes up to a minute."


class Bots:
    def __init__(self, most_at_once: int) -> None:
        self._threads = ThreadPoolExecutor(most_at_once, "bot")
        self._warming: asyncio.Task[None] | None = None

    def are_ready_for(self, bot: str) -> bool:
        """If not, they start to get ready."""
        return bot == PLAIN_BOT or self._warm().done()

    async def choose(self, bot: str, game: Game) -> Move:
        """`game` must be a copy that nothing else changes."""
        if bot != PLAIN_BOT:
            await asyncio.shield(self._warm())
        return await asyncio.get_running_loop().run_in_executor(self._threads, _choose, bot, game)

    async def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        if self._warming:
            self._warming.cancel()
            await asyncio.gather(self._warming, return_exceptions=True)

    def _warm(self) -> asyncio.Task[None]:
        self._warming = self._warming or asyncio.create_task(_fill_cache())
        return self._warming


async def _fill_cache() -> None:
    """Compiling holds Python's lock for long stretches, so another process does it."""
    worker = Worker()
    try:
        # Should that fail, the first bot compiles for itself.
        with suppress(TilekitError):
            await worker.run(_compile, lambda *_: None)
    finally:
        await worker.stop()


def _compile(_: Progress) -> None:
    from tilekit.sim.simulator import warm_up

    warm_up()


def _choose(name: str, game: Game) -> Move:
    from tilekit.players.bots import bot

    # A bot's rolls show in its moves, so they must owe nothing to the seed of the pile.
    return bot(name, seed=secrets.randbits(32))(game)
