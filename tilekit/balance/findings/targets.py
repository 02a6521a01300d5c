"""The designer's targets, and whether a run meets them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from tilekit.balance.figures import wording
from tilekit.balance.figures.estimates import RISK, Estimate
from tilekit.balance.figures.labels import figures_of
from tilekit.balance.figures.measures import Run
from tilekit.model.findings import Finding
from tilekit.model.ruleset import Target

Verdict = Literal["met", "missed", "unsure", "unmeasured"]

VERDICT_WORDS: dict[Verdict, str] = {
    "met": "met",
    "missed": "MISSED",
    "unsure": "too few games to tell",
    "unmeasured": "not measured",
}


@dataclass(frozen=True)
class JudgedTarget:
    name: str
    target: Target
    players: int
    estimate: Estimate | None
    risk: float

    @property
    def verdict(self) -> Verdict:
        if self.estimate is None or not self.estimate.known:
            return "unmeasured"
        least, most = limits(self.target, self.estimate)
        if self.estimate.below(least, self.risk) or self.estimate.above(most, self.risk):
            return "missed"
        low, high = self.estimate.interval(self.risk)
        is_inside = least <= low and high <= most
        # No run could show a figure to be exactly one value, so it is enough not to miss it.
        return "met" if is_inside or (least == most and self.estimate.is_enough) else "unsure"

    @property
    def in_words(self) -> str:
        if self.verdict == "unsure" and self.estimate and self.estimate.bots_disagree(self.risk):
            return "the two bots disagree"
        return VERDICT_WORDS[self.verdict]

    @property
    def wanted(self) -> str:
        sign = "%" if self.estimate and self.estimate.unit == "rate" else ""
        least, most = self.target.min, self.target.max
        if least is None or most is None:
            return f"at least {least:g}{sign}" if most is None else f"at most {most:g}{sign}"
        return f"{least:g}{sign}" + f" to {most:g}{sign}" * (least != most)

    def as_error(self) -> Finding:
        assert self.estimate is not None
        found = wording.stated(self.estimate, self.risk)
        where = wording.with_players([self.players])
        message = f"{self.name} is {found} {where}, and should be {self.wanted}"
        return Finding(message, "Change the rules or the target.", self.target.source)

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "players": self.players,
            "min": self.target.min,
            "max": self.target.max,
            "verdict": self.verdict,
            **wording.as_json({"value": self.estimate} if self.estimate else {}, self.risk),
        }


def measured(run: Run, name: str) -> Estimate | None:
    if name.startswith("share."):
        return run.rows.get(name.removeprefix("share."), {}).get("share")
    if "." in name:
        return next((figure.estimate for figure in figures_of(run) if figure.key == name), None)
    return run.overall.get(name)


def judge(targets: Mapping[str, Target], runs: Sequence[Run]) -> list[JudgedTarget]:
    """All the verdicts share one risk, so that a game within its targets seldom fails a check."""
    risk = RISK / max(len(targets) * len(runs), 1)
    return [
        JudgedTarget(name, target, run.players, measured(run, name), risk)
        for name, target in targets.items()
        for run in runs
    ]


def limits(target: Target, estimate: Estimate) -> tuple[float, float]:
    """In the estimate's own unit: a target gives a rate as a percentage."""
    scale = 1 if estimate.unit == "number" else 100
    least = -math.inf if target.min is None else target.min
    return least / scale, (math.inf if target.max is None else target.max) / scale
