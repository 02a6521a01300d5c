"""One thing that a report has to tell the designer."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from tilekit.balance.figures import wording
from tilekit.balance.figures.estimates import Estimate
from tilekit.model.words import capital

MAJOR, MODERATE = 50, 25
"""The least weights that are called so."""


@dataclass(frozen=True)
class BalanceFinding:
    kind: str
    subject: str
    weight: float
    """From 0 to 100: how much it matters, across all kinds."""
    title: str
    message: str
    estimate: Estimate
    risk: float
    """The one that it was judged at. Its message has the interval that the tables give."""
    hint: str = ""
    """Where to look, if no change that was tried helps."""
    players: tuple[int, ...] = ()
    """Where it was found. The message has the figures of the first."""
    advice: str = ""
    """What came of trying changes."""
    settings: tuple[str, ...] = ()
    """For `--set`, to follow the advice."""

    @property
    def flags(self) -> str:
        return wording.as_flags(self.settings)

    @property
    def severity(self) -> str:
        if self.weight >= MAJOR:
            return "major"
        return "moderate" if self.weight >= MODERATE else "minor"

    def as_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "subject": self.subject,
            "severity": self.severity,
            "players": list(self.players),
            "title": self.title,
            "message": self.message,
            **wording.as_json({"size": self.estimate}, self.risk),
            "advice": self.advice,
            "set": list(self.settings),
        }


Found = Iterator[BalanceFinding]


def ranked(findings: Iterable[BalanceFinding], *, name_counts: bool) -> list[BalanceFinding]:
    """The weightiest first. What was found at several player counts is said once."""
    alike: dict[tuple[str, str], list[BalanceFinding]] = {}
    for finding in sorted(findings, key=lambda finding: -finding.weight):
        alike.setdefault((finding.kind, finding.subject), []).append(finding)
    return [_merged(*same) if name_counts else same[0] for same in alike.values()]


def _merged(first: BalanceFinding, *others: BalanceFinding) -> BalanceFinding:
    elsewhere = sorted(players for other in others for players in other.players)
    also = f" There are similar findings {wording.with_players(elsewhere)}." if elsewhere else ""
    where = capital(wording.with_players(first.players))
    message = f"{where}, {first.message[0].lower()}{first.message[1:]}{also}"
    return replace(first, message=message, players=(*first.players, *elsewhere))
