import os
import subprocess
import sys
from pathlib import Path


def test_no_index_or_number_passes_its_bounds():
    ran = subprocess.run(
        [sys.executable, "-m", "tests.sim.checked_run"],
        cwd=Path(__file__).parents[2],
        # Unoptimised code compiles in half the time, and can hide no fault.
        env={**os.environ, "NUMBA_BOUNDSCHECK": "1", "NUMBA_OPT": "1"},
        capture_output=True,
        text=True,
    )
    assert ran.stdout == "all within bounds\n", ran.stderr
