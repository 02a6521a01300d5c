"""The feature graph, as a union-find over the nodes."""

from tilekit.sim.jit.bits import count, each, has
from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.kernel.board import (
    about_to_change_cell,
    cell_near,
    empty_around,
    face,
    watch_around,
)
from tilekit.sim.kernel.rules import CLOSED, SURROUNDED, Node, Rules
from tilekit.sim.kernel.sizes import MOST_BANDS, MOST_NODES, NONE
from tilekit.sim.kernel.state import Board, Cell, Game


@inlined
def feature_of(board: Board, node: int) -> int:
    node = board.nodes[board.nodes[node].parent].parent  # Nearly always far enough.
    while board.nodes[node].parent != node:
        node = board.nodes[node].parent
    return node


@inlined
def about_to_change(game: Game, node: int) -> Node:
    if game.journal.is_kept:
        change = game.journal.nodes.grow()
        change.node, change.before = node, game.board.nodes[node]
    return game.board.nodes[node]


@inlined
def attach(rules: Rules, game: Game, index: int, orientation: int) -> None:
    """Join a tile to the features at a cell, and list those that it finishes."""
    board, finished = game.board, len(game.finished)
    cell = board.cells[index]
    cell.orientation, cell.first_node = orientation, len(board.nodes)
    cell.has_watchers = rules.orientations[orientation].watchers != 0
    _add_nodes(rules, board, index)
    for side in each(cell.touching):
        _meet(rules, game, cell, side)
        face(about_to_change_cell(game, cell.across[side]), rules.grid.opposite[side], index)
    tile = rules.orientations[orientation]
    for segment in each(tile.closers):
        _finish_if_closed(game, cell.first_node + segment)
    if rules.laying.sides_may_differ:
        _finish_neighbours(rules, game, cell)
    if cell.has_watchers:
        watch_around(rules.grid, board, cell)
    if board.watched[cell.place] == board.number:
        _tell_watchers(rules, game, cell)
        for step in rules.grid.around:
            near = board.cells[cell_near(board, cell, step)]
            if near.has_watchers:
                _tell_watchers(rules, game, near)
    if len(game.finished) > finished + 1:
        _put_in_order(game, cell, finished)


@inlined
def _add_nodes(rules: Rules, board: Board, index: int) -> None:
    cell = board.cells[index]
    tile, first = rules.orientations[cell.orientation], cell.first_node
    board.nodes.length += tile.segments
    for number in range(tile.segments):
        board.nodes[first + number] = rules.segments[tile.first_segment + number].node
        node = board.nodes[first + number]
        node.parent = node.next = first + number
        node.cell, node.open_ends = index, count(tile.bands[number] & cell.open_bands)


@inlined
def _meet(rules: Rules, game: Game, cell: Cell, side: int) -> None:
    """Close each band of the neighbour across a side, and join those that face their like."""
    board = game.board
    neighbour, back = board.cells[cell.across[side]], rules.grid.opposite[side]
    ours, theirs = rules.orientations[cell.orientation], rules.orientations[neighbour.orientation]
    edge = rules.edges[theirs.edges[back]]
    joining = edge.joins[ours.edges[side]]
    for position in range(edge.bands):
        met = neighbour.first_node + theirs.segment_at[back * MOST_BANDS + position]
        feature = feature_of(board, met)
        about_to_change(game, feature).open_ends -= 1
        if has(joining, position):
            segment = ours.segment_at[side * MOST_BANDS + edge.bands - 1 - position]
            _merge(board, feature, feature_of(board, cell.first_node + segment))


@inlined
def _merge(board: Board, one: int, other: int) -> None:
    if one == other:
        return
    kept, absorbed = board.nodes[min(one, other)], board.nodes[max(one, other)]
    absorbed.parent = min(one, other)
    kept.next, absorbed.next = absorbed.next, kept.next
    kept.size += absorbed.size
    kept.pieces += absorbed.pieces
    kept.holders |= absorbed.holders
    kept.open_ends += absorbed.open_ends


