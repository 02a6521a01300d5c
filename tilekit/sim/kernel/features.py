"""The feature graph, as a union-find over the nodes. The newest tile can be taken back."""

from tilekit.sim.jit.bits import count, each, has
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.kernel.board import cell_near, empty_around
from tilekit.sim.kernel.rules import CLOSED, SURROUNDED, Rules
from tilekit.sim.kernel.sizes import MOST_BANDS, NONE
from tilekit.sim.kernel.state import Board, Cell, Game


@compiled
def feature_of(board: Board, node: int) -> int:
    node = board.nodes[board.nodes[node].parent].parent  # Nearly always far enough.
    while board.nodes[node].parent != node:
        node = board.nodes[node].parent
    return node


@compiled
def attach(rules: Rules, game: Game, index: int, turn: int) -> None:
    """Join a tile to the features at a cell, and put those that it finishes on the desk."""
    board = game.board
    cell = board.cells[index]
    cell.turn, cell.first_node = turn, len(board.nodes)
    cell.has_watchers = rules.turns[turn].watchers != 0
    board.changes.clear()
    _add_nodes(rules, board, index)
    for side in each(cell.touching):
        _meet(rules, board, cell, side)
    game.desk.features.clear()
    _finish_closed(rules, game, cell)
    if rules.has_watchers:
        _tell_watchers(rules, game, cell)
        for step in rules.grid.around:
            near = board.cells[cell_near(board, cell, step)]
            if near.has_watchers:
                _tell_watchers(rules, game, near)


@compiled
def detach(board: Board, index: int) -> None:
    """Undo `attach`."""
    for age in range(len(board.changes)):
        change = board.changes[len(board.changes) - 1 - age]
        board.nodes[change.feature] = change.before
    cell = board.cells[index]
    board.nodes.length = cell.first_node
    cell.turn, cell.has_watchers = NONE, False


@compiled
def _add_nodes(rules: Rules, board: Board, index: int) -> None:
    cell = board.cells[index]
    turn = rules.turns[cell.turn]
    for number in range(turn.segments):
        segment, node = rules.segments[turn.first_segment + number], board.nodes.grow()
        node.parent = node.next = cell.first_node + number
        node.cell, node.segment = index, turn.first_segment + number
        node.terrain, node.finish = segment.terrain, segment.finish
        node.seat = node.piece = NONE
        node.size, node.pieces, node.is_finished = 1, 0, False
        node.open_ends = count(turn.bands[number] & cell.open_bands)


@compiled
def _meet(rules: Rules, board: Board, cell: Cell, side: int) -> None:
    """Close each band of the neighbour across a side, and join those that face their like."""
    neighbour, back = board.cells[cell.across[side]], rules.grid.opposite[side]
    ours, theirs = rules.turns[cell.turn], rules.turns[neighbour.turn]
    edge = rules.edges[theirs.edges[back]]
    joining = edge.joins[ours.edges[side]]
    for position in range(edge.bands):
        met = neighbour.first_node + theirs.segment_at[back * MOST_BANDS + position]
        feature = _about_to_change(board, met)
        board.nodes[feature].open_ends -= 1
        if has(joining, position):
            segment = ours.segment_at[side * MOST_BANDS + edge.bands - 1 - position]
            _merge(board, feature, feature_of(board, cell.first_node + segment))


@compiled
def _about_to_change(board: Board, node: int) -> int:
    feature, change = feature_of(board, node), board.changes.grow()
    change.feature, change.before = feature, board.nodes[feature]
    return feature


@compiled
def _merge(board: Board, one: int, other: int) -> None:
    if one == other:
        return
    root = one if board.nodes[one].size >= board.nodes[other].size else other
    kept, absorbed = board.nodes[root], board.nodes[one + other - root]
    absorbed.parent = root
    kept.next, absorbed.next = absorbed.next, kept.next
    kept.size += absorbed.size
    kept.pieces += absorbed.pieces
    kept.open_ends += absorbed.open_ends


@compiled
def _finish_closed(rules: Rules, game: Game, cell: Cell) -> None:
    for node in range(cell.first_node, len(game.board.nodes)):
        _finish_if_closed(game, node)
    if rules.laying.sides_may_differ:
        for change in game.board.changes:
            _finish_if_closed(game, change.feature)


@compiled
def _finish_if_closed(game: Game, node: int) -> None:
    feature = feature_of(game.board, node)
    root = game.board.nodes[feature]
    if (root.open_ends == 0) & (root.finish == CLOSED) & (not root.is_finished):
        root.is_finished = True
        game.desk.features.append(feature)


@compiled
def _tell_watchers(rules: Rules, game: Game, cell: Cell) -> None:
    for segment in each(rules.turns[cell.turn].watchers):
        feature = _about_to_change(game.board, cell.first_node + segment)
        root = game.board.nodes[feature]
        may_finish = root.finish == SURROUNDED and not root.is_finished
        if may_finish and _is_surrounded(rules, game.board, feature):
            root.is_finished = True
            game.desk.features.append(feature)


@compiled
def _is_surrounded(rules: Rules, board: Board, feature: int) -> bool:
    node = board.nodes[feature]
    for _ in range(node.size):
        if empty_around(rules.grid, board, board.cells[node.cell]):
            return False
        node = board.nodes[node.next]
    return True


@compiled
def bands_of(rules: Rules, board: Board, node: int) -> int:
    cell = board.cells[board.nodes[node].cell]
    return rules.turns[cell.turn].bands[node - cell.first_node]


@compiled
def node_across(rules: Rules, board: Board, node: int, band: int) -> int:
    """The node that one of a node's bands joins, or NONE."""
    cell, side = board.cells[board.nodes[node].cell], band // MOST_BANDS
    neighbour = board.cells[cell.across[side]]
    if neighbour.turn == NONE:
        return NONE
    position, back = band - side * MOST_BANDS, rules.grid.opposite[side]
    edge, theirs = rules.edges[rules.turns[cell.turn].edges[side]], rules.turns[neighbour.turn]
    if not has(edge.joins[theirs.edges[back]], position):
        return NONE
    return neighbour.first_node + theirs.segment_at[back * MOST_BANDS + edge.bands - 1 - position]
