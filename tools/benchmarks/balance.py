"""What a balance run costs, how it scales, and whether its intervals and findings are honest."""

import os
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from statistics import mean

from benchmarks.figure import Figure, cpu_seconds
from tilekit.balance.comparison import Comparison
from tilekit.balance.figures.labels import figures_of
from tilekit.balance.figures.measures import Run
from tilekit.balance.report import BalanceReport
from tilekit.balance.running.match import Match, matches_of
from tilekit.balance.running.runner import Effort, play
from tilekit.balance.running.tallies import Tally
from tilekit.balance.running.workers import hire
from tilekit.balance.study import Study
from tilekit.files.load import load_ruleset

SEEDS, GAMES_A_SEED = 400, 1_000
TRIES = 3

# A child's peak starts at its parent's, so a small process has to stand between.
_MEASURER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def run() -> Iterator[Figure]:
    rules = load_ruleset("midgard")
    (random,), (greedy,) = (matches_of(rules, [2], [bot]) for bot in ("random", "greedy"))
    yield _cost_of_statistics(random, 100_000)
    yield _cost_of_statistics(greedy, 3_000)
    yield _two_cores(random, 200_000)
    yield _two_cores(greedy, 6_000)
    yield Figure("memory for the default run", _peak_megabytes(""), "MB", at_most=400)
    flags = f"--players 2 --bots random --csv {os.devnull} --games"
    few, many = (_peak_megabytes(f"{flags} {games}") for games in (10_000, 1_000_000))
    yield Figure("memory for a million games, with their CSV", many, "MB", at_most=400)
    yield Figure("the same against ten thousand games", many / few, "times", at_most=1.1)
    yield from _honesty(*matches_of(rules, [3], ["random"]))


def _played(match: Match, games: int, jobs: int | None = None) -> Run:
    with hire(match, jobs) as workers:
        return Run(match, *play([match], Effort(games), workers).tallies)


def _cost_of_statistics(match: Match, games: int) -> Figure:
    """With everything that a run does: the log, the tallies and the replayed sample."""
    simulator = match.simulator()
    _played(match, 1)
    pairs = [
        (
            cpu_seconds(lambda: simulator.play(range(games))),
            cpu_seconds(lambda: _played(match, games, jobs=1)),
        )
        for _ in range(TRIES)
    ]
    bare, tallied = map(min, zip(*pairs, strict=True))
    name = f"{match.names[0]} games with statistics, against the bare simulator"
    return Figure(name, bare / tallied, "of its speed", at_least=0.5)


def _two_cores(match: Match, games: int) -> Figure:
    pairs = [[_wall_seconds(match, games, jobs) for jobs in (1, 2)] for _ in range(TRIES)]
    one, two = map(min, zip(*pairs, strict=True))
    name = f"{match.names[0]} games on two cores, against one"
    return Figure(name, one / two, "times the speed", at_least=1.8)


def _wall_seconds(match: Match, games: int, jobs: int) -> float:
    began = time.perf_counter()
    _played(match, games, jobs)
    return time.perf_counter() - began


def _peak_megabytes(flags: str) -> float:
    words = f"balance midgard {flags}"
    command = [sys.executable, "-c", _MEASURER, sys.executable, "-m", "tilekit", *words.split()]
    return int(subprocess.check_output(command)) / (2**20 if sys.platform == "darwin" else 2**10)


def _honesty(match: Match) -> Iterator[Figure]:
    """The truth is taken from all the seeds' games together."""
    runs = [_played(replace(match, seed=seed), GAMES_A_SEED) for seed in range(SEEDS)]
    whole = Run(match, reduce(Tally.then, (run.tally for run in runs)))
    truth = {figure.key: figure.estimate.value for figure in figures_of(whole)}
    covered = defaultdict(list)
    for figure in (figure for run in runs for figure in figures_of(run)):
        low, high = figure.estimate.interval()
        covered[figure.name].append(100 * (low <= truth[figure.key] <= high))
    for name in ("win_rate", "mean_score", "share", "draw_effect"):
        yield Figure(f"intervals of {name} that hold the truth", mean(covered[name]), "%", 93, 97)
    worst = min(covered, key=lambda name: mean(covered[name]))
    yield Figure(f"the same for the worst figure ({worst})", mean(covered[worst]), "%", 92)
    pairs = zip(runs, [*runs[1:], runs[0]], strict=True)
    alarms = mean(100 * bool(Comparison([a], [b]).findings) for a, b in pairs)
    yield Figure("comparisons of a game with itself that raise a finding", alarms, "%", at_most=5)
    yield _false_unfairness(match)


def _false_unfairness(match: Match) -> Figure:
    """With a round for each seat to start, no seat has any advantage."""
    fair = replace(match, rules=load_ruleset("midgard", [f"rounds.count={match.players}"]))
    runs = (_played(replace(fair, seed=seed), GAMES_A_SEED // 4) for seed in range(SEEDS))
    kinds = ([finding.kind for finding in BalanceReport(Study([run])).findings] for run in runs)
    alarms = mean(100 * ("seat_advantage" in found) for found in kinds)
    return Figure("reports on a fair game that find a seat advantage", alarms, "%", at_most=5)
