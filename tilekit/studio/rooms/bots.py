"""The bots that take seats and give hints. Each learns and thinks in a thread of its own."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

from tilekit.engine.game import Game
from tilekit.model.findings import TilekitError
from tilekit.model.move import Move
from tilekit.model.ruleset import Ruleset
from tilekit.players.bots import BotPlayer
from tilekit.sim.bots import Bot, Learning, parse_bot
from tilekit.studio.learning import learn_base
from tilekit.studio.worker import Progress, Worker, cancel_and_wait

BOTS = {"random": "Easy", "greedy": "Steady", "mcts:1000": "Strong"}
"""Each bot on offer, with what the page calls it."""
PLAIN_BOT = "random"
"""Plays any game, and needs no compiling and no learning."""
HINT_BOT = "mcts:1000"
STAND_IN_BOT = "greedy"
"""Plays on for a person who has resigned."""


class Bots:
    """What the bots of all the rooms share."""

    def __init__(self, most_at_once: int) -> None:
        self._threads = ThreadPoolExecutor(most_at_once, "bot")
        self._compiling: asyncio.Task[None] | None = None

    def compiling(self) -> asyncio.Task[None]:
        """It starts when it is first asked for."""
        self._compiling = self._compiling or asyncio.create_task(_fill_cache())
        return self._compiling

    async def learn(
        self, rules: Ruleset, players: int, base: Ruleset | None, tell: Callable[[float], None]
    ) -> Learning:
        """`tell` is called in another thread, and stops the learning by raising."""
        return await asyncio.wrap_future(self._threads.submit(_learn, rules, players, base, tell))

    async def choose(self, name: str, learning: Learning, game: Game) -> Move:
        bot = replace(parse_bot(name), learning=learning)
        return await asyncio.wrap_future(self._threads.submit(_choose, bot, game))

    async def close(self) -> None:
        await cancel_and_wait(self._compiling)
        await asyncio.to_thread(self._threads.shutdown, cancel_futures=True)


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
    from tilekit.sim.calling import warm_up

    warm_up()


def _learn(
    rules: Ruleset, players: int, base: Ruleset | None, tell: Callable[[float], None]
) -> Learning:
    from tilekit.sim.learning.valuations import learn

    learning = learn_base(base, [rules], players, tell)
    learn(rules, players, learning, tell)
    return learning


def _choose(bot: Bot, game: Game) -> Move:
    # A bot's rolls show in its moves, so they must owe nothing to the seed of the pile.
    return BotPlayer(bot, seed=secrets.randbits(32))(game)
