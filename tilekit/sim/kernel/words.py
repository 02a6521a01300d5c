"""What each built-in word means, as engine/words.py defines it. See operations.py."""

from tilekit.language.printed import PRINTED
from tilekit.model.ruleset import COUNTER_LIMIT
from tilekit.sim.jit.bits import count, each, has
from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.kernel.board import cell_near, is_inside, is_on_board, matching_sides
from tilekit.sim.kernel.features import bands_of, feature_of, joining_bands, node_across
from tilekit.sim.kernel.operations import append, append_if, list_word, word
from tilekit.sim.kernel.rules import Node, Rules
from tilekit.sim.kernel.sizes import GRID_SIZE, MOST_PIECES, MOST_SIDES, NONE
from tilekit.sim.kernel.standings import seat_after
from tilekit.sim.kernel.state import Game, Scratch
from tilekit.sim.kernel.stock import top_of

AT_HOME, ELSEWHERE, PLACED, CARRYING = range(MOST_PIECES, MOST_PIECES + 4)
"""A set of wanted pieces has these after the kinds."""


@inlined
def mark_node(scratch: Scratch, node: int) -> bool:
    """Mark a node, and say whether it was unmarked."""
    is_new = scratch.node_marks[node] != scratch.mark
    scratch.node_marks[node] = scratch.mark
    return is_new


@inlined
def _mark_cell(scratch: Scratch, cell: int) -> bool:
    is_new = scratch.cell_marks[cell] != scratch.mark
    scratch.cell_marks[cell] = scratch.mark
    return is_new


@inlined
def _root(game: Game, feature: int) -> Node:
    return game.board.nodes[feature_of(game.board, feature)]


@word("round")
def round_number(rules: Rules, game: Game, _: int, __: int) -> int:
    return game.now.round + 1


@word("mover")
def mover(rules: Rules, game: Game, _: int, __: int) -> int:
    return game.now.turns.mover


@word("in_extra_turn")
def in_extra_turn(rules: Rules, game: Game, _: int, __: int) -> int:
    return game.now.turns.is_extra


@word("has moved")
def has_moved(rules: Rules, game: Game, _: int, __: int) -> int:
    return game.now.turns.has_moved


@word("busy until")
def busy_until(rules: Rules, game: Game, _: int, __: int) -> int:
    return game.now.turns.regular_taken - game.now.turns.idle


@word("is ending")
def is_ending(rules: Rules, game: Game, _: int, __: int) -> int:
    return game.now.turns.ending


@word("cell still there")
def cell_still_there(rules: Rules, game: Game, cell: int, _: int) -> int:
    return NONE if game.board.cells[cell].orientation == NONE else cell


@word("segment still there", "feature still there")
def segment_still_there(rules: Rules, game: Game, node: int, _: int) -> int:
    return NONE if game.board.nodes[node].cell == NONE else node


@list_word("seating")
def seating(rules: Rules, game: Game, _: int, __: int, out: int) -> None:
    for seat in range(rules.players):
        append(game.values, out, seat)


@word("counter")
def counter(rules: Rules, game: Game, owner: int, first: int) -> int:
    return game.values[first + owner]


@list_word("stack", "home")
def stack(rules: Rules, game: Game, seat: int, first: int, out: int) -> None:
    thing = top_of(rules, game, first + seat)
    while thing < rules.first_stack:
        append(game.values, out, thing)
        thing = game.things[thing].next


@word("count of stack", "count of home")
def count_of_stack(rules: Rules, game: Game, seat: int, first: int) -> int:
    return game.stack_sizes[first + seat]


@word("first of stack", "first of home")
def first_of_stack(rules: Rules, game: Game, seat: int, first: int) -> int:
    return top_of(rules, game, first + seat) if game.stack_sizes[first + seat] else NONE


