"""A game's rounds: setting the table, and what a round's end decides."""

from tilekit.language import log
from tilekit.sim.jit.chance import pick, pick_again
from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.jit.memory import copy_list, wipe
from tilekit.sim.kernel.board import cell_at, clear_board, copy_board, is_inside, open_cell
from tilekit.sim.kernel.laying import lay
from tilekit.sim.kernel.log import note
from tilekit.sim.kernel.machine import run
from tilekit.sim.kernel.rules import ME, NEW_TILE, Grid, Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.standings import credit_round, next_starter
from tilekit.sim.kernel.state import Board, Game, Progress, Setup
from tilekit.sim.kernel.turns import ENDS_GAME


@compiled
def load_constants(rules: Rules, game: Game) -> None:
    """Once, before any game under these rules."""
    for constant in rules.constants:
        game.values[constant.place] = constant.value


@compiled
def begin_game(rules: Rules, game: Game) -> None:
    wipe(game.now)
    game.seats.length = rules.players
    for seat in range(rules.players):
        game.seats[seat].score, game.seats[seat].rounds_won = rules.start_points[seat], 0


@compiled
def lay_setup(rules: Rules, game: Game, setup: Setup) -> None:
    """Once, before any games. The game is only room to work in."""
    clear_board(rules.grid, game.board)
    copy_list(game.things, rules.things)
    copy_list(game.stack_sizes, rules.stack_sizes)
    game.finished.clear()
    if not rules.laying.min_neighbours:
        _open_every_cell(rules.grid, game.board)
    for number in range(len(rules.setup)):
        tile = rules.setup[number]
        cell = cell_at(rules.grid, game.board, tile.seat, tile.x, tile.y)
        lay(rules, game, rules.first_tile + number, cell, tile.orientation)
    if rules.laying.min_neighbours and not len(rules.setup):
        open_cell(game.board, cell_at(rules.grid, game.board, 0, 0, 0))
    copy_board(rules.grid, setup.board, game.board)
    copy_list(setup.things, game.things)
    copy_list(setup.stack_sizes, game.stack_sizes)


@compiled
def _open_every_cell(grid: Grid, board: Board) -> None:
    for seat in range(grid.boards):
        for y in range(grid.top, grid.bottom + 1):
            for x in range(grid.left, grid.right + 1):
                if is_inside(grid, x, y):
                    open_cell(board, cell_at(grid, board, seat, x, y))


@compiled
def set_table(rules: Rules, game: Game, setup: Setup) -> None:
    """What is to be dealt has no kinds yet."""
    now = game.now
    copy_board(rules.grid, game.board, setup.board)
    copy_list(game.things, setup.things)
    copy_list(game.stack_sizes, setup.stack_sizes)
    game.options.clear()
    game.finished.clear()
    game.reach.last = NONE
    wipe(now.turns)
    now.turns.mover = now.turns.regular = now.turns.carries_over = now.starter
    now.decision, now.just_laid, now.choices, now.round_is_over = NONE, NONE, 0, False
    game.values[ME], game.values[NEW_TILE] = now.starter, NONE
    for seat in game.seats:
        seat.round_score = seat.extra_turns = seat.fate = 0
    for counter in rules.counters:
        for place in range(counter.first, counter.first + counter.size):
            game.values[place] = counter.start
    now.scored = now.shuffles = now.picks = now.removals = 0


@compiled
def begin_round(rules: Rules, game: Game) -> None:
    """Play on from a set table, as far as the first decision."""
    game.finished.clear()
    note(game.log, log.ROUND_BEGAN, game.now.starter, NONE, NONE, NONE, 0)
    run(rules, game, 0)


@compiled
def end_round(rules: Rules, game: Game) -> None:
    now = game.now
    credit_round(rules, game)
    now.round, now.starter = now.round + 1, next_starter(rules, game)
    now.is_over = (
        now.turns.ending == ENDS_GAME or now.round == rules.ending.rounds or now.fault != 0
    )


@inlined
def roll_number(now: Progress) -> int:
    """A lay and its claim share one roll."""
    return now.moves - now.follows_lay


@inlined
def random_choice(now: Progress, roll: int) -> int:
    return pick_again(roll, now.choices) if now.follows_lay else pick(roll, now.choices)


@compiled
def copy_game(rules: Rules, twin: Game, game: Game) -> None:
    """The twin must have the constants."""
    twin.now, twin.reach.last = game.now, NONE
    copy_board(rules.grid, twin.board, game.board)
    copy_list(twin.seats, game.seats)
    copy_list(twin.things, game.things)
    copy_list(twin.stack_sizes, game.stack_sizes)
    copy_list(twin.finished, game.finished)
    copy_list(twin.options, game.options)
    for place in range(rules.lasting):
        twin.values[place] = game.values[place]
