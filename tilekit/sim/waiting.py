"""Waiting for compiled code, which by itself would be deaf to Ctrl-C."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from tilekit.sim.thinking.search import Search

T = TypeVar("T")

WAKE_SECONDS = 0.2
"""Windows delivers Ctrl-C only between waits."""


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
