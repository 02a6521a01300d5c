"""The segments to which a seat's pieces could spread."""

from tilekit.sim.jit.bits import each, has, word_and_bit
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.kernel.features import joining_bands, node_across
from tilekit.sim.kernel.operations import append, list_word
from tilekit.sim.kernel.rules import Phase, Rules, Thing
from tilekit.sim.kernel.sizes import NONE, WORD
from tilekit.sim.kernel.state import Game


@list_word("reached by spreading")
def reached_by_spreading(rules: Rules, game: Game, seat: int, phase: int, out: int) -> None:
    _catch_up(rules, game, phase)
    reached = game.reach.nodes[seat]
    for word in range(len(game.board.nodes) // WORD + 1):
        for bit in each(reached[word]):
            if game.board.nodes[word * WORD + bit].standing:
                reached[word] ^= 1 << bit
            else:
                append(game.values, out, word * WORD + bit)
    if game.journal.is_kept:
        game.reach.last = NONE


@compiled
def is_source(game: Game, phase: Phase, piece: Thing) -> bool:
    is_on_segment = piece.node != NONE and has(phase.from_pieces, piece.kind)
    return is_on_segment and game.board.nodes[piece.node].terrain == phase.over


@compiled
def _catch_up(rules: Rules, game: Game, phase: int) -> None:
    reach, board = game.reach, game.board
    if reach.last == NONE or reach.phase != phase:
        reach.last, reach.phase = rules.first_stack + rules.placed, phase
        for seat in range(rules.players):
            for word in range(len(board.nodes) // WORD + 1):
                reach.nodes[seat][word] = 0
    while game.things[reach.last].next < rules.first_stack:
        reach.last = game.things[reach.last].next
        piece = game.things[reach.last]
        is_at_home = rules.grid.boards == 1 or board.cells[piece.cell].seat == piece.owner
        if is_at_home and is_source(game, rules.phases[phase], piece):
            for band in each(joining_bands(rules, board, piece.node)):
                joined = node_across(rules, board, piece.node, band)
                if joined != NONE:
                    word, bit = word_and_bit(joined)
                    reach.nodes[piece.owner][word] |= bit
