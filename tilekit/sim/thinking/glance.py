"""A learned guess at how good a placement is, which takes a tenth as long as trying it.

It goes by what the tile would join, close and face. How many of the likeliest placements are then
tried is learned too, so a game in which the guess is poor only plays more slowly.
"""

from tilekit.sim.jit.bits import count, each, has
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.jit.structs import Array, Bits, Byte, Int, List, Long, Struct, room, struct
from tilekit.sim.kernel.board import cell_near, joined_bands
from tilekit.sim.kernel.features import feature_of
from tilekit.sim.kernel.rules import SIDE_BANDS, SURROUNDED, Orientation, Rules
from tilekit.sim.kernel.sizes import MOST_BANDS, MOST_SIDES
from tilekit.sim.kernel.state import Cell, Game
from tilekit.sim.thinking.feature_facts import Features, is_surveyed
from tilekit.sim.thinking.gaps import bands_on, is_confined, node_at
from tilekit.sim.thinking.outlook import Outlook
from tilekit.sim.thinking.valuation import Notes, note

ALWAYS, TURNS, PIECES, NO_PIECES, FIRST_NEIGHBOURS = range(5)
FIRST_TERRAIN = FIRST_NEIGHBOURS + MOST_SIDES + 1
# Each terrain has these for a feature that is free, the mover's, a rival's or both's.
MOST_ENDS = 3
JOINS, JOINS_AT_STAKE = 0, MOST_ENDS + 1
"""By the open ends that it is left with."""
OPENS, MERGES, SYMBOLS, BEGINS, CUTS, CUTS_LAST = range(8, 14)
FACES, FACES_LIKE, HEMS_IN, SURROUNDS = range(14, 18)
HOLDINGS, PER_HOLDING = 4, SURROUNDS + 1
GLANCE_FACTS = HOLDINGS * PER_HOLDING
REMEMBERED_CELLS = 128
WORK = 20


@struct
class NearFeature(Struct):
    """A feature that runs into a cell, or into an empty one beside it."""

    bands: Bits
    """Of a tile on the cell: those that it meets, or those that would face the same empty cell."""
    stake: Long
    feature: Int
    open_ends: Int
    terrain: Byte
    holding: Byte
    """1 if the mover holds it, plus 2 if a rival does."""
    crowding: Byte
    """The other tiles beside that empty cell."""


@struct
class CellView(Struct):
    """What is around an empty cell."""

    glance: Long
    cell: Int
    met: List[NearFeature] = room(MOST_SIDES * MOST_BANDS)
    faced: List[NearFeature] = room(MOST_SIDES * MOST_SIDES * MOST_BANDS)
    """With those that it would help to surround, which have no bands."""


@struct
class Glances(Struct):
    glance: Long
    """It rises with each decision."""
    pieces: Int
    views: Array[CellView] = room(REMEMBERED_CELLS)


@compiled
def begin_glance(rules: Rules, game: Game, glances: Glances) -> None:
    glances.glance, glances.pieces = glances.glance + 1, 0
    for kind in rules.laying.claimers:
        glances.pieces += game.stack_sizes[rules.pieces[kind].first_supply + game.now.seat]


