"""The formats of each kind of stored file, and the way from an older one to the newest.

To raise a kind's format, add a `Revision` to its line in FORMATS.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from tilekit.files.parsing.schema import format_needed
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.move import Act, Pass
from tilekit.model.record import Luck

T = TypeVar("T")
_UPGRADE = "To open it, upgrade tilekit."


@dataclass(frozen=True)
class Revision:
    """What one format changed from the one before."""

    is_needed: Callable[[Any], bool]
    """Whether what is to be written uses anything that this format brought."""
    migrate: Callable[[Any], Any] = lambda content: content
    """From what a reader has in the format before. A format that only adds needs none."""


@dataclass(frozen=True)
class Formats:
    """All the formats of one kind of file."""

    revisions: tuple[Revision, ...] = ()
    first: int = 1

    @property
    def newest(self) -> int:
        return self.first + len(self.revisions)

    def __contains__(self, version: object) -> bool:
        return version in range(self.first, self.newest + 1)

    def lowest_for(self, data: object) -> int:
        """The format to write, so that the file opens in every release that could hold it."""
        numbered = enumerate(self.revisions, self.first + 1)
        return max((n for n, revision in numbered if revision.is_needed(data)), default=self.first)

    def migrated(self, content: T, version: Any, source: Source | None = None) -> T:
        """Content of some format as the newest has it. One that never was is a ValueError."""
        self.refuse_newer(version, source)
        if version not in self:
            raise ValueError(f"there is no format {version!r}")
        for revision in self.revisions[int(version) - self.first :]:
            content = revision.migrate(content)
        return content

    def refuse_newer(self, version: object, source: Source | None = None) -> None:
        if isinstance(version, int | float) and version > self.newest:
            reach = f"this tilekit reads only up to {self.newest}"
            message = f"this is written in format {version}, and {reach}"
            raise TilekitError(Finding(message, _UPGRADE, source))


def marked_keys(kind: str, version: int) -> Revision:
    """A format that adds the keys which the kind's schema marks with `"$comment": "format N"`."""
    return Revision(lambda data: format_needed(data, kind) >= version)


def _tests_need_format_2(tests: Any) -> bool:
    rounds = [played for test in tests for played in test.rounds]
    moves = [
        *(m for played in rounds for m in played.moves),
        *(t.refused for t in tests if t.refused),
    ]
    keys = {expectation.key for test in tests for expectation in test.expectations}
    return (
        not keys <= {"scores", "points", "in_hand", "winners", "to_move"}
        or any(e.moment == "at_once" for test in tests for e in test.expectations)
        or any(played.luck != Luck() for played in rounds)
        or any(isinstance(move, Act | Pass) for move, _ in moves)
    )


def _record_needs_format_2(record: Any) -> bool:
    moves = (move for played in record["rounds"] for move in played["moves"])
    has_new_moves = any(move == "pass" or move.startswith("do ") for move in moves)
    return has_new_moves or format_needed(record, "record") > 1


def _room_needs_format_2(lines: Any) -> bool:
    first = (None, "sit", "leave", "raise", "start", "move", "undo")
    return any(line.get("do") not in first for line in lines)


FORMATS = {
    # These four migrate a root node. Writers show plain data, or for tests a list of RuleTest.
    "tileset": Formats((marked_keys("tileset", 2),)),
    "ruleset": Formats((marked_keys("ruleset", 2),)),
    "addon": Formats(first=2),
    "tests": Formats((Revision(_tests_need_format_2),)),
    "record": Formats((Revision(_record_needs_format_2),)),  # one line's JSON
    "run": Formats(),  # run.json
    "tallies": Formats(),  # one archive of a saved run, as its arrays by name
    # The list of its lines, of which later ones may be of a later format.
    "room": Formats((Revision(_room_needs_format_2),)),
    "snapshot": Formats(),  # the copy of the rules in a room
}


def is_of_newer_format(error: TilekitError) -> bool:
    return any(finding.remedy == _UPGRADE for finding in error.findings)
