import math

import numpy as np
import pytest

from tilekit.balance.figures.estimates import (
    Count,
    Estimate,
    Rate,
    furthest,
    games_for,
    leaving_out,
    over,
    student,
    wilson,
)
from tilekit.balance.running.tallies import grouped


def ratio(kind, top, bottom=None):
    bottom = np.ones_like(top) if bottom is None else bottom
    sums = (leaving_out(grouped(column)[: len(top)]) for column in (top, bottom))
    return kind(over(*sums), bottom.sum())


def covers(estimate, truth):
    low, high = estimate.interval()
    return low <= truth <= high


@pytest.mark.parametrize(
    ("risk", "freedom", "tabled"),
    [(0.05, 1, 12.706), (0.05, 2, 4.303), (0.05, 9, 2.262), (0.01, 30, 2.750), (0.001, 60, 3.460)],
)
def test_students_quantiles_are_those_of_the_tables(risk, freedom, tabled):
    assert student(risk, freedom) == pytest.approx(tabled, abs=0.001)


def test_wilsons_interval_for_81_of_263():
    assert wilson(81 / 263, 263, 1.96) == pytest.approx((0.2553, 0.3662), abs=0.0001)


def test_with_a_game_to_a_group_a_means_error_is_the_classical_one():
    scores = np.array([3, 9, 4, 12, 7, 7, 1, 15, 8, 2])
    mean = ratio(Estimate, scores)
    assert mean.value == pytest.approx(6.8)
    assert mean.variance == pytest.approx(scores.var(ddof=1) / 10)


def test_one_game_says_nothing_about_the_truth():
    assert ratio(Estimate, np.array([5])).interval() == (-math.inf, math.inf)
    assert ratio(Rate, np.array([1])).interval() == (0, 1)


def test_a_few_games_that_agree_are_not_called_clear():
    assert not ratio(Estimate, np.full(5, 3)).above(0, 0.05)
    assert ratio(Estimate, np.full(50, 3)).above(0, 0.05)


@pytest.mark.parametrize("kind", [Rate, Count])
def test_what_never_happened_in_1000_games_may_still_happen(kind):
    low, high = ratio(kind, np.zeros(1000, int)).interval()
    assert low == 0
    assert 0.003 < high < 0.005


def test_a_rate_allows_for_cases_that_come_in_clumps():
    """Twenty draws of one game that all go alike are worth one trial, not twenty."""
    chance = np.random.default_rng(0)
    draws = np.full(300, 20)
    rates = (ratio(Rate, draws * (chance.random(300) < 0.3), draws) for _ in range(1000))
    assert 0.93 < np.mean([covers(rate, 0.3) for rate in rates]) < 0.97


def test_a_rare_count_is_covered():
    chance = np.random.default_rng(0)
    counts = (ratio(Count, chance.poisson(0.01, 400)) for _ in range(1000))
    assert np.mean([covers(count, 0.01) for count in counts]) > 0.93


def test_five_fair_seats_seldom_seem_to_have_an_advantage():
    chance = np.random.default_rng(0)
    winners = (chance.integers(5, size=500) for _ in range(600))
    found = [furthest([ratio(Rate, won == seat) for seat in range(5)], 0.2) for won in winners]
    assert np.mean([advantage.value for advantage in found]) > 0.02
    assert np.mean([covers(advantage, 0) for advantage in found]) > 0.93


def test_one_percentage_point_takes_9604_games():
    assert games_for(0.01) == 9604
