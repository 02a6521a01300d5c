"""What a change did to the figures that matter: whether it helped, and what it made worse."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tilekit.balance.advice.aims import Aim, figures_by_key
from tilekit.balance.figures import wording
from tilekit.balance.figures.estimates import RISK, Estimate
from tilekit.balance.figures.measures import Run

LEAST_HARM = 0.01
"""Of a rate, or as a fraction of any other figure."""


@dataclass(frozen=True)
class Effect:
    aim: Aim
    before: Estimate
    after: Estimate | None
    """None if what it was about is gone."""

    @property
    def shortfalls(self) -> tuple[float, float]:
        left = self.aim.shortfall(self.after.value) if self.after else 0
        return self.aim.shortfall(self.before.value), left

    @property
    def change(self) -> Estimate | None:
        return self.after and self.after.minus(self.before)

    def __str__(self) -> str:
        before, after = wording.value(self.before), self.after and wording.amount(self.after)
        where = wording.with_players([self.aim.players])
        return f"{self.aim.figure.label} from {before} to {after or 'nothing'} {where}"

    def as_json(self) -> dict[str, Any]:
        figures = wording.as_json(
            {"before": self.before, "after": self.after, "change": self.change}
        )
        return {"figure": self.aim.figure.key, "players": self.aim.players, **figures}


@dataclass(frozen=True)
class Trial:
    """A game as it is and as changed, on the same piles."""

    before: Sequence[Run]
    after: Sequence[Run]

    @property
    def games(self) -> int:
        return self.after[0].games

    def effects(self, aims: Sequence[Aim]) -> list[Effect]:
        old, new = (
            {r.players: figures_by_key(r) for r in runs} for runs in (self.before, self.after)
        )
        return [
            Effect(aim, old[aim.players][key].estimate, after.estimate if after else None)
            for aim in aims
            if aim.players in new and (key := aim.figure.key) in old[aim.players]
            for after in [new[aim.players].get(key)]
        ]

    def progress(self, aims: Sequence[Aim]) -> float:
        """How much of the way to their ranges the figures have come."""
        shortfalls = [effect.shortfalls for effect in self.effects(aims)]
        before, after = (sum(pair[i] for pair in shortfalls) for i in (0, 1))
        return 1 - after / before if before else 0

    def helps(self, aims: Sequence[Aim], least: float, *, removes: bool) -> bool:
        """Whether the gain is clear, and the `progress` at least so much.

        A figure that has gone counts only if the change was meant to remove its subject.
        """
        effects = self.effects(aims)
        if not (left := [effect for effect in effects if effect.after]):
            return removes and bool(effects)
        weights = [effect.aim.need * (1 if effect.aim.is_too_low else -1) for effect in left]
        return self.progress(aims) >= least and _pooled(left, weights).above(0, RISK)

    def harms(self, guards: Sequence[Aim]) -> list[Effect]:
        """The figures that are clearly out of range and clearly further out, the worst first."""
        tests = Counter(aim.figure.part for aim in guards if aim.figure.subject)
        suspects = [
            effect
            for effect in self.effects(guards)
            if _is_out(effect, RISK / max(tests[effect.aim.figure.part], 1))
        ]
        risk = RISK / max(len(suspects), 1)

        def is_clear(effect: Effect) -> bool:
            alike = [other for other in suspects if other.aim.figure.key == effect.aim.figure.key]
            return any(_worsening(some).above(0, risk) for some in ([effect], alike))

        harms = (effect for effect in suspects if _harm(effect) >= LEAST_HARM and is_clear(effect))
        return sorted(harms, key=lambda effect: (effect.aim.figure.part != "game", -_harm(effect)))

    def doubts(self, aims: Sequence[Aim], guards: Sequence[Aim]) -> list[Effect]:
        """The figures that clearly moved and now seem further out of range, the worst first.

        That is too little to call it harm, and too much to say that nothing got worse.
        """
        doubts = (
            effect
            for some, risk in ((aims, RISK), (guards, RISK / max(len(guards), 1)))
            for effect in self.effects(some)
            if _harm(effect) >= LEAST_HARM and _worsening([effect]).above(0, risk)
        )
        return sorted(doubts, key=lambda effect: (effect.aim not in aims, -_harm(effect)))


def _is_out(effect: Effect, risk: float) -> bool:
    after, aim = effect.after, effect.aim
    return after is not None and (after.below(aim.least, risk) or after.above(aim.most, risk))


def _harm(effect: Effect) -> float:
    before, after = effect.shortfalls
    scale = max(abs(effect.before.value), 1) if effect.before.unit == "number" else 1
    return (after - before) / scale


def _worsening(effects: Sequence[Effect]) -> Estimate:
    return _pooled(effects, [1 if e.after and e.after.value > e.aim.most else -1 for e in effects])


def _pooled(effects: Sequence[Effect], weights: Sequence[float]) -> Estimate:
    """The changes at several player counts as one, which fewer games can show."""
    changes = [change for effect in effects if (change := effect.change)]
    values = np.array(weights) @ np.array([change.values for change in changes])
    cases = min(change.cases for change in changes)
    return Estimate(values / (sum(map(abs, weights)) or 1), cases, two_bots=changes[0].two_bots)
