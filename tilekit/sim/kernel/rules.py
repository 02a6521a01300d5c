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
MAJORITY, FINISHER, EVERYONE = range(3)
TIES_FULL, TIES_SPLIT, TIES_NONE = range(3)
ONE_TILE, HAND, MARKET = range(3)

TILES, AROUND, OPEN_ENDS, PIECES, MATCHES, NEIGHBOURS, SYMBOL, TOUCHING, TOUCHING_SYMBOLS = range(9)
"""The kinds of measure. The first six are also their own places among the values."""

ADD, SUBTRACT, MULTIPLY, DIVIDE, LESS, AT_MOST, EQUAL, UNEQUAL = range(8)
BOTH, EITHER, LEAST, GREATEST, CHOOSE = range(8, 13)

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
class Segment(Struct):
    terrain: Byte
    finish: Byte
    borders: Bits
    """Those segments beside it on its tile that some formula could ask about."""


@struct
class Tile(Struct):
    rotations: Byte
    """How many of its turns differ. They are the first few."""
    rank: Short
    """Its group's place in the pile."""


@struct
class Turn(Struct):
    """A tile as it lies. Turns are numbered `tile * MOST_SIDES + rotation`."""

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
    turn: Short


@struct
class Step(Struct):
    """One operation of a formula. Its operands and its result are places among the values."""

    operator: Byte
    left: Short
    right: Short
    condition: Short
    result: Short


@struct
class Formula(Struct):
    given: Flag
    first_step: Short
    last_step: Short
    result: Short
    measures: Bits


@struct
class Measure(Struct):
    kind: Byte
    subject: Byte
    """A symbol or a terrain."""
    only_finished: Flag


@struct
class Row(Struct):
    pays: Byte
    goods: Byte
    in_play: Formula
    """What it pays for a feature that is finished, or for a tile that is laid."""
    at_end: Formula
    largest: Formula


@struct
class Terrain(Struct):
    rows: Bits
    measures: Bits
    """All that its rows read."""
    goods: Bits
    rewards_finisher: Flag
    """Whether finishing such a feature can gain anything when nobody holds it."""
    is_touched: Flag
    """Whether the score of a feature beside it can depend on it."""


@struct
class Piece(Struct):
    count: Long
    strength: Long
    rows: Bits
    worth: Real
    """What a typical use of it earns, by the scoring table. The bots go by this."""


@struct
class Phase(Struct):
    spreads: Flag
    """If not, it lays tiles."""
    piece: Byte
    over: Byte
    from_pieces: Bits


@struct
class Laying(Struct):
    fewest_neighbours: Byte
    draw: Byte
    held_tiles: Short
    sets_aside: Flag
    sides_may_differ: Flag
    is_limited: Flag
    """By `keep_connected` or `continue`."""
    bends_alternate: Flag
    only_unclaimed: Flag
    pieces: List[Byte] = room(sizes.MOST_PIECES)
    claimable: Array[Array[Bits]] = room(sizes.MOST_PLAYERS, sizes.MOST_PIECES)
    """The terrains that each seat may claim with each piece."""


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
    has_end_score: Flag
    end_score: Long


@struct
class Rules(Struct):
    players: Byte
    ties: Byte
    has_watchers: Flag
    pieces_earn_apart: Flag
    """Whether any piece spreads, or has a row of its own."""
    tile_rows: Bits
    goods_rows: Bits
    largest_rows: Bits
    touching_measures: Bits
    grid: Grid
    laying: Laying
    ending: Ending
    start_points: Array[Long] = room(sizes.MOST_PLAYERS)
    phases: List[Phase] = room(sizes.MOST_PHASES)
    pieces: List[Piece] = room(sizes.MOST_PIECES)
    terrains: List[Terrain] = room(sizes.MOST_TERRAINS)
    rows: List[Row] = room(sizes.MOST_ROWS)
    measures: List[Measure] = room(sizes.MOST_MEASURES)
    setup: List[SetupTile] = room(sizes.MOST_SETUP_TILES)
    tiles: List[Tile] = room(MOST_TILES)
    copies: List[Copy] = room(MOST_TILES)
    """In the order of their groups."""
    steps: List[Step] = room(sizes.MOST_VALUES)
    values: List[Long] = room(sizes.MOST_VALUES)
    """The formulas' numbers, with room around them for the measures and the steps."""
    edges: List[Edge] = room(sizes.MOST_EDGES)
    segments: List[Segment] = room(sizes.MOST_NODES)
    turns: Array[Turn] = room(MOST_TILES * MOST_SIDES)
    symbols: Array[Array[Short]] = room(sizes.MOST_SYMBOLS, sizes.MOST_NODES)
    """How many of each symbol each segment has."""
