"""A ruleset as tables, for one number of players. Nothing here changes while games are played."""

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
from tilekit.sim.kernel.sizes import MOST_BANDS, MOST_SEGMENTS, MOST_SIDES, MOST_TILES

NEVER, CLOSED, SURROUNDED = range(3)
ON_CELL, ON_SEGMENT, ON_PIECE, ON_TILE, FOR_CARD = range(5)
ROUNDS_WON = -1
"""Among the tie-breaks, which are otherwise the places of counters."""

AS_IT_STANDS, HOPED, FINISHER, OTHER_PAY = range(ESTIMATES := 4)
"""What the bots estimate: three payments for a feature, and one for any other row."""

ME, NEW_TILE = range(2)
"""Their places among the values."""

SIDE_BANDS = 2**MOST_BANDS - 1
"""A band is numbered `side * MOST_BANDS + position`. These are the bands of side 0."""


@struct
class Edge(Struct):
    bands: Byte
    is_wild: Flag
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
    symbols: Long
    """How many it has in all."""


@struct
class Tile(Struct):
    """What one cell of a tile shows. The kinds' cells 0,0 come first, and then any others."""

    rotations: Byte
    """How many of them differ. They are the first few."""
    is_printed: Flag
    is_upright: Flag
    terrains: Bits
    symbols: Array[Int] = room(sizes.MOST_SYMBOLS)


@struct
class Mate(Struct):
    """One of a tile's cells, as seen from another of them."""

    place: Int
    orientation: Short
    x: Byte
    y: Byte


@struct
class Orientation(Struct):
    """A tile's cell as it lies. They are numbered `tile * MOST_SIDES + rotation`."""

    needs: Array[Short] = room(MOST_SIDES)
    """For each side, the demand that it meets. See Board.demands."""
    makes: Array[Short] = room(MOST_SIDES)
    """For each side, the demand that it makes of the cell across it."""
    binds: Array[Short] = room(MOST_SIDES)
    """For each side, the set that the cell across it joins: that side's, or else the wild one."""
    edges: Array[Short] = room(MOST_SIDES)
    first_segment: Short
    segments: Byte
    part: Byte
    """Its own place among the mates."""
    fits_span: Flag
    continues: Flag
    """Whether it has the terrain that must be continued."""
    watchers: Bits
    """Its segments whose score or finish can depend on the cells around them."""
    closers: Bits
    """Its segments of the terrains that are finished when closed."""
    entries: Bits
    """The bands of the terrain that must be continued."""
    needs_match: Array[Short] = room(MOST_SIDES)
    makes_match: Array[Short] = room(MOST_SIDES)
    """Like `needs` and `makes`, for sides that match in full."""
    mates: List[Mate] = room(MOST_CELLS_OF_A_TILE)
    """All the cells of its tile."""
    segment_at: Array[Byte] = room(MOST_SIDES * MOST_BANDS)
    bands: Array[Bits] = room(MOST_SEGMENTS)
    """By segment."""
    bends: Array[Byte] = room(MOST_SIDES * MOST_BANDS)
    """By the band of entry."""
    wholes: List[Bits] = room(MOST_SEGMENTS)
    """The bands of each part that must be kept connected."""


@struct
class Copy(Struct):
    """One card or tile, and the stretch of the deal that its deck or group fills."""

    salt: Long
    kind: Short
    group_start: Short
    group_size: Short


@struct
class SetupTile(Struct):
    x: Int
    y: Int
    orientation: Short
    seat: Byte


@struct
class Thing(Struct):
    """A piece, card or tile. A stack is a ring of them, through one more that stands for it."""

    next: Int
    previous: Int
    carrier: Int
    """The piece that it stands on, or the tile if that has not been laid."""
    kind: Short
    stack: Short
    cell: Short
    node: Short
    pool: Short
    """Hidden things of one pool could be each other."""
    home: Short
    riders: Short
    """How many pieces stand on it."""
    slot: Short
    """0 unless it keeps its slot when others are taken."""
    owner: Byte


@struct
class Stack(Struct):
    owner: Byte
    holds_tiles_to_come: Flag
    """For the bots."""
    is_bag: Flag
    tells_apart: Flag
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
    is_usual_claim: Flag
    covers: Flag
    chooses_things: Flag
    takes_tile: Flag
    """Whether its targets are tiles."""
    rule: Short
    item: Int
    target: Int
    """The places of the variables that get a choice."""
    then: Int
    written_at: Int
    keeps: Bits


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
    finishers_pay: Int
    """The last of them, which are all that one needs if nobody holds it."""
    first_fact: Int
    """Of the net for such a feature. The net for a held one follows."""
    counts_unheld: Flag
    minds_neighbours: Flag
    minds_table: Flag
    """Whether its score can depend on the features beside it, and on counters and stacks."""
    symbols: List[Byte] = room(sizes.SYMBOLS_NOTED)


