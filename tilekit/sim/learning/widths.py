"""Learning how few placements, and how few trials, a bot can do with."""

from tilekit.sim.jit.bits import nth
from tilekit.sim.jit.chance import branch, pick
from tilekit.sim.jit.compiling import compiled, not_inlined
from tilekit.sim.kernel.machine import option_of
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Game
from tilekit.sim.learning.pupil import WIDEST, Pupil, begin_keeping, end_keeping
from tilekit.sim.thinking.glance import begin_glance
from tilekit.sim.thinking.greedy import BUDGET, Rater
from tilekit.sim.thinking.shortlist import (
    MOST_LISTED,
    UNTRIED,
    glance,
    keep_best,
    placements_to_glance_at,
)
from tilekit.sim.thinking.valuation import Valuation

NARROWEST, LEAST_BUDGET = 4, 32
RANKING_EVERY = 10
RECENT_RANKINGS = 1000
TOLERATED, TOLERATED_BLIND = 0.07, 0.015
"""The share of what choosing a placement gains that a shortlist may lose. Where rules pay for what
a glance can't see, it is lost in rare blunders, and so must be less."""
USUAL_TRIAL = 300
"""The work of a trial. Where it is more, the budget is less."""


@compiled
def wants_ranking(rules: Rules, game: Game, pupil: Pupil) -> bool:
    """Now and then a pupil tries every placement, to see how good its glances are."""
    roll = branch(branch(~pupil.seed, ~pupil.rounds), game.now.moves)
    if pick(roll, min(pupil.rounds // 4 + 2, RANKING_EVERY)):
        return False
    return NARROWEST < placements_to_glance_at(rules, game) <= game.now.choices <= MOST_LISTED


@not_inlined
def keep_ranking(
    rules: Rules, game: Game, valuation: Valuation, rater: Rater, pupil: Pupil
) -> None:
    """Once every placement has been tried."""
    judge, tried, likeliest = rater.judge, rater.forks[0].listed, pupil.likeliest
    position, placements = begin_keeping(judge, pupil, True), placements_to_glance_at(rules, game)
    begin_glance(rules, game, judge.glances)
    likeliest.clear()
    best, total = UNTRIED, 0.0
    for choice in range(placements):
        index, place = option_of(game, choice)
        options, worth = game.options[index], tried[choice].worth
        cell = options.first + nth(options.targets, place)
        guess = glance(rules, game, valuation, judge, cell, options.orientation, worth) - worth
        keep_best(likeliest, WIDEST, choice, NONE, guess)
        best, total = max(best, worth), total + worth
    end_keeping(judge, position)
    kept, found = 1 - 1 / min(2 * pupil.rounds + 20, RECENT_RANKINGS), UNTRIED
    pupil.choosing_gain = kept * pupil.choosing_gain + best - total / placements
    for width in range(1, WIDEST + 1):
        found = max(found, tried[likeliest[min(width, len(likeliest)) - 1].choice].worth)
        pupil.losses[width] = kept * pupil.losses[width] + best - found


@compiled
def set_widths(rules: Rules, valuation: Valuation, pupil: Pupil, trial_work: float) -> None:
    slowness = max(trial_work / USUAL_TRIAL, 1.0)
    valuation.budget = max(int(BUDGET / slowness), LEAST_BUDGET)
    if pupil.choosing_gain > 0:
        share = TOLERATED_BLIND * slowness if rules.judging.has_more_rules else TOLERATED
        valuation.width, tolerated = 0, min(share, 2 * TOLERATED) * pupil.choosing_gain
        for width in range(WIDEST, NARROWEST - 1, -1):
            if pupil.losses[width] <= tolerated:
                valuation.width = width
