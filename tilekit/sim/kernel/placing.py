"""Where a tile may be laid, as sets of cells."""

from tilekit.sim.jit.bits import count, each, has, nth, word_and_bit
from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.kernel.board import is_in_span, is_on_board, joined_bands, matching_sides
from tilekit.sim.kernel.rules import Orientation, Rules
from tilekit.sim.kernel.sizes import FEWEST_SIDES, GRID_ROW, GRID_SIZE, MOST_SIDES, NONE, WORD
from tilekit.sim.kernel.state import NOWHERE, Board, Cell, Game, Map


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
        cell = board.cells[word * WORD + bit]
        joined, own = joined_bands(rules, board, cell, tile), board.maps[cell.seat]
        if not (_keeps_connected(own, tile, joined) and _continues(rules, own, tile, joined)):
            cells ^= 1 << bit
    return cells


@compiled
def _keeps_connected(own: Map, tile: Orientation, joined: int) -> bool:
    if not own.has_whole:
        return len(tile.wholes) <= 1
    apart = 0
    for bands in tile.wholes:
        apart += bands & joined == 0
    return apart == 0


@compiled
def _continues(rules: Rules, own: Map, tile: Orientation, joined: int) -> bool:
    if not tile.continues:
        return True
    bends_again = own.last_bend != 0 and own.last_bend == bend(tile, joined)
    return tile.entries & joined != 0 and not (rules.laying.bends_alternate and bends_again)


@compiled
def bend(tile: Orientation, joined: int) -> int:
    entries = tile.entries & joined
    return tile.bends[nth(entries, 0)] if count(entries) == 1 else 0


@inlined
def allow_open_cells(rules: Rules, game: Game, seat: int, word: int, cells: int) -> None:
    """Of some cells, on a seat's board, allow the open ones that its span has room for."""
    board = game.board
    cells &= board.open[word]
    for bit in each(cells if rules.laying.columns < GRID_ROW else 0):
        cell = board.cells[word * WORD + bit]
        cells ^= (not is_in_span(board.maps[seat], cell.x, cell.y)) << bit
    game.scratch.allowed[word] = cells


@inlined
def contacts(rules: Rules, game: Game, tile: Orientation, word: int, must_match: bool) -> int:
    """The allowed cells where this cell of a tile would be the reason that the tile may lie so."""
    if not must_match:
        return game.scratch.allowed[word]
    demands, first = game.board.demands, word * rules.grid.demands
    matching = demands[first + rules.grid.wild]
    for side in range(rules.grid.sides):
        matching |= demands[first + tile.needs_match[side]]
    return game.scratch.allowed[word] & matching


@inlined
def bar_misfits(rules: Rules, game: Game, tile: Orientation) -> None:
    """For each of a tile's cells, note the open cells where its sides don't fit."""
    board, barred = game.board, game.scratch.barred
    for part in range(len(tile.mates)):
        face = rules.orientations[tile.mates[part].orientation]
        for word in game.scratch.words:
            fitting = fitting_cells(rules, board, face, word) if rules.laying.binds else -1
            barred[part][word] = board.open[word] & ~fitting


@inlined
def has_room(rules: Rules, game: Game, tile: Orientation, cell: Cell) -> bool:
    """For its other cells. It has no branch, since none could be foreseen."""
    board, fits = game.board, True
    for other in range(len(tile.mates) - 1):
        part = other + (other >= tile.part)
        mate = tile.mates[part]
        there = board.grid[cell.place + mate.place & GRID_SIZE - 1]
        x, y, (word, bit) = cell.x + mate.x, cell.y + mate.y, word_and_bit(there)
        is_barred = (game.scratch.barred[part][word] & bit != 0) & (there != NOWHERE)
        fits &= (board.cells[there].orientation == NONE) & (not is_barred)
        fits &= is_in_span(board.maps[cell.seat], x, y) & is_on_board(rules.grid, x, y)
    return fits


@compiled
def touches_enough(rules: Rules, board: Board, tile: Orientation, cell: Cell) -> bool:
    touching = matching = 0
    for mate in tile.mates:
        there = board.cells[board.grid[cell.place + mate.place & GRID_SIZE - 1]]
        touching += count(there.touching)
        matching += count(matching_sides(rules, board, there, rules.orientations[mate.orientation]))
    return touching >= rules.laying.min_neighbours and matching >= rules.laying.min_matches


@compiled
def may_cover(rules: Rules, board: Board, tile: Orientation, cell: Cell, keeps: int) -> bool:
    old = rules.orientations[cell.orientation]
    if (
        rules.tiles[cell.orientation // MOST_SIDES].is_printed
        or len(old.mates) + len(tile.mates) > 2
    ):
        return False
    for segment in range(old.segments):
        is_kept = has(keeps, rules.segments[old.first_segment + segment].node.terrain)
        if is_kept and heir_of(rules, old, segment, tile) == NONE:
            return False
    for side in each(cell.touching & ~matching_sides(rules, board, cell, tile)):
        neighbour = rules.orientations[board.cells[cell.across[side]].orientation]
        if neighbour.makes[rules.grid.opposite[side]] != tile.needs[side]:
            return False
    return True


@compiled
def heir_of(rules: Rules, old: Orientation, segment: int, new: Orientation) -> int:
    """As `Tile.heirs`."""
    terrain = rules.segments[old.first_segment + segment].node.terrain
    for heir in range(new.segments):
        is_alike = rules.segments[new.first_segment + heir].node.terrain == terrain
        if is_alike and not old.bands[segment] & ~new.bands[heir]:
            return heir
    return NONE
