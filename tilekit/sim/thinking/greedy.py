"""Rating a seat's moves by making each, up to the next thing that it can't foresee or decide."""

from tilekit.language.log import CLAIM
from tilekit.sim.jit.bits import has
from tilekit.sim.jit.chance import branch, pick
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.jit.memory import copy_list
from tilekit.sim.kernel.journal import bookmark, take_back
from tilekit.sim.kernel.machine import choices_of_first_offer, choose, option_of
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Game
from tilekit.sim.thinking.judge import DEEPEST, Fork, Judge, gain_since_survey, survey

JITTER, JITTERS = 1e-6, 2**20
"""Equal moves are ordered by chance, with one of so many amounts up to this much."""
SAMPLE = 6
"""Of a later decision's choices, besides its first few claims and its last, so many are tried."""


@not_inlined
def rate_moves(rules: Rules, game: Game, judge: Judge, roll: int, keep: int) -> None:
    """Leave the best few with the judge. A move is a choice, and perhaps the claim after it."""
    seat, forks, journal, was_logged = game.now.seat, judge.forks, game.journal, game.log.is_kept
    survey(rules, game, judge, seat)
    judge.keep, depth = keep, 0
    judge.best.clear()
    journal.is_kept, journal.is_bots, game.log.is_kept = True, True, False
    _save(rules, game, forks[0])
    while depth >= 0:
        fork = forks[depth]
        fork.choice = _next_choice(fork, forks[0].choice) if depth else fork.choice + 1
        if fork.choice == fork.now.choices and depth:
            depth -= 1
            continue
        _restore(rules, game, fork)
        if fork.choice == fork.now.choices:
            break
        if is_barred(rules, game, fork.choice):
            continue
        judge.first_choices += depth == 0
        _make(rules, game, fork.choice)
        if depth + 1 < DEEPEST and game.now.decision != NONE and game.now.seat == seat:
            depth += 1
            _save(rules, game, forks[depth])
            continue
        is_plain_claim = depth and forks[1].now.choices == forks[1].claims + 1
        claim = forks[1].choice if is_plain_claim and _is_usual_claim(rules, forks[1]) else NONE
        jitter = pick(branch(roll, forks[0].choice * JITTERS + claim), JITTERS) / JITTERS
        gain = gain_since_survey(rules, game, judge, depth)
        _consider(judge, forks[0].choice, claim, gain + JITTER * jitter)
    journal.is_kept, journal.is_bots, game.log.is_kept = False, False, was_logged
    if not len(judge.best):
        _consider(judge, 0, NONE, 0.0)


@inlined
def _is_usual_claim(rules: Rules, fork: Fork) -> bool:
    """Any other may be a move of its own, and so is thought about when it comes."""
    return rules.offers[rules.decisions[fork.now.decision].first_offer].is_usual_claim


@compiled
def _next_choice(fork: Fork, offset: int) -> int:
    """A sample is enough, as the decision is thought about in full when it comes."""
    claims, last = min(max(fork.claims, 0), 4 * SAMPLE), fork.now.choices - 1
    if fork.choice + 1 < claims or fork.choice == last:
        return fork.choice + 1
    stride = (last - claims) // SAMPLE + 1
    return min(claims + offset % stride if fork.choice < claims else fork.choice + stride, last)


@inlined
def _make(rules: Rules, game: Game, choice: int) -> None:
    """A choice, and those after it that are forced."""
    choose(rules, game, choice)
    for _ in range(DEEPEST):
        if game.now.decision == NONE or game.now.choices > 1:
            return
        choose(rules, game, 0)


@compiled
def _save(rules: Rules, game: Game, fork: Fork) -> None:
    fork.now, fork.options, fork.choice = game.now, len(game.options), NONE
    fork.claims = choices_of_first_offer(rules, game) if game.now.follows_lay else NONE
    bookmark(game, fork.mark)
    copy_list(fork.seats, game.seats)
    for place in range(rules.variables):
        fork.variables[place] = game.values[place]


@inlined
def _restore(rules: Rules, game: Game, fork: Fork) -> None:
    take_back(rules, game, fork.mark)
    game.now, game.options.length = fork.now, fork.options
    copy_list(game.seats, fork.seats)
    for place in range(rules.variables):
        game.values[place] = fork.variables[place]


@inlined
def is_barred(rules: Rules, game: Game, choice: int) -> bool:
    if not rules.bars_claims:
        return False
    index, _ = option_of(game, choice)
    if index == len(game.options) or rules.offers[game.options[index].offer].kind != CLAIM:
        return False
    options = game.options[index]
    barred = rules.pieces[game.things[options.item].kind].barred[game.now.seat]
    return has(barred, game.board.nodes[options.first].terrain)


@compiled
def _consider(judge: Judge, choice: int, claim: int, gain: float) -> None:
    best = judge.best
    if len(best) == judge.keep and gain <= best[len(best) - 1].gain:
        return
    place = 0
    while place < len(best) and (best[place].choice != choice or best[place].claim != claim):
        place += 1
    if place < len(best) and gain <= best[place].gain:
        return
    if place == len(best) < judge.keep:
        best.grow()
    place = min(place, len(best) - 1)
    while place and best[place - 1].gain < gain:
        best[place] = best[place - 1]
        place -= 1
    best[place].gain, best[place].choice, best[place].claim = gain, choice, claim
