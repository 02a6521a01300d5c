"""Child processes that leave Ctrl-C to their parent, and end when it does."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing import resource_tracker

from pebble import ProcessPool


def start_pool(size: int, prepare: Callable[..., None] | None = None, *args: object) -> ProcessPool:
    """Each child first calls `prepare(*args)`."""
    spawning = multiprocessing.get_context("spawn")
    pool = ProcessPool(size, initializer=prepare, initargs=args, context=spawning)
    with _sheltering_children():
        pool.schedule(int)  # The first job starts the processes.
    return pool


def end_pool(pool: ProcessPool) -> None:
    """At once, whatever it is doing."""
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()


@contextmanager
def _sheltering_children() -> Iterator[None]:
    """While they start: from Ctrl-C, and from a `random.py` in the designer's folder."""
    with ExitStack() as undo:
        if "PYTHONSAFEPATH" not in os.environ:
            os.environ["PYTHONSAFEPATH"] = "1"
            undo.callback(os.environ.pop, "PYTHONSAFEPATH")
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # Its own start would lift the block.
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield
