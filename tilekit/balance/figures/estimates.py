"""Figures that know how sure they are.

Games fall into groups by their number. A figure is worked out from all the games, and again with
each group left out; how much it moves gives its error (the grouped jackknife). That serves for any
ratio of sums, lets the events of one game depend on each other, and pairs two runs of the same
piles for free.

Where two bots took turns, each group is one bot's. If the bots differ by more than chance explains,
an interval widens by the excess, so that it holds each bot's own figure.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from statistics import NormalDist
from typing import Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from tilekit.sim.bots import is_second_bots

Values = NDArray[np.float64]
"""Along the first axis: the value from all the games, then without each group in turn."""
Key = TypeVar("Key")
Interval = tuple[float, float]
Unit = Literal["number", "rate", "gap"]
"""A rate is a fraction that is shown as a percentage, and a gap is a difference of rates."""

RISK = 0.05
"""How often an interval may miss the truth. A family of them shares this risk."""
FEWEST_CASES = 30
"""With fewer games than this, or fewer of whatever is averaged, nothing is called clear."""
BOT_ERRORS = 2
"""An interval reaches this many times as far as either bot's figure, even in endless games."""
_ROUNDING = 1e-9


@dataclass(frozen=True, eq=False)
class Estimate:
    values: Values
    cases: float
    """How many games, draws or claims it rests on."""
    unit: Unit = "number"
    two_bots: bool = field(default=False, kw_only=True)

    @property
    def value(self) -> float:
        return float(self.values[0])

    @property
    def known(self) -> bool:
        return math.isfinite(self.value)

    @cached_property
    def variance(self) -> float:
        without = self.values[1:]
        if len(without) < 2 or not np.isfinite(without).all():
            return math.inf
        return float(without.var() * (len(without) - 1))

    def interval(self, risk: float = RISK) -> Interval:
        if not (self.known and math.isfinite(self.variance)):
            return (0.0, 1.0) if self.unit == "rate" else (-math.inf, math.inf)
        return self._interval(self._widened(student(risk, len(self.values) - 2), self.variance))

    def above(self, limit: float, risk: float) -> bool:
        return self.is_enough and bool(self.interval(risk)[0] > limit + _ROUNDING)

    def below(self, limit: float, risk: float) -> bool:
        return self.is_enough and bool(self.interval(risk)[1] < limit - _ROUNDING)

    def differs(self, value: float, risk: float) -> bool:
        return self.above(value, risk) or self.below(value, risk)

    def minus(self, other: "Estimate") -> "Estimate":
        """Both must come from the same game numbers."""
        unit: Unit = "number" if self.unit == "number" else "gap"
        cases, two_bots = min(self.cases, other.cases), self.two_bots or other.two_bots
        return Estimate(self.values - other.values, cases, unit, two_bots=two_bots)

    @property
    def is_enough(self) -> bool:
        return bool(min(self.cases, len(self.values) - 1) >= FEWEST_CASES)

    def bots_disagree(self, risk: float) -> bool:
        """Then more games wouldn't narrow its interval much."""
        apart = self._bots_apart(self.variance)
        return self.is_enough and apart > student(risk, len(self.values) - 2) ** 2

    @cached_property
    def by_bot(self) -> list[float]:
        """About what each bot's own games give. Leaving out a group pushes the figure away."""
        without = self.values[1:]
        bots = is_second_bots(np.arange(len(without))) * self.two_bots
        pushes = (without[bots == bot].mean() - without.mean() for bot in range(bots.max() + 1))
        return [float(self.value - push * (len(without) - 1)) for push in pushes]

    def _bots_apart(self, variance: float) -> float:
        """How far each bot's figure is from the whole, in squared errors. Chance gives about 1."""
        if not (self.two_bots and 0 < variance < math.inf and self.by_bot[1:]):
            return 0
        return math.prod(abs(own - self.value) for own in self.by_bot) / variance

    def _widened(self, errors: float, variance: float) -> float:
        return math.sqrt(errors**2 + BOT_ERRORS**2 * max(self._bots_apart(variance) - 1, 0))

    @property
    def _wary_variance(self) -> float:
        """As if one more case had been off by one, since the odd case may not have come up."""
        return self.variance + 1 / self.cases**2

    def _interval(self, errors: float) -> Interval:
        reach = errors * math.sqrt(self._wary_variance)
        return self.value - reach, self.value + reach


