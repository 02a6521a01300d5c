"""The steps that formulas are made of: sums, jumps and lists. See operations.py."""

from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.kernel.operations import PAUSE, append, append_if, step
from tilekit.sim.kernel.rules import Operation, Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Game

SIGNS = ("+", "*", "-", "//", "%", "min", "max")
ADD, MULTIPLY, SUBTRACT, DIVIDE, REMAINDER, LEAST, GREATEST = range(7)
BY_NUMBER, BY_CELL, BY_TILE = range(3)

LESS, EQUAL, BOTH_NOTHING, GREATER = 1, 2, 4, 8
"""How two numbers can stand. An operation's `when` is a set of these."""
ALWAYS = LESS | EQUAL | BOTH_NOTHING | GREATER


@inlined
def holds(when: int, left: int, right: int) -> bool:
    same = BOTH_NOTHING if right == NONE else EQUAL
    if_same, if_less, if_greater = when & same != 0, when & LESS != 0, when & GREATER != 0
    if_unequal = if_less if left < right else if_greater
    return if_same if left == right else if_unequal


@step
def operate(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """out = a and b under the sign c."""
    game.values[op.out] = _operated(op.c, game.values[op.a], game.values[op.b])
    return at


@inlined
def _operated(sign: int, left: int, right: int) -> int:
    if sign == ADD:
        return left + right
    if sign == MULTIPLY:
        return left * right
    if sign == SUBTRACT:
        return left - right
    if sign == DIVIDE:
        return left // right if right else 0
    if sign == REMAINDER:
        return left % right if right else 0
    return min(left, right) if sign == LEAST else max(left, right)


@step
def compare(rules: Rules, game: Game, op: Operation, at: int) -> int:
    game.values[op.out] = holds(op.when, game.values[op.a], game.values[op.b])
    return at


@step
def copy(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """out = a, and on to `to`."""
    game.values[op.out] = game.values[op.a]
    return op.to


@step
def jump_if(rules: Rules, game: Game, op: Operation, at: int) -> int:
    return op.to if holds(op.when, game.values[op.a], game.values[op.b]) else at


@step
def pause(rules: Rules, game: Game, op: Operation, at: int) -> int:
    return PAUSE


@step
def again(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Jump with the next item of the list a in `out`, if b hasn't counted them all."""
    values = game.values
    if values[op.b] == values[op.a]:
        return at
    values[op.b] += 1
    values[op.out] = values[op.a + values[op.b]]
    return op.to


@step
def first(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Of the list a, or else the number c."""
    game.values[op.out] = game.values[op.a + 1] if game.values[op.a] else op.c
    return at


@step
def among(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Whether a is in the list b."""
    values, found = game.values, False
    for index in range(values[op.b]):
        found |= values[op.b + 1 + index] == values[op.a]
    values[op.out] = found
    return at


@step
def only(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """A list of just a, or an empty one if that is nothing and c says that it is a thing."""
    item = game.values[op.out + 1] = game.values[op.a]
    game.values[op.out] = item != NONE or not op.c
    return at


@step
def keep(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Those of the list a for which the same item of the list b stands to d as `when` says."""
    values, kept, right = game.values, 0, game.values[op.d]
    for index in range(1, values[op.a] + 1):
        values[op.out + kept + 1] = values[op.a + index]
        kept += holds(op.when, values[op.b + index], right)
    values[op.out] = kept
    return at


@step
def begin_list(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Its marks, which tell the things that it has, begin at c."""
    game.scratch.mark += 1
    game.values[op.out], game.scratch.list_marks[op.c] = 0, game.scratch.mark
    return at


@step
def add_item(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Add a to a list. With marks, nothing is left out, and so is a thing that it has."""
    _add(game, op.out, op.c, game.values[op.a])
    return at


@step
def add_items(rules: Rules, game: Game, op: Operation, at: int) -> int:
    for index in range(game.values[op.a]):
        _add(game, op.out, op.c, game.values[op.a + 1 + index])
    return at


@inlined
def _add(game: Game, out: int, first_mark: int, item: int) -> None:
    marks = game.scratch.list_marks
    if not first_mark:
        append(game.values, out, item)
    else:
        # Nothing falls on the list's own mark, and so looks as if it were there already.
        append_if(game.values, out, item, marks[first_mark + 1 + item] != marks[first_mark])
        marks[first_mark + 1 + item] = marks[first_mark]


@step
def add_if_best(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Keep the items a whose value b is greatest, which c remembers."""
    values = game.values
    if not values[op.out] or values[op.b] > values[op.c]:
        values[op.out], values[op.c] = 0, values[op.b]
    append_if(values, op.out, values[op.a], values[op.b] == values[op.c])
    return at


@step
def put_in_order(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Sort the list `out` from its oldest thing. c says what they are."""
    sort_list(game, op.out, op.c)
    return at


@compiled
def sort_list(game: Game, first: int, by: int) -> None:
    """Shell's sort, as most lists are short."""
    values, gap = game.values, game.values[first]
    while gap > 1:
        gap = max(gap // 3, 1)
        for last in range(first + 1 + gap, first + 1 + values[first]):
            item, place = values[last], last
            while place - gap > first and _age(game, values[place - gap], by) > _age(
                game, item, by
            ):
                values[place] = values[place - gap]
                place -= gap
            values[place] = item


@inlined
def _age(game: Game, item: int, by: int) -> int:
    if by == BY_NUMBER:
        return item
    return game.board.cells[game.things[item].cell if by == BY_TILE else item].first_node


@step
def fold(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """The numbers of the list a, under the sign c. With none it is 0."""
    values = game.values
    result = values[op.a + 1] if values[op.a] else 0
    for index in range(op.a + 2, op.a + 1 + values[op.a]):
        result = _operated(op.c, result, values[index])
    values[op.out] = result
    return at
