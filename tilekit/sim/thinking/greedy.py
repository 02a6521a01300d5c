"""Rating a seat's moves by making each, up to the next thing that it can't foresee or decide.

A turn of several decisions can have thousands of moves, so each decision has a budget of trials.
A few choices share it. Many are first tried with the simplest ending, and the best few again in
earnest. That is enough, since each later decision is thought about afresh when it comes.
"""

from tilekit.language.program import WON
from tilekit.sim.jit.chance import branch, pick
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.jit.structs import (
    Array,
    Bits,
    Flag,
    Int,
    List,
    Long,
    Real,
    Short,
    Struct,
    room,
    struct,
)
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Game
from tilekit.sim.thinking.gaps import likely_bounds
from tilekit.sim.thinking.judge import Judge, survey, take_points, value_trial
from tilekit.sim.thinking.outlook import QUARTERS, add_expected, look_ahead, margin
from tilekit.sim.thinking.shortlist import MOST_LISTED, Rated, keep_best, plain_claims, shortlist
from tilekit.sim.thinking.trying import (
    MOST_SAVED,
    Saved,
    can_foresee,
    ends_the_round,
    is_barred,
    make,
    map_of,
    picture_lay,
    restore,
    save,
    start_trying,
    stop_trying,
    tile_laid_by,
    tile_taken_by,
)
from tilekit.sim.thinking.valuation import Valuation, Worths, usual_payment

BUDGET = 160
FEW, FINALISTS = 8, 4
"""Up to so many choices share the budget. Of more, up to so many are tried again."""
DEEPEST = 8
"""How many of a seat's decisions running are tried as one move."""
MOST_KEPT = 64
JITTER, JITTERS = 1e-6, 2**20
"""Equal moves are ordered by chance, with one of so many amounts up to this much."""
SURE_WIN = 1000
"""In usual payments, so that no hope outweighs it."""
SOME_BUT_NOT_ALL = 0b11
CARD_LEANING = 3
"""What a bot that leans to a card gives for it, in usual payments."""


@struct
class Fork(Struct):
    """A decision whose choices are being tried."""

    budget: Int
    share: Int
    """Of the budget, for each choice."""
    tried: Int
    place: Int
    choice: Int
    """The one that is being tried, and where it is listed."""
    has_plain_claims: Flag
    was_hasty: Flag
    """Whether choices were left out further on."""
    finalists: List[Rated] = room(FINALISTS)
    """Each `choice` is a place in the list."""
    saved: Saved
    listed: List[Rated] = room(MOST_LISTED)


@struct
class Rater(Struct):
    """Room to rate moves in."""

    keep: Short
    is_thorough: Flag
    """Whether it tries every placement."""
    surveyed_for: Int
    """The tile that the last survey took to be laid, or NONE."""
    has_rolled: Flag
    """Whether any trial rolled a die."""
    met_chance: Bits
    """It has 1 if some trial met with chance, and 0 if some trial didn't."""
    totals: Array[Real] = room(FEW)
    """For a gamble: each choice's worth over all the guesses."""
    best: List[Rated] = room(MOST_KEPT)
    """The best first."""
    foreseen: Worths
    """After the best move."""
    forks: Array[Fork] = room(DEEPEST)
    judge: Judge
    variables: Array[Long] = room(MOST_SAVED)


