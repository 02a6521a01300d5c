"""A ruleset as tables, for one number of players. Nothing here changes while games are played."""

from tilekit.sim.jit.structs import (
    Array,
    Bits,
    Byte,
    Flag,
    Int,
    List,
    Long,
    Real,
    Short,
    Struct,
    room,
    struct,
)
from tilekit.sim.kernel import sizes
from tilekit.sim.kernel.sizes import MOST_BANDS, MOST_SEGMENTS, MOST_SIDES, MOST_TILES

NEVER, CLOSED, SURROUNDED = range(3)
ON_CELL, ON_SEGMENT, ON_PIECE = range(3)

ME, NEW_TILE = range(2)
"""Their places among the values."""

SIDE_BANDS = 2**MOST_BANDS - 1
"""A band is numbered `side * MOST_BANDS + position`. These are the bands of side 0."""


@struct
class Edge(Struct):
    bands: Byte
    match: Short
    """The edge that matches this one in full."""
    joins: Array[Short] = room(sizes.MOST_EDGES)
    """For each edge that this one might face, the positions of its own bands that would join."""


@struct
class Node(Struct):
    """One segment of one laid tile. A feature is known by its oldest node, the root."""

    parent: Short
    next: Short
    """The nodes of a feature form a ring."""
    cell: Short
    segment: Short
    terrain: Byte
    finish: Byte
    standing: Short
    """How many pieces stand here. The fields below describe the feature, and hold at its root."""
    size: Short
    pieces: Short
    holders: Int
    open_ends: Int
    is_finished: Flag


@struct
class Segment(Struct):
    node: Node
    """As it is before it has joined anything."""
    borders: Bits
    """The segments beside it on its tile."""
    terrains_beside: Bits


@struct
class Tile(Struct):
    rotations: Byte
    """How many of them differ. They are the first few."""
    group: Short
    terrains: Bits
    symbols: Array[Int] = room(sizes.MOST_SYMBOLS)


@struct
class Orientation(Struct):
    """A tile as it lies. They are numbered `tile * MOST_SIDES + rotation`."""

    needs: Array[Short] = room(MOST_SIDES)
    """For each side, the demand that it meets. See Board.demands."""
    makes: Array[Short] = room(MOST_SIDES)
    """For each side, the demand that it makes of the cell across it."""
    edges: Array[Short] = room(MOST_SIDES)
    first_segment: Short
    segments: Byte
    continues: Flag
    """Whether it has the terrain that must be continued."""
    watchers: Bits
    """Its segments whose score or finish can depend on the cells around them."""
    closers: Bits
    """Its segments of the terrains that are finished when closed."""
    entries: Bits
    """The bands of the terrain that must be continued."""
    segment_at: Array[Byte] = room(MOST_SIDES * MOST_BANDS)
    bands: Array[Bits] = room(MOST_SEGMENTS)
    """By segment."""
    bends: Array[Byte] = room(MOST_SIDES * MOST_BANDS)
    """By the band of entry."""
    wholes: List[Bits] = room(MOST_SEGMENTS)
    """The bands of each part that must be kept connected."""


@struct
class Copy(Struct):
    """One tile of the pile, and the stretch of the pile that its group fills."""

    salt: Long
    tile: Short
    group_start: Short
    group_size: Short


@struct
class SetupTile(Struct):
    x: Int
    y: Int
    orientation: Short


@struct
class Thing(Struct):
    """A tile or a piece. A stack is a ring of them, through one more that stands for the stack."""

    next: Int
    previous: Int
    carrier: Int
    """The piece that it stands on."""
    kind: Short
    stack: Short
    cell: Short
    node: Short
    pool: Short
    """Hidden tiles of one pool could be each other."""
    home: Short
    riders: Short
    """How many pieces stand on it."""
    owner: Byte


@struct
class Stack(Struct):
    owner: Byte
    holds_tiles_to_come: Flag
    """For the bots. The pile is counted apart."""
    hidden_from: Bits


@struct
class Counter(Struct):
    start: Long
    limit: Long
    """0 if it holds a thing."""
    first: Int
    size: Int
    """Its stretch of the values, with a place for each owner."""
    is_of_cells: Flag
    holds_cell: Flag


@struct
class Operation(Struct):
    """`out` and the letters are mostly places among the values. Each operation says."""

    table: Byte
    code: Byte
    when: Byte
    out: Int
    a: Int
    b: Int
    c: Int
    d: Int
    to: Int
    """Where it may jump."""


