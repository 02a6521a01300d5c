"""Which of a decision's choices a bot tries."""

from tilekit.language.log import LAY
from tilekit.sim.jit.bits import each
from tilekit.sim.jit.compiling import compiled, not_inlined
from tilekit.sim.jit.structs import Int, List, Real, Struct, struct
from tilekit.sim.kernel.machine import choices_of_first_offer
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Game
from tilekit.sim.thinking.glance import begin_glance, note_placement
from tilekit.sim.thinking.judge import Judge
from tilekit.sim.thinking.valuation import Valuation, value_part

MOST_LISTED = 1024
MOST_CLAIMS = 24
"""Up to so many plain claims are always tried, since they are half of what a lay is for."""
UNTRIED = -1e300


@struct
class Rated(Struct):
    worth: Real
    choice: Int
    claim: Int
    """NONE leaves the next decision open."""


@compiled
def placements_to_glance_at(rules: Rules, game: Game) -> int:
    """They are the decision's first choices, if those lay tiles of one cell.

    Where one placement may win or lose the game outright, none is left to a glance.
    """
    first = rules.decisions[game.now.decision].first_offer
    if rules.offers[first].kind != LAY or rules.offers[first].covers or rules.judging.has_fates:
        return 0
    for index in range(game.now.first_option, len(game.options)):
        options = game.options[index]
        if options.offer == first and len(rules.orientations[options.orientation].mates) > 1:
            return 0
    return choices_of_first_offer(rules, game)


@compiled
def plain_claims(rules: Rules, game: Game) -> int:
    return min(choices_of_first_offer(rules, game), MOST_CLAIMS) if game.now.follows_lay else 0


@not_inlined
def shortlist(
    rules: Rules,
    game: Game,
    valuation: Valuation,
    judge: Judge,
    listed: List[Rated],
    most: int,
    width: int,
) -> None:
    """In order: the likeliest placements or the claims, and an even sample of the other choices.

    That ends with the last choice, which is to pass if a seat may.
    """
    listed.clear()
    done = placements_to_glance_at(rules, game)
    if 0 < width < done:
        _likeliest(rules, game, valuation, judge, listed, min(width, most), done)
    else:
        done = plain_claims(rules, game)
        for choice in range(done):
            _list(listed, choice)
    others = game.now.choices - done
    sample = min(others, most, MOST_LISTED - len(listed))
    for index in range(1, sample + 1):
        _list(listed, done + index * others // sample - 1)


@compiled
def _list(listed: List[Rated], choice: int) -> None:
    rated = listed.grow()
    rated.choice, rated.worth = choice, UNTRIED


@compiled
def _likeliest(
    rules: Rules,
    game: Game,
    valuation: Valuation,
    judge: Judge,
    listed: List[Rated],
    keep: int,
    placements: int,
) -> None:
    begin_glance(rules, game, judge.glances)
    choice, index = 0, game.now.first_option
    while choice < placements:
        options, index = game.options[index], index + 1
        for bit in each(options.targets):
            guess = glance(
                rules, game, valuation, judge, options.first + bit, options.orientation, 0.0
            )
            keep_best(listed, keep, choice, NONE, guess)
            choice += 1
    _sort_by_choice(listed)


@compiled
def _sort_by_choice(listed: List[Rated]) -> None:
    """And forget the guesses at their worth."""
    for last in range(len(listed)):
        place, choice = last, listed[last].choice
        while place and listed[place - 1].choice > choice:
            listed[place].choice, place = listed[place - 1].choice, place - 1
        listed[place].choice, listed[last].worth = choice, UNTRIED


@compiled
def glance(
    rules: Rules,
    game: Game,
    valuation: Valuation,
    judge: Judge,
    cell: int,
    orientation: int,
    base: float,
) -> float:
    outlook, notes = judge.outlook, judge.notes
    note_placement(rules, game, outlook, notes, judge.features, judge.glances, cell, orientation)
    return value_part(valuation, notes, 0, base, outlook.keeps_parts)


@compiled
def keep_best(best: List[Rated], keep: int, choice: int, claim: int, worth: float) -> None:
    """Keep the best few moves, the best first, each at its greatest worth."""
    if len(best) == keep and worth <= best[len(best) - 1].worth:
        return
    place = 0
    while place < len(best) and (best[place].choice != choice or best[place].claim != claim):
        place += 1
    if place < len(best) and worth <= best[place].worth:
        return
    if place == len(best) < keep:
        best.grow()
    place = min(place, len(best) - 1)
    while place and best[place - 1].worth < worth:
        best[place] = best[place - 1]
        place -= 1
    best[place].worth, best[place].choice, best[place].claim = worth, choice, claim