@not_inlined
def rate_moves(
    rules: Rules, game: Game, valuation: Valuation, rater: Rater, roll: int, keep: int
) -> None:
    """Leave the best few with the rater. A move is a choice, and perhaps the claim after it."""
    seat, forks, was_logged = game.now.seat, rater.forks, start_trying(game)
    deepest = min(MOST_SAVED // rules.variables, DEEPEST)
    rater.keep, rater.best.length, depth = keep, 0, 0
    rater.has_rolled, rater.met_chance = False, 0
    save(rules, game, forks[0].saved, rater.variables, 0)
    _survey_for(rules, game, valuation, rater, 0)
    _open(rules, game, valuation, rater, 0)
    while depth >= 0:
        fork = forks[depth]
        if not _take_next(fork):
            depth -= 1
            if depth >= 0:
                forks[depth].was_hasty |= fork.was_hasty
            continue
        restore(rules, game, fork.saved, rater.variables)
        if is_barred(rules, game, game.scratch.leaning, fork.choice):
            continue
        if depth == 0 and tile_laid_by(rules, game, fork.choice) != rater.surveyed_for:
            _survey_for(rules, game, valuation, rater, fork.choice)
        if _try(rules, game, rater, depth, seat) and depth + 1 < deepest:
            depth += 1
            save(rules, game, forks[depth].saved, rater.variables, depth)
            _open(rules, game, valuation, rater, depth)
        else:
            _rate(rules, game, valuation, rater, depth, roll)
    restore(rules, game, forks[0].saved, rater.variables)
    stop_trying(game, was_logged)
    if not len(rater.best):
        keep_best(rater.best, keep, 0, NONE, 0.0)


@not_inlined
def _survey_for(rules: Rules, game: Game, valuation: Valuation, rater: Rater, choice: int) -> None:
    """A feature's prospects depend on which tiles are left, once the choice has laid its own."""
    rater.surveyed_for = tile_laid_by(rules, game, choice)
    look_ahead(rules, game, valuation, rater.judge.outlook, rater.surveyed_for)
    survey(rules, game, valuation, rater.judge)
    restore(rules, game, rater.forks[0].saved, rater.variables)


@not_inlined
def _open(rules: Rules, game: Game, valuation: Valuation, rater: Rater, depth: int) -> None:
    fork, now = rater.forks[depth], game.now
    fork.budget = _share_of(rules, rater.forks[depth - 1]) if depth else valuation.budget or BUDGET
    most = min(max(fork.budget // 3, FEW), fork.budget) if depth else MOST_LISTED
    is_last = rater.judge.outlook.turns == 0 < valuation.turns[now.turns.phase]
    width = 0 if (rater.is_thorough or is_last) and not depth else valuation.width
    if depth and width:
        width = min(width, max(fork.budget // FEW, 1))
    shortlist(rules, game, valuation, rater.judge, fork.listed, most, width)
    fork.share = max(fork.budget // len(fork.listed), 1) if len(fork.listed) <= FEW else 1
    fork.tried, fork.was_hasty, fork.finalists.length = 0, False, 0
    offer = rules.offers[rules.decisions[now.decision].first_offer]
    fork.has_plain_claims = offer.is_usual_claim and now.choices == plain_claims(rules, game) + 1
    if depth and len(fork.listed) < now.choices:
        rater.forks[depth - 1].was_hasty = True
    if depth and now.has_tried_lay and not rater.forks[depth - 1].saved.now.has_tried_lay:
        rater.judge.late = fork.saved.mark.nodes


@inlined
def _share_of(rules: Rules, fork: Fork) -> int:
    """Passing leaves the whole turn still to play, so it gets the whole budget."""
    now = fork.saved.now
    passes = rules.decisions[now.decision].optional and fork.choice == now.choices - 1
    return fork.budget if passes else fork.share


@inlined
def _take_next(fork: Fork) -> bool:
    """The listed choices, and then any finalists. Return whether there was one."""
    listed, beyond = fork.listed, fork.tried - len(fork.listed)
    if beyond == 0 and fork.was_hasty and len(listed) > FEW and fork.budget > 1:
        left = max(fork.budget - len(listed), fork.budget // 2)
        finalists = min(left // FEW + 1, FINALISTS)
        for place in range(len(listed)):
            keep_best(fork.finalists, finalists, place, NONE, listed[place].worth)
        fork.share = max(left // len(fork.finalists), 1)
    if beyond >= len(fork.finalists):
        return False
    fork.place = fork.tried if beyond < 0 else fork.finalists[beyond].choice
    fork.choice, fork.tried = listed[fork.place].choice, fork.tried + 1
    return True


@inlined
def _try(rules: Rules, game: Game, rater: Rater, depth: int, seat: int) -> bool:
    """Return whether the seat has a further decision to try."""
    fork, judge = rater.forks[depth], rater.judge
    taken = NONE if depth else tile_taken_by(rules, game, fork.choice)
    make(rules, game, fork.choice)
    if not fork.saved.now.has_tried_lay:
        own = map_of(rules, game, seat)
        judge.lay, judge.late = judge.lay + 1, 0
        judge.has_less_room = likely_bounds(rules, own) != likely_bounds(rules, fork.saved.map)
    return can_foresee(game, seat) or (taken != NONE and picture_lay(rules, game, seat, taken))


@inlined
def _rate(
    rules: Rules, game: Game, valuation: Valuation, rater: Rater, depth: int, roll: int
) -> None:
    forks, judge, claim = rater.forks, rater.judge, NONE
    _value(rules, game, valuation, rater)
    rater.has_rolled |= game.now.has_rolled
    rater.met_chance |= 1 << game.now.has_met_chance
    if depth and forks[1].has_plain_claims:  # Any other is thought about when it comes.
        claim = forks[1].choice
    jitter = pick(branch(roll, forks[0].choice * JITTERS + claim), JITTERS) / JITTERS
    nudge = JITTER * jitter + CARD_LEANING * _cards_taken(rules, game, judge.outlook.mover)
    nudge += SURE_WIN * (game.seats[judge.outlook.mover].fate == WON)
    worth = margin(rules, judge.worths.seats, judge.outlook.mover)
    worth += usual_payment(valuation) * nudge
    if not len(rater.best) or worth > rater.best[0].worth:
        rater.foreseen = judge.worths
    keep_best(rater.best, rater.keep, forks[0].choice, claim, worth)
    for above in range(depth + 1):
        rated = forks[above].listed[forks[above].place]
        rated.worth = max(rated.worth, worth)


@inlined
def _value(rules: Rules, game: Game, valuation: Valuation, rater: Rater) -> None:
    """A move that ends the round is worth its points, less all that would have been to come."""
    judge, root = rater.judge, rater.forks[0].saved
    if not game.now.round_is_over:
        value_trial(rules, game, valuation, judge, root.mark)
    may_end = judge.outlook.turns <= QUARTERS or game.now.turns.ending
    if game.now.round_is_over or (may_end and ends_the_round(rules, game)):
        take_points(rules, game, valuation, judge.worths)
        add_expected(rules, valuation, root.now, judge.worths, -1.0)


@compiled
def is_gamble(game: Game, rater: Rater) -> bool:
    """Once the moves have been rated: whether they are few, and chance tells them apart."""
    return game.now.choices <= FEW and (rater.has_rolled or rater.met_chance == SOME_BUT_NOT_ALL)


@inlined
def _cards_taken(rules: Rules, game: Game, seat: int) -> int:
    """Of the kind that the bot leans to. Those that it shuns count against it."""
    leaning, taken = game.scratch.leaning, 0
    for index in range(len(game.journal.things) if leaning.card != NONE else 0):
        moved = game.journal.things[index]
        source = rules.stacks[moved.before.stack]
        if rules.first_card <= moved.thing < rules.first_tile and moved.before.kind == leaning.card:
            is_from_table = source.owner == NONE and moved.stack != moved.before.stack
            taken |= not source.hidden_from and is_from_table
            taken |= rules.stacks[moved.stack].owner == seat
    return taken * (leaning.weight - 1)
