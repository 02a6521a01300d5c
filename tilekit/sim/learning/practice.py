"""What a pupil does as it plays itself: trying random moves, and keeping the positions."""

from tilekit.sim.jit.bits import has
from tilekit.sim.jit.chance import branch, mix, pick, pick_again
from tilekit.sim.jit.compiling import compiled, not_inlined
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.standings import winners
from tilekit.sim.kernel.state import Game
from tilekit.sim.learning.measuring import measure
from tilekit.sim.learning.pupil import KEPT_ROUNDS, Pupil, begin_keeping, end_keeping, round_at
from tilekit.sim.learning.training import study
from tilekit.sim.learning.widths import set_widths
from tilekit.sim.thinking.greedy import Rater
from tilekit.sim.thinking.judge import survey
from tilekit.sim.thinking.outlook import Outlook, look_ahead
from tilekit.sim.thinking.seat_facts import SEAT_FACTS, points_of
from tilekit.sim.thinking.trying import (
    can_foresee,
    make,
    restore,
    save,
    start_trying,
    stop_trying,
    tile_laid_by,
)
from tilekit.sim.thinking.valuation import Valuation, clock_of, scale_of, usual_payment

RANDOM_EVERY = 33
FIRST_HOARD, LAST_HOARD = 120, 500
"""Hoarding bends what is learned, so it is only for these rounds, which many more will follow."""
STUDIES = 9
"""After each round: of that one, and of some earlier ones, which newer weights see afresh."""


@compiled
def now_and_then_random(game: Game, pupil: Pupil, best: int) -> int:
    """To see where other choices lead."""
    roll = branch(branch(pupil.seed, pupil.rounds), 2 * game.now.moves + game.now.follows_lay)
    choice = best if pick(roll, RANDOM_EVERY) else pick_again(roll, game.now.choices)
    pupil.has_moved_at_random |= choice != best
    return choice


@not_inlined
def keep_position(
    rules: Rules, game: Game, valuation: Valuation, rater: Rater, pupil: Pupil, choice: int
) -> None:
    """The one after a choice, just as a trial would leave it, if a trial would end there."""
    judge, saved, seat = rater.judge, rater.forks[0].saved, game.now.seat
    pupil.turns[game.now.turns.phase] = game.now.turns.taken
    was_logged = start_trying(game)
    save(rules, game, saved, rater.variables, 0)
    look_ahead(rules, game, valuation, judge.outlook, tile_laid_by(rules, game, choice))
    make(rules, game, choice)
    if not (can_foresee(game, seat) or game.now.round_is_over):
        position = begin_keeping(judge, pupil, False)
        position.follows_random_move, pupil.has_moved_at_random = pupil.has_moved_at_random, False
        position.clock, position.mover = clock_of(game.now.turns), seat
        survey(rules, game, valuation, judge)
        end_keeping(judge, position)
    restore(rules, game, saved, rater.variables)
    stop_trying(game, was_logged)


@not_inlined
def learn_from_round(
    rules: Rules, game: Game, valuation: Valuation, rater: Rater, pupil: Pupil
) -> None:
    played, notes = round_at(pupil, pupil.rounds), rater.judge.notes
    played.positions = pupil.positions - played.first_position
    winning = winners(rules, game) if game.now.is_over and not rules.ending.is_team else 0
    for seat in range(rules.players):
        # Winning counts for a little, as tie-breaks may be all that there is to play for.
        won = usual_payment(valuation) * has(winning, seat)
        played.outcome.seats[seat] = points_of(valuation, game.seats[seat]) + won
    began = game.work
    measure(rules, game, valuation, notes, pupil)
    for again in range(STUDIES):
        back = pick(branch(~pupil.seed, pupil.steps), min(pupil.rounds + 1, KEPT_ROUNDS))
        number = pupil.rounds - back if again else pupil.rounds
        study(rules, game, valuation, notes, pupil, round_at(pupil, number))
    pupil.study_work += game.work - began
    trial_work = (game.work - pupil.study_work) / max(rater.judge.trial, 1)
    set_widths(rules, valuation, pupil, trial_work)
    pupil.rounds, valuation.rounds = pupil.rounds + 1, valuation.rounds + 1
    round_at(pupil, pupil.rounds).first_position = pupil.positions
    game.log.events.clear()
    _choose_hoard(rules, valuation, rater.judge.outlook, branch(pupil.seed, ~pupil.rounds))


@compiled
def _choose_hoard(rules: Rules, valuation: Valuation, outlook: Outlook, roll: int) -> None:
    """A single random move never shows what comes of saving something up for long."""
    outlook.hoarder = (
        pick(roll, 2 * rules.players) if FIRST_HOARD <= valuation.rounds < LAST_HOARD else NONE
    )
    outlook.hoarded = pick_again(roll, rules.judging.own_readings)
    number = SEAT_FACTS + 2 * (len(rules.judging.other_rows) + outlook.hoarded)
    price = pick(mix(roll), 100) / 100 * scale_of(valuation)
    outlook.hoard_price = price / max(valuation.usual[number] / 3, 1.0)
