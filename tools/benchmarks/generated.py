"""`greedy` against `random`, on generated rulesets in which a searching bot beats `random`.

The learning is the usual amount, or what TILEKIT_LEARN says.
"""

import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from itertools import count, islice
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from benchmarks.figure import Figure
from benchmarks.start import ROOT
from tilekit.balance.running.workers import cores
from tilekit.model.findings import TilekitError
from tilekit.model.ruleset import Ruleset
from tilekit.sim.bots import Bot, Learning
from tilekit.sim.simulator import Simulator

RULESETS, SEED = 100, 2026
FIRST_SEED = 1000
"""Of the rulesets. The tests use earlier ones."""
MAKERS = (
    ("generate", "generated_game"),
    ("generate_rules", "language_game"),
    ("generate_tables", "table_game"),
)
CLEARLY = 3
"""Standard errors. It is more than usual, since a duel is looked at several times."""
SEARCH_PILES, GREEDY_PILES = (10, 20, 40), (10, 40, 160, 640)
SEARCH = Bot("mcts", 10, learning=Learning(0))
"""It has learned nothing, so that a game doesn't qualify by suiting the learner."""
SLOWEST = 2 * 10**6
"""The work of an untrained game, about 15 ms. A slower game would take too long to search."""


def run() -> Iterator[Figure]:
    sys.path.append(str(ROOT))
    verdicts: dict[str, int] = {}
    tried, games = 0, _games()
    with ThreadPoolExecutor(cores()) as pool:
        while len(verdicts) < RULESETS:
            batch = dict(islice(games, RULESETS - len(verdicts)))
            found = zip(batch, pool.map(_verdict, batch.values()), strict=True)
            verdicts |= {name: verdict for name, verdict in found if verdict is not None}
            tried += len(batch)
    yield Figure("rulesets made, to find those in which search beats random", tried, "")
    for title, verdict, target in (("isn't clearly better", 0, 3), ("is clearly worse", -1, 0)):
        names = [name for name, found in verdicts.items() if found <= verdict]
        yield Figure(f"greedy {title}", len(names), f"of {RULESETS} {names}", at_most=target)


def _games() -> Iterator[tuple[str, Ruleset]]:
    for seed in count(FIRST_SEED):
        for module, maker in MAKERS:
            yield f"{maker}({seed})", getattr(import_module(f"tests.{module}"), maker)(seed)


def _verdict(rules: Ruleset) -> int | None:
    """None if the game doesn't count."""
    players = min(max(rules.min_players, 2), rules.max_players)
    try:
        untrained = Simulator(rules, players, [Bot("greedy", learning=Learning(0))])
        untrained.play(range(1))
        if untrained.game.work > SLOWEST or _compare(rules, players, SEARCH, SEARCH_PILES) < 1:
            return None
        return _compare(rules, players, Bot("greedy"), GREEDY_PILES)
    except TilekitError:  # Its rules never stop.
        return None


def _compare(rules: Ruleset, players: int, bot: Bot, looks: tuple[int, ...]) -> int:
    """1 if it is clearly better than `random`, -1 if clearly worse, and otherwise 0."""
    leads = np.zeros(0)
    for piles in looks:
        leads = np.append(leads, _leads(rules, players, bot, range(len(leads), piles)))
        if abs(leads.mean()) > CLEARLY * max(leads.std(ddof=1), 0.25) / sqrt(piles):
            return int(np.sign(leads.mean()))
    return 0


def _leads(rules: Ruleset, players: int, bot: Bot, piles: range) -> NDArray[np.float64]:
    """Wins beyond a fair share, from every seat. Without rivals, to score more is to win."""
    random, seats = Bot("random"), range(players)
    if rules.team_target or players == 1:
        own, chance = (Simulator(rules, players, [b], SEED).play(piles) for b in (bot, random))
        return np.asarray(np.sign(own.scores.sum(axis=1) - chance.scores.sum(axis=1)) / 2)
    shares = []
    for seat in seats:
        bots = [bot if other == seat else random for other in seats]
        winners = Simulator(rules, players, bots, SEED).play(piles).winners
        shares.append(winners[:, seat] / winners.sum(axis=1) - 1 / players)
    return np.asarray(np.mean(shares, axis=0))
