"""The decorators that hand a function to Numba.

Compiled code may not allocate. In return it counts no references, so passing arrays is free.

With TILEKIT_PLAIN_KERNEL=1 the decorators do nothing and Numba is never imported, so that the
kernel starts at once, runs slowly, and can be stepped through in a debugger.
"""

import os
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from tilekit.sim.jit.notice import notice

IS_PLAIN = os.environ.get("TILEKIT_PLAIN_KERNEL") == "1"
if not IS_PLAIN:
    from tilekit.sim.jit import entries, translating

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """For a function that only other compiled code calls, with every argument in its place."""
    return _callee(function, None)


def inlined(function: Function) -> Function:
    """Like `compiled`, and always copied into its callers."""
    return _callee(function, "alwaysinline")


def not_inlined(function: Function) -> Function:
    """Like `compiled`, and never copied into its callers."""
    return _callee(function, "noinline")


def switch(functions: Sequence[Callable[..., Any]]) -> Callable[..., Any]:
    """A function that calls the one whose place is its first argument, with the rest."""

    def call(place: int, *args: object) -> Any:
        return functions[place](*args)

    if not IS_PLAIN:
        translating.make_switch(call, functions)
    return call


def entry(function: Function) -> Function:
    """For a function that Python calls as well. It is cached, and runs without the GIL."""
    return function if IS_PLAIN else cast(Function, entries.make_entry(function))


def prepare(function: Callable[..., Any], *examples: object) -> None:
    """Load or compile an entry for arguments like these, without running it."""
    if not IS_PLAIN:
        entries.prepare(function, examples)


def on_compile(tell: Callable[[str], object]) -> None:
    """Choose how the user hears that there will be a wait. By default it is said on stderr."""
    notice.tell = tell


def _callee(function: Function, attribute: str | None) -> Function:
    if not IS_PLAIN:
        translating.make_callable(function, function, attribute)
    return function
