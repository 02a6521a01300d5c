"""The conversation with a page in a room."""

import secrets
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from tilekit.model.findings import TilekitError
from tilekit.studio.limits import Limits
from tilekit.studio.requests import RefusedError
from tilekit.studio.rooms.room import Room, Visitor, holder_of
from tilekit.studio.rooms.store import no_such_room
from tilekit.studio.rooms.visit import Visit
from tilekit.studio.web.channel import Channel
from tilekit.studio.web.studio import Studio

TOKEN_LENGTH = 32


def new_token() -> str:
    return secrets.token_hex(TOKEN_LENGTH // 2)


async def room_socket(studio: Studio, socket: WebSocket) -> None:
    channel = Channel(socket, studio.limits)
    with suppress(WebSocketDisconnect):
        token = (await channel.hello()).get("token")
        if not isinstance(token, str) or len(token) != TOKEN_LENGTH:
            token = new_token()
        holder = holder_of(token)
        try:
            room = await studio.rooms.find(socket.path_params["room"])
            _check_welcome(room, holder, studio.limits)
        except TilekitError as error:
            await channel.turn_away(error)
            return
        visit = Visit(room, holder)

        async def tell() -> None:
            await channel.send(await visit.view())

        with room.visited_by(Visitor(holder, channel.wake)):
            await channel.send({"type": "welcome", "token": token, "share": studio.access.share})
            await channel.send(room.kit.message)
            await channel.converse(visit.answer, tell)


def _check_welcome(room: Room, holder: str, limits: Limits) -> None:
    """Watchers have a limit of their own, so they can never keep a player out."""
    if not room.shared and holder != room.host:
        raise no_such_room()
    players = {room.host, *(sitter.holder for sitter in room.state.sitters)}
    present = [visitor.holder for visitor in room.visitors]
    if present.count(holder) >= limits.windows:
        raise RefusedError("this room is open in too many of your windows", "Close one.")
    if holder not in players and sum(other not in players for other in present) >= limits.watchers:
        raise RefusedError("this room is full", "Try again later.")
