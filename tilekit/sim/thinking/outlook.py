"""One seat's view of the rest of the round: whose points it wants, and what there is time for."""

from tilekit.sim.jit.compiling import compiled
from tilekit.sim.jit.memory import wipe
from tilekit.sim.jit.structs import Array, Byte, Real, Struct, room, struct
from tilekit.sim.kernel import sizes
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.state import Game

# These were fitted by self-play. Each chance is what it would be with time enough, and is halved
# when only the turns beside it are left.
CLOSING_CHANCE, CLOSING_TURNS = 0.72, 10.0  # for one open end
FILLING_CHANCE, FILLING_TURNS = 0.96, 4.0  # for one empty cell around a feature
NEIGHBOUR_CHANCE, NEIGHBOUR_TURNS = 0.36, 6.0
USES, WAITING_TURNS, QUEUING_TURNS = 1.4, 4.0, 1.4  # for a piece in hand

TURN_SHARE = 0.5
"""An extra turn is worth this share of what the best kind of piece typically earns."""

MOST_WANTED = 12
"""A feature that wants more tiles than this is no less likely to get them."""


@struct
class Outlook(Struct):
    viewer: Byte
    turns_left: Real
    """For each seat."""
    neighbours_chance: Real
    """That an unfinished feature beside another will be finished."""
    turn_worth: Real
    favour: Array[Real] = room(sizes.MOST_PLAYERS)
    closing_chance: Array[Real] = room(MOST_WANTED + 1)
    """By open ends."""
    surrounding_chance: Array[Real] = room(MOST_WANTED + 1)
    """By empty cells around."""
    piece_worth: Array[Array[Real]] = room(sizes.MOST_PLAYERS, sizes.MOST_PIECES)
    """What one more or one fewer in hand means to each seat."""


@compiled
def look_ahead(rules: Rules, game: Game, outlook: Outlook, viewer: int) -> None:
    for seat in range(rules.players):
        is_ally = seat == viewer or rules.ending.is_team
        outlook.favour[seat] = 1.0 if is_ally else -1.0 / (rules.players - 1)
    outlook.viewer = viewer
    outlook.turns_left = _tiles_to_come(rules, game) / rules.players
    _judge_chances(rules, outlook)
    outlook.turn_worth = 0.0
    for seat in range(rules.players):
        wipe(outlook.piece_worth[seat])
    for piece in rules.laying.claimers:
        outlook.turn_worth = max(outlook.turn_worth, TURN_SHARE * rules.pieces[piece].worth)
        for seat in range(rules.players):
            in_hand = max(game.stack_sizes[rules.pieces[piece].first_supply + seat], 1)
            outlook.piece_worth[seat][piece] = worth_in_hand(rules, outlook, piece, in_hand)


@compiled
def _tiles_to_come(rules: Rules, game: Game) -> int:
    """Besides the one that is about to be laid."""
    if game.now.turns.phase != rules.laying.phase:
        return 0
    tiles = game.stack_sizes[rules.pile] - (not game.now.follows_lay)
    for stack in range(len(rules.stacks)):
        tiles += game.stack_sizes[stack] * rules.stacks[stack].holds_tiles_to_come
    return max(tiles, 0)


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


@compiled
def worth_in_hand(rules: Rules, outlook: Outlook, piece: int, number: int) -> float:
    """Of a seat's first piece in hand, its second and so on. Each waits longer for a use."""
    wait = number * (WAITING_TURNS + QUEUING_TURNS * number)
    return rules.pieces[piece].worth * USES * _given_time(outlook.turns_left, wait)
