import gc
import math
import os
import signal
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from tilekit.cli import output
from tilekit.cli.app import main

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")
# A background job ignores Ctrl-C, and so would every command that a test starts and interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Hundreds of games meet a bot here. A test of strength asks for the learning that it needs.
os.environ["TILEKIT_LEARN"] = "0.002"
output.QUIET_SECONDS = math.inf  # What a command says must not depend on how busy the machine is.


def pytest_collection_modifyitems(items):
    """The longest goes first, so that the other cores don't end up waiting for it."""
    items.sort(key=lambda item: item.path.name != "test_bounds.py")


def pytest_runtest_setup():
    """Cached games grow to millions of objects, and looking through them takes seconds."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(2_000_000)  # Each time, since a command sets its own.


@pytest.fixture(scope="session")
def shared():
    """The folder of reference games and drafts, which lies beside the checkout."""
    if not (SHARED / "reference").is_dir():
        pytest.skip("the reference files are not in ../shared")
    return SHARED


@dataclass
class Ran:
    code: int
    out: str
    err: str


@pytest.fixture
def tilekit(capsys):
    """Run a command in this process: `tilekit("check", "midgard").out`."""

    def run(*words):
        with pytest.raises(SystemExit) as ended:
            main([str(word) for word in words])
        return Ran(ended.value.code or 0, *capsys.readouterr())

    return run


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    return _no_skips_under_ci(report)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    report = yield
    return _no_skips_under_ci(report)


def _no_skips_under_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip fails under CI: {report.longrepr}"
    return report
