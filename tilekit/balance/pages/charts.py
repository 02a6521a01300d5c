"""Small charts for the pages, as inline SVG."""

import math
from collections.abc import Iterable, Sequence
from html import escape

import numpy as np

from tilekit.art.pieces import seat_colour
from tilekit.balance.figures.estimates import Estimate
from tilekit.balance.pages.tradeoffs import Plot
from tilekit.sim.tally_books import Counts

MOST_BARS = 36
WIDTH, HEIGHT, LEFT, BOTTOM, MARGIN = 400, 200, 40, 38, 12


def whisker(
    estimate: Estimate, risk: float, centre: float, reach: float, colour: str = "currentColor"
) -> str:
    """A dot on its interval, with a line at the centre. It stretches to its cell."""
    if not estimate.known:
        return ""

    def x(value: float) -> str:
        return f"{50 + 47 * min(max((value - centre) / reach, -1), 1):.1f}%"

    low, high = estimate.interval(risk)
    return (
        '<svg class="whisker" aria-hidden="true"><line class="centre" x1="50%" x2="50%" y2="100%"/>'
        f'<line class="range" x1="{x(low)}" x2="{x(high)}" y1="50%" y2="50%" stroke="{colour}"/>'
        f'<circle cx="{x(estimate.value)}" cy="50%" r="5" fill="{colour}"/></svg>'
    )


def reach_of(estimates: Iterable[Estimate], risk: float, centre: float, least: float) -> float:
    """How far a row of whiskers must reach either way. `least` keeps small gaps looking small."""
    ends = (end for estimate in estimates if estimate.known for end in estimate.interval(risk))
    return max([least, *(abs(end - centre) for end in ends if math.isfinite(end))])


def share_bar(label: str, shares: Sequence[tuple[str, float, str]]) -> str:
    """Each part is a name, its share and its colour."""
    parts = "".join(
        f'<span style="flex:{share:.4f};{colours}" title="{escape(name)}: {share:.0%}">'
        f"{f'{share:.0%}' if share >= 0.08 else ''}</span>"
        for name, share, colours in shares
        if share > 0
    )
    return f'<div class="shares"><b>{escape(label)}</b><div>{parts}</div></div>' if parts else ""


def histogram(values: Counts, label: str, mark: int | None = None) -> str:
    """Every bar spans the same number of whole values, or the shape would be a comb."""
    low, high = int(values.min()), int(values.max())
    step = (high - low) // MOST_BARS + 1
    shares = np.bincount((values.ravel() - low) // step) / values.size * 100
    ends = [low - 0.5, low - 0.5 + step * len(shares), *([] if mark is None else [mark])]
    frame = _Frame(min(ends), max(ends), 0, float(shares.max()))
    bars = []
    for i, share in enumerate(shares):
        left, right = (frame.x(low - 0.5 + step * edge) for edge in (i, i + 1))
        top = frame.y(share)
        size = f'width="{(right - left) * 0.88:.1f}" height="{frame.y(0) - top:.1f}"'
        bars.append(f'<rect class="bar" x="{left:.1f}" y="{top:.1f}" {size}/>')
    if mark is not None:
        bars.append(_line("mark", frame.x(mark), frame.y(0), frame.x(mark), MARGIN))
    return frame.around("".join(bars), label, "%")


def curve(shares: Sequence[float], label: str) -> str:
    """Shares at even steps through a game."""
    frame = _Frame(0, 100, 0, 100)
    steps = enumerate([0, *shares])
    points = [f"{frame.x(100 * i / len(shares)):.1f},{frame.y(100 * s):.1f}" for i, s in steps]
    area = f'<polygon class="area" points="{" ".join(points)} {frame.x(100)},{frame.y(0)}"/>'
    return frame.around(f'{area}<polyline class="curve" points="{" ".join(points)}"/>', label, "%")


def scatter(plot: Plot) -> str:
    limits = [end for end in (plot.wanted.min, plot.wanted.max) if end is not None]
    xs, ys = [dot.x for dot in plot.dots], [*(dot.y for dot in plot.dots), *limits]
    frame = _Frame(min(xs), max(xs), min(ys), max(ys))
    top = frame.y(max(ys) if plot.wanted.max is None else plot.wanted.max)
    bottom = frame.y(min(ys) if plot.wanted.min is None else plot.wanted.min)
    size = f'width="{WIDTH - MARGIN - LEFT}" height="{max(bottom - top, 1):.1f}"'
    marks = [f'<rect class="wanted" x="{LEFT}" y="{top:.1f}" {size}/>']
    marks += (
        f'<circle class="{"best" if dot.is_best else "dot"}" cx="{frame.x(dot.x):.1f}" '
        f'cy="{frame.y(dot.y):.1f}" r="{5 if dot.is_best else 3}" '
        f'fill="{seat_colour(dot.players)}"/>'
        for dot in reversed(plot.dots)
    )
    return frame.around("".join(marks), plot.x_label, "")


class _Frame:
    def __init__(self, left: float, right: float, bottom: float, top: float) -> None:
        self.left, self.right = left, right if right > left else left + 1
        self.bottom, self.top = bottom, top if top > bottom else bottom + 1

    def x(self, value: float) -> float:
        return LEFT + (value - self.left) / (self.right - self.left) * (WIDTH - LEFT - MARGIN)

    def y(self, value: float) -> float:
        return MARGIN + (self.top - value) / (self.top - self.bottom) * (HEIGHT - BOTTOM - MARGIN)

    def around(self, marks: str, label: str, y_unit: str) -> str:
        axes = [_text(label, (LEFT + WIDTH - MARGIN) / 2, HEIGHT - 4, "middle")]
        for tick in _ticks(self.bottom, self.top):
            axes.append(_line("grid", LEFT, self.y(tick), WIDTH - MARGIN, self.y(tick)))
            axes.append(_text(f"{tick:g}{y_unit}", LEFT - 6, self.y(tick) + 4, "end"))
        for tick in _ticks(self.left, self.right):
            axes.append(_text(f"{tick:g}", self.x(tick), HEIGHT - BOTTOM + 16, "middle"))
        return (
            f'<svg class="chart" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
            f'aria-label="{escape(label)}">{"".join(axes)}{marks}</svg>'
        )


def _ticks(low: float, high: float) -> list[float]:
    power = 10 ** math.floor(math.log10((high - low) / 6))
    step = next(power * size for size in (1, 2, 5, 10) if (high - low) / (power * size) <= 6)
    return [round(step * i, 9) for i in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _line(kind: str, x1: float, y1: float, x2: float, y2: float) -> str:
    return f'<line class="{kind}" x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}"/>'


def _text(text: str, x: float, y: float, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'
