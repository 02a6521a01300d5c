"""How a tile of one cell would leave a feature, which is quicker to tell than to try."""

from tilekit.sim.jit.bits import count, each, nth
from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.kernel.board import joined_bands
from tilekit.sim.kernel.features import feature_of
from tilekit.sim.kernel.rules import Orientation, Rules
from tilekit.sim.kernel.sizes import MOST_BANDS
from tilekit.sim.kernel.state import Board, Ends


@inlined
def open_ends_after(
    rules: Rules, board: Board, ends: Ends, node: int, index: int, tile: Orientation
) -> int:
    """Of a node's feature. `ends` remembers what it has found about the last cell."""
    cell = board.cells[index]
    if ends.cell != index:
        _survey(rules, board, ends, feature_of(board, node), index)
    joined = joined_bands(rules, board, cell, tile)
    total, met, waiting, on_tile = ends.elsewhere, ends.own, ends.own & joined, 0
    while waiting:
        bands = tile.bands[tile.segment_at[nth(waiting, 0)]]
        on_tile |= bands
        for band in each(bands & joined):
            if not met >> band & 1:
                total, met = total + ends.beyond[band], met | ends.together[band]
        waiting = met & joined & ~on_tile
    return total + count(on_tile & cell.open_bands)


@compiled
def _survey(rules: Rules, board: Board, ends: Ends, feature: int, index: int) -> None:
    """Bands are numbered as a tile on the cell would have them, if it joined them."""
    cell, facing = board.cells[index], 0
    ends.cell, ends.own, ends.elsewhere = index, 0, board.nodes[feature].open_ends
    for side in each(cell.touching):
        neighbour, back = board.cells[cell.across[side]], rules.grid.opposite[side]
        theirs = rules.orientations[neighbour.orientation]
        width = rules.edges[theirs.edges[back]].bands
        for position in range(width):
            band = side * MOST_BANDS + width - 1 - position
            met = neighbour.first_node + theirs.segment_at[back * MOST_BANDS + position]
            ends.features[band], facing = feature_of(board, met), facing | 1 << band
    for band in each(facing):
        together = 0
        for other in each(facing):
            together |= (ends.features[other] == ends.features[band]) << other
        ends.together[band] = together
        ends.beyond[band] = board.nodes[ends.features[band]].open_ends - count(together)
        if ends.features[band] == feature:
            ends.own, ends.elsewhere = together, ends.beyond[band]
