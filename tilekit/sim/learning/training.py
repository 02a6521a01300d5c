"""Learning from a round that has been played, by temporal differences.

Each position's worth is drawn towards a blend of those of the positions that followed it. Only
sums, products, quotients and square roots are used, which every processor rounds alike.
"""

from math import sqrt

from tilekit.sim.jit.compiling import compiled, not_inlined
from tilekit.sim.jit.memory import add_scaled, wipe
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import MOST_NODES
from tilekit.sim.kernel.state import Game
from tilekit.sim.learning.pupil import KeptPosition, KeptRound, Pupil, is_still_kept, position_at
from tilekit.sim.thinking.outlook import margin
from tilekit.sim.thinking.valuation import (
    LEAK,
    UNITS,
    Notes,
    Part,
    Valuation,
    WeightedSums,
    as_amount,
    as_input,
    fact_at,
    part_at,
    rectified,
    scale_of,
    worth_of,
)

TD_LAMBDA = 0.4
"""Each later position has this share of the say of the one before it."""
RECENT_VISITS = 20
"""What is expected at a turn is the mean of about so many."""
CLEAR_LEAD = 0.25
"""A glance needn't put the best placement further ahead of another, on the nets' scale."""
PACE, SETTLED = 0.003, 1000
"""The size of a step, which shrinks with the root of the rounds once there are so many."""
MOMENTUM, SQUARES = 0.1, 0.001
"""How quickly Adam's two means follow the slopes."""
DECAY = 4e5
"""Over the square of the rounds, it pulls the amounts' weights back: a few are mostly noise."""
EASING_IN = 100
"""A bot that adapts takes shorter steps for so many rounds, or a few would undo all it knew."""
FOLLOWING = 5
"""The valuation is a mean of about the last fifth of the steps."""
PART_WORK, FACT_WORK = 50, 12
"""In the time of an operation."""
_TINY = 1e-30
"""It keeps a fading number from the slow range near 0."""


@not_inlined
def study(
    rules: Rules, game: Game, valuation: Valuation, notes: Notes, pupil: Pupil, played: KeptRound
) -> None:
    """Go through one round from its end, and take one step."""
    pupil.targets, has_target = played.outcome, True
    for index in range(played.first_position + played.positions - 1, played.first_position - 1, -1):
        position = position_at(pupil, index)
        if not is_still_kept(notes, pupil, index):
            break
        if position.is_ranking:
            _study_ranking(valuation, notes, pupil, position)
        else:
            _study_position(rules, valuation, notes, pupil, position, has_target)
            has_target = not position.follows_random_move
        game.work += PART_WORK * position.parts // (1 + position.is_ranking)
    _step(rules, game, valuation, pupil)


@compiled
def _study_position(
    rules: Rules,
    valuation: Valuation,
    notes: Notes,
    pupil: Pupil,
    position: KeptPosition,
    has_target: bool,
) -> None:
    """It leaves the targets for the position before."""
    worths, targets, errors = pupil.worths.seats, pupil.targets.seats, pupil.errors.seats
    wipe(pupil.worths)
    for number in range(position.parts):
        part = part_at(notes, position.first_part + number)
        worths[part.seat] += _worth(valuation, notes, pupil, part, number)
    expected = valuation.expected[position.clock].seats
    pupil.visits[position.clock] = min(pupil.visits[position.clock] + has_target, RECENT_VISITS)
    for after in range(rules.players):
        seat = (position.mover + after) % rules.players
        error = (targets[seat] - worths[seat] - expected[after]) * has_target
        absorbed = error / max(pupil.visits[position.clock], 1)
        expected[after] += absorbed
        errors[seat] = (error - absorbed) / scale_of(valuation)
        targets[seat] = worths[seat] + expected[after] + TD_LAMBDA * (error - absorbed)
    for number in range(position.parts * has_target):
        part = part_at(notes, position.first_part + number)
        error = margin(rules, errors, part.seat)
        _add_slopes(valuation, notes, pupil, part, pupil.sums[number % MOST_NODES], error)


