"""Monte Carlo tree search over guesses at the unseen tiles, guided by the valuation.

The valuation picks the moves worth trying. They race by sequential halving, all on the same
guesses, so that luck favours none. A playout follows the tree, plays on greedily for a few turns,
and is valued there. More playouts try more moves, and look further.
"""

from math import ceil, log2

from tilekit.sim.jit.chance import branch
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.jit.structs import Array, Int, List, Long, Real, Signal, Struct, room, struct
from tilekit.sim.kernel.game import copy_game, load_constants, random_choice, roll_number
from tilekit.sim.kernel.machine import choose
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import MOST_PLAYERS, NONE
from tilekit.sim.kernel.state import Game
from tilekit.sim.thinking.greedy import MOST_KEPT, Rater, rate_moves
from tilekit.sim.thinking.judge import take_points
from tilekit.sim.thinking.outlook import add_expected, margin
from tilekit.sim.thinking.tree import (
    Tree,
    TreeMove,
    add_outcome,
    add_position,
    find_sequel,
    has_room,
    most_promising,
    rank,
)
from tilekit.sim.thinking.unseen import Unseen, guess_unseen, list_unseen
from tilekit.sim.thinking.valuation import Valuation

ROOT = 0
MOST_DEPTH = 64
REPLIES = 4
"""How many moves are tried in a position below the root."""
PLAYOUTS_TO_GROW = 8
"""A move's sequels join the tree once it has had this many playouts."""
RANDOM_SHARE, WELL_LEARNED = 0.35, 100
"""A random ending is noisy, but sees what an untaught valuation can't. It has this share of an
outcome, which falls to none once so many rounds have been learned from."""


@struct
class PathStep(Struct):
    position: Int
    move: Int


@struct
class Search(Struct):
    """Room for a bot to think in."""

    is_stopped: Signal
    guess: Long
    """The seed of the playout under way."""
    turns_left: Int
    """In the playout under way."""
    outcomes: Array[Real] = room(MOST_PLAYERS)
    path: List[PathStep] = room(MOST_DEPTH)
    rater: Rater
    unseen: Unseen
    tree: Tree
    trial: Game


@compiled
def best_move(
    rules: Rules, game: Game, valuation: Valuation, search: Search, roll: int, playouts: int
) -> TreeMove:
    tree, turns = search.tree, _turns_ahead(rules, playouts)
    width = min(round(2 * playouts ** (1 / 3)), MOST_KEPT)
    racing = _start_tree(rules, game, valuation, search, roll, width)
    while racing > 1:
        heat = playouts // (racing * ceil(log2(racing))) * racing
        for index in range(heat):
            if search.is_stopped:
                break
            search.guess, search.turns_left = branch(roll, tree.moves[index % racing].visits), turns
            _play_out(rules, game, valuation, search, index % racing)
        rank(tree, tree.positions[ROOT], racing)
        playouts, racing = playouts - heat, (racing + 1) // 2
    return tree.moves[0]


@compiled
def _turns_ahead(rules: Rules, playouts: int) -> int:
    """Up to the mover's next turn, and once more round the table for each fourfold effort."""
    laps, effort = 1, 2000
    while effort <= playouts:
        laps, effort = laps + 1, effort * 4
    return 1 + laps * max(rules.players, 2)


@compiled
def _start_tree(
    rules: Rules, game: Game, valuation: Valuation, search: Search, roll: int, width: int
) -> int:
    """Start a tree with the best moves by the valuation, and return how many there are."""
    load_constants(rules, search.trial)
    search.trial.scratch.leaning = game.scratch.leaning
    list_unseen(rules, game, search.unseen)
    search.tree.positions.clear()
    search.tree.moves.clear()
    search.rater.is_thorough = True
    rate_moves(rules, game, valuation, search.rater, roll, width)
    search.rater.is_thorough = False
    add_position(search.tree, game, search.rater)
    return len(search.tree.moves)


