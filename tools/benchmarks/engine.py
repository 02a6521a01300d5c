"""The networkx engine's speed, and how quickly the program starts."""

import subprocess
import sys
from collections.abc import Iterator
from statistics import mean

from benchmarks.figure import Figure, cpu_seconds
from tilekit.engine.random_play import random_game
from tilekit.files.load import load_ruleset

GAMES = 1000


def run() -> Iterator[Figure]:
    rules = load_ruleset("midgard")
    scores: list[int] = []

    def play() -> None:
        for number in range(GAMES):
            scores.extend(random_game(rules, 2, seed=1, number=number).scores)

    speed = GAMES / cpu_seconds(play)
    yield Figure("random two-player Midgard", speed, "games per CPU-second", at_least=100)
    yield Figure("its mean score", mean(scores), "points a player", at_least=19, at_most=20)
    helping = [sys.executable, "-m", "tilekit", "--help"]
    started = cpu_seconds(lambda: subprocess.run(helping, check=True, capture_output=True))
    yield Figure("tilekit --help", started, "CPU-seconds", at_most=0.5)
