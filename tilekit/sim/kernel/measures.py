"""Reading a formula's names off the nodes on the desk: a feature's, a tile's, or just one."""

from tilekit.sim.jit.bits import count, each
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.kernel.board import cell_near
from tilekit.sim.kernel.features import bands_of, feature_of
from tilekit.sim.kernel.rules import (
    AROUND,
    MATCHES,
    NEIGHBOURS,
    OPEN_ENDS,
    SYMBOL,
    TILES,
    TOUCHING,
    Measure,
    Rules,
)
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Board, Cell, Desk, Game


@compiled
def gather_feature(game: Game, feature: int) -> None:
    nodes, members, node = game.board.nodes, game.desk.members, feature
    members.length = nodes[feature].size
    for index in range(len(members)):
        members[index] = node
        node = nodes[node].next


@compiled
def gather_nodes(desk: Desk, first: int, last: int) -> None:
    desk.members.clear()
    for node in range(first, last):
        desk.members.append(node)


@compiled
def gather_held_features(game: Game) -> None:
    desk = game.desk
    desk.features.clear()
    desk.mark += 1
    for node in game.pieces:
        feature = feature_of(game.board, node)
        if mark_node(desk, feature):
            desk.features.append(feature)


@compiled
def mark_node(desk: Desk, node: int) -> bool:
    """Mark a node, and say whether it was unmarked."""
    is_new = desk.node_marks[node] != desk.mark
    desk.node_marks[node] = desk.mark
    return is_new


@compiled
def _mark_cell(desk: Desk, cell: int) -> bool:
    is_new = desk.cell_marks[cell] != desk.mark
    desk.cell_marks[cell] = desk.mark
    return is_new


@compiled
def read(rules: Rules, game: Game, measures: int) -> None:
    """Put these measures among the desk's values. `pieces` is for whoever knows the scorer."""
    if measures & rules.touching_measures:
        _gather_touching(rules, game)
    for index in each(measures):
        game.desk.values[index] = _reading(rules, game, rules.measures[index])


@compiled
def _reading(rules: Rules, game: Game, measure: Measure) -> int:
    board, desk = game.board, game.desk
    if measure.kind == TILES:
        return _tiles(board, desk)
    if measure.kind == SYMBOL:
        return symbols_gathered(rules, game, measure.subject)
    if measure.kind >= TOUCHING:
        return touching(rules, game, measure, measure.only_finished)
    if measure.kind == AROUND:
        return _around(rules, board, desk)
    if measure.kind == OPEN_ENDS:
        return _open_ends(rules, board, desk)
    cell = board.cells[board.nodes[desk.members[0]].cell]
    if measure.kind == MATCHES:
        return _matches(rules, board, cell)
    return count(cell.touching) if measure.kind == NEIGHBOURS else 0


@compiled
def _tiles(board: Board, desk: Desk) -> int:
    desk.mark += 1
    tiles = 0
    for node in desk.members:
        tiles += _mark_cell(desk, board.nodes[node].cell)
    return tiles


@compiled
def symbols_gathered(rules: Rules, game: Game, symbol: int) -> int:
    symbols = 0
    for node in game.desk.members:
        symbols += rules.symbols[symbol][game.board.nodes[node].segment]
    return symbols


@compiled
def _around(rules: Rules, board: Board, desk: Desk) -> int:
    _tiles(board, desk)  # Marks the feature's own cells, which don't count.
    around = 0
    for node in desk.members:
        for step in rules.grid.around:
            near = cell_near(board, board.cells[board.nodes[node].cell], step)
            around += _mark_cell(desk, near) & (board.cells[near].turn != NONE)
    return around


@compiled
def _open_ends(rules: Rules, board: Board, desk: Desk) -> int:
    ends = 0
    for node in desk.members:
        ends += count(bands_of(rules, board, node) & board.cells[board.nodes[node].cell].open_bands)
    return ends


@compiled
def _matches(rules: Rules, board: Board, cell: Cell) -> int:
    matches = 0
    for side in each(cell.touching):
        theirs = rules.turns[board.cells[cell.across[side]].turn].edges[rules.grid.opposite[side]]
        matches += rules.edges[rules.turns[cell.turn].edges[side]].match == theirs
    return matches


@compiled
def _gather_touching(rules: Rules, game: Game) -> None:
    board, desk = game.board, game.desk
    desk.touching.clear()
    desk.mark += 1
    mark_node(desk, feature_of(board, desk.members[0]))
    for node in desk.members:
        for segment in each(rules.segments[board.nodes[node].segment].borders):
            feature = feature_of(board, board.cells[board.nodes[node].cell].first_node + segment)
            desk.touching.append(feature)
            desk.touching.length -= not mark_node(desk, feature)


@compiled
def touching(rules: Rules, game: Game, measure: Measure, only_finished: bool) -> int:
    """Count among the features that `read` has found beside the nodes on the desk."""
    total = 0
    for feature in game.desk.touching:
        root = game.board.nodes[feature]
        counts = root.is_finished | (not only_finished)
        if measure.kind == TOUCHING:
            total += counts & (root.terrain == measure.subject)
        elif counts:
            total += _symbols_in(rules, game.board, feature, measure.subject)
    return total


@compiled
def _symbols_in(rules: Rules, board: Board, feature: int, symbol: int) -> int:
    symbols, node = 0, board.nodes[feature]
    for _ in range(node.size):
        symbols += rules.symbols[symbol][node.segment]
        node = board.nodes[node.next]
    return symbols


@compiled
def read_goods(rules: Rules, game: Game, measures: int, seat: int) -> None:
    for index in each(measures):
        game.desk.values[index] = game.seats[seat].goods[rules.measures[index].subject]
