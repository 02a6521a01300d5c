"""The empty cells of a small board, where it matters how large tiles will fit into them."""

from tilekit.sim.jit.bits import WORD, count
from tilekit.sim.jit.compiling import compiled, not_inlined
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import GRID_ROW, NONE
from tilekit.sim.kernel.state import Game
from tilekit.sim.thinking.gaps import cell_on, likely_bounds
from tilekit.sim.thinking.valuation import Notes, note_both

EMPTY, BESIDE_TILES, DEAD_ENDS, POCKETS, HOLES, WASTE = range(0, ROOM_FACTS := 12, 2)


@not_inlined
def note_room(rules: Rules, game: Game, notes: Notes, first: int, seat: int) -> int:
    """Return how many can't be filled.

    The cells are the bits of one word, row by row, with a spare one after each row.
    """
    grid = rules.grid
    left, right, top, bottom = likely_bounds(rules, game.board.maps[seat])
    left, right = max(grid.left, left), min(grid.right, right)
    top, bottom = max(grid.top, top), min(grid.bottom, bottom)
    row, empty, laid = right - left + 2, 0, 0
    if row * (bottom - top + 1) >= WORD or right < left:
        return 0
    for y in range(top, bottom + 1):
        for x in range(left, right + 1):
            is_laid = cell_on(game.board, grid.origins[seat] + x + y * GRID_ROW).orientation != NONE
            laid |= is_laid << (y - top) * row + x - left
            empty |= ((abs(x + y) <= grid.diagonal) & (not is_laid)) << (y - top) * row + x - left
    once = twice = 0
    for side in range(grid.sides):
        beside = _moved(empty, grid.around[side].x + grid.around[side].y * row)
        once, twice = once | beside, twice | once & beside
    note_both(notes, first + EMPTY, count(empty))
    note_both(notes, first + BESIDE_TILES, count(empty & _spread(rules, laid, row)))
    note_both(notes, first + DEAD_ENDS, count(empty & once & ~twice))
    note_both(notes, first + HOLES, count(empty & ~once))
    pockets = waste = 0
    while empty:
        pocket, grown = 0, empty & -empty
        while grown != pocket:
            pocket, grown = grown, _spread(rules, grown, row) & empty
        pockets, waste = pockets + 1, waste + count(pocket) % rules.judging.tile_cells
        empty ^= pocket
    note_both(notes, first + POCKETS, pockets)
    note_both(notes, first + WASTE, waste)
    return waste


@compiled
def _spread(rules: Rules, cells: int, row: int) -> int:
    spread = cells
    for side in range(rules.grid.sides):
        spread |= _moved(cells, rules.grid.around[side].x + rules.grid.around[side].y * row)
    return spread


@compiled
def _moved(cells: int, by: int) -> int:
    return cells >> -by if by < 0 else (cells & (1 << WORD - 1 - by) - 1) << by
