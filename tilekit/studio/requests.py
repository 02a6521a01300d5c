"""What a page asks of the server, and how the server says no."""

import unicodedata
from collections.abc import Mapping
from typing import Any, TypeVar

from tilekit.model.findings import Finding, TilekitError
from tilekit.model.words import capital

Json = dict[str, Any]
T = TypeVar("T")


class RefusedError(TilekitError):
    """A request that changed nothing."""

    def __init__(self, message: str, remedy: str = "") -> None:
        super().__init__(Finding(message, remedy))
        self.args = (message, remedy)


def given(request: Mapping[str, object], key: str, kind: type[T], default: T | None = None) -> T:
    value = request.get(key, default)
    if type(value) is not kind:
        raise RefusedError(f'the request has no proper "{key}"', "Reload the page.")
    return value


def given_line(request: Mapping[str, object], key: str, longest: int) -> str:
    """One line of a person's own text, without anything that could steer a screen."""
    words = " ".join(unicodedata.normalize("NFC", given(request, key, str)).split())
    line = "".join(c for c in words if not _steers(c)).strip()
    if not any(unicodedata.category(c)[0] in "LNPS" for c in line):
        raise RefusedError(f"the {key} is empty", "Type one.")
    if len(line) > longest:
        raise RefusedError(f"the {key} is too long", f"Keep it to {longest} characters.")
    return line


def _steers(character: str) -> bool:
    turns_text = "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    return turns_text or unicodedata.category(character) in ("Cc", "Cs")


def refusal(error: TilekitError) -> str:
    """The first cause and its remedy as sentences. A file's path is not for guests."""
    finding = error.findings[0]
    return f"{capital(finding.message)}. {finding.remedy}".rstrip()


def unknown_request() -> RefusedError:
    return RefusedError("the studio doesn't know that request", "Reload the page.")


def our_fault(doing: str, error: Exception) -> Finding:
    remedy = "This is a fault in tilekit. The terminal has the details."
    return Finding(f"{doing} ended in {type(error).__name__}", remedy)
