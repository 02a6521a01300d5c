"""The search for a witness where the game's own rules say which tiles are laid, and where.

It knows nothing of those rules. It plays by chance, and takes some moves back at each discard.
"""

from collections.abc import Iterator
from itertools import count
from random import Random

from tilekit.check.effort import WORK_OF_DEALING, Effort, work_of_moves
from tilekit.check.fitting import snugness
from tilekit.check.unlaid import discards_in
from tilekit.check.witness.layout import MOST_LAYS_WEIGHED
from tilekit.engine.game import Game
from tilekit.engine.notation import move_of
from tilekit.model.move import Lay, Move
from tilekit.model.ruleset import Ruleset

MOST_RETRIES = 40
"""In one deal, which may be one that no play can save."""
TAKEN_BACK = (2, 4, 8, 16, 32)


def backtracked_games(rules: Ruleset, players: int, effort: Effort) -> Iterator[Game]:
    """Finished games, for as long as the effort lasts."""
    chance, work, per_move = Random(effort.seed), 0, work_of_moves(rules, 1)
    for number in count():
        line, retries = [Game(rules, players, seed=effort.seed + 1, game=number)], MOST_RETRIES
        while not line[-1].over:
            game = line[-1].copy()
            game.play(_snug_move(game, chance))
            work += per_move
            if retries and discards_in(game) > discards_in(line[-1]):
                del line[max(1, len(line) - chance.choice(TAKEN_BACK)) :]
                retries = retries - 1 if work < effort.search_steps else 0
            else:
                line.append(game)
        yield line[-1]
        if (work := work + WORK_OF_DEALING) >= effort.search_steps:
            return


def _snug_move(game: Game, chance: Random) -> Move:
    """Any move, but a tile goes where it leaves most room for the rest."""
    decision = game.table.decision
    assert decision
    move = move_of(game.table, decision, chance.randrange(decision.size))
    if not isinstance(move, Lay):
        return move

    lays = [lay for lay in game.placements() if isinstance(lay, Lay)]
    weighed = chance.sample(lays, min(len(lays), MOST_LAYS_WEIGHED))
    return max(weighed, key=lambda lay: snugness(game, lay) + 4 * chance.random())
