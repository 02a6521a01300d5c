"""Gathers all the faults of a file in one run, and each only once."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

from tilekit.files.limits import MOST_FINDINGS
from tilekit.model.findings import Finding, Source, TilekitError

P = ParamSpec("P")
T = TypeVar("T")
U = TypeVar("U")


class AlreadyReportedError(TilekitError):
    """Abandons work that rests on something faulty, so that one fault gets one message."""


class Report:
    def __init__(self) -> None:
        self._findings: dict[Finding, None] = {}
        self.failed = False
        self._faults = 0
        """Counting repeats, which an alias makes, and which cost as much to find."""

    def add(self, error: TilekitError) -> None:
        self.failed = True
        self._findings.update(dict.fromkeys(error.findings))
        self._faults += len(error.findings)
        if self._faults > MOST_FINDINGS:
            raise TooManyFaultsError

    def warn(self, message: str, remedy: str, source: Source | None) -> None:
        self._findings[Finding(message, remedy, source, "warning")] = None

    @contextmanager
    def part(self) -> Iterator[None]:
        """A fault inside this block is noted, and the work goes on after it."""
        try:
            yield
        except TooManyFaultsError:
            raise
        except TilekitError as error:
            self.add(error)

    def attempt(self, build: Callable[P, T | None], *args: P.args, **kwargs: P.kwargs) -> T | None:
        """What `build` gives, or None if it has a fault."""
        with self.part():
            return build(*args, **kwargs)
        return None

    def each(self, build: Callable[[U], T], items: Iterable[U]) -> tuple[T, ...]:
        """Build every item, so that all their faults are noted, and go on only if none had one."""
        built = [self.attempt(build, item) for item in items]
        return tuple(map(sound, built))

    @property
    def findings(self) -> tuple[Finding, ...]:
        """File by file, in the order of their lines."""
        places = {finding: finding.source or Source("") for finding in self._findings}
        files = list(dict.fromkeys(place.file for place in places.values()))
        found = sorted(places, key=lambda f: (files.index(places[f].file), places[f]))
        if self._faults > MOST_FINDINGS:
            remedy = "Mend these, and there may be more to see."
            message = f"tilekit stops looking after {MOST_FINDINGS} faults"
            found.append(Finding(message, remedy, found[-1].source))
        return tuple(found)

    @contextmanager
    def whole(self) -> Iterator[None]:
        """All the work on a file. If any of it had a fault, raises every finding at its end."""
        try:
            with self.part():
                yield
        except TooManyFaultsError:
            pass
        if self.failed:
            raise TilekitError(*self.findings)


class TooManyFaultsError(TilekitError):
    """Ends the work on a file that is wrong throughout."""


def sound(built: T | None) -> T:
    """The result of an attempt, for work that can't go on without it."""
    if built is None:
        raise AlreadyReportedError
    return built
