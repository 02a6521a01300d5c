"""The folder of rooms: making one, opening one again, listing them, and making way for new ones."""

import asyncio
import json
import re
import secrets
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tilekit.files.atomic import write_text
from tilekit.files.search import is_file
from tilekit.model.fingerprint import fingerprint, is_fingerprint_of
from tilekit.studio.kit import Kit, saved_kit
from tilekit.studio.limits import Limits
from tilekit.studio.requests import Json, RefusedError
from tilekit.studio.rooms.bots import Bots
from tilekit.studio.rooms.earlier_games import copy_out_earlier_games
from tilekit.studio.rooms.preparing import BaseOf
from tilekit.studio.rooms.results import closing_keys
from tilekit.studio.rooms.room import Room
from tilekit.studio.rooms.room_file import RoomFile, reading
from tilekit.studio.rooms.state import RoomState
from tilekit.studio.rooms.summaries import summary_of

_ID = re.compile(r"[0-9a-f]{32}")
_DISK_THREADS = 16


class Rooms:
    def __init__(self, folder: Path, limits: Limits, base_of: BaseOf) -> None:
        self._folder = folder
        self._old = folder / "old"
        self.images = folder / "images"
        self._limits = limits
        self._open: dict[str, Room] = {}
        self._opening = asyncio.Lock()
        self._listing = threading.Lock()
        self._bots = Bots(3 * limits.rooms)  # A move, a hint and some learning in each.
        self._base_of = base_of
        # Threads of its own, so that no move waits behind a long load.
        self._disk = ThreadPoolExecutor(_DISK_THREADS, "disk")

    async def create(self, kit: Kit, host: str, entries: Sequence[Json], *, shared: bool) -> str:
        room_id = secrets.token_hex(16)
        about = {
            "name": kit.rules.name,
            "version": fingerprint(kit.rules),
            "created": round(time.time(), 3),
        }
        heading = {"host": host, "shared": shared, **about, "rules": kit.snapshot}
        state = await asyncio.to_thread(RoomState, kit.rules, entries)
        if entries:
            entries = [*entries[:-1], entries[-1] | closing_keys(state)]
        async with self._opening:
            await self._make_way()
            room_file = await asyncio.to_thread(
                RoomFile.create, self._path(room_id), heading, entries
            )
            self._open[room_id] = self._room(room_file, heading, kit, state)
        return room_id

    async def find(self, room_id: str) -> Room:
        if room_id not in self._open:
            self._file_of(room_id)
            async with self._opening:
                if room_id not in self._open:
                    self._open[room_id] = await asyncio.to_thread(self._read, room_id)
        return self._open[room_id]

    def listed(self) -> list[Json]:
        """Every game, with those that have been put away, the latest first."""
        with self._listing:
            found = self._summaries()
            for path, summary in found.items():
                if summary.get("games", 0) > 1:
                    copy_out_earlier_games(path, self._old, {path.stem for path in found})
            summaries = self._summaries().values()
        noted = ({**summary, "note": self._note(summary["room"])} for summary in summaries)
        return sorted(noted, key=lambda summary: -summary["created"])

    def write_note(self, room_id: str, note: str) -> None:
        self._file_of(room_id)
        write_text(self._note_path(room_id), note)

    def kit_of_version(self, version: str) -> Kit | None:
        """The rules with this fingerprint, if any game here was played under them."""
        for summary in self.listed():
            if summary.get("version") == version:
                with reading(path := self._file_of(summary["room"])):
                    kit = saved_kit(RoomFile.open(path)[1]["rules"], self.images)
                if is_fingerprint_of(version, kit.rules):
                    return kit
        return None

    async def close(self) -> None:
        for room in self._open.values():
            await room.close()
        await self._bots.close()
        self._disk.shutdown()

    def _summaries(self) -> dict[Path, Json]:
        paths = [*_saved_in(self._folder), *_saved_in(self._old)]
        return {path: summary for path in paths if (summary := summary_of(path, self.images))}

    def _path(self, room_id: str) -> Path:
        return self._folder / f"{room_id}.jsonl"

    def _file_of(self, room_id: str) -> Path:
        for path in (self._path(room_id), self._old / f"{room_id}.jsonl"):
            if _ID.fullmatch(room_id) and is_file(path):
                return path
        raise no_such_room()

    def _note_path(self, room_id: str) -> Path:
        return self._folder / f"{room_id}.txt"

    def _note(self, room_id: str) -> str:
        path = self._note_path(room_id)
        return path.read_text("utf-8", "replace") if is_file(path) else ""

    def _read(self, room_id: str) -> Room:
        """A room that was put away comes back when its link is followed."""
        path = self._path(room_id)
        if not is_file(path):
            _move(self._file_of(room_id), self._folder)
        with reading(path):
            room_file, heading, entries = RoomFile.open(path)
            kit = saved_kit(heading["rules"], self.images)
            state = RoomState(kit.rules, entries)
            return self._room(room_file, heading, kit, state)

    def _room(self, room_file: RoomFile, heading: Json, kit: Kit, state: RoomState) -> Room:
        return Room(room_file, heading, kit, state, self._bots, self._base_of, self._disk)

    async def _make_way(self) -> None:
        saved = await asyncio.to_thread(_saved_in, self._folder)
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
            _move(path, self._old)
            if room := self._open.pop(path.stem, None):
                await room.close()

    def _spare(self, saved: list[Path]) -> list[Path]:
        """The rooms that may go: finished ones and then idle ones, the oldest first."""
        now = time.time()
        rooms = sorted((not _is_finished(path), path.stat().st_mtime, path) for path in saved)
        idle = self._limits.idle_seconds
        return [path for unfinished, at, path in rooms if not unfinished or now - at > idle]


def no_such_room() -> RefusedError:
    return RefusedError("there is no such room", "Ask the host for a new link.")


def _saved_in(folder: Path) -> list[Path]:
    return [path for path in folder.glob("*.jsonl") if _ID.fullmatch(path.stem)]


def _move(path: Path, folder: Path) -> None:
    try:
        folder.mkdir(exist_ok=True)
        path.replace(folder / path.name)
    except OSError as error:
        cause = f"an old room couldn't be moved ({error.strerror or error})"
        raise RefusedError(cause, "Check that the studio may write in its folder.") from error


def _is_finished(path: Path) -> bool:
    try:
        return bool(json.loads(path.read_bytes().splitlines()[-1])["over"])
    except (OSError, ValueError, LookupError, TypeError):
        return False
