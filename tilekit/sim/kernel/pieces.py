"""Pieces: which may claim what, and their way onto the board and home again."""

from tilekit.sim.jit.bits import has
from tilekit.sim.jit.compiling import compiled, entry
from tilekit.sim.kernel.features import feature_of
from tilekit.sim.kernel.log import CAME_HOME, note
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Game


@compiled
def claimers_in_hand(rules: Rules, game: Game) -> int:
    """How many pieces the mover has that may claim."""
    pieces = 0
    for piece in rules.laying.pieces:
        pieces += game.seats[game.now.seat].in_hand[piece]
    return pieces


@compiled
def list_claims(rules: Rules, game: Game, cell: int) -> None:
    """Put on the desk each claim that the mover could make on the newest tile."""
    board, seat, claims = game.board, game.now.seat, game.desk.claims
    claims.clear()
    if not claimers_in_hand(rules, game):
        return
    for node in range(board.cells[cell].first_node, len(board.nodes)):
        root = board.nodes[feature_of(board, node)]
        is_free = (root.pieces == 0) | (not rules.laying.only_unclaimed)
        for piece in rules.laying.pieces:
            may_claim = has(rules.laying.claimable[seat][piece], root.terrain)
            claim = claims.grow()
            claim.node, claim.piece = node, piece
            claims.length -= not (is_free & may_claim & (game.seats[seat].in_hand[piece] > 0))


@entry
def put(game: Game, seat: int, piece: int, node: int) -> None:
    game.seats[seat].in_hand[piece] -= 1
    game.board.nodes[node].seat, game.board.nodes[node].piece = seat, piece
    game.board.nodes[feature_of(game.board, node)].pieces += 1
    game.pieces.append(node)


@compiled
def take_back(game: Game, node: int) -> None:
    stand = game.board.nodes[node]
    game.seats[stand.seat].in_hand[stand.piece] += 1
    stand.seat = stand.piece = NONE
    game.board.nodes[feature_of(game.board, node)].pieces -= 1
    game.pieces.remove(node)


@compiled
def send_home(game: Game) -> None:
    """Return the pieces that stand on the nodes on the desk."""
    for node in game.desk.members:
        if game.board.nodes[node].piece != NONE:
            note_piece(game, CAME_HOME, node)
            take_back(game, node)


@compiled
def note_piece(game: Game, kind: int, node: int) -> None:
    if game.log.is_kept:
        stand = game.board.nodes[node]
        event = note(game.log, kind, stand.seat)
        event.piece, event.terrain, event.node = stand.piece, stand.terrain, node
        event.placements = game.now.placements
