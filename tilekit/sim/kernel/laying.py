"""Laying a tile, shifting one and taking one off the board, as engine/laying.py defines them."""

from tilekit.language import log
from tilekit.sim.jit.bits import has
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.kernel.board import (
    about_to_change_cell,
    add_to_map,
    cell_at,
    cell_near,
    clear_map,
    demand_afresh,
    extend_frontier,
    face,
    joined_bands,
    unface,
)
from tilekit.sim.kernel.features import about_to_change, attach, join_afresh
from tilekit.sim.kernel.log import note
from tilekit.sim.kernel.placing import bend, heir_of
from tilekit.sim.kernel.rules import ME, ON_CELL, ON_PIECE, ON_SEGMENT, Offer, Rules
from tilekit.sim.kernel.sizes import GRID_ROW, GRID_SIZE, MOST_CELLS, NONE, WORD
from tilekit.sim.kernel.state import NOWHERE, Game
from tilekit.sim.kernel.stock import count_pieces_afresh, move_piece, put, restack, top_of
from tilekit.sim.kernel.turns import MAP_TOO_LARGE, fail

_SPARE_CELLS = 3 * WORD
"""More than the largest tile brings, when it is tried and when it is laid."""


@inlined
def lay_offered(rules: Rules, game: Game, offer: Offer, thing: int, cell: int, turned: int) -> None:
    if offer.covers:
        _cover(rules, game, offer.keeps, thing, cell, turned)
    else:
        lay(rules, game, thing, cell, turned)


@not_inlined
def lay(rules: Rules, game: Game, thing: int, cell: int, orientation: int) -> None:
    """So that one of its cells comes here, as that orientation.

    A tile that is only tried leaves the frontier alone, so no other can be laid after it.
    """
    board, mates, last = game.board, rules.orientations[orientation].mates, NONE
    restack(rules, game, thing, rules.laid)
    game.reach.last = NONE
    for part in range(len(mates)):
        mate = mates[part]
        filled = cell if len(mates) == 1 else cell_beside(rules, game, cell, mate.x, mate.y)
        own = about_to_change_cell(game, filled)
        own.tile, own.mate = thing, NONE
        if part:
            board.cells[last].mate = filled
        else:
            game.things[thing].cell = filled
        attach(rules, game, filled, mate.orientation)
        if not game.journal.is_kept:
            if rules.laying.is_limited or not rules.laying.is_simple:
                _add_to_its_map(rules, game, filled)
            extend_frontier(rules, board, filled)
        last = filled


@compiled
def cell_beside(rules: Rules, game: Game, cell: int, x: int, y: int) -> int:
    """So far from a known one. Tiles that were only tried have not told it of themselves."""
    board, grid, known = game.board, rules.grid, game.board.cells[cell]
    is_new = board.grid[known.place + x + y * GRID_ROW & GRID_SIZE - 1] == NOWHERE
    index = cell_at(grid, board, known.seat, known.x + x, known.y + y)
    if not game.journal.is_kept:
        return index
    if is_new:
        about_to_change_cell(game, index)
        game.journal.cells[len(game.journal.cells) - 1].before.seat = NONE
    for side in range(grid.sides):
        near = cell_near(board, board.cells[index], grid.around[side])
        if board.cells[near].orientation != NONE and not has(board.cells[index].touching, side):
            face(about_to_change_cell(game, index), side, near)
    return index


@compiled
def _add_to_its_map(rules: Rules, game: Game, filled: int) -> None:
    board, cell = game.board, game.board.cells[filled]
    own, tile = board.maps[cell.seat], rules.orientations[cell.orientation]
    if rules.laying.is_limited:
        own.last_bend = bend(tile, joined_bands(rules, board, cell, tile)) or own.last_bend
        own.has_whole |= len(tile.wholes) > 0
    if not rules.laying.is_simple:
        add_to_map(rules, own, cell)
        is_far = max(abs(cell.x), abs(cell.y)) > rules.grid.reach
        if is_far or len(board.cells) > MOST_CELLS - _SPARE_CELLS:
            fail(game, MAP_TOO_LARGE, 0)


@not_inlined
def _cover(rules: Rules, game: Game, keeps: int, thing: int, index: int, orientation: int) -> None:
    board, cell, carried = game.board, game.board.cells[index], game.scratch.carried
    old, new = rules.orientations[cell.orientation], rules.orientations[orientation]
    carried.clear()
    number = top_of(rules, game, rules.placed)
    while number < rules.first_stack:
        node = game.things[number].node
        if (
            node != NONE
            and board.nodes[node].cell == index
            and has(keeps, board.nodes[node].terrain)
        ):
            lifted = carried.grow()
            lifted.piece, lifted.onto = number, ON_SEGMENT
            lifted.place = len(board.nodes) + heir_of(rules, old, node - cell.first_node, new)
        number = game.things[number].next
    remove(rules, game, cell.tile, rules.box, keeps)
    _put_down(rules, game, thing, index, orientation)


