"""The empty cells that a feature faces, and the kinds of tile that could fill each.

A tried tile leaves the frontier as it was, so these look at the grid itself.
"""

from tilekit.sim.jit.bits import WORD, each, has, signed, unsigned
from tilekit.sim.jit.chance import branch, mix
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.jit.structs import Array, Bits, Byte, Int, List, Long, Short, Struct, room, struct
from tilekit.sim.kernel.board import is_on_board
from tilekit.sim.kernel.rules import NEVER, SIDE_BANDS, SURROUNDED, Node, Offset, Orientation, Rules
from tilekit.sim.kernel.sizes import GRID_ROW, GRID_SIZE, MOST_BANDS, MOST_SIDES, NONE
from tilekit.sim.kernel.state import Board, Cell, Map

MOST_GAPS = 12
_HASH_FACTOR = 0x2545F4914F6CDD1D
REMEMBERED = 2**14


@struct
class Gap(Struct):
    bands: Bits
    """Where the feature runs into it, as a tile on it would number them."""
    open_bands: Bits
    place: Int
    x: Int
    y: Int
    touching: Byte
    across: Array[Short] = room(MOST_SIDES)


@struct
class Fillers(Struct):
    """Sets of kinds of tile."""

    key: Long
    fitting: Bits
    reaching: Bits
    """Those that can carry the feature on to some wanted bands."""
    stopping: Bits
    """Those that can keep it from them."""


@struct
class Gaps(Struct):
    faced: List[Gap] = room(MOST_GAPS)
    remembered: Array[Fillers] = room(REMEMBERED)


@inlined
def is_confined(root: Node) -> bool:
    """Whether a feature has few open ends. One with more is taken to have room enough."""
    return root.open_ends <= (
        MOST_GAPS // 3 if root.holders and root.finish == NEVER else MOST_GAPS
    )


@inlined
def find_gaps(rules: Rules, board: Board, gaps: Gaps, feature: int) -> None:
    gaps.faced.clear()
    root, number = board.nodes[feature], feature
    left = root.open_ends if is_confined(root) else 0
    while left:
        cell = board.cells[board.nodes[number].cell]
        tile = rules.orientations[cell.orientation]
        for band in each(tile.bands[number - cell.first_node] & cell.open_bands):
            side, left = band // MOST_BANDS, left - 1
            position = bands_on(rules, cell, side) - 1 - (band - side * MOST_BANDS)
            bands = 1 << rules.grid.opposite[side] * MOST_BANDS + position
            _add(rules, board, gaps, cell, rules.grid.around[side], bands)
        number = board.nodes[number].next
    if root.finish == SURROUNDED:
        _add_those_around(rules, board, gaps, feature)


@not_inlined
def _add_those_around(rules: Rules, board: Board, gaps: Gaps, number: int) -> None:
    for _ in range(board.nodes[number].size):
        cell = board.cells[board.nodes[number].cell]
        for step in rules.grid.around:
            is_empty = cell_on(board, cell.place + step.place).orientation == NONE
            is_there = is_on_board(rules.grid, cell.x + step.x, cell.y + step.y)
            if is_empty and is_there and len(gaps.faced) < MOST_GAPS:
                _add(rules, board, gaps, cell, step, 0)
        number = board.nodes[number].next


