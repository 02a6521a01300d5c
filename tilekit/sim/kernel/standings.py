"""Who starts the next round, and who has won."""

from tilekit.language.program import WON
from tilekit.sim.jit.bits import count, each, nth
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.kernel.rules import ROUNDS_WON, Rules
from tilekit.sim.kernel.state import Game

_BY_SCORE, _BY_FATE = ROUNDS_WON - 1, ROUNDS_WON - 2


@compiled
def seat_after(rules: Rules, seat: int) -> int:
    return seat + 1 if seat + 1 < rules.players else 0


@compiled
def next_starter(rules: Rules, game: Game) -> int:
    starter = seat = seat_after(rules, game.now.starter)
    if rules.ending.loser_starts:
        for _ in range(rules.players - 1):
            seat = seat_after(rules, seat)
            if game.seats[seat].round_score < game.seats[starter].round_score:
                starter = seat
    return starter


@compiled
def credit_round(rules: Rules, game: Game) -> None:
    """A round is won by a sole top score."""
    best, tops = game.seats[0].round_score, 0
    for seat in game.seats:
        best = max(best, seat.round_score)
    for index in range(rules.players):
        tops |= (game.seats[index].round_score == best) << index
    if count(tops) == 1:
        game.seats[nth(tops, 0)].rounds_won += 1


@compiled
def winners(rules: Rules, game: Game) -> int:
    """As engine/standings.py has them."""
    everyone, total = (1 << rules.players) - 1, 0
    tied = _best(game, everyone, _BY_FATE)
    if rules.ending.is_team:
        for seat in game.seats:
            total += seat.score
        fate = game.seats[nth(tied, 0)].fate
        return everyone * (fate == WON or (fate == 0 and total >= rules.ending.team_target))
    tied = _best(game, tied, _BY_SCORE)
    for tie_break in rules.ending.tie_breaks:
        tied = _best(game, tied, tie_break)
    return tied


@compiled
def _best(game: Game, seats: int, by: int) -> int:
    most = _standing(game, nth(seats, 0), by)
    for seat in each(seats):
        most = max(most, _standing(game, seat, by))
    for seat in each(seats):
        seats ^= (_standing(game, seat, by) < most) << seat
    return seats


@compiled
def _standing(game: Game, number: int, by: int) -> int:
    seat = game.seats[number]
    if by >= 0:
        return game.values[by + number]
    return seat.rounds_won if by == ROUNDS_WON else seat.score if by == _BY_SCORE else seat.fate
