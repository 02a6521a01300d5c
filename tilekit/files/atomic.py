"""Writing a file all at once, so that a full disk or Ctrl-C leaves an earlier one whole."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from tilekit.files.search import real
from tilekit.model.findings import Finding, TilekitError


def write_text(path: str | Path, text: str) -> None:
    """In UTF-8, with its line ends as they are."""
    write_bytes(path, text.encode("utf-8", "backslashreplace"))


def write_bytes(path: str | Path, data: bytes) -> None:
    """Folders that are missing are made."""
    try:
        if Path(path).exists() and not Path(path).is_file():
            # A pipe or a device is written to, never replaced.
            Path(path).write_bytes(data)
        else:
            _replace(real(Path(path)), data)
    except BrokenPipeError:
        raise
    except (OSError, ValueError) as error:
        reason = str(getattr(error, "strerror", None) or error).lower()
        remedy = "Choose another place, or make room. Any earlier file is as it was."
        raise TilekitError(Finding(f"{path} can't be written: {reason}", remedy)) from None


def _replace(path: Path, data: bytes) -> None:
    with suppress(FileExistsError):  # Opening the draft says better what is in the way.
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".tilekit-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
