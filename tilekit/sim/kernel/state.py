"""All that changes while a game is played."""

from tilekit.language.program import MOST_TO_SPLIT
from tilekit.language.words import MOST_CELLS_OF_A_TILE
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
from tilekit.sim.kernel.rules import ESTIMATES, Node, Thing
from tilekit.sim.kernel.sizes import MOST_DEALT, MOST_NODES, MOST_PLAYERS, MOST_SIDES

MOST_CHANGES = 2**16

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
    orientation: Short
    """What lies here, or NONE."""
    tile: Int
    mate: Short
    """The next cell of that tile, or NONE."""
    first_node: Short
    across: Array[Short] = room(MOST_SIDES)
    """NOWHERE between two empty cells."""
    touching: Byte
    """The sides that have a tile across them."""
    has_watchers: Flag
    seat: Byte
    """Whose board it is on. A shared one is the first seat's, and a spare cell is NONE's."""


@struct
class Map(Struct):
    """The tiles on one board. Where they are laid simply, the first five aren't kept up."""

    left: Int
    right: Int
    top: Int
    bottom: Int
    """No tile may go beyond these, if the map is to fit its span."""
    cells: Int
    next_cell: Short
    end_of_word: Short
    """The spare cells that it has."""
    last_bend: Byte
    has_whole: Flag
    """Whether any of the terrain that must stay connected has been laid."""


@struct
class Board(Struct):
    """All the boards, in one grid."""

    number: Long
    """It rises whenever the board is cleared, which clears `watched` too."""
    maps: List[Map] = room(MOST_PLAYERS)
    open: List[Bits] = room(sizes.CELL_WORDS)
    """The empty cells that have neighbours enough."""
    owners: List[Byte] = room(sizes.CELL_WORDS)
    """For each word of cells, the seat on whose board they are."""
    cells: List[Cell] = room(sizes.MOST_CELLS)
    """Each board's are in the order that they came beside a tile."""
    nodes: List[Node] = room(MOST_NODES)
    demands: List[Bits] = room(sizes.CELL_WORDS * MOST_SIDES * (2 * sizes.MOST_EDGES + 8))
    """For each word of cells, a set for each side: the cells that have a tile across it. Then a
    set for each side and each sort of edge: the cells where that tile fits only such an edge.
    Then those that face a wild side, and those that face each edge itself."""
    grid: Array[Short] = room(sizes.GRID_SIZE)
    watched: Array[Long] = room(sizes.GRID_SIZE)
    """The board's number, at each place where a tile may matter to one that it doesn't join."""


@struct
class Seat(Struct):
    score: Long
    round_score: Long
    rounds_won: Int
    extra_turns: Int
    fate: Byte


@struct
class Turns(Struct):
    """As engine/turns.py has them."""

    taken: Int
    regular_taken: Int
    items: Int
    extras: Int
    blamed: Int
    idle: Int
    mover: Byte
    regular: Byte
    carries_over: Byte
    phase: Byte
    ending: Byte
    is_extra: Flag
    has_moved: Flag
    has_drawn: Flag
    was_asked: Flag


@struct
class Progress(Struct):
    moves: Long
    shuffle_seed: Long
    shuffles: Int
    picks: Int
    """How many draws from bags and rolls there have been."""
    luck_used: Int
    removals: Int
    round: Int
    choices: Int
    """How many the decision has, with passing."""
    first_option: Int
    """Where its options begin. Those before are of decisions that a bot is still trying."""
    fault_at: Int
    decision: Short
    """The one that waits, or NONE."""
    scored: Short
    """How many of the finished features have been scored."""
    seat: Byte
    starter: Byte
    just_laid: Byte
    fault: Byte
    follows_lay: Flag
    has_tried_lay: Flag
    has_met_chance: Flag
    has_rolled: Flag
    looks_to_the_end: Flag
    guess: Byte
    turn_ended_at: Int
    """These six are of a bot's trial, which ends with the turn unless it looks further."""
    pictured_slot: Short
    pictured_stack: Short
    pictured: Int
    """A tile that a bot has taken for later, and tries laying now."""
    is_pile_given: Flag
    round_is_over: Flag
    is_over: Flag
    turns: Turns


@struct
class Options(Struct):
    """Some of a decision's choices: an item, with a set of targets that counts from `first`."""

    targets: Bits
    first: Long
    item: Int
    orientation: Short
    offer: Short


@struct
class NodeChange(Struct):
    node: Short
    before: Node


@struct
class CellChange(Struct):
    before: Cell
    cell: Short


@struct
class ThingChange(Struct):
    thing: Int
    stack: Short
    """Where it went."""
    before: Thing


@struct
class ValueChange(Struct):
    before: Long
    place: Int


