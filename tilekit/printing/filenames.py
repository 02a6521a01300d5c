"""Names for the files of one printout."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from hashlib import blake2s

_LONGEST_NAME = 30
"""In letters, each of which may take four bytes."""


def safe_names(names: Iterable[str]) -> dict[str, str]:
    """For each name, one that any disk accepts and tells from the others, even ignoring case.

    None has a dot. A name that had to change, or that clashes, ends with `~` and its own hash.
    """
    plain = {
        name: re.sub(r"[^\w-]+", "_", unicodedata.normalize("NFC", name))[:_LONGEST_NAME]
        for name in names
    }
    uses = Counter(map(_folded, plain.values()))
    return {
        name: safe if safe == name and uses[_folded(safe)] == 1 else f"{safe}~{digest(name)}"
        for name, safe in plain.items()
    }


def digest(content: str | bytes, size: int = 4) -> str:
    data = content.encode(errors="surrogatepass") if isinstance(content, str) else content
    return blake2s(data, digest_size=size).hexdigest()


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKD", name.upper().casefold())
