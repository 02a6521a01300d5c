"""A tuning's candidates as tables and plots, which the terminal and the page both show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

from tilekit.balance.figures import wording
from tilekit.balance.findings.targets import JudgedTarget
from tilekit.balance.pages.tables import FigureTable, TableEntry, cell, targets_table
from tilekit.balance.tune.proposals import Candidate
from tilekit.balance.tune.tuning import Tuning
from tilekit.model.ruleset import Target
from tilekit.model.words import counted

CANDIDATES_SHOWN = 10


class Dot(NamedTuple):
    x: float
    y: float
    players: int
    is_best: bool


@dataclass(frozen=True)
class Plot:
    x_label: str
    y_label: str
    dots: Sequence[Dot]
    wanted: Target


def what_was_tried(tuning: Tuning) -> str:
    counts = wording.with_players(match.players for match in tuning.matches)
    first, stopped = tuning.matches[0], "Stopped early, after " * tuning.interrupted
    tried = (
        f"{stopped}{counted(len(tuning.candidates), 'candidate')}, "
        f"played {counts} by {wording.who_played(first)}; seed {first.seed}."
    )
    if not tuning.refused:
        return tried
    reason = next(iter(tuning.refused.values())).findings[0].message
    return f"{tried} {len(tuning.refused):,} more made no game (the first: {reason})."


def outcome(tuning: Tuning) -> str:
    verdicts = {judged.verdict for judged in tuning.confirmed}
    if not verdicts:
        return "The best so far was not confirmed on fresh piles, so its figures flatter it."
    if {judged.verdict for judged in tuning.unchanged} == {"met"}:
        return "The game meets every goal as it is, so it needs no change."
    if "missed" in verdicts:
        return "Even the best misses a goal. Widen the ranges, or vary something else."
    if verdicts == {"met"}:
        return "On fresh piles, the best meets every goal."
    return "On fresh piles, the best may meet the goals. More --games would tell."


def remarks(tuning: Tuning) -> list[str]:
    """For the head of the tuned file."""
    bots, games = wording.who_played(tuning.matches[0]), counted(tuning.fresh_games, "fresh game")
    return [
        f"Written by tilekit tune. Measured with {bots}, on {games}:",
        *(
            f"  {judged.name} {wording.with_players([judged.players])}: "
            f"{wording.stated(judged.estimate, judged.risk)}, wanted {judged.wanted}"
            for judged in tuning.confirmed
            if judged.estimate
        ),
    ]


def confirmed_table(tuning: Tuning) -> FigureTable:
    title = f"The best, on {counted(tuning.fresh_games, 'fresh game')} (seed {tuning.fresh_seed})"
    table = targets_table(tuning.confirmed, title)
    before = {(j.name, j.players): cell(j.estimate, j.risk) for j in tuning.unchanged}
    rows = [
        [*row[:3], before.get((judged.name, judged.players), cell(None)), *row[3:]]
        for row, judged in zip(table.rows, tuning.confirmed, strict=True)
    ]
    return replace(table, heads=[*table.heads[:3], "Before", "Tuned", "Verdict"], rows=rows)


def candidates_table(tuning: Tuning) -> FigureTable:
    best = tuning.ranking[:CANDIDATES_SHOWN]
    several = len(tuning.matches) > 1
    goals = [f"{judged.name}{f' {judged.players}p' * several}" for judged in best[0].results]
    rows = [
        [
            *(
                TableEntry(str(value))
                for value in (place, *tuning.values(candidate.choice).values())
            ),
            TableEntry(f"{candidate.games:,}"),
            *(TableEntry(cell(judged.estimate).text) for judged in candidate.results),
        ]
        for place, candidate in enumerate(best, 1)
    ]
    heads = ["", *(each.key for each in tuning.varied), "Games", *goals]
    return FigureTable("The leading candidates, in the search", heads, rows)


def plots(tuning: Tuning) -> Iterator[Plot]:
    """Each goal against each other, and then against each varied key."""
    ranking = tuning.ranking
    for x_name, name in combinations(tuning.goals, 2):
        dots = [
            Dot(x, y, players, candidate is ranking[0])
            for candidate in ranking
            for players, y in _figures(candidate, name).items()
            if (x := _figures(candidate, x_name).get(players)) is not None
        ]
        yield Plot(x_name, name, dots, tuning.goals[name])
    for name, target in tuning.goals.items():
        for i, varied in enumerate(tuning.varied):
            is_range = isinstance(varied.values, range)
            xs = varied.values if is_range else range(1, len(varied.values) + 1)
            dots = [
                Dot(float(xs[candidate.choice[i]]), y, players, candidate is ranking[0])
                for candidate in ranking
                for players, y in _figures(candidate, name).items()
            ]
            yield Plot(varied.key + " (its values, in order)" * (not is_range), name, dots, target)


def _figures(candidate: Candidate, name: str) -> dict[int, float]:
    """By player count, in the unit that the goal was given in."""

    def shown(judged: JudgedTarget) -> Iterator[float]:
        if judged.name == name and judged.estimate and judged.estimate.known:
            yield judged.estimate.value * (1 if judged.estimate.unit == "number" else 100)

    return {judged.players: value for judged in candidate.results for value in shown(judged)}
