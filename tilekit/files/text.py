"""Reading a text file however it was saved."""

import re
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from tilekit.model.findings import Finding, Source, TilekitError

_BLOCK = 1 << 16
_CODE_PAGES = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman"}
_PREFERRED = ["utf_8", *_CODE_PAGES]
_ENCODINGS = [*_PREFERRED, "utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def read_text(path: Path, largest: int) -> str:
    return text_of(read_bytes(path, largest), str(path))[0]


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


def text_of(data: bytes, file: str) -> tuple[str, Finding | None]:
    """A file's text with `\\n` line ends, and a warning if it isn't Unicode."""
    # The library's own favourite goes by how much the text looks like prose, and names don't.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1e9, preemptive_behaviour=False)
    reading = min(filter(_is_text, readings), key=_doubts, default=None)
    if reading is None:
        remedy = "Save it as plain text, in UTF-8."
        raise TilekitError(Finding("this is not a text file", remedy, Source(file)))
    # Files that were joined have a byte-order mark where each began.
    text = re.sub("\r\n?", "\n", str(reading)).replace("\n\ufeff", "\n").lstrip("\ufeff")
    return text, _guess_told(text, reading.encoding, file)


def _is_text(reading: CharsetMatch) -> bool:
    """Nearly any bytes can be read as UTF-16, and then have no two plain letters in a row."""
    is_likely = reading.bom or reading.encoding in _PREFERRED or re.search("[ -~]{2}", str(reading))
    return bool(is_likely) and "\0" not in str(reading)


def _doubts(reading: CharsetMatch) -> tuple[bool, ...]:
    unlike = (encoding not in reading.could_be_from_charset for encoding in _PREFERRED)
    return not reading.bom, *unlike, "\n" not in str(reading)


def _guess_told(text: str, encoding: str, file: str) -> Finding | None:
    """Nothing can tell one code page from another by a few words, but their writer can."""
    if encoding not in _CODE_PAGES or not (
        found := re.search(r"\w{0,20}[^\0-\x7f](?:\w|[^\0-\x7f]){0,20}", text)
    ):
        return None
    above = text[: found.start()].split("\n")
    message = f'this file isn\'t Unicode. Read as {_CODE_PAGES[encoding]}, it has "{found[0]}"'
    source = Source(file, len(above), len(above[-1]) + 1)
    return Finding(message, "If that is wrong, save it as UTF-8.", source, "warning")
