"""Two whole jobs with their choices made, for the studio: a quick reading and the full report."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tilekit.balance.comparison import Change, Comparison
from tilekit.balance.figures import wording
from tilekit.balance.figures.labels import Figure, figures_of, game_heading, repeats_another
from tilekit.balance.figures.measures import Run
from tilekit.balance.findings.finding import BalanceFinding
from tilekit.balance.pages.html import report_page
from tilekit.balance.report import BalanceReport, make_report
from tilekit.balance.running.match import Match, matches_of
from tilekit.balance.running.runner import RunLength, play, split
from tilekit.balance.running.workers import start_workers
from tilekit.balance.study import USUAL_LENGTH, Study
from tilekit.model.fingerprint import fingerprint
from tilekit.model.ruleset import Ruleset
from tilekit.sim.bots import Learning
from tilekit.sim.learning.valuations import Progress
from tilekit.sim.limits import LimitError

SENTENCES, FEWEST_GAMES = 3, 200
LEARNING_SHARE = 0.4
HEADLINES = ("team_win_rate", "win_rate", "mean_score", "tie_rate", "unlaid_tiles", "share")


def quick_reading(
    rules: Ruleset,
    previous: Ruleset | None = None,
    *,
    players: int | None = None,
    seconds: float = 1.5,
    learning: Learning | None = None,
    progress: Progress = lambda _: None,
) -> dict[str, Any]:
    """A few figures as JSON, and how they differ from those of the `previous` rules."""
    players = players or rules.min_players
    variants = [rules]
    if (
        previous
        and players in previous.player_counts
        and fingerprint(previous) != fingerprint(rules)
    ):
        variants.append(previous)
    matches = _best_matches(variants, [players])
    matches = [match.taught(lambda usual: learning or usual) for match in matches]
    fewest = FEWEST_GAMES if matches[0].engine == "simulator" else 1
    with start_workers(matches[0]) as workers:
        done = play(matches, RunLength(USUAL_LENGTH.games, seconds, fewest), workers, progress)
    if done.interrupted:
        raise KeyboardInterrupt
    run, *before = map(Run, matches, done.tallies)
    comparison = Comparison(before, [run] if before else [])
    changes = {change.before.key: change for change in comparison.changes}
    return {
        "players": players,
        "bots": run.match.names,
        "games": run.games,
        "figures": [_headline(run, figure, changes.get(figure.key)) for figure in _headlines(run)],
        "findings": [
            {"title": _spoken(finding.title), "message": _without_range(finding)}
            for finding in BalanceReport(Study([run])).findings[:SENTENCES]
        ],
        "changes": [_without_range(finding) for finding in comparison.findings[:SENTENCES]],
    }


def full_report(
    rules: Ruleset, *, seconds: float = USUAL_LENGTH.seconds, progress: Progress = lambda _: None
) -> str:
    """One self-contained page, with no script."""
    matches = _best_matches([rules], rules.player_counts)
    matches = [replace(match, two_bots=True) for match in matches]
    learning, playing = split(_never_falling(progress), LEARNING_SHARE)
    with start_workers(matches[0], learning=learning) as workers:
        report = make_report(matches, replace(USUAL_LENGTH, seconds=seconds), workers, playing)
    if report.interrupted:
        raise KeyboardInterrupt
    return report_page(report)


def _never_falling(progress: Progress) -> Progress:
    """The bots learn again for each change that is tried."""
    furthest = 0.0

    def tell(fraction: float) -> None:
        nonlocal furthest
        progress(furthest := max(furthest, fraction))

    return tell


def _best_matches(variants: Sequence[Ruleset], counts: Sequence[int]) -> list[Match]:
    try:
        return [match for rules in variants for match in matches_of(rules, counts, ["greedy"])]
    except LimitError:
        slow = (matches_of(rules, counts, ["random"], engine="networkx") for rules in variants)
        return [match for matches in slow for match in matches]


def _without_range(finding: BalanceFinding) -> str:
    """The figure beside it has the range."""
    return _spoken(re.sub(r" \([−+]?[\d.,]+%? to [−+]?[\d.,]+%?\)", "", finding.message))


def _spoken(text: str) -> str:
    """Targets and rows go by their keys in a file."""
    return re.sub(r"\bshare\.(\w+)", r"the share of \1", text).replace("_", " ")


def _headlines(run: Run) -> list[Figure]:
    figures = [
        figure
        for figure in figures_of(run)
        if figure.name in HEADLINES
        and figure.part in ("game", "seat", "row")
        and (figure.part, figure.name) != ("seat", "mean_score")
        and not repeats_another(figure, run)
    ]
    return sorted(figures, key=lambda figure: HEADLINES.index(figure.name))


def _headline(run: Run, figure: Figure, change: Change | None) -> dict[str, Any]:
    shown = partial(run.as_shown, figure.name)
    labels = {
        "seat": f"Seat {figure.subject} wins",
        "row": _spoken(f"Points from {figure.subject}"),
    }
    return {
        "key": figure.key,
        "label": labels.get(figure.part) or game_heading(run, figure.name),
        "text": wording.value(shown(figure.estimate)),
        "interval": wording.interval(shown(figure.estimate)),
        "change": change
        and {
            "before": wording.value(shown(change.before.estimate)),
            "text": wording.value(shown(change.difference), signed=True),
            "unit": "percentage points" if change.difference.unit == "gap" else None,
            "interval": wording.interval(shown(change.difference), change.risk, signed=True),
            "clear": change.clear,
        },
    }
