"""Rating the mover's moves, one move deep, by what each adds to the position's worth."""

from tilekit.sim.jit.bits import each
from tilekit.sim.jit.chance import branch, pick
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.kernel.features import attach, detach, feature_of
from tilekit.sim.kernel.game import NO_CLAIM
from tilekit.sim.kernel.judge import Judge, survey, worth_apart
from tilekit.sim.kernel.pieces import list_claims, put, take_back
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.scoring import tile_points
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.valuation import feature_worth

JITTER, JITTERS = 1e-6, 2**20
"""Equal moves are ordered by chance, with one of so many amounts up to this much."""


@compiled
def rate_moves(rules: Rules, game: Game, judge: Judge, roll: int, keep: int) -> None:
    """Leave the best few moves with the judge. Drawing changes nothing yet, so it gains nothing."""
    survey(rules, game, judge, game.now.seat)
    judge.roll, judge.keep = roll, keep
    judge.best.clear()
    choice = 0
    for options in game.options:
        for bit in each(options.places):
            if options.turn == NONE:
                _rate_spread(rules, game, judge, choice, options.first_place + bit)
            else:
                _rate_lay(rules, game, judge, choice, options.first_place + bit, options.turn)
            choice += 1
    if game.now.may_draw:
        _consider(judge, choice, NO_CLAIM, 0.0)


@compiled
def _rate_spread(rules: Rules, game: Game, judge: Judge, choice: int, node: int) -> None:
    feature, piece = feature_of(game.board, node), rules.phases[game.now.phase].piece
    gain = _worth_with(rules, game, judge, piece, node) - judge.before[feature].worth
    _consider(judge, choice, NO_CLAIM, gain - judge.apart)


@compiled
def _rate_lay(rules: Rules, game: Game, judge: Judge, choice: int, cell: int, turn: int) -> None:
    attach(rules, game, cell, turn)
    judge.trial += 1
    gain = _features_gain(rules, game, judge) - judge.apart
    for row in each(rules.tile_rows):
        gain += tile_points(rules, game, row, cell)
    _consider(judge, choice, NO_CLAIM, gain + worth_apart(rules, game, judge))
    list_claims(rules, game, cell)
    for index in range(len(game.desk.claims)):
        claim = game.desk.claims[index]
        unclaimed = judge.after[feature_of(game.board, claim.node)]
        cost = judge.outlook.piece_worth[game.now.seat][claim.piece]
        cost += unclaimed.worth if unclaimed.tried == judge.trial else 0.0
        worth = _worth_with(rules, game, judge, claim.piece, claim.node)
        _consider(judge, choice, index, gain + worth - cost)
    detach(game.board, cell)


@compiled
def _features_gain(rules: Rules, game: Game, judge: Judge) -> float:
    """What the newest tile has done to the features that are held, or that it finished."""
    board, gain, finished_beside = game.board, 0.0, False
    for change in board.changes:
        judge.before[change.feature].tried = judge.trial
    for feature in game.desk.features:
        terrain = rules.terrains[board.nodes[feature].terrain]
        finished_beside |= terrain.is_touched
        if terrain.rewards_finisher:
            gain += _appraise_once(rules, game, judge, feature)
    for old in judge.held:
        terrain = rules.terrains[board.nodes[old].terrain]
        minds_neighbours = terrain.measures & rules.touching_measures
        if judge.before[old].tried == judge.trial or (finished_beside and minds_neighbours):
            gain += _appraise_once(rules, game, judge, feature_of(board, old))
            gain -= judge.before[old].worth
    return gain


@compiled
def _appraise_once(rules: Rules, game: Game, judge: Judge, feature: int) -> float:
    appraisal = judge.after[feature]
    if appraisal.tried == judge.trial:
        return 0.0
    appraisal.tried = judge.trial
    appraisal.worth = feature_worth(rules, game, judge.outlook, feature, NONE)
    return appraisal.worth


@compiled
def _worth_with(rules: Rules, game: Game, judge: Judge, piece: int, node: int) -> float:
    """The worth of a node's feature, and of all that is apart, with the mover's piece there."""
    worth = feature_worth(rules, game, judge.outlook, feature_of(game.board, node), piece)
    if rules.pieces_earn_apart:
        put(game, game.now.seat, piece, node)
        worth += worth_apart(rules, game, judge)
        take_back(game, node)
    return worth


@compiled
def _consider(judge: Judge, choice: int, claim: int, gain: float) -> None:
    gain += JITTER * pick(branch(judge.roll, choice * (NO_CLAIM + 1) + claim), JITTERS) / JITTERS
    best = judge.best
    if len(best) < judge.keep:
        best.grow()
    elif gain <= best[len(best) - 1].gain:
        return
    place = len(best) - 1
    while place and best[place - 1].gain < gain:
        best[place] = best[place - 1]
        place -= 1
    best[place].gain, best[place].choice, best[place].claim = gain, choice, claim
