"""One seat's view of the rest of the round: whose points it wants, and what there is time for."""

from tilekit.sim.jit.bits import each
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.jit.structs import Array, Real, Struct, room, struct
from tilekit.sim.kernel import sizes
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.scoring import goods_points, paid_for_goods
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.stock import tiles_left

# These were fitted by self-play. Each chance is what it would be with time enough, and is halved
# when only the turns beside it are left.
CLOSING_CHANCE, CLOSING_TURNS = 0.72, 10.0  # for one open end
FILLING_CHANCE, FILLING_TURNS = 0.96, 4.0  # for one empty cell around a feature
NEIGHBOUR_CHANCE, NEIGHBOUR_TURNS = 0.36, 6.0
USES, WAITING_TURNS, QUEUING_TURNS = 1.4, 4.0, 1.4  # for a piece in hand

OVERTAKING_TURNS = 4.0
"""With so many turns left, the largest feature is as likely as not to be overtaken."""

MOST_WANTED = 12
"""A feature that wants more tiles than this is no less likely to get them."""

GOODS_AHEAD = 2
"""Goods are valued by what this many more would gain, since one more often gains nothing."""


@struct
class Outlook(Struct):
    turns_left: Real
    """For each seat."""
    neighbours_chance: Real
    """That an unfinished feature beside another will be finished."""
    lasting_chance: Real
    """That the largest feature so far stays the largest."""
    favour: Array[Real] = room(sizes.MOST_PLAYERS)
    closing_chance: Array[Real] = room(MOST_WANTED + 1)
    """By open ends."""
    surrounding_chance: Array[Real] = room(MOST_WANTED + 1)
    """By empty cells around."""
    piece_worth: Array[Array[Real]] = room(sizes.MOST_PLAYERS, sizes.MOST_PIECES)
    """What one more or one fewer in hand means to each seat."""
    goods_worth: Array[Real] = room(sizes.MOST_SYMBOLS)


@compiled
def look_ahead(rules: Rules, game: Game, outlook: Outlook, viewer: int) -> None:
    for seat in range(rules.players):
        is_ally = seat == viewer or rules.ending.is_team
        outlook.favour[seat] = 1.0 if is_ally else -1.0 / (rules.players - 1)
    outlook.turns_left = _tiles_to_come(rules, game) / rules.players
    _judge_chances(rules, outlook)
    for seat in range(rules.players):
        for piece in rules.laying.pieces:
            in_hand = max(game.seats[seat].in_hand[piece], 1)
            outlook.piece_worth[seat][piece] = worth_in_hand(rules, outlook, piece, in_hand)
    for row in each(rules.goods_rows):
        _judge_goods(rules, game, outlook, viewer, rules.rows[row].goods)


@compiled
def _tiles_to_come(rules: Rules, game: Game) -> int:
    if rules.phases[game.now.phase].spreads:
        return 0
    tiles = tiles_left(game.stock)
    for holder in range(rules.players):
        tiles += max(len(game.stock.held[holder]) - (holder == game.now.seat), 0)
    return tiles


@compiled
def _given_time(turns_left: float, turns: float) -> float:
    """Rises from 0 towards 1 with the turns left, and is a half when so many are."""
    return turns_left / (turns_left + turns)


@compiled
def _judge_chances(rules: Rules, outlook: Outlook) -> None:
    turns = outlook.turns_left * (rules.players if rules.ending.is_team else 1)  # Team mates help.
    closing = CLOSING_CHANCE * _given_time(turns, CLOSING_TURNS)
    surrounding = FILLING_CHANCE * _given_time(turns, FILLING_TURNS)
    outlook.closing_chance[0] = outlook.surrounding_chance[0] = 1.0
    for wanted in range(MOST_WANTED):
        outlook.closing_chance[wanted + 1] = outlook.closing_chance[wanted] * closing
        outlook.surrounding_chance[wanted + 1] = outlook.surrounding_chance[wanted] * surrounding
    outlook.neighbours_chance = NEIGHBOUR_CHANCE * _given_time(turns, NEIGHBOUR_TURNS)
    outlook.lasting_chance = 1.0 - _given_time(turns, OVERTAKING_TURNS)


@compiled
def worth_in_hand(rules: Rules, outlook: Outlook, piece: int, number: int) -> float:
    """Of a seat's first piece in hand, its second and so on. Each waits longer for a use."""
    wait = number * (WAITING_TURNS + QUEUING_TURNS * number)
    return rules.pieces[piece].worth * USES * _given_time(outlook.turns_left, wait)


@compiled
def _judge_goods(rules: Rules, game: Game, outlook: Outlook, viewer: int, symbol: int) -> None:
    before = goods_standing(rules, game, outlook)
    game.seats[viewer].goods[symbol] += GOODS_AHEAD
    outlook.goods_worth[symbol] = (goods_standing(rules, game, outlook) - before) / GOODS_AHEAD
    game.seats[viewer].goods[symbol] -= GOODS_AHEAD


@compiled
def goods_standing(rules: Rules, game: Game, outlook: Outlook) -> float:
    """What the goods rows would pay now."""
    worth = 0.0
    for row in each(rules.goods_rows):
        paid = paid_for_goods(rules, game, row)
        for seat in each(paid):
            worth += outlook.favour[seat] * goods_points(rules, game, row, seat, paid)
    return worth
