"""Where a tile may be laid, as sets of cells, and laying it."""

from tilekit.sim.jit.bits import count, each, nth
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.kernel.board import extend_frontier, joined_bands
from tilekit.sim.kernel.features import attach
from tilekit.sim.kernel.rules import Orientation, Rules
from tilekit.sim.kernel.sizes import FEWEST_SIDES, MOST_SIDES, NONE, WORD
from tilekit.sim.kernel.state import Board, Game
from tilekit.sim.kernel.stock import restack


@inlined
def fitting_cells(rules: Rules, board: Board, tile: Orientation, word: int) -> int:
    """Of one word of cells, the open ones where each side touches nothing or meets the demand."""
    cells, first = board.open[word], word * rules.grid.demands
    for side in range(FEWEST_SIDES):
        cells &= ~board.demands[first + side] | board.demands[first + tile.needs[side]]
    if rules.grid.sides > FEWEST_SIDES:
        for side in range(FEWEST_SIDES, MOST_SIDES):
            cells &= ~board.demands[first + side] | board.demands[first + tile.needs[side]]
    if rules.laying.is_limited and cells:
        return _within_limits(rules, board, tile, word, cells)
    return cells


@compiled
def _within_limits(rules: Rules, board: Board, tile: Orientation, word: int, cells: int) -> int:
    for bit in each(cells):
        joined = joined_bands(rules, board, board.cells[word * WORD + bit], tile)
        if not (_keeps_connected(board, tile, joined) and _continues(rules, board, tile, joined)):
            cells ^= 1 << bit
    return cells


@compiled
def _keeps_connected(board: Board, tile: Orientation, joined: int) -> bool:
    if not board.has_whole:
        return len(tile.wholes) <= 1
    apart = 0
    for bands in tile.wholes:
        apart += bands & joined == 0
    return apart == 0


@compiled
def _continues(rules: Rules, board: Board, tile: Orientation, joined: int) -> bool:
    if not tile.continues:
        return True
    bends_again = board.last_bend != 0 and board.last_bend == _bend(tile, joined)
    return tile.entries & joined != 0 and not (rules.laying.bends_alternate and bends_again)


@compiled
def _bend(tile: Orientation, joined: int) -> int:
    entries = tile.entries & joined
    return tile.bends[nth(entries, 0)] if count(entries) == 1 else 0


@not_inlined
def lay(rules: Rules, game: Game, thing: int, cell: int, orientation: int) -> None:
    """A tile that is only tried leaves the frontier alone, so no other can be laid after it."""
    board, tile = game.board, rules.orientations[orientation]
    board.cells[cell].tile, board.cells[cell].order = thing, game.stack_sizes[rules.laid]
    restack(rules, game, thing, rules.laid)
    game.things[thing].cell, game.reach.last = cell, NONE
    attach(rules, game, cell, orientation)
    if game.journal.is_kept:
        return
    if rules.laying.is_limited:
        bend = _bend(tile, joined_bands(rules, board, board.cells[cell], tile))
        board.last_bend = bend or board.last_bend
        board.has_whole |= len(tile.wholes) > 0
    extend_frontier(rules, board, cell)
