"""Fifty rooms playing at once on one studio, and how soon a save reaches the page."""

import asyncio
import json
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.figure import Figure
from tilekit.files.search import shipped_folder

ROOMS = 50
THINKING_SECONDS = 0.5
"""On average. This is many times faster than people play."""
SAVES = 5

Message = dict[str, Any]


class Page:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.room: Message = {}

    async def until(self, wanted: Callable[[Message], object]) -> Message:
        while True:
            message: Message = json.loads(await self.socket.recv())
            if message["type"] == "room":
                self.room = message
            if wanted(message):
                return message

    async def ask(self, **request: object) -> Message:
        await self.socket.send(json.dumps({"at": self.room.get("version"), **request}))
        answer = await self.until(lambda message: message["type"] == "answer")
        if "refused" in answer:
            raise RuntimeError(answer["refused"])
        return answer

    async def play(self, rolls: random.Random, waits: list[float]) -> None:
        """Each wait is from sending a move to its answer, which follows the disk and the news."""
        while not (self.room["table"] and self.room["table"]["result"]):
            if not self.room["options"]:
                await self.until(lambda message: message["type"] == "room")
                continue
            await asyncio.sleep(rolls.uniform(0, 2 * THINKING_SECONDS))
            (placements,) = self.room["options"]["lays"].values()
            lay = rolls.choice(placements)["move"]
            claims = (await self.ask(do="claims", move=lay))["claims"]
            move = rolls.choice([lay, *(claim["move"] for claim in claims)])
            sent = time.perf_counter()
            await self.ask(do="move", move=move)
            waits.append(time.perf_counter() - sent)


@contextmanager
def _studio(game: Path) -> Iterator[int]:
    command = [sys.executable, "-m", "tilekit", "studio", str(game), "--port", "0", "--no-open"]
    command += ["--rooms", str(game.parent / "rooms")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield int(re.findall(r":(\d+)/", process.stdout.readline())[0])
        finally:
            process.terminate()


async def _open(pages: AsyncExitStack, port: int, path: str, **hello: object) -> Page:
    opening = connect(f"ws://127.0.0.1:{port}{path}", proxy=None, max_size=None, ping_interval=None)
    page = Page(await pages.enter_async_context(opening))
    await page.socket.send(json.dumps(hello))
    await page.until(lambda message: message["type"] in ("room", "design"))
    return page


async def _table(pages: AsyncExitStack, port: int) -> list[Page]:
    request = HTTPConnection("127.0.0.1", port)
    request.request("POST", "/api/rooms?shared=true")
    made = json.load(request.getresponse())
    request.close()
    host = await _open(pages, port, f"/ws/room/{made['room']}", token=made["token"])
    guest = await _open(pages, port, f"/ws/room/{made['room']}")
    await host.ask(do="sit", name="Host")
    await guest.ask(do="sit", name="Guest")
    await host.ask(do="start")
    return [host, guest]


async def _move_waits(port: int) -> list[float]:
    waits: list[float] = []
    async with AsyncExitStack() as pages:
        players = [page for _ in range(ROOMS) for page in await _table(pages, port)]
        await asyncio.gather(*(p.play(random.Random(n), waits) for n, p in enumerate(players)))
    return waits


async def _save_waits(port: int, tiles: Path) -> list[float]:
    """Each save changes a colour, so that every tile with that terrain is drawn again."""
    waits = []
    async with AsyncExitStack() as pages:
        page = await _open(pages, port, "/ws/design")
        for save in range(SAVES):
            await page.until(lambda m: m["type"] == "status" and not _is_busy(m))
            text = re.sub("#[0-9a-f]{6}", f"#9{save}c56b", tiles.read_text("utf-8"), count=1)
            saved = time.perf_counter()
            tiles.write_text(text, "utf-8")
            await page.until(lambda message: message["type"] == "design")
            waits.append(time.perf_counter() - saved)
    return waits


def _is_busy(status: Message) -> bool:
    return bool(status["checking"]["progress"] or status["reading"]["progress"])


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        game, tiles = Path(folder, "mine.yaml"), Path(folder, "midgard.yaml")
        shutil.copy(shipped_folder() / "rulesets/midgard.yaml", game)
        shutil.copy(shipped_folder() / "tilesets/midgard.yaml", tiles)
        with _studio(game) as port:
            waits = asyncio.run(_move_waits(port))
            percentiles = statistics.quantiles(waits, n=100)
            yield Figure(f"moves made in {ROOMS} rooms at once", len(waits), "moves")
            yield Figure("half were answered in", 1000 * percentiles[49], "ms")
            yield Figure("95% were answered in", 1000 * percentiles[94], "ms", at_most=100)
            slowest = max(asyncio.run(_save_waits(port, tiles)))
            yield Figure(
                "a save that redraws the tiles reaches the page in", slowest, "s", at_most=1
            )