@not_inlined
def note_placement(
    rules: Rules,
    game: Game,
    outlook: Outlook,
    notes: Notes,
    features: Features,
    glances: Glances,
    index: int,
    orientation: int,
) -> None:
    cell, tile = game.board.cells[index], rules.orientations[orientation]
    first = rules.judging.first_glance
    view, inputs, amounts = glances.views[index % REMEMBERED_CELLS], notes.inputs, notes.amounts
    if view.glance != glances.glance or view.cell != index:
        view.glance, view.cell = glances.glance, index
        _look_around(rules, game, outlook, features, view, cell)
    note(inputs, first + ALWAYS, 1)
    note(inputs, first + TURNS, outlook.turns)
    note(inputs, first + (PIECES if glances.pieces else NO_PIECES), max(glances.pieces, 1))
    note(amounts, first + FIRST_NEIGHBOURS + count(cell.touching), 1)
    note(amounts, rules.judging.first_laid + orientation // MOST_SIDES % rules.judging.kinds, 1)
    joined = joined_bands(rules, game.board, cell, tile)
    for segment in range(tile.segments):
        _note_segment(rules, notes, view, tile, segment, joined, cell.open_bands)
    for met in view.met:
        cut = count(met.bands & ~joined)
        fact = CUTS_LAST if cut == met.open_ends else CUTS
        note(amounts, _first_for(rules, met.terrain, met.holding) + fact, cut and met.stake)
    for met in view.faced:
        fact = FACES if met.bands else SURROUNDS
        for segment in range(tile.segments):
            is_like = rules.segments[tile.first_segment + segment].node.terrain == met.terrain
            fact = FACES_LIKE if is_like & (tile.bands[segment] & met.bands != 0) else fact
        facts = _first_for(rules, met.terrain, met.holding)
        note(amounts, facts + fact, met.stake)
        note(amounts, facts + HEMS_IN, met.stake * met.crowding // max(met.open_ends, 1))
    game.work += WORK


@inlined
def _first_for(rules: Rules, terrain: int, holding: int) -> int:
    first = rules.judging.first_glance + FIRST_TERRAIN
    return first + terrain * GLANCE_FACTS + holding * PER_HOLDING


@inlined
def _note_segment(
    rules: Rules,
    notes: Notes,
    view: CellView,
    tile: Orientation,
    index: int,
    joined: int,
    free: int,
) -> None:
    bands, segment = tile.bands[index], rules.segments[tile.first_segment + index]
    opened, holding, stake, largest = count(bands & free), 0, 0, 0
    ends = opened
    for met in view.met:
        if met.bands & bands & joined:
            holding |= met.holding
            stake, largest = stake + met.stake, max(largest, met.stake)
            ends += met.open_ends - count(met.bands)
    first, amounts = _first_for(rules, segment.node.terrain, holding), notes.amounts
    note(amounts, first + JOINS + min(ends, MOST_ENDS), 1)
    note(amounts, first + JOINS_AT_STAKE + min(ends, MOST_ENDS), stake)
    note(amounts, first + OPENS, opened)
    note(amounts, first + MERGES, stake - largest)
    note(amounts, first + SYMBOLS, segment.symbols)
    note(amounts, first + BEGINS, int(stake == 0))


@not_inlined
def _look_around(
    rules: Rules, game: Game, outlook: Outlook, features: Features, view: CellView, cell: Cell
) -> None:
    board, grid = game.board, rules.grid
    view.met.clear()
    view.faced.clear()
    for side in range(grid.sides):
        if has(cell.touching, side):
            _add_met(rules, game, outlook, features, view.met, cell, side)
        else:
            gap = board.cells[cell_near(board, cell, grid.around[side])]
            bands = SIDE_BANDS << side * MOST_BANDS
            _add_faced(rules, game, outlook, features, view.faced, gap, bands)
    for step in range(len(grid.around) * (board.watched[cell.place] == board.number)):
        near = board.cells[cell_near(board, cell, grid.around[step])]
        watchers = rules.orientations[near.orientation].watchers if near.has_watchers else 0
        for segment in each(watchers):
            feature = feature_of(board, near.first_node + segment)
            if board.nodes[feature].finish == SURROUNDED and is_surveyed(features, feature):
                _describe(rules, game, outlook, features, feature, view.faced.grow())


@compiled
def _add_met(
    rules: Rules,
    game: Game,
    outlook: Outlook,
    features: Features,
    met: List[NearFeature],
    cell: Cell,
    side: int,
) -> None:
    """The features that run into a side of the cell. Each is listed once."""
    near, back = game.board.cells[cell.across[side]], rules.grid.opposite[side]
    width = bands_on(rules, near, back)
    for position in range(width):
        feature, place = feature_of(game.board, node_at(rules, near, back, position)), 0
        while place < len(met) and met[place].feature != feature:
            place += 1
        if place == len(met):
            _describe(rules, game, outlook, features, feature, met.grow())
        met[place].bands |= 1 << side * MOST_BANDS + width - 1 - position


@compiled
def _add_faced(
    rules: Rules,
    game: Game,
    outlook: Outlook,
    features: Features,
    faced: List[NearFeature],
    gap: Cell,
    bands: int,
) -> None:
    """The confined features that run into an empty cell, which these bands would face too."""
    for side in each(gap.touching):
        near, back = game.board.cells[gap.across[side]], rules.grid.opposite[side]
        for position in range(bands_on(rules, near, back)):
            feature = feature_of(game.board, node_at(rules, near, back, position))
            if is_surveyed(features, feature) and is_confined(game.board.nodes[feature]):
                met = faced.grow()
                _describe(rules, game, outlook, features, feature, met)
                met.bands, met.crowding = bands, count(gap.touching) - 1


@compiled
def _describe(
    rules: Rules, game: Game, outlook: Outlook, features: Features, feature: int, met: NearFeature
) -> None:
    root = game.board.nodes[feature]
    own = root.holders if rules.ending.is_team else root.holders & 1 << outlook.mover
    met.feature, met.terrain, met.open_ends, met.bands = feature, root.terrain, root.open_ends, 0
    met.crowding = 0
    met.holding, met.stake = (own != 0) + 2 * (own != root.holders), root.size
    if is_surveyed(features, feature):
        appraisal = features.before[feature]
        met.stake += abs(appraisal.finisher)
        for seat in each(appraisal.seats):
            met.stake += abs(appraisal.stakes[seat].hoped)