@inlined
def likely_bounds(rules: Rules, own: Map) -> tuple[int, int, int, int]:
    """A map that must fit a span is expected to fill the one that lies nearest to the middle."""
    columns, rows = rules.laying.columns, rules.laying.rows
    if columns == GRID_ROW:
        return -GRID_SIZE, GRID_SIZE, -GRID_SIZE, GRID_SIZE
    left = max(own.left, min(-(columns // 2), own.right - columns + 1))
    top = max(own.top, min(-(rows // 2), own.bottom - rows + 1))
    return left, left + columns - 1, top, top + rows - 1


@inlined
def cell_on(board: Board, place: int) -> Cell:
    return board.cells[board.grid[place & GRID_SIZE - 1]]


@inlined
def bands_on(rules: Rules, cell: Cell, side: int) -> int:
    """How many a side of a laid tile has."""
    return rules.edges[rules.orientations[cell.orientation].edges[side]].bands


@inlined
def node_at(rules: Rules, cell: Cell, side: int, position: int) -> int:
    """The one that has a band on a side of a laid tile."""
    tile = rules.orientations[cell.orientation]
    return cell.first_node + tile.segment_at[side * MOST_BANDS + position]


@inlined
def _add(rules: Rules, board: Board, gaps: Gaps, cell: Cell, step: Offset, bands: int) -> None:
    grid, place, x, y = rules.grid, cell.place + step.place, cell.x + step.x, cell.y + step.y
    left, right, top, bottom = likely_bounds(rules, board.maps[cell.seat])
    if not (left <= x <= right and top <= y <= bottom):
        return
    for gap in gaps.faced:
        if gap.place == place:
            gap.bands |= bands
            return
    gap, touching, open_bands = gaps.faced.grow(), 0, 0
    for side in range(grid.sides):
        near = grid.around[side]
        gap.across[side] = board.grid[place + near.place & GRID_SIZE - 1]
        is_laid = board.cells[gap.across[side]].orientation != NONE
        is_open = not is_laid
        if grid.is_bounded or rules.laying.columns < GRID_ROW:
            is_open &= (left <= x + near.x <= right) & (top <= y + near.y <= bottom)
            is_open &= is_on_board(grid, x + near.x, y + near.y)
        touching |= is_laid << side
        open_bands |= SIDE_BANDS * is_open << side * MOST_BANDS
    gap.bands, gap.place, gap.x, gap.y = bands, place, x, y
    gap.touching, gap.open_bands = touching, open_bands


@inlined
def fillers_of(rules: Rules, board: Board, gaps: Gaps, gap: Gap, wanted: int) -> Fillers:
    """Gaps that look alike have the same, so they are remembered."""
    key, meeting = rules.number, gap.bands | wanted & ~gap.open_bands
    for side in each(gap.touching):
        near, back = _tile_across(rules, board, gap, side), rules.grid.opposite[side]
        meets = meeting >> side * MOST_BANDS & SIDE_BANDS != 0
        is_told_apart = meets | (near.binds[back] == rules.grid.wild)
        look = near.edges[back] if is_told_apart else ~near.makes[back]
        key = signed(unsigned(key) * unsigned(_HASH_FACTOR) + unsigned(look * MOST_SIDES + side))
    key = branch(key ^ mix(gap.bands), wanted)
    fillers = gaps.remembered[key & REMEMBERED - 1]
    if fillers.key != key:
        fillers.key = key
        _try_every_kind(rules, board, gap, wanted, fillers)
    return fillers


@inlined
def _tile_across(rules: Rules, board: Board, gap: Gap, side: int) -> Orientation:
    return rules.orientations[board.cells[gap.across[side]].orientation]


@not_inlined
def _try_every_kind(rules: Rules, board: Board, gap: Gap, wanted: int, fillers: Fillers) -> None:
    fillers.fitting = fillers.reaching = fillers.stopping = 0
    for kind in range(min(rules.judging.kinds, WORD)):
        for turned in range(kind * MOST_SIDES, kind * MOST_SIDES + rules.tiles[kind].rotations):
            for mate in rules.orientations[turned].mates:
                reached = _bands_reached(rules, board, gap, rules.orientations[mate.orientation])
                if reached != NONE:
                    fillers.fitting |= 1 << kind
                    fillers.reaching |= (reached & wanted != 0) << kind
                    fillers.stopping |= (reached & wanted == 0) << kind


@compiled
def _bands_reached(rules: Rules, board: Board, gap: Gap, tile: Orientation) -> int:
    """By the feature, once a tile fills the gap. NONE if its sides don't fit."""
    reached = 0
    for side in each(gap.touching):
        near, back = _tile_across(rules, board, gap, side), rules.grid.opposite[side]
        is_wild = near.binds[back] == rules.grid.wild or tile.needs[side] == side
        if not is_wild and near.makes[back] != tile.needs[side]:
            return NONE
        joined = rules.edges[tile.edges[side]].joins[near.edges[back]] << side * MOST_BANDS
        for band in each(joined):
            reached |= tile.bands[tile.segment_at[band]] * has(gap.bands, band)
    return reached
