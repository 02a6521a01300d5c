"""The first minutes, and the start of each command, against the first release."""

import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.figure import Figure, cpu_seconds

ROOT = Path(__file__).resolve().parents[2]
FIRST_RELEASE, NOW = "2ea0b18", "HEAD"
TURNS, STARTS = 3, 7
FIRST_COMMAND = "tilekit balance midgard"
LATER_COMMANDS = ("tilekit --help", "tilekit check midgard")

Times = dict[tuple[str, str], list[float]]
"""For a figure's name and a commit."""


def run() -> Iterator[Figure]:
    times: Times = defaultdict(list)
    for turn in range(TURNS):
        with tempfile.TemporaryDirectory() as temporary:
            order = (NOW, FIRST_RELEASE) if turn % 2 else (FIRST_RELEASE, NOW)
            clones = [_Clone(commit, Path(temporary, commit)) for commit in order]
            for clone in clones:
                began = time.monotonic()
                times["CPU time", clone.commit].append(clone.cpu_seconds(FIRST_COMMAND))
                times["by the clock", clone.commit].append(time.monotonic() - began)
            for command in LATER_COMMANDS * STARTS:
                for clone in clones:
                    times[command, clone.commit].append(clone.cpu_seconds(command, directly=True))
    yield from _compared("The first report, by the clock", times, "by the clock", 0.7)
    yield from _compared("The first report, in CPU time", times, "CPU time", None)
    for command in LATER_COMMANDS:
        yield from _compared(f"{command}, in CPU time", times, command, 1)


def _compared(title: str, times: Times, name: str, target: float | None) -> Iterator[Figure]:
    now, first = times[name, NOW], times[name, FIRST_RELEASE]
    ratios = [a / b for a, b in zip(now, first, strict=True)]
    yield Figure(title, median(now), f"s, against {median(first):.3g}")
    unit = f"times the first release's ({min(ratios):.2f} to {max(ratios):.2f})"
    yield Figure("That is", median(ratios), unit, at_most=target)


class _Clone:
    """A fresh one, with empty caches of its own."""

    def __init__(self, commit: str, home: Path) -> None:
        self.commit, self.folder = commit, home / "clone"
        subprocess.run(["git", "clone", "--quiet", ROOT, self.folder], check=True)
        subprocess.run(["git", "checkout", "--quiet", commit], cwd=self.folder, check=True)
        usual = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
        self.env = usual | {key: str(home / key) for key in ("PIP_CACHE_DIR", "TILEKIT_CACHE")}

    def cpu_seconds(self, command: str, *, directly: bool = False) -> float:
        start = [".venv/bin/python", "-m"] if directly else [sys.executable, "tools/run.py"]
        words = [*start, *command.split()]
        return cpu_seconds(
            lambda: subprocess.run(
                words, cwd=self.folder, env=self.env, check=True, capture_output=True
            )
        )
