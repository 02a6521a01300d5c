"""The steps that move things, change counters and pay, as engine/effects.py defines them.

A stack is two numbers: a seat among the values, and the stack of the first seat.
"""

from tilekit.language import log
from tilekit.language.program import MOST_REMOVALS, MOVES_LAID_TILE, REMOVES_FOR_EVER
from tilekit.sim.jit.chance import branch, pick
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.kernel.board import is_in_span
from tilekit.sim.kernel.features import feature_of
from tilekit.sim.kernel.journal import is_full
from tilekit.sim.kernel.laying import cell_beside, remove, shift
from tilekit.sim.kernel.log import note
from tilekit.sim.kernel.operations import PAUSE, step
from tilekit.sim.kernel.rules import FOR_CARD, ME, ON_PIECE, ON_SEGMENT, ON_TILE, Operation, Rules
from tilekit.sim.kernel.sizes import GUESSES, MOST_CELLS, MOST_SIDES, NONE
from tilekit.sim.kernel.spaces import space_x, space_y
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.stock import move_piece, put, restack, top_of
from tilekit.sim.kernel.sums import BY_NUMBER, sort_list
from tilekit.sim.kernel.turns import fail

HOME = -1
"""In place of a stack: each piece's own supply."""


@step
def draw(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """From the stack a, b to the stack c, d. Jumps if there is nothing to draw."""
    values = game.values
    source, target = values[op.a] + op.b, values[op.c] + op.d
    if (values[op.a] | values[op.c]) < 0 or not game.stack_sizes[source]:
        return op.to
    is_hidden, is_bag = rules.stacks[source].hidden_from != 0, rules.stacks[source].is_bag
    if game.journal.is_bots and is_full(game):
        return PAUSE
    game.now.has_met_chance |= is_hidden
    number = _out_of_bag(rules, game, source) if is_bag else top_of(rules, game, source)
    values[op.out] = number
    restack(rules, game, number, target)
    thing, game.now.turns.has_drawn = game.things[number], True
    thing.pool = thing.pool if is_hidden else target
    note(game.log, log.DREW, rules.stacks[target].owner, number, thing.kind, target, 0)
    return at


@not_inlined
def _out_of_bag(rules: Rules, game: Game, bag: int) -> int:
    """The first thing like the one that chance picks, since a record names only its kind."""
    things, first = game.things, top_of(rules, game, bag)
    picked = things[first]
    for _ in range(_by_chance(game, game.stack_sizes[bag])):
        picked = things[picked.next]
    while things[first].kind != picked.kind or things[first].owner != picked.owner:
        first = things[first].next
    return first


@compiled
def _by_chance(game: Game, among: int) -> int:
    now = game.now
    now.picks, now.has_met_chance = now.picks + 1, True
    if now.luck_used < len(game.luck):
        return _as_given(game, among)
    picked = pick(branch(~now.shuffle_seed, now.picks - 1), among)
    return (picked + now.guess * among // GUESSES) % among if now.guess else picked


@compiled
def _as_given(game: Game, among: int) -> int:
    game.now.luck_used += 1
    return game.luck[game.now.luck_used - 1] % among


@step
def roll(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """The die c, whose faces are the list a."""
    game.now.has_rolled = True
    face = game.values[op.out] = game.values[op.a + 1 + _by_chance(game, game.values[op.a])]
    note(game.log, log.ROLLED, game.values[ME], NONE, op.c, NONE, face)
    return at


@step
def remove_tiles(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """The list a, to the stack c, d."""
    values = game.values
    for index in range(values[op.a] if values[op.c] != NONE else 0):
        tile = game.things[values[op.a + 1 + index]]
        if tile.stack == rules.laid and not rules.tiles[tile.kind].is_printed:
            remove(rules, game, values[op.a + 1 + index], values[op.c] + op.d, 0)
            if _after_removal(game, at) == PAUSE:
                return PAUSE
    return at


@step
def shift_tile(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """The tile a slides to the space b if c says so, and otherwise turns."""
    thing, space, board = game.values[op.a], game.values[op.b], game.board
    if (thing | space) < 0 or game.things[thing].stack != rules.laid:
        return at
    index, tile = game.things[thing].cell, rules.tiles[game.things[thing].kind]
    cell, turned = board.cells[index], board.cells[index].orientation
    if tile.is_printed or len(rules.orientations[turned].mates) > 1:
        return at
    if op.c:
        x, y = space_x(rules, game, space, 0), space_y(rules, game, space, 0)
        is_near = board.cells[space % MOST_CELLS].seat == cell.seat
        if not (is_near and is_in_span(board.maps[cell.seat], x, y)):
            return at
        index = cell_beside(rules, game, index, x - cell.x, y - cell.y)
    elif tile.is_upright:
        return at
    else:
        turned += (turned % MOST_SIDES + 1) % rules.grid.sides - turned % MOST_SIDES
    kind = game.things[thing].kind
    note(game.log, log.SHIFTED, game.values[ME], thing, kind, NONE, turned % MOST_SIDES)
    shift(rules, game, thing, index, turned)
    return _after_removal(game, at)


@compiled
def _after_removal(game: Game, at: int) -> int:
    game.now.removals, game.now.has_tried_lay = game.now.removals + 1, game.journal.is_bots
    if game.now.removals > MOST_REMOVALS:
        return fail(game, REMOVES_FOR_EVER, at - 1)
    return PAUSE if is_full(game) else at


@step
def sort_stack(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """The things of the list a, by the numbers of the list b."""
    _restack_in_order(rules, game, op.a, op.b)
    return PAUSE if is_full(game) else at


@step
def fill_slots(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Of the things of the list a, each newcomer takes the first that is free. b is spare."""
    values, free = game.values, 0
    for index in range(1, values[op.a] + 1):
        slot = game.things[values[op.a + index]].slot
        while not slot:
            slot = free = free + 1
            for other in range(1, values[op.a] + 1):
                slot *= game.things[values[op.a + other]].slot != free
        values[op.b + index] = slot
    _restack_in_order(rules, game, op.a, op.b)
    for index in range(1, values[op.a] + 1):
        game.things[values[op.a + index]].slot = values[op.b + index]
    return PAUSE if is_full(game) else at


@compiled
def _restack_in_order(rules: Rules, game: Game, things: int, keys: int) -> None:
    values = game.values
    for last in range(1, values[things] + 1):
        thing, key, place = values[things + last], values[keys + last], last
        while place > 1 and values[keys + place - 1] > key:
            values[things + place] = values[things + place - 1]
            values[keys + place] = values[keys + place - 1]
            place -= 1
        values[things + place], values[keys + place] = thing, key
    for place in range(things + 1, things + 1 + values[things]):
        restack(rules, game, values[place], game.things[values[place]].stack)


@step
def move_tiles(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Or cards. The list a, to the stack c, d. With b, everyone knows which they are."""
    values, stack = game.values, game.values[op.c] + op.d
    for index in range(values[op.a] if values[op.c] != NONE else 0):
        number = values[op.a + 1 + index]
        tile = game.things[number]
        if tile.stack == rules.laid:
            return fail(game, MOVES_LAID_TILE, at - 1)
        note(game.log, log.MOVED, values[ME], number, tile.kind, stack, tile.stack)
        is_seen = (op.b != 0) | (rules.stacks[tile.stack].hidden_from == 0)
        restack(rules, game, number, stack)
        tile.pool = stack if is_seen else tile.pool
    return PAUSE if is_full(game) else at


@step
def move_pieces(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """The list a, to the stack c, d."""
    values = game.values
    for index in range(values[op.a] if values[op.c] != NONE else 0):
        number = values[op.a + 1 + index]
        piece = game.things[number]
        stack = piece.home if op.d == HOME else values[op.c] + op.d
        if not stack == piece.home == piece.stack:
            note(game.log, log.MOVED, values[ME], number, piece.kind, stack, piece.stack)
            move_piece(rules, game, number, stack)
    return PAUSE if is_full(game) else at


@step
def stand_pieces(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """The list a, on b, which is of the sort c."""
    values, place = game.values, game.values[op.b]
    if place == NONE or (op.c == ON_PIECE and game.things[place].stack != rules.placed):
        return at
    stack = rules.on_tiles if op.c == ON_TILE and game.things[place].cell == NONE else rules.placed
    for index in range(values[op.a]):
        number = values[op.a + 1 + index]
        if op.c != ON_PIECE or number != place:
            piece = game.things[number]
            note(game.log, log.MOVED, values[ME], number, piece.kind, stack, piece.stack)
            put(rules, game, number, op.c, place)
    return PAUSE if is_full(game) else at


@step
def shuffle(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """The stack c, d, whose things are the list a. As model/pile.py does it."""
    values, now, stack = game.values, game.now, game.values[op.c] + op.d
    if values[op.c] == NONE:
        return at
    if game.journal.is_bots:
        now.has_met_chance = True  # Any order will do, since the bot only guesses at it.
        return at
    seed, now.shuffles = branch(now.shuffle_seed, now.shuffles), now.shuffles + 1
    is_given = now.luck_used < len(game.luck)
    for done in range(0 if is_given else values[op.a] - 1):
        last = values[op.a] - 1 - done
        one, other = op.a + 1 + last, op.a + 1 + pick(branch(seed, last), last + 1)
        values[one], values[other] = values[other], values[one]
    if now.is_pile_given and not is_given:
        sort_list(game, op.a, BY_NUMBER)
    for index in range(values[op.a]):
        place = _as_given(game, values[op.a]) if is_given else index
        restack(rules, game, values[op.a + 1 + place], stack)
        _merge_pools(rules, game, values[op.a + 1], values[op.a + 1 + index])
    note(game.log, log.SHUFFLED, NONE, NONE, NONE, stack, 0)
    return at


@compiled
def _merge_pools(rules: Rules, game: Game, one: int, other: int) -> None:
    pools = game.things[one].pool, game.things[other].pool
    if pools[0] != pools[1]:
        for number in range(rules.first_card, rules.first_stack):
            if game.things[number].pool == max(pools):
                game.things[number].pool = min(pools)


@step
def set_counters(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Counter c of each owner in the list a becomes b, or has it added if d says so."""
    values, counter, value = game.values, rules.counters[op.c], game.values[op.b]
    for index in range(values[op.a]):
        owner = values[op.a + 1 + index]
        place = counter.first + max(owner, 0)
        new = value + values[place] * op.d
        if counter.limit:
            new = max(-counter.limit, min(new, counter.limit))
        if new != values[place]:
            if game.journal.is_kept:
                change = game.journal.values.grow()
                change.place, change.before = place, values[place]
            values[place] = new
            if game.log.is_kept:
                whose = game.board.cells[owner].first_node if counter.is_of_cells else owner
                held = (
                    game.board.cells[new].first_node if counter.holds_cell and new != NONE else new
                )
                note(game.log, log.COUNTED, values[ME], whose, op.c, NONE, held)
    return PAUSE if is_full(game) else at


@step
def pay(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """`me` gets the points a in the row c, which were earned on b, of the sort d."""
    me, points = game.values[ME], game.values[op.a]
    game.seats[me].score += points
    game.seats[me].round_score += _as_felt(game, op, points) if game.journal.is_bots else points
    if game.log.is_kept:
        about = game.values[op.b]
        earner = about if op.d == ON_PIECE else NONE
        if op.d == ON_SEGMENT and about != NONE:
            earner = _first_piece_on(rules, game, feature_of(game.board, about), me)
        note(game.log, log.PAID, me, earner, op.c, _card_paying(game, op), points)
    return at


@inlined
def _card_paying(game: Game, op: Operation) -> int:
    about = game.values[op.b]
    return game.things[about].kind if op.d == FOR_CARD and about != NONE else NONE


@inlined
def _as_felt(game: Game, op: Operation, points: int) -> int:
    """By the bot that is thinking."""
    leaning = game.scratch.leaning
    is_its_card = leaning.card != NONE and leaning.card == _card_paying(game, op)
    leans = (leaning.row == op.c or is_its_card) and leaning.seat == game.values[ME]
    return points * leaning.weight if leans else points


@compiled
def _first_piece_on(rules: Rules, game: Game, feature: int, seat: int) -> int:
    number = top_of(rules, game, rules.placed)
    while number < rules.first_stack:
        piece = game.things[number]
        if (
            piece.owner == seat
            and piece.node != NONE
            and feature_of(game.board, piece.node) == feature
        ):
            return number
        number = piece.next
    return NONE


@step
def estimate(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Like `pay`, into the estimates numbered `out`."""
    game.scratch.estimates[op.out][game.values[ME]] += _as_felt(game, op, game.values[op.a])
    return at
