"""Writing a file all at once, so that a full disk or Ctrl-C leaves an earlier one whole."""

import errno
import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from tilekit.files.search import is_file, real
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.words import counted

Content = bytes | IO[bytes]
"""An open file is copied from where it stands, and is never all in memory."""

_DRAFTS = ".tilekit-????????????.tmp"
_LONGEST_WRITE = 600
"""In seconds. An older draft was left by a program that was killed."""
_DENIED, _IN_USE, _LOCKED = 5, 32, 33
"""Windows' own numbers for its errors."""


def write_text(path: str | Path, text: str) -> None:
    """In UTF-8, with its line ends as they are."""
    write_bytes(path, text.encode("utf-8", "backslashreplace"))


def write_bytes(path: str | Path, data: Content) -> None:
    write_all({Path(path): data})


def write_all(files: Mapping[Path, Content]) -> None:
    """No file is replaced until all are safely on the disk. Missing folders are made."""
    drafts: dict[Path, Path] = {}
    for path in files:
        check_closed(path)
    for folder in {real(path).parent for path in files}:
        _remove_old_drafts(folder)
    try:
        for path, content in files.items():
            with _blaming(path):
                if path.exists() and not path.is_file():
                    # A pipe or a device is written to, never replaced. A folder refuses.
                    with path.open("wb") as file:
                        _copy(content, file)
                else:
                    drafts[path] = _draft_for(path)
                    _write_draft(drafts[path], content, path)
        for written, (path, draft) in enumerate(drafts.items()):
            with _blaming(path, written, is_renaming=True):
                draft.replace(real(path))
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def check_writable(path: Path) -> None:
    """Refuse now a place that would be refused after long work. The file itself is left alone."""
    check_closed(path)
    with _blaming(path):
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        if path.is_file() or not path.exists():
            draft = _draft_for(path)
            try:
                _write_draft(draft, b"\n", path)
            finally:
                with suppress(OSError):
                    draft.unlink()


def check_closed(path: Path) -> None:
    """Refuse a file that Excel or Acrobat holds open, since Windows won't let it be replaced."""
    if is_file(path):
        with _blaming(path, is_renaming=True):
            real(path).rename(real(path))


def _remove_old_drafts(folder: Path) -> None:
    with suppress(OSError, ValueError):
        for draft in folder.glob(_DRAFTS):
            if time.time() - draft.stat().st_mtime > _LONGEST_WRITE:
                draft.unlink()


def _draft_for(path: Path) -> Path:
    return real(path).with_name(f".tilekit-{os.urandom(6).hex()}.tmp")


def _write_draft(draft: Path, content: Content, earlier: Path) -> None:
    with suppress(FileExistsError):  # Opening the draft says better what is in the way.
        draft.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as file:
        _copy(content, file)
        file.flush()
        os.fsync(file.fileno())
    with suppress(OSError):
        shutil.copymode(earlier, draft)


def _copy(content: Content, file: IO[bytes]) -> None:
    if isinstance(content, bytes):
        file.write(content)
    else:
        shutil.copyfileobj(content, file)


@contextmanager
def _blaming(path: Path, written: int = 0, is_renaming: bool = False) -> Iterator[None]:
    """`written` is how many other files have been replaced already."""
    try:
        yield
    except BrokenPipeError:
        raise
    except (OSError, ValueError) as error:
        reason = str(getattr(error, "strerror", None) or error).lower()
        remedy, code = "Choose another place.", getattr(error, "winerror", None)
        if code in (_IN_USE, _LOCKED):
            reason, remedy = "another program has it open", "Close it there, and try again."
        elif code == _DENIED and is_renaming:
            reason = "another program has it open, or it is read-only"
            remedy = "Close it there and try again, or choose another place."
        elif getattr(error, "errno", None) == errno.ENOSPC:
            remedy = "Make room, or choose another place."
        state = "Any earlier file of that name is as it was."
        if written:
            state += f" tilekit had already written {counted(written, 'other file')}."
        message = f"{path} can't be written: {reason}"
        raise TilekitError(Finding(message, f"{remedy} {state}")) from None
