"""The simulator's speed, memory and first compile."""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from benchmarks.figure import Figure, cpu_seconds
from tilekit.files.load import load_ruleset
from tilekit.language import log
from tilekit.model.ruleset import Ruleset
from tilekit.sim.calling import warm_up
from tilekit.sim.simulator import Simulator

TRIES = 5
"""The best is kept, since other work on the machine can only slow a run."""
RATE = "games per CPU-second"

_COMPILE = "from tilekit.sim.calling import warm_up; warm_up()"
_PEAK_MEMORY = """
import re, sys
from tilekit.files.load import load_ruleset
from tilekit.sim.simulator import Simulator
rules = load_ruleset("midgard")
Simulator(rules, 2, ["mcts:100"]).play(range(1))
for _ in Simulator(rules, 2, ["random"]).logs(range(int(sys.argv[1]))): pass
print(int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024)
"""


def run(peer: str | None = None) -> Iterator[Figure]:
    warm_up()
    midgard, fjords = load_ruleset("midgard"), load_ruleset("fjords")
    ours = _rate(midgard, "random", 20_000)
    yield Figure("random Midgard", ours, RATE, at_least=50_000)
    if peer:
        theirs = max(float(_output(shlex.split(peer)).split()[-1]) for _ in range(2))
        yield Figure("the peer", theirs, RATE)
        yield Figure("random Midgard against the peer", ours / theirs, "times", at_least=10)
    yield Figure("random Fjords", _rate(fjords, "random", 6000), RATE, at_least=15_000)
    yield Figure("greedy Midgard", _rate(midgard, "greedy", 500), RATE)
    yield Figure("greedy Fjords", _rate(fjords, "greedy", 200), RATE)
    yield Figure("two threads against one", _two_threads(midgard), "times", at_least=1.8)
    yield from _ten_times_the_tiles(midgard)
    yield from _memory()
    yield Figure("the first compile", _first_compile(), "CPU-seconds", at_most=40)


def _rate(rules: Ruleset, bot: str, games: int) -> float:
    simulator = Simulator(rules, 2, [bot])
    simulator.play(range(1))  # Any learning is done before the clock starts.
    return games / min(cpu_seconds(lambda: simulator.play(range(games))) for _ in range(TRIES))


def _two_threads(rules: Ruleset, games: int = 30_000) -> float:
    def wall_seconds(threads: int) -> float:
        simulators = [Simulator(rules, 2, ["random"]) for _ in range(threads)]
        start = time.perf_counter()
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(lambda simulator: simulator.play(range(games // threads)), simulators))
        return time.perf_counter() - start

    one, two = zip(*((wall_seconds(1), wall_seconds(2)) for _ in range(TRIES)), strict=True)
    return float(min(one) / min(two))


def _ten_times_the_tiles(rules: Ruleset) -> Iterator[Figure]:
    counts = (f"tiles.{tile.name}.count={10 * tile.count}" for tile in rules.tileset.tiles.values())
    large = load_ruleset(rules.origin.game, list(counts))
    (small_moves, small_choice), (moves, choice) = (
        _moves_and_choice(rules),
        _moves_and_choice(large),
    )
    cost = _rate(rules, "random", 10_000) * small_moves / (_rate(large, "random", 1000) * moves)
    yield Figure("ten times the tiles: placements a move", choice / small_choice, "times")
    yield Figure(
        "ten times the tiles: cost of a move", cost, "times", at_most=choice / small_choice
    )


def _moves_and_choice(rules: Ruleset) -> tuple[float, float]:
    """Moves in a game, and placements for a move, which follow the length of the frontier."""
    chunk = next(Simulator(rules, 2, ["random"]).logs(range(100)))
    laid = chunk.events[chunk.events["kind"] == log.LAID]
    return len(laid) / len(chunk.games), float(laid["amount"].mean())


def _memory() -> Iterator[Figure]:
    few, many = (
        float(_output([sys.executable, "-c", _PEAK_MEMORY, n])) for n in ("2000", "200000")
    )
    yield Figure("peak memory for 200,000 logged games", many, "MB", at_most=400)
    yield Figure("against that for 2,000", many / few, "times", at_most=1.05)


def _first_compile() -> float:
    with tempfile.TemporaryDirectory() as empty:
        return cpu_seconds(lambda: _output([sys.executable, "-c", _COMPILE], TILEKIT_CACHE=empty))


def _output(command: list[str], **variables: str) -> str:
    environment = {**os.environ, **variables}
    return subprocess.run(
        command, env=environment, capture_output=True, text=True, check=True
    ).stdout
