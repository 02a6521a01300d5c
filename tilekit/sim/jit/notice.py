"""Telling the user, at most once in a process, that there will be a wait."""

import sys
from collections.abc import Callable

from tilekit.sim.jit.cache import CACHE_VARIABLE

COMPILING = "Compiling the simulator. This takes about a minute"


class Notice:
    def __init__(self) -> None:
        self.tell: Callable[[str], object] = lambda text: print(text, file=sys.stderr, flush=True)
        self.given = False

    def give(self, *, cached: bool) -> None:
        if not self.given:
            self.given = True
            no_cache = f"on every run, until {CACHE_VARIABLE} names a folder that can be written"
            self.tell(f"{COMPILING}, {'the first time only' if cached else no_cache}.")


notice = Notice()
