"""What each built-in word means, as engine/words.py defines it. See operations.py."""

from tilekit.model.ruleset import COUNTER_LIMIT
from tilekit.sim.jit.bits import count, each, has
from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.kernel.board import cell_near, is_on_board
from tilekit.sim.kernel.features import bands_of, feature_of, joining_bands, node_across
from tilekit.sim.kernel.operations import append, append_if, list_word, word
from tilekit.sim.kernel.rules import Node, Rules
from tilekit.sim.kernel.sizes import GRID_SIZE, MOST_PIECES, NONE
from tilekit.sim.kernel.standings import seat_after
from tilekit.sim.kernel.state import Game, Scratch
from tilekit.sim.kernel.stock import top_of

HEX_SIDES = 6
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


@list_word("seating")
def seating(rules: Rules, game: Game, _: int, __: int, out: int) -> None:
    for seat in range(rules.players):
        append(game.values, out, seat)


@word("distance")
def distance(rules: Rules, game: Game, one: int, other: int) -> int:
    cells = game.board.cells
    x, y = cells[one].x - cells[other].x, cells[one].y - cells[other].y
    return max(abs(x), abs(y), abs(x + y)) if rules.grid.sides == HEX_SIDES else abs(x) + abs(y)


@word("in_line")
def in_line(rules: Rules, game: Game, one: int, other: int) -> int:
    cells = game.board.cells
    x, y = cells[one].x - cells[other].x, cells[one].y - cells[other].y
    return x == 0 or y == 0 or (rules.grid.sides == HEX_SIDES and x + y == 0)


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
    return seat_after(rules, seat)


@list_word("seat.rivals")
def seat_rivals(rules: Rules, game: Game, seat: int, _: int, out: int) -> None:
    rival = seat_after(rules, seat)
    while rival != seat:
        append(game.values, out, rival)
        rival = seat_after(rules, rival)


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


@list_word("board.cells")
def board_cells(rules: Rules, game: Game, _: int, __: int, out: int) -> None:
    tile = top_of(rules, game, rules.laid)
    while tile < rules.first_stack:
        append(game.values, out, game.things[tile].cell)
        tile = game.things[tile].next


@list_word("board.segments", sifts=True)
def board_segments(rules: Rules, game: Game, _: int, terrains: int, out: int) -> None:
    if count(terrains) > 1:
        for node in range(len(game.board.nodes)):
            game.values[out + 1 + node] = node
        game.values[out] = len(game.board.nodes)
        return
    tile = top_of(rules, game, rules.laid)
    while tile < rules.first_stack:
        if rules.tiles[game.things[tile].kind].terrains & terrains:
            cell = game.board.cells[game.things[tile].cell]
            for node in range(
                cell.first_node, cell.first_node + rules.orientations[cell.orientation].segments
            ):
                append_if(game.values, out, node, has(terrains, game.board.nodes[node].terrain))
        tile = game.things[tile].next


@list_word("board.features", sifts=True)
def board_features(rules: Rules, game: Game, _: int, terrains: int, out: int) -> None:
    for number in range(len(game.board.nodes)):
        node = game.board.nodes[number]
        append_if(game.values, out, number, (node.parent == number) & has(terrains, node.terrain))


@word("tile.kind", "piece.kind")
def kind(rules: Rules, game: Game, thing: int, _: int) -> int:
    return game.things[thing].kind


@word("tile.cell", "piece.cell")
def cell_of(rules: Rules, game: Game, thing: int, _: int) -> int:
    return game.things[thing].cell


@word("tile.matches")
def tile_matches(rules: Rules, game: Game, tile: int, _: int) -> int:
    if game.things[tile].cell == NONE:
        return 0
    cell, matches = game.board.cells[game.things[tile].cell], 0
    for side in each(cell.touching):
        theirs = rules.orientations[game.board.cells[cell.across[side]].orientation]
        ours = rules.edges[rules.orientations[cell.orientation].edges[side]]
        matches += ours.match == theirs.edges[rules.grid.opposite[side]]
    return matches


@word("tile.symbol")
def tile_symbol(rules: Rules, game: Game, tile: int, symbol: int) -> int:
    return rules.tiles[game.things[tile].kind].symbols[symbol]


@word("tile.in_group")
def tile_in_group(rules: Rules, game: Game, tile: int, group: int) -> int:
    return rules.tiles[game.things[tile].kind].group == group


@word("tile.shows")
def tile_shows(rules: Rules, game: Game, tile: int, terrain: int) -> int:
    return has(rules.tiles[game.things[tile].kind].terrains, terrain)


@word("cell.tile")
def cell_tile(rules: Rules, game: Game, cell: int, _: int) -> int:
    return game.board.cells[cell].tile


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
        append_if(game.values, out, tile, _mark_cell(game.scratch, node.cell))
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


@word("feature.gaps")
def feature_gaps(rules: Rules, game: Game, feature: int, _: int) -> int:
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


@word("piece.segment")
def piece_segment(rules: Rules, game: Game, piece: int, _: int) -> int:
    return game.things[piece].node


@word("piece.carrier")
def piece_carrier(rules: Rules, game: Game, piece: int, _: int) -> int:
    return game.things[piece].carrier


@list_word("piece.pieces")
def piece_pieces(rules: Rules, game: Game, carrier: int, _: int, out: int) -> None:
    piece = top_of(rules, game, rules.placed)
    while game.values[out] < game.things[carrier].riders:
        append_if(game.values, out, piece, game.things[piece].carrier == carrier)
        piece = game.things[piece].next


@word("count of piece.pieces")
def count_of_piece_pieces(rules: Rules, game: Game, carrier: int, _: int) -> int:
    return game.things[carrier].riders
