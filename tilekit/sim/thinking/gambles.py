"""Choosing between a few moves whose outcomes hang on chance, by their mean worth."""

from tilekit.sim.jit.chance import branch
from tilekit.sim.jit.compiling import not_inlined
from tilekit.sim.jit.memory import wipe
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import GUESSES
from tilekit.sim.kernel.state import Game
from tilekit.sim.thinking.greedy import Rater, rate_moves
from tilekit.sim.thinking.unseen import Unseen, guess_unseen
from tilekit.sim.thinking.valuation import Valuation


@not_inlined
def best_gamble(
    rules: Rules, game: Game, valuation: Valuation, rater: Rater, unseen: Unseen, roll: int
) -> int:
    """The guesses deal the unseen afresh, and go evenly through the faces of each die."""
    listed, totals, best = rater.forks[0].listed, rater.totals, 0
    wipe(totals)
    rater.is_thorough = True
    for guess in range(GUESSES):
        game.now.guess = guess
        guess_unseen(game, unseen, branch(~roll, guess))
        rate_moves(rules, game, valuation, rater, roll, 1)
        for rated in listed:
            totals[rated.choice] += rated.worth
    game.now.guess, rater.is_thorough = 0, False
    for choice in range(game.now.choices):
        best = choice if totals[choice] > totals[best] else best
    return best
