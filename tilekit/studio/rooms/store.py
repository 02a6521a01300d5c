"""The folder of rooms: making one, opening one again, and making way for new ones."""

import asyncio
import json
import re
import secrets
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tilekit.files.formats import is_of_newer_format
from tilekit.files.search import is_file
from tilekit.model.findings import TilekitError
from tilekit.studio.kit import Kit, saved_kit
from tilekit.studio.limits import Limits
from tilekit.studio.requests import Json, RefusedError
from tilekit.studio.rooms.bots import Bots
from tilekit.studio.rooms.journal import Journal, damaged, newer_room
from tilekit.studio.rooms.room import Room
from tilekit.studio.rooms.state import RoomState

_ID = re.compile(r"[0-9a-f]{32}")
_DISK_THREADS = 16


class Rooms:
    def __init__(self, folder: Path, limits: Limits) -> None:
        self._folder = folder
        self._limits = limits
        self._open: dict[str, Room] = {}
        self._opening = asyncio.Lock()
        self._bots = Bots(2 * limits.rooms)
        # Threads of its own, so that no move waits behind a long load.
        self._disk = ThreadPoolExecutor(_DISK_THREADS, "disk")

    async def create(self, kit: Kit, host: str, entries: Sequence[Json], *, shared: bool) -> str:
        room_id = secrets.token_hex(16)
        heading = {"host": host, "shared": shared, "rules": kit.snapshot}
        state = await asyncio.to_thread(RoomState, kit.rules, entries)
        async with self._opening:
            await self._make_way()
            journal = await asyncio.to_thread(Journal.create, self._path(room_id), heading, entries)
            self._open[room_id] = Room(journal, heading, kit, state, self._bots, self._disk)
        return room_id

    async def find(self, room_id: str) -> Room:
        if room_id not in self._open:
            if not (_ID.fullmatch(room_id) and is_file(self._path(room_id))):
                raise no_such_room()
            async with self._opening:
                if room_id not in self._open:
                    self._open[room_id] = await asyncio.to_thread(self._read, self._path(room_id))
        return self._open[room_id]

    async def close(self) -> None:
        for room in self._open.values():
            await room.close()
        await self._bots.close()
        self._disk.shutdown()

    def _path(self, room_id: str) -> Path:
        return self._folder / f"{room_id}.jsonl"

    def _read(self, path: Path) -> Room:
        journal, heading, entries = Journal.open(path)
        try:
            kit = saved_kit(heading["rules"], self._folder / "images")
            state = RoomState(kit.rules, entries)
            return Room(journal, heading, kit, state, self._bots, self._disk)
        except TilekitError as error:
            raise (newer_room() if is_of_newer_format(error) else damaged(path)) from error
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
            raise damaged(path) from error

    async def _make_way(self) -> None:
        saved = await asyncio.to_thread(self._saved)
        excess = len(saved) - self._limits.rooms + 1
        if excess <= 0:
            return
        spare = await asyncio.to_thread(self._spare, saved)
        empty = [p for p in spare if p.stem not in self._open or not self._open[p.stem].visitors]
        if len(empty) < excess:
            raise RefusedError(
                f"all {self._limits.rooms} rooms are in use",
                f"Finish a game, or move old rooms out of {self._folder}.",
            )
        for path in empty[:excess]:
            _put_away(path)
            if room := self._open.pop(path.stem, None):
                await room.close()

    def _saved(self) -> list[Path]:
        return [path for path in self._folder.glob("*.jsonl") if _ID.fullmatch(path.stem)]

    def _spare(self, saved: list[Path]) -> list[Path]:
        """The rooms that may go: finished ones and then idle ones, the oldest first."""
        now = time.time()
        rooms = sorted((not _is_finished(path), path.stat().st_mtime, path) for path in saved)
        idle = self._limits.idle_seconds
        return [path for unfinished, at, path in rooms if not unfinished or now - at > idle]


def no_such_room() -> RefusedError:
    return RefusedError("there is no such room", "Ask the host for a new link.")


def _put_away(path: Path) -> None:
    """The room is closed but not lost: moved back, it opens again."""
    try:
        (path.parent / "old").mkdir(exist_ok=True)
        path.replace(path.parent / "old" / path.name)
    except OSError as error:
        cause = f"an old room couldn't be put away ({error.strerror or error})"
        raise RefusedError(cause, f"Move some rooms out of {path.parent}.") from error


def _is_finished(path: Path) -> bool:
    try:
        return bool(json.loads(path.read_bytes().splitlines()[-1])["over"])
    except (OSError, ValueError, LookupError, TypeError):
        return False
