"""Measure tilekit's speed, memory and strength against its targets.

python3 tools/run.py python tools/bench.py [AREA ...] [--peer COMMAND]
"""

import argparse
import inspect
import pkgutil
import sys
from importlib import import_module

import benchmarks
from benchmarks.figure import Figure

HELPERS = ("figure", "first_greedy")
AREAS = [m.name for m in pkgutil.iter_modules(benchmarks.__path__) if m.name not in HELPERS]


def line(figure: Figure) -> str:
    limits = {"at least": figure.at_least, "at most": figure.at_most}
    target = ", ".join(f"{word} {limit:,g}" for word, limit in limits.items() if limit is not None)
    verdict = f"  [{'met' if figure.met else 'MISSED'}: {target}]" if target else ""
    value = f"{figure.value:,.0f}" if abs(figure.value) >= 100 else f"{figure.value:.3g}"
    return f"  {figure.name}: {value} {figure.unit}{verdict}"


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure tilekit against its targets.")
    parser.add_argument("areas", nargs="*", metavar="AREA", help=f"any of {', '.join(AREAS)}")
    parser.add_argument("--peer", help="a command that prints its games per CPU-second")
    asked = parser.parse_args()
    if unknown := set(asked.areas) - set(AREAS):
        parser.error(f"there is no area {min(unknown)}; choose from {', '.join(AREAS)}")
    missed = False
    for area in asked.areas or AREAS:
        print(area, flush=True)
        run = import_module(f"benchmarks.{area}").run
        for figure in run(asked.peer) if "peer" in inspect.signature(run).parameters else run():
            print(line(figure), flush=True)
            missed |= not figure.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
