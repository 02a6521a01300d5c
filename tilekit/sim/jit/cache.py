"""Where compiled code is kept between runs."""

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

CACHE_VARIABLE = "TILEKIT_CACHE"

_SIM = Path(__file__).parents[1]
_DECORATOR = re.compile(rb"^@(compiled|inlined|not_inlined|entry)\b", re.MULTILINE)


@cache
def sources_hash(folder: Path) -> str:
    """A hash of all the code that an entry in this folder could take in.

    Numba looks only at a function's own file, and would go on running an old callee.
    """
    loose = [file for file in _SIM.glob("*.py") if _DECORATOR.search(file.read_bytes())]
    files = sorted({*folder.rglob("*.py"), *_SIM.glob("*/**/*.py"), *loose})
    return sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()[:16]


def cache_folder(name: str) -> Path | None:
    """A writable folder of this name in the first cache that allows one."""
    for root in _cache_roots():
        with suppress(OSError):
            folder = root / "compiled" / name
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            return folder
    return None


@contextmanager
def one_at_a_time(folder: Path) -> Iterator[None]:
    """Wait for any other process that is compiling into this folder.

    Numba's writes are atomic, so where there are no locks the work is merely done twice.
    """
    with ExitStack() as held:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                fcntl.flock(held.enter_context((folder / "lock").open("a")), fcntl.LOCK_EX)
        yield


def _cache_roots() -> Iterator[Path]:
    if chosen := os.environ.get(CACHE_VARIABLE):
        yield Path(chosen).absolute()
    with suppress(RuntimeError):  # There may be no home folder.
        yield _user_caches() / "tilekit"
    with suppress(OSError):
        yield _private_temporary_folder()


def _user_caches() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Caches"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")


def _private_temporary_folder() -> Path:
    """What is in a cache gets run, so nobody else may be able to write there."""
    if sys.platform == "win32":
        return Path(tempfile.gettempdir()) / "tilekit"
    folder = Path(tempfile.gettempdir()) / f"tilekit-{os.getuid()}"
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    if status.st_uid != os.getuid() or status.st_mode & 0o077:
        raise PermissionError(folder)
    return folder
