"""Where compiled code and learned bots are kept. A failure here costs only time."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

CACHE_VARIABLE = "TILEKIT_CACHE"
LONGEST_WAIT_SECONDS = 300


def cache_folder(name: str) -> Path | None:
    """The folder of this name in the cache, if it can be written."""
    try:
        root = os.environ.get(CACHE_VARIABLE) or user_cache_path("tilekit", appauthor=False)
        folder = Path(root, "compiled", name).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


@contextmanager
def one_at_a_time(folder: Path) -> Iterator[None]:
    """Wait for any other process that is compiling here. With no lock, the work is done twice."""
    from filelock import FileLock

    with ExitStack() as held:
        with suppress(OSError, NotImplementedError):
            held.enter_context(FileLock(folder / "lock", LONGEST_WAIT_SECONDS))
        yield


def write_checked(file: Path, content: bytes) -> None:
    with suppress(OSError):
        file.write_bytes(_checksum(file, content) + content)


def read_checked(file: Path) -> bytes | None:
    """Only what was written whole: damaged machine code would crash the process."""
    try:
        stored = file.read_bytes()
    except OSError:
        return None
    size = sha256().digest_size
    checksum, content = stored[:size], stored[size:]
    return content if checksum == _checksum(file, content) else None


def mark_used(file: Path) -> None:
    with suppress(OSError):
        os.utime(file)


def prune(files: Iterable[Path], most: int) -> None:
    """Delete all but so many: those that were last written or marked as used."""
    with suppress(OSError):  # Another process may be pruning too.
        for file in sorted(files, key=os.path.getmtime, reverse=True)[most:]:
            file.unlink()


def _checksum(file: Path, content: bytes) -> bytes:
    return sha256(os.fsencode(file.name) + content).digest()