@list_word("pieces of a kind")
def pieces_of_a_kind(rules: Rules, game: Game, seat: int, kind: int, out: int) -> None:
    piece = rules.pieces[kind]
    for number in range(piece.count):
        append(game.values, out, piece.first + seat * piece.count + number)


@word("first of pieces of a kind")
def first_of_a_kind(rules: Rules, game: Game, seat: int, kind: int) -> int:
    piece = rules.pieces[kind]
    return piece.first + seat * piece.count if piece.count else NONE


@word("seat.slot")
def seat_slot(rules: Rules, game: Game, seat: int, _: int) -> int:
    return seat + 1


@word("total")
def total(rules: Rules, game: Game, seat: int, _: int) -> int:
    return game.seats[seat].score


@word("seat.score")
def seat_score(rules: Rules, game: Game, seat: int, _: int) -> int:
    return max(-COUNTER_LIMIT, min(game.seats[seat].score, COUNTER_LIMIT))


@word("seat.next")
def seat_next(rules: Rules, game: Game, seat: int, _: int) -> int:
    following = seat_after(rules, seat)
    while following != seat and game.seats[following].fate < 0:
        following = seat_after(rules, following)
    return following


@list_word("seat.rivals")
def seat_rivals(rules: Rules, game: Game, seat: int, _: int, out: int) -> None:
    rival = seat_after(rules, seat)
    while rival != seat:
        append_if(game.values, out, rival, game.seats[rival].fate >= 0)
        rival = seat_after(rules, rival)


@list_word("seat.seats")
def seat_seats(rules: Rules, game: Game, seat: int, _: int, out: int) -> None:
    for __ in range(rules.players):
        append_if(game.values, out, seat, game.seats[seat].fate >= 0)
        seat = seat_after(rules, seat)


@word("seat.out")
def seat_out(rules: Rules, game: Game, seat: int, _: int) -> int:
    return game.seats[seat].fate < 0


@word("seat.board")
def seat_board(rules: Rules, game: Game, seat: int, _: int) -> int:
    """Board 0 stands for all that there are."""
    return seat + 1


@inlined
def _is_on(game: Game, board: int, cell: int) -> bool:
    return (board == 0) | (game.board.cells[cell].seat + 1 == board)


@list_word("seat.pieces", sifts=True)
def seat_pieces(rules: Rules, game: Game, seat: int, wanted: int, out: int) -> None:
    values, end = game.values, out
    for kind in each(wanted & (1 << len(rules.pieces)) - 1):
        first = rules.pieces[kind].first + seat * rules.pieces[kind].count
        for number in range(first, first + rules.pieces[kind].count):
            piece, values[end + 1] = game.things[number], number
            where = PLACED + (piece.riders > 0) if piece.stack == rules.placed else ELSEWHERE
            end += has(wanted, AT_HOME if piece.stack == piece.home else where)
    values[out] = end - out


@list_word("board.tiles")
def board_tiles(rules: Rules, game: Game, board: int, _: int, out: int) -> None:
    _things_on(rules, game, board, rules.laid, out)


@list_word("board.pieces")
def board_pieces(rules: Rules, game: Game, board: int, _: int, out: int) -> None:
    _things_on(rules, game, board, rules.placed, out)


@inlined
def _things_on(rules: Rules, game: Game, board: int, stack: int, out: int) -> None:
    thing = top_of(rules, game, stack)
    while thing < rules.first_stack:
        append_if(game.values, out, thing, _is_on(game, board, game.things[thing].cell))
        thing = game.things[thing].next


@list_word("board.cells")
def board_cells(rules: Rules, game: Game, board: int, _: int, out: int) -> None:
    tile = top_of(rules, game, rules.laid)
    while tile < rules.first_stack:
        if _is_on(game, board, game.things[tile].cell):
            tile_cells(rules, game, tile, 0, out)
        tile = game.things[tile].next


