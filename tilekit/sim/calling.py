"""Calling the kernel from Python, which by itself would be deaf to Ctrl-C."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from tilekit.sim import runs
from tilekit.sim.jit.compiling import prepare
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.state import Game
from tilekit.sim.tables.flatten import Tables
from tilekit.sim.thinking.search import Search

T = TypeVar("T")

WAKE_SECONDS = 0.2
"""Windows delivers Ctrl-C only between waits."""


@cache
def warm_up() -> None:
    """Load the kernel, or compile it if this is the first time."""
    prepare(runs.perform, Rules.blank(), Game.blank(), runs.RunState.blank(), 0, 0, *results(0, 1))


def perform(tables: Tables, game: Game, run: runs.RunState, task: int, first: int = 0) -> int:
    """A task that has no results to fill in."""
    return runs.perform(tables.flat, game, run, task, first, *results(0, 1))


def results(
    games: int, players: int
) -> tuple[NDArray[np.int64], NDArray[np.bool], NDArray[np.int64]]:
    shape = games, players
    return np.zeros(shape, np.int64), np.zeros(shape, np.bool), np.zeros(games + 1, np.int64)


def interruptibly(work: Callable[[], T], search: Search) -> T:
    """Do some compiled work, and stop it on Ctrl-C, which only the main thread hears."""
    if threading.current_thread() is not threading.main_thread():
        return work()
    return watched(work, search, lambda: None)


def watched(work: Callable[[], T], search: Search, look: Callable[[], None]) -> T:
    """Do it in another thread, with a look at it now and then. It stops if that raises."""
    with ThreadPoolExecutor(1) as helper:
        try:
            future = helper.submit(work)
            while wait([future], WAKE_SECONDS).not_done:
                look()
        except BaseException:
            search.is_stopped = True
            helper.shutdown()
            search.is_stopped = False
            raise
        return future.result()
