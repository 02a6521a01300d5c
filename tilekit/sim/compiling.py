"""The two decorators that hand a function to Numba.

Compiled code may not allocate. In return it counts no references, so passing arrays is free.
"""

# Numba's extension API has no annotations.
# mypy: allow-untyped-calls, allow-untyped-decorators

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, wraps
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, TypeVar, cast

from numba import typeof
from numba.core import compiler, config, types
from numba.core.caching import FunctionCache
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_lock import global_compiler_lock
from numba.core.imputils import lower_builtin
from numba.core.registry import CPUDispatcher, cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global

from tilekit.sim.cache import CACHE_VARIABLE, cache_folder, one_at_a_time, sources_hash

Function = TypeVar("Function", bound=Callable[..., Any])

COMPILING = "Compiling the simulator. This takes up to half a minute"
OPTIONS = {"nopython": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    """For a function that only other compiled code calls, with every argument in its place."""
    _make_callable(function, function)
    return function


def entry(function: Function) -> Function:
    """For a function that Python calls as well. It is cached, and runs without the GIL."""
    dispatcher = _entries[function] = _Entry(function)

    @wraps(function)
    def call(*args: object) -> object:
        return dispatcher(*args)

    _make_callable(call, function)
    return cast(Function, call)


def prepare(function: Callable[..., Any], *examples: object) -> None:
    """Load or compile an entry for arguments like these, without running it."""
    _entries[inspect.unwrap(function)].compile(tuple(map(typeof, examples)))


def checks_bounds() -> bool:
    """Whether NUMBA_BOUNDSCHECK is set."""
    return bool(vars(config)["BOUNDSCHECK"])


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
_entries: dict[Callable[..., Any], "_Entry"] = {}


def _make_callable(name: Callable[..., Any], function: Callable[..., Any]) -> None:
    """Let compiled code call `name`, and get `function`."""

    class Call(AbstractTemplate):
        key = staticmethod(name)

        def generic(self, args: Any, keywords: Any) -> Any:
            return None if keywords else _translated(function, args).signature

    infer_global(name, types.Function(Call))

    @lower_builtin(name, types.VarArg(types.Any))
    def call(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        callee = _translated(function, signature.args)
        context.add_linking_libs([callee.library])
        return context.call_internal(builder, callee.fndesc, signature, args)


@cache
def _translated(function: Callable[..., Any], args: Any) -> Any:
    flags: Any = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.error_model, flags.nrt = OPTIONS["error_model"], False
    typing, target = cpu_target.typing_context, cpu_target.target_context
    library = _Unoptimised(target.codegen(), function.__qualname__)
    return compiler.compile_extra(typing, target, function, args, None, flags, {}, library)


class _Unoptimised(JITCodeLibrary):
    """Code that waits for an entry to take it in.

    Numba would optimise each function together with all that it calls, and make machine code of
    it, over and over on the way up. That took four times as long as all the rest.
    """

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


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
                _notice.give(cached=False)
            return super().compile(sig)


class _Cache(FunctionCache):
    """Numba's cache, in a folder of our choosing. A full disk or a damaged file only costs time."""

    def __init__(self, function: Callable[..., Any], folder: Path, locks: ExitStack) -> None:
        self.folder, self.locks = folder, locks
        with _configured("CACHE_DIR", str(folder)):
            super().__init__(function)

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


@contextmanager
def _configured(setting: str, value: object) -> Iterator[None]:
    """Change one of Numba's settings for a while, since the user's own code shares them."""
    usual = getattr(config, setting)
    setattr(config, setting, value)
    try:
        yield
    finally:
        setattr(config, setting, usual)