@struct
class Holding(Struct):
    """A stack with a pair of facts for each kind of thing in it."""

    first_fact: Int
    stack: Short
    each_seat: Flag


@struct
class OtherRow(Struct):
    """One that scores no held feature."""

    estimate: Int
    is_of_map: Flag
    """Whether only tiles on the board can change what it pays."""


@struct
class Judging(Struct):
    """How the bots gather facts."""

    facts: Int
    kinds: Int
    symbols: Int
    readings: Int
    own_readings: Int
    """How many of each there are. A seat's own readings come before those of the table."""
    take_readings: Int
    picture_lay: Int
    """Two lists of operations."""
    first_reading: Int
    appraised: Int
    pictured: Int
    """Places among the values: of the readings, an appraisal's feature, and the tile to lay."""
    first_piece: Int
    first_glance: Int
    first_booked: Int
    first_laid: Int
    """Where some facts begin. The last two are for each kind of tile: with a piece on, or laid."""
    tile_cells: Int
    """Of most tiles."""
    has_more_rules: Flag
    """Than features and what they pay."""
    has_fates: Flag
    minds_room: Flag
    has_pieces_on_cells: Flag
    counts_unheld: Flag
    reads_board: Flag
    """Whether a move can change a seat's facts, and leave its stacks and counters alone."""
    other_rows: List[OtherRow] = room(sizes.OTHER_ROWS_NOTED)
    holdings: List[Holding] = room(sizes.MOST_STACKS)


@struct
class Piece(Struct):
    first: Int
    count: Int
    """The things of this kind, with so many for each owner in turn."""
    first_supply: Short
    strength: Long
    claimable: Bits
    needs_unclaimed: Flag


@struct
class Phase(Struct):
    spreads: Flag
    piece: Byte
    over: Byte
    from_pieces: Bits


@struct
class Laying(Struct):
    phase: Byte
    is_simple: Flag
    """As `Ruleset.lays_simply`."""
    fewest_neighbours: Byte
    """For a cell to be open."""
    min_neighbours: Byte
    min_matches: Byte
    columns: Int
    rows: Int
    """The span."""
    binds: Flag
    """Whether a neighbour can ever keep a tile off an open cell."""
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
    wild: Short
    """Which of them is the set of cells that face a wild side."""
    each_seat: Flag
    boards: Byte
    origins: Array[Int] = room(sizes.MOST_PLAYERS)
    """The place of each board's 0,0."""
    reach: Int
    """How far from that a map may grow, unless tiles are laid simply."""
    has_rim: Flag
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
    is_team: Flag
    team_target: Long
    score: Long
    """That ends the game, or 0."""
    most_turns: Long
    tie_breaks: List[Int] = room(16)


@struct
class Rules(Struct):
    players: Byte
    spreads: Flag
    number: Long
    """No other tables in this process have it."""
    laid: Short
    placed: Short
    pile: Short
    box: Short
    on_tiles: Short
    """These five are stacks."""
    first_card: Int
    first_tile: Int
    first_dealt: Int
    first_stack: Int
    """Where each begins among the things."""
    variables: Int
    """So many of the values come first, and outlast a decision."""
    lasting: Int
    """The counters follow them, up to here."""
    grid: Grid
    laying: Laying
    ending: Ending
    judging: Judging
    start_points: Array[Long] = room(sizes.MOST_PLAYERS)
    phases: List[Phase] = room(sizes.MOST_PHASES)
    pieces: List[Piece] = room(sizes.MOST_PIECES)
    terrains: List[Terrain] = room(sizes.MOST_TERRAINS)
    stacks: List[Stack] = room(sizes.MOST_STACKS)
    stack_sizes: List[Int] = room(sizes.MOST_STACKS)
    counters: List[Counter] = room(sizes.MOST_COUNTERS)
    setup: List[SetupTile] = room(sizes.MOST_SETUP_TILES)
    tiles: List[Tile] = room(MOST_TILES)
    copies: List[Copy] = room(sizes.MOST_DEALT)
    """In the order of their decks and groups."""
    things: List[Thing] = room(sizes.MOST_THINGS)
    """As they are before a round, but for the kinds of those that are dealt."""
    offers: List[Offer] = room(sizes.MOST_OFFERS)
    decisions: List[Decision] = room(sizes.MOST_DECISIONS)
    constants: List[Constant] = room(sizes.MOST_OPERATIONS)
    operations: List[Operation] = room(sizes.MOST_OPERATIONS)
    edges: List[Edge] = room(sizes.MOST_EDGES)
    segments: List[Segment] = room(sizes.MOST_NODES)
    orientations: Array[Orientation] = room(MOST_TILES * MOST_SIDES)
    symbols: Array[Array[Short]] = room(sizes.MOST_SYMBOLS, sizes.MOST_NODES)
    """How many of each symbol each segment has."""
