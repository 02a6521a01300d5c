"""The conversation with a page in a room."""

import asyncio
import secrets
from contextlib import nullcontext, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from tilekit.model.findings import TilekitError
from tilekit.model.fingerprint import fingerprint
from tilekit.studio.limits import LONGEST_NAME, Limits
from tilekit.studio.requests import Json, RefusedError, given, given_line
from tilekit.studio.rooms import seating
from tilekit.studio.rooms.room import Room, Visitor, holder_of
from tilekit.studio.rooms.store import no_such_room
from tilekit.studio.rooms.visit import Visit
from tilekit.studio.web.channel import Channel
from tilekit.studio.web.links import Address, links_to
from tilekit.studio.web.studio import Studio

TOKEN_LENGTH = 32


def new_token() -> str:
    return secrets.token_hex(TOKEN_LENGTH // 2)


async def room_socket(studio: Studio, socket: WebSocket) -> None:
    channel = Channel(socket, studio.limits)
    with suppress(WebSocketDisconnect):
        async with channel.greeted() as hello:
            token = hello.get("token")
            if not isinstance(token, str) or len(token) != TOKEN_LENGTH:
                token = new_token()
            try:
                room = await studio.rooms.find(socket.path_params["room"])
                is_designer = "key" in hello and studio.access.is_designer(hello["key"])
                visitor = room.new_visitor(holder_of(token), channel.wake, is_designer=is_designer)
                _check_welcome(room, visitor, studio.limits)
            except TilekitError as error:
                await channel.turn_away(error)
                return
            with suppress(RefusedError):
                visitor.name = given_line(hello, "name", LONGEST_NAME)
            await _Page(studio, socket, room, visitor).converse(channel, token)


def _check_welcome(room: Room, visitor: Visitor, limits: Limits) -> None:
    """Watchers have a limit of their own, so they can never keep a player out."""
    if not (room.shared or visitor.is_host):
        raise no_such_room()
    holder, players = visitor.holder, {room.host, *room.state.seats.holders}
    present = [other.holder for other in room.visitors]
    if present.count(holder) >= limits.windows:
        raise RefusedError("this room is open in too many of your windows", "Close one.")
    if holder not in players and sum(other not in players for other in present) >= limits.watchers:
        raise RefusedError("this room is full", "Try again later.")


class _Page:
    """A visit, with what lies outside its room: the game's files, other rooms and addresses."""

    def __init__(self, studio: Studio, socket: WebSocket, room: Room, visitor: Visitor) -> None:
        self._studio = studio
        self._room = room
        self._visitor = visitor
        self._visit = Visit(room, visitor)
        self._bench = studio.bench_of(room.kit.rules)
        self._path = f"/room/{socket.path_params['room']}"
        self._came_by = Address(socket.headers.get("origin") or f"http://{socket.url.netloc}")
        self._device_token: str | None = None

    async def converse(self, channel: Channel, token: str) -> None:
        async def tell() -> None:
            await channel.send(await self._visit.view() | {"outdated": self._outdated()})

        following = self._bench.followed_by(channel.wake) if self._bench else nullcontext()
        with following, self._room.visited_by(self._visitor):
            await channel.send({"type": "welcome", "token": token})
            await channel.send(self._room.kit.message)
            await channel.converse(self._answer, tell)

    def _outdated(self) -> str | None:
        """What has changed since the room was made: the `rules`, or only the game's `looks`."""
        design, kit = self._bench and self._bench.design, self._room.kit
        if not design or design.kit.snapshot == kit.snapshot:
            return None
        if design.fingerprint != fingerprint(kit.rules):
            return "rules"
        return None if design.kit.message == kit.message else "looks"

    async def _answer(self, request: Json) -> Json | None:
        match given(request, "do", str):
            case "invite":
                return await self._links(self._path)
            case "device":
                return await self._links(f"{self._path}#device={await self._another_token()}")
            case "again":
                await self._again(request)
                return None
        return await self._visit.answer(request)

    async def _links(self, path: str) -> Json:
        """A guest is told only the address that they know."""
        others = self._studio.access.addresses if self._visitor.is_host else ()
        return {"links": await asyncio.to_thread(links_to, path, [self._came_by, *others])}

    async def _another_token(self) -> str:
        if self._device_token is None:
            token = new_token()
            async with self._room.lock:
                await self._room.commit(seating.device(self._room, self._visitor, holder_of(token)))
            self._device_token = token
        return self._device_token

    async def _again(self, request: Json) -> None:
        """A room holds one game, so the players move on to the lobby of a new one."""
        room = self._room
        seating.check_host(self._visitor)
        is_renewed = given(request, "current_rules", bool)
        kit = await self._bench.kit() if is_renewed and self._bench else room.kit
        async with room.lock:
            seating.check_version(room, request)
            if room.state.mover:
                raise RefusedError("this game isn't over", "End it first.")
            entries = room.state.seats.as_entries(kit.rules.max_players)
            made = await self._studio.rooms.create(kit, room.host, entries, shared=room.shared)
            await room.commit({"do": "again", "room": made})