@struct
class Offer(Struct):
    kind: Byte
    onto: Byte
    is_move: Flag
    rule: Short
    item: Int
    target: Int
    """The places of the variables that get a choice."""
    then: Int


@struct
class Decision(Struct):
    first_offer: Short
    optional: Flag
    always_asks: Flag
    otherwise: Int


@struct
class Constant(Struct):
    value: Long
    place: Int


@struct
class Terrain(Struct):
    """For the bots."""

    appraisal: Int
    """The operations that estimate a feature as it stands, and as if it were finished."""
    minds_neighbours: Flag
    """Whether its score can depend on the features beside it."""


@struct
class Piece(Struct):
    first: Int
    count: Int
    """The things of this kind, with so many for each owner in turn."""
    first_supply: Short
    strength: Long
    claimable: Bits
    needs_unclaimed: Flag
    worth: Real
    """What a typical use of it earns, by the scoring table. The bots go by this."""
    barred: Array[Bits] = room(sizes.MOST_PLAYERS)
    """The terrains that each seat's bot won't claim with it."""


@struct
class Phase(Struct):
    spreads: Flag
    piece: Byte
    over: Byte
    from_pieces: Bits


@struct
class Laying(Struct):
    phase: Byte
    fewest_neighbours: Byte
    sides_may_differ: Flag
    is_limited: Flag
    """By `keep_connected` or `continue`."""
    bends_alternate: Flag
    claimers: List[Byte] = room(sizes.MOST_PIECES)


@struct
class Offset(Struct):
    """The way to a nearby cell."""

    x: Byte
    y: Byte
    place: Int


@struct
class Grid(Struct):
    sides: Byte
    opposite: Array[Byte] = room(MOST_SIDES)
    around: List[Offset] = room(8)
    """The first few lead across the sides."""
    all_bands: Bits
    demands: Short
    """How many kinds of demand there are. See Board.demands."""
    is_bounded: Flag
    left: Long
    right: Long
    top: Long
    bottom: Long
    diagonal: Long
    """No cell has an `x + y` further from zero."""


@struct
class Ending(Struct):
    rounds: Long
    loser_starts: Flag
    ties_by_rounds: Flag
    is_team: Flag
    team_target: Long
    most_turns: Long


@struct
class Rules(Struct):
    players: Byte
    spreads: Flag
    bars_claims: Flag
    laid: Short
    placed: Short
    pile: Short
    box: Short
    """These four are stacks."""
    first_tile: Int
    first_dealt: Int
    first_stack: Int
    """Where each begins among the things."""
    variables: Int
    """So many of the values come first, and outlast a decision."""
    lasting: Int
    """The counters follow them, up to here."""
    appraised: Int
    """The place of the feature that a terrain's appraisal is about."""
    other_pay: Int
    """The operations that estimate all the rows that score no held feature, or NONE."""
    grid: Grid
    laying: Laying
    ending: Ending
    start_points: Array[Long] = room(sizes.MOST_PLAYERS)
    phases: List[Phase] = room(sizes.MOST_PHASES)
    pieces: List[Piece] = room(sizes.MOST_PIECES)
    terrains: List[Terrain] = room(sizes.MOST_TERRAINS)
    stacks: List[Stack] = room(sizes.MOST_STACKS)
    stack_sizes: List[Int] = room(sizes.MOST_STACKS)
    counters: List[Counter] = room(sizes.MOST_COUNTERS)
    setup: List[SetupTile] = room(sizes.MOST_SETUP_TILES)
    tiles: List[Tile] = room(MOST_TILES)
    copies: List[Copy] = room(MOST_TILES)
    """In the order of their groups."""
    things: List[Thing] = room(sizes.MOST_THINGS)
    """As they are before a round, but for the kinds of the pile's tiles."""
    offers: List[Offer] = room(sizes.MOST_OFFERS)
    decisions: List[Decision] = room(sizes.MOST_DECISIONS)
    constants: List[Constant] = room(sizes.MOST_OPERATIONS)
    operations: List[Operation] = room(sizes.MOST_OPERATIONS)
    edges: List[Edge] = room(sizes.MOST_EDGES)
    segments: List[Segment] = room(sizes.MOST_NODES)
    orientations: Array[Orientation] = room(MOST_TILES * MOST_SIDES)
    symbols: Array[Array[Short]] = room(sizes.MOST_SYMBOLS, sizes.MOST_NODES)
    """How many of each symbol each segment has."""
