"""Running operations, from one decision to the next."""

from collections.abc import Callable
from typing import Any

from tilekit.language import log
from tilekit.language.program import MOST_REMOVALS, REMOVES_FOR_EVER
from tilekit.sim.jit.bits import count, nth
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined, switch
from tilekit.sim.kernel import effects, offers, patterns, spaces, spreading, sums, turns, words
from tilekit.sim.kernel.laying import lay_offered
from tilekit.sim.kernel.log import note
from tilekit.sim.kernel.operations import LIST_WORD, MEANINGS, STEP, STEPS, WORD
from tilekit.sim.kernel.rules import NEW_TILE, ON_SEGMENT, Offer, Operation, Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Game, Options
from tilekit.sim.kernel.stock import put

LIST_WORK = 4
_FILES_OF_OPERATIONS = effects, offers, patterns, spaces, spreading, sums, turns, words


def _in_order(table: int) -> list[Callable[..., Any]]:
    """By name, so that the numbers in compiled code don't depend on the order of imports."""
    meanings = {meaning.function for meaning in MEANINGS.values() if meaning.table == table}
    return sorted(STEPS if table == STEP else meanings, key=lambda f: (f.__module__, f.__name__))


TABLES = [_in_order(table) for table in (STEP, WORD, LIST_WORD)]
_step, _word, _list_word = map(switch, TABLES)


@not_inlined
def run(rules: Rules, game: Game, at: int) -> None:
    """Until a decision waits, the round is over, or a bot's trial has gone as far as it may."""
    values, work = game.values, 0
    while at >= 0:
        op = rules.operations[at]
        at, work = at + 1, work + 1
        if op.table == STEP:
            at = _step(op.code, rules, game, op, at)
            continue
        a, b = values[op.a], values[op.b]
        if op.table == WORD:
            values[op.out] = op.c if (a | b) < 0 else _word(op.code, rules, game, a, b)
        elif op.table == LIST_WORD:
            values[op.out] = 0
            if (a | b) >= 0:
                _list_word(op.code, rules, game, a, b, op.out)
                work += LIST_WORK + values[op.out]
        else:
            _word_of_each(rules, game, op)
            continue
        if op.when and sums.holds(op.when, values[op.out], values[op.d]):
            at = op.to
    game.work += work


@not_inlined
def _word_of_each(rules: Rules, game: Game, op: Operation) -> None:
    """List what a word gives for each item. With `when`, keep the items for which that holds."""
    values, b, right = game.values, game.values[op.b], game.values[op.d]
    when, end = op.when or sums.ALWAYS, op.out
    for index in range(op.a + 1, op.a + 1 + values[op.a]):
        a = values[index]
        result = op.c if (a | b) < 0 else _word(op.code, rules, game, a, b)
        values[end + 1] = a if op.when else result
        end += sums.holds(when, result, right)
    values[op.out], game.work = end - op.out, game.work + values[op.a]


@inlined
def option_of(game: Game, choice: int) -> tuple[int, int]:
    """The options that hold a choice, and its place among them. Passing is past their end."""
    index = game.now.first_option
    while index < len(game.options) and choice >= count(game.options[index].targets):
        choice -= count(game.options[index].targets)
        index += 1
    return index, choice


@compiled
def choices_of_first_offer(rules: Rules, game: Game) -> int:
    first, choices = rules.decisions[game.now.decision].first_offer, 0
    for index in range(game.now.first_option, len(game.options)):
        choices += count(game.options[index].targets) * (game.options[index].offer == first)
    return choices


@not_inlined
def choose(rules: Rules, game: Game, choice: int) -> None:
    """Take a choice of the decision that waits, and do all that follows by itself."""
    now, (index, place) = game.now, option_of(game, choice)
    at, kind = rules.decisions[now.decision].otherwise, log.PASS
    if index < len(game.options):
        kind = rules.offers[game.options[index].offer].kind
    if game.log.is_kept:
        had_first = int(choices_of_first_offer(rules, game) > 0)
        note(game.log, log.CHOSE, now.seat, had_first, kind, choice, now.choices)
    now.moves += not now.follows_lay
    now.just_laid = NONE
    if kind != log.PASS:
        offer = rules.offers[game.options[index].offer]
        _take(rules, game, offer, game.options[index], place)
        now.removals, at = now.removals + offer.covers, offer.then
        if now.removals > MOST_REMOVALS:
            at = turns.fail(game, REMOVES_FOR_EVER, offer.written_at)
    # A bot will come back to this decision, so its options must stay.
    if game.journal.is_bots:
        now.first_option = len(game.options)
    game.options.length, now.choices, now.decision = now.first_option, 0, NONE
    run(rules, game, at)


@inlined
def _take(rules: Rules, game: Game, offer: Offer, options: Options, place: int) -> None:
    game.now.turns.has_moved |= offer.is_move
    if offer.rule != NONE:
        note(game.log, log.FIRED, game.now.seat, NONE, offer.rule, NONE, 0)
    if offer.kind == log.LAY:
        if game.log.is_kept:
            _note_laid(game, options)
        game.values[NEW_TILE], game.now.has_tried_lay = options.item, game.journal.is_bots
        if len(rules.orientations[options.orientation].mates) == 1:
            game.now.just_laid = game.now.seat
        cell = options.first + nth(options.targets, place)
        lay_offered(rules, game, offer, options.item, cell, options.orientation)
    elif offer.kind == log.CHOOSE:
        game.values[offer.item] = options.first
    elif offer.kind != log.ACT:
        piece, target = game.things[options.item], options.first
        game.values[offer.item], game.values[offer.target] = options.item, target
        terrain = game.board.nodes[target].terrain if offer.onto == ON_SEGMENT else NONE
        note(game.log, log.PLACED, piece.owner, options.item, piece.kind, terrain, offer.kind)
        put(rules, game, options.item, offer.onto, target)


@compiled
def _note_laid(game: Game, chosen: Options) -> None:
    alike = in_all = 0
    for options in game.options:
        choices = count(options.targets) * (options.offer == chosen.offer)
        alike, in_all = alike + choices * (options.item == chosen.item), in_all + choices
    note(
        game.log, log.LAID, game.now.seat, chosen.item, game.things[chosen.item].kind, alike, in_all
    )
