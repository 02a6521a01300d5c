"""A match's tally, and the estimates that every part of a report is made of."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from tilekit.balance.figures.estimates import Count, Estimate, Rate, Values, leaving_out, over
from tilekit.balance.rules.traits import Traits, traits_of
from tilekit.balance.running.match import Match
from tilekit.balance.running.tallies import Tally
from tilekit.model.ruleset import Ruleset
from tilekit.sim.tally_books import WIN

Figures = dict[str, Estimate]
"""By the name that JSON gives each."""


@dataclass(frozen=True, eq=False)
class TalliedMatch:
    match: Match
    tally: Tally

    @property
    def rules(self) -> Ruleset:
        return self.match.rules

    @property
    def traits(self) -> Traits:
        return traits_of(self.rules, self.players)

    @property
    def players(self) -> int:
        return self.match.players

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def has_losers(self) -> bool:
        return self.match.is_contest or self.match.is_team

    def has(self, name: str) -> bool:
        """A run that an earlier release saved lacks some."""
        return name in self.tally.sums

    def sum(self, name: str) -> Values:
        return leaving_out(self.tally.sums[name][: self.games])

    @cached_property
    def two_bots(self) -> bool:
        return self.match.alternates

    def mean(self, total: Values, cases: Values) -> Estimate:
        return Estimate(over(total, cases), cases[0], two_bots=self.two_bots)

    def count(self, total: Values, cases: Values) -> Count:
        return Count(over(total, cases), cases[0], two_bots=self.two_bots)

    def rate(self, total: Values, cases: Values) -> Rate:
        return Rate(over(total, cases), cases[0], two_bots=self.two_bots)

    def of_games(self, count: Values) -> Rate:
        return replace(self.rate(count, self.sum("games")), trials=self.games)

    def win_rate(self, index: int, of: str = "seat") -> Rate:
        """That of a seat, or of a `place` in the first turn order."""
        if self.match.is_team:
            return self.of_games(self.sum("won"))
        rates = over(self.sum(f"{of}_wins")[:, index] / WIN, self.sum("games"))
        variance = self.sum(f"{of}_wins_squared")[0, index] / WIN**2 / self.games - rates[0] ** 2
        # Shared wins vary less than whole ones, so a game is worth a little more than one trial.
        worth = rates[0] * (1 - rates[0]) / variance if variance > 1 / self.games else 1
        return Rate(rates, self.games, trials=self.games * float(worth), two_bots=self.two_bots)

    def wins(self, name: str) -> Values:
        """A sum of seats' shares of wins. Each seat of a team wins the whole game."""
        return self.sum(name) / WIN * (self.players if self.match.is_team else 1)

    def effects(self, had: str, wins: str, groups: Sequence[Hashable]) -> list[Estimate]:
        """How much more a seat wins with each kind of thing than with another of its group.

        Each is judged against its own seat's win rate, since a seat that gets more things, or those
        that come first, may win more for other reasons.
        """
        by_seat = self.sum(had)
        rates = np.stack([self.win_rate(seat).values for seat in range(self.players)], axis=1)
        excess = self.wins(wins) - np.einsum("gts,gs->gt", by_seat, rates)
        times, effects = by_seat.sum(axis=2), []
        members = {group: np.array([g == group for g in groups]) for group in set(groups)}
        whole = {g: (excess[:, m].sum(axis=1), times[:, m].sum(axis=1)) for g, m in members.items()}
        for i, group in enumerate(groups):
            rest_excess, rest = whole[group][0] - excess[:, i], whole[group][1] - times[:, i]
            effect = over(excess[:, i], times[:, i]) - over(rest_excess, rest)
            cases = min(times[0, i], self.games)
            effects.append(Estimate(effect, cases, "gap", two_bots=self.two_bots))
        return effects
