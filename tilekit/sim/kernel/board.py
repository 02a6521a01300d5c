"""The laid tiles, and what the empty cells beside them demand."""

from tilekit.sim.jit.bits import count, each, has, word_and_bit
from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.jit.memory import copy_list, wipe
from tilekit.sim.kernel.rules import SIDE_BANDS, Grid, Offset, Orientation, Rules
from tilekit.sim.kernel.sizes import GRID_ROW, GRID_SIZE, MOST_BANDS, NONE, WORD
from tilekit.sim.kernel.state import NOWHERE, Board, Cell


@compiled
def is_on_board(grid: Grid, x: int, y: int) -> bool:
    return not grid.is_bounded or (
        grid.left <= x <= grid.right
        and grid.top <= y <= grid.bottom
        and abs(x + y) <= grid.diagonal
    )


@compiled
def cell_near(board: Board, cell: Cell, offset: Offset) -> int:
    return board.grid[cell.place + offset.place & GRID_SIZE - 1]


@inlined
def cell_at(grid: Grid, board: Board, x: int, y: int) -> int:
    """The cell with these coordinates, which is added if it is new."""
    place = x + y * GRID_ROW & GRID_SIZE - 1
    if board.grid[place] == NOWHERE:
        board.grid[place] = len(board.cells)
        cell = _new_cell(grid, board)
        cell.x, cell.y, cell.place = x, y, place
        if grid.is_bounded:
            _wall_in(grid, cell)
    return board.grid[place]


@inlined
def _new_cell(grid: Grid, board: Board) -> Cell:
    if len(board.cells) % WORD == 0:
        board.open.append(0)
        for _ in range(grid.demands):
            board.demands.append(0)
    cell = board.cells.grow()
    wipe(cell)
    cell.orientation, cell.open_bands = NONE, grid.all_bands
    return cell


@compiled
def _wall_in(grid: Grid, cell: Cell) -> None:
    for side in range(grid.sides):
        step = grid.around[side]
        if not is_on_board(grid, cell.x + step.x, cell.y + step.y):
            cell.open_bands &= ~(SIDE_BANDS << side * MOST_BANDS)


@compiled
def open_cell(board: Board, index: int) -> None:
    word, bit = word_and_bit(index)
    board.open[word] |= bit


@inlined
def extend_frontier(rules: Rules, board: Board, index: int) -> None:
    """Tell the empty cells beside a newly laid tile what they now face."""
    grid, cell = rules.grid, board.cells[index]
    word, bit = word_and_bit(index)
    board.open[word] &= ~bit
    for side in each(~cell.touching & (1 << grid.sides) - 1):
        if has(cell.open_bands, side * MOST_BANDS):
            step = grid.around[side]
            there = cell.across[side] = cell_at(grid, board, cell.x + step.x, cell.y + step.y)
            face(board.cells[there], grid.opposite[side], index)
            _demand(rules, board, there, rules.orientations[cell.orientation], side)


@inlined
def face(cell: Cell, side: int, neighbour: int) -> None:
    cell.across[side] = neighbour
    cell.touching |= 1 << side
    cell.touching_bands |= SIDE_BANDS << side * MOST_BANDS
    cell.open_bands &= ~(SIDE_BANDS << side * MOST_BANDS)


@compiled
def unface(cell: Cell, side: int) -> None:
    """For a laid tile, whose neighbour is taken back."""
    cell.touching &= ~(1 << side)
    cell.touching_bands &= ~(SIDE_BANDS << side * MOST_BANDS)
    cell.open_bands |= SIDE_BANDS << side * MOST_BANDS


@inlined
def _demand(rules: Rules, board: Board, empty: int, tile: Orientation, side: int) -> None:
    word, bit = word_and_bit(empty)
    first = word * rules.grid.demands
    board.demands[first + rules.grid.opposite[side]] |= bit
    board.demands[first + tile.makes[side]] |= bit
    board.open[word] |= bit * (count(board.cells[empty].touching) >= rules.laying.fewest_neighbours)


@compiled
def joined_bands(rules: Rules, board: Board, cell: Cell, tile: Orientation) -> int:
    """The bands of a tile that would face their own terrain at a cell where it fits."""
    if not rules.laying.sides_may_differ:
        return cell.touching_bands
    joined = 0
    for side in each(cell.touching):
        theirs = rules.orientations[board.cells[cell.across[side]].orientation].edges[
            rules.grid.opposite[side]
        ]
        joined |= rules.edges[tile.edges[side]].joins[theirs] << side * MOST_BANDS
    return joined


@compiled
def empty_around(grid: Grid, board: Board, cell: Cell) -> int:
    """How many of the cells around this one could still get a tile."""
    empty = 0
    for step in grid.around:
        is_bare = board.cells[cell_near(board, cell, step)].orientation == NONE
        empty += is_bare & is_on_board(grid, cell.x + step.x, cell.y + step.y)
    return empty


@compiled
def watch_around(grid: Grid, board: Board, cell: Cell) -> None:
    board.watched[cell.place] = board.number
    for step in grid.around:
        board.watched[cell.place + step.place & GRID_SIZE - 1] = board.number


@compiled
def clear_board(grid: Grid, board: Board) -> None:
    _clear_grid(board)
    board.cells.clear()
    board.nodes.clear()
    board.open.clear()
    board.demands.clear()
    board.last_bend, board.has_whole = 0, False
    _new_cell(grid, board)  # NOWHERE


@compiled
def copy_board(grid: Grid, twin: Board, board: Board) -> None:
    _clear_grid(twin)
    copy_list(twin.cells, board.cells)
    copy_list(twin.nodes, board.nodes)
    copy_list(twin.open, board.open)
    copy_list(twin.demands, board.demands)
    twin.last_bend, twin.has_whole = board.last_bend, board.has_whole
    for index in range(len(twin.cells)):
        twin.grid[twin.cells[index].place] = index
        if twin.cells[index].has_watchers:
            watch_around(grid, twin, twin.cells[index])


@compiled
def _clear_grid(board: Board) -> None:
    board.number += 1
    for cell in board.cells:
        board.grid[cell.place] = NOWHERE
