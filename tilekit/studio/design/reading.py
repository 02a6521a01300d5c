"""The quick balance reading, by bots with a given learning."""

from collections.abc import Sequence

from tilekit.balance import readings
from tilekit.balance.comparison import Comparison
from tilekit.balance.figures.measures import Run
from tilekit.balance.report import BalanceReport
from tilekit.balance.running.runner import Effort, Progress, play
from tilekit.balance.running.workers import hire
from tilekit.balance.study import DEFAULT_EFFORT, Study
from tilekit.model.ruleset import Ruleset
from tilekit.sim.bots import Learning
from tilekit.studio.requests import Json

SECONDS = 1.5


def reading_of(variants: Sequence[Ruleset], learning: Learning, progress: Progress) -> Json:
    """A few figures of the first, and how they differ from those of the second if there is one."""
    players = variants[0].min_players
    matches = [it.taught(lambda _: learning) for it in readings._best_matches(variants, [players])]
    fewest = readings.FEWEST_GAMES if matches[0].engine == "simulator" else 1
    with hire(matches[0]) as workers:
        done = play(matches, Effort(DEFAULT_EFFORT.games, SECONDS, fewest), workers, progress)
    run, *before = map(Run, matches, done.tallies)
    comparison = Comparison(before, [run] if before else [])
    changes = {change.before.key: change for change in comparison.changes}
    figures, most = readings._headlines(run), readings.SENTENCES
    return {
        "players": players,
        "bots": run.match.names,
        "games": run.games,
        "figures": [readings._headline(figure, changes.get(figure.key)) for figure in figures],
        "findings": [
            {"title": readings._spoken(finding.title), "message": readings._without_range(finding)}
            for finding in BalanceReport(Study([run])).findings[:most]
        ],
        "changes": list(map(readings._without_range, comparison.findings[:most])),
    }
