"""How hard the check looks. Work is counted, never timed, so every machine gives one answer."""

from dataclasses import dataclass
from math import ceil

from tilekit.check.assumptions import limits_lays
from tilekit.check.unlaid import unlaid_in
from tilekit.engine.game import Game
from tilekit.model.ruleset import Ruleset

WORK_OF_DEALING = 10
"""What setting a round up costs, in moves."""
RULES_PER_MOVE = 12
"""Trying so many of the designer's rules costs as much as the move itself."""
WORK_OF_LIMITS = 3
"""Where more than its neighbours may refuse a lay, every placement has to be tried out."""
USUAL_TILES = 150
"""Beyond so many, a move costs more, since there are more cells to try."""


@dataclass(frozen=True)
class Effort:
    times: float = 1.0
    """A multiple of the usual work."""
    seed: int = 0

    @property
    def random_moves(self) -> int:
        """Shared among the player counts."""
        return ceil(5000 * self.times)

    @property
    def steered_moves(self) -> int:
        """For each scoring row that the random games left unpaid."""
        return ceil(6000 * self.times)

    @property
    def moves_for_rules(self) -> int:
        """Shared among the rules that the random games left idle."""
        return ceil(4000 * self.times)

    @property
    def most_work(self) -> int:
        """Each search plays a few games however long they are, but begins none beyond this."""
        return ceil(25_000 * max(self.times, 1))

    @property
    def search_steps(self) -> int:
        """Tiles laid in search of a witness."""
        return ceil(3000 * self.times)


USUAL = Effort()


def work_of(game: Game) -> int:
    """What a game cost, in moves. A tile that fits nowhere takes as long as one that is laid."""
    moves = game.moves_played + unlaid_in(game) + WORK_OF_DEALING * game.round
    return work_of_moves(game.rules, moves)


def work_of_moves(rules: Ruleset, moves: int) -> int:
    """What moves cost under the designer's own rules."""
    moves += moves * len(rules.rules) // RULES_PER_MOVE
    is_slow = limits_lays(rules) or not rules.lays_simply
    return work_on_the_map(rules, moves * (WORK_OF_LIMITS if is_slow else 1))


def work_on_the_map(rules: Ruleset, moves: int) -> int:
    """What moves cost for the number of tiles alone."""
    return moves * max(rules.tileset.tile_count, USUAL_TILES) // USUAL_TILES
