"""Groups, lines and the like, as engine/patterns.py defines them.

In each step b is a list of things, and c says of what sort. Their places bear the newest mark but
one until they are reached, and then the newest.
"""

from tilekit.language.patterns import AXES
from tilekit.language.program import MOST_TO_SPLIT, TOO_MANY_TO_SPLIT
from tilekit.sim.jit.bits import each, has, nth
from tilekit.sim.jit.chance import mix
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.kernel.features import joining_bands, node_across
from tilekit.sim.kernel.operations import append_if, step
from tilekit.sim.kernel.rules import ON_PIECE, ON_SEGMENT, Operation, Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import REMEMBERED_SPLITS, Game, Scratch
from tilekit.sim.kernel.turns import fail


@inlined
def _place(game: Game, op: Operation, first: int, index: int) -> int:
    """Of an item of the list that begins at `first`."""
    thing = game.values[first + 1 + index]
    return game.things[thing].cell if op.c == ON_PIECE else thing


@compiled
def _mark_members(game: Game, op: Operation) -> None:
    game.scratch.mark += 2
    for index in range(game.values[op.b]):
        place = _place(game, op, op.b, index)
        if place != NONE:
            game.scratch.node_marks[place] = game.scratch.mark - 1


@inlined
def _is_unreached(scratch: Scratch, place: int) -> bool:
    return place != NONE and scratch.node_marks[place] == scratch.mark - 1


@inlined
def _is_member(scratch: Scratch, place: int) -> bool:
    return place != NONE and scratch.node_marks[place] >= scratch.mark - 1


@inlined
def _arrive(scratch: Scratch, place: int) -> None:
    if _is_unreached(scratch, place):
        scratch.node_marks[place] = scratch.mark
        scratch.queue.append(place)


@not_inlined
def _spread_from(rules: Rules, game: Game, sort: int, start: int) -> None:
    """The queue is left with the group."""
    board, scratch = game.board, game.scratch
    scratch.node_marks[start] = scratch.mark
    scratch.queue.clear()
    scratch.queue.append(start)
    for place in scratch.queue:
        if sort != ON_SEGMENT:
            for side in each(board.cells[place].touching):
                _arrive(scratch, board.cells[place].across[side])
            continue
        for band in each(joining_bands(rules, board, place)):
            _arrive(scratch, node_across(rules, board, place, band))
        node = board.nodes[place]
        for beside in each(rules.segments[node.segment].borders):
            _arrive(scratch, board.cells[node.cell].first_node + beside)


@compiled
def _list_reached(game: Game, op: Operation) -> None:
    values, scratch = game.values, game.scratch
    values[op.out] = 0
    for index in range(values[op.b]):
        place = _place(game, op, op.b, index)
        is_reached = place != NONE and scratch.node_marks[place] == scratch.mark
        append_if(values, op.out, values[op.b + 1 + index], is_reached)


@step
def marks_of_groups(rules: Rules, game: Game, op: Operation, at: int) -> int:
    _mark_members(game, op)
    game.values[op.out] = 0
    for index in range(game.values[op.b]):
        place = _place(game, op, op.b, index)
        is_first = _is_unreached(game.scratch, place)
        append_if(game.values, op.out, game.values[op.b + 1 + index], is_first)
        if is_first:
            _spread_from(rules, game, op.c, place)
    return at


@step
def reach(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """From the list a."""
    _mark_members(game, op)
    for index in range(game.values[op.a]):
        place = _place(game, op, op.a, index)
        if place != NONE:
            _spread_from(rules, game, op.c, place)
    _list_reached(game, op)
    return at


@inlined
def _across(game: Game, place: int, side: int) -> int:
    cell = game.board.cells[place]
    return cell.across[side] if has(cell.touching, side) else NONE


@step
def marks_of_lines(rules: Rules, game: Game, op: Operation, at: int) -> int:
    scratch = game.scratch
    _mark_members(game, op)
    game.values[op.out] = 0
    for index in range(game.values[op.b]):
        place = _place(game, op, op.b, index)
        if _is_unreached(scratch, place):
            scratch.node_marks[place] = scratch.mark
            for axis in range(rules.grid.sides // 2):
                goes_on = _is_member(scratch, _across(game, place, axis + 1))
                is_first = not _is_member(
                    scratch, _across(game, place, rules.grid.opposite[axis + 1])
                )
                append_if(game.values, op.out, index * AXES + axis, goes_on & is_first)
    return at


@step
def line(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """The one with the mark a."""
    _mark_members(game, op)
    place = _place(game, op, op.b, game.values[op.a] // AXES)
    while _is_member(game.scratch, place):
        game.scratch.node_marks[place] = game.scratch.mark
        place = _across(game, place, game.values[op.a] % AXES + 1)
    _list_reached(game, op)
    return at


@step
def best_split(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """By the table a."""
    _mark_members(game, op)
    total = 0
    for index in range(game.values[op.b]):
        place = _place(game, op, op.b, index)
        if _is_unreached(game.scratch, place):
            _spread_from(rules, game, op.c, place)
            if len(game.scratch.queue) > MOST_TO_SPLIT:
                return fail(game, TOO_MANY_TO_SPLIT, at - 1)
            total += _best_of_group(rules, game, op.a, index)
    game.values[op.out] = total
    return at


@not_inlined
def _best_of_group(rules: Rules, game: Game, table: int, group: int) -> int:
    """The first cell that is left begins a run. The same cells aren't tried twice for less."""
    scratch, splits, best = game.scratch, game.scratch.splits, -(2**62)
    _put_in_reading_order(game)
    splits.clear()
    _add_split(scratch, (1 << len(scratch.queue)) - 1, 0)
    while len(splits):
        splits.length -= 1
        left, worth = splits.items[len(splits)].cells, splits.items[len(splits)].worth
        known, key = (
            scratch.best_splits[mix(left) & REMEMBERED_SPLITS - 1],
            mix(mix(scratch.mark) + group) ^ left,
        )
        if not left:
            best = max(best, worth)
        elif known.cells != key or known.worth < worth:
            known.cells, known.worth = key, worth
            for axis in range(rules.grid.sides // 2):
                rest, member, length = left, nth(left, 0), 0
                while member != NONE and has(rest, member) and length < game.values[table]:
                    rest, length = rest ^ 1 << member, length + 1
                    if length > 1 or not axis:
                        _add_split(scratch, rest, worth + game.values[table + length])
                    member = _member_at(scratch, _across(game, scratch.queue[member], axis + 1))
    return best


@inlined
def _add_split(scratch: Scratch, cells: int, worth: int) -> None:
    split = scratch.splits.grow()
    split.cells, split.worth = cells, worth


@compiled
def _member_at(scratch: Scratch, place: int) -> int:
    for member in range(len(scratch.queue)):
        if scratch.queue[member] == place:
            return member
    return NONE


@compiled
def _put_in_reading_order(game: Game) -> None:
    cells, group = game.board.cells, game.scratch.queue
    for last in range(1, len(group)):
        moved, place = group[last], last
        while place and (cells[group[place - 1]].y, cells[group[place - 1]].x) > (
            cells[moved].y,
            cells[moved].x,
        ):
            group[place] = group[place - 1]
            place -= 1
        group[place] = moved
