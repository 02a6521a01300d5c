"""The words for spaces, sides and directions, as engine/words.py defines them.

A tile that is only tried adds no cells beside it. So a space goes by a filled cell, plus MOST_CELLS
times the number of the side, from 1, that leads there. Of all such names it has the first.
"""

from tilekit.sim.jit.bits import each, has
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.kernel.features import bands_of
from tilekit.sim.kernel.operations import append, append_if, list_word, word
from tilekit.sim.kernel.rules import SIDE_BANDS, Rules
from tilekit.sim.kernel.sizes import GRID_SIZE, MOST_BANDS, MOST_CELLS, MOST_SIDES, NONE
from tilekit.sim.kernel.state import Game


@word("space.x")
@compiled
def space_x(rules: Rules, game: Game, space: int, _: int) -> int:
    """This and the next two also take a cell."""
    x, side = game.board.cells[space % MOST_CELLS].x, space // MOST_CELLS
    return x + rules.grid.around[side - 1].x if side else x


@word("space.y")
@compiled
def space_y(rules: Rules, game: Game, space: int, _: int) -> int:
    y, side = game.board.cells[space % MOST_CELLS].y, space // MOST_CELLS
    return y + rules.grid.around[side - 1].y if side else y


@compiled
def place_in_grid(rules: Rules, game: Game, space: int) -> int:
    place, side = game.board.cells[space % MOST_CELLS].place, space // MOST_CELLS
    return place + rules.grid.around[side - 1].place & GRID_SIZE - 1 if side else place


@inlined
def _filled_across(rules: Rules, game: Game, place: int, side: int) -> int:
    cell = game.board.grid[place + rules.grid.around[side].place & GRID_SIZE - 1]
    return NONE if game.board.cells[cell].orientation == NONE else cell


@word("space still there")
@not_inlined
def first_name(rules: Rules, game: Game, space: int, _: int) -> int:
    place = place_in_grid(rules, game, space)
    if game.board.cells[game.board.grid[place]].orientation == NONE:
        for side in range(rules.grid.sides):
            cell = _filled_across(rules, game, place, side)
            if cell != NONE:
                return cell + MOST_CELLS * (rules.grid.opposite[side] + 1)
    return NONE


@word("distance")
@compiled
def distance(rules: Rules, game: Game, one: int, other: int) -> int:
    x = space_x(rules, game, one, 0) - space_x(rules, game, other, 0)
    y = space_y(rules, game, one, 0) - space_y(rules, game, other, 0)
    return max(abs(x), abs(y), abs(x + y)) if rules.grid.sides == MOST_SIDES else abs(x) + abs(y)


@word("direction")
@not_inlined
def direction(rules: Rules, game: Game, one: int, other: int) -> int:
    x = space_x(rules, game, other, 0) - space_x(rules, game, one, 0)
    y = space_y(rules, game, other, 0) - space_y(rules, game, one, 0)
    steps = max(abs(x), abs(y))
    for side in range(rules.grid.sides if steps else 0):
        if x == steps * rules.grid.around[side].x and y == steps * rules.grid.around[side].y:
            return side + 1
    return 0


@word("in_line")
def in_line(rules: Rules, game: Game, one: int, other: int) -> int:
    return direction(rules, game, one, other) > 0 or not distance(rules, game, one, other)


@compiled
def _sides_of(rules: Rules, bands: int) -> int:
    sides = 0
    for side in range(rules.grid.sides):
        sides |= (bands >> side * MOST_BANDS & SIDE_BANDS != 0) << side
    return sides


@list_word("cell.spaces")
def cell_spaces(rules: Rules, game: Game, cell: int, _: int, out: int) -> None:
    _list_spaces(rules, game, cell, -1, out)


@list_word("segment.spaces")
def segment_spaces(rules: Rules, game: Game, node: int, _: int, out: int) -> None:
    _list_spaces(rules, game, game.board.nodes[node].cell, bands_of(rules, game.board, node), out)


@not_inlined
def _list_spaces(rules: Rules, game: Game, cell: int, bands: int, out: int) -> None:
    for side in each(_sides_of(rules, bands & game.board.cells[cell].open_bands)):
        append(game.values, out, first_name(rules, game, cell + MOST_CELLS * (side + 1), 0))


@list_word("segment.sides")
def segment_sides(rules: Rules, game: Game, node: int, _: int, out: int) -> None:
    for side in each(_sides_of(rules, bands_of(rules, game.board, node))):
        append(game.values, out, side + 1)


@list_word("segment.neighbours")
def segment_neighbours(rules: Rules, game: Game, node: int, _: int, out: int) -> None:
    cell = game.board.cells[game.board.nodes[node].cell]
    for side in each(_sides_of(rules, bands_of(rules, game.board, node)) & cell.touching):
        append(game.values, out, cell.across[side])


@list_word("space.neighbours")
def space_neighbours(rules: Rules, game: Game, space: int, _: int, out: int) -> None:
    place = place_in_grid(rules, game, space)
    for side in range(rules.grid.sides):
        cell = _filled_across(rules, game, place, side)
        append_if(game.values, out, cell, cell != NONE)


@list_word("cell.faced_by", "space.faced_by")
def faced_by(rules: Rules, game: Game, space: int, _: int, out: int) -> None:
    place = place_in_grid(rules, game, space)
    for side in range(rules.grid.sides):
        index = _filled_across(rules, game, place, side)
        if index != NONE:
            cell = game.board.cells[index]
            tile = rules.orientations[cell.orientation]
            for segment in range(tile.segments):
                faces = has(_sides_of(rules, tile.bands[segment]), rules.grid.opposite[side])
                append_if(game.values, out, cell.first_node + segment, faces)
