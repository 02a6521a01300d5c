"""The laid tiles, and what the empty cells beside them demand."""

from tilekit.sim.jit.bits import count, each, has, word_and_bit
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.jit.memory import copy_list, wipe
from tilekit.sim.kernel.rules import SIDE_BANDS, Grid, Offset, Orientation, Rules
from tilekit.sim.kernel.sizes import GRID_ROW, GRID_SIZE, MOST_BANDS, NONE, WORD
from tilekit.sim.kernel.state import NOWHERE, Board, Cell, Game, Map


@compiled
def is_on_board(grid: Grid, x: int, y: int) -> bool:
    return is_inside(grid, x, y) or (grid.has_rim and _is_on_rim(grid, x, y))


@not_inlined
def _is_on_rim(grid: Grid, x: int, y: int) -> bool:
    beside = 0
    for side in range(grid.sides):
        beside += is_inside(grid, x + grid.around[side].x, y + grid.around[side].y)
    return beside > 0


@inlined
def is_inside(grid: Grid, x: int, y: int) -> bool:
    return not grid.is_bounded or (
        grid.left <= x <= grid.right
        and grid.top <= y <= grid.bottom
        and abs(x + y) <= grid.diagonal
    )


@compiled
def cell_near(board: Board, cell: Cell, offset: Offset) -> int:
    return board.grid[cell.place + offset.place & GRID_SIZE - 1]


@inlined
def place_of(grid: Grid, seat: int, x: int, y: int) -> int:
    return grid.origins[seat] + x + y * GRID_ROW & GRID_SIZE - 1


@inlined
def cell_at(grid: Grid, board: Board, seat: int, x: int, y: int) -> int:
    """The cell with these coordinates, which is added if it is new."""
    place = place_of(grid, seat, x, y)
    if board.grid[place] == NOWHERE:
        board.grid[place] = _new_cell(grid, board, seat)
        cell = board.cells[board.grid[place]]
        cell.x, cell.y, cell.place, cell.seat = x, y, place, seat
        if grid.is_bounded:
            _wall_in(grid, cell)
    return board.grid[place]


@inlined
def _new_cell(grid: Grid, board: Board, seat: int) -> int:
    own = board.maps[seat]
    if own.next_cell == own.end_of_word:
        _new_word(grid, board, seat)
    cell, own.next_cell = board.cells[own.next_cell], own.next_cell + 1
    wipe(cell)
    cell.orientation, cell.open_bands = NONE, grid.all_bands
    return own.next_cell - 1


@not_inlined
def _new_word(grid: Grid, board: Board, seat: int) -> None:
    """Each board takes cells a word at a time, so that a lay has few words to look at."""
    own = board.maps[seat]
    for word in range(own.end_of_word // WORD, len(board.owners)):
        if board.owners[word] == seat:  # It was begun for a tile that was only tried.
            own.next_cell, own.end_of_word = word * WORD, (word + 1) * WORD
            return
    own.next_cell, own.end_of_word = len(board.cells), len(board.cells) + WORD
    for _ in range(WORD):
        board.cells.grow().seat = NONE
    board.open.append(0)
    board.owners.append(seat)
    for _ in range(grid.demands):
        board.demands.append(0)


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
            there = cell_at(grid, board, cell.seat, cell.x + step.x, cell.y + step.y)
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
    cell.touching &= ~(1 << side)
    cell.touching_bands &= ~(SIDE_BANDS << side * MOST_BANDS)
    cell.open_bands |= SIDE_BANDS << side * MOST_BANDS


@inlined
def _demand(rules: Rules, board: Board, empty: int, tile: Orientation, side: int) -> None:
    word, bit = word_and_bit(empty)
    first = word * rules.grid.demands
    board.demands[first + tile.binds[side]] |= bit
    board.demands[first + tile.makes[side]] |= bit
    board.open[word] |= bit * (count(board.cells[empty].touching) >= rules.laying.fewest_neighbours)
    if not rules.laying.is_simple:
        board.demands[first + tile.makes_match[side]] |= bit


@compiled
def demand_afresh(rules: Rules, board: Board, empty: int) -> None:
    """Once a tile has left an empty cell, or the one beside it."""
    word, bit = word_and_bit(empty)
    board.open[word] &= ~bit
    board.open[word] |= bit * (not rules.laying.min_neighbours)
    for demand in range(word * rules.grid.demands, (word + 1) * rules.grid.demands):
        board.demands[demand] &= ~bit
    for side in each(board.cells[empty].touching):
        tile = rules.orientations[board.cells[board.cells[empty].across[side]].orientation]
        _demand(rules, board, empty, tile, rules.grid.opposite[side])


@inlined
def about_to_change_cell(game: Game, index: int) -> Cell:
    if game.journal.is_kept:
        change = game.journal.cells.grow()
        change.cell, change.before = index, game.board.cells[index]
    return game.board.cells[index]


@inlined
def forget_cell(board: Board, cell: Cell) -> None:
    """The newest of its board, which was added for a tile that was only tried."""
    own, index = board.maps[cell.seat], board.grid[cell.place]
    board.grid[cell.place] = NOWHERE
    own.next_cell, own.end_of_word = index, (index // WORD + 1) * WORD


@compiled
def matching_sides(rules: Rules, board: Board, cell: Cell, tile: Orientation) -> int:
    """The sides on which a tile at a cell would match its neighbour in full."""
    sides = 0
    for side in each(cell.touching):
        neighbour = rules.orientations[board.cells[cell.across[side]].orientation]
        ours, theirs = rules.edges[tile.edges[side]], neighbour.edges[rules.grid.opposite[side]]
        sides |= ((ours.match == theirs) | ours.is_wild | rules.edges[theirs].is_wild) << side
    return sides


@compiled
def clear_map(own: Map) -> None:
    own.left = own.top = -GRID_ROW
    own.right = own.bottom = GRID_ROW
    own.cells, own.has_whole = 0, False


@inlined
def add_to_map(rules: Rules, own: Map, cell: Cell) -> None:
    columns, rows = rules.laying.columns, rules.laying.rows
    own.left, own.right = max(own.left, cell.x - columns + 1), min(own.right, cell.x + columns - 1)
    own.top, own.bottom = max(own.top, cell.y - rows + 1), min(own.bottom, cell.y + rows - 1)
    own.cells += 1


@inlined
def is_in_span(own: Map, x: int, y: int) -> bool:
    return (own.left <= x) & (x <= own.right) & (own.top <= y) & (y <= own.bottom)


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
    board.owners.clear()
    board.demands.clear()
    board.maps.length = grid.boards
    for own in board.maps:
        clear_map(own)
        own.last_bend = own.next_cell = own.end_of_word = 0
    board.cells[_new_cell(grid, board, 0)].seat = NONE  # NOWHERE


@compiled
def copy_board(grid: Grid, twin: Board, board: Board) -> None:
    _clear_grid(twin)
    copy_list(twin.cells, board.cells)
    copy_list(twin.nodes, board.nodes)
    copy_list(twin.open, board.open)
    copy_list(twin.owners, board.owners)
    copy_list(twin.demands, board.demands)
    copy_list(twin.maps, board.maps)
    for index in range(len(twin.cells)):
        cell = twin.cells[index]
        if cell.seat != NONE:
            twin.grid[cell.place] = index
            if cell.has_watchers:
                watch_around(grid, twin, cell)


@compiled
def _clear_grid(board: Board) -> None:
    board.number += 1
    for cell in board.cells:
        board.grid[cell.place] = NOWHERE  # A spare cell's old place is as good as any.
