"""Writing a file all at once, so that a full disk or Ctrl-C leaves an earlier one whole."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from tilekit.files.search import real
from tilekit.model.findings import Finding, TilekitError

Content = bytes | IO[bytes]
"""An open file is copied from where it stands, and is never all in memory."""


def write_text(path: str | Path, text: str) -> None:
    """In UTF-8, with its line ends as they are."""
    write_bytes(path, text.encode("utf-8", "backslashreplace"))


def write_bytes(path: str | Path, data: Content) -> None:
    write_all({Path(path): data})


def write_all(files: Mapping[Path, Content]) -> None:
    """No file is replaced until all are safely on the disk. Missing folders are made."""
    drafts: dict[Path, Path] = {}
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
        for path, draft in drafts.items():
            with _blaming(path):
                draft.replace(real(path))
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def check_writable(path: Path) -> None:
    """Refuse now a place that would be refused after long work. The file itself is left alone."""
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


def _draft_for(path: Path) -> Path:
    return real(path).with_name(f".tilekit-{secrets.token_hex(6)}.tmp")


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
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except (OSError, ValueError) as error:
        reason = str(getattr(error, "strerror", None) or error).lower()
        remedy = "Choose another place, or make room. Any earlier file is as it was."
        raise TilekitError(Finding(f"{path} can't be written: {reason}", remedy)) from None
