"""Making a choice only to see what comes of it, and taking it back."""

from tilekit.language.log import CLAIM, LAY
from tilekit.sim.jit.bits import has
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.jit.memory import copy_list
from tilekit.sim.jit.structs import Array, Int, List, Struct, room, struct
from tilekit.sim.kernel.board import add_to_map
from tilekit.sim.kernel.journal import bookmark, take_back
from tilekit.sim.kernel.machine import choose, option_of, run
from tilekit.sim.kernel.rules import ME, NEW_TILE, Rules
from tilekit.sim.kernel.sizes import GRID_ROW, MOST_PLAYERS, MOST_VALUES, NONE
from tilekit.sim.kernel.state import Bookmark, Game, Leaning, Map, Progress, Seat
from tilekit.sim.kernel.stock import restack
from tilekit.sim.kernel.words import slot

MOST_SAVED = 2 * MOST_VALUES
MOST_FORCED = 8
TRIAL_WORK = 30
ACTION_LEANING = 2**40
"""What a bot that leans to an action, or from it, makes of taking it."""


@struct
class Saved(Struct):
    """The game as it stood at a decision, but for what the journal keeps."""

    options: Int
    first_variable: Int
    """Where its own begin among the variables of all the saved games."""
    mark: Bookmark
    now: Progress
    map: Map
    seats: List[Seat] = room(MOST_PLAYERS)


@inlined
def start_trying(game: Game) -> bool:
    """Return whether the log was being kept."""
    now, was_logged, game.log.is_kept = game.now, game.log.is_kept, False
    game.journal.is_kept = game.journal.is_bots = True
    now.has_met_chance = now.has_rolled = now.looks_to_the_end = False
    now.turn_ended_at = now.pictured = NONE
    return was_logged


@inlined
def stop_trying(game: Game, was_logged: bool) -> None:
    game.journal.is_kept, game.journal.is_bots, game.log.is_kept = False, False, was_logged


@inlined
def map_of(rules: Rules, game: Game, seat: int) -> Map:
    return game.board.maps[seat if rules.grid.each_seat else 0]


@compiled
def save(rules: Rules, game: Game, saved: Saved, variables: Array[int], depth: int) -> None:
    saved.now, saved.map = game.now, map_of(rules, game, game.now.seat)
    saved.options, saved.first_variable = len(game.options), depth * rules.variables
    bookmark(game, saved.mark)
    copy_list(saved.seats, game.seats)
    for place in range(rules.variables):
        variables[saved.first_variable + place] = game.values[place]


@not_inlined
def restore(rules: Rules, game: Game, saved: Saved, variables: Array[int]) -> None:
    take_back(rules, game, saved.mark)
    game.now, game.options.length = saved.now, saved.options
    own, was = map_of(rules, game, game.now.seat), saved.map
    own.left, own.right, own.top, own.bottom = was.left, was.right, was.top, was.bottom
    own.cells = was.cells
    copy_list(game.seats, saved.seats)
    for place in range(rules.variables):
        game.values[place] = variables[saved.first_variable + place]


@not_inlined
def make(rules: Rules, game: Game, choice: int) -> None:
    """A choice, and those after it that are forced."""
    now, own, leaning = game.now, map_of(rules, game, game.now.seat), game.scratch.leaning
    if leaning.action != NONE and _takes_action(rules, game, choice, leaning.action):
        game.seats[now.seat].round_score += ACTION_LEANING * (leaning.weight - 1)
    had_laid, game.work = now.has_tried_lay, game.work + TRIAL_WORK
    for forced in range(MOST_FORCED):
        choose(rules, game, 0 if forced else choice)
        if now.decision == NONE or now.choices > 1:
            break
    if rules.laying.columns < GRID_ROW and now.has_tried_lay and not had_laid:
        cell = NONE if game.values[NEW_TILE] == NONE else game.things[game.values[NEW_TILE]].cell
        while cell != NONE:
            add_to_map(rules, own, game.board.cells[cell])
            cell = game.board.cells[cell].mate


@compiled
def _takes_action(rules: Rules, game: Game, choice: int, action: int) -> bool:
    index, _ = option_of(game, choice)
    return index < len(game.options) and rules.offers[game.options[index].offer].rule == action


@inlined
def can_foresee(game: Game, seat: int) -> bool:
    """Whether the seat has the next decision, and already knows all that it will know then."""
    return game.now.decision != NONE and game.now.seat == seat and not game.now.has_met_chance


@compiled
def ends_the_round(rules: Rules, game: Game) -> bool:
    """Play on from the end of a tried turn, as far as the next one if there is any."""
    now = game.now
    if now.turn_ended_at != NONE and now.pictured == NONE:
        now.looks_to_the_end = True
        run(rules, game, now.turn_ended_at)
    return now.round_is_over


@compiled
def tile_laid_by(rules: Rules, game: Game, choice: int) -> int:
    index, _ = option_of(game, choice)
    is_lay = index < len(game.options) and rules.offers[game.options[index].offer].kind == LAY
    return game.options[index].item if is_lay else NONE


@compiled
def tile_taken_by(rules: Rules, game: Game, choice: int) -> int:
    """NONE unless every choice of the decision is one of some tiles."""
    index, _ = option_of(game, choice)
    first = game.options[game.now.first_option]
    is_all = first.offer == game.options[len(game.options) - 1].offer
    is_all &= not rules.decisions[game.now.decision].optional
    return game.options[index].first if is_all and rules.offers[first.offer].takes_tile else NONE


@not_inlined
def picture_lay(rules: Rules, game: Game, seat: int, number: int) -> bool:
    """Offer at once the lays of a tile that a seat has taken for later, if it has."""
    tile, now = game.things[number], game.now
    if now.has_tried_lay or not (tile.riders or rules.stacks[tile.stack].owner == seat):
        return False
    now.pictured, now.pictured_slot = number, slot(rules, game, number, 0)
    now.pictured_stack = tile.stack
    now.first_option, now.choices, now.decision = len(game.options), 0, NONE
    game.values[ME], game.values[rules.judging.pictured] = seat, number
    run(rules, game, rules.judging.picture_lay)
    if now.decision == NONE:
        restack(rules, game, number, rules.box)
    return now.decision != NONE


@inlined
def is_barred(rules: Rules, game: Game, leaning: Leaning, choice: int) -> bool:
    if not leaning.bars_claims or leaning.seat != game.now.seat:
        return False
    index, _ = option_of(game, choice)
    if index == len(game.options) or rules.offers[game.options[index].offer].kind != CLAIM:
        return False
    options = game.options[index]
    barred = leaning.barred[game.things[options.item].kind]
    return has(barred, game.board.nodes[options.first].terrain)
