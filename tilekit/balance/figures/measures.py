"""Every figure of a run, worked out from its tally."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tilekit.balance.figures.estimates import (
    Count,
    Estimate,
    Rate,
    Values,
    furthest,
    leaving_out,
    over,
)
from tilekit.balance.running.match import Match
from tilekit.balance.running.tallies import Tally
from tilekit.language.lowering import program_of
from tilekit.model.phases import SpreadPieces
from tilekit.model.pile import pile_counts
from tilekit.model.ruleset import Ruleset, Seat
from tilekit.sim.tally_books import WIN, kinds_of_claim

Figures = dict[str, Estimate]
"""By the name that JSON gives each."""


class KindOfClaim(NamedTuple):
    piece: str
    terrain: str

    def __str__(self) -> str:
        return f"{self.piece} on {self.terrain}"


def claims_allowed(rules: Ruleset) -> list[KindOfClaim]:
    program = program_of(rules, rules.max_players)
    kinds = [KindOfClaim(p, t) for p in program.claimers for t in program.claimable[p]]
    return [kind for kind in kinds if rules.pieces[kind.piece].count]


def spreads(rules: Ruleset) -> list[SpreadPieces]:
    return [phase for phase in rules.phases if isinstance(phase, SpreadPieces)]


@dataclass(frozen=True, eq=False)
class Run:
    match: Match
    tally: Tally

    @property
    def rules(self) -> Ruleset:
        return self.match.rules

    @property
    def players(self) -> int:
        return self.match.players

    @property
    def games(self) -> int:
        return self.tally.games

    def sum(self, name: str) -> Values:
        return leaving_out(self.tally.sums[name][: self.games])

    @cached_property
    def overall(self) -> Figures:
        games, moves, rounds = self.sum("games"), self.sum("moves"), self.sum("rounds")
        figures = dict(self._outcome())
        figures["mean_score"] = _mean(self.sum("seat_score").sum(axis=1), games * self.players)
        if self.match.is_contest or self.match.is_team:
            figures["winning_margin"] = _mean(self.sum("margin"), games)
        if self.match.is_contest:
            figures["lead_changes"] = _count(self.sum("lead_changes"), games)
            figures["comeback_rate"] = _rate(self.sum("comeback"), self.sum("uneven_at_half"))
            figures["lead_settled"] = _rate(self.sum("settled") / WIN, games)
        figures["choices_per_turn"] = _count(self.sum("placements"), moves)
        if claims_allowed(self.rules):
            figures["claims_per_turn"] = _count(self.sum("claim_choices"), self.sum("lays"))
            figures["no_piece_rate"] = _rate(self.sum("empty_handed"), self.sum("lays"))
        figures["forced_move_rate"] = _rate(self.sum("forced"), moves)
        figures["discards"] = _count(self.sum("discards"), games)
        figures["unlaid_tiles"] = _count(self.sum("unlaid"), rounds)
        figures["stall_rate"] = self._of_games(self.sum("stalled"))
        return figures

    @cached_property
    def seats(self) -> dict[Seat, Figures]:
        games, scores, turns = self.sum("games"), self.sum("seat_score"), self.sum("seat_turns")
        return {
            i + 1: {
                "win_rate": self._win_rate(i),
                "mean_score": _mean(scores[:, i], games),
                "turns": _count(turns[:, i], games),
            }
            for i in range(self.players)
        }

    @cached_property
    def rows(self) -> dict[str, Figures]:
        points, won = self.sum("row_points"), self.sum("row_winners_points")
        seats, winners, paid = (
            self.sum("games") * self.players,
            self.sum("winners"),
            self.sum("row_paid"),
        )
        return {
            row: {
                "points": _mean(points[:, i], seats),
                "share": self._share(points, i, self.games),
                "winners_points": _mean(won[:, i], winners),
                "losers_points": _mean((points - won)[:, i], seats - winners),
                "winners_share": self._share(won, i, winners[0]),
                "losers_share": self._share(points - won, i, (seats - winners)[0]),
                "paid_rate": self._of_games(paid[:, i]),
            }
            for i, row in enumerate(self.rules.row_names)
        }

    @cached_property
    def claims(self) -> dict[KindOfClaim, Figures]:
        made, points, moves_out, finished = (
            self.sum(f"claim_{name}") for name in ("made", "points", "moves_out", "finished")
        )
        kinds = claims_allowed(self.rules)
        kinds += [KindOfClaim(phase.piece, phase.over) for phase in spreads(self.rules)]
        columns = {kind: kinds_of_claim(self.rules).index(kind) for kind in kinds}
        seats = self.sum("games") * self.players
        return {
            kind: {
                "made": _count(made[:, i], seats),
                "points": _mean(points[:, i], made[:, i]),
                "turns_out": _count(moves_out[:, i] / self.players, made[:, i]),
                "finish_rate": _rate(finished[:, i], made[:, i]),
            }
            for kind, i in columns.items()
        }

    @cached_property
    def tiles(self) -> dict[str, Figures]:
        dealt, nowhere, laid, places, unlaid = (
            self.sum(f"tile_{name}")
            for name in ("dealt", "fitted_nowhere", "laid", "places", "unlaid")
        )
        in_pile, effects = pile_counts(self.rules), self._draw_effects()
        return {
            name: {
                "fits_nowhere": _rate(nowhere[:, i], dealt[:, i]),
                "unlaid_rate": _rate(unlaid[:, i], (laid + unlaid)[:, i]),
                "places": _count(places[:, i], laid[:, i]),
                **({"draw_effect": effects[i]} if effects else {}),
            }
            for i, name in enumerate(self.rules.tileset.tiles)
            if in_pile[name]
        }

    @cached_property
    def settled_by_tenth(self) -> list[float]:
        """The share of games whose lead is settled by each tenth's end, before the last scoring."""
        settled: list[float] = (self.sum("settled_in")[0].cumsum() / self.games).tolist()
        return settled[:-1]

    def _outcome(self) -> Iterator[tuple[str, Estimate]]:
        if self.match.is_team:
            yield "team_win_rate", self._of_games(self.sum("won"))
        if self.match.is_contest and self.match.is_even:
            rates = [seat["win_rate"] for seat in self.seats.values()]
            # Of two seats, the second only mirrors the first.
            yield "seat_advantage", furthest(rates if rates[2:] else rates[:1], 1 / self.players)
        if self.match.is_contest:
            yield "tie_rate", self._of_games(self.sum("shared"))

    def _of_games(self, count: Values) -> Rate:
        return Rate(over(count, self.sum("games")), self.games, trials=self.games)

    def _win_rate(self, seat: int) -> Rate:
        if self.match.is_team:
            return self._of_games(self.sum("won"))
        rates = over(self.sum("seat_wins")[:, seat] / WIN, self.sum("games"))
        variance = self.sum("seat_wins_squared")[0, seat] / WIN**2 / self.games - rates[0] ** 2
        # Shared wins vary less than whole ones, so a game is worth a little more than one trial.
        worth = rates[0] * (1 - rates[0]) / variance if variance > 1 / self.games else 1
        return Rate(rates, self.games, trials=self.games * float(worth))

    def _share(self, points: Values, row: int, cases: float) -> Rate:
        """A penalty counts by its size, so that shares add up to one."""
        return Rate(over(abs(points[:, row]), abs(points).sum(axis=1)), cases)

    def _draw_effects(self) -> list[Estimate]:
        """How much more a seat wins for drawing each tile in place of another of its group.

        Each draw is judged against its own seat's win rate, since a seat that draws more often, or
        gets the tiles that come first, may win more for other reasons.
        """
        draw = self.rules.laying.draw
        if not self.match.is_contest or (draw and draw.kind == "market"):
            return []
        by_seat = self.sum("tile_draws")
        rates = np.stack([seat["win_rate"].values for seat in self.seats.values()], axis=1)
        excess = self.sum("tile_drawers_wins") / WIN - np.einsum("gts,gs->gt", by_seat, rates)
        draws, effects, tiles = by_seat.sum(axis=2), [], self.rules.tileset.tiles.values()
        groups = [t.group if t.group in self.rules.pile else None for t in tiles]
        members = {group: np.array([g == group for g in groups]) for group in set(groups)}
        whole = {g: (excess[:, m].sum(axis=1), draws[:, m].sum(axis=1)) for g, m in members.items()}
        for i, group in enumerate(groups):
            rest_excess, rest = whole[group][0] - excess[:, i], whole[group][1] - draws[:, i]
            effect = over(excess[:, i], draws[:, i]) - over(rest_excess, rest)
            effects.append(Estimate(effect, min(draws[0, i], self.games), "gap"))
        return effects


def _mean(total: Values, cases: Values) -> Estimate:
    return Estimate(over(total, cases), cases[0])


def _count(total: Values, cases: Values) -> Count:
    return Count(over(total, cases), cases[0])


def _rate(total: Values, cases: Values) -> Rate:
    return Rate(over(total, cases), cases[0])
