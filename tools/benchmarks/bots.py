"""The bots' strength. Each pile is played twice, with the seats swapped."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from benchmarks.figure import Figure
from tilekit.balance.figures.estimates import wilson
from tilekit.files.load import load_ruleset
from tilekit.sim.simulator import Simulator

SEED = 2026
Z = NormalDist().inv_cdf(0.975)


class Duel(NamedTuple):
    game: str
    bot: str
    rival: str
    piles: int
    target: float | None = None
    """The win rate to reach. With none, the whole of its interval must be above half."""


DUELS = (
    Duel("midgard", "greedy", "random", 1000, 95),
    Duel("fjords", "greedy", "random", 1000, 95),
    Duel("midgard", "mcts:1000", "greedy", 250, 70),
    Duel("fjords", "mcts:1000", "greedy", 15, 70),
    Duel("midgard", "mcts:4000", "mcts:1000", 50),
    Duel("fjords", "mcts:4000", "mcts:1000", 30),
)


def run() -> Iterator[Figure]:
    for duel in DUELS:
        yield from figures(duel)


def figures(duel: Duel) -> Iterator[Figure]:
    wins, margins = _play(duel)
    low, high = (100 * bound for bound in wilson(float(wins.mean()), wins.size, Z))
    name = f"{duel.game}, {duel.bot} against {duel.rival}"
    unit = f"% of {wins.size:,} games won (95% interval {low:.1f} to {high:.1f})"
    yield Figure(name, 100 * float(wins.mean()), unit, at_least=duel.target)
    if duel.target is None:
        yield Figure(f"{name}, at the least", low, "%", at_least=50)
    error = Z * margins.mean(axis=1).std(ddof=1) / sqrt(duel.piles)
    yield Figure(f"{name}, margin", float(margins.mean()), f"± {error:.1f} points")


def _play(duel: Duel) -> tuple[np.ndarray, np.ndarray]:
    """The bot's share of the win, and its margin, for each pile and each seat."""
    rules = load_ruleset(duel.game)
    simulators = [
        Simulator(rules, 2, bots, SEED) for bots in ([duel.bot, duel.rival], [duel.rival, duel.bot])
    ]
    with ThreadPoolExecutor(len(simulators)) as pool:
        try:
            results = list(
                pool.map(lambda simulator: simulator.play(range(duel.piles)), simulators)
            )
        finally:
            for simulator in simulators:
                simulator.stop()
    wins = [r.winners[:, seat] / r.winners.sum(axis=1) for seat, r in enumerate(results)]
    margins = [r.scores[:, seat] - r.scores[:, 1 - seat] for seat, r in enumerate(results)]
    return np.column_stack(wins), np.column_stack(margins)
