"""What a pupil does as it plays itself: trying random moves, and keeping the positions."""

from tilekit.sim.jit.bits import has, nth
from tilekit.sim.jit.chance import branch, pick, pick_again
from tilekit.sim.jit.compiling import compiled, not_inlined
from tilekit.sim.jit.memory import wipe
from tilekit.sim.kernel.machine import option_of
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.standings import winners
from tilekit.sim.kernel.state import Game
from tilekit.sim.learning.training import (
    KEPT_ROUNDS,
    WIDEST,
    KeptPosition,
    Pupil,
    measure,
    position_at,
    round_at,
    study,
)
from tilekit.sim.thinking.glance import begin_glance
from tilekit.sim.thinking.greedy import BUDGET, Chooser
from tilekit.sim.thinking.judge import Judge, survey
from tilekit.sim.thinking.outlook import look_ahead
from tilekit.sim.thinking.seat_facts import points_of
from tilekit.sim.thinking.shortlist import (
    MOST_LISTED,
    UNTRIED,
    glance,
    placements_to_glance_at,
    rank,
)
from tilekit.sim.thinking.trying import (
    can_foresee,
    make,
    restore,
    save,
    start_trying,
    stop_trying,
    tile_laid_by,
)
from tilekit.sim.thinking.valuation import Valuation, clock_of, usual_payment

NARROWEST = 4


@compiled
def with_whims(game: Game, pupil: Pupil, choice: int) -> int:
    """Now and then a random choice, to see where it leads."""
    roll = branch(branch(pupil.seed, pupil.rounds), 2 * game.now.moves + game.now.follows_lay)
    whim = pick_again(roll, game.now.choices) if pick(roll, 1000) < pupil.knobs[4] else choice
    pupil.has_had_whim |= whim != choice
    return whim


@compiled
def _begin_keeping(judge: Judge, pupil: Pupil, is_ranking: bool) -> KeptPosition:
    position, pupil.positions = position_at(pupil, pupil.positions), pupil.positions + 1
    position.first_part, position.is_ranking = judge.notes.kept, is_ranking
    judge.outlook.keeps_parts = True
    return position


@compiled
def _end_keeping(judge: Judge, position: KeptPosition) -> None:
    position.parts, judge.outlook.keeps_parts = judge.notes.kept - position.first_part, False


@compiled
def wants_ranking(rules: Rules, game: Game, pupil: Pupil) -> bool:
    """Now and then a pupil tries every placement, to see how good its glances are."""
    roll = branch(branch(~pupil.seed, ~pupil.rounds), game.now.moves)
    is_due = pick(roll, min(pupil.rounds // 4 + 2, int(pupil.knobs[9]))) == 0
    return (
        is_due
        and NARROWEST < placements_to_glance_at(rules, game) <= game.now.choices <= MOST_LISTED
    )


@not_inlined
def keep_ranking(
    rules: Rules, game: Game, valuation: Valuation, chooser: Chooser, pupil: Pupil
) -> None:
    """Once every placement has been tried."""
    judge, tried, likeliest = chooser.judge, chooser.forks[0].listed, chooser.forks[1].listed
    position, placements = _begin_keeping(judge, pupil, True), placements_to_glance_at(rules, game)
    begin_glance(rules, game, judge.glances)
    likeliest.clear()
    best, total = UNTRIED, 0.0
    for choice in range(placements):
        index, place = option_of(game, choice)
        options, worth = game.options[index], tried[choice].worth
        cell = options.first + nth(options.targets, place)
        guess = glance(rules, game, valuation, judge, cell, options.orientation, worth) - worth
        rank(likeliest, WIDEST, choice, NONE, guess)
        best, total = max(best, worth), total + worth
    _end_keeping(judge, position)
    fading, found = 1 - 1 / min(pupil.rounds + 20, 400), UNTRIED
    pupil.choosing_gain = fading * pupil.choosing_gain + best - total / placements
    for width in range(1, WIDEST + 1):
        found = max(found, tried[likeliest[min(width, len(likeliest)) - 1].choice].worth)
        pupil.losses[width] = fading * pupil.losses[width] + best - found


@compiled
def _set_width(valuation: Valuation, pupil: Pupil, trial_work: float) -> None:
    slowness = max(trial_work / pupil.knobs[15], 1.0)
    valuation.budget = max(int(BUDGET / slowness), 64)
    if pupil.choosing_gain > 0:
        valuation.width = 0
        for width in range(WIDEST, NARROWEST - 1, -1):
            if pupil.losses[width] <= pupil.knobs[10] * slowness * pupil.choosing_gain:
                valuation.width = width


@not_inlined
def keep_position(
    rules: Rules, game: Game, valuation: Valuation, chooser: Chooser, pupil: Pupil, choice: int
) -> None:
    """The one after a choice, just as a trial would leave it, if a trial would end there."""
    judge, saved, seat = chooser.judge, chooser.forks[0].saved, game.now.seat
    pupil.turns[game.now.turns.phase] = game.now.turns.taken
    was_logged = start_trying(game)
    save(rules, game, saved, chooser.variables, 0)
    look_ahead(rules, game, valuation, judge.outlook, tile_laid_by(rules, game, choice))
    make(rules, game, choice)
    if not (can_foresee(game, seat) or game.now.round_is_over):
        position = _begin_keeping(judge, pupil, False)
        position.follows_whim, pupil.has_had_whim = pupil.has_had_whim, False
        position.clock, position.mover = clock_of(game.now.turns), seat
        survey(rules, game, valuation, judge)
        _end_keeping(judge, position)
    restore(rules, game, saved, chooser.variables)
    stop_trying(game, was_logged)


@not_inlined
def learn_from_round(
    rules: Rules, game: Game, valuation: Valuation, chooser: Chooser, pupil: Pupil
) -> None:
    """And again from some earlier ones, which the changed valuation sees afresh."""
    played, notes = round_at(pupil, pupil.rounds), chooser.judge.notes
    played.positions = pupil.positions - played.first_position
    winning = winners(rules, game) if game.now.is_over and not rules.ending.is_team else 0
    for seat in range(rules.players):
        # Winning counts for a little, as tie-breaks may be all that there is to play for.
        won = usual_payment(valuation) * has(winning, seat)
        played.outcome.seats[seat] = points_of(valuation, game.seats[seat]) + won
    began = game.work
    measure(rules, game, valuation, notes, pupil)
    for again in range(int(pupil.knobs[7])):
        back = pick(branch(~pupil.seed, pupil.steps), min(pupil.rounds + 1, KEPT_ROUNDS))
        study(
            rules, game, valuation, notes, pupil, round_at(pupil, pupil.rounds - back * (again > 0))
        )
    pupil.study_work += game.work - began
    _set_width(valuation, pupil, (game.work - pupil.study_work) / max(chooser.judge.trial, 1))
    pupil.rounds, valuation.rounds = pupil.rounds + 1, valuation.rounds + 1
    round_at(pupil, pupil.rounds).first_position = pupil.positions
    game.log.events.clear()
    wipe(pupil.turns)
