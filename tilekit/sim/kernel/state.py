"""All that changes while a game is played."""

from tilekit.sim.jit.structs import (
    Array,
    Bits,
    Byte,
    Flag,
    Int,
    List,
    Long,
    Short,
    Struct,
    room,
    struct,
)
from tilekit.sim.kernel import sizes
from tilekit.sim.kernel.log import Log
from tilekit.sim.kernel.sizes import MOST_NODES, MOST_PLAYERS, MOST_SIDES, MOST_TILES

NOWHERE = 0
"""The cell that stands for all those that have not come beside a tile, or are off the board."""


@struct
class Cell(Struct):
    open_bands: Bits
    """The bands of the sides that face an empty cell."""
    touching_bands: Bits
    """The bands of the sides that face a tile."""
    x: Int
    y: Int
    place: Int
    """Where it is in the grid."""
    turn: Short
    """What lies here, or NONE."""
    first_node: Short
    across: Array[Short] = room(MOST_SIDES)
    """NOWHERE between two empty cells."""
    touching: Byte
    """The sides that have a tile across them."""
    has_watchers: Flag


@struct
class Node(Struct):
    """One segment of one laid tile. A feature is known by the node at its root."""

    parent: Short
    next: Short
    """The nodes of a feature form a ring."""
    cell: Short
    segment: Short
    terrain: Byte
    finish: Byte
    seat: Byte
    piece: Byte
    """What stands here, or NONE. The fields below describe the feature, and hold at its root."""
    size: Short
    pieces: Short
    open_ends: Int
    is_finished: Flag


@struct
class Change(Struct):
    """A feature as it was before the newest tile came."""

    feature: Short
    before: Node


@struct
class Board(Struct):
    last_bend: Byte
    has_whole: Flag
    """Whether any of the terrain that must stay connected has been laid."""
    open: List[Bits] = room(sizes.CELL_WORDS)
    """The empty cells that have neighbours enough."""
    changes: List[Change] = room(1024)
    cells: List[Cell] = room(sizes.MOST_CELLS)
    """In the order that they came beside a tile."""
    nodes: List[Node] = room(MOST_NODES)
    demands: List[Bits] = room(sizes.CELL_WORDS * MOST_SIDES * (sizes.MOST_EDGES + 2))
    """For each word of cells, a set for each side: the cells that have a tile across it. Then a
    set for each side and each sort of edge: the cells where that tile fits only such an edge."""
    grid: Array[Short] = room(sizes.GRID_SIZE)


@struct
class Stock(Struct):
    """The tiles that are not on the board."""

    drawn: Short
    taken: Short
    pile: List[Short] = room(MOST_TILES)
    """In drawing order, with those already taken."""
    set_aside: List[Short] = room(MOST_TILES)
    held: Array[List[Short]] = room(MOST_PLAYERS, MOST_TILES)
    """Each seat's hand, or else the market, with the oldest tile first."""


@struct
class Seat(Struct):
    score: Long
    round_score: Long
    rounds_won: Long
    in_hand: Array[Int] = room(sizes.MOST_PIECES)
    goods: Array[Int] = room(sizes.MOST_SYMBOLS)


@struct
class HeldBack(Struct):
    """What a `largest` row would pay if the round ended now."""

    size: Long
    seats: Bits
    points: Array[Long] = room(MOST_PLAYERS)


@struct
class Progress(Struct):
    seat: Byte
    starter: Byte
    phase: Byte
    may_draw: Flag
    round_is_over: Flag
    is_over: Flag
    placements: Int
    round: Long
    moves: Long


@struct
class Options(Struct):
    """Some of the mover's placements: cells for one turn of a tile, or nodes for a piece."""

    places: Bits
    first_place: Short
    turn: Short


@struct
class Claim(Struct):
    node: Short
    piece: Byte


@struct
class Stake(Struct):
    """What one seat has in the feature or the goods being scored."""

    strength: Long
    pieces: Short
    node: Short


@struct
class Bucket(Struct):
    """A stretch of the pile, for the tiles whose keys are nearly equal."""

    start: Short
    size: Short


@struct
class Desk(Struct):
    """Room to work in. Nothing here outlasts a move."""

    mark: Long
    """Whatever bears the newest mark has been counted."""
    stakeholders: Bits
    stakes: Array[Stake] = room(MOST_PLAYERS)
    offer: List[Short] = room(MOST_TILES)
    claims: List[Claim] = room(sizes.MOST_SEGMENTS * sizes.MOST_PIECES)
    features: List[Short] = room(MOST_NODES)
    """Those waiting to be scored."""
    members: List[Short] = room(MOST_NODES)
    """The nodes being scored."""
    touching: List[Short] = room(MOST_NODES)
    values: List[Long] = room(sizes.MOST_VALUES)
    cell_marks: Array[Long] = room(sizes.MOST_CELLS)
    node_marks: Array[Long] = room(MOST_NODES)
    keys: Array[Long] = room(MOST_TILES)
    buckets: Array[Bucket] = room(MOST_TILES)


@struct
class Game(Struct):
    now: Progress
    seats: List[Seat] = room(MOST_PLAYERS)
    held_back: Array[HeldBack] = room(sizes.MOST_ROWS)
    pieces: List[Short] = room(MOST_NODES)
    """The nodes that have a piece, in the order placed."""
    reached: Array[List[Bits]] = room(MOST_PLAYERS, sizes.NODE_WORDS)
    """While pieces spread, the empty nodes that join each seat's own."""
    stock: Stock
    desk: Desk
    board: Board
    options: List[Options] = room(MOST_TILES * MOST_SIDES * sizes.CELL_WORDS)
    log: Log
