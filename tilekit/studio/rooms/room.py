"""A room while the studio runs: changes are saved, then shown, and bots take their turns."""

import asyncio
import hashlib
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count

from tilekit.engine.game import Game
from tilekit.model.findings import TilekitError
from tilekit.model.move import Move
from tilekit.studio.kit import Kit
from tilekit.studio.requests import Json, refusal
from tilekit.studio.rooms.bots import PLAIN_BOT, Bots
from tilekit.studio.rooms.preparing import BaseOf, RoomBots
from tilekit.studio.rooms.results import closing_keys
from tilekit.studio.rooms.room_file import RoomFile
from tilekit.studio.rooms.state import RoomState
from tilekit.studio.worker import cancel_and_wait

BOT_PAUSE = 0.9
"""The least time that a bot's move takes, so that people can follow it."""
RETRY_PAUSE = 3


def holder_of(token: str) -> str:
    """Only a token's hash is kept, so a room's file lets nobody into a seat."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass(eq=False)
class Visitor:
    """One connection."""

    number: int
    holder: str
    is_host: bool
    wake: Callable[[], None]
    name: str | None = None
    """What they are called while they watch."""


class Room:
    def __init__(
        self,
        room_file: RoomFile,
        heading: Json,
        kit: Kit,
        state: RoomState,
        bots: Bots,
        base_of: BaseOf,
        disk: Executor,
    ) -> None:
        self.host: str = heading["host"]
        self.shared: bool = heading["shared"]
        self.kit = kit
        self.state = state
        self.visitors: list[Visitor] = []
        self.notice: str | None = None
        self.lock = asyncio.Lock()
        """Held to read or change `state`, which runs ahead of the disk while a change is saved."""
        self.bots = RoomBots(bots, kit.rules, base_of, self._wake)
        self._file = room_file
        self._disk = disk
        self._bot_turns: asyncio.Task[None] | None = None
        self._arrivals = count(1)

    @property
    def watchers(self) -> list[Visitor]:
        """One visitor for each person here who plays no seat."""
        people = {visitor.holder: visitor for visitor in self.visitors}
        return [it for holder, it in people.items() if not self.state.seats.played_by(holder)]

    def new_visitor(self, holder: str, wake: Callable[[], None], *, is_designer: bool) -> Visitor:
        """The designer has the host's rights, and the host's seats too if they have no others."""
        seats = self.state.seats
        holder = seats.devices.get(holder, holder)
        if is_designer and holder not in seats.holders:
            holder = self.host
        return Visitor(next(self._arrivals), holder, is_designer or holder == self.host, wake)

    def name(self, visitor: Visitor, name: str) -> None:
        visitor.name = name
        self._changed()

    @contextmanager
    def visited_by(self, visitor: Visitor) -> Iterator[None]:
        self.visitors.append(visitor)
        self._changed()
        try:
            yield
        finally:
            self.visitors.remove(visitor)
            self._changed()

    async def commit(self, entry: Json) -> None:
        """Make a change and save it, with the lock held. If either fails, nothing has changed."""
        state = self.state
        if entry["do"] == "undo":
            await asyncio.to_thread(state.apply, entry)
        else:
            state.apply(entry)
        entry |= closing_keys(state)
        try:
            loop = asyncio.get_running_loop()
            await loop.run_in_executor(self._disk, self._file.append, entry)
        except TilekitError:
            self.state = await asyncio.to_thread(RoomState, state.rules, state.entries[:-1])
            raise
        self._changed()

    async def close(self) -> None:
        await cancel_and_wait(self._bot_turns)
        await self.bots.close()

    def _wake(self) -> None:
        for visitor in self.visitors:
            visitor.wake()

    def _changed(self) -> None:
        self._wake()
        state = self.state
        bots = {sitter.player.bot for sitter in state.seats.sitters}
        if self.visitors and bots - {None, PLAIN_BOT} and not (state.is_over or state.next_room):
            self.bots.prepare_for(state.likely_players)
        if self._bot_to_move() and (self._bot_turns is None or self._bot_turns.done()):
            self._bot_turns = asyncio.create_task(self._take_bot_turns())

    def _bot_to_move(self) -> str | None:
        """Bots play only while someone is there to see it."""
        mover = self.state.mover
        return mover.bot if mover and self.visitors else None

    @contextmanager
    def _saying(self, notice: str) -> Iterator[None]:
        self._say(notice)
        try:
            yield
        finally:
            if self.notice == notice:
                self._say(None)

    def _say(self, notice: str | None) -> None:
        if notice != self.notice:
            self.notice = notice
            self._changed()

    async def _take_bot_turns(self) -> None:
        while True:
            async with self.lock:
                state, bot = self.state, self._bot_to_move()
                if bot is None or state.game is None:
                    return
                version, game = state.version, state.game.copy()
            pause = asyncio.sleep(0 if state.start.get("quick") else BOT_PAUSE)
            try:
                move, _ = await asyncio.gather(self._bot_move(bot, game), pause)
                async with self.lock:
                    if self.state.version == version:
                        await self.commit({"do": "move", "move": str(move)})
            except TilekitError as error:
                with self._saying(refusal(error)):
                    await asyncio.sleep(RETRY_PAUSE)

    async def _bot_move(self, bot: str, game: Game) -> Move:
        try:
            return await self.bots.choose(bot, game)
        except TilekitError as error:
            move = await self.bots.choose(PLAIN_BOT, game)
            self._say(f"The bots play at random, since {error.findings[0].message}.")
            return move
