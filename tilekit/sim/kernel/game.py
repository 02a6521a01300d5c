"""A game in play: whose turn it is, and what follows a move.

A move is two numbers. Its choice is a place among the mover's placements, with `draw` after them.
Its claim is a place among that placement's claims, with no claim after them.
"""

from tilekit.sim.jit.bits import each
from tilekit.sim.jit.chance import pick, pick_again
from tilekit.sim.jit.compiling import compiled, entry
from tilekit.sim.jit.memory import copy_list, wipe
from tilekit.sim.kernel.board import cell_at, clear_board, copy_board, open_cell
from tilekit.sim.kernel.laying import begin_laying, draw_by_choice, finish_laying, offer_tiles
from tilekit.sim.kernel.log import PLAY_ENDED, ROUND_BEGAN, ROUND_ENDED, note_moment
from tilekit.sim.kernel.pieces import list_claims
from tilekit.sim.kernel.placing import lay, lay_at, placement
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.scoring import score_round_end
from tilekit.sim.kernel.sizes import MOST_PIECES, MOST_SEGMENTS, NONE
from tilekit.sim.kernel.spreading import begin_spreading, offer_nodes, spread
from tilekit.sim.kernel.standings import credit_round, next_starter, reaches_end_score, seat_after
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.stock import clear_stock, copy_stock, note_unlaid

NO_CLAIM = MOST_SEGMENTS * MOST_PIECES
"""Past the end of any list of claims."""


@entry
def begin_game(rules: Rules, game: Game) -> None:
    wipe(game.now)
    copy_list(game.desk.values, rules.values)
    game.seats.length = rules.players
    for seat in range(rules.players):
        game.seats[seat].score, game.seats[seat].rounds_won = rules.start_points[seat], 0


@entry
def set_table(rules: Rules, game: Game) -> None:
    """Take everything back, and lay the setup. The pile is left as it is."""
    clear_board(rules.grid, game.board)
    clear_stock(rules, game.stock)
    game.pieces.clear()
    for row in each(rules.largest_rows):
        game.held_back[row].seats = 0
    for seat in game.seats:
        seat.round_score = 0
        wipe(seat.goods)
        for piece in range(len(rules.pieces)):
            seat.in_hand[piece] = rules.pieces[piece].count
    for tile in rules.setup:
        lay_at(rules, game, tile.x, tile.y, tile.turn)
    if not len(rules.setup):
        open_cell(game.board, cell_at(rules.grid, game.board, 0, 0))


@compiled
def begin_round(rules: Rules, game: Game) -> None:
    """Play on from a set table, as far as the first choice."""
    now = game.now
    now.seat, now.phase, now.round_is_over = now.starter, 0, False
    note_moment(game.log, ROUND_BEGAN, now.seat)
    _begin_phase(rules, game)
    _advance(rules, game)


@compiled
def resume(rules: Rules, game: Game) -> None:
    """List the mover's placements in a position that was set up from outside."""
    if rules.phases[game.now.phase].spreads:
        begin_spreading(rules, game)
    _advance(rules, game)


@compiled
def play(rules: Rules, game: Game, choice: int, claim: int) -> None:
    """Make a move, and all that it forces in this round."""
    _end_move(rules, game, _begin_move(rules, game, choice), claim)


@compiled
def play_at_random(rules: Rules, game: Game, roll: int) -> None:
    """Choose evenly among the placements and `draw`, then among the claims and no claim."""
    cell = _begin_move(rules, game, pick(roll, game.now.placements + game.now.may_draw))
    _end_move(rules, game, cell, pick_again(roll, len(game.desk.claims) + 1))


@compiled
def _begin_move(rules: Rules, game: Game, choice: int) -> int:
    """Return the cell of a tile that is laid, with its claims on the desk, or else NONE."""
    if choice == game.now.placements:
        draw_by_choice(game)
        return NONE
    place, turn = placement(game, choice)
    if turn == NONE:
        spread(rules, game, place)
        return NONE
    lay(rules, game, place, turn)
    list_claims(rules, game, place)
    return place


@compiled
def _end_move(rules: Rules, game: Game, cell: int, claim: int) -> None:
    if cell != NONE:
        finish_laying(rules, game, cell, claim)
    game.now.moves += 1
    if game.stock.drawn == NONE:  # After `draw` it is still the same turn.
        game.now.seat = seat_after(rules, game.now.seat)
    if reaches_end_score(rules, game):
        _end_round(rules, game)
    else:
        _advance(rules, game)


@compiled
def _advance(rules: Rules, game: Game) -> None:
    while not _find_mover(rules, game):
        if game.now.phase + 1 == len(rules.phases):
            _end_round(rules, game)
            return
        game.now.phase += 1
        _begin_phase(rules, game)


@compiled
def _find_mover(rules: Rules, game: Game) -> bool:
    """Give the turn to the first seat that can move. If none can, it stays where it is."""
    spreads, seat = rules.phases[game.now.phase].spreads, game.now.seat
    for _ in range(rules.players):
        if offer_nodes(rules, game, seat) if spreads else offer_tiles(rules, game, seat):
            game.now.seat = seat
            return True
        seat = seat_after(rules, seat)
    return False


@compiled
def _begin_phase(rules: Rules, game: Game) -> None:
    if rules.phases[game.now.phase].spreads:
        begin_spreading(rules, game)
    else:
        begin_laying(rules, game)


@compiled
def _end_round(rules: Rules, game: Game) -> None:
    now, cut_short = game.now, reaches_end_score(rules, game)
    if game.log.is_kept:
        note_moment(game.log, PLAY_ENDED, NONE)
        note_unlaid(rules, game)
    score_round_end(rules, game)
    note_moment(game.log, ROUND_ENDED, NONE)
    credit_round(rules, game)
    now.round, now.starter, now.round_is_over = now.round + 1, next_starter(rules, game), True
    now.is_over = cut_short or now.round == rules.ending.rounds or reaches_end_score(rules, game)


@compiled
def copy_game(rules: Rules, twin: Game, game: Game) -> None:
    """Both games must have been begun under these rules."""
    twin.now = game.now
    copy_board(twin.board, game.board)
    copy_stock(rules, twin.stock, game.stock)
    copy_list(twin.seats, game.seats)
    copy_list(twin.pieces, game.pieces)
    copy_list(twin.options, game.options)
    for row in each(rules.largest_rows):
        twin.held_back[row] = game.held_back[row]
    for seat in range(rules.players):
        copy_list(twin.reached[seat], game.reached[seat])