@compiled
def _play_out(
    rules: Rules, game: Game, valuation: Valuation, search: Search, first_move: int
) -> None:
    copy_game(rules, search.trial, game)
    guess_unseen(search.trial, search.unseen, search.guess)
    now = search.trial.now
    now.shuffle_seed, now.shuffles, now.picks, now.is_pile_given = ~search.guess, 0, 0, False
    _descend(rules, valuation, search, first_move)
    while search.turns_left > 1:
        _rate(rules, valuation, search, 1)
        _make(rules, search, search.rater.best[0].choice, search.rater.best[0].claim)
    _judge_outcomes(rules, valuation, search)
    for step in search.path:
        position = search.tree.positions[step.position]
        add_outcome(position, search.tree.moves[step.move], search.outcomes[position.seat])


@compiled
def _judge_outcomes(rules: Rules, valuation: Valuation, search: Search) -> None:
    """The last move is only rated."""
    worths = search.rater.foreseen
    if search.trial.now.round_is_over:
        take_points(rules, search.trial, valuation, worths)
    else:
        _rate(rules, valuation, search, 1)
        add_expected(rules, valuation, search.trial.now, worths, 1.0)
    for seat in range(rules.players):
        search.outcomes[seat] = margin(rules, worths.seats, seat)
    if valuation.rounds < WELL_LEARNED:
        share = RANDOM_SHARE * (1 - valuation.rounds / WELL_LEARNED)
        _end_at_random(rules, valuation, search, share)


@compiled
def _end_at_random(rules: Rules, valuation: Valuation, search: Search, share: float) -> None:
    trial, worths, outcomes = search.trial, search.rater.foreseen, search.outcomes
    while not trial.now.round_is_over:
        roll = branch(~search.guess, ~roll_number(trial.now))
        choose(rules, trial, random_choice(trial.now, roll))
    take_points(rules, trial, valuation, worths)
    for seat in range(rules.players):
        outcomes[seat] += share * (margin(rules, worths.seats, seat) - outcomes[seat])


@compiled
def _descend(rules: Rules, valuation: Valuation, search: Search, move: int) -> None:
    """Follow the tree from one of its root's moves, for as far as it goes."""
    search.path.clear()
    position = ROOT
    while True:
        step, tried = search.path.grow(), search.tree.moves[move]
        step.position, step.move = position, move
        _make(rules, search, tried.choice, tried.claim)
        goes_on = search.turns_left > 1 and len(search.path) < MOST_DEPTH
        position = _sequel(rules, valuation, search, tried) if goes_on else NONE
        if position == NONE:
            return
        move = most_promising(search.tree, search.tree.positions[position])


@compiled
def _sequel(rules: Rules, valuation: Valuation, search: Search, move: TreeMove) -> int:
    """The position in the tree that a move has led to, or NONE."""
    tree = search.tree
    sequel = find_sequel(tree, move, search.trial)
    if sequel == NONE and move.visits >= PLAYOUTS_TO_GROW and has_room(tree, REPLIES):
        _rate(rules, valuation, search, REPLIES)
        sequel = add_position(tree, search.trial, search.rater)
        tree.positions[sequel].next_sequel, move.first_sequel = move.first_sequel, sequel
    return sequel


@compiled
def _rate(rules: Rules, valuation: Valuation, search: Search, keep: int) -> None:
    roll = branch(~search.guess, search.turns_left)
    rate_moves(rules, search.trial, valuation, search.rater, roll, keep)


@compiled
def _make(rules: Rules, search: Search, choice: int, claim: int) -> None:
    """A move, and any choices after it that are forced."""
    trial, now = search.trial, search.trial.now
    phase, turn = now.turns.phase, now.turns.taken
    choose(rules, trial, choice)
    if claim != NONE and now.decision != NONE and now.follows_lay:
        choose(rules, trial, min(claim, now.choices - 1))
    while now.decision != NONE and now.choices == 1:
        choose(rules, trial, 0)
    passed = now.turns.taken - turn if phase == now.turns.phase else 1
    search.turns_left = max(search.turns_left - passed, 0)
    if now.round_is_over:
        search.turns_left = 0
