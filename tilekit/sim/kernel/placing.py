"""Where a tile may be laid. The mover's placements are kept as sets of cells, and numbered."""

from tilekit.sim.jit.bits import count, each, nth
from tilekit.sim.jit.compiling import compiled, entry
from tilekit.sim.kernel.board import cell_at, extend_frontier, joined_bands
from tilekit.sim.kernel.features import attach
from tilekit.sim.kernel.rules import Rules, Turn
from tilekit.sim.kernel.sizes import MOST_SIDES, NONE, WORD
from tilekit.sim.kernel.state import Board, Game


@compiled
def clear_options(game: Game) -> None:
    game.options.clear()
    game.now.placements, game.now.may_draw = 0, False


@compiled
def add_options(game: Game, turn: int, word: int, places: int) -> None:
    options = game.options.grow()
    options.turn, options.first_place, options.places = turn, word * WORD, places
    game.options.length -= places == 0  # Quicker than a branch that can't be foreseen.
    game.now.placements += count(places)


@compiled
def placement(game: Game, choice: int) -> tuple[int, int]:
    """The cell and the turn that a choice means. For a piece that spreads, the cell is a node."""
    for options in game.options:
        if choice < count(options.places):
            return options.first_place + nth(options.places, choice), options.turn
        choice -= count(options.places)
    return NONE, NONE


@compiled
def add_placements(rules: Rules, game: Game, tile: int) -> None:
    board = game.board
    for turn in range(tile * MOST_SIDES, tile * MOST_SIDES + rules.tiles[tile].rotations):
        for word in range(len(board.open)):
            cells = _fitting(rules, board, rules.turns[turn], word)
            if rules.laying.is_limited:
                cells = _within_limits(rules, board, rules.turns[turn], word, cells)
            add_options(game, turn, word, cells)


@compiled
def _fitting(rules: Rules, board: Board, turn: Turn, word: int) -> int:
    """The open cells where each side either touches nothing or meets the demand."""
    cells, first = board.open[word], word * rules.grid.demands
    for side in range(MOST_SIDES):
        cells &= ~board.demands[first + side] | board.demands[first + turn.needs[side]]
    return cells


@compiled
def _within_limits(rules: Rules, board: Board, turn: Turn, word: int, cells: int) -> int:
    for bit in each(cells):
        joined = joined_bands(rules, board, board.cells[word * WORD + bit], turn)
        if not (_keeps_connected(board, turn, joined) and _continues(rules, board, turn, joined)):
            cells ^= 1 << bit
    return cells


@compiled
def _keeps_connected(board: Board, turn: Turn, joined: int) -> bool:
    if not board.has_whole:
        return len(turn.wholes) <= 1
    apart = 0
    for bands in turn.wholes:
        apart += bands & joined == 0
    return apart == 0


@compiled
def _continues(rules: Rules, board: Board, turn: Turn, joined: int) -> bool:
    if not turn.continues:
        return True
    bends_again = board.last_bend != 0 and board.last_bend == _bend(turn, joined)
    return turn.entries & joined != 0 and not (rules.laying.bends_alternate and bends_again)


@compiled
def _bend(turn: Turn, joined: int) -> int:
    entries = turn.entries & joined
    return turn.bends[nth(entries, 0)] if count(entries) == 1 else 0


@compiled
def lay(rules: Rules, game: Game, cell: int, turn: int) -> None:
    board, tile = game.board, rules.turns[turn]
    if tile.continues:
        bend = _bend(tile, joined_bands(rules, board, board.cells[cell], tile))
        board.last_bend = bend or board.last_bend
    board.has_whole |= rules.laying.is_limited and len(tile.wholes) > 0
    attach(rules, game, cell, turn)
    extend_frontier(rules, board, cell)


@entry
def lay_at(rules: Rules, game: Game, x: int, y: int, turn: int) -> None:
    """Lay a tile outside play. Nothing is scored."""
    lay(rules, game, cell_at(rules.grid, game.board, x, y), turn)
