"""What came of the trials, in words and as JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from tilekit.balance.advice.effects import Effect
from tilekit.balance.advice.remedy import Remedy
from tilekit.balance.findings.finding import BalanceFinding
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import capital, counted

Outcome = Literal["helps", "nothing_helped", "too_few_games", "nothing_to_try", "not_tried"]

_NOT_TRIED: dict[Outcome, str] = {
    "too_few_games": "There were too few games to try a change. --deep or a longer run has more.",
    "nothing_to_try": "tilekit has no change to try for this.",
    "not_tried": "No change was tried.",
}


@dataclass(frozen=True)
class Failure:
    remedy: Remedy
    reason: str

    def as_json(self) -> dict[str, Any]:
        return {"change": self.remedy.words, "set": list(self.remedy.settings), "why": self.reason}


@dataclass(frozen=True)
class Advice:
    """For one finding."""

    outcome: Outcome
    failures: Sequence[Failure] = ()
    remedy: Remedy | None = None
    effects: Sequence[Effect] = ()
    games: int = 0
    """The fresh ones, at each player count."""
    is_shared: bool = False
    """Whether the remedy was found for a weightier finding."""
    remark: str = ""
    """Why the change that a designer would expect wasn't tried."""
    doubts: Sequence[Effect] = ()
    """What the remedy may have made worse."""

    @property
    def settings(self) -> tuple[str, ...]:
        return self.remedy.settings if self.remedy else ()

    def __str__(self) -> str:
        if self.outcome in _NOT_TRIED:
            return self.remark or _NOT_TRIED[self.outcome]
        if self.remedy is None:
            tried = "; ".join(f"{each.remedy.words} ({each.reason})" for each in self.failures)
            return f"Nothing tried helped. The changes were: {tried}. {self.remark}".strip()
        change = f"{capital(self.remedy.words)}{', as above' * self.is_shared}."
        games, effect = counted(self.games, "fresh game"), self.effects[0]
        if self.doubts:
            gain = f"that took {effect}" if effect.after else "that was played"
            return (
                f"{change} In {games}, {gain}. But it also took {self.doubts[0]}, which may be "
                f"worse: a longer run would tell."
            )
        if effect.after is None:
            return f"{change} In {games}, nothing was clearly worse without it."
        return f"{change} In {games}, that took {effect}, and made nothing clearly worse."

    def with_hint(self, hint: str) -> str:
        return (
            f"{self} Not tried: {hint[0].lower()}{hint[1:]}"
            if hint and not self.remedy
            else str(self)
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "outcome": self.outcome,
            "games": self.games,
            "effects": [effect.as_json() for effect in self.effects],
            "failed": [failure.as_json() for failure in self.failures],
        }


@dataclass(frozen=True)
class CombinedAdvice:
    """All the advice, played as one game."""

    remedy: Remedy
    rules: Ruleset
    effects: Sequence[Effect]
    games: int
    seed: int

    @property
    def what_was_played(self) -> str:
        counts = len({effect.aim.players for effect in self.effects})
        return f"{counted(self.games, 'fresh game')}{' each' * (counts > 1)}, seed {self.seed}"

    def remarks(self) -> list[str]:
        """For the head of a file."""
        return [
            f"Written by tilekit balance. Tried on {self.what_was_played}, this took:",
            *(f"  {effect}" for effect in self.effects),
        ]

    def as_json(self) -> dict[str, Any]:
        return {
            "change": self.remedy.words,
            "set": list(self.remedy.settings),
            "games": self.games,
            "seed": self.seed,
            "effects": [effect.as_json() for effect in self.effects],
        }


@dataclass(frozen=True)
class AllAdvice:
    """The advice for a report's findings, by their kind and subject."""

    by_finding: Mapping[tuple[str, str], Advice] = field(default_factory=dict)
    together: CombinedAdvice | None = None
    interrupted: bool = False

    def for_finding(self, finding: BalanceFinding) -> Advice:
        return self.by_finding.get((finding.kind, finding.subject), Advice("not_tried"))