@list_word("board.rim")
def board_rim(rules: Rules, game: Game, board: int, _: int, out: int) -> None:
    for tile in range(rules.first_tile, rules.first_dealt):
        index = game.things[tile].cell
        if index != NONE:
            is_outside = not is_inside(
                rules.grid, game.board.cells[index].x, game.board.cells[index].y
            )
            append_if(game.values, out, index, is_outside & _is_on(game, board, index))


@list_word("board.segments", sifts=True)
def board_segments(rules: Rules, game: Game, board: int, terrains: int, out: int) -> None:
    for number in range(len(game.board.nodes)):
        node = game.board.nodes[number]
        if has(terrains, node.terrain) and node.cell != NONE:
            append_if(game.values, out, number, _is_on(game, board, node.cell))


@list_word("board.features", sifts=True)
def board_features(rules: Rules, game: Game, board: int, terrains: int, out: int) -> None:
    for number in range(len(game.board.nodes)):
        node = game.board.nodes[number]
        is_wanted = (node.parent == number) & has(terrains, node.terrain) & (node.cell != NONE)
        append_if(game.values, out, number, is_wanted & _is_on(game, board, max(node.cell, 0)))


@word("tile.kind", "piece.kind", "card.kind")
def kind(rules: Rules, game: Game, thing: int, _: int) -> int:
    return game.things[thing].kind


@word(*PRINTED)
def printed(rules: Rules, game: Game, thing: int, by_kind: int) -> int:
    return game.values[by_kind + 1 + game.things[thing].kind]


@word("tile.slot", "piece.slot", "card.slot")
@compiled
def slot(rules: Rules, game: Game, number: int, _: int) -> int:
    thing, place = game.things[number], 1
    if thing.slot or thing.stack == rules.laid or thing.stack == rules.placed:
        return thing.slot
    while thing.previous < rules.first_stack:
        thing, place = game.things[thing.previous], place + 1
    return place


@word("tile.cell", "piece.cell")
def cell_of(rules: Rules, game: Game, thing: int, _: int) -> int:
    return game.things[thing].cell


@list_word("tile.cells")
@compiled
def tile_cells(rules: Rules, game: Game, tile: int, _: int, out: int) -> None:
    cell = game.things[tile].cell
    while cell != NONE:
        append(game.values, out, cell)
        cell = game.board.cells[cell].mate


@list_word("tile.pieces")
def tile_pieces(rules: Rules, game: Game, tile: int, _: int, out: int) -> None:
    piece = (
        top_of(rules, game, rules.placed) if game.things[tile].cell != NONE else rules.first_stack
    )
    while piece < rules.first_stack:
        append_if(game.values, out, piece, game.board.cells[game.things[piece].cell].tile == tile)
        piece = game.things[piece].next
    piece, wanted = top_of(rules, game, rules.on_tiles), game.values[out] + game.things[tile].riders
    while game.values[out] < wanted:
        append_if(game.values, out, piece, game.things[piece].carrier == tile)
        piece = game.things[piece].next


@word("count of tile.pieces")
def count_of_tile_pieces(rules: Rules, game: Game, tile: int, _: int) -> int:
    pieces = game.things[tile].riders
    piece = (
        top_of(rules, game, rules.placed) if game.things[tile].cell != NONE else rules.first_stack
    )
    while piece < rules.first_stack:
        pieces += game.board.cells[game.things[piece].cell].tile == tile
        piece = game.things[piece].next
    return pieces


@word("tile.matches")
def tile_matches(rules: Rules, game: Game, tile: int, _: int) -> int:
    board, index, matches = game.board, game.things[tile].cell, 0
    while index != NONE:
        cell = board.cells[index]
        for side in each(matching_sides(rules, board, cell, rules.orientations[cell.orientation])):
            matches += board.cells[cell.across[side]].tile != tile
        index = cell.mate
    return matches


@word("cell.tile")
def cell_tile(rules: Rules, game: Game, cell: int, _: int) -> int:
    return game.board.cells[cell].tile


