"""The worth of a whole position, kept by feature so that a move costs only what it changes."""

from tilekit.sim.jit.bits import each, has
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.jit.structs import Array, Int, List, Long, Real, Short, Struct, room, struct
from tilekit.sim.kernel import sizes
from tilekit.sim.kernel.features import feature_of
from tilekit.sim.kernel.measures import gather_held_features
from tilekit.sim.kernel.outlook import Outlook, goods_standing, look_ahead, worth_in_hand
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.scoring import piece_points
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.territory import Race, territory_worth
from tilekit.sim.kernel.valuation import feature_worth

MOST_KEPT = 64


@struct
class Rated(Struct):
    gain: Real
    choice: Int
    claim: Short


@struct
class Appraisal(Struct):
    worth: Real
    tried: Long
    """The latest trial in which it was made afresh, or went out of date."""


@struct
class Judge(Struct):
    """Room to value positions and rate moves in."""

    roll: Long
    trial: Long
    keep: Short
    apart: Real
    """The worth that comes from no feature, before the move."""
    best: List[Rated] = room(MOST_KEPT)
    """The best first."""
    outlook: Outlook
    held: List[Short] = room(sizes.MOST_NODES)
    before: Array[Appraisal] = room(sizes.MOST_NODES)
    after: Array[Appraisal] = room(sizes.MOST_NODES)
    race: Race


@compiled
def survey(rules: Rules, game: Game, judge: Judge, viewer: int) -> float:
    """Appraise each held feature, and return the worth of all that is on the board."""
    look_ahead(rules, game, judge.outlook, viewer)
    gather_held_features(game)
    judge.held.clear()
    worth = judge.apart = worth_apart(rules, game, judge)
    for feature in game.desk.features:
        judge.held.append(feature)
        judge.before[feature].worth = feature_worth(rules, game, judge.outlook, feature, NONE)
        worth += judge.before[feature].worth
    return worth


@compiled
def standing(rules: Rules, game: Game, judge: Judge, viewer: int) -> float:
    """The whole position's worth to a seat."""
    outlook, worth = judge.outlook, 0.0
    if game.now.round_is_over:
        look_ahead(rules, game, outlook, viewer)
    else:
        worth = survey(rules, game, judge, viewer) + goods_standing(rules, game, outlook)
        for seat in range(rules.players):
            worth += outlook.favour[seat] * _worth_to_come(rules, game, outlook, seat)
    for seat in range(rules.players):
        worth += outlook.favour[seat] * game.seats[seat].round_score
    return worth


@compiled
def _worth_to_come(rules: Rules, game: Game, outlook: Outlook, seat: int) -> float:
    """From a seat's pieces in hand, and its points that are held back."""
    worth = 0.0
    for piece in rules.laying.pieces:
        for number in range(game.seats[seat].in_hand[piece]):
            worth += worth_in_hand(rules, outlook, piece, number + 1)
    for row in each(rules.largest_rows):
        if has(game.held_back[row].seats, seat):
            worth += outlook.lasting_chance * game.held_back[row].points[seat]
    return worth


@compiled
def worth_apart(rules: Rules, game: Game, judge: Judge) -> float:
    """What pieces earn by themselves, and by spreading."""
    if not rules.pieces_earn_apart:
        return 0.0
    worth = territory_worth(rules, game, judge.outlook, judge.race)
    for node in game.pieces:
        stand = game.board.nodes[node]
        if not game.board.nodes[feature_of(game.board, node)].is_finished:
            for row in each(rules.pieces[stand.piece].rows):
                worth += judge.outlook.favour[stand.seat] * piece_points(rules, game, row, node)
    return worth
