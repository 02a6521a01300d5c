"""What is read from the scores of a run's first games, which are kept whole."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tilekit.balance.figures.estimates import RISK
from tilekit.balance.figures.measures import Run
from tilekit.balance.running.tallies import margins
from tilekit.sim.bots import is_second_bots
from tilekit.sim.tally_books import Counts


class ScoreSpread(NamedTuple):
    low: int
    """Nine in ten lie from `low` to `high`."""
    median: int
    high: int
    deviation: float


def spread(values: Counts) -> ScoreSpread:
    low, median, high = np.quantile(values, [0.05, 0.5, 0.95], method="inverted_cdf").tolist()
    return ScoreSpread(int(low), int(median), int(high), round(float(values.std()), 6))


def notable_games(run: Run) -> dict[str, int]:
    """The typical game is the nearest to the median in both its total and its margin.

    All are the first bot's, which is the one that `tilekit play` seats.
    """
    sample = run.tally.sample
    traits = (sample.sum(axis=1), margins(run.match, sample))
    oddness = sum(abs(trait - np.median(trait)) / (trait.std() or 1) for trait in traits)
    is_seconds = is_second_bots(np.arange(len(sample))) * run.match.alternates
    games = {"typical": int(np.argmin(np.where(is_seconds, np.inf, oddness)))}
    if "winning_margin" in run.overall:
        games |= {"closest": run.tally.closest[1], "most_lopsided": run.tally.widest[1]}
    return games


def is_as_tallied(run: Run, number: int, scores: Sequence[int]) -> bool:
    """Whether a notable game, played again, ended as in the run, whose bots may have been older."""
    tally = run.tally
    if number < len(tally.sample):
        return list(scores) == list(tally.sample[number])
    margin = abs(int(margins(run.match, np.array([scores]))[0]))
    return (margin, number) in (tally.closest, tally.widest)


def levelling(run: Run) -> tuple[int, ...] | None:
    """The starting points under which these same games would have been won most evenly.

    Until some seat is clearly ahead or behind, they are the points that the game has.
    """
    if (advantage := run.overall.get("seat_advantage")) is None or not run.traits.points_decide:
        return None
    now = np.array(run.rules.starting_points(run.players))
    if advantage.above(0, RISK):
        extra = evening_points(run.tally.sample)
        if abs(win_gaps(run.tally.sample, extra)).max() < advantage.value and np.ptp(extra):
            points = now + extra
            return tuple((points - points.min()).tolist())
    return tuple(now.tolist())


def evening_points(scores: Counts) -> Counts:
    """Start from equal means, and move one seat at a time by ever smaller steps."""
    means = scores.mean(axis=0)
    extra: Counts = np.rint(means.max() - means).astype(np.int64)
    seats, step = np.eye(len(extra), dtype=np.int64), max(int(scores.std() / 4), 1)
    while step:
        tries = [extra, *(extra + step * seats), *(extra - step * seats)]
        best = min(tries, key=lambda points: (win_gaps(scores, points) ** 2).sum().round(12))
        extra, step = best, step // 2 if best is extra else step
    return extra


def win_gaps(scores: Counts, extra: Counts) -> np.ndarray:
    """How far each seat's win rate would be from a fair share."""
    totals = (scores + extra).T.copy()
    winners = totals == totals.max(axis=0)
    gaps: np.ndarray = (winners / winners.sum(axis=0)).mean(axis=1) - 1 / len(extra)
    return gaps
