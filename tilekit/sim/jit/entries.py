"""The compiled functions that Python calls. Each is optimised as a whole, and cached."""

# Numba's extension API has no annotations.
# mypy: allow-untyped-calls

import inspect
import pickle
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from hashlib import sha256
from pathlib import Path
from typing import Any

import numba
from numba.core import config, serialize
from numba.core.caching import FunctionCache
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher

from tilekit.sim.jit.cache import cache_folder, one_at_a_time, read_checked, write_checked
from tilekit.sim.jit.lowering import OPTIONS, checks_bounds
from tilekit.sim.jit.notice import notice
from tilekit.sim.jit.sources import sources_hash
from tilekit.sim.jit.translating import make_callable

_entries: dict[Callable[..., Any], "_Entry"] = {}


def make_entry(function: Callable[..., Any]) -> Callable[..., Any]:
    dispatcher = _entries[function] = _Entry(function)

    @wraps(function)
    def call(*args: object) -> object:
        return dispatcher(*args)

    make_callable(call, function)
    return call


def prepare(function: Callable[..., Any], examples: tuple[object, ...]) -> None:
    _entries[inspect.unwrap(function)].compile(tuple(map(numba.typeof, examples)))


class _Entry(CPUDispatcher):
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function, targetoptions={**OPTIONS, "nogil": True})
        checks = "-checked" if checks_bounds() else ""
        self.version = sources_hash(Path(inspect.getfile(function)).parent) + checks

    def compile(self, sig: Any) -> Any:
        # The loops are all short, so vector code for them would only be in the way.
        with global_compiler_lock, _configured("LOOP_VECTORIZE", False), ExitStack() as locks:
            if folder := cache_folder(self.version):
                self._cache = _Cache(self.py_func, folder, locks)
            else:
                notice.give(cached=False)
            return super().compile(sig)


class _Cache(FunctionCache):
    """Numba's cache, in files of our own, and filled by one process at a time."""

    def __init__(self, function: Callable[..., Any], folder: Path, locks: ExitStack) -> None:
        self.folder, self.locks = folder, locks
        with _configured("CACHE_DIR", str(folder)):
            super().__init__(function)
        # Not in Numba's folder for the source's path, so that all copies of one version share it.
        self._cache_file: Any = _CheckedFiles(folder / self._impl.filename_base)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        if code := super().load_overload(sig, target_context):
            return code
        notice.give(cached=True)
        self.locks.enter_context(one_at_a_time(self.folder))
        return super().load_overload(sig, target_context)


class _CheckedFiles:
    """A function's code, in a file for each key: the types of its arguments, and the processor."""

    def __init__(self, stem: Path) -> None:
        self.stem = stem

    def load(self, key: object) -> object:
        content = read_checked(self._file(key))
        return pickle.loads(content) if content else None

    def save(self, key: object, code: object) -> None:
        write_checked(self._file(key), serialize.dumps(code))

    def _file(self, key: object) -> Path:
        digest = sha256(repr((numba.__version__, key)).encode()).hexdigest()[:16]
        return Path(f"{self.stem}.{digest}.nbc")


@contextmanager
def _configured(setting: str, value: object) -> Iterator[None]:
    """Change one of Numba's settings for a while, since the user's own code shares them."""
    usual = getattr(config, setting)
    setattr(config, setting, value)
    try:
        yield
    finally:
        setattr(config, setting, usual)
