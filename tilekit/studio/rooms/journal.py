"""A room on disk: JSON Lines, a heading and then one entry for each thing that happened."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tilekit.studio.asking import Json, RefusedError

FORMAT = 1


class Journal:
    """An entry is on the disk before `append` returns, or else it isn't in the file at all."""

    def __init__(self, path: Path, size: int, tail: int = 0) -> None:
        self.path = path
        self._size = size
        self._tail = tail
        """The bytes of a torn last line, which the next entry replaces."""

    @classmethod
    def create(cls, path: Path, heading: Json, entries: Sequence[Json]) -> "Journal":
        data = b"".join(map(_line, [{"format": FORMAT, "kind": "room", **heading}, *entries]))
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600, exist_ok=False)
            _write(path, 0, data)
            _sync_folder(path.parent)
        except OSError as error:
            with suppress(OSError):
                path.unlink()
            raise _unsaved("the room", error) from error
        return cls(path, len(data))

    @classmethod
    def open(cls, path: Path) -> tuple["Journal", Json, list[Json]]:
        """The journal with its heading and entries. A line that a crash cut short is left out."""
        try:
            whole, _, torn = path.read_bytes().rpartition(b"\n")
            first, *rest = whole.split(b"\n")
            heading = json.loads(first)
            if heading["format"] > FORMAT:
                raise RefusedError("a newer tilekit saved this room", "Upgrade tilekit to open it.")
            entries = [json.loads(line) for line in rest]
        except (OSError, ValueError, LookupError, TypeError) as error:
            raise damaged(path) from error
        return cls(path, len(whole) + 1, len(torn)), heading, entries

    def append(self, entry: Json) -> None:
        data = _line(entry)
        try:
            if self.path.stat().st_size != self._size + self._tail:
                remedy = "Play it in one studio only, and start this one again."
                raise RefusedError("another studio has changed this room", remedy)
            _write(self.path, self._size, data)
        except OSError as error:
            with suppress(OSError):
                self._tail = max(0, self.path.stat().st_size - self._size)
                os.truncate(self.path, self._size)
                self._tail = 0
            raise _unsaved("that", error) from error
        self._size, self._tail = self._size + len(data), 0


def damaged(path: Path) -> RefusedError:
    return RefusedError(f"this room's file, {path.name}, can't be read", "Start a new room.")


def _line(entry: Json) -> bytes:
    return json.dumps(entry).encode() + b"\n"


def _write(path: Path, place: int, data: bytes) -> None:
    with path.open("r+b") as file:
        file.seek(place)
        file.write(data)
        file.truncate()
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """A new file's name is safe only once its folder is. Windows has no such call."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _unsaved(what: str, error: OSError) -> RefusedError:
    return RefusedError(
        f"the studio couldn't save {what} ({error.strerror or error}), so nothing has changed",
        "Make room on its disk, and try again.",
    )
