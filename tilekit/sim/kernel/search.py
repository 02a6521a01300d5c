"""Monte Carlo tree search over guesses at the unseen tiles, guided by the valuation.

The valuation picks the moves worth trying. They race by sequential halving, all on the same
guesses, so that luck favours none. A playout follows the tree, plays on greedily for a few turns,
is valued there, and ends the round at random. More playouts try more moves, and look further.
"""

from math import ceil, log2

from tilekit.sim.jit.chance import branch
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.jit.structs import Array, Int, List, Long, Real, Signal, Struct, room, struct
from tilekit.sim.kernel.game import begin_game, copy_game, play, play_at_random
from tilekit.sim.kernel.greedy import rate_moves
from tilekit.sim.kernel.judge import MOST_KEPT, Judge, standing
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import MOST_PLAYERS, NONE
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.tree import (
    Tree,
    Try,
    add_position,
    find_sequel,
    has_room,
    learn,
    most_promising,
    rank,
)
from tilekit.sim.kernel.unseen import Unseen, guess_unseen, list_unseen

ROOT = 0
MOST_DEPTH = 64
REPLIES = 4
"""How many moves are tried in a position below the root."""
RIPE = 8
"""A move's sequels join the tree once it has had this many playouts."""
FAR_SIGHT = 0.35
"""The random ending's share of an outcome. It is noisy, but sees what the valuation can't."""


@struct
class Visit(Struct):
    position: Int
    move: Int


@struct
class Mind(Struct):
    """Room for a bot to think in."""

    is_stopped: Signal
    guess: Long
    """The seed of the playout under way."""
    turns_left: Int
    """In the playout under way."""
    outcomes: Array[Real] = room(MOST_PLAYERS)
    path: List[Visit] = room(MOST_DEPTH)
    judge: Judge
    unseen: Unseen
    tree: Tree
    trial: Game


@compiled
def search(rules: Rules, game: Game, mind: Mind, roll: int, playouts: int) -> Try:
    tree, turns = mind.tree, _turns_ahead(rules, playouts)
    racing = _plant(rules, game, mind, roll, min(round(2 * playouts ** (1 / 3)), MOST_KEPT))
    while racing > 1:
        heat = playouts // (racing * ceil(log2(racing))) * racing
        for index in range(heat):
            if mind.is_stopped:
                break
            mind.guess, mind.turns_left = branch(roll, tree.tries[index % racing].visits), turns
            _play_out(rules, game, mind, index % racing)
        rank(tree, tree.positions[ROOT], racing)
        playouts, racing = playouts - heat, (racing + 1) // 2
    return tree.tries[0]


@compiled
def _turns_ahead(rules: Rules, playouts: int) -> int:
    """Up to the mover's next turn, and once more round the table for each fourfold effort."""
    laps, effort = 1, 2000
    while effort <= playouts:
        laps, effort = laps + 1, effort * 4
    return 1 + laps * max(rules.players, 2)


@compiled
def _plant(rules: Rules, game: Game, mind: Mind, roll: int, width: int) -> int:
    """Start a tree with the best moves by the valuation, and return how many there are."""
    begin_game(rules, mind.trial)
    list_unseen(rules, game, mind.unseen)
    mind.tree.positions.clear()
    mind.tree.tries.clear()
    rate_moves(rules, game, mind.judge, roll, width)
    add_position(mind.tree, game, mind.judge)
    return len(mind.tree.tries)


@compiled
def _play_out(rules: Rules, game: Game, mind: Mind, first_move: int) -> None:
    copy_game(rules, mind.trial, game)
    guess_unseen(rules, mind.trial, mind.unseen, mind.guess)
    _descend(rules, mind, first_move)
    while mind.turns_left:
        _rate(rules, mind, 1)
        _make(rules, mind, mind.judge.best[0].choice, mind.judge.best[0].claim)
    _judge_outcomes(rules, mind)
    for visit in mind.path:
        position = mind.tree.positions[visit.position]
        learn(position, mind.tree.tries[visit.move], mind.outcomes[position.seat])


@compiled
def _judge_outcomes(rules: Rules, mind: Mind) -> None:
    trial = mind.trial
    for seat in range(rules.players):
        mind.outcomes[seat] = (1 - FAR_SIGHT) * standing(rules, trial, mind.judge, seat)
    while not trial.now.round_is_over:
        play_at_random(rules, trial, branch(~mind.guess, ~trial.now.moves))
    for seat in range(rules.players):
        mind.outcomes[seat] += FAR_SIGHT * standing(rules, trial, mind.judge, seat)


@compiled
def _descend(rules: Rules, mind: Mind, move: int) -> None:
    """Follow the tree from one of its root's moves, for as far as it goes."""
    mind.path.clear()
    position = ROOT
    while True:
        visit, tried = mind.path.grow(), mind.tree.tries[move]
        visit.position, visit.move = position, move
        _make(rules, mind, tried.choice, tried.claim)
        goes_on = mind.turns_left and len(mind.path) < MOST_DEPTH
        position = _sequel(rules, mind, tried) if goes_on else NONE
        if position == NONE:
            return
        move = most_promising(mind.tree, mind.tree.positions[position])


@compiled
def _sequel(rules: Rules, mind: Mind, move: Try) -> int:
    """The position in the tree that a move has led to, or NONE."""
    tree = mind.tree
    sequel = find_sequel(tree, move, mind.trial)
    if sequel == NONE and move.visits >= RIPE and has_room(tree, REPLIES):
        _rate(rules, mind, REPLIES)
        sequel = add_position(tree, mind.trial, mind.judge)
        tree.positions[sequel].next_sequel, move.first_sequel = move.first_sequel, sequel
    return sequel


@compiled
def _rate(rules: Rules, mind: Mind, keep: int) -> None:
    rate_moves(rules, mind.trial, mind.judge, branch(~mind.guess, mind.turns_left), keep)


@compiled
def _make(rules: Rules, mind: Mind, choice: int, claim: int) -> None:
    now = mind.trial.now
    mind.turns_left -= choice < now.placements  # After `draw` it is still the same turn.
    play(rules, mind.trial, choice, claim)
    if now.round_is_over:
        mind.turns_left = 0
