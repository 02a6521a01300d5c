"""The studio's routes."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from tilekit.files.load import load_ruleset
from tilekit.model.findings import TilekitError
from tilekit.studio.design.uploads import open_record
from tilekit.studio.kit import cover
from tilekit.studio.limits import LONGEST_NOTE
from tilekit.studio.requests import Json, RefusedError, refusal
from tilekit.studio.rooms.room import holder_of
from tilekit.studio.rooms.seating import entries_of
from tilekit.studio.web.design_socket import design_socket
from tilekit.studio.web.guard import Guard
from tilekit.studio.web.room_socket import new_token, room_socket
from tilekit.studio.web.studio import Studio

STATIC = Path(__file__).parents[1] / "static"
_REPORT_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def build_app(studio: Studio) -> ASGIApp:
    # Windows takes these from its registry, where they are often wrong, and modules then fail.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        yield
        await studio.close()

    routes = [
        Route("/", partial(_page, "studio.html")),
        Route("/room/{room}", partial(_page, "room.html")),
        Mount("/static", StaticFiles(directory=STATIC)),
        Mount("/fonts", StaticFiles(packages=[("font_source_sans_pro", "files")])),
        Route("/api/games", partial(_for_designer, _games, studio)),
        Route("/api/cover", partial(_for_designer, _cover, studio)),
        Route("/api/rooms", partial(_for_designer, _new_room, studio), methods=["POST"]),
        Route("/api/records", partial(_for_designer, _new_replay, studio), methods=["POST"]),
        Route("/api/kept", partial(_for_designer, _kept, studio)),
        Route("/api/note", partial(_for_designer, _note, studio), methods=["POST"]),
        Route("/made/{token}", partial(_made, studio)),
        WebSocketRoute("/ws/design", partial(_counted, design_socket, studio)),
        WebSocketRoute("/ws/room/{room}", partial(_counted, room_socket, studio)),
    ]
    return Guard(Starlette(routes=routes, lifespan=lifespan), studio.access)


async def _page(name: str, _: Request) -> Response:
    return FileResponse(STATIC / name)


async def _counted(
    converse: Callable[[Studio, WebSocket], Awaitable[None]], studio: Studio, socket: WebSocket
) -> None:
    """Uvicorn's own limit on connections doesn't cover WebSockets."""
    if studio.sockets >= studio.limits.connections:
        await socket.close()
        return
    studio.sockets += 1
    try:
        await converse(studio, socket)
    finally:
        studio.sockets -= 1


async def _for_designer(
    answer: Callable[[Studio, Request], Awaitable[Json]], studio: Studio, request: Request
) -> Response:
    status = 403
    try:
        key = request.headers.get("authorization", "").removeprefix("Bearer ")
        studio.access.check_designer(key)
        status = 400
        return JSONResponse(await answer(studio, request))
    except TilekitError as error:
        return JSONResponse({"refused": refusal(error)}, status)
    except ClientDisconnect:
        return Response(status_code=400)


async def _games(studio: Studio, _: Request) -> Json:
    return {"games": [{"id": game, "label": Path(game).stem} for game in studio.benches]}


async def _cover(studio: Studio, request: Request) -> Json:
    bench = studio.bench(request.query_params.get("game"))
    return await asyncio.to_thread(lambda: cover(load_ruleset(bench.game, bench.settings)))


async def _new_room(studio: Studio, request: Request) -> Json:
    kit, token = await studio.bench(request.query_params.get("game")).kit(), new_token()
    shared = request.query_params.get("shared") == "true"
    room = await studio.rooms.create(kit, holder_of(token), [], shared=shared)
    return {"room": room, "token": token}


async def _new_replay(studio: Studio, request: Request) -> Json:
    """With no `number`, a file of several records only has them counted."""
    asked, token = request.query_params, new_token()
    bench = studio.bench(asked.get("game"))
    most = studio.limits.upload_bytes
    remedy = "Copy the line of one game to a file of its own."
    too_large = RefusedError(f"the file is larger than {most / 2**20:g} MB", remedy)
    content = await _body(request, most, too_large)
    opened = await asyncio.to_thread(open_record, content, asked.get("number"), bench, studio.rooms)
    if isinstance(opened, int):
        return {"records": opened}
    entries = entries_of(opened.record, holder_of(token))
    room = await studio.rooms.create(opened.kit, holder_of(token), entries, shared=False)
    return {"room": room, "token": token, "warnings": opened.warnings}


async def _kept(studio: Studio, _: Request) -> Json:
    return {"games": await asyncio.to_thread(studio.rooms.listed)}


async def _note(studio: Studio, request: Request) -> Json:
    too_long = RefusedError("the note is too long", f"Keep it to {LONGEST_NOTE} characters.")
    note = (await _body(request, 4 * LONGEST_NOTE, too_long)).decode(errors="replace").strip()
    if len(note) > LONGEST_NOTE:
        raise too_long
    await asyncio.to_thread(studio.rooms.write_note, request.query_params.get("room", ""), note)
    return {"note": note}


async def _body(request: Request, most: int, too_large: RefusedError) -> bytes:
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > most:
            raise too_large
    return bytes(content)


async def _made(studio: Studio, request: Request) -> Response:
    """Only the designer is told these addresses, and they can't be guessed."""
    for bench in studio.benches.values():
        if made := bench.made(request.path_params["token"]):
            is_page = made.media_type == "text/html"
            how = "inline" if is_page else "attachment"
            headers = {"Content-Disposition": f"{how}; filename*=utf-8''{quote(made.name)}"}
            if is_page:
                headers["Content-Security-Policy"] = _REPORT_POLICY
            return Response(made.content, media_type=made.media_type, headers=headers)
    raise HTTPException(404, "This is no longer here. Make it again in the studio.")
