"""How hard the check looks. Work is counted, never timed, so every machine gives one answer."""

from dataclasses import dataclass
from math import ceil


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
