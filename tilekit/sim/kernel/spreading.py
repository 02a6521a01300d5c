"""The phase in which pieces spread out from those already on the board."""

from tilekit.sim.jit.bits import each, has, word_and_bit
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.kernel.features import bands_of, node_across
from tilekit.sim.kernel.log import SPREAD
from tilekit.sim.kernel.pieces import note_piece, put
from tilekit.sim.kernel.placing import add_options, clear_options
from tilekit.sim.kernel.rules import Phase, Rules
from tilekit.sim.kernel.sizes import NONE, WORD
from tilekit.sim.kernel.state import Game, Node


@compiled
def begin_spreading(rules: Rules, game: Game) -> None:
    for seat in range(rules.players):
        game.reached[seat].clear()
        for _ in range(len(game.board.nodes) // WORD + 1):
            game.reached[seat].append(0)
    for node in game.pieces:
        _reach_from(rules, game, node)


@compiled
def spreads_from(phase: Phase, stand: Node) -> bool:
    return stand.terrain == phase.over and has(phase.from_pieces, stand.piece)


@compiled
def _reach_from(rules: Rules, game: Game, node: int) -> None:
    board, stand = game.board, game.board.nodes[node]
    if spreads_from(rules.phases[game.now.phase], stand):
        for band in each(bands_of(rules, board, node)):
            joined = node_across(rules, board, node, band)
            if joined != NONE:
                word, bit = word_and_bit(joined)
                game.reached[stand.seat][word] |= bit if board.nodes[joined].piece == NONE else 0


@compiled
def offer_nodes(rules: Rules, game: Game, seat: int) -> bool:
    """List where a seat could spread, and say whether it can."""
    clear_options(game)
    if game.seats[seat].in_hand[rules.phases[game.now.phase].piece]:
        for word in range(len(game.reached[seat])):
            add_options(game, NONE, word, game.reached[seat][word])
    return game.now.placements > 0


@compiled
def spread(rules: Rules, game: Game, node: int) -> None:
    put(game, game.now.seat, rules.phases[game.now.phase].piece, node)
    note_piece(game, SPREAD, node)
    word, bit = word_and_bit(node)
    for seat in range(rules.players):
        game.reached[seat][word] &= ~bit
    _reach_from(rules, game, node)