@compiled
def _finish_neighbours(rules: Rules, game: Game, cell: Cell) -> None:
    """A side that doesn't match closes the neighbour's segments without joining them."""
    for side in each(cell.touching):
        near = game.board.cells[cell.across[side]]
        for segment in range(rules.orientations[near.orientation].segments):
            _finish_if_closed(game, near.first_node + segment)


@inlined
def _finish_if_closed(game: Game, node: int) -> None:
    feature = feature_of(game.board, node)
    root = game.board.nodes[feature]
    if (root.open_ends == 0) & (root.finish == CLOSED) & (not root.is_finished):
        root.is_finished = True
        game.finished.append(feature)


@compiled
def _tell_watchers(rules: Rules, game: Game, cell: Cell) -> None:
    for segment in each(rules.orientations[cell.orientation].watchers):
        feature = feature_of(game.board, cell.first_node + segment)
        root = about_to_change(game, feature)
        may_finish = root.finish == SURROUNDED and not root.is_finished
        if may_finish and _is_surrounded(rules, game.board, feature):
            root.is_finished = True
            game.finished.append(feature)


@compiled
def _is_surrounded(rules: Rules, board: Board, feature: int) -> bool:
    node = board.nodes[feature]
    for _ in range(node.size):
        if empty_around(rules.grid, board, board.cells[node.cell]):
            return False
        node = board.nodes[node.next]
    return True


@compiled
def _put_in_order(game: Game, cell: Cell, first: int) -> None:
    """Those on the tile itself in its own order, and then any others from the oldest."""
    finished = game.finished
    for last in range(first + 1, len(finished)):
        place = last
        while place > first and _rank(game.board, cell, finished[place - 1]) > _rank(
            game.board, cell, finished[place]
        ):
            finished[place - 1], finished[place] = finished[place], finished[place - 1]
            place -= 1


@compiled
def _rank(board: Board, cell: Cell, feature: int) -> int:
    for node in range(cell.first_node, len(board.nodes)):
        if feature_of(board, node) == feature:
            return node
    return MOST_NODES + feature


@compiled
def join_afresh(rules: Rules, game: Game) -> None:
    """Once a tile has left the board. Its nodes have no cell, and stay apart."""
    board = game.board
    for number in range(len(board.nodes)):
        node = about_to_change(game, number)
        node.parent = node.next = number
        node.size, node.pieces, node.holders, node.is_finished = 1, 0, 0, False
        if node.cell != NONE:
            node.open_ends = count(
                bands_of(rules, board, number) & board.cells[node.cell].open_bands
            )
    for number in range(len(board.nodes)):
        if board.nodes[number].cell == NONE:
            continue
        for band in each(joining_bands(rules, board, number)):
            joined = node_across(rules, board, number, band)
            if joined != NONE:
                _merge(board, feature_of(board, number), feature_of(board, joined))
    for number in range(len(board.nodes)):
        root = board.nodes[number]
        if root.parent == number and root.cell != NONE:
            is_closed = root.finish == CLOSED and root.open_ends == 0
            root.is_finished = is_closed or (
                root.finish == SURROUNDED and _is_surrounded(rules, board, number)
            )


@compiled
def bands_of(rules: Rules, board: Board, node: int) -> int:
    cell = board.cells[board.nodes[node].cell]
    return rules.orientations[cell.orientation].bands[node - cell.first_node]


@compiled
def joining_bands(rules: Rules, board: Board, node: int) -> int:
    """Those of a node's bands that face a tile."""
    return bands_of(rules, board, node) & board.cells[board.nodes[node].cell].touching_bands


@inlined
def node_across(rules: Rules, board: Board, node: int, band: int) -> int:
    """The node that one of a node's `joining_bands` joins, or NONE."""
    cell, side = board.cells[board.nodes[node].cell], band // MOST_BANDS
    neighbour = board.cells[cell.across[side]]
    position, back = band - side * MOST_BANDS, rules.grid.opposite[side]
    edge = rules.edges[rules.orientations[cell.orientation].edges[side]]
    theirs = rules.orientations[neighbour.orientation]
    if not has(edge.joins[theirs.edges[back]], position):
        return NONE
    return neighbour.first_node + theirs.segment_at[back * MOST_BANDS + edge.bands - 1 - position]
