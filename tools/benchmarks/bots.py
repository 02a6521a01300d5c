"""The bots' strength after the usual learning, on piles that they didn't learn from."""

import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from benchmarks.figure import Figure, cpu_seconds
from benchmarks.first_greedy import FirstGreedy
from benchmarks.release import check_out_first
from benchmarks.start import ROOT
from tilekit.files.load import load_ruleset
from tilekit.language.log import PAID
from tilekit.sim.bots import Bot, Learning
from tilekit.sim.calling import warm_up
from tilekit.sim.learning.valuations import learn, work_left
from tilekit.sim.simulator import Simulator

SEED = 2026
Z = NormalDist().inv_cdf(0.975)
FAULTS = ROOT.parent / "shared" / "faults"
BEANS, TICKET = str(FAULTS / "beans/beans.yaml"), str(FAULTS / "night-mail/ticket100.yaml")
GREEDY = Bot("greedy", learning=Learning(1))

AGAINST_THE_FIRST = (
    ("midgard", 2, 500),
    ("midgard", 5, 100),
    *((f"midgard-{variant}", 2, 60) for variant in ("hand", "river", "taverns")),
    ("saffron-road", 2, 60),
    ("fjords", 2, 60),
    ("fjords-market", 2, 60),
    ("fjords-market", 4, 40),
)
"""Each game, its players and the piles, which are played from every seat."""
ALONE = (
    ("willowmere", 1, 500, 290),
    ("midgard-wardens", 2, 500, 290),
    (BEANS, 1, 2000, 23),
    ("crownland", 4, 500, 60),
    ("foxwood", 4, 60, 92),
)
"""The same, with the mean score to reach. A team's is its total."""
SEARCHES = (("midgard", 60, 65), ("fjords", 5, None))


def run() -> Iterator[Figure]:
    warm_up()
    yield from against_the_first()
    yield from alone()
    yield from searches()


def against_the_first() -> Iterator[Figure]:
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        check_out_first(home / "first")
        first = FirstGreedy(home / "first", home / "cache", stack)
        for name, players, piles in AGAINST_THE_FIRST:
            yield from _learning(name, players)
            margins = first.margins(name, players, GREEDY, piles, SEED).mean(axis=1)
            target = 15 if (name, players) == ("midgard", 2) else _error(margins)
            title = f"{name} for {players}, ahead of the first release's greedy"
            yield _mean(title, margins, "points", target)


def alone() -> Iterator[Figure]:
    for name, players, games, target in ALONE:
        yield from _learning(name, players)
        rules = load_ruleset(name)
        scores = Simulator(rules, players, [GREEDY], SEED).play(range(games)).scores
        each = scores.sum(axis=1) if rules.team_target else scores.mean(axis=1)
        yield _mean(f"{Path(name).stem} for {players}, score", each, "points", target)
    rules = load_ruleset(TICKET, ["players.min=1"])
    row, paid = rules.row_names.index("york_bath"), []
    for log in Simulator(rules, 1, [GREEDY], SEED).logs(range(1000)):
        for events in np.split(log.events, log.starts[1:-1]):
            paid.append(events["amount"][(events["kind"] == PAID) & (events["name"] == row)].any())
    yield _mean("ticket100 for 1, york_bath pays", 100 * np.array(paid), "% of games", 95)


def searches() -> Iterator[Figure]:
    search = Bot("mcts", learning=GREEDY.learning)
    for name, piles, target in SEARCHES:
        wins, margins = _duel(name, search, piles)
        yield _mean(f"{name}, {search} against greedy", 100 * wins, "% of games won", target)
        yield _mean(f"{name}, {search} against greedy, margin", margins, "points", None)


def _learning(name: str, players: int) -> Iterator[Figure]:
    """Only what the cache doesn't have yet."""
    lesson = load_ruleset(name), players, GREEDY.learning
    if work_left(*lesson):
        seconds = cpu_seconds(partial(learn, *lesson, lambda _: None))
        yield Figure(f"{Path(name).stem} for {players}, learning", seconds, "CPU-seconds")


def _duel(name: str, bot: Bot, piles: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """For each pile, the bot's share of the wins and its margin, over both seats."""
    rules = load_ruleset(name)
    simulators = [Simulator(rules, 2, bots, SEED) for bots in ([bot, GREEDY], [GREEDY, bot])]
    with ThreadPoolExecutor(len(simulators)) as pool:
        try:
            results = list(pool.map(lambda simulator: simulator.play(range(piles)), simulators))
        finally:
            for simulator in simulators:
                simulator.stop()
    wins = [r.winners[:, seat] / r.winners.sum(axis=1) for seat, r in enumerate(results)]
    margins = [r.scores[:, seat] - r.scores[:, 1 - seat] for seat, r in enumerate(results)]
    return np.mean(wins, axis=0), np.mean(margins, axis=0)


def _error(sample: NDArray[np.float64]) -> float:
    return Z * float(sample.std(ddof=1)) / sqrt(len(sample))


def _mean(title: str, sample: NDArray[np.float64], unit: str, target: float | None) -> Figure:
    unit = f"± {_error(sample):.1f} {unit}, over {len(sample):,} piles"
    return Figure(title, float(sample.mean()), unit, at_least=target and round(target, 1))
