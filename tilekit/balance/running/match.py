"""A match: one ruleset, the bots in its seats, and the seed that deals its games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from tilekit.model.fingerprint import fingerprint
from tilekit.model.ruleset import Ruleset
from tilekit.sim.bots import Bot, seat_bots
from tilekit.sim.limits import check_limits
from tilekit.sim.simulator import Simulator

Engine = Literal["simulator", "networkx"]


@dataclass(frozen=True)
class Match:
    rules: Ruleset
    bots: tuple[Bot, ...]
    seed: int = 0
    engine: Engine = "simulator"

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def names(self) -> list[str]:
        return [str(bot) for bot in self.bots]

    @property
    def is_team(self) -> bool:
        return self.rules.team_target is not None

    @property
    def is_contest(self) -> bool:
        """Whether seats play against each other."""
        return self.players > 1 and not self.is_team

    @property
    def is_even(self) -> bool:
        """Whether every seat has the same bot, so that only the rules tell seats apart."""
        return len(set(self.bots)) == 1

    def simulator(self) -> Simulator:
        return Simulator(self.rules, self.players, self.bots, self.seed)

    def identity(self, hashed: Callable[[Ruleset], str] = fingerprint) -> dict[str, object]:
        """All that decides how its games go, as JSON. Saved runs hold its hash, so it is fixed."""
        return {
            "rules": hashed(self.rules),
            # The first fingerprint bears a new order of these, and the tallies' columns would not.
            "order": [*self.rules.tileset.tiles, *self.rules.tileset.terrains, *self.rules.pieces],
            "bots": self.names,
            "barred": [bot.barred for bot in self.bots],
            "seed": self.seed,
            "engine": self.engine,
        }


def matches_of(
    rules: Ruleset,
    counts: Sequence[int],
    bots: Sequence[str],
    seed: int = 0,
    engine: Engine = "simulator",
) -> list[Match]:
    """One for each player count. One bot's name fills every seat."""
    for players in counts:
        rules.check_players(players)
        if engine == "simulator":
            check_limits(rules, players)
    return [Match(rules, seat_bots(bots, players), seed, engine) for players in counts]
