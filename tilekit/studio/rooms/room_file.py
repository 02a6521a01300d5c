"""A room on disk: JSON Lines, a heading and then one entry for each thing that happened."""

import json
import os
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from tilekit.files.formats import FORMATS, is_of_newer_format
from tilekit.model.findings import TilekitError
from tilekit.studio.requests import Json, RefusedError

_WHOLE_LINE_AND_MORE = re.compile(rb'"crc": [0-9]+\}[^\0]')
"""No crash leaves this: the end of a line, and then something other than its line break."""
_SIGNS_OF_DAMAGE = (
    OSError, ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError,
)  # fmt: skip


class RoomFile:
    """An entry is on the disk before `append` returns, or else it isn't in the file at all."""

    def __init__(self, path: Path, size: int, tail: int = 0) -> None:
        self.path = path
        self._size = size
        self._tail = tail
        """The bytes of a torn last line, which the next entry replaces."""

    @classmethod
    def create(cls, path: Path, heading: Json, entries: Sequence[Json]) -> "RoomFile":
        version = FORMATS["room"].lowest_for([heading, *entries])
        data = b"".join(map(_line, [{"format": version, "kind": "room", **heading}, *entries]))
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600, exist_ok=False)
        except OSError as error:
            raise _unsaved("the room", error) from error
        try:
            _write(path, 0, data)
            _sync_folder(path.parent)
        except OSError as error:
            with suppress(OSError):
                path.unlink()
            raise _unsaved("the room", error) from error
        return cls(path, len(data))

    @classmethod
    def open(cls, path: Path) -> tuple["RoomFile", Json, list[Json]]:
        """The file with its heading and entries. A line that a crash cut short is left out."""
        with reading(path):
            whole, _, torn = path.read_bytes().rpartition(b"\n")
            lines = whole.split(b"\n")
            version = json.loads(lines[0])["format"]
            FORMATS["room"].refuse_newer(version)
            heading, *entries = FORMATS["room"].migrated(list(map(_entry, lines)), version)
            for entry in entries:
                FORMATS["room"].refuse_newer(entry.get("format"))
        if _WHOLE_LINE_AND_MORE.search(torn):
            raise _damaged(path)
        return cls(path, len(whole) + 1, len(torn)), heading, entries

    def append(self, entry: Json) -> None:
        version = FORMATS["room"].lowest_for([entry])
        data = _line({"format": version, **entry} if version > 1 else entry)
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


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Whatever goes wrong in making sense of a room's file is the file's fault."""
    try:
        yield
    except RefusedError:
        raise
    except TilekitError as error:
        newer = RefusedError("a newer tilekit saved this room", "Upgrade tilekit to open it.")
        raise (newer if is_of_newer_format(error) else _damaged(path)) from error
    except _SIGNS_OF_DAMAGE as error:
        raise _damaged(path) from error


def _damaged(path: Path) -> RefusedError:
    message = f"this room's file, {path.name}, is damaged and can't be read"
    return RefusedError(message, "Put back a copy of the file, or start a new room.")


def _line(entry: Json) -> bytes:
    return json.dumps({**entry, "crc": _crc(entry)}).encode() + b"\n"


def _entry(line: bytes) -> Json:
    """The first release wrote no checksums."""
    entry: Json = {**json.loads(line)}
    if "crc" in entry and entry.pop("crc") != _crc(entry):
        raise ValueError("the line has changed since it was written")
    return entry


def _crc(entry: Json) -> int:
    return zlib.crc32(json.dumps(entry).encode())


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
