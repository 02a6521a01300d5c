"""Both engines and the first compile, in turn with the first release's."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from benchmarks.figure import Figure, median_ratio
from benchmarks.start import FIRST_RELEASE, ROOT

TURNS, COMPILES = 21, 3
ADDONS = ("builders", "abbot", "king", "dragon", "tower")

# It uses only what both releases have. Each line asks for some games, and gets their CPU time.
_WORKER = """
import sys, time
from functools import cache
from tilekit.engine.random_play import random_game
from tilekit.files.load import load_ruleset
from tilekit.sim.simulator import Simulator, warm_up
warm_up()
print(time.process_time(), flush=True)
rules_of = cache(load_ruleset)
simulator = cache(lambda name, bot: Simulator(rules_of(name), 2, [bot]))
for name, bot, games in map(str.split, sys.stdin):
    rules, games = rules_of(name), range(int(games))
    play = simulator(name, bot).play if bot != "networkx" else None
    play and play(range(1))  # Any learning is done before the clock starts.
    began = time.process_time()
    play(games) if play else [random_game(rules, 2, 1, game).scores for game in games]
    print(time.process_time() - began, flush=True)
"""


class _Worker:
    def __init__(self, checkout: Path, cache: Path, stack: ExitStack) -> None:
        variables = {"PYTHONPATH": str(checkout), "TILEKIT_CACHE": str(cache)}
        process = subprocess.Popen(
            [sys.executable, "-c", _WORKER],
            cwd=checkout,
            env=os.environ | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        stack.enter_context(process)
        assert process.stdin and process.stdout
        self.orders, self.answers = process.stdin, process.stdout
        self.compile_seconds = float(self.answers.readline())

    def rate(self, name: str, bot: str, games: int) -> float:
        print(name, bot, games, file=self.orders, flush=True)
        return games / float(self.answers.readline())


def check_out_first(folder: Path) -> None:
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", FIRST_RELEASE], cwd=folder, check=True)


def run() -> Iterator[Figure]:
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        check_out_first(home / "first")
        pairs = [
            [_Worker(at, home / f"{at.name}-{n}", stack) for at in (ROOT, home / "first")]
            for n in range(COMPILES)
        ]
        compiles = [now.compile_seconds / first.compile_seconds for now, first in pairs]
        yield median_ratio("the first compile", compiles, at_most=1.5)
        now, first = pairs[-1]
        for title, task, target in (
            ("random Midgard on the simulator", ("midgard", "random", 5000), 0.8),
            ("random Midgard on networkx", ("midgard", "networkx", 20), 1),
            ("random Fjords", ("fjords", "random", 1000), None),
            ("greedy Midgard", ("midgard", "greedy", 50), 1 / 3),
            ("greedy Fjords", ("fjords", "greedy", 30), None),
        ):
            ratios = [now.rate(*task) / first.rate(*task) for _ in range(TURNS)]
            yield median_ratio(title, ratios, at_least=target)
        for name in (f"midgard-{addon}" for addon in ADDONS):
            ratios = [
                now.rate(name, "random", 1500) / now.rate("midgard", "random", 3000)
                for _ in range(TURNS)
            ]
            yield median_ratio(f"random {name}", ratios, "random Midgard's", at_least=1 / 3)
