"""One bot measured against another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from tilekit.balance.figures.estimates import Estimate, PairedRate, leaving_out, over
from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.wording import as_json
from tilekit.balance.running.match import Match
from tilekit.balance.running.tallies import grouped
from tilekit.sim.bots import Bot

SLIGHT_SKILL = 0.3
"""Of the way from an equal bot's win rate to winning every game."""


@dataclass(frozen=True)
class Duel:
    challenger: Bot
    rival: Bot
    players: int
    is_contest: bool
    piles: int
    win_rate: Estimate
    par: float
    """The challenger's win rate if it were no better and no worse."""
    points: Estimate | None
    """How many more points it scores than a rival, in a game that has any."""

    @property
    def skill_bar(self) -> float:
        return self.par + SLIGHT_SKILL * (1 - self.par)

    def shows_skill(self, risk: float) -> bool:
        return self.win_rate.above(self.skill_bar, risk)

    def of_these_bots(self) -> "Duel":
        """To ask how good the two bots were, their differing is no reason for doubt."""
        return replace(self, win_rate=replace(self.win_rate, two_bots=False))

    def as_json(self) -> dict[str, Any]:
        return {
            "bot": str(self.challenger),
            "against": str(self.rival),
            "players": self.players,
            "piles": self.piles,
            "par": self.par,
            **as_json({"win_rate": self.win_rate, "points_ahead": self.points}),
        }


def duel_matches(match: Match, challenger: Bot, rival: Bot) -> list[Match]:
    """The challenger takes each seat in turn. Where seats don't compete, each bot takes all."""
    seats = range(match.players)
    if match.is_contest:
        tables = [tuple(challenger if s == own else rival for s in seats) for own in seats]
    else:
        tables = [(bot,) * match.players for bot in (challenger, rival)]
    return [replace(match, bots=bots) for bots in tables]


def duel_of(runs: Sequence[Run], challenger: Bot, rival: Bot) -> Duel:
    first = runs[0]
    win_rate, points = _across_seats(runs) if first.match.is_contest else _pile_by_pile(*runs)
    par = 1 / first.players if first.match.is_contest else 0.5
    two_bots = any(run.two_bots for run in runs)
    rate = PairedRate(win_rate, first.games, two_bots=two_bots)
    gain = Estimate(points, first.games, two_bots=two_bots) if first.traits.has_points else None
    return Duel(
        challenger, rival, first.players, first.match.is_contest, first.games, rate, par, gain
    )


def _across_seats(runs: Sequence[Run]) -> tuple[np.ndarray, np.ndarray]:
    wins = np.mean([run.win_rate(seat).values for seat, run in enumerate(runs)], axis=0)
    scores = np.array([over(run.sum("seat_score").T, run.sum("games")) for run in runs])
    score, everyone = scores.diagonal().mean(axis=1), scores.mean(axis=(0, 1))
    return wins, (score - everyone) * len(runs) / (len(runs) - 1)


def _pile_by_pile(challengers: Run, rivals: Run) -> tuple[np.ndarray, np.ndarray]:
    """To win is to score more from the same pile, and a tie is half a win."""
    lead = challengers.tally.sample.sum(axis=1) - rivals.tally.sample.sum(axis=1)
    halves = leaving_out(grouped(np.sign(lead) + 1)[: len(lead)])
    piles = leaving_out(grouped(np.ones_like(lead))[: len(lead)])
    points = challengers.overall["mean_score"].minus(rivals.overall["mean_score"])
    return over(halves / 2, piles), points.values