@word("cell.symbol")
def cell_symbol(rules: Rules, game: Game, cell: int, symbol: int) -> int:
    return rules.tiles[game.board.cells[cell].orientation // MOST_SIDES].symbols[symbol]


@word("cell.shows")
def cell_shows(rules: Rules, game: Game, cell: int, terrain: int) -> int:
    return has(rules.tiles[game.board.cells[cell].orientation // MOST_SIDES].terrains, terrain)


@word("count of cell.pieces")
def count_of_cell_pieces(rules: Rules, game: Game, cell: int, _: int) -> int:
    piece, pieces = top_of(rules, game, rules.placed), 0
    while piece < rules.first_stack:
        pieces += game.things[piece].cell == cell
        piece = game.things[piece].next
    return pieces


@word("cell.owner")
def cell_owner(rules: Rules, game: Game, cell: int, _: int) -> int:
    return game.board.cells[cell].seat if rules.grid.each_seat else NONE


@word("cell.x")
def cell_x(rules: Rules, game: Game, cell: int, _: int) -> int:
    return game.board.cells[cell].x


@word("cell.y")
def cell_y(rules: Rules, game: Game, cell: int, _: int) -> int:
    return game.board.cells[cell].y


@list_word("cell.segments")
def cell_segments(rules: Rules, game: Game, number: int, _: int, out: int) -> None:
    cell = game.board.cells[number]
    for segment in range(rules.orientations[cell.orientation].segments):
        append(game.values, out, cell.first_node + segment)


@list_word("cell.pieces")
def cell_pieces(rules: Rules, game: Game, cell: int, _: int, out: int) -> None:
    piece = top_of(rules, game, rules.placed)
    while piece < rules.first_stack:
        append_if(game.values, out, piece, game.things[piece].cell == cell)
        piece = game.things[piece].next


@list_word("cell.neighbours")
def cell_neighbours(rules: Rules, game: Game, cell: int, _: int, out: int) -> None:
    for side in each(game.board.cells[cell].touching):
        append(game.values, out, game.board.cells[cell].across[side])


@list_word("cell.around")
def cell_around(rules: Rules, game: Game, cell: int, _: int, out: int) -> None:
    for step in rules.grid.around:
        near = cell_near(game.board, game.board.cells[cell], step)
        append_if(game.values, out, near, game.board.cells[near].orientation != NONE)


@word("segment.kind", "feature.kind")
def terrain(rules: Rules, game: Game, node: int, _: int) -> int:
    return game.board.nodes[node].terrain


@word("segment.cell")
def segment_cell(rules: Rules, game: Game, node: int, _: int) -> int:
    return game.board.nodes[node].cell


@word("segment.feature")
def segment_feature(rules: Rules, game: Game, node: int, _: int) -> int:
    return feature_of(game.board, node)


@list_word("segment.pieces")
def segment_pieces(rules: Rules, game: Game, node: int, _: int, out: int) -> None:
    piece = top_of(rules, game, rules.placed)
    while game.values[out] < game.board.nodes[node].standing:
        append_if(game.values, out, piece, game.things[piece].node == node)
        piece = game.things[piece].next


@word("count of segment.pieces")
def count_of_segment_pieces(rules: Rules, game: Game, node: int, _: int) -> int:
    return game.board.nodes[node].standing


@list_word("segment.joined", is_in_order=False)
def segment_joined(rules: Rules, game: Game, node: int, _: int, out: int) -> None:
    game.scratch.mark += 1
    for band in each(joining_bands(rules, game.board, node)):
        joined = node_across(rules, game.board, node, band)
        if joined != NONE and mark_node(game.scratch, joined):
            append(game.values, out, joined)


@list_word("segment.touching", is_in_order=False, sifts=True)
def segment_touching(rules: Rules, game: Game, node: int, terrains: int, out: int) -> None:
    _touching(rules, game, node, 1, terrains, out)


@list_word("feature.touching", is_in_order=False, sifts=True)
def feature_touching(rules: Rules, game: Game, feature: int, terrains: int, out: int) -> None:
    _touching(rules, game, feature, _root(game, feature).size, terrains, out)


@compiled
def _touching(rules: Rules, game: Game, first: int, nodes: int, terrains: int, out: int) -> None:
    board, node = game.board, game.board.nodes[first]
    game.scratch.mark += 1
    mark_node(game.scratch, feature_of(board, first))
    for _ in range(nodes):
        segment = rules.segments[node.segment]
        if segment.terrains_beside & terrains:
            for index in each(segment.borders):
                beside = board.cells[node.cell].first_node + index
                other = feature_of(board, beside)
                is_wanted = has(terrains, board.nodes[beside].terrain)
                append_if(game.values, out, other, mark_node(game.scratch, other) & is_wanted)
        node = board.nodes[node.next]


@word("segment.open_ends")
def segment_open_ends(rules: Rules, game: Game, node: int, _: int) -> int:
    board = game.board
    return count(bands_of(rules, board, node) & board.cells[board.nodes[node].cell].open_bands)


@word("segment.symbol")
def segment_symbol(rules: Rules, game: Game, node: int, symbol: int) -> int:
    return rules.symbols[symbol][game.board.nodes[node].segment]


@list_word("feature.segments", is_in_order=False)
def feature_segments(rules: Rules, game: Game, node: int, _: int, out: int) -> None:
    for __ in range(_root(game, node).size):
        append(game.values, out, node)
        node = game.board.nodes[node].next


@list_word("feature.cells", is_in_order=False)
def feature_cells(rules: Rules, game: Game, feature: int, _: int, out: int) -> None:
    node = _root(game, feature)
    game.scratch.mark += 1
    for __ in range(node.size):
        append_if(game.values, out, node.cell, _mark_cell(game.scratch, node.cell))
        node = game.board.nodes[node.next]


@list_word("feature.tiles", is_in_order=False)
def feature_tiles(rules: Rules, game: Game, feature: int, _: int, out: int) -> None:
    node = _root(game, feature)
    game.scratch.mark += 1
    for __ in range(node.size):
        tile = game.board.cells[node.cell].tile
        append_if(game.values, out, tile, _mark_cell(game.scratch, game.things[tile].cell))
        node = game.board.nodes[node.next]


@list_word("feature.pieces")
def feature_pieces(rules: Rules, game: Game, member: int, _: int, out: int) -> None:
    feature, piece = feature_of(game.board, member), top_of(rules, game, rules.placed)
    while game.values[out] < game.board.nodes[feature].pieces:
        node = game.things[piece].node
        append_if(game.values, out, piece, node != NONE and feature_of(game.board, node) == feature)
        piece = game.things[piece].next


@word("count of feature.pieces")
def count_of_feature_pieces(rules: Rules, game: Game, feature: int, _: int) -> int:
    return _root(game, feature).pieces


@list_word("feature.holders")
def feature_holders(rules: Rules, game: Game, feature: int, _: int, out: int) -> None:
    for seat in each(_root(game, feature).holders):
        append(game.values, out, seat)


@word("count of feature.holders")
def count_of_feature_holders(rules: Rules, game: Game, feature: int, _: int) -> int:
    return count(_root(game, feature).holders)


@word("feature.finished")
def feature_finished(rules: Rules, game: Game, feature: int, _: int) -> int:
    return _root(game, feature).is_finished


@word("feature.open_ends")
def feature_open_ends(rules: Rules, game: Game, feature: int, _: int) -> int:
    return _root(game, feature).open_ends


@list_word("feature.ends", is_in_order=False)
def feature_ends(rules: Rules, game: Game, node: int, _: int, out: int) -> None:
    board, left = game.board, _root(game, node).open_ends
    while left:
        ends = count(bands_of(rules, board, node) & board.cells[board.nodes[node].cell].open_bands)
        append_if(game.values, out, node, ends > 0)
        node, left = board.nodes[node].next, left - ends


@list_word("feature.around", is_in_order=False)
def feature_around(rules: Rules, game: Game, feature: int, _: int, out: int) -> None:
    board, node = game.board, _root(game, feature)
    size = node.size
    game.scratch.mark += 1
    for __ in range(size):
        _mark_cell(game.scratch, node.cell)
        node = board.nodes[node.next]
    for __ in range(size):
        for step in rules.grid.around:
            near = cell_near(board, board.cells[node.cell], step)
            is_new = _mark_cell(game.scratch, near) & (board.cells[near].orientation != NONE)
            append_if(game.values, out, near, is_new)
        node = board.nodes[node.next]


@word("feature.empty around")
def feature_gaps(rules: Rules, game: Game, feature: int, _: int) -> int:
    """For the bots: how many more tiles could come around it."""
    board, scratch, node, gaps = game.board, game.scratch, _root(game, feature), 0
    scratch.mark += 1
    for __ in range(node.size):
        cell = board.cells[node.cell]
        for step in rules.grid.around:
            # An empty cell that touches only a corner is not among the cells yet.
            place = cell.place + step.place & GRID_SIZE - 1
            is_empty = board.cells[board.grid[place]].orientation == NONE
            is_there = is_on_board(rules.grid, cell.x + step.x, cell.y + step.y)
            gaps += is_empty & is_there & (scratch.place_marks[place] != scratch.mark)
            scratch.place_marks[place] = scratch.mark
        node = board.nodes[node.next]
    return gaps


@word("feature.symbol")
def feature_symbol(rules: Rules, game: Game, feature: int, symbol: int) -> int:
    node, symbols = _root(game, feature), 0
    for _ in range(node.size):
        symbols += rules.symbols[symbol][node.segment]
        node = game.board.nodes[node.next]
    return symbols


@word("piece.owner")
def piece_owner(rules: Rules, game: Game, piece: int, _: int) -> int:
    return game.things[piece].owner


@word("piece.strength")
def piece_strength(rules: Rules, game: Game, piece: int, _: int) -> int:
    return rules.pieces[game.things[piece].kind].strength


@word("piece.follower")
def piece_follower(rules: Rules, game: Game, piece: int, _: int) -> int:
    return game.things[piece].owner != NONE and rules.pieces[game.things[piece].kind].strength > 0


@word("piece.home")
def piece_home(rules: Rules, game: Game, piece: int, _: int) -> int:
    return game.things[piece].stack == game.things[piece].home


@word("piece.placed")
def piece_placed(rules: Rules, game: Game, piece: int, _: int) -> int:
    return game.things[piece].stack == rules.placed


@word("piece.tile")
def piece_tile(rules: Rules, game: Game, number: int, _: int) -> int:
    piece = game.things[number]
    return piece.carrier if piece.cell == NONE else game.board.cells[piece.cell].tile


@word("piece.segment")
def piece_segment(rules: Rules, game: Game, piece: int, _: int) -> int:
    return game.things[piece].node


@word("piece.carrier")
def piece_carrier(rules: Rules, game: Game, piece: int, _: int) -> int:
    return NONE if game.things[piece].cell == NONE else game.things[piece].carrier


@list_word("piece.pieces")
def piece_pieces(rules: Rules, game: Game, carrier: int, _: int, out: int) -> None:
    piece = top_of(rules, game, rules.placed)
    while game.values[out] < game.things[carrier].riders:
        append_if(game.values, out, piece, game.things[piece].carrier == carrier)
        piece = game.things[piece].next


@word("count of piece.pieces")
def count_of_piece_pieces(rules: Rules, game: Game, carrier: int, _: int) -> int:
    return game.things[carrier].riders
