"""How long the default report takes, and whether following its advice makes the seats fair."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.figure import Figure, cpu_seconds
from tilekit.balance.figures.measures import Run
from tilekit.balance.running.batch import warm_up
from tilekit.balance.running.match import matches_of
from tilekit.balance.running.runner import RunLength, play
from tilekit.balance.running.workers import start_workers
from tilekit.files.load import load_ruleset
from tilekit.sim.jit.cache import CACHE_VARIABLE, cache_folder

GAME, GAMES, SEED = "midgard", 10_000, 7


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        advice = Path(folder, "advised.yaml")
        yield from _default_report(advice, _cache_without_learning(Path(folder)))
        rules = load_ruleset(advice)
    # These bots learn the advised game afresh, and play piles that the report never saw.
    matches = matches_of(rules, rules.player_counts, ["greedy"], SEED)
    matches = [replace(match, two_bots=True) for match in matches]
    with start_workers(matches[0]) as workers:
        for each in map(Run, matches, play(matches, RunLength(GAMES), workers).tallies):
            name = f"the furthest seat from fair as advised, with {each.players} players"
            yield Figure(name, 100 * each.overall["seat_advantage"].value, "pp", at_most=2)


def _cache_without_learning(folder: Path) -> Path:
    """A copy with the compiled kernel, so that the report has to learn but not to compile."""
    warm_up(*matches_of(load_ruleset(GAME), [2], ["random"]))
    compiled = cache_folder("")
    assert compiled, "the benchmark needs a cache that can be written"
    shutil.copytree(compiled, folder / compiled.name, ignore=shutil.ignore_patterns("learned-*"))
    return folder


def _default_report(advice: Path, cache: Path) -> Iterator[Figure]:
    flags = ["--jobs", "2", "--advice", str(advice)]
    command = [sys.executable, "-m", "tilekit", "balance", GAME, *flags]
    variables, began = os.environ | {CACHE_VARIABLE: str(cache)}, time.perf_counter()
    cpu = cpu_seconds(lambda: subprocess.check_output(command, env=variables))
    name = "the default report on two cores, with learning and advice"
    yield Figure(name, time.perf_counter() - began, "s", at_most=60)
    yield Figure("the same", cpu, "CPU-seconds")
