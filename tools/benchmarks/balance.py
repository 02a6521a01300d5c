"""What a balance run costs, how it scales, and whether its intervals and findings are honest."""

import os
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from pathlib import Path
from statistics import mean

from benchmarks.figure import Figure, cpu_seconds
from tilekit.balance.comparison import Comparison
from tilekit.balance.figures.labels import figures_of
from tilekit.balance.figures.measures import Run
from tilekit.balance.report import BalanceReport
from tilekit.balance.running.match import Match, matches_of
from tilekit.balance.running.runner import RunLength, play
from tilekit.balance.running.tallies import Tally
from tilekit.balance.running.workers import start_workers
from tilekit.balance.study import Study, run_study
from tilekit.files.load import load_ruleset
from tilekit.files.writer import flow

SEEDS, GAMES_A_SEED = 400, 1_000
TRIES = 3
TWO_BOT_SEEDS, TWO_BOT_GAMES = 200, 256
SHORT_GAME = [f"tiles.{name}.count=0" for name in "ACFGHIJKLNOQRSTUVWX"]
PLANTED_GAMES = 1_000

_PRIZES = [f"with={flow(str(Path(__file__).with_name('prizes.yaml')))}"]
_PRAYERS = [
    "counters.prayers={each: seat}",
    "rules.pray={after: lay, optional: true, do: {add: 1, to: my.prayers}}",
]
PLANTED = [
    (["start_points.2=20"], "seat_advantage", ""),
    (["scoring.field.at_end=30 * touching(fort, finished)"], "dominant_row", "field"),
    (["scoring.moat={feature: fort, finished: 5 if tiles > 60 else 0}"], "idle_row", "moat"),
    (["scoring=null", "scoring.flags={laid: flag}"], "luck", ""),
    (_PRIZES, "dominant_card", "crown"),
    (["rules.tithe={after: lay, optional: true, do: {score: -2}}"], "idle_action", "tithe"),
    (_PRAYERS, "useless_action", "pray"),
]
"""Each changes Midgard Roads, and should bring about a finding of this kind and subject."""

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
    yield from _honesty_of_two_bots()
    yield _planted_faults()


def _played(match: Match, games: int, jobs: int | None = None) -> Run:
    with start_workers(match, jobs) as workers:
        return Run(match, *play([match], RunLength(games), workers).tallies)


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
    runs = [_played(replace(match, seed=seed), GAMES_A_SEED) for seed in range(SEEDS)]
    covered = _covered(runs)
    for name in ("win_rate", "mean_score", "share", "draw_effect"):
        yield Figure(f"intervals of {name} that hold the truth", mean(covered[name]), "%", 93, 97)
    worst = min(covered, key=lambda name: mean(covered[name]))
    yield Figure(f"the same for the worst figure ({worst})", mean(covered[worst]), "%", 92)
    alarms = _false_changes(runs)
    yield Figure("comparisons of a game with itself that raise a finding", alarms, "%", at_most=5)
    yield _false_unfairness(match)


def _honesty_of_two_bots() -> Iterator[Figure]:
    """Their intervals are meant to be wider, so coverage has no upper limit."""
    (match,) = matches_of(load_ruleset("midgard", SHORT_GAME), [2], ["greedy"])
    matches = (replace(match, seed=seed, two_bots=True) for seed in range(TWO_BOT_SEEDS))
    runs = [_played(each, TWO_BOT_GAMES) for each in matches]
    covered = _covered(runs)
    for name in ("win_rate", "mean_score", "share"):
        yield Figure(f"with two bots, intervals of {name} that hold", mean(covered[name]), "%", 93)
    yield Figure("with two bots, false changes", _false_changes(runs), "%", at_most=5)


def _covered(runs: list[Run]) -> dict[str, list[int]]:
    """The truth is taken from all the runs' games together."""
    whole = Run(runs[0].match, reduce(Tally.then, (run.tally for run in runs)))
    truth = {figure.key: figure.estimate.value for figure in figures_of(whole)}
    covered = defaultdict(list)
    for figure in (figure for run in runs for figure in figures_of(run)):
        low, high = figure.estimate.interval()
        covered[figure.name].append(100 * (low <= truth[figure.key] <= high))
    return covered


def _false_changes(runs: list[Run]) -> float:
    pairs = zip(runs, [*runs[1:], runs[0]], strict=True)
    return mean(100 * bool(Comparison([a], [b]).findings) for a, b in pairs)


def _planted_faults() -> Figure:
    first = 0
    for settings, kind, subject in PLANTED:
        (match,) = matches_of(load_ruleset("midgard", settings), [2], ["greedy"])
        with start_workers(match) as workers:
            study = run_study([replace(match, two_bots=True)], RunLength(PLANTED_GAMES), workers)
        found = [(finding.kind, finding.subject) for finding in BalanceReport(study).findings]
        first += found[:1] == [(kind, subject)]
    return Figure("planted faults that are ranked first", first, "", at_least=len(PLANTED))


def _false_unfairness(match: Match) -> Figure:
    """With a round for each seat to start, no seat has any advantage."""
    fair = replace(match, rules=load_ruleset("midgard", [f"rounds.count={match.players}"]))
    runs = (_played(replace(fair, seed=seed), GAMES_A_SEED // 4) for seed in range(SEEDS))
    kinds = ([finding.kind for finding in BalanceReport(Study([run])).findings] for run in runs)
    alarms = mean(100 * ("seat_advantage" in found) for found in kinds)
    return Figure("reports on a fair game that find a seat advantage", alarms, "%", at_most=5)