class Count(Estimate):
    """How many of something there are per case. A rare thing's interval leans upwards."""

    def _interval(self, errors: float) -> Interval:
        lump = self._wary_variance / self.value if self.value else 1 / self.cases
        lean = errors**2 * lump / 2
        reach = math.sqrt(lean * (2 * self.value + lean))
        return max(self.value + lean - reach, 0.0), self.value + lean + reach


@dataclass(frozen=True, eq=False)
class Rate(Estimate):
    """A share of the cases, with Wilson's interval."""

    unit: Unit = "rate"
    trials: float | None = None
    """How many independent trials it is worth, where that is known exactly."""

    def interval(self, risk: float = RISK) -> Interval:
        if self.trials and self.known:
            variance = self.value * (1 - self.value) / self.trials
            errors = self._widened(NormalDist().inv_cdf(1 - risk / 2), variance)
            return wilson(self.value, self.trials, errors)
        return super().interval(risk)

    def _interval(self, errors: float) -> Interval:
        spread = self.value * (1 - self.value)
        trials = spread / self.variance if spread > 0 and self.variance else self.cases
        return wilson(self.value, trials, errors)


class PairedRate(Rate):
    """Over piles that each side plays in turn, where a few may all come out level by chance."""

    @cached_property
    def variance(self) -> float:
        return super().variance + 1 / self.cases**2


@dataclass(frozen=True, eq=False)
class Furthest(Estimate):
    """The furthest that any of some rates lies from a centre.

    The largest of several noisy figures is too large, so its interval is built from theirs.
    """

    rates: Sequence[Estimate] = ()
    centre: float = 0.0

    def interval(self, risk: float = RISK) -> Interval:
        intervals = [rate.interval(risk / len(self.rates)) for rate in self.rates]
        gaps = [(low - self.centre, high - self.centre) for low, high in intervals]
        return (
            max(max(low, -high, 0.0) for low, high in gaps),
            max(max(high, -low) for low, high in gaps),
        )

    def bots_disagree(self, risk: float) -> bool:
        return any(rate.bots_disagree(risk / len(self.rates)) for rate in self.rates)


def furthest(rates: Sequence[Estimate], centre: float) -> Furthest:
    values = np.max([abs(rate.values - centre) for rate in rates], axis=0)
    return Furthest(values, rates[0].cases, "gap", rates, centre, two_bots=rates[0].two_bots)


def which_is_furthest(estimates: Mapping[Key, Estimate], centre: float) -> Key:
    """Of two that are equally far from the centre, the one above it."""
    values = {key: estimate.value for key, estimate in estimates.items()}
    return max(values, key=lambda key: (round(abs(values[key] - centre), 9), values[key]))


def leaving_out(sums: NDArray[np.int64]) -> Values:
    """From a sum for each group: the whole sum, and the sum without each group."""
    whole = sums.sum(axis=0, keepdims=True)
    return np.concatenate([whole, whole - sums]).astype(np.float64)


def over(top: Values, bottom: Values) -> Values:
    """A ratio, which is not a number where there is nothing to divide by."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(bottom != 0, top / bottom, np.nan)


def wilson(rate: float, trials: float, errors: float) -> Interval:
    pull = errors**2 / trials
    reach = math.sqrt(max(pull * rate * (1 - rate), 0) + pull**2 / 4)
    low, high = ((rate + pull / 2 + sign * reach) / (1 + pull) for sign in (-1, 1))
    return max(min(low, rate), 0.0), min(max(high, rate), 1.0)


def games_for(reach: float) -> int:
    """How many games pin any win rate down to within this much either way.

    It is settled before play, so no run stops because its figures happen to look good.
    """
    return math.ceil((NormalDist().inv_cdf(1 - RISK / 2) / 2 / reach) ** 2)


@cache
def student(risk: float, freedom: int) -> float:
    """How many standard errors leave this risk in the two tails of Student's distribution.

    SciPy has this, but is 140 MB to install and adds half a second to every run.
    """
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _within(angle, freedom) < 1 - risk else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _within(angle: float, freedom: int) -> float:
    """The chance that |t| < √freedom × tan(angle), as the finite series of whole freedoms."""
    odd = freedom % 2
    term, series = math.cos(angle) ** odd, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    series *= math.sin(angle)
    return (angle + series) * 2 / math.pi if odd else series
