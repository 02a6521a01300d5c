"""The steps that run turns and phases, as engine/interpreter.py defines them."""

from tilekit.language import log
from tilekit.language.program import FIRST_OUT, LOOPS_FOR_EVER, MOST_ITEMS, TURNS_FOR_EVER, WON
from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.kernel.features import feature_of
from tilekit.sim.kernel.log import note
from tilekit.sim.kernel.operations import PAUSE, step
from tilekit.sim.kernel.rules import ME, NEW_TILE, Operation, Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.standings import seat_after
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.stock import top_of

ENDS_PHASE, ENDS_ROUND, ENDS_GAME = range(1, 4)
TOO_MANY_CHOICES, MAP_TOO_LARGE = -1, -2
"""Faults that are the simulator's own."""


@compiled
def fail(game: Game, fault: int, at: int) -> int:
    game.now.fault, game.now.fault_at, game.now.round_is_over = fault, at, True
    return PAUSE


@compiled
def _ends_trial(game: Game, at: int) -> bool:
    if game.journal.is_bots:
        game.now.turn_ended_at = at
    return game.journal.is_bots and not game.now.looks_to_the_end


@step
def spend(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Add c to the turn's items."""
    game.now.turns.items += op.c
    return fail(game, LOOPS_FOR_EVER, at - 1) if game.now.turns.items > MOST_ITEMS else op.to


@step
def next_finished(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """One is passed over if a tile has been taken from it since."""
    board, now = game.board, game.now
    while now.scored < len(game.finished):
        if board.nodes[feature_of(board, game.finished[now.scored])].is_finished:
            break
        now.scored += 1
    if now.scored == len(game.finished):
        return op.to
    feature = game.values[op.out] = game.finished[game.now.scored]
    game.now.scored += 1
    note(
        game.log, log.FINISHED, game.values[ME], feature, game.board.nodes[feature].terrain, NONE, 0
    )
    return at


@step
def fire(rules: Rules, game: Game, op: Operation, at: int) -> int:
    note(game.log, log.FIRED, game.values[ME], NONE, op.c, NONE, 0)
    return at


@step
def begin_phase(rules: Rules, game: Game, op: Operation, at: int) -> int:
    turns = game.now.turns
    if _ends_trial(game, at - 1):
        return PAUSE
    if turns.ending > ENDS_PHASE:
        return op.to
    turns.phase, turns.taken, turns.regular_taken, turns.idle, turns.ending = op.c, 0, 0, 0, 0
    _drop_turns(rules, game)
    note(game.log, log.PHASE_BEGAN, NONE, NONE, op.c, NONE, 0)
    return at


@step
def end_phase(rules: Rules, game: Game, op: Operation, at: int) -> int:
    _drop_turns(rules, game)
    game.values[ME] = game.now.turns.mover
    return op.to


@compiled
def _drop_turns(rules: Rules, game: Game) -> None:
    turns = game.now.turns
    turns.mover = turns.regular = turns.carries_over
    turns.extras, turns.is_extra, turns.items = 0, False, 0
    for seat in game.seats:
        seat.extra_turns = 0
    _pass_those_out(rules, game)


@inlined
def _pass_those_out(rules: Rules, game: Game) -> None:
    turns, passed = game.now.turns, 0
    while game.seats[turns.regular].fate < 0 and passed < rules.players:
        turns.regular_taken, turns.idle, passed = (
            turns.regular_taken + 1,
            turns.idle + 1,
            passed + 1,
        )
        turns.mover = turns.regular = seat_after(rules, turns.regular)


@step
def first_turn(rules: Rules, game: Game, op: Operation, at: int) -> int:
    game.values[ME], game.values[NEW_TILE] = game.now.turns.mover, NONE
    return op.to


@step
def give_turn(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """To the seat a. With c, it jumps instead if that is nothing or out."""
    seat = game.values[op.a]
    if op.c and (seat == NONE or game.seats[seat].fate < 0):
        return op.to
    game.values[ME] = game.now.turns.mover = game.now.turns.regular = seat
    game.values[NEW_TILE] = game.now.just_laid = NONE
    return at


@step
def begin_turn(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Unless the phase is over. c is how many turns its laps come to, if it has any."""
    turns = game.now.turns
    is_spent = turns.regular_taken >= op.c if op.c else turns.idle >= rules.players
    if turns.ending or (is_spent and not turns.is_extra) or game.seats[turns.mover].fate < 0:
        return op.to
    if game.journal.is_bots:
        return PAUSE
    turns.taken, turns.items = turns.taken + 1, 0
    turns.has_moved = turns.has_drawn = turns.was_asked = False
    if turns.taken > rules.ending.most_turns:
        return fail(game, TURNS_FOR_EVER, turns.blamed if turns.is_extra else at - 1)
    note(game.log, log.TURN_BEGAN, turns.mover, NONE, NONE, NONE, int(turns.is_extra))
    return at


@step
def end_turn(rules: Rules, game: Game, op: Operation, at: int) -> int:
    turns = game.now.turns
    if _ends_trial(game, at - 1):
        return PAUSE
    if not turns.was_asked:
        note(game.log, log.SKIPPED, turns.mover, NONE, NONE, NONE, 0)
    following = seat_after(rules, turns.regular)
    if turns.has_moved:
        turns.carries_over = following
    turns.idle = 0 if turns.has_moved | turns.has_drawn else turns.idle + (not turns.is_extra)
    turns.is_extra = turns.extras > 0
    if turns.is_extra:
        _take_extra_turn(rules, game)
    else:
        turns.regular_taken += 1
        turns.mover = turns.regular = following
        _pass_those_out(rules, game)
    game.values[ME], game.values[NEW_TILE], game.now.just_laid = turns.mover, NONE, NONE
    return op.to


@inlined
def _take_extra_turn(rules: Rules, game: Game) -> None:
    turns = game.now.turns
    turns.mover = turns.regular
    while not game.seats[turns.mover].extra_turns:
        turns.mover = seat_after(rules, turns.mover)
    game.seats[turns.mover].extra_turns -= 1
    turns.extras -= 1


@step
def extra_turn(rules: Rules, game: Game, op: Operation, at: int) -> int:
    seat, turns = game.seats[game.values[ME]], game.now.turns
    seat.extra_turns += seat.fate >= 0
    turns.extras, turns.blamed = turns.extras + (seat.fate >= 0), at - 1
    return at


@step
def end(rules: Rules, game: Game, op: Operation, at: int) -> int:
    game.now.turns.ending = max(game.now.turns.ending, op.c)
    return at


@step
def seal_fates(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """The seats of the list a win if c says so, and otherwise go out."""
    fate = FIRST_OUT
    for other in game.seats:
        fate += other.fate < 0
    for index in range(game.values[op.a]):
        number = game.values[op.a + 1 + index]
        seat = game.seats[number]
        if not seat.fate:
            seat.fate, lost = WON if op.c else fate, 0 if op.c else seat.extra_turns
            seat.extra_turns, game.now.turns.extras = (
                seat.extra_turns - lost,
                game.now.turns.extras - lost,
            )
            note(game.log, log.FATED, number, NONE, NONE, NONE, seat.fate)
    return at


@step
def end_play(rules: Rules, game: Game, op: Operation, at: int) -> int:
    note(game.log, log.PLAY_ENDED, NONE, NONE, NONE, NONE, 0)
    return at


@step
def stop(rules: Rules, game: Game, op: Operation, at: int) -> int:
    game.now.round_is_over = True
    if game.log.is_kept:
        for stack in range(len(rules.stacks)):
            if stack != rules.laid and stack != rules.pile and stack != rules.box:
                _note_unlaid(rules, game, stack)
        _note_unlaid(rules, game, rules.pile)
        note(game.log, log.ROUND_ENDED, NONE, NONE, NONE, NONE, 0)
    return PAUSE


@compiled
def _note_unlaid(rules: Rules, game: Game, stack: int) -> None:
    tile = top_of(rules, game, stack)
    while rules.first_tile <= tile < rules.first_stack:
        note(game.log, log.UNLAID, NONE, tile, game.things[tile].kind, NONE, 0)
        tile = game.things[tile].next
