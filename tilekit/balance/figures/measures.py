"""Every figure of a run, worked out from its tally."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from tilekit.balance.figures import uses
from tilekit.balance.figures.estimates import RISK, Estimate, Rate, Values, furthest, over
from tilekit.balance.figures.sums import Figures, TalliedMatch
from tilekit.balance.rules.sources import CounterSource
from tilekit.balance.running.books import kinds_of_claim
from tilekit.language.lowering import program_of
from tilekit.model.phases import SpreadPieces
from tilekit.model.pile import pile_counts
from tilekit.model.rows import FeatureRow, PieceRow
from tilekit.model.ruleset import Ruleset, Seat
from tilekit.model.steps import formulas_in
from tilekit.model.terms import Call
from tilekit.sim.tally_books import WIN

_OF_HOLDERS = ("feature.holders", "feature.leaders")
_OF_A_PLAYER = ("mean_score", "points", "winners_points", "losers_points")


class KindOfClaim(NamedTuple):
    piece: str
    terrain: str

    def __str__(self) -> str:
        return f"{self.piece} on {self.terrain}"


def claims_allowed(rules: Ruleset) -> list[KindOfClaim]:
    program = program_of(rules, rules.max_players)
    kinds = [KindOfClaim(p, t) for p in program.claimers for t in program.claimable[p]]
    return [kind for kind in kinds if rules.pieces[kind.piece].count]


def is_credited(rules: Ruleset, kind: KindOfClaim) -> bool:
    """Whether all that it earns goes to its own account, as only feature and piece rows' points do.

    Any other row or rule that looks at pieces may be what pays for it.
    """
    rows = [row for row in rules.scoring if isinstance(row, FeatureRow)]
    if any(row.largest and kind.terrain in row.terrains for row in rows):
        return False
    others = (row for row in rules.scoring if not isinstance(row, FeatureRow | PieceRow))
    formulas = (f for p in (*others, *rules.rules.values(), *rules.steps()) for f in formulas_in(p))
    calls = (term for formula in formulas for term in formula.terms() if isinstance(term, Call))
    return not any(call.type.sort == "piece" or call.word in _OF_HOLDERS for call in calls)


def spreads(rules: Ruleset) -> list[SpreadPieces]:
    return [phase for phase in rules.phases if isinstance(phase, SpreadPieces)]


@dataclass(frozen=True, eq=False)
class Run(TalliedMatch):
    """It has only the figures that mean something for its game."""

    @cached_property
    def overall(self) -> Figures:
        return dict([*self._outcome(), *self._scores(), *self._choices(), *self._waste()])

    @cached_property
    def seats(self) -> dict[Seat, Figures]:
        games, turns = self.sum("games"), self.sum("seat_turns")
        return {
            i + 1: self._results(i, "seat") | {"turns": self.count(turns[:, i], games)}
            for i in range(self.players)
        }

    @cached_property
    def places(self) -> dict[int, Figures]:
        """By place in the first turn order, unless that was always the seating."""
        if not (self.has("reordered") and self.sum("reordered")[0] and self.match.is_contest):
            return {}
        return {i + 1: self._results(i, "place") for i in range(self.players)}

    @cached_property
    def rows(self) -> dict[str, Figures]:
        points, won = self.sum("row_points"), self.sum("row_winners_points")
        seats, winners = self.sum("games") * self.players, self.sum("winners")
        paid = self.sum("row_paid")
        return {
            row: {
                "points": self.mean(points[:, i], seats),
                "share": self._share(points, i, self.games),
                "winners_points": self.mean(won[:, i], winners),
                "losers_points": self.mean((points - won)[:, i], seats - winners),
                "winners_share": self._share(won, i, winners[0]),
                "losers_share": self._share(points - won, i, (seats - winners)[0]),
                "paid_rate": self.of_games(paid[:, i]),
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
        # A claim that may be paid in other ways has no known return, which isn't one of 0.
        is_known = {k: bool(points[0, i]) or is_credited(self.rules, k) for k, i in columns.items()}
        return {
            kind: {
                "made": self.count(made[:, i], seats),
                "points": self.mean(points[:, i], made[:, i] * is_known[kind]),
                "turns_out": self.count(moves_out[:, i] / self.players, made[:, i]),
                "finish_rate": self.rate(finished[:, i], made[:, i]),
            }
            for kind, i in columns.items()
        }

    @cached_property
    def tiles(self) -> dict[str, Figures]:
        dealt, nowhere, laid, places, unlaid = (
            self.sum(f"tile_{name}")
            for name in ("dealt", "fitted_nowhere", "laid", "places", "unlaid")
        )
        traits, tiles = self.traits, {}
        in_pile, effects = pile_counts(traits.rules), self._tile_effects()
        for i, name in enumerate(self.rules.tileset.tiles):
            figures: Figures = {}
            if traits.misfit_stacks:
                figures["fits_nowhere"] = self.rate(nowhere[:, i], dealt[:, i])
            if traits.lays_whole_pile:
                figures["unlaid_rate"] = self.rate(unlaid[:, i], (laid + unlaid)[:, i])
            figures["places"] = self.count(places[:, i], laid[:, i])
            if in_pile[name]:
                tiles[name] = figures | {effect: each[i] for effect, each in effects.items()}
        return tiles

    @property
    def tiles_risk(self) -> float:
        """The tiles' intervals hold for all of them at once."""
        return RISK / max(len(self.tiles), 1)

    @cached_property
    def cards(self) -> dict[str, Figures]:
        return dict(uses.card_figures(self))

    @cached_property
    def actions(self) -> dict[str, Figures]:
        return dict(uses.action_figures(self))

    @cached_property
    def counters(self) -> dict[str, Figures]:
        return dict(uses.counter_figures(self))

    @cached_property
    def sources(self) -> dict[CounterSource, Figures]:
        return dict(uses.source_figures(self))

    @cached_property
    def settled_by_tenth(self) -> list[float]:
        """The share of games whose lead is settled by each tenth's end, before the last scoring."""
        settled: list[float] = (self.sum("settled_in")[0].cumsum() / self.games).tolist()
        return settled[:-1]

    def as_shown(self, name: str, figure: Estimate) -> Estimate:
        """Points are a player's, but a team wins or loses by its total."""
        is_shared = self.match.is_team and name in _OF_A_PLAYER
        return replace(figure, values=figure.values * self.players) if is_shared else figure

    def _outcome(self) -> Iterator[tuple[str, Estimate]]:
        if self.match.is_team:
            yield "team_win_rate", self.of_games(self.sum("won"))
        if self.match.is_contest and self.match.is_even:
            yield "seat_advantage", self._advantage(self.seats)
            if self.places:
                yield "order_advantage", self._advantage(self.places)
        if self.match.is_contest:
            yield "tie_rate", self.of_games(self.sum("shared"))

    def _scores(self) -> Iterator[tuple[str, Estimate]]:
        games, traits = self.sum("games"), self.traits
        if traits.has_points:
            yield "mean_score", self.mean(self.sum("seat_score").sum(axis=1), games * self.players)
        if traits.points_decide and self.has_losers:
            yield "winning_margin", self.mean(self.sum("margin"), games)
        if traits.has_a_lead and self.match.is_contest:
            yield "lead_changes", self.count(self.sum("lead_changes"), games)
            yield "comeback_rate", self.rate(self.sum("comeback"), self.sum("uneven_at_half"))
            yield "lead_settled", self.rate(self.sum("settled") / WIN, games)

    def _choices(self) -> Iterator[tuple[str, Estimate]]:
        moves, lays = self.sum("moves"), self.sum("lays")
        yield "choices_per_turn", self.count(self.sum("placements"), moves)
        if claims_allowed(self.rules):
            if not self.traits.has_actions_among_claims:
                yield "claims_per_turn", self.count(self.sum("claim_choices"), lays)
            yield "no_piece_rate", self.rate(self.sum("empty_handed"), lays)
        yield "forced_move_rate", self.rate(self.sum("forced"), moves)

    def _waste(self) -> Iterator[tuple[str, Estimate]]:
        if self.traits.misfit_stacks:
            yield "discards", self.count(self.sum("discards"), self.sum("games"))
        if self.traits.lays_whole_pile:
            yield "unlaid_tiles", self.count(self.sum("unlaid"), self.sum("rounds"))
            yield "stall_rate", self.of_games(self.sum("stalled"))

    def _results(self, index: int, of: str) -> Figures:
        figures: Figures = {"win_rate": self.win_rate(index, of)}
        if self.traits.has_points:
            figures["mean_score"] = self.mean(self.sum(f"{of}_score")[:, index], self.sum("games"))
        return figures

    def _advantage(self, results: dict[int, Figures]) -> Estimate:
        """Of two, the second only mirrors the first."""
        rates = [figures["win_rate"] for figures in results.values()]
        return furthest(rates if rates[2:] else rates[:1], 1 / self.players)

    def _share(self, points: Values, row: int, cases: float) -> Rate:
        """A penalty counts by its size, so that shares add up to one."""
        return Rate(
            over(abs(points[:, row]), abs(points).sum(axis=1)), cases, two_bots=self.two_bots
        )

    def _tile_effects(self) -> dict[str, list[Estimate]]:
        """Tiles that mostly reach a seat by way of the table are taken, and not drawn."""
        if not self.match.is_contest:
            return {}
        tiles, pile = self.rules.tileset.tiles.values(), self.rules.pile
        groups = [tile.group if tile.group in pile else None for tile in tiles]
        if 2 * self.sum("tile_draws")[0].sum() >= self.sum("lays")[0]:
            return {"draw_effect": self.effects("tile_draws", "tile_drawers_wins", groups)}
        if self.has("tile_takes"):
            return {"take_effect": self.effects("tile_takes", "tile_takers_wins", groups)}
        return {}


def run_with(players: int, runs: Iterable[Run]) -> Run:
    return next(run for run in runs if run.players == players)