@struct
class Journal(Struct):
    """What has changed while moves are only being tried."""

    is_kept: Flag
    is_bots: Flag
    """Whether a bot keeps it, which stops short of the next turn."""
    nodes: List[NodeChange] = room(MOST_CHANGES + 4 * sizes.MOST_THINGS)
    cells: List[CellChange] = room(2 * MOST_CHANGES)
    things: List[ThingChange] = room(MOST_CHANGES + 2 * sizes.MOST_THINGS)
    values: List[ValueChange] = room(MOST_CHANGES + sizes.MOST_THINGS)


@struct
class Bookmark(Struct):
    """A point in the journal to go back to."""

    nodes: Int
    cells: Int
    things: Int
    values: Int
    laid_nodes: Short
    finished: Short


@struct
class Bucket(Struct):
    """A stretch of the pile, for the tiles whose keys are nearly equal."""

    start: Short
    size: Short


@struct
class Carried(Struct):
    """A piece that is lifted while its tile is covered or shifted, and where it comes down."""

    piece: Int
    place: Int
    onto: Byte


@struct
class Split(Struct):
    """Some cells of a group that are still to be parted into runs, and the worth of the others."""

    cells: Bits
    worth: Long


@struct
class Ends(Struct):
    """The features that run into an empty cell, by the band at which each does."""

    cell: Int
    elsewhere: Int
    own: Bits
    """One feature's other open ends, and its bands here."""
    features: Array[Short] = room(MOST_SIDES * sizes.MOST_BANDS)
    beyond: Array[Int] = room(MOST_SIDES * sizes.MOST_BANDS)
    together: Array[Bits] = room(MOST_SIDES * sizes.MOST_BANDS)
    """The same two, for the feature at each band."""


@struct
class Leaning(Struct):
    """A row, an action or a card that the bot which is thinking counts more, or not at all."""

    row: Short
    action: Short
    card: Short
    seat: Byte
    weight: Byte
    bars_claims: Flag
    barred: Array[Bits] = room(sizes.MOST_PIECES)
    """For each kind of piece, the terrains that the bot won't claim with it."""


REMEMBERED_SPLITS = 2**12


@struct
class Scratch(Struct):
    """Room to work in. Nothing here outlasts a decision."""

    mark: Long
    """Whatever bears the newest mark has been counted."""
    judged: Int
    target: Byte
    """The option, and the target in it, that an offer's limits are judging."""
    before_trial: Bookmark
    leaning: Leaning
    estimates: Array[Array[Long]] = room(ESTIMATES, MOST_PLAYERS)
    """For the bots, and each seat."""
    cell_marks: Array[Long] = room(sizes.MOST_CELLS)
    node_marks: Array[Long] = room(MOST_NODES)
    words: List[Short] = room(sizes.CELL_WORDS)
    """Those of the board that is being laid on."""
    allowed: Array[Bits] = room(sizes.CELL_WORDS)
    """The open cells that are within reach of the lay on offer."""
    barred: Array[Array[Bits]] = room(MOST_CELLS_OF_A_TILE, sizes.CELL_WORDS)
    """Where each cell of the tile on offer may not come."""
    ends: Ends
    queue: List[Short] = room(MOST_NODES)
    splits: List[Split] = room(MOST_SIDES * MOST_TO_SPLIT**2)
    best_splits: Array[Split] = room(REMEMBERED_SPLITS)
    carried: List[Carried] = room(sizes.MOST_THINGS)
    keys: Array[Long] = room(MOST_DEALT)
    buckets: Array[Bucket] = room(MOST_DEALT)
    list_marks: Array[Long] = room(sizes.MOST_VALUES)
    place_marks: Array[Long] = room(sizes.GRID_SIZE)


@struct
class Reach(Struct):
    """Where each seat could spread, which is kept up for as long as pieces only arrive."""

    last: Int
    """The last placed piece that it takes in, or NONE if it must be made afresh."""
    phase: Byte
    nodes: Array[Array[Bits]] = room(MOST_PLAYERS, MOST_NODES // sizes.WORD + 1)


@struct
class Game(Struct):
    always_waits: Flag
    """Even where passing is all that a seat can do."""
    work: Long
    """About how many operations would take as long as all that has been done with it."""
    now: Progress
    seats: List[Seat] = room(MOST_PLAYERS)
    stack_sizes: List[Int] = room(sizes.MOST_STACKS)
    finished: List[Short] = room(MOST_NODES)
    """The features that play has finished, in the order of their scoring."""
    things: List[Thing] = room(sizes.MOST_THINGS)
    values: Array[Long] = room(sizes.MOST_VALUES)
    """A list is its length, and then its items."""
    options: List[Options] = room(sizes.MOST_OPTIONS)
    luck: List[Int] = room(sizes.MOST_EVENTS)
    """For a replay, from 0: the places that each shuffle, bag and die gives, in place of chance."""
    reach: Reach
    board: Board
    scratch: Scratch
    journal: Journal
    log: Log


@struct
class Setup(Struct):
    """The table as every round begins. With a rim, copying it is far quicker than laying it."""

    board: Board
    things: List[Thing] = room(sizes.MOST_THINGS)
    stack_sizes: List[Int] = room(sizes.MOST_STACKS)
