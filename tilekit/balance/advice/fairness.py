"""Remedies for unfair seats: as many turns for each, and starting points for each player count."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilekit.balance.advice.effects import Trial
from tilekit.balance.advice.remedies import LATER_SEAT, tie_breaks
from tilekit.balance.advice.remedy import Remedy, by_players, combined
from tilekit.balance.advice.trials import Trials
from tilekit.balance.figures import wording
from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.samples import evening_points, win_gaps
from tilekit.balance.running.books import full_after
from tilekit.files.writer import flow
from tilekit.model.pile import pile_counts
from tilekit.model.words import listed
from tilekit.sim.tally_books import Counts

EVEN_TURNS = "even_turns"
UNEVEN = 0.25
"""Turns a game between the seat that has most and the one that has fewest."""
MOST_OF_THE_PILE = 0.8
CLEAR_ERRORS = 4
OFFSETS = np.arange(20) / 20


class _Leads(NamedTuple):
    """How far each seat's mean score is ahead of the table's, and the sum of their variances."""

    means: NDArray[np.float64]
    variance: float


def fair_remedies(trials: Trials, games: int) -> Iterator[Remedy]:
    """Even turns come first if they do most of the work, since they are one rule for all counts."""
    runs, unchanged = trials.runs, Trial(trials.runs, trials.runs)
    if (even := even_turns(runs)) and trials.mark_of(even):
        trial = trials.on_own_piles(even, games)
        if not runs[0].traits.points_decide or 2 * _unevenness(trial) < _unevenness(unchanged):
            yield combined([even, starting_points(trial)])
    if points := starting_points(unchanged):
        yield points
    elif any(map(_first_seat_leads, runs)) and (tie := tie_breaks(runs[0].rules).get(LATER_SEAT)):
        yield tie  # It is worth half a point, where a whole one is too much.


def why_no_points(runs: Sequence[Run]) -> str:
    """Why no starting points were tried, if none were."""
    if not runs[0].traits.points_decide:
        return "Starting points can't help, since points don't decide this game."
    if starting_points(Trial(runs, runs)):
        return ""
    if any(np.ptp(evening_points(run.tally.sample)) for run in runs):
        return "There were too few games to fit starting points."
    return "Starting points can't help: even one would tip the wins further the other way."


def refitted(fair: Remedy, others: Remedy, trials: Trials, games: int) -> Remedy:
    """With other changes, the seats need other starting points."""
    if others.keeps_play or fair in tie_breaks(trials.runs[0].rules).values():
        return combined([others, fair])
    even = even_turns(trials.runs)
    rest = combined([others, even if even and even.settings[0] in fair.settings else None])
    return combined([rest, starting_points(trials.on_own_piles(rest, games))])


def even_turns(runs: Sequence[Run]) -> Remedy | None:
    rules, laying = runs[0].rules, runs[0].rules.laying
    turns = ([seat["turns"].value for seat in run.seats.values()] for run in runs)
    if laying.turn or EVEN_TURNS in rules.rules or all(np.ptp(each) < UNEVEN for each in turns):
        return None
    if not any(map(_ends_with_the_pile, runs)):
        return None
    held = [{"hand": "seats.hand", "market": "market"}[laying.draw.kind]] if laying.draw else []
    moves = [{"move": stack, "to": "box"} for stack in ("pile", *held)]
    are_too_few = f"{' + '.join(['pile', *held])} < players"
    rule = {"after": "lap", "if": are_too_few, "do": moves if held else moves[0]}
    words = "even the turns, by boxing the last tiles if they are too few to go round the table"
    return Remedy(words, (f"rules.{EVEN_TURNS}={flow(rule)}",), keeps_play=True)


def starting_points(trial: Trial) -> Remedy | None:
    """Those that would level the changed game. They are judged by adding them to its scores."""
    rules, new = trial.after[0].rules, {}
    for before, run in zip(trial.before, trial.after, strict=True):
        if "seat_advantage" in run.overall and run.traits.points_decide:
            extra = _levelling(_leads(before, run), run.tally.sample)
            if extra.any():
                points = extra + rules.starting_points(run.players)
                new[run.players] = tuple((points - points.min()).tolist())
    if not new:
        return None
    old = {players: rules.starting_points(players) for players in rules.player_counts}
    settings = tuple(
        f"start_points.{seat + 1}={by_players(_of_seat(seat, old | new))}"
        for seat in range(rules.max_players)
        if _of_seat(seat, old | new) != _of_seat(seat, old)
    )
    each = (f"{listed(points)} points {wording.with_players([n])}" for n, points in new.items())
    words = f"start the seats on {', on '.join(each)}"
    return Remedy(words, settings, keeps_play=True)


def _ends_with_the_pile(run: Run) -> bool:
    if run.traits.lays_whole_pile and not full_after(run.rules, run.players):
        return True
    used = (run.sum("lays")[0] + run.sum("discards")[0]) / run.sum("rounds")[0]
    return bool(used >= MOST_OF_THE_PILE * pile_counts(run.traits.rules).total())


def _first_seat_leads(run: Run) -> bool:
    return run.traits.points_decide and run.win_rate(0).value > 1 / run.players


def _of_seat(seat: int, points: Mapping[int, Sequence[int]]) -> dict[int, int]:
    return {players: each[seat] for players, each in points.items() if players > seat}


def _unevenness(trial: Trial) -> float:
    pairs = zip(trial.before, trial.after, strict=True)
    return sum(float((_leads(*pair).means ** 2).sum()) for pair in pairs)


def _leads(before: Run, after: Run) -> _Leads:
    """As far as the games went alike, the report's many sharpen the trial's few."""
    old, new = (
        run.tally.sample - run.tally.sample.mean(1, keepdims=True) for run in (before, after)
    )
    luck = old[: len(new)] - old.mean(axis=0)
    likeness = (luck * (new - new.mean(axis=0))).sum() / ((luck**2).sum() or 1)
    steady = new - likeness * luck
    variance = steady.var(axis=0) / len(new) + likeness**2 * old.var(axis=0) / len(old)
    return _Leads(steady.mean(axis=0), float(variance.sum()))


def _levelling(leads: _Leads, scores: Counts) -> Counts:
    """Mean scores are surer than wins, so wins decide only where equal means leave them uneven."""
    games, players = scores.shape
    extra: Counts = np.zeros(players, np.int64)
    # Points for what is only chance would do harm, and be one more rule to learn.
    chance = leads.variance / ((leads.means**2).sum() or math.inf)
    if chance * (1 + 3 / math.sqrt(players - 1)) < 1:
        means = (1 - chance) * leads.means
        roundings = np.floor(OFFSETS[:, None] - means).astype(np.int64)
        extra = min(roundings, key=lambda points: np.ptp(points + means))
    error = math.sqrt((players - 1) / players**2 / games)
    if abs(win_gaps(scores, extra)).max() > CLEAR_ERRORS * error:
        extra = evening_points(scores)
    return extra - int(extra.min())
