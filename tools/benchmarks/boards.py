"""The games with private boards, a rim or a draft, in turn with Midgard."""

import shlex
import subprocess
from collections.abc import Iterator

from benchmarks.figure import Figure, cpu_seconds, median_ratio
from tilekit.files.load import load_ruleset
from tilekit.sim.calling import warm_up
from tilekit.sim.simulator import Simulator

TURNS = 21
GAMES = (("crownland", 4, 1500, 0.5), ("windpaths", 2, 3000, 1), ("foxwood", 2, 500, 0.1))
"""Each with its players, the games of one turn, and its target."""


def run(peer: str | None = None) -> Iterator[Figure]:
    """The peer plays Crownland's rules, for four."""
    warm_up()
    midgard = _random("midgard", 2)
    for name, players, games, target in GAMES:
        simulator = _random(name, players)
        ratios = [_rate(simulator, games) / _rate(midgard, 3000) for _ in range(TURNS)]
        yield median_ratio(f"random {name} for {players}", ratios, "Midgard's", at_least=target)
    if peer:
        crownland = _random("crownland", 4)
        ratios = [max(_rate(crownland, 3000) for _ in range(6)) / _theirs(peer) for _ in range(3)]
        yield median_ratio("random crownland for 4", ratios, "the peer's")


def _random(name: str, players: int) -> Simulator:
    return Simulator(load_ruleset(name), players, ["random"])


def _rate(simulator: Simulator, games: int) -> float:
    return games / cpu_seconds(lambda: simulator.play(range(games)))


def _theirs(peer: str) -> float:
    return float(subprocess.check_output(shlex.split(peer), text=True).split()[-1])
