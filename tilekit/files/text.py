"""Reading a text file however it was saved."""

import codecs
from pathlib import Path

from tilekit.model.findings import Finding, Source, TilekitError

_BLOCK = 1 << 16
# UTF-32 comes first, since its mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


def read_text(path: Path, largest: int) -> str:
    return text_of(read_bytes(path, largest), str(path))


def read_bytes(path: Path, largest: int) -> bytes:
    """A file of more than `largest` bytes is refused."""
    source = Source(str(path))
    try:
        with path.open("rb") as file:
            # In steps, since one read would set aside room for the largest file allowed.
            data = bytearray()
            while len(data) <= largest and (block := file.read(_BLOCK)):
                data += block
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        message = f"this file can't be read: {str(reason).lower()}"
        raise TilekitError(Finding(message, "Check its name and permissions.", source)) from None
    if len(data) > largest:
        message = f"this file is too large: the limit is {largest // 1_000_000} MB"
        raise TilekitError(Finding(message, "Split it into several files.", source))
    return bytes(data)


def text_of(data: bytes, file: str) -> str:
    """A file's text with `\\n` line ends."""
    text = decode(data)
    if text is None:
        remedy = "Save it as plain text, in UTF-8."
        raise TilekitError(Finding("this is not a text file", remedy, Source(file)))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes) -> str | None:
    """The text of UTF-8, UTF-16, UTF-32 or Windows-1252 bytes, or None if they hold none."""
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        return None if "\0" in text else text.lstrip("\ufeff")
    return None


def _encodings(data: bytes) -> list[str]:
    if marked := [name for mark, name in _MARKS.items() if data.startswith(mark)]:
        return marked[:1]
    # Without a mark, UTF-16 shows by the zero halves of its first letters.
    if 0 in data[:2] and 0 in data[2:4]:
        return ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    return ["utf-8", "cp1252"]
