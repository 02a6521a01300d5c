"""How a team or a solo player fares against the goal, at one level of skill."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, median_high
from typing import Any

import numpy as np

from tilekit.balance.figures.estimates import RISK, Estimate
from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.wording import as_json, value
from tilekit.model.words import listed
from tilekit.sim.bots import is_second_bots

LEVELS = ("casual", "practised", "expert")


@dataclass(frozen=True)
class Level:
    name: str
    run: Run

    @property
    def win_rate(self) -> Estimate:
        return self.run.overall["team_win_rate"]

    @property
    def even_goal(self) -> int | None:
        """The highest that half of its games reach, where points decide."""
        return int(median_high(self._totals)) if self.run.traits.points_decide else None

    @property
    def even_goal_interval(self) -> tuple[int, int] | None:
        """From the ranks that hold a median. It holds each bot's own, too."""
        totals, games = self._totals, len(self._totals)
        rank = math.floor((games - 1 - NormalDist().inv_cdf(1 - RISK / 2) * games**0.5) / 2)
        if self.even_goal is None or rank < 0:
            return None
        bots = is_second_bots(np.arange(games)) * self.run.two_bots
        ends = [
            *np.sort(totals)[[rank, -1 - rank]],
            *(median_high(totals[bots == b]) for b in {*bots}),
        ]
        return int(min(ends)), int(max(ends))

    def as_json(self) -> dict[str, Any]:
        interval = self.even_goal_interval
        return {
            "level": self.name,
            "bot": self.run.match.names[0],
            "learning": self.run.match.bots[0].learning.amount,
            "players": self.run.players,
            "games": self.run.games,
            **as_json({"team_win_rate": self.win_rate}),
            "even_goal": self.even_goal,
            "even_goal_ci": interval and list(interval),
        }

    @property
    def _totals(self) -> np.ndarray:
        totals: np.ndarray = self.run.tally.sample.sum(axis=1)
        return totals


def on_levels(levels: Sequence[Level]) -> str:
    """Of one player count."""
    wins = listed([f"{level.name} bots win {value(level.win_rate)}" for level in levels])
    goals = [f"{level.even_goal:,}" for level in levels if level.even_goal is not None]
    return f"{wins} of games." + f" They reach {listed(goals)} half the time." * bool(goals)
