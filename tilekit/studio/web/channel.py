"""A WebSocket that carries small JSON requests one way, and answers and news the other."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from tilekit.model.findings import TilekitError
from tilekit.studio.limits import Limits
from tilekit.studio.requests import Json, refusal

BROKE_A_RULE = 1008
TURNED_AWAY = 4000
"""The page doesn't try again after this."""


class Channel:
    """Each method raises WebSocketDisconnect once the other side has gone."""

    def __init__(self, socket: WebSocket, limits: Limits) -> None:
        self._socket = socket
        self._limits = limits
        self._allowance = float(limits.message_burst)
        self._counted = time.monotonic()
        self._news = asyncio.Event()
        self._telling = asyncio.Lock()

    def wake(self) -> None:
        """There is news. However much comes meanwhile, a slow page is sent only the latest."""
        self._news.set()

    @asynccontextmanager
    async def greeted(self) -> AsyncIterator[Json]:
        """The first message carries the tokens, which a URL would leak into logs."""
        await self._socket.accept()
        try:
            async with asyncio.timeout(self._limits.hello_seconds):
                hello = await self._receive()
        except TimeoutError:
            raise await self._hang_up(BROKE_A_RULE, "no hello") from None
        beating = asyncio.create_task(self._keep_beating())
        try:
            yield hello
        finally:
            beating.cancel()

    async def converse(
        self, answer: Callable[[Json], Awaitable[Json | None]], tell: Callable[[], Awaitable[None]]
    ) -> None:
        """Answer each request in turn. News that a request caused goes out before its answer."""
        teller = asyncio.create_task(self._keep_telling(tell))
        try:
            while True:
                request = await self._receive()
                try:
                    reply = await answer(request) or {}
                except TilekitError as error:
                    reply = {"refused": refusal(error)}
                await self._tell(tell)
                number = request.get("id")
                number = number if isinstance(number, int) else None
                await self.send({"type": "answer", "id": number, **reply})
        finally:
            teller.cancel()

    async def send(self, message: Json | str) -> None:
        if self._socket.application_state != WebSocketState.CONNECTED:
            raise WebSocketDisconnect
        text = message if isinstance(message, str) else json.dumps(message, separators=(",", ":"))
        try:
            await self._socket.send_text(text)
        except RuntimeError as error:
            # Uvicorn's way of saying that it has closed the socket itself, over a lost ping.
            raise WebSocketDisconnect from error

    async def turn_away(self, error: TilekitError) -> None:
        await self.send({"type": "turned away", "why": refusal(error)})
        await self._hang_up(TURNED_AWAY, "turned away")

    async def _keep_beating(self) -> None:
        """A page's script can't see the pings by which the server notices a silent connection."""
        pause = self._limits.beat_seconds
        with suppress(WebSocketDisconnect):
            while True:
                await self.send({"type": "beat", "patience": pause + self._limits.late_seconds})
                await asyncio.sleep(pause)

    async def _keep_telling(self, tell: Callable[[], Awaitable[None]]) -> None:
        with suppress(WebSocketDisconnect):
            while await self._news.wait():
                await self._tell(tell)

    async def _tell(self, tell: Callable[[], Awaitable[None]]) -> None:
        async with self._telling:
            if self._news.is_set():
                self._news.clear()
                await tell()

    async def _receive(self) -> Json:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect(message["code"])
        if not self._within_rate():
            raise await self._hang_up(BROKE_A_RULE, "too many messages")
        with suppress(ValueError, RecursionError):
            if isinstance(request := json.loads(message.get("text") or ""), dict):
                return request
        raise await self._hang_up(BROKE_A_RULE, "not a JSON object")

    def _within_rate(self) -> bool:
        now, limits = time.monotonic(), self._limits
        earned = (now - self._counted) * limits.messages_a_second
        self._allowance = min(limits.message_burst, self._allowance + earned) - 1
        self._counted = now
        return self._allowance >= 0

    async def _hang_up(self, code: int, reason: str) -> WebSocketDisconnect:
        with suppress(RuntimeError):
            await self._socket.close(code, reason)
        return WebSocketDisconnect(code, reason)
