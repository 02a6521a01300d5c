"""What is kept of any number of games: sums of a fixed size, which add exactly."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilekit.balance.running.match import Match
from tilekit.model.findings import Finding, TilekitError
from tilekit.sim.bots import is_second_bots
from tilekit.sim.tally_books import GROUPS, WIN, Books, Counts, Records

SAMPLE = 20_000
"""The scores of this many games are kept whole, for their spread and the levelling points."""
GREATEST_SCORE = 10**9
TENTHS = 10
LATER_SUMS = (
    "action_", "card_", "counter_", "place_", "reordered", "row_swing", "source_", "tile_take",
)  # fmt: skip
"""How the names begin of the sums that the first release didn't keep."""


@dataclass(frozen=True)
class PlayedGames:
    """A batch's games one by one."""

    games: range
    scores: Counts
    winners: NDArray[np.bool_]
    books: Books

    @cached_property
    def wins(self) -> Counts:
        """Each seat's share of each game's win."""
        shares: Counts = WIN // np.maximum(self.winners.sum(axis=1, keepdims=True), 1)
        return self.winners * shares


@dataclass(frozen=True)
class Tally:
    games: int
    sums: dict[str, Counts]
    """Each has a line for each group."""
    sample: Counts
    """The first games' scores."""
    closest: tuple[int, int]
    """The least margin, and the first game that had it, of those that the first bot played."""
    widest: tuple[int, int]

    def then(self, later: "Tally") -> "Tally":
        """With the games that follow."""
        room = SAMPLE - len(self.sample)
        return Tally(
            self.games + later.games,
            {name: sums + later.sums[name] for name, sums in self.sums.items()},
            np.concatenate([self.sample, later.sample[:room]]) if room else self.sample,
            min(self.closest, later.closest, key=lambda game: game[0]),
            max(self.widest, later.widest, key=lambda game: game[0]),
        )


def tally_of(match: Match, played: PlayedGames) -> Tally:
    _refuse_huge_scores(played)
    books, first = played.books, played.games.start
    margin = margins(match, played.scores)
    by_game = {**_fields(books.games), **_results(played), "margin": margin}
    by_game |= _actions(played) | _places(played)
    sums = {name: grouped(column, first) for name, column in by_game.items()}
    sums |= _fields(books.tiles, "tile_") | _fields(books.claims, "claim_")
    sums |= _fields(books.cards, "card_") | _fields(books.flows, "source_")
    sums |= {"tile_draws": books.draws, "tile_takes": books.takes}
    sums |= {"card_holds": books.holds, "counter_left": books.left}
    is_seconds = is_second_bots(np.array(played.games)) * match.alternates
    low, high = (np.where(is_seconds, never, abs(margin)) for never in (np.iinfo(np.int64).max, -1))
    closest = int(low.min()), first + int(low.argmin())
    widest = int(high.max()), first + int(high.argmax())
    sample = played.scores[: max(SAMPLE - first, 0)]
    return Tally(len(played.games), sums, sample, closest, widest)


def margins(match: Match, scores: Counts) -> Counts:
    """How far the best score is above the next, or a team's total above its target."""
    if target := match.rules.team_target:
        totals: Counts = scores.sum(axis=1)
        return totals - target.value_for(match.players)
    ranked = np.sort(scores, axis=1)
    return ranked[:, -1] - ranked[:, -min(match.players, 2)]


def grouped(by_game: NDArray[Any], first: int = 0) -> Counts:
    """Sum the lines of consecutive games by their group."""
    start, shape = first % GROUPS, by_game.shape[1:]
    laps = -(-(start + len(by_game)) // GROUPS)
    padded = np.zeros((laps * GROUPS, *shape), np.int64)
    padded[start : start + len(by_game)] = by_game
    sums: Counts = padded.reshape(laps, GROUPS, *shape).sum(axis=0)
    return sums


def _results(played: PlayedGames) -> dict[str, NDArray[Any]]:
    games, points = played.books.games, played.books.points
    ways, wins = played.winners.sum(axis=1), played.wins
    moves = np.maximum(games["moves"], 1)
    # The tenth of the game by whose end the lead was settled. The last scoring comes after all.
    tenth = np.where(games["settled_at"] < moves, games["settled_at"] * TENTHS // moves, TENTHS)
    return {
        "games": np.ones_like(ways),
        "won": ways > 0,
        "shared": ways > 1,
        "winners": ways,
        "settled": games["settled_at"] * WIN // moves,
        "settled_in": tenth[:, None] == np.arange(TENTHS + 1),
        "seat_wins": wins,
        "seat_wins_squared": wins**2,
        "seat_score": played.scores,
        "seat_turns": played.books.turns,
        "row_points": np.einsum("grs->gr", points),
        "row_winners_points": np.einsum("grs,gs->gr", points, played.winners.astype(np.int64)),
        "row_paid": points.any(axis=2),
        "row_swing": np.einsum("grs->gr", abs(points)),
    }


def _actions(played: PlayedGames) -> dict[str, NDArray[Any]]:
    taken = played.books.actions
    if not taken.size:
        return {}
    return {
        "action_taken": taken.sum(axis=2),
        "action_takers": (taken > 0).sum(axis=2),
        "action_takers_wins": ((taken > 0) * played.wins[:, None]).sum(axis=2),
        "action_winners_taken": (taken * played.winners[:, None]).sum(axis=2),
    }


def _places(played: PlayedGames) -> dict[str, NDArray[Any]]:
    if not played.books.places.size:
        return {}
    seats = played.books.places.argsort(axis=1)
    wins = np.take_along_axis(played.wins, seats, axis=1)
    return {
        "reordered": (np.diff(seats) < 0).sum(axis=1) > 0,
        "place_wins": wins,
        "place_wins_squared": wins**2,
        "place_score": np.take_along_axis(played.scores, seats, axis=1),
    }


def _fields(records: Records, prefix: str = "") -> dict[str, Counts]:
    return {prefix + name: records[name].copy() for name in records.dtype.names or ()}


def _refuse_huge_scores(played: PlayedGames) -> None:
    greatest = max(abs(played.scores).max(), abs(played.books.points).max(initial=0))
    if greatest > GREATEST_SCORE:
        message = f"a score of {greatest:,} is too large to add up over many games"
        raise TilekitError(Finding(message, f"Keep scores under {GREATEST_SCORE:,}."))
