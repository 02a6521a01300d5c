"""Doing some work again whenever a file that it read has changed."""

import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from threading import Event

import watchfiles

from tilekit.files.search import FOLDERS, SUFFIXES

PATIENCE_MS = 1000
"""The files are also looked at this often, as some disks and some links give no notice.

watchfiles' own polling won't do: it misses a second save within the same second.
"""

Stamp = tuple[int, int, int] | None
"""When a file last changed, its size and its inode, or None if it is missing."""


def watch(work: Callable[[], Iterable[str]], stop: Event | None = None) -> None:
    """`work` gives the files that it read, and is called again when they are not as they were.

    Files are known by their path, so an editor may save by renaming. The YAML files beside them
    are followed too, since one of those may be what a game lacked.
    """
    files: set[Path] = set()
    while not (stop and stop.is_set()):
        before, began = _stamps(files), time.time_ns()
        # A file that is no longer read may only have been missing at that moment.
        files |= set(map(Path, work()))
        # A change made during the work must not be lost, even to a file that was new to it.
        older = {path: now for path, now in _stamps(files).items() if not now or now[0] < began}
        seen = {path: before.get(path, older.get(path)) for path in _stamps(files)}
        _wait(files, seen, stop)


def _wait(files: set[Path], seen: dict[Path, Stamp], stop: Event | None) -> None:
    notices = watchfiles.watch(
        *_folders(files),
        watch_filter=None,
        recursive=False,
        rust_timeout=PATIENCE_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
        stop_event=stop,
    )
    # A folder that vanishes just now is a change like any other.
    with closing(notices), suppress(FileNotFoundError):
        while _stamps(files) == seen and next(notices, None) is not None:
            pass


def _folders(files: set[Path]) -> set[Path]:
    """Wherever the name of a game or of a tile set could lead."""
    homes = {Path.cwd(), *(file.parent for file in files)}
    siblings = {home.parent / name for home in homes for name in FOLDERS.values()}
    return {folder for folder in homes | siblings if folder.is_dir()}


def _stamps(files: set[Path]) -> dict[Path, Stamp]:
    beside = (path for folder in _folders(files) for path in folder.glob("*.y*ml"))
    return {path: _stamp(path) for path in (*files, *beside) if path in files or _is_game(path)}


def _is_game(path: Path) -> bool:
    """Editors keep drafts and locks in hidden files."""
    return path.suffix in SUFFIXES and not path.name.startswith(".")


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return max(status.st_mtime_ns, status.st_ctime_ns), status.st_size, status.st_ino