@compiled
def _study_ranking(
    valuation: Valuation, notes: Notes, pupil: Pupil, position: KeptPosition
) -> None:
    """The best placement should seem better than each other one by what it is, up to a point."""
    first, best, scale = position.first_part, 0, scale_of(valuation)
    for number in range(position.parts):
        if part_at(notes, first + number).base > part_at(notes, first + best).base:
            best = number
    top, shortfalls = part_at(notes, first + best), 0.0
    top_guess = _worth(valuation, notes, pupil, top, 0) - top.base
    for number in range(position.parts):
        part = part_at(notes, first + number)
        guessed_lead = top_guess - (_worth(valuation, notes, pupil, part, 1) - part.base)
        shortfall = min((top.base - part.base) / scale, CLEAR_LEAD) - guessed_lead / scale
        if shortfall > 0 and number != best:
            _add_slopes(valuation, notes, pupil, part, pupil.sums[1], -shortfall)
            shortfalls += shortfall
    _add_slopes(valuation, notes, pupil, top, pupil.sums[0], shortfalls)


@not_inlined
def _worth(valuation: Valuation, notes: Notes, pupil: Pupil, part: Part, number: int) -> float:
    """By the newest weights. It leaves its sums under that number."""
    return worth_of(valuation, pupil.weights, notes, part, pupil.sums[number % MOST_NODES])


@not_inlined
def _add_slopes(
    valuation: Valuation, notes: Notes, pupil: Pupil, part: Part, sums: WeightedSums, error: float
) -> None:
    """Add to the slope of each of a part's facts its share in an error."""
    active = pupil.active.units
    for unit in range(UNITS):
        active[unit] = sums.amounts.units[unit] * (1.0 if sums.inputs.units[unit] > 0 else LEAK)
    for index in range(part.first_input, part.first_input + part.inputs):
        fact = fact_at(notes.inputs, index)
        add_scaled(pupil.facts[fact.number].slope.units, active, error * as_input(valuation, fact))
    for unit in range(UNITS):
        active[unit] = rectified(sums.inputs.units[unit])
    for index in range(part.first_amount, part.first_amount + part.amounts):
        fact = fact_at(notes.amounts, index)
        add_scaled(pupil.facts[fact.number].slope.units, active, error * as_amount(valuation, fact))


@compiled
def _step(rules: Rules, game: Game, valuation: Valuation, pupil: Pupil) -> None:
    """By Adam's rule."""
    pupil.steps, pupil.zeros_left = pupil.steps + 1, pupil.zeros_left * (1 - SQUARES) + _TINY
    rounds, fresh = pupil.earlier_rounds + pupil.rounds, pupil.rounds + 10
    pace = PACE * sqrt((1 - pupil.zeros_left) / (1 + rounds / SETTLED))
    decay = min(pace * DECAY / (fresh * fresh), 0.5)
    if pupil.earlier_rounds:
        pace *= min(fresh / EASING_IN, 1.0)
    following = min(FOLLOWING / (pupil.steps + pupil.earlier_rounds), 1.0)
    for number in range(rules.judging.facts):
        known = pupil.facts[number]
        if not known.sightings:
            continue
        weights, means = pupil.weights[number], valuation.weights[number]
        slope, momentum, square = known.slope.units, known.momentum.units, known.square.units
        if not known.is_input:
            add_scaled(weights.units, weights.units, -decay)
            add_scaled(weights.units, known.start.units, decay)
        for unit in range(UNITS):
            momentum[unit] += MOMENTUM * (slope[unit] - momentum[unit]) + _TINY
            square[unit] += SQUARES * (slope[unit] * slope[unit] - square[unit])
            weights.units[unit] += pace * momentum[unit] / (sqrt(square[unit]) + 1e-6)
            means.units[unit] += following * (weights.units[unit] - means.units[unit])
        wipe(known.slope)
        game.work += FACT_WORK
