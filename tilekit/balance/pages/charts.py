"""Where the marks of the pages' small charts go. templates/charts.html draws them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from tilekit.balance.figures.estimates import Estimate
from tilekit.balance.pages.tradeoffs import Plot
from tilekit.sim.tally_books import Counts

MOST_BARS = 36


class Whisker(NamedTuple):
    """A dot on its interval, in percent of a cell's width."""

    low: float
    value: float
    high: float


def whiskers(
    estimates: Iterable[Estimate], risk: float, centre: float, least_reach: float
) -> list[Whisker | None]:
    """All on one scale. `least_reach` keeps small gaps looking small."""
    spans = [(*each.interval(risk), each.value) if each.known else None for each in estimates]
    ends = (end for span in spans if span for end in span[:2] if math.isfinite(end))
    reach = max([least_reach, *(abs(end - centre) for end in ends)])

    def whisker(low: float, high: float, value: float) -> Whisker:
        offsets = (min(max((end - centre) / reach, -1), 1) for end in (low, value, high))
        return Whisker(*(round(50 + 47 * offset, 1) for offset in offsets))

    return [whisker(*span) if span else None for span in spans]


class Axis:
    """Calling it turns a value into a place on the chart."""

    def __init__(self, values: Sequence[float], start: float, end: float) -> None:
        self.low = min(values)
        self.high = max(values) if max(values) > self.low else self.low + 1
        self.start, self.end = start, end

    def __call__(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return round(self.start + share * (self.end - self.start), 1)

    @property
    def ticks(self) -> list[float]:
        span = self.high - self.low
        power = 10 ** math.floor(math.log10(span / 6))
        step = next(power * size for size in (1, 2, 5, 10) if span / (power * size) <= 6)
        steps = range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        return [round(step * i, 9) for i in steps]


@dataclass(frozen=True)
class Axes:
    width: ClassVar[int] = 400
    height: ClassVar[int] = 200

    x: Axis
    y: Axis

    @classmethod
    def around(cls, xs: Sequence[float], ys: Sequence[float]) -> "Axes":
        """With room on the left and below for the figures and a label."""
        return cls(Axis(xs, 40, cls.width - 12), Axis(ys, cls.height - 38, 12))


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Histogram(NamedTuple):
    axes: Axes
    bars: Sequence[Rect]
    mark: int | None


def histogram(values: Counts, mark: int | None = None) -> Histogram:
    """Every bar spans the same number of whole values, or the shape would be a comb."""
    low, high = int(values.min()), int(values.max())
    step = (high - low) // MOST_BARS + 1
    shares = (np.bincount((values.ravel() - low) // step) / values.size * 100).tolist()
    edges = [low - 0.5 + step * i for i in range(len(shares) + 1)]
    axes = Axes.around(edges if mark is None else [*edges, mark], [0, *shares])
    width = 0.88 * (axes.x(edges[1]) - axes.x(edges[0]))
    bars = [
        Rect(axes.x(edge), axes.y(share), width, axes.y(0) - axes.y(share))
        for edge, share in zip(edges, shares, strict=False)
    ]
    return Histogram(axes, bars, mark)


class Curve(NamedTuple):
    axes: Axes
    points: str


def curve(shares: Sequence[float]) -> Curve:
    """Shares at even steps through a game."""
    axes = Axes.around([0, 100], [0, 100])
    steps = enumerate([0, *shares])
    points = (f"{axes.x(100 * i / len(shares))},{axes.y(100 * share)}" for i, share in steps)
    return Curve(axes, " ".join(points))


class Scatter(NamedTuple):
    axes: Axes
    plot: Plot
    goal: Rect


def scatter(plot: Plot) -> Scatter:
    least, most = plot.wanted.min, plot.wanted.max
    ys = [*(dot.y for dot in plot.dots), *(end for end in (least, most) if end is not None)]
    axes = Axes.around([dot.x for dot in plot.dots], ys)
    top = axes.y(max(ys) if most is None else most)
    bottom = axes.y(min(ys) if least is None else least)
    goal = Rect(axes.x.start, top, axes.x.end - axes.x.start, max(bottom - top, 1))
    return Scatter(axes, plot, goal)
