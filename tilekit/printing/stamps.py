"""The stamp by which a print knows the files that an earlier one left over.

It covers the file's name and all its bytes, so a copy or an edited file doesn't bear it out.
"""

import unicodedata
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path, PurePath

from tilekit.printing.filenames import digest

_DIGEST_SIZE = 8
_PNG_END = 12
"""The bytes in a PNG's last chunk, which the stamp must come before."""


def stamped(output: str, name: str, data: bytes) -> bytes:
    """The file `name`, marked as written for `-o output`. Only PNG and SVG files come in sets."""
    whole = _composed(f"{output}/{name}/{digest(data, _DIGEST_SIZE)}")
    text = f"tilekit print {digest(whole, _DIGEST_SIZE)}".encode()
    if _suffix(name) == ".png":
        return data[:-_PNG_END] + _png_comment(text) + data[-_PNG_END:]
    return data + b"<!-- %b -->\n" % text if _suffix(name) == ".svg" else data


def left_over(output: Path, names: Collection[str]) -> Iterator[Path]:
    """The files that an earlier print to this output wrote, and that aren't among these."""
    ours = set(map(_composed, names))
    for folder in {PurePath(name).parent for name in names}:
        for path in sorted((output.parent / folder).glob("*")):
            name = _composed((folder / path.name).as_posix())
            might_be = name.startswith(_composed(output.stem)) and name not in ours
            if might_be and _is_untouched(path, output.name, name):
                yield path


def _is_untouched(path: Path, output: str, name: str) -> bool:
    length = len(stamped(output, name, b""))
    try:
        data = path.read_bytes() if length and path.is_file() else b""
    except OSError:
        return False
    end = len(data) - (_PNG_END if _suffix(name) == ".png" else 0)
    return bool(data) and stamped(output, name, data[: end - length] + data[end:]) == data


def _png_comment(text: bytes) -> bytes:
    content = b"Comment\0" + text
    chunk = b"tEXt" + content
    return len(content).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()


def _composed(name: str) -> str:
    """Some disks give a name back with its accents apart from their letters."""
    return unicodedata.normalize("NFC", name)
