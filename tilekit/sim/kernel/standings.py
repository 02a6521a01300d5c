"""Who starts the next round, and who has won."""

from tilekit.sim.jit.bits import count, each, nth
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.state import Game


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
def _deciding_score(rules: Rules, game: Game) -> int:
    """A team's total, or else the best."""
    total, best = 0, game.seats[0].score
    for seat in game.seats:
        total, best = total + seat.score, max(best, seat.score)
    return total if rules.ending.is_team else best


@compiled
def winners(rules: Rules, game: Game) -> int:
    score, tied = _deciding_score(rules, game), 0
    if rules.ending.is_team:
        return (1 << rules.players) - 1 if score >= rules.ending.team_target else 0
    for seat in range(rules.players):
        tied |= (game.seats[seat].score == score) << seat
    return _most_rounds_won(game, tied) if rules.ending.ties_by_rounds else tied


@compiled
def _most_rounds_won(game: Game, tied: int) -> int:
    most = 0
    for seat in each(tied):
        most = max(most, game.seats[seat].rounds_won)
    for seat in each(tied):
        tied ^= (game.seats[seat].rounds_won < most) << seat
    return tied
