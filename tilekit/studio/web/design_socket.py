"""The conversation with the design view."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from tilekit.model.findings import TilekitError
from tilekit.studio.design.loading import Design
from tilekit.studio.design.what_fits import what_fits
from tilekit.studio.design.workbench import Workbench
from tilekit.studio.requests import Json, given, unknown_request
from tilekit.studio.web.channel import Channel
from tilekit.studio.web.studio import Studio


async def design_socket(studio: Studio, socket: WebSocket) -> None:
    channel = Channel(socket, studio.limits)
    with suppress(WebSocketDisconnect):
        async with channel.greeted() as hello:
            try:
                studio.access.check_designer(hello.get("key"))
                bench = studio.bench(hello.get("game"))
            except TilekitError as error:
                await channel.turn_away(error)
                return
            await _converse(bench, channel)


async def _converse(bench: Workbench, channel: Channel) -> None:
    shown: Design | None = None

    async def tell() -> None:
        nonlocal shown
        if (design := bench.design) and design is not shown:
            shown = design
            await channel.send(design.kit.message)
            await channel.send(design.message)
        await channel.send(bench.status())

    with bench.watched_by(channel.wake):
        await channel.converse(lambda request: _answer(bench, request), tell)


async def _answer(bench: Workbench, request: Json) -> Json | None:
    match given(request, "do", str):
        case "fits":
            rules = (await bench.kit()).rules
            return {"sides": await asyncio.to_thread(what_fits, rules, given(request, "tile", str))}
        case "addons":
            return {"addons": await bench.addon_choices()}
        case "switch":
            await bench.switch(given(request, "addon", str), on=given(request, "on", bool))
            return {"addons": await bench.addon_choices()}
        case "make":
            await bench.make(request)
        case "cancel":
            await bench.product(given(request, "what", str)).cancel()
        case _:
            raise unknown_request()
    return None