@not_inlined
def shift(rules: Rules, game: Game, thing: int, index: int, orientation: int) -> None:
    board, carried, old = game.board, game.scratch.carried, game.things[thing].cell
    carried.clear()
    number = top_of(rules, game, rules.placed)
    while number < rules.first_stack:
        piece = game.things[number]
        if piece.cell == old:
            lifted = carried.grow()
            lifted.piece, lifted.onto, lifted.place = number, ON_CELL, index
            if piece.carrier != NONE:
                lifted.onto, lifted.place = ON_PIECE, piece.carrier
            elif piece.node != NONE:
                segment = piece.node - board.cells[old].first_node
                lifted.onto, lifted.place = ON_SEGMENT, len(board.nodes) + segment
        number = piece.next
    for lifted in carried:
        move_piece(rules, game, lifted.piece, game.things[lifted.piece].home)
    _take_off(rules, game, thing, rules.box)
    _put_down(rules, game, thing, index, orientation)


@not_inlined
def _put_down(rules: Rules, game: Game, thing: int, index: int, orientation: int) -> None:
    lay(rules, game, thing, index, orientation)
    for lifted in game.scratch.carried:
        put(rules, game, lifted.piece, lifted.onto, lifted.place)


@not_inlined
def remove(rules: Rules, game: Game, thing: int, stack: int, keeps: int) -> None:
    """Its pieces go home. Those on the terrains that are kept are to come back."""
    _send_pieces_home(rules, game, thing, keeps)
    _note_move(game, thing, stack)
    _take_off(rules, game, thing, stack)
    game.things[thing].pool = stack


@not_inlined
def _take_off(rules: Rules, game: Game, thing: int, stack: int) -> None:
    board, first = game.board, game.things[thing].cell
    restack(rules, game, thing, stack)
    game.things[thing].cell, game.reach.last = NONE, NONE
    index = first
    while index != NONE:
        _clear_cell(rules, game, index)
        index = board.cells[index].mate
    join_afresh(rules, game)
    count_pieces_afresh(rules, game)
    if not game.journal.is_kept:
        _mend_frontier(rules, game, first)


@compiled
def _send_pieces_home(rules: Rules, game: Game, tile: int, keeps: int) -> None:
    number = top_of(rules, game, rules.placed)
    while number < rules.first_stack:
        piece = game.things[number]
        following = piece.next
        if game.board.cells[piece.cell].tile == tile:
            if piece.node == NONE or not has(keeps, game.board.nodes[piece.node].terrain):
                _note_move(game, number, piece.home)
            move_piece(rules, game, number, piece.home)
        number = following


@compiled
def _note_move(game: Game, number: int, stack: int) -> None:
    if not game.journal.is_kept:
        thing = game.things[number]
        note(game.log, log.MOVED, game.values[ME], number, thing.kind, stack, thing.stack)


@compiled
def _clear_cell(rules: Rules, game: Game, index: int) -> None:
    grid, cell = rules.grid, about_to_change_cell(game, index)
    for segment in range(rules.orientations[cell.orientation].segments):
        about_to_change(game, cell.first_node + segment).cell = NONE
    cell.orientation, cell.has_watchers = NONE, False
    for side in range(grid.sides):
        near = cell_near(game.board, cell, grid.around[side])
        if has(game.board.cells[near].touching, grid.opposite[side]):
            unface(about_to_change_cell(game, near), grid.opposite[side])


@compiled
def _mend_frontier(rules: Rules, game: Game, index: int) -> None:
    """Around the cells of a tile that has gone, from this first one."""
    board, grid, seat = game.board, rules.grid, game.board.cells[index].seat
    while index != NONE:
        demand_afresh(rules, board, index)
        for side in range(grid.sides):
            near = cell_near(board, board.cells[index], grid.around[side])
            if near != NOWHERE and board.cells[near].orientation == NONE:
                demand_afresh(rules, board, near)
        index = board.cells[index].mate
    own = board.maps[seat]
    clear_map(own)
    for cell in board.cells:
        if cell.seat == seat and cell.orientation != NONE:
            add_to_map(rules, own, cell)
            own.has_whole |= len(rules.orientations[cell.orientation].wholes) > 0
