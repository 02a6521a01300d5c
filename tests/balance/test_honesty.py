"""Quick, seeded forms of what tools/benchmarks/balance.py measures at length."""

import numpy as np
import pytest

from tests.balance.helpers import FEW_TILES
from tests.helpers import shipped
from tilekit.balance.comparison import Comparison
from tilekit.balance.figures.labels import figures_of
from tilekit.balance.figures.measures import Run
from tilekit.balance.running.batch import BatchOrder, Simulators, play_batch
from tilekit.balance.running.match import matches_of

RUNS, GAMES = 200, 320


@pytest.fixture(scope="module")
def runs():
    """Each is a stretch of one seed's games, which are as unlike as other seeds' would be."""
    matches = tuple(matches_of(shipped("midgard", *FEW_TILES), [3], ["random"]))
    jobs = (BatchOrder(matches, range(i * GAMES, (i + 1) * GAMES)) for i in range(RUNS))
    simulators = Simulators()
    return [Run(matches[0], play_batch(job, simulators).tallies[0]) for job in jobs]


def test_intervals_cover_the_truth_about_95_times_in_100(runs):
    whole = runs[0].tally
    for run in runs[1:]:
        whole = whole.then(run.tally)
    truth = {f.key: f.estimate.value for f in figures_of(Run(runs[0].match, whole))}
    covered = {}
    for figure in (figure for run in runs for figure in figures_of(run)):
        low, high = figure.estimate.interval()
        covered.setdefault(figure.name, []).append(low <= truth[figure.key] <= high)
    rates = {name: np.mean(hits) for name, hits in covered.items()}
    assert {name: rate for name, rate in rates.items() if rate < 0.91} == {}
    for name in ("win_rate", "mean_score", "share", "points", "places", "draw_effect"):
        assert 0.925 < rates[name] < 0.975, name


def test_a_game_against_itself_on_other_piles_seldom_raises_a_finding(runs):
    alarms = [
        bool(Comparison([a], [b]).findings) for a, b in zip(runs, runs[1:] + runs[:1], strict=True)
    ]
    assert np.mean(alarms) <= 0.06
