"""What the check's messages have in common."""

from collections.abc import Iterable

from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.words import counted, listed

MOST_NAMED = 6


def warning(message: str, remedy: str, source: Source | None) -> Finding:
    return Finding(message, remedy, source, "warning")


def fault(message: str, remedy: str, source: Source | None) -> TilekitError:
    return TilekitError(Finding(message, remedy, source))


def some_of(names: Iterable[str], last: str = "and") -> str:
    """`a, b, c, d, e and 7 others`."""
    named = list(names)
    if len(named) > MOST_NAMED:
        named[MOST_NAMED - 1 :] = [counted(len(named) - MOST_NAMED + 1, "other")]
    return listed(named, last)
