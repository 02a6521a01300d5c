"""Monte Carlo tree search over guesses at the unseen tiles, guided by the valuation."""

from math import log, sqrt

from tilekit.sim.compiling import compiled
from tilekit.sim.kernel import sizes
from tilekit.sim.kernel.chance import branch, mix, pick
from tilekit.sim.kernel.game import begin_game, copy_game, play
from tilekit.sim.kernel.greedy import MOST_KEPT, Judge, rate_moves, standing
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.structs import (
    Array,
    Int,
    List,
    Long,
    Real,
    Short,
    Signal,
    Struct,
    room,
    struct,
)
from tilekit.sim.kernel.unseen import Unseen, guess_unseen, list_unseen

MOST_POSITIONS = 20_000
MOST_DEPTH = 64


@struct
class Branch(Struct):
    gain: Real
    total: Real
    visits: Int
    choice: Int
    claim: Short
    first_outcome: Int


@struct
class Position(Struct):
    key: Long
    surprise: Real
    visits: Int
    seat: Short
    sibling: Int
    branches: List[Branch] = room(MOST_KEPT)


@struct
class Visit(Struct):
    position: Int
    branch: Short


@struct
class Mind(Struct):
    is_stopped: Signal
    noise: Real
    outcome: Array[Real] = room(sizes.MOST_PLAYERS)
    path: List[Visit] = room(MOST_DEPTH)
    judge: Judge
    unseen: Unseen
    tree: List[Position] = room(MOST_POSITIONS)
    trial: Game


@compiled
def search(rules: Rules, game: Game, mind: Mind, roll: int, playouts: int) -> Branch:
    mind.tree.clear()
    begin_game(rules, mind.trial)
    mind.trial.knob = game.knob
    list_unseen(rules, game, mind.unseen)
    root = mind.tree[_expand(rules, game, mind, roll, int(rules.knobs[game.knob][10]))]
    mind.noise = 0.0
    for _ in range(playouts if len(root.branches) > 1 else 0):
        if mind.is_stopped:
            break
        _play_out(rules, game, mind, roll)
    return root.branches[_select(rules, game, mind, root, 0.0)]


@compiled
def _expand(rules: Rules, game: Game, mind: Mind, roll: int, keep: int) -> int:
    rate_moves(rules, game, mind.judge, roll, keep, game.now.placements)
    position = mind.tree.grow()
    position.seat, position.visits, position.surprise = game.now.seat, 0, 0.0
    position.branches.clear()
    for rated in mind.judge.best:
        twig = position.branches.grow()
        twig.gain, twig.choice, twig.claim = rated.gain, rated.choice, rated.claim
        twig.total, twig.visits, twig.first_outcome = 0.0, 0, NONE
    return len(mind.tree) - 1


@compiled
def _select(rules: Rules, game: Game, mind: Mind, position: Position, daring: float) -> int:
    K = rules.knobs[game.knob]
    offset = position.surprise / max(position.visits, 1)
    spread = sqrt(mind.noise / max(mind.tree[0].visits, 1))
    best, best_score = 0, -1e300
    for index in range(len(position.branches)):
        twig = position.branches[index]
        weight = twig.visits + K[11]
        mean = (twig.total + K[11] * (twig.gain + offset)) / weight
        score = mean + daring * spread * sqrt(log(position.visits + 1.0) / weight)
        if score > best_score:
            best, best_score = index, score
    return best


@compiled
def _play_out(rules: Rules, game: Game, mind: Mind, roll: int) -> None:
    K = rules.knobs[game.knob]
    trial = mind.trial
    copy_game(rules, trial, game)
    mind.path.clear()
    at, seed = 0, 0
    while at != NONE:
        position = mind.tree[at]
        visit = mind.path.grow()
        visit.position, visit.branch = at, _select(rules, game, mind, position, K[12])
        twig = position.branches[visit.branch]
        if at == 0:
            seed = branch(roll, twig.visits)
            guess_unseen(rules, trial, mind.unseen, seed)
        play(rules, trial, twig.choice, twig.claim, 0)
        at = NONE
        if not trial.now.round_is_over and len(mind.path) < MOST_DEPTH and twig.visits >= K[15]:
            key = _key(trial)
            at = twig.first_outcome
            while at != NONE and mind.tree[at].key != key:
                at = mind.tree[at].sibling
            if at == NONE and len(mind.tree) < MOST_POSITIONS:
                at = _expand(rules, trial, mind, seed, int(K[16]))
                mind.tree[at].key, mind.tree[at].sibling = key, twig.first_outcome
                twig.first_outcome = at
    for depth in range(len(mind.path), int(K[13])):
        if trial.now.round_is_over:
            break
        chance = branch(~seed, depth)
        if K[14] == 0:
            play(
                rules, trial, pick(chance, trial.now.placements + trial.now.may_draw), NONE, chance
            )
        else:
            rate_moves(rules, trial, mind.judge, chance, 1, int(K[14]))
            play(rules, trial, mind.judge.best[0].choice, mind.judge.best[0].claim, 0)
    for seat in range(rules.players):
        mind.outcome[seat] = standing(rules, trial, mind.judge, seat)
    for visit in mind.path:
        position = mind.tree[visit.position]
        twig, outcome = position.branches[visit.branch], mind.outcome[position.seat]
        if visit.position == 0 and position.visits:
            mind.noise += (outcome - twig.gain - position.surprise / position.visits) ** 2
        twig.visits, twig.total = twig.visits + 1, twig.total + outcome
        position.visits += 1
        position.surprise += outcome - twig.gain


@compiled
def _key(game: Game) -> int:
    key = mix(game.now.seat + 64 * game.now.may_draw + 128 * game.now.phase)
    for options in game.options:
        key = branch(key ^ options.places, options.turn * sizes.MOST_NODES + options.first_place)
    return key
