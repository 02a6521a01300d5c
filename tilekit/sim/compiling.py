"""The two decorators that hand a function to Numba.

Compiled code may not allocate. In return it counts no references, so passing arrays is free.
"""

import inspect
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, TypeVar, cast

from numba.core import config, types
from numba.core.caching import FunctionCache
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher

from tilekit.sim.cache import CACHE_VARIABLE, cache_folder, one_at_a_time, sources_hash

Function = TypeVar("Function", bound=Callable[..., Any])

COMPILING = "Compiling the simulator. This takes about half a minute"
OPTIONS = {"nopython": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    """For a function that only other compiled code calls."""
    return cast(Function, _Inner(function))


def entry(function: Function) -> Function:
    """For a function that Python calls. It is cached, and runs without the GIL."""
    return cast(Function, _Entry(function))


def on_compile(tell: Callable[[str], object]) -> None:
    """Choose how the user hears that there will be a wait. By default it is said on stderr."""
    _notice.tell = tell


class _Notice:
    """Given at most once in a process."""

    def __init__(self) -> None:
        self.tell: Callable[[str], object] = lambda text: print(text, file=sys.stderr, flush=True)
        self.given = False

    def give(self, *, cached: bool) -> None:
        if not self.given:
            self.given = True
            no_cache = f"on every run, until {CACHE_VARIABLE} names a folder that can be written"
            self.tell(f"{COMPILING}, {'the first time only' if cached else no_cache}.")


_notice = _Notice()


class _Compiled(CPUDispatcher):
    def get_call_template(self, args: Any, kws: Any) -> Any:
        # Numba would compile the function again for each constant that it is called with.
        return super().get_call_template(tuple(map(types.unliteral, args)), kws)


class _Inner(_Compiled):
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function, targetoptions={**OPTIONS, "no_cpython_wrapper": True})

    def __call__(self, *args: object) -> None:
        raise TypeError(f"only compiled code can call {self.py_func.__name__}")


class _Entry(_Compiled):
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function, targetoptions={**OPTIONS, "nogil": True})
        checks = "-checked" if config.BOUNDSCHECK else ""
        self.version = sources_hash(Path(inspect.getfile(function)).parent) + checks

    def compile(self, sig: Any) -> Any:
        with global_compiler_lock, ExitStack() as locks:
            if folder := cache_folder(self.version):
                self._cache = _Cache(self.py_func, folder, locks)
            else:
                _notice.give(cached=False)
            return super().compile(sig)


class _Cache(FunctionCache):
    """Numba's cache, in a folder of our choosing. A full disk or a damaged file only costs time."""

    def __init__(self, function: Callable[..., Any], folder: Path, locks: ExitStack) -> None:
        self.folder, self.locks = folder, locks
        usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
        try:
            super().__init__(function)
        finally:
            config.CACHE_DIR = usual

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        if code := self._load(sig, target_context):
            return code
        _notice.give(cached=True)
        self.locks.enter_context(one_at_a_time(self.folder))
        return self._load(sig, target_context)

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):
            super().save_overload(sig, data)

    def _load(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except (OSError, EOFError, ValueError, UnpicklingError):
            with suppress(OSError):
                self.flush()
            return None
