"""The search tree: positions, the few moves tried in each, and how those have turned out."""

from math import log, sqrt

from tilekit.sim.jit.chance import branch, mix
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.jit.structs import Int, List, Long, Real, Short, Struct, room, struct
from tilekit.sim.kernel.sizes import MOST_PLAYERS, NONE
from tilekit.sim.kernel.state import Game
from tilekit.sim.thinking.greedy import Rater

MOST_POSITIONS = 50_000
MOST_MOVES = 200_000
"""A full tree stops growing, and the search goes on with what it has."""

WORTH_AS_PLAYOUTS = 12.0
"""A move's worth counts for as much as this many playouts."""
EXPLORATION = 0.7
"""How far doubt lifts a move, in standard errors."""


@struct
class TreeMove(Struct):
    worth: Real
    """What the valuation made of it."""
    total: Real
    """Of its playouts' outcomes, for the seat that makes it."""
    visits: Int
    choice: Int
    claim: Int
    first_sequel: Int
    """The positions that have followed it form a chain. They differ in what was drawn."""


@struct
class TreePosition(Struct):
    key: Long
    beyond_worth: Real
    """The total by which outcomes have passed the worths of the moves tried."""
    squares: Real
    """The total of the squares of those amounts."""
    visits: Int
    first_move: Int
    end_of_moves: Int
    next_sequel: Int
    seat: Short


@struct
class Tree(Struct):
    positions: List[TreePosition] = room(MOST_POSITIONS)
    moves: List[TreeMove] = room(MOST_MOVES)


@compiled
def has_room(tree: Tree, moves: int) -> bool:
    return len(tree.positions) < MOST_POSITIONS and len(tree.moves) + moves <= MOST_MOVES


@compiled
def add_position(tree: Tree, game: Game, rater: Rater) -> int:
    """Add the game as it stands, with the moves that the rater has kept."""
    position = tree.positions.grow()
    position.key, position.seat, position.next_sequel = _key(game), game.now.seat, NONE
    position.visits, position.beyond_worth, position.squares = 0, 0.0, 0.0
    position.first_move = len(tree.moves)
    for rated in rater.best:
        move = tree.moves.grow()
        move.worth, move.choice, move.claim = rated.worth, rated.choice, rated.claim
        move.total, move.visits, move.first_sequel = 0.0, 0, NONE
    position.end_of_moves = len(tree.moves)
    return len(tree.positions) - 1


@compiled
def find_sequel(tree: Tree, move: TreeMove, game: Game) -> int:
    key, sequel = _key(game), move.first_sequel
    while sequel != NONE and tree.positions[sequel].key != key:
        sequel = tree.positions[sequel].next_sequel
    return sequel


@compiled
def _key(game: Game) -> int:
    """After the same moves, positions with the same key offer the same seat the same moves."""
    key = branch(mix(game.now.decision * MOST_PLAYERS + game.now.seat), game.now.choices)
    for options in game.options:
        key = branch(branch(key ^ options.targets, options.orientation), options.first)
    return key


@compiled
def _estimate(position: TreePosition, move: TreeMove) -> float:
    """A move's mean outcome, drawn towards what its worth would lead one to expect."""
    expected = move.worth + position.beyond_worth / max(position.visits, 1)
    return (move.total + WORTH_AS_PLAYOUTS * expected) / (move.visits + WORTH_AS_PLAYOUTS)


@compiled
def most_promising(tree: Tree, position: TreePosition) -> int:
    """The move with the highest upper bound, in a scale set by how much outcomes vary here."""
    visits = max(position.visits, 1)
    variance = max(position.squares / visits - (position.beyond_worth / visits) ** 2, 0.0)
    best, best_bound = NONE, 0.0
    for index in range(position.first_move, position.end_of_moves):
        move = tree.moves[index]
        doubt = sqrt(variance * log(float(visits)) / (move.visits + WORTH_AS_PLAYOUTS))
        bound = _estimate(position, move) + EXPLORATION * doubt
        if best == NONE or bound > best_bound:
            best, best_bound = index, bound
    return best


@compiled
def add_outcome(position: TreePosition, move: TreeMove, outcome: float) -> None:
    move.visits += 1
    move.total += outcome
    position.visits += 1
    position.beyond_worth += outcome - move.worth
    position.squares += (outcome - move.worth) ** 2


@compiled
def rank(tree: Tree, position: TreePosition, moves: int) -> None:
    """Put a position's first few moves in order, the best first."""
    for place in range(position.first_move, position.first_move + moves):
        for other in range(place + 1, position.first_move + moves):
            one, two = tree.moves[place], tree.moves[other]
            if _estimate(position, two) > _estimate(position, one):
                _swap(one, two)


@compiled
def _swap(one: TreeMove, two: TreeMove) -> None:
    one.worth, two.worth = two.worth, one.worth
    one.total, two.total = two.total, one.total
    one.visits, two.visits = two.visits, one.visits
    one.choice, two.choice = two.choice, one.choice
    one.claim, two.claim = two.claim, one.claim
    one.first_sequel, two.first_sequel = two.first_sequel, one.first_sequel
