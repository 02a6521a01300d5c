"""How long `tilekit check` keeps a designer waiting, and how that grows with the set."""

import subprocess
import sys
from collections.abc import Iterator

from benchmarks.figure import Figure, cpu_seconds
from tilekit.files.load import load_ruleset


def run() -> Iterator[Figure]:
    usual = _check("midgard")
    yield Figure("tilekit check midgard", usual, "CPU-seconds", at_most=2.5)
    for game in ("midgard", "fjords"):
        tiles = load_ruleset(game).tileset.tiles.values()
        tenfold = _check(game, *(f"--set=tiles.{t.name}.count={10 * t.count}" for t in tiles))
        yield Figure(f"{game} with ten times the tiles", tenfold / usual, "times that", at_most=5)
    unpaid = _check("midgard", "--set=scoring.fort={finished: tiles > 99, at_end: 0}")
    yield Figure("midgard with a row that never pays", unpaid / usual, "times that", at_most=3)


def _check(*arguments: str) -> float:
    command = [sys.executable, "-m", "tilekit", "check", *arguments]
    return cpu_seconds(lambda: subprocess.run(command, check=True, capture_output=True))
