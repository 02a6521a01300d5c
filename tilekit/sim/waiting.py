"""Waiting for compiled code, which by itself would be deaf to Ctrl-C."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from tilekit.sim.thinking.search import Search

T = TypeVar("T")

_WAKE_SECONDS = 0.2
"""Windows delivers Ctrl-C only between waits."""


def interruptibly(work: Callable[[], T], search: Search) -> T:
    """Do some compiled work, and stop it on Ctrl-C, which only the main thread hears."""
    if threading.current_thread() is not threading.main_thread():
        return work()
    with ThreadPoolExecutor(1) as helper:
        try:
            future = helper.submit(work)
            while wait([future], _WAKE_SECONDS).not_done:
                pass
        except BaseException:
            search.is_stopped = True
            helper.shutdown()
            search.is_stopped = False
            raise
        return future.result()
