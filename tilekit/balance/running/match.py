"""A match: one ruleset, the bots in its seats, and the seed that deals its games."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Literal

from tilekit.engine.game import Game
from tilekit.engine.random_play import random_game
from tilekit.model.fingerprint import fingerprint
from tilekit.model.ruleset import Ruleset
from tilekit.players.simulated import played_again
from tilekit.sim.bots import Bot, Learning, is_second_bots, seat_bots
from tilekit.sim.limits import check_limits
from tilekit.sim.simulator import Simulator

Engine = Literal["simulator", "networkx"]


@dataclass(frozen=True)
class Match:
    rules: Ruleset
    bots: tuple[Bot, ...]
    seed: int = 0
    engine: Engine = "simulator"
    two_bots: bool = False
    """Whether every other stint is played by a second bot, which learned from another seed."""
    is_audited: bool = True
    """Whether a sample of its games is replayed on the networkx engine."""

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

    @property
    def learnings(self) -> list[Learning]:
        return list(dict.fromkeys(bot.learning for bot in self.bots if bot.kind != "random"))

    @property
    def alternates(self) -> bool:
        return self.two_bots and any(learning.amount for learning in self.learnings)

    @property
    def fresh_seed(self) -> int:
        """For piles that its own games haven't seen."""
        return self.seed ^ 1

    def of_game(self, game: int) -> "Match":
        """With the bots that play one game, and no second one."""
        step = is_second_bots(game) * self.alternates
        return replace(self.taught(lambda old: replace(old, seed=old.seed + step)), two_bots=False)

    def based_on(self, base: Ruleset) -> "Match":
        """With bots that start from those of another game, and adapt."""
        return self.taught(lambda old: replace(old, base=base))

    def taught(self, change: Callable[[Learning], Learning]) -> "Match":
        bots = (replace(bot, learning=change(bot.learning)) for bot in self.bots)
        return replace(self, bots=tuple(bots))

    def simulator(self) -> Simulator:
        """That of the first bot."""
        return Simulator(self.rules, self.players, self.bots, self.seed)

    def on_the_engine(self, games: Iterable[int]) -> Iterator[Game]:
        """Some games of the first bot, played again on the networkx engine."""
        if self.engine == "networkx":
            return (random_game(self.rules, self.players, self.seed, game) for game in games)
        simulator = self.simulator()
        return (played_again(simulator, game)[0] for game in games)

    def identity(self, hashed: Callable[[Ruleset], str] = fingerprint) -> dict[str, object]:
        """All that decides how its games go, as JSON. Saved runs hold its hash, so it is fixed."""
        identity = self.first_identity(hashed)
        if self.learnings:
            identity["learning"] = [
                [bot.learning.identity(), bot.leaning and astuple(bot.leaning)]
                for bot in self.bots
                if bot.kind != "random"
            ]
            identity["two_bots"] = self.alternates
        return identity

    def first_identity(self, hashed: Callable[[Ruleset], str]) -> dict[str, object]:
        """As it was before bots learned."""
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
    bots: Sequence[str | Bot],
    seed: int = 0,
    engine: Engine = "simulator",
) -> list[Match]:
    """One for each player count. One bot's name fills every seat."""
    for players in counts:
        check_playable(rules, players, engine)
    return [Match(rules, seat_bots(bots, players), seed, engine) for players in counts]


def check_playable(rules: Ruleset, players: int, engine: Engine) -> None:
    rules.check_players(players)
    if engine == "simulator":
        check_limits(rules, players)
